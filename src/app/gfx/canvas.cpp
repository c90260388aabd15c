#include "gfx/canvas.hpp"

#include "gfx/shapes.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

constexpr float min_width = 960;
constexpr float min_height = 720;
/// A rounded square up to this many pixels wide gets a texture of its own, so that one copy draws it. Other
/// rounded boxes are put together from corners and fills.
constexpr int largest_whole_square = 200;
/// A large picture is rasterized in square parts this many pixels wide, and only where it is in the window.
/// So a zoomed board takes no more memory than the window's size asks.
constexpr int part_side = 720;
/// The monospace face is wider, so it is scaled by this factor to take about the same room.
constexpr float mono_scale = 0.9F;
/// But that never takes it below this size.
constexpr int least_legible_pixels = 12;

/// Returns the part of a texture's cache key that stands for its color. Colors are baked into textures where
/// possible, because tinting during the copy is five times slower without a GPU.
Uint32 color_key(Rgba color) {
    return shapes::packed({color.r, color.g, color.b});
}

/// Gives a variable another value for as long as this object lives.
template <class Value>
class ScopedValue {
public:
    ScopedValue(Value& variable, Value value)
        : variable_(variable), before_(std::exchange(variable, value)) {}
    ~ScopedValue() { variable_ = before_; }
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;

private:
    Value& variable_;
    Value before_;
};

/// Returns a tint that applies only the alpha of `color`, for a texture whose color is baked in.
Rgba opacity_of(Rgba color) {
    return {255, 255, 255, color.a};
}

} // namespace

Canvas::Canvas(SDL_Renderer* renderer, const std::filesystem::path& resources, ThemeLibrary& themes,
               TaskQueue& tasks)
    : renderer_(renderer), artwork_(resources / "assets" / "art"), typesetter_(resources),
      textures_(renderer), themes_(themes), tasks_(tasks) {}

void Canvas::in_theme(const std::string& name, const std::function<void()>& paint) {
    const ScopedValue chosen{theme_, &themes_.choose(name, theme_->is_high_contrast)};
    paint();
}

void Canvas::set_output_size(PixelSize size) {
    const auto width = static_cast<float>(std::max(1, size.width));
    const auto height = static_cast<float>(std::max(1, size.height));
    const float scale = std::min(width / min_width, height / min_height);
    if (scale != scale_) {
        textures_.clear();
        typesetter_.clear();
    }
    scale_ = scale;
    bounds_ = {0, 0, width / scale, height / scale};
}

void Canvas::set_language(const std::string& code) {
    if (code != typesetter_.language()) {
        textures_.clear();
        typesetter_.set_language(code);
    }
}

SDL_Rect Canvas::square(Point center, int side) const {
    return {pixels(center.x) - side / 2, pixels(center.y) - side / 2, side, side};
}

SDL_Rect Canvas::band(Point from, Point to, int width) const {
    const auto [left, right] = std::minmax({pixels(from.x), pixels(to.x)});
    const auto [top, bottom] = std::minmax({pixels(from.y), pixels(to.y)});
    return right - left > bottom - top ? SDL_Rect{left, top - width / 2, right - left, width}
                                       : SDL_Rect{left - width / 2, top, width, bottom - top};
}

SDL_Texture* Canvas::tinted(const Picture& picture, Rgba color, SDL_BlendMode blend) {
    SDL_Texture* const texture = picture.texture.get();
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
    SDL_SetTextureBlendMode(texture, blend);
    return texture;
}

void Canvas::clipped(std::optional<Rect> box, const std::function<void()>& paint) {
    const SDL_Rect edge = pixels(box.value_or(bounds_));
    SDL_RenderSetClipRect(renderer_, box ? &edge : nullptr);
    paint();
    SDL_RenderSetClipRect(renderer_, nullptr);
}

void Canvas::backdrop() {
    const Picture& picture = textures_.get(
        "backdrop " + theme_->name, [this] { return shapes::backdrop(theme_->haze, theme_->background); });
    SDL_RenderCopy(renderer_, tinted(picture, pure_white, SDL_BLENDMODE_NONE), nullptr, nullptr);
}

