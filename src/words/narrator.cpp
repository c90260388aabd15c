#include "refract/words/narrator.hpp"

#include "refract/core/slope_text.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/names.hpp"
#include "refract/words/sentences.hpp"

#include <algorithm>
#include <set>

namespace refract::words {
namespace {

/// Names the pieces that a way takes, and says how it fails.
Phrase read_way(const ShownWay& shown) {
    Phrase pieces;
    for (const PlacePiece& place : shown.way.pieces) {
        // Most pieces are mirrors, so their slope is enough.
        const Phrase piece = std::holds_alternative<Mirror>(place.piece)
                                 ? Phrase{slope_symbol(slope_of(place.piece).value())}
                                 : read_piece(place.piece);
        const Phrase step = tr("{piece} on {cell}", piece, name_of(place.cell));
        pieces = pieces.empty() ? step : tr("{first}, then {next}", pieces, step);
    }
    return join_sentences(
        {pieces.empty() ? "" : tr("One try that fails: {pieces}.", pieces), sentence_for(shown)});
}

/// Gives the steps of a hint's walk, which the window draws as a trail. It is empty for a single step, which
/// the hint names itself.
Phrase read_steps(const Instruction& instruction) {
    std::vector<Phrase> steps;
    for (const Move& move : instruction.moves) {
        if (const auto* const walk = std::get_if<Walk>(&move);
            walk != nullptr && instruction.moves.size() > 1) {
            steps.push_back(label(walk->direction));
        }
    }
    return steps.empty() ? "" : as_sentence(join_with_commas(steps));
}

/// Tells a mode from any other in which the same keys do something else.
std::tuple<std::size_t, NoteTool, bool, bool> stage_of(const ControlState& controls) {
    const auto* const copying = controls.in_mode<Copying>();
    const auto* const noting = controls.in_mode<Noting>();
    return {controls.mode.index(), controls.tool,
            (copying != nullptr && copying->corner) || (noting != nullptr && noting->line),
            copying != nullptr && copying->stamp};
}

std::optional<Optic> piece_in_hand(const ControlState& controls) {
    const auto* const holding = controls.in_mode<Holding>();
    return holding != nullptr ? std::optional{holding->held.piece} : std::nullopt;
}

Phrase read_mode(const ControlState& before, const ControlState& now, const PlaySession& session,
                 const DeviceCaptions& captions) {
    if (now.in_mode<Holding>() != nullptr) {
        return piece_in_hand(before) == piece_in_hand(now)
                   ? ""
                   : tr("In hand: {pieces}.", read_piece(*piece_in_hand(now)));
    }
    if (stage_of(before) == stage_of(now)) {
        return before.pencil_color == now.pencil_color ? "" : as_sentence(label(now.pencil_color));
    }
    if (now.in_mode<Moving>() != nullptr) {
        return before.in_mode<Noting>() != nullptr ? tr("The notes are closed.") : tr("Your hand is empty.");
    }
    return prompt_for(session, now, captions);
}

} // namespace

void BoardGuide::go_to(Cell cell) {
    if (std::exchange(place_, cell) != cell) {
        beam_.clear();
    }
}

Phrase BoardGuide::answer(Question question, const Position& position) {
    switch (question) {
    case Question::Goals: return read_goals(position);
    case Question::Tray: return read_tray(position);
    case Question::Row: return read_row(position, place_.row());
    case Question::Column: return read_column(position, place_.column());
    case Question::NextSource: return jump(JumpTarget::Source, position);
    case Question::NextGoal: return jump(JumpTarget::Goal, position);
    case Question::NextPiece: return jump(JumpTarget::Piece, position);
    case Question::FollowBeam: return follow(position);
    case Question::Cell: return read_cell(position, place_);
    default: break;
    }
    const Cell next = stepped(place_, static_cast<Direction>(question));
    if (!position.state.board.contains(next)) {
        return tr("{cell} is at the edge.", name_of(place_));
    }
    go_to(next);
    return read_cell(position, place_);
}

Phrase BoardGuide::jump(JumpTarget kind, const Position& position) {
    const std::vector<Cell> cells = cells_with(position, kind);
    if (cells.empty()) {
        return none_of_kind(kind);
    }
    const auto next = std::ranges::upper_bound(cells, place_);
    go_to(next != cells.end() ? *next : cells.front());
    return read_cell(position, place_);
}

Phrase BoardGuide::follow(const Position& position) {
    if (beam_.empty()) {
        beam_ = follow_beam(position, place_);
        next_step_ = 0;
    }
    if (beam_.empty()) {
        return tr("{cell} has no light to follow.", name_of(place_));
    }
    const BeamStep& step = beam_[next_step_];
    next_step_ = (next_step_ + 1) % beam_.size();
    place_ = step.cell;
    return join_sentences({step.text, next_step_ == 0 ? tr("That is the whole beam.") : ""});
}

Position position_of(const PlaySession& session) {
    const Game& game = session.game();
    return {game.level(), game.state(), game.cases(), game.shown_case(), &session.notebook().markup()};
}

Phrase read_message(const BoardMessage& message, const Game& game) {
    // One route makes the point, and each takes a while to hear.
    const auto* const step = std::get_if<RouteStep>(&message);
    const bool has_way =
        step != nullptr && step->objection && !step->ways.empty() && step->ways.front().fails_at;
    const auto* const instruction = std::get_if<Instruction>(&message);
    return join_sentences({sentences_for(message, game), has_way ? read_way(step->ways.front()) : "",
                           instruction != nullptr ? read_steps(*instruction) : ""});
}

Narrator::Narrator(const PlaySession& session)
    : session_(session), state_(session.game().state()), cases_(session.game().cases()),
      shown_case_(session.game().shown_case()), markup_(session.notebook().markup()),
      checkpoints_(session.notebook().checkpoints().size()) {}

Phrase Narrator::introduction() const {
    const Position position = position_of(session_);
    const Level& level = position.level;
    const bool has_cases = position.cases.size() > 1;
    return join_sentences(
        {level_text(level.story), level_text(level.lesson), explain_rules(level), score(),
         has_cases ? tr("Cases: {total}. One layout must pass them all. You are hearing case {number}.",
                        position.cases.size(), position.shown + 1)
                   : "",
         read_board(position), read_tasks(position), level.has_tray() ? read_tray(position) : ""});
}

Phrase Narrator::score() const {
    const int moves = session_.game().moves();
    if (const std::optional<int> mark = session_.mark_to_beat(); session_.game().level().is_build) {
        return describe_build(moves, mark);
    }
    const std::optional<int> par = session_.puzzle().counts_moves() ? session_.par() : std::nullopt;
    return join_sentences({moves > 0 ? tr_n(moves, "{count} move.", "{count} moves.") : "",
                           par ? tr("Par is {par}.", *par) : ""});
}

Phrase Narrator::follow(std::span<const SessionEvent> events) {
    std::optional<BoardChange::Kind> kind;
    std::vector<Phrase> messages;
    for (const SessionEvent& event : events) {
        if (const auto* const change = std::get_if<BoardChange>(&event)) {
            kind = change->kind;
        } else if (const auto& message = std::get<BoardMessage>(event);
                   !std::holds_alternative<Thinking>(message)) {
            messages.push_back(read_message(message, session_.game()));
        }
    }
    const Phrase notes = kind ? "" : follow_notes();
    const Phrase board = kind ? follow_board(*kind) : "";
    const std::size_t shown = session_.game().shown_case();
    const bool has_new_case = std::exchange(shown_case_, shown) != shown;
    if (has_new_case) {
        guide_.forget_beam();
    }
    // A hint that turns to another case says so itself.
    return join_sentences({board, notes,
                           has_new_case && messages.empty() ? read_case(position_of(session_), shown) : "",
                           join_sentences(messages)});
}

Phrase Narrator::follow_board(BoardChange::Kind kind) {
    const Position now = position_of(session_);
    const Phrase change = read_change({now.level, state_, cases_, now.shown}, now);
    state_ = now.state;
    cases_ = session_.game().cases();
    markup_ = session_.notebook().markup();
    checkpoints_ = session_.notebook().checkpoints().size();
    guide_.forget_beam();
    const bool is_held = change.empty() && now.level.drift_period && kind != BoardChange::Kind::Undone;
    Phrase text = change.empty()
                      ? join_sentences({tr("Nothing has changed."),
                                        is_held ? tr("Light holds every piece that could drift.") : ""})
                      : change;
    switch (kind) {
    case BoardChange::Kind::Undone: return join_sentences({tr("Undone."), text});
    case BoardChange::Kind::Restarted: return tr("The board is as it was at the start.");
    default: return text;
    }
}

Phrase Narrator::follow_notes() {
    const Markup& markup = session_.notebook().markup();
    const std::size_t checkpoints = session_.notebook().checkpoints().size();
    if (std::exchange(checkpoints_, checkpoints) != checkpoints) {
        return tr_n(checkpoints, "You have {count} checkpoint.", "You have {count} checkpoints.");
    }
    std::set<Cell> changed;
    const auto compare = [&changed](const Markup& one, const Markup& other) {
        for (const auto& mark : one.marks) {
            if (const auto found = other.marks.find(mark.first);
                found == other.marks.end() || *found != mark) {
                changed.insert(mark.first);
            }
        }
        for (const auto& stroke : one.strokes) {
            if (const auto found = other.strokes.find(stroke.first);
                found == other.strokes.end() || *found != stroke) {
                changed.insert(stroke.first.first);
            }
        }
    };
    compare(markup, markup_);
    compare(markup_, markup);
    markup_ = markup;
    if (changed.size() > 1) {
        return tr_n(changed.size(), "{count} cell has changed.", "{count} cells have changed.");
    }
    return changed.empty() ? "" : read_cell(position_of(session_), *changed.begin());
}

Phrase Narrator::follow(const ControlState& controls, const DeviceCaptions& captions, bool has_told_move) {
    const std::optional<ControlState> before = std::exchange(controls_, controls);
    const std::optional<Cell> cell = controls.cursor ? controls.cursor : state_.character;
    const bool has_moved = !before || before->cursor != controls.cursor;
    const bool is_new_place = cell && cell != guide_.place();
    if (cell && (has_moved || has_told_move)) {
        guide_.go_to(*cell);
    }
    if (!before || has_told_move) {
        return "";
    }
    return join_sentences({read_mode(*before, controls, session_, captions),
                           has_moved && is_new_place ? read_cell(position_of(session_), *cell) : ""});
}

} // namespace refract::words
