#pragma once

#include "refract/core/color.hpp"
#include "refract/core/geometry.hpp"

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

/// The layer of a cell that stands in the light.
using Optic =
    std::variant<std::monostate, Emitter, Receiver, Mirror, Splitter, Glass, Blocker, Prism, Filter>;

[[nodiscard]] bool is_turnable(const Optic& optic);
[[nodiscard]] bool is_switchable(const Optic& optic);
[[nodiscard]] bool drifts(const Optic& optic);

/// The degrees that one turn by hand covers.
[[nodiscard]] int turn_step(const Optic& optic);

/// Turns a mirror or prism clockwise by a multiple of its step. Other optics come back unchanged.
[[nodiscard]] Optic turned(Optic optic, int degrees);

} // namespace refract
