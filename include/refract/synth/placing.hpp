#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// Gives a sound a place on the board: its column between the ears, and its row as pitch.
namespace refract::synth {

/// A place, from -1 at the left and at the bottom, to 1 at the right and at the top.
struct SoundPlace {
    float across = 0;
    float up = 0;
};

/// Returns the place of a cell, on a board of so many columns and rows. The first row is the top one.
[[nodiscard]] SoundPlace place_on_board(int column, int row, int columns, int rows);

/// Turns a mono clip into stereo that sounds from `place`, as interleaved left and right samples from -1 to
/// 1. The pitch is changed by resampling, so that the top row is an octave above the bottom one, and half as
/// long. At the center of the board, both ears get the clip as it is.
[[nodiscard]] std::vector<float> placed(std::span<const std::int16_t> mono, SoundPlace place);

} // namespace refract::synth
