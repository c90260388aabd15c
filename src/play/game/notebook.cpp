#include "refract/play/game/notebook.hpp"

#include "refract/core/tray.hpp"
#include "refract/play/game/shortening.hpp"

namespace refract {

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
            // It is no position of this level.
        }
    }
}

Notes Notebook::notes() const {
    return {markup(), mapped(checkpoints_, &Checkpoint::line)};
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
    const Tile& tile = board_[cell];
    const std::optional<Slope> trial = trial_slope(found->second);
    const bool is_other_slope =
        trial && is_turnable(tile.optic) && slope_of(tile.optic).value_or(*trial) != trial;
    const bool holds = found->second == Mark::Certain
                           ? can_be_certain(cell)
                           : is_other_slope || (!tile.has_optic() && (trial || !can_be_certain(cell)));
    return holds ? std::optional{found->second} : std::nullopt;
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
    gesture_ = gesture_ == Gesture::None ? Gesture::None : Gesture::UnderWay;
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

bool Notebook::toggle_mark(Cell cell) {
    if (!can_be_certain(cell) && (board_[cell].has_optic() || ends_light(board_[cell].terrain))) {
        return false;
    }
    const Mark suited = can_be_certain(cell) ? Mark::Certain : Mark::StaysEmpty;
    set_mark(cell, mark_on(cell) == suited ? std::nullopt : std::optional{suited});
    return true;
}

bool Notebook::cycle_trial(Cell cell) {
    const Tile& tile = board_[cell];
    const std::optional<Slope> present = slope_of(tile.optic);
    if (tile.has_optic() ? !present || !is_turnable(tile.optic) : ends_light(tile.terrain)) {
        return false;
    }
    const std::optional<Mark> mark = mark_on(cell);
    const bool is_past_slash = mark == Mark::TrialSlash || present == Slope::Slash;
    if (mark == Mark::TrialBackslash || (is_past_slash && present == Slope::Backslash)) {
        set_mark(cell, std::nullopt);
    } else {
        set_mark(cell, is_past_slash ? Mark::TrialBackslash : Mark::TrialSlash);
    }
    return true;
}

bool Notebook::has(Stroke stroke, Color color) const {
    const auto found = markup().strokes.find(stroke);
    return found != markup().strokes.end() && includes(found->second, color);
}

void Notebook::pencil(Stroke stroke, Color color, bool rubs_out) {
    Markup next = markup();
    Color& drawn = next.strokes[stroke];
    drawn = rubs_out ? without(drawn, color) : drawn | color;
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

bool Notebook::toggle_checkpoint() {
    if (std::erase_if(checkpoints_, [this](const Checkpoint& kept) { return is_here(kept); }) == 0) {
        if (checkpoints_.size() >= most_checkpoints) {
            return false;
        }
        // Nine checkpoints of a very long game would each hold all of it.
        constexpr std::size_t most_steps = 10'000;
        checkpoints_.push_back(
            {shortened(game_.level(), {game_.line()}, most_steps).steps, game_.state(), game_.moves()});
    }
    has_changed_ = true;
    return true;
}

const JournalSteps& Notebook::choose_return() {
    if (is_here(checkpoints_.back())) {
        std::ranges::rotate(checkpoints_, checkpoints_.end() - 1);
        has_changed_ = true;
    }
    return checkpoints_.back().line;
}

} // namespace refract
