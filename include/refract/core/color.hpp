#pragma once

#include <array>
#include <cstdint>

/// The colors of light, and arithmetic on them.
namespace refract {

/// A set of the three primaries, one bit each: red is 1, green 2 and blue 4. Light mixes by bitwise OR.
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

/// Returns the primaries of `whole` that are not in `part`.
constexpr Color without(Color whole, Color part) {
    return static_cast<Color>(static_cast<unsigned>(whole) & ~static_cast<unsigned>(part));
}

/// True if every primary of `part` is in `whole`.
constexpr bool includes(Color whole, Color part) {
    return (whole & part) == part;
}

/// Returns the color after it has passed through glass: red becomes green, green blue, and blue red.
constexpr Color shifted(Color color) {
    const auto bits = static_cast<unsigned>(color);
    return static_cast<Color>((bits << 1U | bits >> 2U) & 7U);
}

} // namespace refract
