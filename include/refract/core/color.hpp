#pragma once

#include <array>
#include <cstdint>

namespace refract {

/// Three bits: red, green and blue. Light mixes by OR.
enum class Color : std::uint8_t { None, Red, Green, Yellow, Blue, Magenta, Cyan, White };

inline constexpr std::array primaries{Color::Red, Color::Green, Color::Blue};

constexpr Color operator|(Color a, Color b) {
    return static_cast<Color>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

constexpr Color operator&(Color a, Color b) {
    return static_cast<Color>(static_cast<unsigned>(a) & static_cast<unsigned>(b));
}

constexpr Color& operator|=(Color& a, Color b) {
    return a = a | b;
}

/// The primaries of `whole` that are not in `part`.
constexpr Color without(Color whole, Color part) {
    return static_cast<Color>(static_cast<unsigned>(whole) & ~static_cast<unsigned>(part));
}

/// True if every primary of `part` is in `whole`.
constexpr bool includes(Color whole, Color part) {
    return (whole & part) == part;
}

/// Red becomes green, green blue, and blue red.
constexpr Color shifted(Color color) {
    const auto bits = static_cast<unsigned>(color);
    return static_cast<Color>((bits << 1U | bits >> 2U) & 7U);
}

} // namespace refract
