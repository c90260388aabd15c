#pragma once

#include "ui/page.hpp"
#include "ui/pagination.hpp"

#include "refract/core/cases.hpp"

#include <span>

/// The buttons, sliders, panels and other parts that screens are composed of. Each function adds its part to
/// a page, and keeps no state.
namespace refract::app::widgets {

/// The radius of a panel's or a button's corners.
inline constexpr float corner = 12;
inline constexpr float gap = 8;
inline constexpr float button_height = 50;
inline constexpr float pager_width = 242;
/// The side of a button that shows only an icon.
inline constexpr float icon_side = 46;
inline constexpr Sprite back_arrow{.name = "arrow", .degrees = 180};

/// How a button stands out. Primary is the main action of a screen. Outlined is a main action too, but dark,
/// so that it leaves the eye to a picture. Quiet has no background until it is hovered or focused.
enum class Emphasis : std::uint8_t { Normal, Primary, Outlined, Selected, Quiet };
using enum Emphasis;

constexpr Emphasis selected_if(bool is_selected) {
    return is_selected ? Emphasis::Selected : Emphasis::Normal;
}

/// The optional settings of a button.
struct ButtonLook {
    /// The key or controller button of this action is shown on the button, if there is room.
    std::optional<Action> shortcut{};
    Emphasis emphasis = Emphasis::Normal;
    /// A disabled button is drawn dimmed, and adds no control.
    bool enabled = true;
    bool focusable = true;
    /// The detail is shown at the right, instead of a shortcut. It is also the control's value.
    Phrase detail{};
    /// The icon is drawn instead of the caption, which still names the control.
    std::optional<Sprite> icon{};
    /// Whether an icon's name appears beside it while it is pointed at.
    bool has_tooltip = true;
    ControlRole role = ControlRole::Button;
    /// It is spoken before the caption, where only the layout tells this button from another of that caption.
    Phrase group{};
};

/// The settings of a slider, whose value goes from `low` to `high` in steps of `step`.
struct Slider {
    std::string id;
    Phrase caption;
    int value = 0;
    int low = 0;
    int high = 100;
    int step = 10;
    /// Called with the new value, only when that differs from `value`.
    std::function<void(int)> change;
    /// How the value is shown: a phrase with a `{number}` placeholder, or an empty phrase for the bare
    /// number.
    Phrase unit = tr("{number}%");
};

void panel(Page& page, Rect box, Rgba fill, std::optional<Rgba> edge = std::nullopt);
/// Adds a control and its background, which lights up when the control is hovered or focused. The caller adds
/// what is shown on it.
void surface(Page& page, Control control, Emphasis emphasis = Emphasis::Normal);
void button(Page& page, Rect box, const Choice& choice, ButtonLook look = {});
/// Adds a button that is only an icon over the scene, in the middle of `box`.
void quiet_icon(Page& page, Rect box, const Choice& choice, const Sprite& icon, ButtonLook look = {});
/// Adds the name of the icon button that is pointed at, has the focus or is under a finger, if there is one.
/// Call it last.
void tooltip(Page& page);
/// Adds a dark, translucent panel on which text can be read over a scene.
void card(Page& page, Rect box, std::optional<Rgba> edge = std::nullopt);
/// Adds a button that is one of a group, such as a tab or a tool.
void option(Page& page, Rect box, const Choice& choice, bool is_selected);
/// Adds an icon button that shows an arrow.
void arrow_button(Page& page, Rect box, const Choice& choice, Direction direction, bool enabled = true);
/// Splits `row` into one box for each caption, of which there must be at least one. The boxes are equally
/// wide, unless a long caption needs room from the short ones.
[[nodiscard]] std::vector<Rect> split_by_captions(const Page& page, Rect row,
                                                  std::span<const Phrase> captions, float spacing);
void button_row(Page& page, Rect row, const std::vector<Choice>& choices,
                Emphasis emphasis = Emphasis::Normal);
/// Adds a switch with its caption. The choice's callback must flip the setting.
void toggle(Page& page, Rect box, const Choice& choice, bool is_on);
/// Cuts `pager_width` off the right of `row`, for two arrows and a label such as "2 of 5", and makes the
/// wheel and the page keys turn the sheets too. `turn_to` is called with the sheet to show. A list of one
/// sheet gets no pager.
void pager(Page& page, Rect& row, const Pagination& pagination, const std::function<void(int)>& turn_to);
void slider(Page& page, Rect box, const Slider& slider);
/// Adds a rounded bar that covers `share` of `track`, from the left. The share is from 0 to 1.
void bar(Page& page, Rect track, float share, Rgba color);
void icon(Page& page, Point center, float side, const Sprite& sprite);

/// Returns a star for a win at par, and a check mark for any other win.
[[nodiscard]] inline Sprite win_mark(const Theme& theme, bool is_at_par) {
    return is_at_par ? Sprite{"star", theme.gold} : Sprite{"check", theme.accent};
}

/// Returns a check mark for a case that is met, a loop for one that never settles, and otherwise a cross.
[[nodiscard]] inline Sprite case_mark(const Theme& theme, const CaseLight& light) {
    return is_met(light) ? Sprite{"check", theme.palette.at("cloak")}
                         : Sprite{light.is_settled ? "cross" : "restart", theme.warning};
}

/// Returns the mark of a level that was first won without help.
[[nodiscard]] inline Sprite unaided_mark(const Theme& theme) {
    return {"unaided", theme.palette.at("cloak")};
}

/// Adds a line of small, widely spaced capitals, as is used over a heading or a list.
void eyebrow(Page& page, Rect box, const Phrase& text, Align align = Align::Left);
/// Adds a number under its caption, which it cuts off the right of `row`, with `mark` before the number. Adds
/// nothing if there is no room.
void counter(Page& page, Rect& row, const Phrase& caption, const Phrase& value,
             const std::optional<Sprite>& mark = std::nullopt);
/// Adds a panel with a large number under a small caption.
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
/// Adds the title of a screen that shows a scene. `over` is a smaller line above it, and may be empty.
void two_line_title(Page& page, Rect box, const Phrase& over, const Phrase& title);
[[nodiscard]] float two_line_title_height(const Page& page);
/// Adds a Back button and a title at the left of `row`, and returns the rest of the row. A long title is made
/// smaller, so that it leaves a width of `reserved`.
Rect header(Page& page, Rect row, const Phrase& title, std::function<void()> back, float reserved = 0);

} // namespace refract::app::widgets
