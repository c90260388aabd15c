#pragma once

#include "input/input_mapper.hpp"
#include "ui/page.hpp"

#include "refract/core/level.hpp"

namespace refract::app {

class Navigator;

/// The modes that have input controls of their own. The guide has a table of controls for each.
enum class ControlSet : std::uint8_t { Sockets, Tray, Circuit, Drift, Room, Notes, Watching, Listening, Lab };

/// One screen of the game, such as the title, a level or a dialog. Open screens form a stack (see
/// `ScreenStack`), and only the top one gets input and time.
///
/// A screen changes its state in the input handlers, in `advance`, in `arrange`, and in its controls'
/// callbacks. `compose` only describes that state.
class Screen {
public:
    /// Identifies the screens that other code needs to find and close (see `ScreenStack::close`).
    enum class Role : std::uint8_t { Other, Campaign, Level, QuitQuestion };

    /// `focused` is the id of the control that has the focus at first. By default the first control has it.
    explicit Screen(Navigator& screens, std::string focused = "") : screens_(screens) {
        focus_.focused = std::move(focused);
    }
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Prepares for `compose`, and is called before every call of it. This is where a screen works out and
    /// remembers what depends on the page's size or text metrics, such as where its board is for the pointer.
    /// `blank` is an empty page of the right size. A screen also refreshes here any cache that `compose`
    /// reads, because it can be composed without having advanced: when it has just opened, between two inputs
    /// of one frame, and under an overlay.
    virtual void arrange(const Page& /*blank*/) {}
    /// Adds the screen's pictures, text and controls to `page`. Composing changes nothing else.
    virtual void compose(Page& page) const = 0;

    /// The screen sees each input before the page's controls do. `on_action` and `on_pointer` return true to
    /// keep the input from the controls, and from the application's own handling of actions such as Back.
    virtual bool on_action(Action /*action*/) { return false; }
    virtual bool on_pointer(const Pointer& /*pointer*/) { return false; }
    virtual void on_pinch(const Pinch& /*pinch*/) {}
    /// Receives the key that the player wants to bind to an action, while `key_mode` is `KeyMode::Choosing`.
    virtual void on_key_chosen(const KeyChoice& /*key*/) {}
    virtual void on_text(const Typed& /*typed*/) {}
    virtual void on_composing(const Composing& /*composing*/) {}
    virtual void on_text_command(TextCommand /*command*/) {}
    /// Called when the screens above have closed, so that this one is on top again.
    virtual void on_return() {}
    /// Called on every open screen when the progress, My Levels or the packs have changed, perhaps through
    /// another program.
    virtual void on_storage_change() {}
    /// Called on every open screen when the background search has found more pars of custom levels.
    virtual void on_pars_found() {}
    /// Asks the screen to store any changes that it has held back. It is called on the top screen before a
    /// save and before the stack changes, and on every screen when the game quits.
    virtual void store_pending_changes() {}

    /// Called when the screen is about to close without the player's say, because the game quits or a level
    /// opens in its place. The screen must store any text that the player is typing.
    virtual void store_typed_text() {}
    /// Lets time pass. It is also called with 0 after each frame's input, to pick up what that input began.
    virtual void advance(float /*seconds*/) {}
    /// Returns the seconds until the screen must advance and be drawn, even if the game is idle. Returns
    /// nothing if the screen can wait for input.
    [[nodiscard]] virtual std::optional<float> next_alarm() const { return std::nullopt; }
    /// Returns the seconds until the screen must advance without being drawn. If it then finds that something
    /// has changed, it asks for a frame itself.
    [[nodiscard]] virtual std::optional<float> next_check() const { return std::nullopt; }

    [[nodiscard]] virtual Role role() const { return Role::Other; }
    /// Returns the name of the screen's theme, or nothing to use the theme of the screen below.
    [[nodiscard]] virtual std::optional<std::string> theme() const { return std::nullopt; }
    /// An overlay, such as a dialog, is drawn over the screen below.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
    /// Returns what the screen uses the keyboard for, such as a menu, a board or typing. That decides which
    /// input each key gives.
    [[nodiscard]] virtual KeyMode key_mode() const { return KeyMode::Menu; }

    /// Returns which table of controls the guide shows first when it is opened from this screen.
    [[nodiscard]] virtual ControlSet control_set() const { return ControlSet::Sockets; }

    /// Whether the player is holding a piece, so that the wheel and a second finger turn the piece.
    [[nodiscard]] virtual bool carries_pieces() const { return false; }

    /// Returns the level whose share code the Copy action puts on the clipboard, or null if there is none.
    [[nodiscard]] virtual const Level* level_in_view() const { return nullptr; }

    /// Returns what is said after the page's own texts when the screen is read out, such as what a board
    /// holds.
    [[nodiscard]] virtual Phrase introduction() const { return {}; }

    FocusState& focus() { return focus_; }
    [[nodiscard]] const FocusState& focus() const { return focus_; }

protected:
    [[nodiscard]] Navigator& screens() const { return screens_; }

    /// Makes a control's callback that may change the screen, although `compose` is const. `target` is
    /// `this`, or a part that the screen owns. `change` is a member function of the target, or a lambda whose
    /// first parameter is a reference to the target. It is called with copies of `bound`, followed by the
    /// callback's own arguments:
    ///
    ///     callback(this, &Daily::play, date)
    ///     callback(this, [](Lab& lab) { lab.marks_idle_ = !lab.marks_idle_; })
    ///
    /// The cast is sound, because no screen is a const object, and a callback runs only after `compose` has
    /// returned.
    template <class Target, class Change, class... Bound>
    [[nodiscard]] static auto callback(const Target* target, Change change, Bound... bound) {
        return std::bind_front(std::move(change), std::ref(*const_cast<Target*>(target)),
                               std::move(bound)...);
    }

    /// Makes a choice that sends `action` to this screen, for a button that does the same as a key.
    [[nodiscard]] Choice acting(std::string id, Phrase caption, Action action) const {
        return {std::move(id), std::move(caption), callback(this, &Screen::on_action, action)};
    }

private:
    Navigator& screens_;
    FocusState focus_;
};

} // namespace refract::app
