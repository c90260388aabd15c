#include "refract/synth/effects.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <numbers>

namespace refract::synth {
namespace {

/// Each tone fades in and out over this time, so that it does not click.
constexpr double edge_seconds = 0.003;

/// The waveforms. `Bell` is a sine with a little of its second harmonic.
enum class Wave : std::uint8_t { Sine, Bell, Triangle, Square, Sawtooth, Noise };

/// One component of a sound effect. `level` is its initial amplitude, and `start` its delay in seconds.
struct Tone {
    Wave wave;
    /// The pitch glides exponentially from `from` to `to`, both in hertz. For noise it sets the brightness.
    double from;
    double to;
    double seconds;
    double level;
    double start = 0;
    /// The amplitude falls by a factor of exp(decay) over the tone's length.
    double decay = 4;
};

Tone note(Wave wave, int pitch, double seconds, double level, double start = 0) {
    return {wave, hertz(pitch), hertz(pitch), seconds, level, start};
}

/// Returns a value from -1 to 1 for a cycle's number. It is a hash, so noise needs no state and is the same
/// every time.
double noise_at(double cycle) {
    auto bits = static_cast<std::uint32_t>(cycle) * 0x9E3779B1U;
    bits = (bits ^ (bits >> 15U)) * 0x85EBCA77U;
    return static_cast<double>(bits >> 8U) / (1U << 23U) - 1;
}

/// Returns the part of a positive number of cycles that is less than a whole one.
double phase_of(double cycles) {
    return cycles - static_cast<double>(static_cast<std::int64_t>(cycles));
}

/// Returns the sine of so many cycles, to within 0.0002. All the effects are made while the game starts, and
/// `std::sin` would take most of that time.
double sine(double cycles) {
    // A triangle wave folds the whole cycle onto the quarters on either side of 0, where the series converges
    // fast.
    const double x = std::numbers::pi * (0.5 - 2 * std::abs(phase_of(cycles + 0.25) - 0.5));
    const double square = x * x;
    return x * (1 - square * (1. / 6 - square * (1. / 120 - square * (1. / 5040))));
}

double shape(Wave wave, double cycles) {
    const double phase = phase_of(cycles);
    switch (wave) {
    case Wave::Sine: return sine(phase);
    case Wave::Bell: return 0.75 * sine(phase) + 0.2 * sine(2 * phase);
    case Wave::Triangle: return 1 - 4 * std::abs(phase - 0.5);
    case Wave::Square: return phase < 0.5 ? 1 : -1;
    case Wave::Sawtooth: return 2 * phase - 1;
    case Wave::Noise: return std::lerp(noise_at(cycles), noise_at(cycles + 1), phase);
    }
    return 0;
}

std::size_t frames(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

void add(Samples& samples, const Tone& tone) {
    const std::size_t first = frames(tone.start);
    const std::size_t count = frames(tone.seconds);
    samples.resize(std::max(samples.size(), first + count));
    const double glide = std::pow(tone.to / tone.from, 1.0 / static_cast<double>(count));
    const double fade = std::exp(-tone.decay / static_cast<double>(count));
    double pitch = tone.from;
    double level = tone.level;
    double cycles = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double from_edge = static_cast<double>(std::min(index, count - 1 - index)) / sample_rate;
        samples[first + index] +=
            static_cast<float>(shape(tone.wave, cycles) * level * std::min(1.0, from_edge / edge_seconds));
        cycles += pitch / sample_rate;
        pitch *= glide;
        level *= fade;
    }
}

Samples mix(std::initializer_list<Tone> tones) {
    Samples samples;
    for (const Tone& tone : tones) {
        add(samples, tone);
    }
    return samples;
}

} // namespace

Samples fanfare(std::span<const int> tune) {
    assert(!tune.empty());
    Samples samples;
    const double beat =
        fanfare_climax_seconds / static_cast<double>(std::max<std::size_t>(1, tune.size() - 1));
    double start = 0;
    for (const int pitch : tune.first(tune.size() - 1)) {
        add(samples, note(Wave::Bell, pitch, 1.4, 0.1, start));
        add(samples, note(Wave::Triangle, pitch - 24, 0.9, 0.035, start));
        start += beat;
    }
    // The last note rings out over a chord of octaves and fifths, which suits a major and a minor tune alike.
    for (const int below : {0, 5, 12, 17, 24, 36}) {
        add(samples, note(Wave::Bell, tune.back() - below, 4.5, below == 0 ? 0.085 : 0.03,
                          fanfare_climax_seconds + 0.004 * below));
    }
    // The tune comes back as a quick echo, an octave higher.
    start = fanfare_climax_seconds + 0.9;
    for (const int pitch : tune) {
        add(samples, note(Wave::Sine, pitch + 12, 1.2, 0.028, start));
        start += beat / 2;
    }
    return samples;
}

Samples render(Effect effect) {
    using enum Wave;
    switch (effect) {
    case Effect::Turn: return mix({{Square, 800, 100, 0.05, 0.12, 0, 1}});
    case Effect::Place: return mix({{Sine, 260, 520, 0.09, 0.22}, note(Bell, 84, 0.14, 0.07, 0.03)});
    case Effect::Remove: return mix({{Sine, 520, 220, 0.12, 0.22}});
    case Effect::Undo: return mix({note(Triangle, 72, 0.07, 0.15), note(Triangle, 67, 0.1, 0.15, 0.055)});
    case Effect::Refuse:
        return mix({{Triangle, 150, 135, 0.08, 0.26}, {Triangle, 125, 110, 0.12, 0.26, 0.09}});
    case Effect::Hint: return mix({note(Bell, 83, 0.35, 0.12), note(Bell, 88, 0.55, 0.12, 0.1)});
    case Effect::Win:
        return mix({note(Bell, 60, 0.5, 0.16), note(Bell, 64, 0.5, 0.16, 0.12),
                    note(Bell, 67, 0.5, 0.16, 0.24), note(Bell, 72, 0.6, 0.16, 0.36),
                    note(Bell, 76, 1.1, 0.17, 0.48)});
    case Effect::Select: return mix({note(Sine, 79, 0.05, 0.08)});
    case Effect::Drift: return mix({{Sawtooth, 150, 50, 0.4, 0.17, 0, 1.2}});
    case Effect::Hold: return mix({note(Triangle, 91, 0.04, 0.1), note(Triangle, 96, 0.08, 0.1, 0.045)});
    case Effect::Step: return mix({{Noise, 1400, 500, 0.06, 0.08}, {Sine, 140, 90, 0.06, 0.1}});
    case Effect::Push: return mix({{Noise, 700, 350, 0.18, 0.16, 0, 2}, {Sine, 95, 70, 0.16, 0.13}});
    case Effect::Roll:
        return mix({{Noise, 1800, 900, 0.05, 0.13},
                    {Noise, 1500, 700, 0.07, 0.13, 0.07},
                    {Sine, 120, 110, 0.15, 0.1}});
    case Effect::Slide:
        return mix({{Noise, 900, 3200, 0.24, 0.07, 0, 2}, {Sine, 180, 300, 0.24, 0.13, 0, 2}});
    case Effect::Teleport:
        return mix({{Sine, 300, 1400, 0.25, 0.12, 0, 2}, {Sine, 450, 2100, 0.25, 0.07, 0.04, 3}});
    case Effect::Collect: return mix({note(Bell, 88, 0.1, 0.12), note(Bell, 93, 0.3, 0.12, 0.07)});
    case Effect::Unlock: return mix({{Noise, 4000, 2000, 0.04, 0.14}, note(Triangle, 55, 0.2, 0.2, 0.07)});
    case Effect::Crumble: return mix({{Noise, 3500, 500, 0.4, 0.14, 0, 3}});
    case Effect::Press: return mix({{Triangle, 200, 90, 0.09, 0.24}, {Noise, 500, 900, 0.28, 0.12, 0.07, 2}});
    case Effect::Switch: return mix({note(Square, 69, 0.025, 0.07), note(Triangle, 76, 0.07, 0.14, 0.03)});
    case Effect::ShutterShuts:
        return mix({{Noise, 2600, 700, 0.05, 0.1}, {Triangle, 210, 80, 0.11, 0.2, 0.03}});
    case Effect::ShutterOpens:
        return mix({{Noise, 900, 4200, 0.12, 0.06, 0, 1.5}, {Sine, 420, 980, 0.13, 0.1, 0.02, 2}});
    case Effect::Charge: return mix({{Bell, 196, 784, 0.3, 0.14, 0, 1}, note(Bell, 79, 0.6, 0.14, 0.26)});
    }
    return {};
}

double color_pitch(unsigned color_bits) {
    // The order is darkness, red, green, yellow, blue, magenta, cyan and white. Red, green and blue form the
    // C major triad.
    constexpr std::array notes{55, 60, 64, 71, 67, 74, 76, 72};
    return hertz(notes.at(color_bits));
}

Samples color_note(unsigned color_bits) {
    const double pitch = color_pitch(color_bits);
    return mix({{Wave::Bell, pitch, pitch, 1.1, 0.13, 0, 5}});
}

Samples pip(unsigned variant) {
    constexpr std::array<int, pip_variants> notes{79, 81, 84, 86, 88, 91};
    return mix({note(Wave::Triangle, notes.at(variant), 0.035, 0.05)});
}

float soft_limit(float sample) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.38F;
    const float size = std::abs(sample);
    return size <= knee ? sample : std::copysign(knee + room * std::tanh((size - knee) / room), sample);
}

} // namespace refract::synth