void Canvas::scan_lines(Rect box) {
    const SDL_Rect area = pixels(box);
    const int thickness = std::max(1, pixels(1.F));
    const int pitch = 4 * thickness;
    for (int y = (area.y + pitch - 1) / pitch * pitch; y < area.y + area.h; y += pitch) {
        fill(SDL_Rect{area.x, y, area.w, thickness}, Rgba{0, 0, 0, 30});
    }
}

void Canvas::fill(SDL_Rect box, Rgba color) {
    if (box.w <= 0 || box.h <= 0) {
        return;
    }
    SDL_SetRenderDrawBlendMode(renderer_, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(renderer_, &box);
}

void Canvas::draw_nine_slice(const Picture& picture, SDL_Rect box, Rgba color, bool with_sides) {
    SDL_Texture* const texture = tinted(picture, color);
    const int corner = picture.width / 2;
    const std::array from{0, corner, picture.width - corner, picture.width};
    const std::array xs{box.x, box.x + corner, box.x + box.w - corner, box.x + box.w};
    const std::array ys{box.y, box.y + corner, box.y + box.h - corner, box.y + box.h};
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const SDL_Rect source{from[column], from[row], from[column + 1] - from[column],
                                  from[row + 1] - from[row]};
            const SDL_Rect target{xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
            const bool is_corner = row != 1 && column != 1;
            const bool is_middle = row == 1 && column == 1;
            if (is_corner || (with_sides && !is_middle)) {
                SDL_RenderCopy(renderer_, texture, &source, &target);
            }
        }
    }
}

void Canvas::outline(Rect box, float radius, float stroke, Rgba color) {
    const SDL_Rect target = pixels(box);
    const int shorter = std::min(target.w, target.h);
    if (shorter <= 0) {
        return;
    }
    const int rim = stroke > 0 ? std::max(1, pixels(stroke)) : 0;
    const int corner = std::min(std::max(pixels(radius), rim), shorter / 2);
    const bool is_whole = target.w == target.h && target.w <= largest_whole_square;
    const int extent = is_whole ? target.w : 2 * corner + 1;
    const Picture& picture =
        textures_.get(fmt::format("round {} {} {} {}", extent, corner, rim, color_key(color)), [&] {
            return shapes::rounded(extent, static_cast<float>(corner), static_cast<float>(rim), color);
        });
    if (is_whole) {
        SDL_RenderCopy(renderer_, tinted(picture, opacity_of(color)), nullptr, &target);
        return;
    }
    draw_nine_slice(picture, target, opacity_of(color), false);
    const auto [x, y, w, h] = target;
    // Fill the top, bottom, left and right between the corners. For a solid box, the left part spans the
    // whole width.
    const int depth = rim > 0 ? rim : corner;
    const int side = rim > 0 ? rim : w;
    for (const SDL_Rect part : {SDL_Rect{x + corner, y, w - 2 * corner, depth},
                                SDL_Rect{x + corner, y + h - depth, w - 2 * corner, depth},
                                SDL_Rect{x, y + corner, side, h - 2 * corner},
                                SDL_Rect{x + w - rim, y + corner, rim, h - 2 * corner}}) {
        fill(part, color);
    }
}

void Canvas::halo(Rect box, float radius, float spread, Rgba color) {
    const int reach = std::max(1, pixels(spread));
    const int corner = std::max(reach, pixels(radius));
    const Picture& picture = textures_.get(fmt::format("halo {} {}", corner, reach), [&] {
        return shapes::halo_mask(2 * (corner + reach) + 1, static_cast<float>(corner),
                                 static_cast<float>(reach));
    });
    const SDL_Rect inner = pixels(box);
    draw_nine_slice(picture, {inner.x - reach, inner.y - reach, inner.w + 2 * reach, inner.h + 2 * reach},
                    color, true);
}

void Canvas::glow(Point center, float radius, Rgba color) {
    const int side = 2 * std::max(1, pixels(radius));
    const Picture& picture =
        textures_.get(fmt::format("glow {}", side), [side] { return shapes::glow_mask(side); });
    const SDL_Rect target = square(center, side);
    SDL_RenderCopy(renderer_, tinted(picture, color, SDL_BLENDMODE_ADD), nullptr, &target);
}

