#include "refract/solve/metered_trace.hpp"

#include "refract/core/cases.hpp"
#include "refract/core/goals.hpp"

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

bool is_solved_charged(const Level& level, const State& state, Budget& budget) {
    if (!level.is_circuit()) {
        return is_solved(state, charged_trace(level, state.board, budget));
    }
    // Settling takes up to two traces for each shutter, and seldom more than a few in all.
    const Work traces = 1 + std::ranges::count_if(state.board, &Tile::holds<Shutter>);
    for (std::size_t index = 0; index < level.count_cases(); ++index) {
        const CaseLight light = light_case(level, state.board, index);
        TraceMeter meter;
        for (const Segment& segment : light.beams.segments) {
            meter.add(segment);
        }
        budget.charge(price::case_settled + traces * (work_to_scan(state.board) + meter.work()));
        if (!is_met(light)) {
            return false;
        }
    }
    return has_light_goal(state.board);
}

} // namespace refract
