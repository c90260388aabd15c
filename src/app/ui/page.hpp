#pragma once

#include "gfx/canvas.hpp"
#include "input/action.hpp"

#include "refract/core/phrase.hpp"
#include "refract/core/text.hpp"

#include <functional>
#include <utility>
#include <vector>

// The user interface is in immediate mode. For every input and every frame, a screen composes a new `Page`,
// which lists what to draw and which controls there are. The same page serves drawing, hit testing, moving
// the focus and the layout tests, so they cannot disagree. All lengths are in layout units (see
// gfx/rect.hpp).

namespace refract::app {

class InputMapper;

/// The usual sizes of text, before the player's text size setting is applied.
namespace type_size {
/// No text is made smaller than this, which comes to 12 pixels in the smallest window.
inline constexpr float small = 14.5F;
inline constexpr float body = 16;
inline constexpr float lead = 20;
inline constexpr float figure = 27;
inline constexpr float heading = 32;
} // namespace type_size

/// One line of text, translated and fitted, as it will be drawn.
struct Label {
    Rect box;
    std::string text;
    TextStyle style;
    /// Whether the text did not fit its box, and was shortened with an ellipsis.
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
    /// Whether a switch is on, or any other control is drawn as selected, as the open tab is.
    bool is_selected = false;
    /// Only a slider has these three. Left and Right call `nudge` with -1 or 1. A pointer calls `slide` with
    /// its position along `track`, which is 0 at the left end and 1 at the right, and can lie beyond either.
    std::function<void(int)> nudge{};
    std::function<void(float)> slide{};
    Rect track{};
    /// The focus passes over a control that is not focusable. Such a one needs a `key`.
    bool focusable = true;
    /// The action that does the control's job without a pointer.
    std::optional<Action> key{};
    /// What appears beside a control that shows only a picture, while it is pointed at.
    Phrase tooltip{};
};

/// Something that the player can choose to do: the id, caption and callback of a button or a menu entry.
struct Choice {
    std::string id;
    Phrase caption;
    std::function<void()> act = [] {};
    /// In a menu that picks a setting, this marks the choice that is in effect.
    bool is_current = false;
};

/// The ids of the controls that are focused, hovered and pressed. An id is empty if there is no such control.
/// The screen keeps this state from one page to the next.
struct FocusState {
    std::string focused;
    std::string hovered;
    std::string pressed;
    /// The focus is drawn only while a keyboard or controller is in use.
    bool shows_focus = false;
    /// Where the focused control was when the player turned the sheet of a list. If the control is not on the
    /// new sheet, the control nearest to this point takes the focus.
    std::optional<Point> last_position{};

    /// Returns the hovered control if there is one, and otherwise the focused one.
    [[nodiscard]] const std::string& highlighted() const { return hovered.empty() ? focused : hovered; }
    /// Returns the focused control while a keyboard or controller is in use, and otherwise the hovered one.
    [[nodiscard]] const std::string& active() const { return shows_focus ? focused : hovered; }
};

/// A screen at one moment: what to draw, back to front, and the controls that can be used. A page refers to
/// the screen that composed it, so it must not be drawn or used after that screen has changed.
class Page {
public:
    using Painter = std::function<void(Canvas&)>;

    /// A text of the page as it is spoken: whole, however it was wrapped or cut.
    struct Text {
        Phrase phrase;
        /// Where it is drawn, or nothing if it is only spoken.
        std::optional<Rect> box{};
    };

    Page(Canvas& canvas, const InputMapper& input, const Catalog& language, FocusState focus,
         float text_scale);

