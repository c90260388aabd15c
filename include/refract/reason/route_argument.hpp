#pragma once

#include "refract/core/keywords.hpp"
#include "refract/reason/reasoning.hpp"

/// Explains how to solve a level with a tray, step by step. In such a level any free cell may take any piece,
/// so the argument is about the routes that light could take, and not about one cell after another.
///
/// A *need* is something that every win must do, such as bringing red to A4. A *way* is one route by which
/// the pieces that are left could do it. A *guard* is the need to keep some light out of a receiver, which
/// that light would *spoil* because the receiver does not want its color. A step rules out some of a need's
/// ways, often because they do not fit with other needs, its *rivals*. Or it concludes what all the remaining
/// ways have in common, which holds in every win because every win takes one of them. The only premises are
/// the board, the tray and earlier steps: neither the stored solution nor the knowledge that there is just
/// one.
///
/// The results are data, which the `words` module puts into sentences. src/reason/routes/knowledge.hpp
/// explains why the steps are sound, and src/reason/routes/search.cpp how they are chosen.
namespace refract {

/// The rays along which light travels from a source, one for each cell that it leaves.
using LightPath = std::vector<Ray>;

/// Joins the rays into straight runs, as the tracer would report them. The last ends in the cell that it
/// enters.
[[nodiscard]] std::vector<Segment> segments_of(const LightPath& light, Size size);

/// Something that every winning board must do.
struct Need {
    enum class Kind : std::uint8_t {
        /// `color` must reach the receiver on `cell`.
        Light,
        /// Some piece must interrupt `leak`, which would bring `color` to a receiver that does not want it.
        /// That receiver is on `cell`.
        Guard,
        /// A piece is known to stand on `cell`, and must be of some kind and face some way.
        Piece,
    };

    Kind kind = Kind::Light;
    Cell cell{0, 0};
    /// Several primaries are one need if they have exactly the same ways.
    Color color = Color::None;
    LightPath leak{};

    friend bool operator==(const Need&, const Need&) = default;
};

/// One way to meet a need. The way of a guard or a piece is a single piece, and has no light.
struct Way {
    LightPath light{};
    /// The tray pieces that it takes beyond those that are settled, in the order in which the light meets
    /// them, and then the poses that it needs of the level's own pieces. Where several kinds would do, this
    /// has the one that comes first in the tray.
    std::vector<PlacePiece> pieces{};

    friend bool operator==(const Way&, const Way&) = default;
};

/// Some of a need's ways, described by what they have in common.
struct WayGroup {
    enum class Kind : std::uint8_t {
        All,
        /// The ways that take at least `count` pieces, not counting those on cells that are known to hold
        /// one.
        Long,
        /// Those whose light comes from the source on `cell`.
        From,
        /// Those whose light enters the receiver with this `heading`.
        Arrives,
        /// Those whose light leaves `cell`. It enters the cell too, unless a portal leads there.
        Passes,
        /// Those that take a piece from the tray on `cell`.
        Uses,
        /// Those whose light turns on `cell`, and leaves it with this `heading`.
        Turns,
        /// Those whose piece on `cell` is of the kind of `piece`, in any pose.
        HasKind,
        /// Those that have exactly `piece` on `cell`.
        HasPose,
        /// Those in `listed`.
        Listed,
    };

    Kind kind = Kind::All;
    /// If true, the group is all the other ways.
    bool is_inverted = false;
    int count = 0;
    Cell cell{0, 0};
    Direction heading = Direction::Right;
    Optic piece{};
    std::vector<Way> listed{};
    /// True if `cell` holds a portal.
    bool is_portal = false;
};

/// The assumption that a need is met by one of a group's ways.
struct Supposition {
    Need need;
    WayGroup group;
};

/// A receiver, and a color that it must not get.
struct Spoiling {
    Cell receiver;
    Color color;

    friend bool operator==(Spoiling, Spoiling) = default;
};

/// Why no way of a group can be part of a win.
struct Objection {
    /// How the attempt that comes nearest to working fails. Other ways of the group may fail sooner.
    enum class Kind : std::uint8_t {
        /// The way and those of the `rivals` always want different things of some cell.
        Blocked,
        /// The way and the rivals' ways take more pieces than are left, however many they share.
        TooFewPieces,
        /// Enough pieces are left, but not of the right kinds.
        TooFewOfAKind,
        /// The way does not fit beside its one rival, whose receiver the same beam must serve.
        OneBeam,
        /// The way, with those of any rivals, spoils one of `spoiled`, and no piece that is left can prevent
        /// it.
        Spoils,
    };