void Canvas::pool(Point center, float radius, Rgba color) {
    const int side = 2 * std::max(1, pixels(radius));
    const Picture& picture = textures_.get(fmt::format("pool {} {}", side, shapes::packed(color)),
                                           [=] { return shapes::pool(side, color); });
    const SDL_Rect target = square(center, side);
    SDL_RenderCopy(renderer_, tinted(picture, pure_white), nullptr, &target);
}

Canvas::BeamShape Canvas::shape_of_beam(Point from, Point to, float width) const {
    const int across = 2 * std::max(1, pixels(width / 2));
    return {band(from, to, across), across, std::abs(to.x - from.x) > std::abs(to.y - from.y)};
}

void Canvas::beam(Point from, Point to, float width, Rgba color) {
    const BeamShape shape = shape_of_beam(from, to, width);
    const Picture& picture =
        textures_.get(fmt::format("beam {} {} {}", shape.across, shape.is_horizontal, color_key(color)), [&] {
            return shapes::beam(2 * shape.across, shape.across, shape.is_horizontal, color, 1, 1);
        });
    // A longer beam stretches the texture.
    const SDL_Rect source{0, 0, std::min(shape.box.w, picture.width), std::min(shape.box.h, picture.height)};
    SDL_RenderCopy(renderer_, tinted(picture, opacity_of(color)), &source, &shape.box);
}

void Canvas::fading_beam(Point from, Point to, float width, Rgba color) {
    const BeamShape shape = shape_of_beam(from, to, width);
    const int length = std::max(1, shape.is_horizontal ? shape.box.w : shape.box.h);
    const float first = from.x + from.y < to.x + to.y ? 1 : 0;
    const Picture& picture = textures_.get(
        fmt::format("fading beam {} {} {} {} {}", length, shape.across, shape.is_horizontal, first,
                    color_key(color)),
        [&] { return shapes::beam(length, shape.across, shape.is_horizontal, color, first, 1 - first); });
    SDL_RenderCopy(renderer_, tinted(picture, opacity_of(color)), nullptr, &shape.box);
}

void Canvas::line(Point from, Point to, float width, Rgba color) {
    // Cell centers lie on the corners between pixels, so only an even thickness can be centered exactly.
    const int thickness = pixels(width) < 2 ? 1 : 2 * pixels(width / 2);
    fill(band(from, to, thickness), color);
}

void Canvas::rehearse(const std::function<void()>& paint) {
    const ScopedValue rehearsing{is_rehearsing_, true};
    paint();
}

void Canvas::start(const std::string& key, const std::function<std::function<Surface()>()>& prepare) {
    if (!textures_.contains(key) && !started_.contains(key)) {
        started_[key] =
            tasks_.start(Priority::Awaited, [work = prepare()](const CancelFlag&) { return work(); });
    }
}

Surface Canvas::take_started(const std::string& key) {
    return std::move(started_.extract(key).mapped().get());
}

void Canvas::sprite(const Sprite& sprite, Point center, float side, SpriteTransform transform) {
    const int size = 2 * std::max(1, pixels(side / 2));
    const std::string key =
        fmt::format("{} {} {} {} {} {} {}", sprite.name, theme_->name, size, sprite.degrees, sprite.shade,
                    color_key(sprite.tint), color_key(sprite.line));
    const auto prepare = [&] { return artwork_.rasterizer(sprite, *theme_, size); };
    if (is_rehearsing_) {
        start(key, prepare);
        return;
    }
    const Picture& picture =
        textures_.get(key, [&] { return started_.contains(key) ? take_started(key) : prepare()(); });
    SDL_Texture* const texture = tinted(picture, pure_white.faded(transform.opacity));
    const SDL_Rect target =
        square(center, 2 * static_cast<int>(std::lround(static_cast<float>(size) * transform.scale / 2)));
    const bool is_at_rest = transform.spin == 0 && target.w == size;
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    if (is_at_rest) {
        SDL_RenderCopy(renderer_, texture, nullptr, &target);
    } else if (target.w > 0) {
        SDL_RenderCopyEx(renderer_, texture, nullptr, &target, static_cast<double>(transform.spin), nullptr,
                         SDL_FLIP_NONE);
    }
}

