#pragma once

#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/play/game/play_session.hpp"
#include "refract/words/sentences.hpp"

/// Helpers for testing `PlaySession` without a window or threads.
namespace refract::test {

/// Returns a 3x3 puzzle that "turn B1" wins. It also has a socket on A3 and a drifting mirror on C3, which
/// the light never reaches. With an empty `id` it counts as a custom level.
inline Puzzle small_puzzle(PuzzleId id = CustomLevel{}) {
    Level level = sketch({3, 3}, {{"A1", Emitter{}},
                                  {"B1", Mirror{.turnable = true}},
                                  {"B2", Receiver{}},
                                  {"A3", Terrain::Socket},
                                  {"C3", Mirror{.drifts = true}}});
    level.solution = parse_moves("turn B1");
    return {std::move(id), "small", level};
}

/// The progress and the task queue that a session needs. Sessions that are opened from one fixture share
/// them.
struct PlayFixture {
    Progress progress;
    TaskQueue tasks;

    PlaySession open_session(const Puzzle& puzzle, PlayMode mode = PlayMode::Play) {
        return {puzzle, mode, progress, tasks};
    }

    /// Runs the queued background work, and lets `session` collect the results.
    void finish_tasks(PlaySession& session) {
        // A hint may wait for par, then for the study of a tray level, and then for its own plan.
        for (int round = 0; round < 3; ++round) {
            tasks.run_waiting();
            session.advance({}, false);
        }
    }

    /// Asks for a hint, waits for it, and returns its English text. The text is empty if the session says
    /// nothing.
    std::string hint(PlaySession& session) {
        session.ask_for_hint();
        finish_tasks(session);
        session.finish_queued_moves();
        return session.message() ? words::sentences_for(*session.message(), session.game()).english() : "";
    }
};

inline void play_all(PlaySession& session, std::string_view moves) {
    for (const Move& move : parse_moves(moves)) {
        session.play(move);
    }
}

/// Returns the session's current message if it is a `Kind`, and otherwise nothing.
template <class Kind>
std::optional<Kind> said_by(const PlaySession& session) {
    const std::optional<BoardMessage>& message = session.message();
    return message && std::holds_alternative<Kind>(*message) ? std::optional{std::get<Kind>(*message)}
                                                             : std::nullopt;
}

inline Puzzle shipped_puzzle(std::string_view campaign, int number) {
    const PuzzleId id = CampaignLevel{std::string{campaign}, number};
    return {id, id_text(id), shipped(campaign, number)};
}

} // namespace refract::test
