#include "screens/play/stage.hpp"

#include "board/mark_painter.hpp"

#include <algorithm>

namespace refract::app {
namespace {

constexpr float tray_height = 74;
constexpr float tray_gap = 12;

/// Under the board or beside it, whichever leaves the board larger.
void compose_console(Page& page, Rect& area, const BoardScene& scene, StoryConsole& console) {
    const Level& level = scene.session.game().level();
    const auto cell_size = [&](Rect rest) {
        return BoardLayout::fit(rest.inset(16, 38), level.size(), page.pixels_per_unit()).cell;
    };
    Rect beside = area;
    const Rect column = beside.cut_left(250, 12);
    Rect box = area.cut_bottom(StoryConsole::height_for(page, console.count_lines(page, area.w, 8) + 1), 2);
    if (cell_size(beside) > cell_size(area)) {
        area = beside;
        box = column.limited(column.w,
                             StoryConsole::height_for(page, console.count_lines(page, column.w, 22) + 3));
    }
    console.compose(page, box, level.drift_period && scene.is_drift_timed);
    page.add({.id = "skip-story",
              .name = tr("Story"),
              .box = box,
              .activate = [&console] { console.skip(); },
              .focusable = false});
}

/// What a zoomed board keeps in view.
std::optional<Cell> cell_of_interest(const BoardScene& scene) {
    const std::optional<Cell> cursor =
        scene.input.is_pointing() || scene.playback ? scene.session.hinted_cell() : scene.inspected();
    return cursor ? cursor : scene.session.game().state().character;
}

} // namespace

void Stage::compose(Page& page, Rect area, const BoardScene& scene, StoryConsole& console,
                    const std::function<void(Action)>& act) {
    const Level& level = scene.session.game().level();
    const TextStyle note = page.style(15, page.theme().muted, false, Align::Center);
    if (console.has_story() || level.drift_period) {
        compose_console(page, area, scene, console);
    }
    area.cut_left(coordinate_room);
    area.cut_top(coordinate_room);
    const Rect tools = scene.controls.is_room() ? area.cut_bottom(46, 6) : Rect{};
    const Rect notes = area.cut_bottom(
        std::max(34.F, (area.w > 860 && note.size < 16 ? 1.F : 2.F) * note.line_height() + 4), 2);
    area.cut_bottom(scene.tray ? tray_height + tray_gap : 0);
    camera_.follow(cell_of_interest(scene));
    board_ = camera_.arrange(page, area, level.size());
    camera_.compose(page, [this](int steps) { camera_.zoom_by(steps); });
    compose_board(page, board_, scene);
    if (scene.tray) {
        const Rect row{area.x, (camera_.is_zoomed() ? area : board_.bed()).bottom() + tray_gap, area.w,
                       tray_height};
        tray_ = compose_tray(page, row, level, *scene.tray,
                             {"turn-in-hand", tr("Turn it in the hand"), [act] { act(Action::Spin); }});
    }
    const Phrase text = instruction_for(scene);
    page.paragraph(notes.limited(notes.w, page.height(text, notes.w, note)), text, note);
    if (scene.is_in_play() && scene.controls.is_room() && !scene.notes.is_open()) {
        compose_toolbar(page, tools, scene.session.game(), scene.controls, act);
    }
}

} // namespace refract::app
