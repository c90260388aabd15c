#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

/// Synthesizes the game's sound effects as plain samples. This module does not play them.
namespace refract::synth {

inline constexpr int sample_rate = 44100;
/// No effect's samples exceed this amplitude, which leaves room for several to play at once.
inline constexpr float effect_peak = 0.3F;

/// Returns the frequency of a MIDI note: 60 is C4, and 69 is A4.
inline double hertz(int note) {
    return 440 * std::exp2((note - 69) / 12.0);
}

/// A mono sound, with samples from -1 to 1. Every sound starts and ends in silence.
using Samples = std::vector<float>;

/// The sound effects, each named after the event that it accompanies.
enum class Effect : std::uint8_t {
    Turn,
    Place,
    Remove,
    Undo,
    Refuse,
    Hint,
    Win,
    Select,
    Drift,
    /// Light holds a drifting piece still.
    Hold,
    Step,
    Push,
    Roll,
    Slide,
    Teleport,
    Collect,
    Unlock,
    Crumble,
    Press,
    /// A mirror is toggled or flipped. The gates and traps that a plate swaps sound as `Press`.
    Switch,
    ShutterShuts,
    ShutterOpens,
    Charge,
};

[[nodiscard]] Samples render(Effect effect);

/// When a fanfare's last note is struck.
inline constexpr double fanfare_climax_seconds = 2.2;
/// Returns the music for a lamp that is being lit: `tune`, as at least one MIDI note, and then a chord.
[[nodiscard]] Samples fanfare(std::span<const int> tune);

/// Returns the frequency in hertz for a color's three bits. All eight pitches belong to the C major ninth
/// chord, so any of them sound well together.
[[nodiscard]] double color_pitch(unsigned color_bits);
/// Returns a bell-like note at a color's pitch.
[[nodiscard]] Samples color_note(unsigned color_bits);

inline constexpr unsigned pip_variants = 6;

/// Returns the soft tick that is played as a story is typed out. `variant` must be below `pip_variants`, and
/// sets the pitch.
[[nodiscard]] Samples pip(unsigned variant);

/// Returns a quiet sample unchanged, and compresses a loud one so that it never reaches full scale.
[[nodiscard]] float soft_limit(float sample);

} // namespace refract::synth
