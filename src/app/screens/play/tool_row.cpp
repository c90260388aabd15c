// The buttons that a player solves with: undo, redo, restart, notes, checkpoints and the hint.

#include "screens/play/parts.hpp"
#include "screens/screens.hpp"

#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

constexpr float tool_side = 46;
constexpr float tool_gap = 6;
constexpr int icon_slots = 6;
/// So many checkpoints are shown beside the board. The last slot of their row leads to all of them.
constexpr int checkpoint_slots = 3;

/// The caption of the button under a hint. It warns when the next hint gives much away, or acts.
Phrase hint_caption(const PlaySession& session) {
    if (const auto* const dead_end = session.message_as<DeadEnd>()) {
        return dead_end->undos == 0 ? tr("Start over") : tr("Undo {moves}", dead_end->undos);
    }
    if (session.is_offering()) {
        return tr("Do it");
    }
    const NextHint next = session.hints().next();
    if (next == NextHint::Other) {
        return tr("Another hint");
    }
    if (next == NextHint::Reason) {
        const bool asks_why =
            session.message_as<CellHint>() != nullptr || session.message_as<PlacementCheck>() != nullptr;
        return asks_why ? tr("Why?") : tr("Go on");
    }
    return next == NextHint::TheMove ? tr("Show the move") : tr("How?");
}

/// While a hint is on show, a button under it says in words what the next press will do.
bool offers_next_hint(const PlaySession& session) {
    return session.is_helping() || session.message_as<DeadEnd>() != nullptr;
}

/// One button of the row. Each keeps its slot whether or not those beside it have come in yet.
struct IconTool {
    PlayTool tool;
    const char* id;
    const char* icon;
    Phrase name;
    Command command;
    bool is_enabled = true;
    bool is_selected = false;
};

std::array<IconTool, icon_slots> icon_tools(const PlayScene& scene) {
    const Game& game = scene.session.game();
    const Notebook& notebook = scene.session.notebook();
    const bool is_set = notebook.is_at_checkpoint();
    std::array<IconTool, icon_slots> tools{
        {{PlayTool::Undo, "undo", "undo", tr("Undo"), Command::Undo, game.can_undo()},
         {PlayTool::Redo, "redo", "redo", tr("Redo"), Command::Redo, game.can_redo()},
         {PlayTool::Restart, "restart", "restart", tr("Restart"), Command::Restart, game.can_restart()},
         {PlayTool::Notes, "notes", "pencil", tr("Notes"), Command::OpenOrCloseNotes, true,
          scene.is_noting()},
         {PlayTool::Checkpoints, "set-checkpoint", "checkpoint",
          is_set ? tr("Remove this checkpoint") : tr("Set a checkpoint"), Command::ToggleCheckpoint, true,
          is_set},
         {PlayTool::Hint, "hint", "idea", tr("Hint"), Command::Hint}}};
    if (scene.is_noting()) {
        tools[0] = {PlayTool::Notes,    "undo", "undo", tr("Undo a note"), Command::UndoNote,
                    notebook.can_undo()};
        tools[1] = {PlayTool::Notes,    "redo", "redo", tr("Redo a note"), Command::RedoNote,
                    notebook.can_redo()};
        tools[2] = {PlayTool::Notes,       "clear-notes",       "eraser",
                    tr("Clear all notes"), Command::ClearNotes, notebook.markup() != Markup{}};
    }
    return tools;
}

void compose_icons(Page& page, Rect row, const PlayScene& scene) {
    const TextStyle style{type_size::small, page.theme().muted, false, Align::Center};
    for (int slot = 0; const IconTool& tool : icon_tools(scene)) {
        Rect box = row.column(slot++, icon_slots, 2);
        if (!scene.tutor.shows(tool.tool)) {
            continue;
        }
        const Rect under = box.cut_bottom(box.h - tool_side, -2).inset(-2, 0);
        box.h = tool_side;
        widgets::button(page, box, scene.sending(tool.id, tool.name, tool.command),
                        {.shortcut = scene.shortcut(tool.command),
                         .emphasis = tool.is_selected ? widgets::Selected : widgets::Quiet,
                         .enabled = tool.is_enabled,
                         .focusable = false,
                         .icon = Sprite{tool.icon},
                         .has_tooltip = tool.tool != PlayTool::Hint || !offers_next_hint(scene.session)});
        // With a mouse, the key is in the tooltip.
        if (const Phrase key = page.prompt(scene.shortcut(tool.command));
            !scene.input.is_pointing() && page.width(key, style) <= under.w) {
            page.silently([&] { page.label(under, key, style); });
        }
        compose_newness(page, box, tool.tool, scene);
    }
}

