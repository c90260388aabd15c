#pragma once

#include "gfx/canvas.hpp"
#include "input/action.hpp"

#include "refract/core/phrase.hpp"
#include "refract/core/text.hpp"

#include <functional>
#include <utility>
#include <vector>

namespace refract::app {

class InputMapper;

/// Sizes of text, before the player's own scale.
namespace type_size {
inline constexpr float small = 13.5F;
inline constexpr float body = 16;
inline constexpr float lead = 20;
inline constexpr float figure = 27;
inline constexpr float heading = 32;
} // namespace type_size

/// One line of text, as it will be drawn.
struct Label {
    Rect box;
    std::string text;
    TextStyle style;
    /// It did not fit, and was shortened.
    bool is_cut = false;
};

/// What kind of thing a control is, in the terms that a screen reader uses.
enum class ControlRole : std::uint8_t {
    Button,
    /// A setting that is either on or off.
    Switch,
    Slider,
    /// One of a group in which one member is selected, such as a tab or a tool.
    Option,
    /// A card or a row that stands for a level, a pack, a file or a day.
    ListItem,
    TextField,
    ScrollBar,
    Board,
};

/// A part of a page that the player can click, and usually focus.
struct Control {
    /// The id is unique on its page and stays the same from frame to frame. It is never a caption, because
    /// captions are translated and reworded.
    std::string id;
    /// What the player would call the control. Every control has a name, even if it shows only a picture.
    Phrase name;
    Rect box;
    /// Runs when the control is clicked, or when Primary is pressed while the control has the focus.
    std::function<void()> activate{};
    ControlRole role = ControlRole::Button;
    /// The control's present setting or content, such as "On" or "70%". It is empty if there is none.
    Phrase value{};
    /// Whether the control is drawn as selected, as the open tab is.
    bool is_selected = false;
    /// A slider takes left and right as a step of -1 or 1, and a pointer as a share of `track`.
    std::function<void(int)> nudge{};
    std::function<void(float)> slide{};
    Rect track{};
    bool focusable = true;
};

/// Something that the player may choose to do.
struct Choice {
    std::string id;
    Phrase caption;
    std::function<void()> act = [] {};
    /// In a list of settings, the one that holds now.
    bool is_current = false;
};

/// Which control has the keyboard's attention, and which the pointer's.
struct FocusState {
    std::string focused;
    std::string hovered;
    std::string pressed;
    /// Focus shows only while a keyboard or controller is in use.
    bool shows_focus = false;
    /// If the focused control has gone with its sheet, the one nearest to here takes over.
    std::optional<Point> last_place{};

    /// The control that the player is looking at.
    [[nodiscard]] const std::string& attended() const { return hovered.empty() ? focused : hovered; }
    /// Returns the focused control while a keyboard or controller is in use, and otherwise the hovered one.
    [[nodiscard]] const std::string& active() const { return shows_focus ? focused : hovered; }
};

/// A screen as it is right now: what to draw, in order, and what can be used. Screens compose a new one
/// for each input and each frame, so it is never out of date and holds no state.
class Page {
public:
    using Painter = std::function<void(Canvas&)>;

    Page(Canvas& canvas, const InputMapper& input, const Catalog& language, FocusState focus,
         float text_scale);

    [[nodiscard]] Rect bounds() const { return canvas_.bounds(); }
    /// What else stands side by side then goes one above the other.
    [[nodiscard]] bool is_upright() const { return bounds().h > 1.3F * bounds().w; }
    /// Inside the margins, and no larger than given; but an upright page has more height.
    [[nodiscard]] Rect room(float width, float height) const {
        return bounds().limited(width, is_upright() ? 1600 : height).inset(32, 20);
    }
    [[nodiscard]] const Theme& theme() const { return canvas_.theme(); }
    [[nodiscard]] float pixels_per_unit() const { return canvas_.pixels_per_unit(); }
    [[nodiscard]] const FocusState& focus() const { return focus_; }
    [[nodiscard]] Phrase prompt(Action action) const;
    [[nodiscard]] const Catalog& language() const { return language_; }
    [[nodiscard]] std::string say(const Phrase& text) const { return text.in(language_); }

    /// A style at the player's text size.
    [[nodiscard]] TextStyle style(float size, Rgba color, bool is_bold = false,
                                  Align align = Align::Left) const;
    /// The three usual styles: the theme's text color, the same in bold, and the theme's muted color.
    [[nodiscard]] TextStyle plain(float size, Align align = Align::Left) const {
        return style(size, theme().text, false, align);
    }
    [[nodiscard]] TextStyle bold(float size, Align align = Align::Left) const {
        return style(size, theme().text, true, align);
    }
    [[nodiscard]] TextStyle muted(float size, Align align = Align::Left) const {
        return style(size, theme().muted, false, align);
    }

