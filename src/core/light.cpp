#include "refract/core/light.hpp"

namespace refract {
namespace {

/// Gathers the light, and the segments too if given a place for them.
struct Recorder {
    Light& colors;
    std::vector<Segment>* segments;

    void light(Cell cell, Color color) const { colors.add(cell, color); }
    static bool halts(Cell /*cell*/) { return false; }
    void segment(const Segment& segment) const {
        if (segments != nullptr) {
            segments->push_back(segment);
        }
    }
};

void record(const Level& level, const Board& board, Recorder recorder) {
    Tracer<Recorder> tracer{level, board, recorder};
    for_each_source(board, [&tracer](Ray ray) { tracer.add_source(ray); });
    if (!tracer.run()) {
        recorder.colors.mark_truncated();
    }
}

} // namespace

std::vector<Ray> light_sources(const Board& board) {
    std::vector<Ray> sources;
    for_each_source(board, [&sources](Ray ray) { sources.push_back(ray); });
    return sources;
}

Light trace(const Level& level, const Board& board) {
    Light light{board.size()};
    record(level, board, {light, nullptr});
    return light;
}

Beams trace_beams(const Level& level, const Board& board) {
    Beams beams{Light{board.size()}, {}};
    beams.segments.reserve(32);
    record(level, board, {beams.light, &beams.segments});
    return beams;
}

int count_satisfied(const Board& board, const Light& light) {
    int satisfied = 0;
    for (const Cell cell : board.cells()) {
        const auto* receiver = board[cell].get<Receiver>();
        satisfied += receiver != nullptr && receiver->color == light[cell] ? 1 : 0;
    }
    return satisfied;
}

bool is_collector_lit(const Board& board, const Light& light) {
    for (const Cell cell : board.cells()) {
        if (board[cell].terrain == Terrain::Collector) {
            return light.is_lit(cell);
        }
    }
    return false;
}

bool is_solved(const State& state, const Light& light) {
    bool has_goal = false;
    bool has_finish = false;
    for (const Cell cell : state.board.cells()) {
        const Tile& tile = state.board[cell];
        const auto* receiver = tile.get<Receiver>();
        const bool is_collector = tile.terrain == Terrain::Collector;
        if ((receiver != nullptr && receiver->color != light[cell]) || (is_collector && !state.charged)) {
            return false;
        }
        has_goal = has_goal || receiver != nullptr || is_collector;
        has_finish = has_finish || tile.terrain == Terrain::Finish;
    }
    const bool on_finish = state.character && state.board[*state.character].terrain == Terrain::Finish;
    return has_goal && (on_finish || !has_finish);
}

bool is_solved(const Level& level, const State& state) {
    return is_solved(state, trace(level, state.board));
}

} // namespace refract
