#include "notices.hpp"

namespace refract::app {
namespace {

constexpr Point notice_padding{18, 7};
constexpr float notice_text_size = 15;

/// Returns the area of buttons and other controls that `box` covers, and then the area that it covers of what
/// the screen wants kept clear. Costs compare as pairs, so covering any part of a control is the worse fault.
std::pair<float, float> cost_of_covering(const Page& screen, Rect box) {
    std::pair cost{0.F, 0.F};
    for (const Control& control : screen.controls()) {
        cost.first += box.area_shared_with(control.box);
    }
    for (const Rect button : screen.reserved()) {
        cost.first += box.area_shared_with(button);
    }
    for (const Rect clear : screen.kept_clear()) {
        cost.second += box.area_shared_with(clear);
    }
    return cost;
}

} // namespace

std::optional<Rect> Notices::place_over(const Page& screen) const {
    constexpr int vertical_steps = 120;
    if (!shown()) {
        return std::nullopt;
    }
    const TextStyle style = screen.plain(notice_text_size, Align::Center);
    const Rect room = screen.bounds().inset(4);
    std::optional<Rect> best;
    std::pair<float, float> least;
    // Try ever narrower boxes, each at a grid of positions, until one covers no control or the text gets too
    // tall.
    for (const float widest : {room.w - 60, 560.F, 400.F, 240.F}) {
        const float width = std::min(widest, screen.width(*shown(), style) + 2);
        const float height = screen.height(*shown(), width, style);
        if (best && (least.first == 0 || height > 8 * style.line_height())) {
            break;
        }
        Rect box{0, 0, width + 2 * notice_padding.x,
                 std::min(height, 8 * style.line_height()) + 2 * notice_padding.y};
        for (const float across : {0.5F, 0.3F, 0.7F, 0.F, 1.F}) {
            for (int step = 0; step <= vertical_steps; ++step) {
                box.x = room.x + (room.w - box.w) * across;
                box.y = room.bottom() - box.h - (room.h - box.h) * static_cast<float>(step) / vertical_steps;
                if (const auto cost = cost_of_covering(screen, box); !best || cost < least) {
                    best = box;
                    least = cost;
                }
            }
        }
    }
    return best;
}

void Notices::compose(Page& overlay, Rect box) const {
    widgets::panel(overlay, box, overlay.theme().button_hot, overlay.theme().gold);
    overlay.paragraph(box.inset(notice_padding.x, notice_padding.y), shown().value_or(""),
                      overlay.plain(notice_text_size, Align::Center));
}

} // namespace refract::app
