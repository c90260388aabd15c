#pragma once

#include "input/input_mapper.hpp"
#include "ui/page.hpp"

#include "refract/core/level.hpp"

namespace refract::app {

class Navigator;

/// The ways to play, each with controls of its own.
enum class ControlSet : std::uint8_t { Sockets, Tray, Drift, Room, Notes, Watching, Lab };

/// One of a stack. Only the top one gets input and time.
class Screen {
public:
    /// Of those that another may replace.
    enum class Role : std::uint8_t { Other, Campaign, Level, QuitQuestion };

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

    /// Each sees input before the page's controls do. True keeps it from them.
    virtual bool on_action(Action /*action*/) { return false; }
    virtual bool on_pointer(const Pointer& /*pointer*/) { return false; }
    virtual void on_pinch(const Pinch& /*pinch*/) {}
    virtual void on_key(const KeyChoice& /*key*/) {}
    virtual void on_text(const Typed& /*typed*/) {}
    virtual void on_composing(const Composing& /*composing*/) {}
    virtual void on_text_command(TextCommand /*command*/) {}
    /// It is on top again.
    virtual void on_return() {}
    /// The progress or My Levels has changed, perhaps in another program. Screens below the top are told too.
    virtual void on_storage_change() {}
    /// The `ParBook` has more answers. Those below are told of this too.
    virtual void on_pars_found() {}
    /// A save or another screen is coming: anything held back must be stored now. On quitting, those below
    /// the top are told too.
    virtual void put_away() {}

    /// It is about to be closed without being asked: the game quits, or a level opens in its place. A text
    /// that is being typed must be stored now.
    virtual void keep_typed_text() {}
    virtual void advance(float /*seconds*/) {}
    /// How soon it must advance again though nothing is being drawn.
    [[nodiscard]] virtual std::optional<float> next_alarm() const { return std::nullopt; }

    [[nodiscard]] virtual Role role() const { return Role::Other; }
    /// Nothing takes on the theme of the screen below.
    [[nodiscard]] virtual std::optional<std::string> theme() const { return std::nullopt; }
    /// An overlay leaves the screen below in view.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
    [[nodiscard]] virtual KeyMode key_mode() const { return KeyMode::Menu; }

    /// The guide's list of controls opens on it.
    [[nodiscard]] virtual ControlSet control_set() const { return ControlSet::Sockets; }

    /// A piece is in hand, so the wheel and a second finger turn it.
    [[nodiscard]] virtual bool carries_pieces() const { return false; }

    /// The level whose code Copy puts on the clipboard, if any.
    [[nodiscard]] virtual const Level* level_in_view() const { return nullptr; }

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
