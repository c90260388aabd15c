#pragma once

#include "input/action.hpp"

#include "refract/play/controls/control_state.hpp"

/// Which command each action stands for on the play screen. The input, the keys shown on buttons and the
/// guide's chart of controls all read this one table.
namespace refract::app {

/// The situations in which one action may stand for different commands. `OnBoard` is any level without a
/// tray, and `WithTray` a level with one while the hand is empty.
enum class BindingContext : std::uint8_t { OnBoard, WithTray, InHand, InNotes, InPlayback };

[[nodiscard]] BindingContext context_of(const ControlState& controls);
/// Returns nothing if the action is not bound in this context.
[[nodiscard]] std::optional<Command> command_for(Action action, BindingContext context, Device device);
/// The action whose key or button is shown for the command: the one that gives it in this context if there is
/// one, and otherwise its usual one.
[[nodiscard]] Action action_for(Command command, BindingContext context, Device device);

} // namespace refract::app