    [[nodiscard]] Rect bounds() const { return canvas_.bounds(); }
    /// Whether the window is in portrait format. Screens then stack what they otherwise put side by side.
    [[nodiscard]] bool is_upright() const { return bounds().h > 1.3F * bounds().w; }
    /// Returns a centered area of at most `width` by `height`, less the page's margins. An upright page
    /// ignores `height`, and gives a taller area.
    [[nodiscard]] Rect content_area(float width, float height) const {
        return bounds().limited(width, is_upright() ? 1600 : height).inset(32, 20);
    }
    [[nodiscard]] const Theme& theme() const { return canvas_.theme(); }
    [[nodiscard]] float pixels_per_unit() const { return canvas_.pixels_per_unit(); }
    [[nodiscard]] const FocusState& focus() const { return focus_; }
    /// Returns the name of the key or controller button for `action`, on the device that is in use. It is
    /// empty on a touch screen.
    [[nodiscard]] Phrase prompt(Action action) const;
    /// The device that the player used last.
    [[nodiscard]] Device device() const;
    [[nodiscard]] const Catalog& language() const { return language_; }
    /// Translates `text` into the player's language.
    [[nodiscard]] std::string say(const Phrase& text) const { return text.in(language_); }

    /// Returns a style whose size is scaled by the player's text size setting. The setting changes sizes
    /// above `type_size::lead` only half as much.
    [[nodiscard]] TextStyle style(float size, Rgba color, bool is_bold = false,
                                  Align align = Align::Left) const;
    /// These three return the usual styles: in the theme's text color, the same in bold, and in its muted
    /// color.
    [[nodiscard]] TextStyle plain(float size, Align align = Align::Left) const {
        return style(size, theme().text, false, align);
    }
    [[nodiscard]] TextStyle bold(float size, Align align = Align::Left) const {
        return style(size, theme().text, true, align);
    }
    [[nodiscard]] TextStyle muted(float size, Align align = Align::Left) const {
        return style(size, theme().muted, false, align);
    }

    /// Returns the width of `text` on one line.
    [[nodiscard]] float width(const Phrase& text, const TextStyle& style) const {
        return canvas_.text_width(printable(say(text)), style);
    }
    [[nodiscard]] std::vector<std::string> wrap(const Phrase& text, float width,
                                                const TextStyle& style) const {
        return canvas_.wrap(say(text), width + slack, style);
    }
    /// The canvas outlives the page, so it can be kept for measuring text later.
    [[nodiscard]] Canvas& canvas() const { return canvas_; }
    /// Returns the height of `text` when it is wrapped to `width`.
    [[nodiscard]] float height(const Phrase& text, float width, const TextStyle& style) const;
    /// Returns `style`, made smaller until `text` fits into `width` or the smallest size is reached. That is
    /// about two thirds of the style's size at the default text size setting, but at least
    /// `type_size::small`.
    [[nodiscard]] TextStyle fitted(const Phrase& text, float width, TextStyle style) const;

    /// Sets what fills the window behind the page, in place of the theme's plain background. An overlay's
    /// backdrop is not drawn.
    void set_backdrop(Painter painter) { backdrop_ = std::move(painter); }
    /// Adds a layer over everything that has been added so far. The painter runs when the page is drawn.
    void paint(Painter painter) { layers_.emplace_back(std::move(painter)); }
    void fill(Rect box, Rgba color) {
        paint([=](Canvas& canvas) { canvas.fill(box, color); });
    }
    /// Adds a layer that is clipped to `box`, if a box is given.
    void paint_within(std::optional<Rect> box, Painter painter) {
        paint([box, whole = std::move(painter)](Canvas& canvas) {
            canvas.clipped(box, [&] { whole(canvas); });
        });
    }
    /// Adds one line of text. Translated text is made smaller to fit, because its length depends on the
    /// language. Verbatim text, such as a level's name, keeps its size. Text that still does not fit ends in
    /// an ellipsis.
    void label(Rect box, const Phrase& text, const TextStyle& style);
    /// Adds one line of text like `label`, but makes verbatim text smaller too.
    void fitted_label(Rect box, const Phrase& text, const TextStyle& style) {
        label(box, text, fitted(text, box.w, style));
    }
    /// Adds text that wraps, from the top of `box`. It is made smaller and shortened by the rules of `label`.
    void paragraph(Rect box, const Phrase& text, TextStyle style);
    /// Adds the caption of a control. The caption takes two lines if one line would be cut or much smaller,
    /// and the box is tall enough.
    void caption(Rect box, const Phrase& text, TextStyle style);
    /// Adds a text that is only spoken, in place of a picture or of texts that need their layout.
    void narrate(const Phrase& text) { note_text({text}); }
    /// The texts that `compose` adds are drawn, but not spoken.
    void silently(const std::function<void()>& compose) {
        const bool was_silent = std::exchange(is_silent_, true);
        compose();
        is_silent_ = was_silent;
    }
    /// Every text that is spoken, in the order in which they were added. The first is the screen's title.
    [[nodiscard]] const std::vector<Text>& texts() const { return texts_; }
    /// Adds a control but draws nothing. Where controls overlap, the later one gets the pointer.
    void add(Control control) { controls_.push_back(std::move(control)); }

