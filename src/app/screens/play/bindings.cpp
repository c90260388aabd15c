#include "screens/play/bindings.hpp"

#include <algorithm>

namespace refract::app {
namespace {

/// A set of contexts, with one bit for each.
using Contexts = unsigned;

constexpr Contexts only(BindingContext context) {
    return 1U << static_cast<unsigned>(context);
}

constexpr Contexts on_board = only(BindingContext::OnBoard);
constexpr Contexts in_hand = only(BindingContext::InHand);
constexpr Contexts in_notes = only(BindingContext::InNotes);
constexpr Contexts in_playback = only(BindingContext::InPlayback);
constexpr Contexts with_tray = only(BindingContext::WithTray) | in_hand;
constexpr Contexts empty_handed = on_board | only(BindingContext::WithTray);
constexpr Contexts making_moves = empty_handed | in_hand;
constexpr Contexts while_playing = making_moves | in_notes;

constexpr Contexts everywhere = while_playing | in_playback;

struct Binding {
    Action action;
    Command command;
    Contexts contexts;
    bool is_for_controller = false;

    [[nodiscard]] bool holds(BindingContext context, Device device) const {
        return (contexts & only(context)) != 0 && (!is_for_controller || device == Device::Controller);
    }
};

// The first row that matches counts. The three mouse buttons are Primary, Secondary and Remove.
constexpr auto bindings = std::to_array<Binding>({
    {Action::Right, Command::Right, while_playing},
    {Action::Down, Command::Down, while_playing},
    {Action::Left, Command::Left, while_playing},
    {Action::Up, Command::Up, while_playing},
    {Action::Back, Command::Back, while_playing},
    {Action::Hint, Command::Hint, while_playing},
    {Action::Notes, Command::OpenOrCloseNotes, while_playing},
    {Action::Mark, Command::Mark, while_playing},
    // A controller has no buttons to spare for checkpoints, so its triggers serve while the notes are open.
    {Action::Flip, Command::ToggleCheckpoint, in_notes, true},
    {Action::Wait, Command::ReturnToCheckpoint, in_notes, true},
    {Action::Keep, Command::ToggleCheckpoint, while_playing},
    {Action::Return, Command::ReturnToCheckpoint, while_playing},

    {Action::NextCase, Command::NextCase, everywhere},
    {Action::PageDown, Command::NextCase, everywhere},
    {Action::PageUp, Command::PreviousCase, everywhere},
    {Action::Copy, Command::CopyRegion, with_tray},

    {Action::Primary, Command::Use, empty_handed},
    {Action::Secondary, Command::UseOtherWay, empty_handed},
    {Action::Remove, Command::Remove, empty_handed},
    {Action::Toggle, Command::Toggle, empty_handed},
    {Action::Flip, Command::Flip, empty_handed},
    {Action::Next, Command::SelectNext, on_board},
    {Action::Previous, Command::SelectPrevious, on_board},
    {Action::Press, Command::Press, making_moves},
    {Action::Wait, Command::Wait, making_moves},
    {Action::Undo, Command::Undo, making_moves},
    {Action::Redo, Command::Redo, making_moves},
    {Action::Restart, Command::Restart, making_moves},

    {Action::Next, Command::TakeNextKind, with_tray},
    {Action::Previous, Command::TakePreviousKind, with_tray},
    {Action::Primary, Command::PutDown, in_hand},
    {Action::Secondary, Command::TurnInHand, in_hand},
    {Action::Toggle, Command::TurnInHand, in_hand},
    {Action::Flip, Command::TurnInHand, in_hand},
    {Action::Spin, Command::TurnInHand, in_hand},
    {Action::Remove, Command::ReturnToTray, in_hand},

    {Action::Primary, Command::UseTool, in_notes},
    {Action::Secondary, Command::UseOtherTool, in_notes},
    {Action::Remove, Command::Erase, in_notes},
    {Action::Next, Command::NextTool, in_notes},
    {Action::Previous, Command::PreviousTool, in_notes},
    {Action::Undo, Command::UndoNote, in_notes},
    {Action::Redo, Command::RedoNote, in_notes},
    {Action::Restart, Command::ClearNotes, in_notes},

    {Action::Primary, Command::PauseOrPlay, in_playback},
    {Action::Right, Command::StepOn, in_playback},
    {Action::Redo, Command::StepOn, in_playback},
    {Action::Left, Command::StepBack, in_playback},
    {Action::Undo, Command::StepBack, in_playback},
    {Action::Restart, Command::Rewind, in_playback},
});

} // namespace

BindingContext context_of(const ControlState& controls) {
    const BindingContext moving =
        controls.style == BoardStyle::WithTray ? BindingContext::WithTray : BindingContext::OnBoard;
    return std::visit(Overloaded{[moving](Moving) { return moving; },
                                 [](const Holding&) { return BindingContext::InHand; },
                                 [](const Noting&) { return BindingContext::InNotes; },
                                 [](const Copying&) { return BindingContext::InHand; },
                                 [](Watching) { return BindingContext::InPlayback; }},
                      controls.mode);
}

std::optional<Command> command_for(Action action, BindingContext context, Device device) {
    for (const Binding& binding : bindings) {
        if (binding.action == action && binding.holds(context, device)) {
            return binding.command;
        }
    }
    return std::nullopt;
}

Action action_for(Command command, BindingContext context, Device device) {
    // The best row comes out smallest: one for this command, that holds now, and that any device has.
    return std::ranges::min(
               bindings, {},
               [&](const Binding& row) {
                   const bool holds = row.holds(context, device);
                   return std::array{row.command != command, !holds, !holds && row.is_for_controller};
               })
        .action;
}

} // namespace refract::app
