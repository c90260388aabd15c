#include "screens/play/parts.hpp"

#include "refract/core/movement.hpp"

namespace refract::app {
namespace {

bool awaits_first_press(const Game& game) {
    return is_on_plate(game.state()) && !game.has_ever_made<Press>();
}

/// The mirror that is pointed at or selected, if it is flipped or can be.
std::optional<Cell> flippable_mirror(const PlayScene& scene) {
    for (const std::optional<Cell> cell : {scene.inspected(), scene.controls.cursor}) {
        const Mirror* const mirror = cell ? scene.session.game().state().board[*cell].get<Mirror>() : nullptr;
        if (mirror != nullptr && (mirror->flipped || (mirror->switchable && cell == scene.controls.cursor))) {
            return cell;
        }
    }
    return std::nullopt;
}

void paint_bubble(Canvas& canvas, Point center, const std::string& text, float size) {
    const TextStyle style{size, canvas.theme().ink, true, Align::Center};
    const float height = size * 1.6F;
    const Rect box = Rect::around(center, std::max(height, canvas.text_width(text, style) + size), height);
    canvas.rounded(box, height / 2, canvas.theme().gold);
    canvas.text(text, box, style);
}

/// The ways that light leaves a flipped mirror, with 1 for a beam's first arrival and 2 for its later ones.
std::set<std::pair<Direction, int>> departures_from(const Game& game, Cell cell) {
    const Mirror mirror = *game.state().board[cell].get<Mirror>();
    std::set<std::pair<Direction, int>> departures;
    for (const Segment& segment : game.beams().segments) {
        const int steps = distance(segment.start.from, cell);
        if (steps == 0 || steps > segment.length || segment.cell_at(steps) != cell) {
            continue;
        }
        const Direction heading = segment.start.heading;
        const bool is_turned = steps == segment.length && segment.ending == Ending::Continues;
        departures.emplace(is_turned ? reflected(heading, mirror.slope) : heading,
                           is_turned == mirror.active ? 1 : 2);
    }
    return departures;
}

} // namespace

Phrase tip_for(const PlayScene& scene) {
    const Game& game = scene.session.game();
    if (awaits_first_press(game)) {
        if (scene.input.is_pointing()) {
            return scene.input.device() == Device::Mouse
                       ? tr("Standing on a plate does nothing yet. Click yourself to press it.")
                       : tr("Standing on a plate does nothing yet. Tap yourself to press it.");
        }
        return tr("Standing on a plate does nothing yet. {key} presses it.",
                  scene.input.prompt(Action::Press));
    }
    const std::optional<Cell> cell = flippable_mirror(scene);
    if (!cell) {
        return "";
    }
    if (const Mirror mirror = *game.state().board[*cell].get<Mirror>(); mirror.flipped) {
        return mirror.active ? tr("This mirror is flipped. A beam bounces off it (1). If that beam comes "
                                  "back, it passes through (2).")
                             : tr("This mirror is flipped. A beam passes through it (1). If that beam comes "
                                  "back, it bounces off (2).");
    }
    // A level with a lesson teaches what it needs by that.
    return game.has_ever_made<Flip>() || !game.level().lesson.empty()
               ? ""
               : tr("You can flip this mirror. It then reflects a beam on its first visit or on its return, "
                    "never both.");
}

void paint_tips(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene, const Catalog& language) {
    const Game& game = scene.session.game();
    const float size = std::clamp(layout.cell * 0.17F, type_size::small, 17.F);
    if (awaits_first_press(game)) {
        paint_bubble(canvas, layout.center(*game.state().character) + Point{0, 0.48F} * layout.cell,
                     tr_in("a plate", "Press").in(language), size);
    }
    const std::optional<Cell> cell = flippable_mirror(scene);
    if (cell && game.state().board[*cell].get<Mirror>()->flipped) {
        for (const auto& [heading, arrival] : departures_from(game, *cell)) {
            const float reach = arrival == 1 ? 0.58F : 0.86F;
            paint_bubble(canvas, layout.center(*cell) + unit_step(heading) * (reach * layout.cell),
                         std::to_string(arrival), size);
        }
    }
}

} // namespace refract::app
