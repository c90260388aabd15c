#include "screens/play/stage.hpp"

#include "board/ground.hpp"
#include "board/mark_painter.hpp"
#include "screens/play/win_sparks.hpp"

#include "refract/words/sentences.hpp"

#include <algorithm>

namespace refract::app {
namespace {

constexpr float tray_thickness = 72;
constexpr float tray_gap = 14;
/// The coordinates lie partly on the shore or the curb, and so need less than their usual room.
constexpr float coordinate_margin = 0.7F * coordinate_room;
/// Cells are no wider than this, so that the scene shows all round a small board.
constexpr float largest_cell_in_scene = 100;
/// A board gives up room to its scene only while its cells stay this wide.
constexpr float comfortable_cell = 68;

TextStyle prompt_style(const Page& page) {
    return page.plain(15, Align::Center);
}

/// Returns a part of `row` that is at most `width` wide, with its middle as near to `x` as it can be.
Rect centered_on(Rect row, float x, float width) {
    width = std::min(width, row.w);
    return {std::max(row.x, std::min(x - width / 2, row.right() - width)), row.y, width, row.h};
}

void compose_prompt(Page& page, Rect row, float middle, const Phrase& prompt) {
    if (prompt.empty()) {
        return;
    }
    const TextStyle style = prompt_style(page);
    const Rect wide = centered_on(row, middle, page.width(prompt, style) + 30);
    const float height = std::min(row.h - 8, page.height(prompt, wide.w - 20, style));
    const Rect box = wide.limited(wide.w, height + 8);
    widgets::card(page, box);
    page.paragraph(box.inset(10, 4), prompt, style);
}

/// Adds the two bars by which a tray on land hangs from the terrace, whose floor begins at `floor_x`.
void compose_brackets(Page& page, Rect tray, float floor_x) {
    const Rgba iron = page.theme().palette.at("shore").toward(page.theme().ink, 0.35F);
    for (const float y : {tray.center().y - 20, tray.center().y + 20}) {
        page.fill({tray.right(), y, floor_x - tray.right(), 7}, iron);
    }
}

/// Cuts off `area` the height that the board can spare. At sea that becomes sky, and the horizon is returned.
/// On land it shows the terrace's wall.
std::optional<float> make_room_for_scene(const Page& blank, Rect& area, const PlayScene& scene) {
    // It goes in a few steps, so that most levels of a chapter share one picture.
    constexpr float step = 45;
    const auto rows = static_cast<float>(scene.session.game().level().size().height);
    const float spare = step * std::floor((area.h - comfortable_cell * (rows + 1)) / step);
    if (blank.theme().floor != FloorStyle::Island) {
        area.cut_bottom(std::clamp(spare, 0.F, 2 * step) * 0.45F);
        // The terrace's crest stays clear of the level's name.
        area.cut_top(18);
        return std::nullopt;
    }

    return area.cut_top(std::clamp(spare, step, step * (blank.is_upright() ? 7.F : 4.F)), -8).bottom();
}

/// The cell that a zoomed board keeps in view.
std::optional<Cell> cell_of_interest(const PlayScene& scene) {
    const std::optional<Cell> cursor =
        scene.input.is_pointing() || scene.playback ? scene.session.hinted_cell() : scene.inspected();
    return cursor ? cursor : scene.session.game().state().character;
}

/// The line under the board: the way that an argument is trying, or else what is pointed at and how to use
/// it.
Phrase prompt_text(const PlayScene& scene) {
    const auto* const step = scene.session.win() ? nullptr : scene.session.message_as<RouteStep>();
    return step != nullptr && step->objection
               ? words::caption_for(*step, scene.view.reason_clock().way())
               : words::prompt_for(scene.session, scene.controls, scene.input.captions());
}

} // namespace

void Stage::arrange(const Page& blank, Rect area, const PlayScene& scene) {
    const Level& level = scene.session.game().level();
    const TextStyle style = prompt_style(blank);
    const float prompt_lines = area.w > 860 && style.size < 16 ? 1 : 2;
    toolbar_ = scene.is_room() ? area.cut_bottom(tool_row_height, 2).cut_top(46) : Rect{};
    prompt_ = area.cut_bottom(prompt_lines * style.line_height() + 10, 2);

    horizon_ = make_room_for_scene(blank, area, scene);

    const bool is_tray_below = blank.is_upright();
    const float tray_room = scene.has_tray() ? tray_thickness + tray_gap : 0;
    // The counts of the tray's pieces hang outside it.
    const float count_room = scene.has_tray() ? 14 : 0;
    Rect tray =
        is_tray_below ? area.cut_bottom(tray_room + count_room) : area.cut_left(tray_room + count_room);
    area.cut_left(coordinate_margin);
    area.cut_top(coordinate_margin);
    Rect room = room_inside_ground(area, level.size(), largest_cell_in_scene);
    const float verge = room.w / static_cast<float>(level.size().width) * (verge_width - BoardLayout::rim);
    if (camera_.needs_buttons(room, level.size())) {
        room = area.inset(verge);
    } else {
        // The board stands in the middle of the window, or as near to it as the side panel allows.
        room.x = std::min(blank.bounds().center().x - room.w / 2, area.right() - verge - room.w);
        room.x = std::max(room.x, area.x + verge);
    }
    camera_.follow(cell_of_interest(scene));
    layout_.board = camera_.arrange(blank, room, level.size());

    const Rect board = camera_.is_zoomed() ? room : layout_.board.bounds();
    const float left = board.x - std::max(verge, coordinate_margin);
    // Where there is room, the tray stands clear of the light that leaves the board.
    left_edge_ = is_tray_below || !scene.has_tray()
                     ? left
                     : std::max(left - tray_room - (horizon_ ? 70.F : 10.F),
                                std::min(left - tray_room, tray.x + count_room));
    if (scene.has_tray()) {
        tray = is_tray_below ? Rect{tray.x, board.bottom() + 2.5F * verge + tray_gap, tray.w, tray_thickness}
                             : Rect{left_edge_, area.y, tray_thickness, area.h};
        layout_.tray = lay_out_tray(tray, scene);
    }
}

void Stage::compose(Page& page, const PlayScene& scene, std::optional<Point> lamp,
                    const std::function<void(int)>& zoom) const {
    const bool shows_tray = scene.has_tray() && !scene.session.win();
    if (shows_tray && !horizon_ && !page.is_upright() && !camera_.is_zoomed()) {
        compose_brackets(page, layout_.tray.box, layout_.board.bounds().x);
    }
    compose_board(page, layout_.board, scene);
    if (scene.session.win() && scene.view.board().is_settled()) {
        compose_win_sparks(page, layout_.board, scene.view.board().board(), lamp, scene.idle.time);
    }
    const Phrase prompt = prompt_text(scene);
    compose_cell_names(page, layout_.board, scene, prompt);
    camera_.compose(page, zoom);
    if (shows_tray) {
        compose_tray(page, layout_.tray, scene);
    }
    compose_prompt(page, prompt_, layout_.board.visible().center().x, prompt);
    if (scene.is_in_play() && scene.is_room() && !scene.is_noting()) {
        compose_toolbar(page, toolbar_, scene);
    }
}

} // namespace refract::app
