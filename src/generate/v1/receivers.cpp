#include "frozen/search.hpp"
#include "steps.hpp"

#include <iterator>

namespace refract::v1 {
namespace {

/// A draft with more rivals than this is not worth rescuing.
constexpr std::size_t most_rivals = 24;
/// A route to a receiver counts as obvious if it takes at most this many moves.
constexpr int obvious_moves = 2;

int count_receivers(const Draft& draft) {
    return static_cast<int>(std::ranges::count_if(draft.solved, &Tile::holds<Receiver>));
}

/// Adds a receiver on a cell where two beams of other colors cross to make `mix`. Returns false if there is
/// no such cell.
bool add_mix(Draft& draft, Color mix, const Beams& beams, const Grid<int>& passes, Random& random) {
    std::vector<Cell> crossings;
    for (const Cell cell : draft.solved.cells()) {
        const auto is_one_beams_color = [&](const Segment& segment) {
            return segment.start.color == mix &&
                   segment.covers(
                       {stepped(cell, opposite(segment.start.heading)), segment.start.heading, mix});
        };
        if (passes[cell] == 2 && beams.light[cell] == mix && draft.is_free(cell) &&
            std::ranges::none_of(beams.segments, is_one_beams_color)) {
            crossings.push_back(cell);
        }
    }
    if (!crossings.empty()) {
        draft.add_receiver(random.pick(crossings), beams.light);
    }
    return !crossings.empty();
}

/// Adds a receiver on the far half of a beam's last segment, unless the segment has one. Returns false if
/// there is no place for it.
bool add_end_receiver(Draft& draft, const Segment& end, const Beams& beams, const Recipe& recipe,
                      Random& random) {
    std::vector<Cell> places;
    for (int step = 1; step <= end.length; ++step) {
        const Cell cell = end.cell_at(step);
        if (draft.solved[cell].holds<Receiver>()) {
            return true;
        }
        // Until mixing has been taught, no receiver stands on a crossing.
        const bool is_allowed = !recipe.mixes.empty() || beams.light[cell] == end.start.color;
        if (step * 2 > end.length && is_allowed) {
            places.push_back(cell);
        }
    }
    if (!places.empty()) {
        draft.add_receiver(random.pick(places), beams.light);
    }
    return !places.empty();
}

/// Adds a receiver on an empty segment between two pieces, if possible for a color that no receiver asks for
/// yet. Returns false if there is no such segment.
bool add_waypoint(Draft& draft, const Beams& beams, const Grid<int>& passes, Random& random) {
    std::vector<Cell> places;
    std::vector<Cell> new_color_places;
    for (const Segment& segment : beams.segments) {
        std::vector<Cell> run;
        for (int step = 1; step < segment.length; ++step) {
            run.push_back(segment.cell_at(step));
        }
        if (segment.parent == Segment::no_parent || segment.ending == Ending::Border ||
            !std::ranges::all_of(run, [&](Cell cell) { return draft.is_free(cell); })) {
            continue;
        }
        std::ranges::copy_if(
            run, std::back_inserter(asks_for(draft, segment.start.color) ? places : new_color_places),
            [&](Cell cell) { return passes[cell] == 1; });
    }
    const std::vector<Cell>& best = new_color_places.empty() ? places : new_color_places;
    if (!best.empty()) {
        draft.add_receiver(random.pick(best), beams.light);
    }
    return !best.empty();
}

/// Adds a vote to each cell on each path by which `board` brings a receiver a color that it wants.
void vote_for_routes(const Draft& draft, const Board& board, Grid<int>& votes) {
    const Beams beams = trace_beams(draft.level, board);
    const auto vote_back_from = [&](Segment segment, int step) {
        for (;; step = segment.length) {
            for (; step > 0; --step) {
                ++votes[segment.cell_at(step)];
            }
            if (segment.parent == Segment::no_parent) {
                return;
            }
            segment = beams.segments[static_cast<std::size_t>(segment.parent)];
        }
    };
    for (const Segment& segment : beams.segments) {
        for (int step = 1; step <= segment.length; ++step) {
            const auto* receiver = board[segment.cell_at(step)].get<Receiver>();
            if (receiver != nullptr && includes(receiver->color, segment.start.color)) {
                vote_back_from(segment, step);
            }
        }
    }
}

/// Returns the free cell with the most votes among those that pass `is_allowed`, or nothing if none has a
/// vote.
template <class Test>
std::optional<Cell> most_voted(const Draft& draft, const Grid<int>& votes, const Test& is_allowed) {
    std::optional<Cell> best;
    for (const Cell cell : votes.cells()) {
        if (votes[cell] > (best ? votes[*best] : 0) && draft.is_free(cell) && is_allowed(cell)) {
            best = cell;
        }
    }
    return best;
}

} // namespace

bool add_receivers(Draft& draft, const Recipe& recipe, Random& random) {
    const Beams beams = trace_beams(draft.level, draft.solved);
    const Grid<int> passes = count_passes(beams);
    for (const Color mix : recipe.mixes) {
        if (!add_mix(draft, mix, beams, passes, random)) {
            return false;
        }
    }
    std::vector<Segment> ends;
    std::ranges::copy_if(beams.segments, std::back_inserter(ends),
                         [](const Segment& segment) { return segment.ending == Ending::Border; });
    random.shuffle(ends);
    if (recipe.motif == Motif::KeepOut && !ends.empty()) {
        // The last piece of this beam only turns it out of the way, so its receiver goes on the segment
        // before.
        const int before = ends.back().parent;
        if (before == Segment::no_parent) {
            return false;
        }
        ends.back() = beams.segments[static_cast<std::size_t>(before)];
        --ends.back().length;
    }
    for (const Segment& end : ends) {
        if (!add_end_receiver(draft, end, beams, recipe, random)) {
            return false;
        }
    }
    for (int added = 0; added < recipe.waypoints; ++added) {
        if (!add_waypoint(draft, beams, passes, random)) {
            return false;
        }
    }
    return count_receivers(draft) <= recipe.max_receivers;
}

bool add_blockers(Draft& draft, const Recipe& recipe) {
    const Light light = trace(draft.level, draft.solved);
    const auto is_dark = [&light](Cell cell) { return !light.is_lit(cell); };
    for (int added = 0; added < recipe.blockers; ++added) {
        Grid<int> votes{board_size};
        // Only the first rivals vote, so the result depends on the order of the frozen search.
        std::size_t voters = 0;
        follow_light(draft.level, Keep::Wins, recipe.par(), [&](const Board& board, const Light& /*light*/) {
            if (board != draft.solved) {
                vote_for_routes(draft, board, votes);
                ++voters;
            }
            return voters <= most_rivals;
        });
        if (!most_voted(draft, votes, is_dark)) {
            follow_light(draft.level, Keep::All, obvious_moves,
                         [&](const Board& board, const Light& /*light*/) {
                             vote_for_routes(draft, board, votes);
                             return true;
                         });
        }
        const std::optional<Cell> cell = most_voted(draft, votes, is_dark);
        if (!cell) {
            return false;
        }
        draft.add(*cell, {.optic = Blocker{}});
    }
    return true;
}

bool rule_out_rivals(Draft& draft, const Recipe& recipe) {
    const Beams beams = trace_beams(draft.level, draft.solved);
    const Grid<int> passes = count_passes(beams);
    const auto may_receive = [&](Cell cell) {
        return passes[cell] == 1 || (passes[cell] > 1 && !recipe.mixes.empty());
    };
    for (;;) {
        // The budget is unlimited, because a limit would make the level depend on how much work the solver
        // does.
        Budget budget{{.nodes = SearchLimits::most_nodes}};
        const auto rivals = find_rivals(draft.level, {recipe.par(), draft.solved}, most_rivals + 1, budget);
        if (rivals.empty()) {
            return true;
        }
        if (rivals.size() > most_rivals || count_receivers(draft) == recipe.max_receivers) {
            return false;
        }
        const std::optional<Cell> cell = most_voted(draft, draft.count_ruled_out(rivals), may_receive);
        if (!cell) {
            return false;
        }
        draft.add_receiver(*cell, beams.light);
    }
}

} // namespace refract::v1
