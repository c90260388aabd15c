#pragma once

#include "support/tray_boards.hpp"

#include "refract/core/text.hpp"

/// Small circuits for tests.
namespace refract::test {

/// Returns an emitter or a receiver with a color for each case, given like "red none".
inline Optic in_cases(const Optic& piece, std::string_view colors) {
    return with_case_colors(piece, mapped(split(colors, " "), parse_color));
}

/// Returns a circuit whose receiver wants red only while the blue lamp is off. Its stored solution is its
/// only win.
inline Level not_gate() {
    Level level = with_tray(sketch({4, 4}, {{"B1", in_cases(Emitter{.facing = Direction::Down}, "none blue")},
                                            {"A2", Emitter{}},
                                            {"D4", in_cases(Receiver{}, "red none")}}),
                            {Mirror{}, Shutter{}});
    level.name = "Not";
    level.solution = parse_moves("place B2 shutter horizontal, place D2 backslash");
    return level;
}

/// Returns that circuit as a build, with spare pieces and a mark to beat that has one more than it needs.
inline Level not_build() {
    Level level = with_tray(not_gate(), {Mirror{}, Mirror{}, Mirror{}, Shutter{}});
    level.is_build = true;
    level.solution = parse_moves("place B2 shutter horizontal, place C2 backslash, place C4 backslash");
    return level;
}

} // namespace refract::test
