#include "gfx/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <new>
#include <utility>

namespace refract::app {
namespace {

constexpr std::size_t pixel_values = 1U << 15U;
/// The palette's last entry stands for a pixel that is as it was in the frame before.
constexpr GifByteType unchanged = 255;

GifColorType color_of_pixel(std::size_t pixel) {
    const auto channel = [pixel](unsigned shift) {
        return static_cast<GifByteType>((pixel >> shift & 31U) * 255 / 31);
    };
    return {channel(10), channel(5), channel(0)};
}

double squared_distance(GifColorType a, GifColorType b) {
    return std::pow(a.Red - b.Red, 2) + std::pow(a.Green - b.Green, 2) + std::pow(a.Blue - b.Blue, 2);
}

/// The colors of a film, and the nearest of them for each pixel value that it has.
struct Palette {
    std::array<GifColorType, 256> colors{};
    std::vector<GifByteType> index_of = std::vector<GifByteType>(pixel_values);
};

/// Each next color is the one that the palette serves worst. Counts weigh only by their root, because the
/// beams cover few pixels, and a palette by popularity would spend itself on the dark ground.
Palette palette_for(const Film& film) {
    std::vector<double> counts(pixel_values);
    for (const Film::Frame& frame : film.frames) {
        for (const std::uint16_t pixel : frame.pixels) {
            ++counts[pixel % pixel_values];
        }
    }
    struct Wanted {
        std::size_t pixel;
        double weight;
        double error = std::numeric_limits<float>::max();
    };
    std::vector<Wanted> wanted;
    for (std::size_t pixel = 0; pixel < pixel_values; ++pixel) {
        if (counts[pixel] > 0) {
            wanted.push_back({pixel, std::sqrt(counts[pixel])});
        }
    }
    Palette palette;
    for (GifByteType index = 0; index < unchanged; ++index) {
        const Wanted worst =
            std::ranges::max(wanted, {}, [](const Wanted& one) { return one.weight * one.error; });
        palette.colors.at(index) = color_of_pixel(worst.pixel);
        for (Wanted& one : wanted) {
            if (const double error = squared_distance(color_of_pixel(one.pixel), palette.colors.at(index));
                error < one.error) {
                one.error = error;
                palette.index_of[one.pixel] = index;
            }
        }
    }
    return palette;
}

/// Writing to memory fails only if memory runs out.
void require(int status) {
    if (status != GIF_OK) {
        throw std::bad_alloc();
    }
}

void put_frame(GifFileType& file, const Film& film, std::chrono::milliseconds duration,
               std::vector<GifByteType> indices) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(duration.count() / 10),
                                       unchanged};
    std::array<GifByteType, 4> extension{};
    const auto size = static_cast<int>(EGifGCBToExtension(&control, extension.data()));
    require(EGifPutExtension(&file, GRAPHICS_EXT_FUNC_CODE, size, extension.data()));
    require(EGifPutImageDesc(&file, 0, 0, film.width, film.height, false, nullptr));
    require(EGifPutLine(&file, indices.data(), static_cast<int>(indices.size())));
}

std::string encode_all(const Film& film, Palette palette) {
    std::string bytes;
    const auto append = [](GifFileType* file, const GifByteType* data, int size) {
        static_cast<std::string*>(file->UserData)->append(data, data + size);
        return size;
    };
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> file{EGifOpen(&bytes, append, nullptr), close};
    require(file ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(file.get(), true);
    const ColorMapObject colors{static_cast<int>(palette.colors.size()), 8, false, palette.colors.data()};
    require(EGifPutScreenDesc(file.get(), film.width, film.height, 8, 0, &colors));

    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forever{1, 0, 0};
    require(EGifPutExtensionLeader(file.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(file.get(), static_cast<int>(looping.size()), looping.data()));
    require(EGifPutExtensionBlock(file.get(), static_cast<int>(forever.size()), forever.data()));
    require(EGifPutExtensionTrailer(file.get()));

    std::vector<GifByteType> on_screen(film.frames.front().pixels.size(), unchanged);
    for (const Film::Frame& frame : film.frames) {
        std::vector<GifByteType> indices(on_screen.size());
        for (std::size_t place = 0; place < indices.size(); ++place) {
            const GifByteType index = palette.index_of[frame.pixels[place] % pixel_values];
            indices[place] = std::exchange(on_screen[place], index) == index ? unchanged : index;
        }
        put_frame(*file, film, frame.duration, std::move(indices));
    }
    // Closing writes the file's end.
    file.reset();
    return bytes;
}

/// Keeps the second frame of each pair, for as long as both were shown.
void halve(std::vector<Film::Frame>& frames) {
    std::vector<Film::Frame> kept;
    for (std::size_t first = 0; first < frames.size(); first += 2) {
        const std::size_t second = std::min(first + 1, frames.size() - 1);
        frames[second].duration += second > first ? frames[first].duration : std::chrono::milliseconds{};
        kept.push_back(std::move(frames[second]));
    }
    frames = std::move(kept);
}

} // namespace

std::string encode_gif(Film film, std::size_t most_bytes) {
    const Palette palette = palette_for(film);
    std::string bytes = encode_all(film, palette);
    while (bytes.size() > most_bytes && film.frames.size() > 1) {
        halve(film.frames);
        bytes = encode_all(film, palette);
    }
    return bytes;
}

} // namespace refract::app
