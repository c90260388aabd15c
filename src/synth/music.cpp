#include "refract/synth/music.hpp"

#include "refract/synth/effects.hpp"

#include <numbers>

namespace refract::synth {
namespace {

/// In C major, like the receivers' notes.
constexpr std::array<std::array<int, 4>, 7> progression{{
    {48, 55, 62, 64},
    {45, 52, 60, 67},
    {41, 57, 60, 64},
    {43, 55, 59, 62},
    {52, 55, 59, 67},
    {50, 57, 60, 65},
    {41, 53, 60, 69},
}};

constexpr double note_level = 0.03;
/// Per frame: about 50 ms to follow the volume.
constexpr double gain_easing = 20.0 / sample_rate;

} // namespace

void Music::Oscillator::tune(double hertz) {
    const double angle = 2 * std::numbers::pi * hertz / sample_rate;
    *this = {1, 0, std::cos(angle), std::sin(angle)};
}

double Music::Oscillator::next() {
    const double turned_x = x * step_x - y * step_y;
    y = x * step_y + y * step_x;
    x = turned_x;
    return y;
}

void Music::start_next_chord() {
    falling_ = rising_;
    const auto& notes = progression.at(chords_played_ % progression.size());
    for (std::size_t voice = 0; voice < notes_per_chord; ++voice) {
        // These cycles share no factor with the progression's, so its voicing and shimmer keep changing.
        const int octave = voice > 0 && (chords_played_ + voice) % 5 == 0 ? 12 : 0;
        const double beat = 0.12 + 0.09 * static_cast<double>((chords_played_ + 2 * voice) % 3);
        rising_.at(voice)[0].tune(hertz(notes.at(voice) + octave) - beat);
        rising_.at(voice)[1].tune(hertz(notes.at(voice) + octave) + beat);
    }
    ++chords_played_;
    // A quarter turn per chord: its sine and cosine are a cross-fade of constant power.
    fade_.tune(0.25 / chord_seconds);
    frames_left_ = std::llround(chord_seconds * sample_rate);
}

void Music::render(std::span<float> stereo, float volume) {
    for (std::size_t index = 0; index + 1 < stereo.size(); index += 2) {
        if (frames_left_ == 0) {
            start_next_chord();
        }
        --frames_left_;
        fade_.next();
        double left = 0;
        double right = 0;
        for (std::size_t voice = 0; voice < notes_per_chord; ++voice) {
            left += rising_[voice][0].next() * fade_.y + falling_[voice][0].next() * fade_.x;
            right += rising_[voice][1].next() * fade_.y + falling_[voice][1].next() * fade_.x;
        }
        // The tiny offset keeps a muted gain out of the slow, denormal range.
        gain_ += (static_cast<double>(volume) + 1e-12 - gain_) * gain_easing;
        stereo[index] = static_cast<float>((0.75 * left + 0.25 * right) * note_level * gain_);
        stereo[index + 1] = static_cast<float>((0.25 * left + 0.75 * right) * note_level * gain_);
    }
}

} // namespace refract::synth
