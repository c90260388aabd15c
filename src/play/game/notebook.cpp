#include "refract/play/game/notebook.hpp"

#include "refract/core/tray.hpp"
#include "refract/play/game/shortening.hpp"
#include "refract/play/progress/merge.hpp"

namespace refract {

namespace {

/// True if the cell's piece has been turned, switched, moved or taken away.
bool has_piece_changed(const Tile& before, const Tile& after) {
    return before.optic != after.optic || before.carrier != after.carrier;
}

} // namespace

void Notebook::open(Notes notes) {
    board_ = game_.state().board;
    std::erase_if(notes.markup.marks, [this](const auto& entry) { return !board_.contains(entry.first); });
    std::erase_if(notes.markup.strokes,
                  [this](const auto& entry) { return !board_.contains(entry.first.second); });
    history_ = History<Markup>{std::move(notes.markup)};
    gesture_ = Gesture::None;
    lapsed_.clear();
    checkpoints_.clear();
    for (JournalSteps& line : notes.checkpoints) {
        try {
            const Game there{game_.level(), {std::move(line)}};
            checkpoints_.push_back({there.line(), there.state(), there.moves()});
        } catch (const InputError&) {
            // These steps do not fit the level, so the checkpoint is left out.
        }
    }
}

Notes Notebook::notes() const {
    return {markup(), mapped(checkpoints_, &Checkpoint::line)};
}

void Notebook::set_notes_aside() {
    set_aside_ = merge_notes(notes(), set_aside_);
    open({});
}

void Notebook::take_back_notes() {
    open(merge_notes(std::exchange(set_aside_, {}), notes()));
}

std::optional<Cell> Notebook::certain_piece_changed_by(std::span<const Move> moves) const {
    const Board after = replay(game_.level(), game_.state(), moves).board;
    for (const auto& [cell, mark] : markup().marks) {
        if (is_certain(cell) && has_piece_changed(board_[cell], after[cell])) {
            return cell;
        }
    }
    return std::nullopt;
}

bool Notebook::can_be_certain(Cell cell) const {
    const Tile& tile = board_[cell];
    return (tile.has_optic() && tile.is_editable()) || tile.is_drivable() ||
           tile.carrier == Carrier::Barrel ||
           (game_.level().has_tray() && is_placed(game_.level(), board_, cell));
}

std::optional<Mark> Notebook::mark_on(Cell cell) const {
    const auto found = markup().marks.find(cell);
    if (found == markup().marks.end()) {
        return std::nullopt;
    }
    const Mark mark = found->second;
    const Tile& tile = board_[cell];
    bool holds = false;
    if (const std::optional<Slope> trial = trial_slope(mark)) {
        holds =
            !tile.has_optic() || (is_turnable(tile.optic) && slope_of(tile.optic).value_or(*trial) != trial);
    } else if (mark == Mark::Certain) {
        holds = can_be_certain(cell);
    } else {
        holds = !tile.has_optic() && !can_be_certain(cell);
    }
    return holds ? std::optional{mark} : std::nullopt;
}

Board Notebook::with_trials() const {
    Board board = board_;
    for (const auto& [cell, mark] : markup().marks) {
        if (const std::optional<Slope> slope = trial_slope(mark); slope && mark_on(cell)) {
            const Optic piece = board[cell].has_optic() ? board[cell].optic : Mirror{};
            board[cell].optic =
                turned(piece, 45 * (static_cast<int>(*slope) - static_cast<int>(*slope_of(piece))));
        }
    }
    return board;
}

Color Notebook::color_at(Cell cell) const {
    const Tile& tile = board_[cell];
    const Color own = tile.holds<Emitter>() || tile.holds<Receiver>() ? *color_of(tile.optic) : Color::None;
    Color drawn = Color::None;
    for (const Direction side : all_directions) {
        const auto found = markup().strokes.find({cell, stepped(cell, side)});
        drawn |= found == markup().strokes.end() ? Color::None : found->second;
    }
    for (const Color color : {own, drawn, game_.beams().light[cell]}) {
        if (color != Color::None) {
            return color;
        }
    }
    return Color::White;
}

void Notebook::change(Markup next) {
    if (next == markup()) {
        return;
    }
    if (gesture_ == Gesture::UnderWay) {
        history_.amend() = std::move(next);
    } else {
        history_.push(std::move(next));
    }
    if (gesture_ == Gesture::Begun) {
        gesture_ = Gesture::UnderWay;
    }
    has_changed_ = true;
}

void Notebook::set_mark(Cell cell, std::optional<Mark> mark) {
    lapsed_.erase(cell);
    Markup next = markup();
    next.marks.erase(cell);
    if (mark) {
        next.marks.emplace(cell, *mark);
    }
    change(std::move(next));
}

bool Notebook::can_mark(Cell cell) const {
    return can_be_certain(cell) || (!board_[cell].has_optic() && !ends_light(board_[cell].terrain));
}

void Notebook::toggle_mark(Cell cell) {
    assert(can_mark(cell));
    const Mark suited = can_be_certain(cell) ? Mark::Certain : Mark::StaysEmpty;
    set_mark(cell, mark_on(cell) == suited ? std::nullopt : std::optional{suited});
}

bool Notebook::can_try_mirror(Cell cell) const {
    const Tile& tile = board_[cell];
    return tile.has_optic() ? slope_of(tile.optic) && is_turnable(tile.optic) : !ends_light(tile.terrain);
}

void Notebook::cycle_trial(Cell cell) {
    assert(can_try_mirror(cell));
    // The slope that the cell's own piece has is skipped.
    const std::optional<Slope> present = slope_of(board_[cell].optic);
    const std::optional<Mark> mark = mark_on(cell);
    const bool is_past_slash = mark == Mark::TrialSlash || present == Slope::Slash;
    if (mark == Mark::TrialBackslash || (is_past_slash && present == Slope::Backslash)) {
        set_mark(cell, std::nullopt);
    } else {
        set_mark(cell, is_past_slash ? Mark::TrialBackslash : Mark::TrialSlash);
    }
}

bool Notebook::has(Stroke stroke, Color color) const {
    const auto found = markup().strokes.find(stroke);
    return found != markup().strokes.end() && includes(found->second, color);
}

void Notebook::draw(Stroke stroke, Color color) {
    Markup next = markup();
    next.strokes[stroke] |= color;
    change(std::move(next));
}

void Notebook::rub_out(Stroke stroke, Color color) {
    Markup next = markup();
    Color& drawn = next.strokes[stroke];
    drawn = without(drawn, color);
    if (drawn == Color::None) {
        next.strokes.erase(stroke);
    }
    change(std::move(next));
}

void Notebook::clear() {
    lapsed_.clear();
    change({});
}

void Notebook::erase(Cell cell) {
    lapsed_.erase(cell);
    Markup next = markup();
    next.marks.erase(cell);
    for (const Direction side : all_directions) {
        next.strokes.erase({cell, stepped(cell, side)});
    }
    change(std::move(next));
}

void Notebook::undo() {
    history_.undo();
    end_gesture();
    has_changed_ = true;
}

void Notebook::redo() {
    history_.redo();
    end_gesture();
    has_changed_ = true;
}

void Notebook::follow_game(Arrival arrival) {
    const Board before = std::exchange(board_, game_.state().board);
    Markup next = markup();
    std::erase_if(next.marks, [&](const auto& entry) {
        const auto [cell, mark] = entry;
        const std::optional<Slope> trial = trial_slope(mark);
        // Placing a mirror with the other slope overrules a trial.
        const bool is_overruled =
            trial && !before[cell].has_optic() && slope_of(board_[cell].optic).value_or(*trial) != trial;
        const bool lapses = mark == Mark::Certain && has_piece_changed(before[cell], board_[cell]);
        if (lapses) {
            lapsed_[cell] = before[cell];
        }
        return is_overruled || lapses;
    });
    std::erase_if(lapsed_, [&](const auto& entry) {
        const bool is_back = !has_piece_changed(entry.second, board_[entry.first]);
        if (is_back && arrival == Arrival::Retraced) {
            next.marks.emplace(entry.first, Mark::Certain);
        }
        return is_back;
    });
    end_gesture();
    change(std::move(next));
}

bool Notebook::is_at_checkpoint() const {
    return std::ranges::any_of(checkpoints_, [this](const Checkpoint& kept) { return is_here(kept); });
}

void Notebook::toggle_checkpoint() {
    assert(can_toggle_checkpoint());
    if (std::erase_if(checkpoints_, [this](const Checkpoint& kept) { return is_here(kept); }) == 0) {
        // Without shortening, each checkpoint of a very long game would hold all of that game.
        constexpr std::size_t most_steps = 10'000;
        checkpoints_.push_back(
            {shortened(game_.level(), {game_.line()}, most_steps).steps, game_.state(), game_.moves()});
    }
    has_changed_ = true;
}

void Notebook::forget_checkpoint(std::size_t index) {
    checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(index));
    has_changed_ = true;
}

std::vector<std::size_t> Notebook::checkpoints_elsewhere() const {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < checkpoints_.size(); ++index) {
        if (!is_here(checkpoints_[index])) {
            indices.push_back(index);
        }
    }
    return indices;
}

} // namespace refract