void Canvas::picture(const std::string& key, Rect box, const std::function<Rasterizer()>& prepare,
                     float opacity) {
    const SDL_Rect whole = pixels(box);
    const SDL_Rect window = pixels(bounds_);
    struct Part {
        std::string key;
        SDL_Rect target;
    };
    std::vector<Part> parts;
    Rasterizer rasterize;
    for (int top = 0; top < whole.h; top += part_side) {
        for (int left = 0; left < whole.w; left += part_side) {
            const SDL_Rect area{left, top, std::min(part_side, whole.w - left),
                                std::min(part_side, whole.h - top)};
            Part part{fmt::format("{} {} {}x{} {} {}", key, theme_->name, whole.w, whole.h, left, top),
                      {whole.x + left, whole.y + top, area.w, area.h}};
            if (SDL_HasIntersection(&part.target, &window) == SDL_FALSE) {
                continue;
            }
            start(part.key, [&] {
                rasterize = rasterize ? rasterize : prepare();
                return std::bind_front(rasterize, scale_, area);
            });
            parts.push_back(std::move(part));
        }
    }
    // The workers begin with the first parts, so this thread begins with the last.
    for (auto part = parts.rbegin(); part != parts.rend() && !is_rehearsing_; ++part) {
        const Picture& made = textures_.get(part->key, [&] { return take_started(part->key); });
        const SDL_BlendMode blend = made.is_opaque && opacity == 1 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
        SDL_RenderCopy(renderer_, tinted(made, pure_white.faded(opacity), blend), nullptr, &part->target);
    }
}

void Canvas::drawing(const std::string& key, Rect box, const std::function<std::string()>& markup,
                     float opacity) {
    const auto prepare = [&]() -> Rasterizer {
        return [svg = Artwork::colored(markup(), *theme_)](float scale, SDL_Rect part) {
            return Artwork::render(svg, scale, part);
        };
    };
    picture(key, box, prepare, opacity);
}

void Canvas::wide_art(const std::string& name, Rect box, float opacity) {
    const auto markup = [&] {
        return fmt::format(R"svg(<g transform="scale({})">{}</g>)svg", box.w / 100, artwork_.markup_of(name));
    };
    drawing(name, box, markup, opacity);
}

Font Canvas::font_for(const TextStyle& style) const {
    const int size = std::max(1, pixels(style.size));
    if (theme_->monospace) {
        return {style.bold ? Face::MonoBold : Face::Mono,
                std::max(pixels(style.size * mono_scale), std::min(size, least_legible_pixels))};
    }
    return {style.bold ? Face::Bold : Face::Regular, size};
}

void Canvas::text(const std::string& text, Rect box, const TextStyle& style) {
    if (style.color.a == 0) {
        return;
    }
    const Typesetter::Line& line = typesetter_.line(text, font_for(style));
    const float spare = style.align == Align::Left ? 0 : box.w - static_cast<float>(line.width) / scale_;
    const SDL_Point pen{pixels(box.x + (style.align == Align::Center ? spare / 2 : spare)),
                        pixels(box.center().y)};
    for (const Typesetter::Piece& piece : line.pieces) {
        if (piece.icon) {
            const float side = static_cast<float>(font_for(style).pixels) / scale_ * Typesetter::icon_width;
            const Point center{static_cast<float>(pen.x + piece.offset.x) / scale_ + side / 2,
                               box.center().y};
            sprite({"slope", style.color}, center, side * 0.88F);
            sprite({.name = "mirror", .tint = style.color, .degrees = 45 * static_cast<int>(*piece.icon)},
                   center, side);
            continue;
        }
        const Picture& picture = textures_.get(
            fmt::format("text {} {} {} {}", fmt::ptr(piece.font), piece.is_right_to_left,
                        color_key(style.color), piece.text),
            [&] {
                return Typesetter::render(piece, {style.color.r, style.color.g, style.color.b, 255});
            });
        if (picture.texture) {
            const SDL_Rect target{pen.x + piece.offset.x, pen.y + piece.offset.y - picture.height / 2,
                                  picture.width, picture.height};
            SDL_RenderCopy(renderer_, tinted(picture, opacity_of(style.color)), nullptr, &target);
        }
    }
}

} // namespace refract::app
