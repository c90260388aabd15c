// The guide's chart of what each device does in each way to play.

#include "screens/listening.hpp"
#include "screens/play/bindings.hpp"
#include "screens/screens.hpp"

#include "refract/core/slope_text.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// What a row is about: a command of the play screen, whose action the bindings give, or else an action
/// itself.
using Subject = std::variant<Command, Action>;

/// One line of the chart. No row names a key: `{key}` stands for the subject's key or button, `{keys}` for
/// those that steer, `{looking}` for those that look around, `{zoom_in}` and `{zoom_out}` for those that
/// zoom, and `{wheel}` for the wheel with the command key.
struct ControlRow {
    Phrase what;
    Phrase mouse;
    Phrase touch;
    Subject subject;
    /// These replace the bare key and the bare button, in a row that those alone do not describe.
    std::optional<Phrase> keys{};
    std::optional<Phrase> pad{};
};

using ControlRows = std::vector<ControlRow>;

/// A row for something that has a button on the screen.
ControlRow button_row(Phrase what, Subject subject, std::optional<Phrase> pad = {}) {
    const Phrase button = tr_in("control", "Button");
    return {std::move(what), button, button, subject, {}, std::move(pad)};
}

ControlRow cursor_row() {
    return {tr("Move the cursor"),  tr_in("control", "Point"), "", Action::Up,
            untranslated("{keys}"), tr("D-pad, stick")};
}

/// Appends the rows that every kind of level has.
ControlRows in_play(ControlRows rows) {
    rows.insert(rows.end(),
                {button_row(tr("Undo"), Command::Undo),
                 button_row(tr("Redo"), Command::Redo),
                 button_row(tr("Hint"), Command::Hint),
                 button_row(tr("Restart"), Command::Restart),
                 button_row(tr("Open the notes"), Command::OpenOrCloseNotes),
                 button_row(tr("Set a checkpoint"), Command::ToggleCheckpoint, tr("In the notes")),
                 button_row(tr("Go to a checkpoint"), Command::ReturnToCheckpoint, tr("In the notes")),
                 {tr("Zoom; pan"), tr("{wheel}; middle drag"), tr("Two fingers"), Action::ZoomIn,
                  tr("{zoom_in} {zoom_out}; the cursor"), tr("Menu")},
                 button_row(tr("Menu"), Action::Menu)});
    return rows;
}

