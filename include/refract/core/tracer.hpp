#pragma once

#include "refract/core/passage.hpp"

#include <algorithm>
#include <concepts>
#include <span>

namespace refract {

inline constexpr std::size_t max_segments_per_beam = 64;
inline constexpr std::size_t max_beams = 256;

enum class Ending : std::uint8_t {
    /// The light goes on in other segments, or in ones it has already drawn.
    Continues,
    /// It leaves the board beyond the segment's last cell.
    Border,
    /// It stops in the segment's last cell.
    Stopped,
};

/// One straight run of a beam.
struct Segment {
    static constexpr int no_parent = -1;

    Ray start;
    /// Cells entered, not counting `start.from`.
    int length;
    Ending ending;
    /// The segment this light came from, counted in the order they are reported.
    int parent;

    [[nodiscard]] Cell cell_at(int steps) const { return stepped(start.from, start.heading, steps); }
    [[nodiscard]] Cell last() const { return cell_at(length); }

    /// True if light already left one of this segment's cells exactly as `ray` does.
    [[nodiscard]] bool covers(Ray ray) const {
        if (ray.heading != start.heading || ray.color != start.color) {
            return false;
        }
        const int steps = distance(start.from, ray.from);
        return steps < length && cell_at(steps) == ray.from;
    }
};

/// Hears of everything a trace does, and can end a beam early.
template <class T>
concept TraceObserver = requires(T observer, Cell cell, Color color, Segment segment) {
    /// Light is in a cell.
    observer.light(cell, color);
    /// Asked after a beam enters a cell; true ends the beam before the cell acts on it.
    { observer.halts(cell) } -> std::same_as<bool>;
    observer.segment(segment);
};

/// The rays that emitters and generators send, in reading order. No move changes them.
[[nodiscard]] std::vector<Ray> light_sources(const Board& board);

template <class Visit>
void for_each_source(const Board& board, const Visit& visit) {
    const auto is_source = [](const Tile& tile) {
        return tile.holds<Emitter>() || tile.terrain == Terrain::Generator;
    };
    for (auto tile = board.begin(); (tile = std::find_if(tile, board.end(), is_source)) != board.end();
         ++tile) {
        const Cell cell = board.size().cell(tile - board.begin());
        if (const auto* emitter = tile->template get<Emitter>()) {
            visit(Ray{cell, emitter->facing, emitter->color});
        } else {
            for (const Direction heading : all_directions) {
                visit(Ray{cell, heading, Color::White});
            }
        }
    }
}

/// The game, the solver and the generator differ just in their observers.
/// It never allocates. Add the sources, then call `run` once.
template <TraceObserver Observer>
class Tracer {
public:
    Tracer(const Level& level, const Board& board, Observer& observer)
        : level_(level), board_(board), observer_(observer) {}

    void add_source(Ray ray) {
        observer_.light(ray.from, ray.color);
        start_beam(ray, Segment::no_parent);
    }

    /// Returns false if a cap cut light short.
    bool run() {
        // NOLINTNEXTLINE(modernize-loop-convert): following a beam may add more.
        for (std::size_t index = 0; index < beams_.size(); ++index) {
            follow(beams_[index], parents_[index]);
        }
        return !truncated_;
    }

private:
    void start_beam(Ray ray, int parent) {
        if (beams_.contains(ray)) {
            return;
        }
        if (beams_.full()) {
            cut_short(ray);
            return;
        }
        beams_.push_back(ray);
        parents_.push_back(parent);
    }

    void cut_short(Ray ray) { truncated_ = truncated_ || board_.contains(stepped(ray.from, ray.heading)); }

    void follow(Ray ray, int parent) {
        visited_.clear();
        flipped_met_.clear();
        // Most runs lie on a line of their own, which this shows without a search.
        std::uint64_t lines = 0;
        for (std::size_t count = 0; count < max_segments_per_beam; ++count) {
            const std::size_t memory_before = flipped_met_.size();
            const auto [onward, length, ending] = run_straight(ray);
            observer_.segment({ray, length, ending, parent});
            if (onward.color == Color::None) {
                ++segment_count_;
                return;
            }
            if (flipped_met_.size() == memory_before) {
                visited_.push_back({ray, length, ending, parent});
                lines |= line_bit(ray);
            } else {
                // The memory only grows, so no earlier state of this beam can come again.
                visited_.clear();
            }
            parent = segment_count_++;
            ray = onward;
            if ((lines & line_bit(ray)) != 0 &&
                std::any_of(visited_.begin(), visited_.end(),
                            [ray](const Segment& s) { return s.covers(ray); })) {
                return;
            }
        }
        cut_short(ray);
    }

    /// The same for all rays that go one way along one row or column.
    static std::uint64_t line_bit(Ray ray) {
        const int line = is_horizontal(ray.heading) ? ray.from.row() : ray.from.column();
        return std::uint64_t{1} << static_cast<unsigned>(4 * line + static_cast<int>(ray.heading)) % 64U;
    }

    struct Run {
        /// What starts the beam's next run, unless it has no color.
        Ray onward;
        int length;
        Ending ending;
    };

    Run run_straight(Ray start) {
        const Direction heading = start.heading;
        const Color color = start.color;
        const Cell step = stepped({0, 0}, heading);
        const Ray nothing{start.from, heading, Color::None};
        const Size size = board_.size();
        Cell cell = start.from;
        for (int length = 1;; ++length) {
            cell = {cell.x + step.x, cell.y + step.y};
            if (!size.contains(cell)) {
                return {nothing, length - 1, Ending::Border};
            }
            const Tile& tile = board_[cell];
            observer_.light(cell, color);
            if (observer_.halts(cell)) {
                return {nothing, length, Ending::Stopped};
            }
            if (is_clear(tile)) {
                continue;
            }
            bool has_branched = false;
            const Ray onward =
                pass_through(level_, tile, {cell, heading, color}, is_returning(tile, cell), [&](Ray branch) {
                    has_branched = true;
                    start_beam(branch, segment_count_);
                });
            if (onward.color == Color::None) {
                return {nothing, length, has_branched ? Ending::Continues : Ending::Stopped};
            }
            if (onward.from != cell) {
                observer_.light(onward.from, onward.color);
            } else if (onward.heading == heading && onward.color == color) {
                continue;
            }
            return {onward, length, Ending::Continues};
        }
    }

    /// Notes an arrival at a flipped mirror, and says whether the beam had been there.
    bool is_returning(const Tile& tile, Cell cell) {
        const auto* mirror = tile.get<Mirror>();
        if (mirror == nullptr || !mirror->flipped) {
            return false;
        }
        if (flipped_met_.contains(cell)) {
            return true;
        }
        flipped_met_.push_back(cell);
        return false;
    }

    const Level& level_;
    const Board& board_;
    Observer& observer_;
    BoundedList<Ray, max_beams> beams_;
    BoundedList<int, max_beams> parents_;
    /// The present beam's visited states, as the runs that hold them.
    BoundedList<Segment, max_segments_per_beam> visited_;
    BoundedList<Cell, max_board_cells> flipped_met_;
    int segment_count_ = 0;
    bool truncated_ = false;
};

} // namespace refract
