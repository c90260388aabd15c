#include "refract/synth/music.hpp"

#include "refract/synth/effects.hpp"

#include <algorithm>
#include <bit>
#include <numbers>
#include <utility>

namespace refract::synth {
namespace {

/// The chords of the calm style, as MIDI notes. They are in C major, like the receivers' notes.
constexpr std::array<std::array<int, 4>, 7> progression{{
    {48, 55, 62, 64},
    {45, 52, 60, 67},
    {41, 57, 60, 64},
    {43, 55, 59, 62},
    {52, 55, 59, 67},
    {50, 57, 60, 65},
    {41, 53, 60, 69},
}};

/// The chords of the sea style. They are in D Dorian, which has the same notes as C major.
constexpr std::array<std::array<int, 4>, 7> sea_progression{{
    {38, 45, 53, 64},
    {43, 50, 59, 57},
    {38, 48, 57, 65},
    {45, 52, 55, 60},
    {41, 48, 57, 64},
    {36, 55, 52, 62},
    {45, 50, 55, 64},
}};
/// The chords of the clockwork style. They are in F Lydian, which has the same notes as C major too.
constexpr std::array<std::array<int, 4>, 7> clockwork_progression{{
    {41, 48, 57, 64},
    {43, 50, 59, 62},
    {45, 52, 55, 60},
    {41, 53, 55, 60},
    {48, 52, 59, 62},
    {43, 55, 57, 62},
    {40, 52, 55, 62},
}};

const auto& progression_of(MusicStyle style) {
    if (style == MusicStyle::Calm) {
        return progression;
    }
    return style == MusicStyle::Sea ? sea_progression : clockwork_progression;
}

constexpr std::array bell_notes{81, 74, 76, 69, 79};

constexpr double note_level = 0.03;
/// The fraction by which the gain approaches the volume in each frame, for a time constant of 50 ms.
constexpr double gain_easing = 20.0 / sample_rate;

} // namespace

void Music::Oscillator::restart(double hertz) {
    *this = {};
    set_frequency(hertz);
}

void Music::Oscillator::set_frequency(double hertz) {
    const double angle = 2 * std::numbers::pi * hertz / sample_rate;
    step_x = std::cos(angle);
    step_y = std::sin(angle);
}

double Music::Oscillator::next() {
    const double turned_x = x * step_x - y * step_y;
    y = x * step_y + y * step_x;
    x = turned_x;
    return y;
}

void Music::SeaAmbience::strike_bell(int note) {
    bell_[0].restart(hertz(note));
    // A bell's overtones are not whole multiples of its pitch.
    bell_[1].restart(2.76 * hertz(note));
    bell_level_ = 1;
    bell_onset_ = 0;
}

std::array<double, 2> Music::SeaAmbience::next() {
    const double swell = (1 + swell_.next()) / 2;
    for (double& ear : surf_) {
        noise_ = noise_ * 1'664'525U + 1'013'904'223U;
        // This low-pass filter opens with the swell, because a breaking wave is brighter than a receding one.
        ear += (static_cast<double>(noise_) / 0x1p31 - 1 - ear) * (0.012 + 0.03 * swell * swell);
    }
    bell_level_ = std::max(bell_level_ * (1 - 1.1 / sample_rate), 1e-9);
    bell_onset_ += (1 - bell_onset_) * 120 / sample_rate;
    const double bell = (bell_[0].next() + 0.2 * bell_level_ * bell_[1].next()) * bell_level_ * bell_onset_;
    const double surf = 0.8 + 4 * swell * swell;
    return {surf * surf_[0] + 0.35 * bell, surf * surf_[1] + 0.6 * bell};
}

std::array<double, 2> Music::MusicBox::next() {
    constexpr unsigned ticks_per_chord = 16;
    if (--frames_to_tick_ <= 0) {
        frames_to_tick_ = static_cast<int>(chord_seconds * sample_rate / ticks_per_chord);
        count_ = (count_ + 1) % ticks_per_chord;
        // When the counter wraps, no bit turns on, and the box rests for a tick.
        if (count_ != 0) {
            const auto bit = static_cast<std::size_t>(std::countr_zero(count_));
            Tine& tine = tines_.at(bit);
            // A tine that still rings keeps its phase and its loudness, so that it does not click.
            tine.wave.set_frequency(hertz(chord_.at(notes_per_chord - 1 - bit) + 24));
            tine.onset *= tine.level;
            tine.level = 1;
        }
    }
    std::array<double, 2> sample{};
    for (std::size_t bit = 0; bit < tines_.size(); ++bit) {
        auto& [wave, level, onset] = tines_[bit];
        level = std::max(level * (1 - 3.2 / sample_rate), 1e-9);
        onset += (1 - onset) * 300 / sample_rate;
        sample[bit % 2] += wave.next() * level * onset * (0.5 + 0.15 * static_cast<double>(bit));
    }
    return sample;
}

void Music::finish_fade_quickly() {
    constexpr double seconds = 1.2;
    const double left = static_cast<double>(frames_left_) / sample_rate;
    if (left > seconds) {
        fade_.set_frequency(0.25 / chord_seconds * left / seconds);
        frames_left_ = std::llround(seconds * sample_rate);
    }
}

void Music::start_next_chord() {
    falling_ = rising_;
    const auto& notes = progression_of(style_).at(chords_played_ % progression.size());
    box_.tune_to(notes);
    sea_.strike_bell(bell_notes.at(chords_played_ % bell_notes.size()));
    for (std::size_t voice = 0; voice < notes_per_chord; ++voice) {
        // The periods 5 and 3 share no factor with the progression's 7, so the voicing and the beating change
        // from one pass to the next.
        const int octave = voice > 0 && (chords_played_ + voice) % 5 == 0 ? 12 : 0;
        const double beat = 0.12 + 0.09 * static_cast<double>((chords_played_ + 2 * voice) % 3);
        rising_.at(voice)[0].restart(hertz(notes.at(voice) + octave) - beat);
        rising_.at(voice)[1].restart(hertz(notes.at(voice) + octave) + beat);
    }
    ++chords_played_;
    // The fade makes a quarter turn per chord, so its sine and cosine give a cross-fade of constant power.
    fade_.restart(0.25 / chord_seconds);
    frames_left_ = std::llround(chord_seconds * sample_rate);
}

void Music::render(std::span<float> stereo, float volume, MusicStyle style) {
    if (style_ != style) {
        style_ = style;
        finish_fade_quickly();
    }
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
        // The tiny offsets keep a silent gain from decaying into denormal numbers, which are slow.
        sea_gain_ += ((style_ == MusicStyle::Sea ? 1 : 1e-12) - sea_gain_) / sample_rate;
        const auto [sea_left, sea_right] = sea_.next();
        left += sea_left * sea_gain_;
        right += sea_right * sea_gain_;
        box_gain_ += ((style_ == MusicStyle::Clockwork ? 1 : 1e-12) - box_gain_) / sample_rate;
        if (box_gain_ > 1e-6) {
            const auto [box_left, box_right] = box_.next();
            left += box_left * box_gain_;
            right += box_right * box_gain_;
        }
        gain_ += (static_cast<double>(volume) + 1e-12 - gain_) * gain_easing;
        stereo[index] = static_cast<float>((0.75 * left + 0.25 * right) * note_level * gain_);
        stereo[index + 1] = static_cast<float>((0.25 * left + 0.75 * right) * note_level * gain_);
    }
}

} // namespace refract::synth
