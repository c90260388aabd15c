#pragma once

#include "refract/core/color.hpp"
#include "refract/core/functional.hpp"
#include "refract/core/geometry.hpp"

#include <optional>
#include <utility>
#include <variant>

namespace refract {

struct Emitter {
    Color color = Color::Red;
    Direction facing = Direction::Right;

    friend bool operator==(Emitter, Emitter) = default;
};

struct Receiver {
    /// Must equal the cell's light; `None` asks for darkness.
    Color color = Color::Red;
    bool absorbs = false;

    friend bool operator==(Receiver, Receiver) = default;
};

struct Mirror {
    Slope slope = Slope::Slash;
    bool turnable = false;
    bool drifts = false;
    /// Turns by 45 degrees, not 90.
    bool fine = false;
    bool active = true;
    /// Acts as set on a beam's first arrival, and the opposite way on its later ones.
    bool flipped = false;
    /// The player may change `active` and `flipped`.
    bool switchable = false;

    friend bool operator==(Mirror, Mirror) = default;
};

struct Splitter {
    friend bool operator==(Splitter, Splitter) = default;
};

struct Glass {
    friend bool operator==(Glass, Glass) = default;
};

struct Blocker {
    friend bool operator==(Blocker, Blocker) = default;
};

struct Prism {
    /// The direction a beam must be traveling in to be split.
    Direction facing = Direction::Right;
    bool turnable = false;
    bool drifts = false;

    friend bool operator==(Prism, Prism) = default;
};

struct Filter {
    Color color = Color::Red;

    friend bool operator==(Filter, Filter) = default;
};

struct HalfMirror {
    Slope slope = Slope::Slash;
    bool turnable = false;
    bool drifts = false;

    friend bool operator==(HalfMirror, HalfMirror) = default;
};

struct Dichroic {
    /// What it reflects. The rest of a beam passes.
    Color color = Color::Red;
    Slope slope = Slope::Slash;
    bool turnable = false;
    bool drifts = false;

    friend bool operator==(Dichroic, Dichroic) = default;
};

/// The layer of a cell that stands in the light.
using Optic = std::variant<std::monostate, Emitter, Receiver, Mirror, Splitter, Glass, Blocker, Prism, Filter,
                           HalfMirror, Dichroic>;

/// Lets a visitor pass over the kinds that have no properties, and still fail to compile for one that has.
template <class Kind>
concept Featureless = std::is_empty_v<Kind>;

/// One optic of each kind, in the variant's order. The first is nothing.
inline constexpr auto optic_kinds = []<std::size_t... Kind>(std::index_sequence<Kind...>) {
    return std::array{Optic{std::in_place_index<Kind>}...};
}(std::make_index_sequence<std::variant_size_v<Optic>>{});

/// What searches rely on to cut their work short. A test holds it against `pass_through`.
struct Conduct {
    /// It may start beams.
    bool branches = false;
    /// A primary may leave it that did not enter.
    bool makes_color = false;
    /// It may treat a beam differently when that comes back, now or after a move.
    bool remembers = false;
};

constexpr Conduct conduct_of(const Optic& optic) {
    return std::visit(
        Overloaded{
            [](std::monostate) { return Conduct{}; },
            [](Emitter) { return Conduct{}; },
            [](Receiver) { return Conduct{}; },
            [](Mirror mirror) { return Conduct{.remembers = mirror.flipped || mirror.switchable}; },
            [](Splitter) { return Conduct{.branches = true}; },
            [](Glass) { return Conduct{.makes_color = true}; },
            [](Blocker) { return Conduct{}; },
            [](Prism) { return Conduct{.branches = true}; },
            [](Filter) { return Conduct{}; },
            [](HalfMirror) { return Conduct{.branches = true}; },
            [](Dichroic) { return Conduct{.branches = true}; },
        },
        optic);
}

inline constexpr int drift_degrees = 90;

/// What may turn a piece.
struct Mounting {
    bool turnable = false;
    bool drifts = false;
};

/// Nothing for a kind that never turns in play. Having these two members is all it takes to be one that does.
constexpr std::optional<Mounting> mounting_of(const Optic& optic) {
    return std::visit(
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

constexpr std::optional<Color> color_of(const Optic& optic) {
    return std::visit(
        [](const auto& piece) -> std::optional<Color> {
            if constexpr (requires { piece.color; }) {
                return piece.color;
            } else {
                return std::nullopt;
            }
        },
        optic);
}

/// The same piece in another color, if it has one.
constexpr Optic colored(Optic optic, Color color) {
    std::visit(
        [color]([[maybe_unused]] auto& piece) {
            if constexpr (requires { piece.color; }) {
                piece.color = color;
            }
        },
        optic);
    return optic;
}

constexpr std::optional<Slope> slope_of(const Optic& optic) {
    return std::visit(
        [](const auto& piece) -> std::optional<Slope> {
            if constexpr (requires { piece.slope; }) {
                return piece.slope;
            } else {
                return std::nullopt;
            }
        },
        optic);
}

constexpr std::optional<Direction> facing_of(const Optic& optic) {
    return std::visit(
        [](const auto& piece) -> std::optional<Direction> {
            if constexpr (requires { piece.facing; }) {
                return piece.facing;
            } else {
                return std::nullopt;
            }
        },
        optic);
}

/// The degrees that one turn by hand covers.
constexpr int turn_step(const Optic& optic) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    return mirror != nullptr && mirror->fine ? 45 : 90;
}

/// Turns whatever has a slope or a facing clockwise, by a multiple of its step.
constexpr Optic turned(Optic optic, int degrees) {
    std::visit(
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
