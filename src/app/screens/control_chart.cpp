#include "screens/screens.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

struct ControlRow {
    const char* what;
    /// `{}` stands for the command key.
    const char* mouse;
    const char* touch;
    Action action;
    /// For a row that the action's key or button alone does not describe. `{0}` stands for that,
    /// and in `keys`, `{1}` stands for WASD as the layout has them.
    const char* keys = "{0}";
    const char* pad = "{0}";
};

using ControlRows = std::vector<ControlRow>;

constexpr ControlRow cursor_row{"Move the cursor", "Point", "", Action::Up, "Arrows", "D-pad, stick"};
constexpr ControlRow undo_row{"Undo", "Button", "Button", Action::Undo};
constexpr ControlRow redo_row{"Redo", "Button", "Button", Action::Redo};
constexpr ControlRow zoom_row{"Zoom; pan",    "{}wheel; middle drag", "Two fingers",
                              Action::ZoomIn, "+ −; the cursor",      "Menu"};
constexpr ControlRow menu_row{"Menu", "Button", "Button", Action::Menu};

/// Its own rows, and then those of every game.
ControlRows in_play(ControlRows rows) {
    rows.insert(rows.end(), {undo_row,
                             redo_row,
                             {"Hint", "Button", "Button", Action::Hint},
                             {"Restart", "Button", "Button", Action::Restart},
                             {"Open the notes", "Button", "Button", Action::Notes},
                             {"Keep a checkpoint", "Button", "Button", Action::Keep, "{0}", "In the notes"},
                             {"Return to it", "Button", "Button", Action::Return, "{0}", "In the notes"},
                             zoom_row,
                             menu_row});
    return rows;
}

ControlRows rows_for(ControlSet set) {
    ControlRows plain{cursor_row,
                      {"Turn, or place /", "Click", "Tap", Action::Primary},
                      {"Turn back, or place \\", "Right click, hold", "Hold", Action::Secondary},
                      {"Remove a mirror", "Its ×, middle click", "Its ×", Action::Remove}};
    switch (set) {
    case ControlSet::Sockets: return in_play(plain);
    case ControlSet::Drift:
        plain.push_back({"Wait for a drift", "Button", "Button", Action::Wait});
        return in_play(plain);
    case ControlSet::Tray:
        return in_play({cursor_row,
                        {"Take from the tray", "Drag, click", "Drag, tap", Action::Next},
                        {"Place or turn", "Click", "Tap", Action::Primary},
                        {"Move a placed piece", "Drag", "Drag", Action::Secondary},
                        {"Turn it in the hand", "Wheel, right click", "Second finger", Action::Secondary},
                        {"Remove a piece", "Its ×, middle click", "Its ×", Action::Remove}});
    case ControlSet::Room:
        return in_play(
            {{"Walk or drive", "Click a cell, drag", "Tap, swipe", Action::Up, "Arrows, {1}", "D-pad, stick"},
             {"Select a piece", "Click", "Tap", Action::Next},
             {"Turn it", "Click again", "Tap again", Action::Primary},
             {"Turn it back", "Right click", "Hold", Action::Secondary},
             {"Switch it on or off", "Button", "Button", Action::Toggle},
             {"Flip it", "Button", "Button", Action::Flip},
             {"Deselect", "Click yourself", "Tap yourself", Action::Back},
             {"Press a plate", "Click yourself", "Tap yourself", Action::Press}});
    case ControlSet::Notes:
        return {{"Open or close them", "Button", "Button", Action::Notes},
                cursor_row,
                {"Change the tool", "Button", "Button", Action::Next},
                {"Use the tool", "Click", "Tap", Action::Primary},
                {"Draw", "Drag", "Drag", Action::Primary, "{0}, arrows", "{0}, D-pad"},
                {"Change the pencil's color", "Button", "Button", Action::Secondary},
                {"Erase a cell's notes", "Middle click", "Eraser", Action::Remove},
                {"Mark, open or not", "", "", Action::Mark, "{0}", ""},
                {"Undo a note", "Button", "Button", Action::Undo},
                {"Redo a note", "Button", "Button", Action::Redo},
                {"Clear them all", "Button", "Button", Action::Restart},
                {"Keep a checkpoint", "Button", "Button", Action::Keep},
                {"Return to it", "Button", "Button", Action::Return}};
    case ControlSet::Watching:
        return {{"Pause or play", "Button", "Button", Action::Primary},
                {"Step on", "Button", "Button", Action::Right},
                {"Step back", "Button", "Button", Action::Left},
                {"Start again", "", "", Action::Restart},
                {"Stop watching", "Button", "Button", Action::Back}};
    case ControlSet::Lab: break;
    }
    return {cursor_row,
            {"Use the tool", "Click, drag", "Tap, drag", Action::Primary},
            {"Erase", "Right click", "Erase tool", Action::Remove},
            {"Pick up a piece", "Middle click", "Pick tool", Action::Secondary},
            {"Select a region, move it", "Drag", "Drag", Action::Primary, "{0}, arrows", "{0}, D-pad"},
            {"Select all", "Button", "Button", Action::SelectAll, "{0}", "Button"},
            {"Paste a region", "Button", "Button", Action::Paste, "{0}", "Button"},
            {"Zoom; pan", "Wheel; middle drag", "Two fingers", Action::ZoomIn, "+ −; the cursor", "Triggers"},
            {"Go to the next button", "", "", Action::Next},
            undo_row,
            redo_row,
            {"Play it, or design", "Button", "Button", Action::TestRun, "{0}", "Button"},
            {"Copy a region, or its code", "Menu", "Menu", Action::Copy, "{0}", "Menu"},
            menu_row};
}

