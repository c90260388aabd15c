// A beam in words, one straight run at a time.

#include "refract/words/board_reading.hpp"
#include "refract/words/labels.hpp"

#include <algorithm>

namespace refract::words {
namespace {

/// Says where a run goes, and which receivers and shutters it passes on the way.
Phrase read_run(const Board& board, const Segment& run) {
    std::vector<Cell> passed;
    for (int steps = 1; steps < run.length + (run.ending == Ending::Border ? 1 : 0); ++steps) {
        if (const Tile& tile = board[run.cell_at(steps)]; tile.holds<Receiver>() || tile.holds<Shutter>()) {
            passed.push_back(run.cell_at(steps));
        }
    }
    const Phrase way = passed.empty() ? tr("{color} goes {direction} from {from}.")
                                      : tr("{color} goes {direction} from {from}, through {cells}.")
                                            .with("cells", list_with_and(passed));
    return capitalized(way.with("color", label(run.start.color))
                           .with("direction", label(run.start.heading))
                           .with("from", name_of(run.start.from)));
}

Phrase read_ending(const Position& position, const Segment& run, std::size_t branches) {
    const std::string cell = name_of(run.last());
    if (run.ending == Ending::Border) {
        return tr("It leaves the board after {cell}.", cell);
    }
    const Phrase contents = read_contents(position, run.last());
    if (run.ending == Ending::Stopped) {
        return tr("It is stopped on {cell}: {contents}.", cell, contents);
    }
    const Phrase split =
        branches > 1 ? tr_n(branches, "It goes on as {count} beam.", "It goes on as {count} beams.") : "";
    return join_sentences({tr("It meets {cell}: {contents}.", cell, contents),
                           branches == 0 ? tr("It then runs with light that is there already.") : split});
}

} // namespace

std::vector<BeamStep> follow_beam(const Position& position, Cell cell) {
    const std::vector<Segment>& runs = position.light().beams.segments;
    std::vector<std::vector<std::size_t>> branches(runs.size());
    std::vector<std::size_t> from_source;
    std::vector<std::size_t> passing;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Segment& run = runs[index];
        const int steps = distance(run.start.from, cell);
        if (run.parent != Segment::no_parent) {
            branches[static_cast<std::size_t>(run.parent)].push_back(index);
        } else if (steps == 0) {
            from_source.push_back(index);
        }
        if (steps > 0 && steps <= run.length && run.cell_at(steps) == cell) {
            passing.push_back(index);
        }
    }
    const std::vector<std::size_t>& first = from_source.empty() ? passing : from_source;
    std::vector<std::size_t> waiting{first.rbegin(), first.rend()};
    std::vector<bool> is_told(runs.size());
    std::vector<BeamStep> steps;
    while (!waiting.empty()) {
        const std::size_t index = waiting.back();
        waiting.pop_back();
        if (!is_told[index]) {
            is_told[index] = true;
            steps.push_back({runs[index].last(),
                             join_sentences({read_run(position.light().board, runs[index]),
                                             read_ending(position, runs[index], branches[index].size())})});
            waiting.insert(waiting.end(), branches[index].rbegin(), branches[index].rend());
        }
    }
    return steps;
}

} // namespace refract::words
