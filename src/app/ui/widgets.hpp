#pragma once

#include "ui/page.hpp"
#include "ui/pagination.hpp"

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
    /// The icon is drawn instead of the caption, which still names the control.
    std::optional<Sprite> icon{};
    ControlRole role = ControlRole::Button;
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
void surface(Page& page, Control control, Emphasis emphasis = Emphasis::Normal);
void button(Page& page, Rect box, const Choice& choice, ButtonLook look = {});
/// Adds a button that is one of a group, such as a tab or a tool.
void option(Page& page, Rect box, const Choice& choice, bool is_selected);
/// Adds an icon button that shows an arrow.
void arrow_button(Page& page, Rect box, const Choice& choice, Direction direction, bool enabled);
/// Parts of `row`, one for each caption. A long one takes room from the short ones if it needs that.
[[nodiscard]] std::vector<Rect> shared_row(const Page& page, Rect row, std::span<const Phrase> captions,
                                           float spacing);
void button_row(Page& page, Rect row, const std::vector<Choice>& choices);
void toggle(Page& page, Rect box, const Choice& choice, bool is_on);
/// Cuts arrows and "2 of 5" off the right of `row`, if there is more than one sheet. They count from 0.
void pager(Page& page, Rect& row, const Pagination& pagination, const std::function<void(int)>& turn_to);
void slider(Page& page, Rect box, const Slider& slider);
/// Adds a rounded bar that covers `share` of `track`, from the left. The share is from 0 to 1.
void bar(Page& page, Rect track, float share, Rgba color);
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
/// Adds the message that stands in for an empty list, centered in `area` and at most `width` wide.
void placeholder(Page& page, Rect area, float width, const Phrase& text);

/// Where a dialog goes on the page. A dialog at the top stays clear of the system's on-screen keyboard.
enum class DialogPlace : std::uint8_t { Middle, Top };

/// The boxes that a dialog consists of.
struct DialogLayout {
    Rect panel;
    Rect title;
    Rect content;
};

/// Lays out a dialog whose content, which does not include the title, is `width` by `height`.
[[nodiscard]] DialogLayout lay_out_dialog(const Page& page, float width, float height,
                                          DialogPlace place = DialogPlace::Middle);
/// Dims the page and adds a dialog's panel and title. Returns the box for the dialog's content.
Rect dialog_frame(Page& page, const Phrase& title, const DialogLayout& layout);
/// Adds a Back button and a heading, and returns the rest of the header's row. A long heading leaves `room`.
Rect header(Page& page, Rect row, const Phrase& title, std::function<void()> back, float reserved = 0);

} // namespace refract::app::widgets
