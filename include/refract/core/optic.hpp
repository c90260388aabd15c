#pragma once

#include "refract/core/case_colors.hpp"
#include "refract/core/functional.hpp"
#include "refract/core/geometry.hpp"

#include <optional>
#include <span>
#include <utility>
#include <variant>

/// The optics, which are the pieces that act on light, and queries that work on any of them. What each optic
/// does to a beam is in passage.hpp.
///
/// Several optics share two flags. `turnable` means that the player may turn the piece. `drifts` means that
/// the piece turns by itself at each drift, unless it is lit.
namespace refract {

/// Starts a beam. Other beams pass through an emitter.
struct Emitter {
    /// With `cases`, this is the color in the first. `None` is an emitter that is off.
    Color color = Color::Red;
    Direction facing = Direction::Right;
    CaseColors cases{};

    friend bool operator==(Emitter, Emitter) = default;
};

/// A goal, which is satisfied when the light in its cell is exactly its color.
struct Receiver {
    /// The color that the receiver wants. `None` asks for darkness. With `cases`, this is the color in the
    /// first.
    Color color = Color::Red;
    /// If true, beams end here. Otherwise they pass through.
    bool absorbs = false;
    CaseColors cases{};

    friend bool operator==(Receiver, Receiver) = default;
};

/// Reflects on both faces. A beam that arrives edge-on passes.
struct Mirror {
    Slope slope = Slope::Slash;
    bool turnable = false;
    bool drifts = false;
    /// If true, the mirror turns in steps of 45 degrees instead of 90, and so can be vertical or horizontal.
    bool fine = false;
    /// An inactive mirror lets beams pass.
    bool active = true;
    /// A flipped mirror obeys `active` the first time that a beam arrives, and does the opposite whenever the
    /// same beam returns.
    bool flipped = false;
    /// The player may change `active` and `flipped`.
    bool switchable = false;

    friend bool operator==(Mirror, Mirror) = default;
};

/// Ends a beam and starts three of the same color: to the left, straight on and to the right.
struct Splitter {
    friend bool operator==(Splitter, Splitter) = default;
};

/// Changes red to green, green to blue and blue to red, as `shifted` does. The beam keeps its direction.
struct Glass {
    friend bool operator==(Glass, Glass) = default;
};

/// Ends every beam.
struct Blocker {
    friend bool operator==(Blocker, Blocker) = default;
};

/// Splits a beam into its primaries: red goes left, green straight on and blue right.
struct Prism {
    /// The direction in which a beam must travel to be split. Any other beam ends here.
    Direction facing = Direction::Right;
    bool turnable = false;
    bool drifts = false;

    friend bool operator==(Prism, Prism) = default;
};

/// Lets through only the primaries that are in its own color.
struct Filter {
    Color color = Color::Red;

    friend bool operator==(Filter, Filter) = default;
};

/// Ends a beam and starts two of the same color: one reflected, and one straight on.
struct HalfMirror {
    Slope slope = Slope::Slash;
    bool turnable = false;
    bool drifts = false;

    friend bool operator==(HalfMirror, HalfMirror) = default;
};

/// A mirror that reflects some primaries and lets the others pass. Both parts leave as new beams.
struct Dichroic {
    /// The primaries that are reflected.
    Color color = Color::Red;
    Slope slope = Slope::Slash;
    bool turnable = false;
    bool drifts = false;

    friend bool operator==(Dichroic, Dichroic) = default;
};

/// Lets light through along its axis, unless other light crosses it. Light that crosses always passes.
struct Shutter {
    /// Whether light passes along the axis. It follows from the light, so only a board that `light_case`
    /// returns has anything but `Shut`. An unsettled shutter stops light too.
    enum class Aperture : std::uint8_t { Shut, Open, Unsettled };

    /// The axis, which is horizontal or vertical.
    Slope slope = Slope::Horizontal;
    bool turnable = false;
    Aperture aperture = Aperture::Shut;
    static constexpr bool drifts = false;

