#include "board/board_camera.hpp"

#include "ui/widgets.hpp"

namespace refract::app {
namespace {

/// The art is rasterized again for each cell size, so the zoom has few, large steps.
constexpr float zoom_per_step = 1.4F;
/// A smaller cell than this is hard to read, and hard to hit with a finger.
constexpr float smallest_easy_cell = 44;
constexpr float zoom_button_side = 34;
constexpr float bar_thickness = 16;
/// A press of the middle button becomes a pan, and not a click, once it has moved this far.
constexpr float pan_threshold = 10;

Point extent_of(Size size) {
    return position_of({size.width, size.height});
}

} // namespace

bool BoardCamera::needs_buttons(Rect area, Size size) const {
    return use_ == Use::Editing || is_zoomed() || BoardLayout::fit(area, size, 1).cell < smallest_easy_cell;
}

BoardLayout BoardCamera::arrange(const Page& blank, Rect area, Size size) {
    pixels_per_unit_ = blank.pixels_per_unit();
    has_buttons_ = needs_buttons(area, size);
    Rect side = has_buttons_ ? area.cut_right(zoom_button_side, 6) : Rect{};
    fitted_ = BoardLayout::fit(area, size, pixels_per_unit_);
    horizontal_bar_ = is_zoomed() ? area.cut_bottom(bar_thickness, 2) : Rect{};
    zoom_in_button_ = side.cut_top(zoom_button_side, 4);
    zoom_out_button_ = side.cut_top(zoom_button_side, 4);
    vertical_bar_ = is_zoomed() ? side.limited(bar_thickness, side.h) : Rect{};
    area_ = area;
    pan_to(center_);
    return current_layout();
}

void BoardCamera::compose(Page& page, const std::function<void(int)>& zoom) const {
    if (has_buttons_) {
        const bool focusable = use_ == Use::Editing;
        const bool can_zoom_in = current_layout().cell * zoom_per_step <= BoardLayout::largest_cell;
        widgets::button(page, zoom_in_button_, {"zoom-in", tr("Zoom in"), [zoom] { zoom(1); }},
                        {.shortcut = Action::ZoomIn,
                         .enabled = can_zoom_in,
                         .focusable = focusable,
                         .icon = Sprite{"plus"}});
        widgets::button(page, zoom_out_button_, {"zoom-out", tr("Zoom out"), [zoom] { zoom(-1); }},
                        {.shortcut = Action::ZoomOut,
                         .enabled = is_zoomed(),
                         .focusable = focusable,
                         .icon = Sprite{"minus"}});
    }
    if (is_zoomed()) {
        compose_bar(page, horizontal_bar_, true);
        compose_bar(page, vertical_bar_, false);
    }
}

void BoardCamera::compose_bar(Page& page, Rect track, bool horizontal) const {
    const Rect bed = current_layout().bounds();
    const Rect seen = current_layout().visible();
    const Rect thumb =
        horizontal
            ? Rect{track.x + track.w * (seen.x - bed.x) / bed.w, track.y, track.w * seen.w / bed.w, track.h}
            : Rect{track.x, track.y + track.h * (seen.y - bed.y) / bed.h, track.w, track.h * seen.h / bed.h};
    page.add({.id = horizontal ? "scroll-across" : "scroll-down",
              .name = horizontal ? tr("Scroll left or right") : tr("Scroll up or down"),
              .box = track,
              .role = ControlRole::ScrollBar,
              .focusable = false,
              // The view follows the cursor.
              .key = horizontal ? Action::Right : Action::Down});
    page.paint([=](Canvas& canvas) {
        canvas.rounded(track.inset(3), 5, canvas.theme().panel);
        canvas.rounded(thumb.inset(3), 5, canvas.theme().muted);
    });
}

BoardLayout BoardCamera::current_layout() const {
    if (!is_zoomed()) {
        return fitted_;
    }
    const float pixels = fitted_.cell * std::pow(zoom_per_step, static_cast<float>(step_)) * pixels_per_unit_;
    const float cell = 2 * std::ceil(pixels / 2) / pixels_per_unit_;
    const Point corner = (area_.center() - center_ * cell) * pixels_per_unit_;
    return {fitted_.size, Point{std::round(corner.x), std::round(corner.y)} * (1 / pixels_per_unit_), cell,
            area_};
}

void BoardCamera::pan_to(Point center) {
    const float cell = current_layout().cell;
    const auto clamped = [cell](float wanted, float cells, float room) {
        const float half_seen = std::min(room / cell / 2 - BoardLayout::rim, cells / 2);
        return std::clamp(wanted, half_seen, cells - half_seen);
    };
    const Point cells = extent_of(fitted_.size);
    center_ = is_zoomed() ? Point{clamped(center.x, cells.x, area_.w), clamped(center.y, cells.y, area_.h)}
                          : cells * 0.5F;
}

void BoardCamera::zoom_to(float steps, Point anchor) {
    const BoardLayout before = current_layout();
    const int most =
        static_cast<int>(std::log(BoardLayout::largest_cell / fitted_.cell) / std::log(zoom_per_step));
    const float wanted =
        std::clamp(static_cast<float>(step_) + fraction_ + steps, 0.F, static_cast<float>(std::max(most, 0)));
    step_ = static_cast<int>(std::lround(wanted));
    fraction_ = wanted - static_cast<float>(step_);
    if (const float cell = current_layout().cell; cell != before.cell) {
        pan_to((anchor - before.origin) * (1 / before.cell) - (anchor - area_.center()) * (1 / cell));
    }
}

bool BoardCamera::on_action(Action action, bool is_pointing) {
    const bool is_wheel = action == Action::WheelUp || action == Action::WheelDown;
    const bool is_over_board = area_.contains(pointer_);
    const bool is_key = action == Action::ZoomIn || action == Action::ZoomOut;
    if (!is_key && !(is_wheel && has_buttons_ && is_over_board)) {
        return false;
    }
    const bool is_at_pointer = is_over_board && (is_pointing || is_wheel);
    zoom_to(action == Action::ZoomIn || action == Action::WheelUp ? 1 : -1,
            is_at_pointer ? pointer_ : area_.center());
    if (!is_at_pointer && followed_) {
        pan_to(position_of(*followed_) + Point{0.5F, 0.5F});
    }
    return true;
}

bool BoardCamera::on_pointer(const Pointer& pointer) {
    const Point last = std::exchange(pointer_, pointer.at);
    const bool is_pressed = pointer.phase != Pointer::Phase::Hover && pointer.phase != Pointer::Phase::Cancel;
    if (!is_zoomed() || !is_pressed || pointer.phase == Pointer::Phase::Down) {
        is_panning_ = false;
    }
    if (!is_zoomed() || !is_pressed) {
        return false;
    }
    const Point cells = extent_of(fitted_.size);
    if (horizontal_bar_.contains(pointer.origin)) {
        pan_to({cells.x * (pointer.at.x - horizontal_bar_.x) / horizontal_bar_.w, center_.y});
        return true;
    }
    if (vertical_bar_.contains(pointer.origin)) {
        pan_to({center_.x, cells.y * (pointer.at.y - vertical_bar_.y) / vertical_bar_.h});
        return true;
    }
    is_panning_ = is_panning_ || (pointer.button == Pointer::Button::Middle &&
                                  (pointer.at - pointer.origin).length() > pan_threshold);
    if (is_panning_) {
        pan_to(center_ - (pointer.at - last) * (1 / current_layout().cell));
    }
    return is_panning_;
}

void BoardCamera::on_pinch(const Pinch& pinch) {
    pan_to(center_ - pinch.shift * (1 / current_layout().cell));
    zoom_to(std::log(pinch.growth) / std::log(zoom_per_step), pinch.at);
}

void BoardCamera::follow(std::optional<Cell> cell) {
    const std::optional<Cell> previous = std::exchange(followed_, cell);
    if (cell == previous || !cell || !is_zoomed()) {
        return;
    }
    // The cell's neighbors are kept in view too, so that the player can see where to go next.
    const Point reach = Point{area_.w, area_.h} * (0.5F / current_layout().cell) - Point{1.5F, 1.5F};
    const Point place = position_of(*cell) + Point{0.5F, 0.5F};
    const auto toward = [](float center, float to, float most) {
        return std::clamp(center, to - std::max(most, 0.F), to + std::max(most, 0.F));
    };
    pan_to({toward(center_.x, place.x, reach.x), toward(center_.y, place.y, reach.y)});
}

} // namespace refract::app
