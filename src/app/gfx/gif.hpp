#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

/// Encodes animations as GIF files, with giflib.
namespace refract::app {

/// Pictures of one size, to be shown in a loop.
struct Film {
    struct Frame {
        /// The pixels row by row from the top left. Each has five bits for each of red, green and blue, with
        /// red in the highest of those 15 bits.
        std::vector<std::uint16_t> pixels;
        std::chrono::milliseconds duration;
    };
    int width = 0;
    int height = 0;
    std::vector<Frame> frames{};
};

/// Returns the bytes of a GIF that loops forever. If it would be larger than `most_bytes`, frames are dropped
/// until it is not, or only one is left. The film must have a frame.
[[nodiscard]] std::string encode_gif(Film film, std::size_t most_bytes);

} // namespace refract::app
