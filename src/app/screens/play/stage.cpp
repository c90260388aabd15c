#include "screens/play/stage.hpp"

#include "board/mark_painter.hpp"
#include "board/terrace.hpp"

#include "refract/words/sentences.hpp"

#include <algorithm>

namespace refract::app {
namespace {

constexpr float tray_thickness = 72;
/// The cells of an island or a circuit are no wider than this, so that the scene shows all round it.
constexpr float largest_island_cell = 96;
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
    toolbar_ = scene.is_room() ? area.cut_bottom(46, 6) : Rect{};
    const TextStyle style = prompt_style(blank);
    const float prompt_lines = area.w > 860 && style.size < 16 ? 1 : 2;
    prompt_ = area.cut_bottom(std::max(26.F, prompt_lines * style.line_height() + 2), 16);

    const auto rows = static_cast<float>(level.size().height);
    const auto columns = static_cast<float>(level.size().width);
    const bool is_island = blank.theme().floor == FloorStyle::Island;
    // The sky gets the room that the board can spare, in a few steps, so that most levels of a chapter share
    // one picture.
    const float sky =
        std::clamp(45 * std::floor((area.h - 70 * rows - 80) / 45), 45.F, blank.is_upright() ? 315.F : 135.F);
    horizon_ = is_island ? std::optional{area.cut_top(sky, 4).bottom()} : std::nullopt;

    const bool is_tray_below = blank.is_upright();
    const float tray_room = scene.has_tray() ? tray_thickness + tray_gap : 0;
    Rect tray = is_tray_below ? area.cut_bottom(tray_room) : area.cut_left(tray_room);
    area.cut_left(coordinate_room);
    area.cut_top(coordinate_room);
    const float shore = shore_around(blank, std::min({area.w / columns, area.h / rows, largest_island_cell}));
    area = area.inset(shore);
    // A cliff or a wall makes the near side deeper than the others.
    const float drop = is_island ? shore / 2 : terrace_wall_height - 8;
    area.cut_bottom(drop);
    if ((is_island || level.is_circuit()) && !camera_.is_zoomed()) {
        area = area.limited(largest_island_cell * (columns + 0.2F) + 60, largest_island_cell * (rows + 0.2F));
    }
    camera_.follow(cell_of_interest(scene));
    layout_.board = camera_.arrange(blank, area, level.size());

    if (scene.has_tray()) {
        // The tray keeps close to a small board.
        const Rect board = camera_.is_zoomed() ? area : layout_.board.bounds();
        if (is_tray_below) {
            tray = {tray.x, board.bottom() + shore + drop + tray_gap, tray.w, tray_thickness};
        } else {
            tray = {board.x - shore - coordinate_room - tray_room, tray.y, tray_thickness, tray.h};
        }
        layout_.tray = lay_out_tray(tray, scene);
    }
}

void Stage::compose(Page& page, const PlayScene& scene, const std::function<void()>& skip_story,
                    const std::function<void(int)>& zoom) const {
    if (console_) {
        scene.view.console().compose(
            page, *console_, scene.session.game().level().drift_period && scene.preferences.drift_timer);
        page.add({.id = "skip-story",
                  .name = tr("Story"),
                  .box = *console_,
                  .activate = skip_story,
                  .focusable = false,
                  .key = Action::Wait});
    }
    camera_.compose(page, zoom);
    compose_board(page, layout_.board, scene);
    if (scene.has_tray() && !scene.session.win()) {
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