void compose_sets(Page& page, Rect row, ControlSet& shown) {
    constexpr std::array<std::pair<const char*, const char*>, 7> names{{{"sockets", "Refract"},
                                                                        {"tray", "Lighthouse"},
                                                                        {"drift", "Drift"},
                                                                        {"room", "Dungeon"},
                                                                        {"notes", "Notes"},
                                                                        {"watching", "Watching"},
                                                                        {"lab", "The Lab"}}};
    for (int index = 0; index < std::ssize(names); ++index) {
        const auto set = static_cast<ControlSet>(index);
        const auto [id, caption] = names.at(static_cast<std::size_t>(index));
        widgets::button(page, row.column(index, names.size(), 6),
                        {fmt::format("controls {}", id), caption, [&shown, set] { shown = set; }},
                        {.emphasis = widgets::selected_if(set == shown)});
    }
}

void compose_control_row(Page& page, Rect row, const std::array<std::string, 5>& cells,
                         const TextStyle& first, const TextStyle& rest) {
    constexpr std::array shares{0.27F, 0.21F, 0.17F, 0.18F, 0.17F};
    row = row.inset(14, 0);
    const float width = row.w;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        page.fitted_label(row.cut_left(width * shares.at(column) - 6, 6), cells.at(column),
                          column == 0 ? first : rest);
    }
}

} // namespace

void compose_control_chart(Page& page, Rect area, const InputMapper& input, ControlSet& shown) {
    const Theme& theme = page.theme();
    compose_sets(page, area.cut_top(42, 8), shown);
    const TextStyle heading = page.style(type_size::small, theme.accent, true);
    compose_control_row(page, area.cut_top(30), {"", "Mouse", "Touch", "Keyboard", "Controller"}, heading,
                        heading);
    const ControlRows rows = rows_for(shown);
    const float pitch = std::min(40.F, area.h / static_cast<float>(rows.size()));
    bool is_shaded = false;
    for (const ControlRow& row : rows) {
        const Rect box = area.cut_top(pitch);
        is_shaded = !is_shaded;
        if (is_shaded) {
            widgets::panel(page, box, theme.panel);
        }
        const std::string key = input.keyboard().label(row.action, shown == ControlSet::Room);
        const std::string button =
            input.controllers().label(shown == ControlSet::Notes ? on_trigger(row.action) : row.action);
        compose_control_row(page, box,
                            {row.what, fmt::format(fmt::runtime(row.mouse), input.keyboard().command_label()),
                             row.touch,
                             fmt::format(fmt::runtime(row.keys), key, input.keyboard().walking_label()),
                             fmt::format(fmt::runtime(row.pad), button)},
                            page.style(15, theme.text), page.style(15, theme.muted));
    }
}

} // namespace refract::app