/// Adds the newest checkpoints as small boards, and a button for all of them.
void compose_checkpoints(Page& page, Rect row, const PlayScene& scene, const Choice& show_all) {
    const Notebook& notebook = scene.session.notebook();
    const std::size_t count = notebook.checkpoints().size();
    const Rect all = row.cut_right(tool_side, tool_gap);
    for (std::size_t slot = 0; slot < std::min<std::size_t>(count, checkpoint_slots); ++slot) {
        const std::size_t index = count - std::min<std::size_t>(count, checkpoint_slots) + slot;
        const Rect box = row.column(static_cast<int>(slot), checkpoint_slots, tool_gap);
        const Choice go = scene.sending(fmt::format("checkpoint {}", index + 1),
                                        tr("Checkpoint {number}", index + 1), PickCheckpoint{index});
        widgets::surface(page,
                         {.id = go.id,
                          .name = go.caption,
                          .box = box,
                          .activate = go.act,
                          .focusable = false,
                          .key = scene.shortcut(Command::ReturnToCheckpoint),
                          .tooltip = go.caption},
                         widgets::selected_if(notebook.is_here(notebook.checkpoints()[index])));
        compose_thumbnail(page, box.inset(4), scene.view.checkpoints().at(index));
    }
    widgets::button(page, all, show_all,
                    {.shortcut = scene.shortcut(Command::ReturnToCheckpoint),
                     .focusable = false,
                     .icon = Sprite{"checkpoints"}});
}

Command command_of(PlayTool tool) {
    constexpr std::array commands{Command::Undo,
                                  Command::Redo,
                                  Command::Restart,
                                  Command::Hint,
                                  Command::Back,
                                  Command::OpenOrCloseNotes,
                                  Command::ToggleCheckpoint};
    return commands.at(static_cast<std::size_t>(tool));
}

} // namespace

std::optional<PlayTool> tool_of(Command command) {
    for (std::size_t index = 0; index < keywords<PlayTool>.size(); ++index) {
        if (const auto tool = static_cast<PlayTool>(index);
            tool != PlayTool::Guide && command_of(tool) == command) {
            return tool;
        }
    }
    return std::nullopt;
}

void compose_newness(Page& page, Rect box, PlayTool tool, const PlayScene& scene) {
    if (scene.tutor.being_taught() == tool) {
        page.paint([box](Canvas& canvas) {
            canvas.halo(box, widgets::corner, 10, canvas.theme().gold.faded(0.5F));
            canvas.outline(box, widgets::corner, 2, canvas.theme().gold);
        });
    }
}

void compose_tool_row(Page& page, Rect& area, const PlayScene& scene, const Choice& show_checkpoints) {
    compose_icons(page, area.cut_bottom(tool_row_height, tool_gap), scene);
    if (offers_next_hint(scene.session)) {
        widgets::button(page, area.cut_bottom(tool_side, tool_gap),
                        scene.sending("next-hint", hint_caption(scene.session), Command::Hint),
                        {.shortcut = scene.shortcut(Command::Hint), .focusable = false});
    }
    if (!scene.session.notebook().checkpoints().empty()) {
        compose_checkpoints(page, area.cut_bottom(64, tool_gap), scene, show_checkpoints);
    }
    area.cut_bottom(4);
    // A hint or a refusal is more urgent, and may need all the room.
    if (const std::optional<PlayTool> tool = scene.tutor.being_taught(); tool && !scene.session.message()) {
        const Phrase key =
            page.prompt(*tool == PlayTool::Guide ? Action::Guide : scene.shortcut(command_of(*tool)));
        sidebar::text_card(page, area, words::introduce(*tool, key), page.theme().gold);
    }
}

} // namespace refract::app
