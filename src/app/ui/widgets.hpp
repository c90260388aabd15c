#pragma once

#include "ui/page.hpp"

#include <span>

/// The parts that screens are composed of.
namespace refract::app::widgets {

inline constexpr float corner = 12;
inline constexpr float gap = 8;
inline constexpr float button_height = 50;
inline constexpr float pager_width = 242;

enum class Emphasis : std::uint8_t { Normal, Primary, Selected, Quiet };
using enum Emphasis;

constexpr Emphasis selected_if(bool is_selected) {
    return is_selected ? Emphasis::Selected : Emphasis::Normal;
}

struct ButtonLook {
    /// Its key or controller button is shown, where there is room.
    std::optional<Action> shortcut{};
    Emphasis emphasis = Emphasis::Normal;
    bool enabled = true;
    bool focusable = true;
    /// Shown at the right, in place of a shortcut.
    Phrase detail{};
    /// Shown in place of the caption.
    std::optional<Sprite> icon{};
};

struct Slider {
    std::string id;
    Phrase caption;
    int value = 0;
    int low = 0;
    int high = 100;
    int step = 10;
    std::function<void(int)> change;
    /// With a `{number}`.
    Phrase unit = tr("{number}%");
};

void panel(Page& page, Rect box, Rgba fill, std::optional<Rgba> edge = std::nullopt);
/// Adds a control with its body, which is lit when it is pointed at or focused.
void surface(Page& page, const Control& control, Emphasis emphasis = Emphasis::Normal);
void button(Page& page, Rect box, const Choice& choice, ButtonLook look = {});
/// Parts of `row`, one for each caption. A long one takes room from the short ones if it needs that.
[[nodiscard]] std::vector<Rect> shared_row(const Page& page, Rect row, std::span<const Phrase> captions,
                                           float spacing);
void button_row(Page& page, Rect row, const std::vector<Choice>& choices);
void toggle(Page& page, Rect box, const Choice& choice, bool is_on);
/// Cuts arrows and "2 of 5" off the right of `row`, if there is more than one sheet. They count from 0.
void pager(Page& page, Rect& row, int sheet, int sheets, const std::function<void(int)>& turn_to);
void slider(Page& page, Rect box, const Slider& slider);
void icon(Page& page, Point center, float side, const Sprite& sprite);

/// A star for a win at par, and a tick for any other.
[[nodiscard]] inline Sprite win_mark(const Theme& theme, bool is_at_par) {
    return is_at_par ? Sprite{"star", theme.gold} : Sprite{"check", theme.accent};
}

[[nodiscard]] inline Sprite unaided_mark(const Theme& theme) {
    return {"unaided", theme.palette.at("cloak")};
}

/// Small spaced capitals over a heading or a list.
void eyebrow(Page& page, Rect box, const Phrase& text, Align align = Align::Left);
/// A captioned number.
void figure(Page& page, Rect box, const Phrase& caption, const Phrase& value, Rgba color);
/// The top is clear of the system's keyboard.
enum class DialogPlace : std::uint8_t { Middle, Top };

/// Dims the page, puts a titled panel on it, and returns the room of this size inside that.
Rect dialog_frame(Page& page, const Phrase& title, float width, float height,
                  DialogPlace place = DialogPlace::Middle);
/// Adds a Back button and a heading, and returns the rest of the header's row. A long heading leaves `room`.
Rect header(Page& page, Rect row, const Phrase& title, std::function<void()> back, float room = 0);

} // namespace refract::app::widgets