ControlRows rows_for(ControlSet set) {
    ControlRows plain{cursor_row(),
                      {tr("Turn, or place {mirror}", slope_symbol(Slope::Slash)), tr_in("control", "Click"),
                       tr_in("control", "Tap"), Command::Use},
                      {tr("Turn back, or place {mirror}", slope_symbol(Slope::Backslash)),
                       tr("Right click, hold"), tr_in("control", "Hold"), Command::UseOtherWay},
                      {tr("Remove a mirror"), tr("Its ×, middle click"), tr("Its ×"), Command::Remove}};
    switch (set) {
    case ControlSet::Sockets: return in_play(plain);
    case ControlSet::Drift:
        plain.push_back(button_row(tr("Wait for a drift"), Command::Wait));
        return in_play(plain);
    case ControlSet::Tray:
        return in_play(
            {cursor_row(),
             {tr("Take from the tray"), tr("Drag, click"), tr("Drag, tap"), Command::TakeNextKind},
             {tr("Place or turn"), tr_in("control", "Click"), tr_in("control", "Tap"), Command::Use},
             {tr("Move a placed piece"), tr_in("control", "Drag"), tr_in("control", "Drag"),
              Command::UseOtherWay},
             {tr("Turn it in the hand"), tr("Wheel, right click"), tr("Second finger"), Command::TurnInHand},
             {tr("Remove a piece"), tr("Its ×, middle click"), tr("Its ×"), Command::Remove}});
    case ControlSet::Circuit: {
        ControlRows rows = rows_for(ControlSet::Tray);
        rows.insert(rows.begin(), {{tr("Show another case"), tr("Its row"), tr("Its row"), Command::NextCase},
                                   button_row(tr("Copy a region"), Command::CopyRegion, tr("Menu"))});
        return rows;
    }
    case ControlSet::Room:
        return in_play(
            {{tr("Walk or drive"), tr("Click a cell, drag"), tr("Tap, swipe"), Command::Up,
              untranslated("{keys}"), tr("D-pad, stick")},
             {tr("Select a piece"), tr_in("control", "Click"), tr_in("control", "Tap"), Command::SelectNext},
             {tr("Turn it"), tr("Click again"), tr("Tap again"), Command::Use},
             {tr("Turn it back"), tr("Right click"), tr_in("control", "Hold"), Command::UseOtherWay},
             button_row(tr("Switch it on or off"), Command::Toggle),
             button_row(tr("Flip it"), Command::Flip),
             {tr("Deselect"), tr("Click yourself"), tr("Tap yourself"), Command::Back},
             {tr("Press a plate"), tr("Click yourself"), tr("Tap yourself"), Command::Press}});
    case ControlSet::Notes:
        return {button_row(tr("Open or close them"), Command::OpenOrCloseNotes),
                cursor_row(),
                button_row(tr("Change the tool"), Command::NextTool),
                {tr("Use the tool"), tr_in("control", "Click"), tr_in("control", "Tap"), Command::UseTool},
                {tr("Draw"), tr_in("control", "Drag"), tr_in("control", "Drag"), Command::UseTool,
                 tr("{key}, {keys}"), tr("{key}, D-pad")},
                button_row(tr("Change the pencil's color"), Command::UseOtherTool),
                {tr("Erase a cell's notes"), tr("Middle click"), tr("Eraser"), Command::Erase},
                {tr("Mark, at any time"), "", "", Command::Mark, {}, Phrase{}},
                button_row(tr("Undo a note"), Command::UndoNote),
                button_row(tr("Redo a note"), Command::RedoNote),
                button_row(tr("Clear them all"), Command::ClearNotes),
                button_row(tr("Set a checkpoint"), Command::ToggleCheckpoint),
                button_row(tr("Go to a checkpoint"), Command::ReturnToCheckpoint)};
    case ControlSet::Watching:
        return {button_row(tr("Pause or play"), Command::PauseOrPlay),
                button_row(tr("Step forward"), Command::StepOn),
                button_row(tr("Step back"), Command::StepBack),
                {tr("Start again"), "", "", Command::Rewind},
                button_row(tr("Stop watching"), Action::Back)};
    case ControlSet::Listening: {
        ControlRows rows{
            {tr("Speak aloud"), tr("Settings"), tr("Settings"), Action::ToggleVoice, {}, tr("Settings")},
            {tr("Read the screen"), "", "", Action::ReadScreen},
            {tr("Look at the next cell"), "", "", Action::LookUp, untranslated("{looking}"),
             tr("In the notes")}};
        for (const ListeningKey& key : listening_keys()) {
            rows.push_back({key.caption, tr("Menu"), tr("Menu"), key.action, {}, tr("Menu")});
        }
        return rows;
    }
    case ControlSet::Lab: break;
    }
    return {cursor_row(),
            {tr("Use the tool"), tr("Click, drag"), tr("Tap, drag"), Action::Primary},
            {tr("Erase"), tr("Right click"), tr("Erase tool"), Action::Remove},
            {tr("Pick up a piece"), tr("Middle click"), tr("Pick tool"), Action::Secondary},
            {tr("Select a region, move it"), tr_in("control", "Drag"), tr_in("control", "Drag"),
             Action::Primary, tr("{key}, {keys}"), tr("{key}, D-pad")},
            button_row(tr("Select all"), Action::SelectAll, tr_in("control", "Button")),
            button_row(tr("Paste a region"), Action::Paste, tr_in("control", "Button")),
            {tr("Zoom; pan"), tr("Wheel; middle drag"), tr("Two fingers"), Action::ZoomIn,
             tr("{zoom_in} {zoom_out}; the cursor"), tr_in("control", "Triggers")},
            {tr("Go to the next button"), "", "", Action::Next},
            button_row(tr("Undo"), Action::Undo),
            button_row(tr("Redo"), Action::Redo),
            button_row(tr("Play it, or design"), Action::TestRun, tr_in("control", "Button")),
            {tr("Copy a region, or its code"), tr("Menu"), tr("Menu"), Action::Copy, {}, tr("Menu")},
            button_row(tr("Menu"), Action::Menu)};
}

KeyMode key_mode_of(ControlSet set) {
    switch (set) {
    case ControlSet::Room: return KeyMode::Walking;
    case ControlSet::Lab: return KeyMode::Lab;
    default: return KeyMode::Board;
    }
}

