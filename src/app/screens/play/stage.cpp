#include "screens/play/stage.hpp"

#include "board/mark_painter.hpp"

#include "refract/words/sentences.hpp"

#include <algorithm>

namespace refract::app {
namespace {

constexpr float tray_height = 74;
constexpr float tray_gap = 12;

TextStyle prompt_style(const Page& page) {
    return page.style(15, page.theme().muted, false, Align::Center);
}

/// Cuts the console's box off `area`: under the board or beside it, whichever leaves the board larger.
Rect cut_console(const Page& page, Rect& area, const StoryConsole& console, Size board) {
    const auto cell_size = [&](Rect rest) {
        return BoardLayout::fit(rest.inset(16, 38), board, page.pixels_per_unit()).cell;
    };
    Rect beside = area;
    const Rect column = beside.cut_left(250, 12);
    const Rect below =
        area.cut_bottom(StoryConsole::height_for(page, console.count_lines(page, area.w, 8) + 1), 2);
    if (cell_size(beside) <= cell_size(area)) {
        return below;
    }
    area = beside;
    return column.limited(column.w,
                          StoryConsole::height_for(page, console.count_lines(page, column.w, 22) + 3));
}

/// The cell that a zoomed board keeps in view.
std::optional<Cell> cell_of_interest(const PlayScene& scene) {
    const std::optional<Cell> cursor =
        scene.input.is_pointing() || scene.playback ? scene.session.hinted_cell() : scene.inspected();
    return cursor ? cursor : scene.session.game().state().character;
}

} // namespace

void Stage::arrange(const Page& blank, Rect area, const PlayScene& scene) {
    const Level& level = scene.session.game().level();
    if (scene.view.console().has_story() || level.drift_period) {
        console_ = cut_console(blank, area, scene.view.console(), level.size());
    }
    area.cut_left(coordinate_room);
    area.cut_top(coordinate_room);
    toolbar_ = scene.is_room() ? area.cut_bottom(46, 6) : Rect{};
    const TextStyle style = prompt_style(blank);
    const float prompt_lines = area.w > 860 && style.size < 16 ? 1 : 2;
    prompt_ = area.cut_bottom(std::max(34.F, prompt_lines * style.line_height() + 4), 2);
    area.cut_bottom(scene.has_tray() ? tray_height + tray_gap : 0);

    camera_.follow(cell_of_interest(scene));
    layout_.board = camera_.arrange(blank, area, level.size());
    if (scene.has_tray()) {
        const float top = (camera_.is_zoomed() ? area : layout_.board.bounds()).bottom() + tray_gap;
        layout_.tray = lay_out_tray({area.x, top, area.w, tray_height}, scene);
    }
}

void Stage::compose(Page& page, const PlayScene& scene, const std::function<void()>& skip_story,
                    const std::function<void(int)>& zoom) const {
    if (console_) {
        scene.view.console().compose(page, *console_,
                                     scene.session.game().level().drift_period && scene.is_drift_timed);
        page.add({.id = "skip-story",
                  .name = tr("Story"),
                  .box = *console_,
                  .activate = skip_story,
                  .focusable = false});
    }
    camera_.compose(page, zoom);
    compose_board(page, layout_.board, scene);
    if (scene.has_tray()) {
        compose_tray(page, layout_.tray, scene);
    }
    const auto* const step = scene.session.win() ? nullptr : scene.session.message_as<RouteStep>();
    const Phrase prompt = step != nullptr && step->objection
                              ? words::caption_for(*step, scene.view.reason_clock().way())
                              : words::prompt_for(scene.session, scene.controls, scene.input.captions());
    const TextStyle style = prompt_style(page);
    page.paragraph(prompt_.limited(prompt_.w, page.height(prompt, prompt_.w, style)), prompt, style);
    if (scene.is_in_play() && scene.is_room() && !scene.is_noting()) {
        compose_toolbar(page, toolbar_, scene);
    }
}

} // namespace refract::app