    [[nodiscard]] constexpr bool is_along(Direction heading) const {
        return is_horizontal(heading) == (slope == Slope::Horizontal);
    }

    friend bool operator==(Shutter, Shutter) = default;
};

/// The layer of a tile that acts on light. `std::monostate` means that the tile has no optic.
using Optic = std::variant<std::monostate, Emitter, Receiver, Mirror, Splitter, Glass, Blocker, Prism, Filter,
                           HalfMirror, Dichroic, Shutter>;

/// Does what `std::visit` does. For a variant with this many alternatives, GCC's library calls through a
/// table of pointers, which cannot be inlined into the tracer and the solvers.
template <std::size_t Kind = 0, class Visitor, class AnyOptic>
constexpr auto visit_optic(const Visitor& visitor, AnyOptic& optic) {
    if constexpr (Kind + 1 < std::variant_size_v<Optic>) {
        if (optic.index() != Kind) {
            return visit_optic<Kind + 1>(visitor, optic);
        }
    }
    return visitor(*std::get_if<Kind>(&optic));
}

/// Matches the optics that have no properties. A visitor can handle all of these in one case, and still fail
/// to compile when an optic with properties is missing from it.
template <class Kind>
concept Featureless = std::is_empty_v<Kind>;

/// One default optic of each kind, in the variant's order. The first entry is `std::monostate`.
inline constexpr auto optic_kinds = []<std::size_t... Kind>(std::index_sequence<Kind...>) {
    return std::array{Optic{std::in_place_index<Kind>}...};
}(std::make_index_sequence<std::variant_size_v<Optic>>{});

/// The facts about an optic that the solvers' pruning rules rely on. A test checks them against
/// `pass_through`.
struct OpticTraits {
    /// The optic may end a beam and start new ones in its place.
    bool branches = false;
    /// A primary may leave the optic although it did not enter.
    bool makes_color = false;
    /// The optic may treat a beam differently when the beam returns, or a move can make it do so.
    bool has_memory = false;
};

constexpr OpticTraits traits_of(const Optic& optic) {
    return visit_optic(
        Overloaded{
            [](std::monostate) { return OpticTraits{}; },
            [](Emitter) { return OpticTraits{}; },
            [](Receiver) { return OpticTraits{}; },
            [](Mirror mirror) { return OpticTraits{.has_memory = mirror.flipped || mirror.switchable}; },
            [](Splitter) { return OpticTraits{.branches = true}; },
            [](Glass) { return OpticTraits{.makes_color = true}; },
            [](Blocker) { return OpticTraits{}; },
            [](Prism) { return OpticTraits{.branches = true}; },
            [](Filter) { return OpticTraits{}; },
            [](HalfMirror) { return OpticTraits{.branches = true}; },
            [](Dichroic) { return OpticTraits{.branches = true}; },
            [](Shutter) { return OpticTraits{}; },
        },
        optic);
}

/// How far one drift turns a piece, clockwise.
inline constexpr int drift_degrees = 90;

/// Says who may turn a piece: the player, drift, both or neither.
struct Mounting {
    bool turnable = false;
    bool drifts = false;
};

/// Returns nothing for a kind of optic that never turns in play. A new kind becomes one that does turn just
/// by having the members `turnable` and `drifts`.
constexpr std::optional<Mounting> mounting_of(const Optic& optic) {
    return visit_optic(
        [](const auto& piece) -> std::optional<Mounting> {
            if constexpr (requires { piece.turnable; }) {
                return Mounting{piece.turnable, piece.drifts};
            } else {
                return std::nullopt;
            }
        },
        optic);
}

constexpr bool is_turnable(const Optic& optic) {
    return mounting_of(optic).value_or(Mounting{}).turnable;
}

constexpr bool drifts(const Optic& optic) {
    return mounting_of(optic).value_or(Mounting{}).drifts;
}

constexpr bool is_switchable(const Optic& optic) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    return mirror != nullptr && mirror->switchable;
}