void compose_sets(Page& page, Rect row, ControlSet shown, const std::function<void(ControlSet)>& show) {
    const std::array<std::pair<const char*, Phrase>, 9> names{{{"sockets", tr_in("campaign", "Refract")},
                                                               {"tray", tr_in("campaign", "Lighthouse")},
                                                               {"circuit", tr_in("campaign", "Circuits")},
                                                               {"drift", tr_in("campaign", "Drift")},
                                                               {"room", tr_in("campaign", "Dungeon")},
                                                               {"notes", tr("Notes")},
                                                               {"watching", tr("Watching")},
                                                               {"listening", tr("By ear")},
                                                               {"lab", tr("The Lab")}}};
    const std::vector<Rect> boxes =
        widgets::split_by_captions(page, row, mapped(names, [](const auto& name) { return name.second; }), 6);
    for (int index = 0; index < std::ssize(names); ++index) {
        const auto set = static_cast<ControlSet>(index);
        const auto& [id, caption] = names.at(static_cast<std::size_t>(index));
        widgets::button(page, boxes.at(static_cast<std::size_t>(index)),
                        {fmt::format("controls {}", id), caption, [show, set] { show(set); }},
                        {.emphasis = widgets::selected_if(set == shown),
                         .role = ControlRole::Option,
                         .group = tr("Controls")});
    }
}

void compose_control_row(Page& page, Rect row, const std::array<Phrase, 5>& cells, const TextStyle& first,
                         const TextStyle& rest) {
    constexpr std::array shares{0.27F, 0.21F, 0.17F, 0.18F, 0.17F};
    row = row.inset(14, 0);
    const float width = row.w;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        page.caption(row.cut_left(width * shares.at(column) - 6, 6), cells.at(column),
                     column == 0 ? first : rest);
    }
}

} // namespace

void compose_control_chart(Page& page, Rect area, const InputMapper& input, ControlSet shown,
                           const std::function<void(ControlSet)>& show) {
    const Theme& theme = page.theme();
    compose_sets(page, area.cut_top(42, 8), shown, show);
    const TextStyle heading = page.style(type_size::small, theme.accent, true);
    page.silently([&] {
        compose_control_row(page, area.cut_top(30),
                            {"", tr("Mouse"), tr_in("control", "Touch"), tr("Keyboard"), tr("Controller")},
                            heading, heading);
    });
    const ControlRows rows = rows_for(shown);
    const float pitch = std::min(40.F, area.h / static_cast<float>(rows.size()));
    const Keyboard& keyboard = input.keyboard();
    const KeyMode mode = key_mode_of(shown);
    Phrase steering = keyboard.steering_label(mode);
    if (const std::string letters = keyboard.walking_label(); mode == KeyMode::Walking && !letters.empty()) {
        steering = join_with_commas(std::vector<Phrase>{steering, letters});
    }
    const Phrase looking = join_with_commas(
        mapped(std::array{Action::LookUp, Action::LookLeft, Action::LookDown, Action::LookRight},
               [&](Action action) { return keyboard.label(action, mode); }));
    bool is_shaded = false;
    for (const ControlRow& row : rows) {
        const Rect box = area.cut_top(pitch);
        is_shaded = !is_shaded;
        if (is_shaded) {
            widgets::panel(page, box, theme.panel);
        }
        const auto action_on = [&](Device device) {
            const auto* const command = std::get_if<Command>(&row.subject);
            const auto context =
                shown == ControlSet::Notes ? BindingContext::InNotes : BindingContext::OnBoard;
            return command != nullptr ? action_for(*command, context, device) : std::get<Action>(row.subject);
        };
        const Phrase key = keyboard.label(action_on(Device::Keyboard), mode);
        const Phrase keys = row.keys.value_or(key)
                                .with("key", key)
                                .with("keys", steering)
                                .with("looking", looking)
                                .with("zoom_in", keyboard.label(Action::ZoomIn, mode))
                                .with("zoom_out", keyboard.label(Action::ZoomOut, mode));
        const Phrase button = input.controllers().label(action_on(Device::Controller));
        const Phrase pad = row.pad ? row.pad->with("key", button) : button;
        page.narrate(with_location(row.what, input.device() == Device::Controller ? pad : keys));
        page.silently([&] {
            compose_control_row(page, box,
                                {row.what,
                                 row.mouse.with("wheel", keyboard.with_command(tr_in("control", "wheel"))),
                                 row.touch, keys, pad},
                                page.style(15, theme.text), page.style(15, theme.muted));
        });
    }
}

} // namespace refract::app