    /// Asks that a notice not cover `box`. A notice avoids controls first, and then such boxes.
    void keep_clear(Rect box) { kept_clear_.push_back(box); }
    [[nodiscard]] const std::vector<Rect>& kept_clear() const { return kept_clear_; }

    /// Marks the box of a disabled button. The button is no control, but a notice avoids it like one.
    void reserve(Rect box) { reserved_.push_back(box); }
    [[nodiscard]] const std::vector<Rect>& reserved() const { return reserved_; }

    /// Says where the text caret is, so that the system can show an input method's candidates beside it.
    void set_caret(Rect caret) { caret_ = caret; }
    [[nodiscard]] std::optional<Rect> caret() const { return caret_; }
    /// Sets what the wheel, Page Up and Page Down do. They call `turn` with -1 to go back, or 1 to go
    /// forward.
    void set_turn_handler(std::function<void(int)> turn) { turn_handler_ = std::move(turn); }

    [[nodiscard]] const std::function<void(int)>& turn_handler() const { return turn_handler_; }
    [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }
    /// Returns the control with this id, or null if there is none.
    [[nodiscard]] const Control* find(std::string_view id) const;
    /// Returns the topmost control at `point`, or null if there is none.
    [[nodiscard]] const Control* control_at(Point point) const;
    [[nodiscard]] std::vector<Label> labels() const;

    void draw_backdrop() const { backdrop_(canvas_); }
    void draw() const;

private:
    /// Text is measured in whole pixels, so a box that was made to fit a text can be this much too narrow.
    static constexpr float slack = 0.5F;

    [[nodiscard]] float smallest_size(const TextStyle& style) const;
    void note_text(Text text);
    /// Adds one line to be drawn.
    void add_line(Rect box, const Phrase& text, const TextStyle& style);

    Canvas& canvas_;
    const InputMapper& input_;
    const Catalog& language_;
    FocusState focus_;
    float text_scale_;
    Painter backdrop_ = &Canvas::backdrop;
    std::vector<std::variant<Painter, Label>> layers_;
    std::vector<Control> controls_;
    std::vector<Text> texts_;
    bool is_silent_ = false;
    std::vector<Rect> kept_clear_;
    std::vector<Rect> reserved_;
    std::function<void(int)> turn_handler_;
    std::optional<Rect> caret_;
};

/// Moves the focus to a focusable control if it is not on one: to the control nearest to `last_position` if
/// that is set, and otherwise to the first.
void ensure_focus(const Page& page, FocusState& focus);

/// Applies a key or a controller button to the page's controls. Directions, Next and Previous move the focus
/// or a slider, and Primary activates the focused control. Returns whether a control was activated.
bool route_action(const Page& page, FocusState& focus, Action action);

/// Returns the id of the control that `input` aims at: the one under a pointer, or the focused one for any
/// other input. The id is empty if there is no such control.
[[nodiscard]] std::string target_control_id(const Input& input, const Page& page);

/// Applies a pointer event to the page's controls. A press moves the focus, but hovering never does. A
/// control is activated when the pointer is both pressed and released on it. Returns whether a control was
/// activated.
bool route_pointer(const Page& page, FocusState& focus, const Pointer& pointer);

} // namespace refract::app
