#include "refract/solve/metered_trace.hpp"

namespace refract {
namespace {

/// A trace observer that records the color in each cell and measures the work.
struct MeteringObserver {
    Light& colors;
    TraceMeter meter{};

    void light(Cell cell, Color color) const { colors.add(cell, color); }
    static bool halts(Cell /*cell*/) { return false; }
    void segment(const Segment& segment) { meter.add(segment); }
};

} // namespace

Light charged_trace(const Level& level, const Board& board, Budget& budget) {
    Light light{board.size()};
    MeteringObserver observer{light};
    Tracer<MeteringObserver> tracer{level, board, observer};
    for_each_source(board, [&tracer](Ray ray) { tracer.add_source(ray); });
    if (!tracer.run()) {
        light.mark_truncated();
    }
    budget.charge(work_to_scan(board) + observer.meter.work());
    return light;
}

} // namespace refract
