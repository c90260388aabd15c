#include "refract/core/light.hpp"

namespace refract {
namespace {

/// A trace observer that records the color in each cell.
struct LightRecorder {
    Light& colors;

    void light(Cell cell, Color color) const { colors.add(cell, color); }
    static bool halts(Cell /*cell*/) { return false; }
    static void segment(const Segment& /*segment*/) {}
};

/// A trace observer that records the segments as well.
struct BeamRecorder : LightRecorder {
    std::vector<Segment>& segments;

    void segment(const Segment& segment) const { segments.push_back(segment); }
};

template <class Recorder>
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
    record(level, board, LightRecorder{light});
    return light;
}

Beams trace_beams(const Level& level, const Board& board) {
    Beams beams{Light{board.size()}, {}};
    beams.segments.reserve(32);
    record(level, board, BeamRecorder{{beams.light}, beams.segments});
    return beams;
}

} // namespace refract