/// Returns nothing for a kind of optic that has no color.
constexpr std::optional<Color> color_of(const Optic& optic) {
    return visit_optic(
        [](const auto& piece) -> std::optional<Color> {
            if constexpr (requires { piece.color; }) {
                return piece.color;
            } else {
                return std::nullopt;
            }
        },
        optic);
}

/// Returns the optic with that color in every case. An optic that has no color is returned unchanged.
constexpr Optic colored(Optic optic, Color color) {
    visit_optic(
        [color]([[maybe_unused]] auto& piece) {
            if constexpr (requires { piece.color; }) {
                piece.color = color;
            }
            if constexpr (requires { piece.cases; }) {
                piece.cases = {};
            }
        },
        optic);
    return optic;
}

/// The list is empty unless the optic is an emitter or a receiver that has a color for each case.
constexpr CaseColors case_colors_of(const Optic& optic) {
    if (const auto* const emitter = std::get_if<Emitter>(&optic)) {
        return emitter->cases;
    }
    const auto* const receiver = std::get_if<Receiver>(&optic);
    return receiver != nullptr ? receiver->cases : CaseColors{};
}

/// Returns the optic's color in one of its level's cases, or `None` if it has no color.
constexpr Color color_in_case(const Optic& optic, std::size_t index) {
    const CaseColors cases = case_colors_of(optic);
    return cases.empty() ? color_of(optic).value_or(Color::None) : cases[index];
}

/// Returns an emitter or a receiver with one of `colors` for each case. There must be 1 to `max_cases` of
/// them. With only one, the piece has no list.
constexpr Optic with_case_colors(Optic optic, std::span<const Color> colors) {
    optic = colored(optic, colors.front());
    visit_optic(
        [colors]([[maybe_unused]] auto& piece) {
            if constexpr (requires { piece.cases; }) {
                for (const Color color : colors.size() < min_cases ? colors.first(0) : colors) {
                    piece.cases.push_back(color);
                }
            }
        },
        optic);
    return optic;
}

/// Returns nothing for a kind of optic that has no slope.
constexpr std::optional<Slope> slope_of(const Optic& optic) {
    return visit_optic(
        [](const auto& piece) -> std::optional<Slope> {
            if constexpr (requires { piece.slope; }) {
                return piece.slope;
            } else {
                return std::nullopt;
            }
        },
        optic);
}

/// Returns nothing for a kind of optic that has no facing.
constexpr std::optional<Direction> facing_of(const Optic& optic) {
    return visit_optic(
        [](const auto& piece) -> std::optional<Direction> {
            if constexpr (requires { piece.facing; }) {
                return piece.facing;
            } else {
                return std::nullopt;
            }
        },
        optic);
}

/// Returns the optic in a form that the player can neither turn nor switch.
constexpr Optic bolted(Optic optic) {
    visit_optic(
        []([[maybe_unused]] auto& piece) {
            if constexpr (requires { piece.turnable; }) {
                piece.turnable = false;
            }
            if constexpr (requires { piece.switchable; }) {
                piece.switchable = false;
            }
        },
        optic);
    return optic;
}

/// Returns the degrees by which one `Turn` move turns the optic.
constexpr int turn_step(const Optic& optic) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    return mirror != nullptr && mirror->fine ? 45 : 90;
}

/// Returns the optic turned clockwise, whether or not it is turnable. `degrees` may be negative, and must be
/// a multiple of 45 for a slope or of 90 for a facing. An optic that has neither is returned unchanged.
constexpr Optic turned(Optic optic, int degrees) {
    visit_optic(
        [degrees]([[maybe_unused]] auto& piece) {
            if constexpr (requires { piece.slope; }) {
                piece.slope = rotated(piece.slope, degrees / 45);
            } else if constexpr (requires { piece.facing; }) {
                piece.facing = rotated(piece.facing, degrees / 90);
            }
        },
        optic);
    return optic;
}

} // namespace refract
