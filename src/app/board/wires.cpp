#include "board/wires.hpp"

#include <numbers>

namespace refract::app {
namespace {

/// Returns the sprite for the wires of the plate with this index. Four patterns and five colors give twenty
/// different ones.
Sprite look_of(std::size_t plate, const Theme& theme) {
    constexpr std::array patterns{"wire-bead", "wire-bar", "wire-ring", "wire-tie"};
    constexpr std::array colors{"gold", "glass", "portal", "cloak", "warning"};
    return {patterns.at(plate % patterns.size()), theme.palette.at(colors.at(plate % colors.size()))};
}

void paint_tag(Canvas& canvas, const BoardLayout& layout, Cell cell, int earlier_tags, const Sprite& look) {
    const float side = layout.cell * 0.26F;
    const Point center = layout.center(cell) +
                         Point{-0.35F + 0.24F * static_cast<float>(earlier_tags % 4), -0.35F} * layout.cell;
    canvas.rounded(Rect::around(center, side), side * 0.25F, canvas.theme().ink);
    canvas.outline(Rect::around(center, side), side * 0.25F, 1.2F, look.tint);
    canvas.sprite(look, center, side * 0.74F);
}

} // namespace

void paint_trail(Canvas& canvas, const BoardLayout& layout, Cell from, Cell to, Sprite sign) {
    const Point way = position_of(to) - position_of(from);
    const int count = static_cast<int>(way.length() * 6);
    // The angle is rounded to 15 degrees, so that many wires share a few textures.
    sign.degrees =
        15 * static_cast<int>(std::lround(std::atan2(way.y, way.x) * 12 / std::numbers::pi_v<float>));
    for (int index = 2; index <= count - 2; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        canvas.sprite(sign, layout.at(position_of(from) + way * share), std::max(6.F, layout.cell * 0.125F));
    }
}

void Wiring::paint(Canvas& canvas, const BoardLayout& layout) const {
    std::map<Cell, int> tags;
    std::size_t number = 0;
    for (const auto& [plate, targets] : wires_) {
        const Sprite look = look_of(number++, canvas.theme());
        for (const Cell target : targets) {
            paint_trail(canvas, layout, plate, target, look);
        }
        if (wires_.size() > 1) {
            for (const Cell target : targets) {
                paint_tag(canvas, layout, target, tags[target]++, look);
            }
            paint_tag(canvas, layout, plate, 0, look);
        }
    }
}

std::vector<std::pair<Cell, Rgba>> Wiring::partners_of(Cell cell, const Theme& theme) const {
    std::vector<std::pair<Cell, Rgba>> partners;
    std::size_t number = 0;
    for (const auto& [plate, targets] : wires_) {
        const Rgba color = look_of(number++, theme).tint;
        for (const Cell target : targets) {
            if (plate == cell || target == cell) {
                partners.emplace_back(plate == cell ? target : plate, color);
            }
        }
    }
    return partners;
}

} // namespace refract::app