    [[nodiscard]] float width(const Phrase& text, const TextStyle& style) const {
        return canvas_.text_width(printable(say(text)), style);
    }
    [[nodiscard]] std::vector<std::string> wrap(const Phrase& text, float width,
                                                const TextStyle& style) const {
        return canvas_.wrap(say(text), width + slack, style);
    }
    /// For measuring text once the page is gone.
    [[nodiscard]] Canvas& canvas() const { return canvas_; }
    /// The height of `text` when wrapped to `width`.
    [[nodiscard]] float height(const Phrase& text, float width, const TextStyle& style) const;
    /// `style`, made smaller if that fits `text` into `width`: down to two thirds of what it is at the usual
    /// text size.
    [[nodiscard]] TextStyle fitted(const Phrase& text, float width, TextStyle style) const;

    void paint(Painter painter) { layers_.emplace_back(std::move(painter)); }
    void fill(Rect box, Rgba color) {
        paint([=](Canvas& canvas) { canvas.fill(box, color); });
    }
    /// Cut off at `box`, if there is one.
    void paint_within(std::optional<Rect> box, Painter painter) {
        paint([box, whole = std::move(painter)](Canvas& canvas) {
            canvas.clipped(box, [&] { whole(canvas); });
        });
    }
    /// Our own words are made smaller if need be, since their length depends on the language. A player's are
    /// shortened.
    void label(Rect box, const Phrase& text, const TextStyle& style);
    /// Smaller than `style` if need be, whoever's words they are.
    void fitted_label(Rect box, const Phrase& text, const TextStyle& style) {
        label(box, text, fitted(text, box.w, style));
    }
    /// Wraps from the top of `box`, is made smaller if need be, and ends in an ellipsis if it still runs out
    /// of room.
    void paragraph(Rect box, const Phrase& text, TextStyle style);
    /// One line, or two if it would else be much smaller and the box is tall enough.
    void caption(Rect box, const Phrase& text, TextStyle style);
    void add(Control control) { controls_.push_back(std::move(control)); }

    /// A notice keeps off the controls, and if it can, off this too.
    void keep_clear(Rect box) { kept_clear_.push_back(box); }
    [[nodiscard]] const std::vector<Rect>& kept_clear() const { return kept_clear_; }

    /// A button that is there but cannot be used now, which a notice keeps off as it does a control.
    void reserve(Rect box) { reserved_.push_back(box); }
    [[nodiscard]] const std::vector<Rect>& reserved() const { return reserved_; }

    /// Of the field that is typed into.
    void set_caret(Rect caret) { caret_ = caret; }
    [[nodiscard]] std::optional<Rect> caret() const { return caret_; }
    /// The wheel, Page Up and Page Down then turn it by -1 or 1.
    void set_turning(std::function<void(int)> turn) { turn_ = std::move(turn); }

    [[nodiscard]] const std::function<void(int)>& turning() const { return turn_; }
    [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }
    [[nodiscard]] const Control* find(std::string_view id) const;
    [[nodiscard]] const Control* control_at(Point point) const;
    [[nodiscard]] std::vector<Label> labels() const;

    void draw() const;

private:
    /// Widths are whole pixels, so a box made to measure may be a hair too narrow.
    static constexpr float slack = 0.5F;

    [[nodiscard]] float smallest_for(const TextStyle& style) const;

    Canvas& canvas_;
    const InputMapper& input_;
    const Catalog& language_;
    FocusState focus_;
    float text_scale_;
    std::vector<std::variant<Painter, Label>> layers_;
    std::vector<Control> controls_;
    std::vector<Rect> kept_clear_;
    std::vector<Rect> reserved_;
    std::function<void(int)> turn_;
    std::optional<Rect> caret_;
};

/// Puts the focus on the first control that takes it, if it is on none.
void settle_focus(const Page& page, FocusState& focus);

/// Directions and Next move the focus, and Primary uses what has it. Returns whether a control was used.
bool steer(const Page& page, FocusState& focus, Action action);

/// The id of the control that a click or Primary would use; empty if there is none.
[[nodiscard]] std::string target_of(const Input& input, const Page& page);

/// Only a press moves the focus. A control is used when the pointer is pressed and released on it. Returns
/// whether one was.
bool point(const Page& page, FocusState& focus, const Pointer& pointer);

} // namespace refract::app