    Kind kind = Kind::Blocked;
    /// At most two other needs.
    std::vector<Need> rivals{};
    std::vector<Spoiling> spoiled{};
    /// These three are set for `TooFewPieces`, and describe the attempt that comes nearest to working: how
    /// many new pieces its way takes, how many more the rivals' ways take, and the cells on which the way and
    /// a rival's way use the same piece.
    int own_pieces = 0;
    int further_pieces = 0;
    std::vector<Cell> shared{};
};

/// A way as a step draws it.
struct ShownWay {
    /// The tray lacks a piece, two ways want different things of a cell, a beam cannot go on to a receiver,
    /// or one is spoiled.
    enum class Failure : std::uint8_t { NoPiece, Dispute, DeadEnd, Spoils };
    Way way;
    /// The rivals' ways that come nearest to fitting beside it.
    std::vector<Way> rivals{};
    /// Where and how the way fails. `fails_at` is unset for a way that the step leaves open.
    std::optional<Cell> fails_at{};
    Failure failure = Failure::NoPiece;
    /// The light that spoils the receiver, if that is how it fails.
    LightPath stray_light{};
};

/// The kinds of step, by the names under which the guide teaches them.
enum class RouteRule : std::uint8_t {
    /// All the remaining ways of a need agree about a cell.
    EveryWay,
    /// They agree because the beam is lost unless it meets a piece there.
    ForcedTurn,
    /// They agree because there is only one way into the receiver.
    TraceBack,
    /// Light runs on into a receiver that does not want it, so a piece must stand in its path.
    Cut,
    /// A way sends light into a receiver that does not want it.
    Spoil,
    /// A way leaves too few pieces for another need.
    Budget,
    /// The tray is enough only if two needs use the same piece.
    SharedPiece,
    /// A way blocks those of another need.
    Block,
    /// One beam must go on from one receiver to another.
    Reuse,
    /// Only one source, or only the glass, can supply a color.
    ColorSource,
    /// The start of a supposition, and the step that ends it.
    Suppose,
    Contradiction,
    /// A piece is placed for which no reason was found.
    Given,
};

template <>
inline constexpr auto keywords<RouteRule> =
    word_list("every-way", "forced-turn", "trace-back", "cut", "spoil", "budget", "shared-piece", "block",
              "reuse", "color", "suppose", "contradiction", "given");

inline constexpr std::size_t most_ways_shown = 6;

/// One step of an argument about routes.
struct RouteStep {
    enum class Kind : std::uint8_t {
        /// Points out light that would spoil a receiver, and so introduces the guard `need`. A piece on one
        /// of the cells in `guard_cells` must stop that light.
        FindsLeak,
        /// Rules out `group` by the `objection`.
        RulesOut,
        /// Concludes `settles` from what all the ways of `need` have in common.
        Concludes,
        /// Assumes that `need` is met by a way in `group`, until a step `ends_supposition`.
        Supposes,
        /// Sets `settles` as the known win has it, because more than one board wins or no reason was found.
        PlacesUnexplained,
        /// Does the same, because the budget ran out, the routes are too many to list, or one of the tracer's
        /// caps on beams cuts the win's light short.
        PlacesAtLimit,
    };

    Kind kind = Kind::RulesOut;
    RouteRule rule = RouteRule::Budget;
    Need need{};
    WayGroup group{};
    std::optional<Objection> objection{};
    /// The numbers of the need's ways before and after the step. A supposition leaves the ways of its group.
    std::size_t ways_before = 0;
    std::size_t ways_after = 0;
    /// The ways to draw, at most `most_ways_shown`. Of a larger group they are those that come nearest to
    /// working.
    std::vector<ShownWay> ways{};
    /// For a guard: the cells on which its piece can stand after the step.
    std::vector<Cell> guard_cells{};

    /// What earlier steps have shown about cells, and how many pieces that leaves in the tray.
    std::vector<CellSettings> known{};
    int pieces_left = 0;
    /// What this step adds to `known`.
    std::vector<CellSettings> settles{};
    /// The piece that the step puts on the board, or the pose to which it turns one.
    std::optional<PlacePiece> placement{};
    /// The moves that do that on the level's own board. Only turning a piece can take more than one.
    std::vector<Move> moves{};

    /// True if the step before placed a piece of the same ways, which therefore need no new description.
    bool goes_on = false;

    /// The supposition under which the step is taken, if there is one.
    std::optional<Supposition> supposition{};
    /// True if the step leaves `need` with no way, which rules out the supposition's group.
    bool ends_supposition = false;
    /// In a circuit, the index of the one case that the step is about.
    std::optional<std::size_t> in_case{};

    /// Returns the cells that the step mentions, its subject first. There is always one.
    [[nodiscard]] std::vector<Cell> cells() const;
    /// The cells that are known to hold a piece, though not yet which. Their pieces have already been
    /// subtracted from `pieces_left`.
    [[nodiscard]] std::vector<Cell> promised_cells() const;
    /// Returns the board to draw the step over. It is the player's `board` with only those changes that
    /// `known` or `settles` confirms, since the argument does not rely on the others.
    [[nodiscard]] Board board_in_view(const Level& level, Board board) const;
};

/// The limit on nodes for one argument. It is more than any shipped or generated level takes, and a few
/// seconds at most.
inline constexpr std::int64_t most_nodes_for_reasons = 8'000'000;

/// The position from which to argue.
struct RouteRequest {
    /// A winning board, which must outlive the request. It supplies the settled pieces, and any piece for
    /// which no reason is found.
    const Board& goal;
    /// Cells whose pieces, as `goal` has them, may be taken as known.
    std::vector<Cell> settled{};
};

/// Returns steps that lead from the settled pieces to a win of a level with a tray. Where reason or the
/// budget gives out, a step places a piece without a reason, and the argument goes on from there.
[[nodiscard]] std::vector<RouteStep> argue_routes(const Level& level, const RouteRequest& request,
                                                  Budget& budget);

/// Shows, for one of `suspects`, that no win has it together with the settled pieces. The suspects must be on
/// cells that are not settled. It picks the one with the simplest argument: the first step supposes it, and
/// the last ends that supposition. Returns no steps if no such argument is found.
[[nodiscard]] std::vector<RouteStep> refute_piece(const Level& level, const RouteRequest& request,
                                                  std::span<const PlacePiece> suspects, Budget& budget);

} // namespace refract
