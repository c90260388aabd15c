#pragma once

#include "refract/core/passage.hpp"

#include <algorithm>
#include <concepts>
#include <span>

/// The tracer, which follows light across a board.
///
/// A beam is the light from one source or one branch. It keeps its identity through mirrors, glass, filters
/// and portals. A branching piece, such as a splitter, ends the beam and starts new ones. A segment is a
/// straight run of a beam in one color.
namespace refract {

/// The two caps are rules of the game: a beam ends after this many segments, and no more than `max_beams`
/// beams are started on a board.
inline constexpr std::size_t max_segments_per_beam = 64;
inline constexpr std::size_t max_beams = 256;

/// Says what becomes of the light at the end of a segment.
enum class Ending : std::uint8_t {
    /// The light goes on in other segments, or joins light that has been traced already.
    Continues,
    /// The light leaves the board beyond the segment's last cell.
    Border,
    /// The light stops in the segment's last cell.
    Stopped,
};

/// One straight run of a beam.
struct Segment {
    static constexpr int no_parent = -1;

    Ray start;
    /// The number of cells that the segment enters, which does not include `start.from`.
    int length;
    Ending ending;
    /// The index of the segment that this light came from, in the order of reporting. It is `no_parent` at a
    /// source.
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

/// Receives everything that a trace does, and can end a beam early.
template <class T>
concept TraceObserver = requires(T observer, Cell cell, Color color, Segment segment) {
    /// Called whenever light reaches a cell, which may happen many times for one cell.
    observer.light(cell, color);
    /// Called after a beam has entered and lit a cell. Returning true ends the beam before the cell acts on
    /// it.
    { observer.halts(cell) } -> std::same_as<bool>;
    /// Called when a segment is complete.
    observer.segment(segment);
};

/// Returns the rays that emitters and generators send, in reading order. No move changes them.
[[nodiscard]] std::vector<Ray> light_sources(const Board& board);

/// Calls `visit` with each ray that `light_sources` would return, without allocating.
template <class Visit>
void for_each_source(const Board& board, const Visit& visit) {
    const auto is_source = [](const Tile& tile) {
        return tile.holds<Emitter>() || tile.terrain == Terrain::Generator;
    };
    // The condition skips ahead to the next source.
    for (auto tile = board.begin(); (tile = std::find_if(tile, board.end(), is_source)) != board.end();
         ++tile) {
        const Cell cell = board.size().cell(tile - board.begin());
        if (const auto* emitter = tile->template get<Emitter>()) {
            if (emitter->color != Color::None) {
                visit(Ray{cell, emitter->facing, emitter->color});
            }
        } else {
            for (const Direction heading : all_directions) {
                visit(Ray{cell, heading, Color::White});
            }
        }
    }
}

/// Follows beams and reports them to an observer. The game, the solvers and the generators all use this one
/// tracer, and differ only in their observers. Add the sources, then call `run` once. It never allocates.
///
/// Beams are followed one at a time, in the order in which they were started, so that order decides which
/// ones the cap on beams drops. Loops end in two ways. A beam ends when it repeats a cell, direction and
/// color. And a beam is not started if an identical one has been, since it could add no light.
template <TraceObserver Observer>
class Tracer {
public:
    Tracer(const Level& level, const Board& board, Observer& observer)
        : level_(level), board_(board), observer_(observer) {}

    void add_source(Ray ray) {
        observer_.light(ray.from, ray.color);
        start_beam(ray, Segment::no_parent);
    }

    /// Follows every beam. Returns false if a cap cut some light short.
    bool run() {
        // NOLINTNEXTLINE(modernize-loop-convert): following a beam may add more.
        for (std::size_t index = 0; index < beams_.size(); ++index) {
            follow(beams_[index], parents_[index]);
        }
        return !truncated_;
    }

private:
    /// Queues a beam, unless an identical one has been queued or the cap on beams is reached.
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

    /// Records that a cap has dropped `ray`. No light is lost if the ray was about to leave the board.
    void cut_short(Ray ray) { truncated_ = truncated_ || board_.contains(stepped(ray.from, ray.heading)); }

    /// Follows one beam to its end.
    void follow(Ray ray, int parent) {
        visited_.clear();
        flipped_met_.clear();
        // `lines` has a bit for each line that the beam has run along. A ray whose bit is clear cannot be a
        // repeat, which usually saves searching `visited_`.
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
                // The beam has met a new flipped mirror. The set of those is part of the beam's state and
                // only grows, so none of the earlier states can recur.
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

    /// Hashes a ray's direction and its row or column to one bit. Different lines may share a bit.
    static std::uint64_t line_bit(Ray ray) {
        const int line = is_horizontal(ray.heading) ? ray.from.row() : ray.from.column();
        return std::uint64_t{1} << static_cast<unsigned>(4 * line + static_cast<int>(ray.heading)) % 64U;
    }

    /// How a segment ended.
    struct RunResult {
        /// The start of the beam's next segment. Its color is `None` if the beam has ended.
        Ray onward;
        int length;
        Ending ending;
    };

    /// Follows a ray until its direction, color or position changes, or it ends. Queues any branches.
    RunResult run_straight(Ray start) {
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

    /// Records an arrival at a flipped mirror, and returns true if the current beam has been there before.
    /// Returns false for any other tile.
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
    /// Every beam started so far, and the parent segment of each.
    BoundedList<Ray, max_beams> beams_;
    BoundedList<int, max_beams> parents_;
    /// The states that the current beam has been in, stored as the segments that contain them.
    BoundedList<Segment, max_segments_per_beam> visited_;
    /// The flipped mirrors that the current beam has reached.
    BoundedList<Cell, max_board_cells> flipped_met_;
    int segment_count_ = 0;
    bool truncated_ = false;
};

} // namespace refract
