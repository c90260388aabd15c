#include "support/catch.hpp"

#include "refract/synth/effects.hpp"
#include "refract/synth/music.hpp"
#include "refract/synth/placing.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <set>
#include <utility>

namespace refract::synth {
namespace {

using View = std::span<const float>;

View between(const Samples& samples, double from, double to) {
    return View{samples}.subspan(static_cast<std::size_t>(from * sample_rate),
                                 static_cast<std::size_t>((to - from) * sample_rate));
}

float peak(View samples) {
    return std::max(*std::ranges::max_element(samples), -*std::ranges::min_element(samples));
}

/// How much of one frequency there is.
double strength(View samples, double hertz) {
    std::complex<double> sum;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        sum += std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(index) / sample_rate) *
               static_cast<double>(samples[index]);
    }
    return std::abs(sum) / static_cast<double>(samples.size());
}

/// The pitch of each half wave, from the gaps between changes of sign.
std::vector<double> half_wave_pitches(View samples) {
    std::vector<double> pitches;
    std::size_t last = 0;
    for (std::size_t index = 2; index + 1 < samples.size(); ++index) {
        if ((samples[index] < 0) != (samples[index - 1] < 0)) {
            pitches.push_back(sample_rate / (2.0 * static_cast<double>(index - last)));
            last = index;
        }
    }
    return pitches;
}

bool is_near(double value, double expected, double share) {
    return std::abs(value - expected) <= expected * share;
}

TEST_CASE("A turn is a square wave that falls from 800 to 100 Hz in 50 ms", "[synth]") {
    const Samples turn = render(Effect::Turn);
    CHECK(turn.size() == 2205);
    const std::vector<double> pitches = half_wave_pitches(turn);
    CHECK(is_near(pitches.front(), 800, 0.05));
    CHECK(is_near(pitches.back(), 115, 0.15));
    const View middle = between(turn, 0.02, 0.022);
    CHECK(std::ranges::all_of(middle, [&](float sample) { return std::abs(sample) > 0.9F * peak(middle); }));
}

TEST_CASE("A drift is a sawtooth that falls from 150 to 50 Hz in 400 ms", "[synth]") {
    const Samples drift = render(Effect::Drift);
    CHECK(drift.size() == 17640);
    const std::vector<double> pitches = half_wave_pitches(drift);
    CHECK(is_near(pitches.front(), 150, 0.03));
    CHECK(is_near(pitches.back(), 50, 0.05));
    const View middle = between(drift, 0.1, 0.2);
    std::size_t rises = 0;
    for (std::size_t index = 1; index < middle.size(); ++index) {
        rises += middle[index] > middle[index - 1] ? 1U : 0U;
    }
    CHECK(rises > middle.size() * 99 / 100);
}

TEST_CASE("A win is C4 E4 G4 C5 E5, rising", "[synth]") {
    const Samples win = render(Effect::Win);
    const std::array notes{261.63, 329.63, 392.00, 523.25, 659.26};
    for (std::size_t index = 0; index < notes.size(); ++index) {
        const View part =
            between(win, 0.12 * static_cast<double>(index), 0.12 * static_cast<double>(index + 1));
        CHECK(*std::ranges::max_element(notes, {}, [&](double hertz) { return strength(part, hertz); }) ==
              notes.at(index));
    }
}

TEST_CASE("Each color has a note of its own, and pips vary", "[synth]") {
    std::set<double> pitches;
    for (unsigned color = 0; color < 8; ++color) {
        const Samples note = color_note(color);
        CHECK(strength(note, color_pitch(color)) > 5 * strength(note, color_pitch(color) * 1.059));
        pitches.insert(color_pitch(color));
    }
    CHECK(pitches.size() == 8);
    CHECK(half_wave_pitches(pip(0)).size() < half_wave_pitches(pip(pip_variants - 1)).size());
}

TEST_CASE("Every effect is its own, audible, within the peak, and starts and ends in silence", "[synth]") {
    std::set<Samples> heard;
    for (int index = 0; index <= static_cast<int>(Effect::Charge); ++index) {
        const Samples samples = render(static_cast<Effect>(index));
        CAPTURE(index);
        CHECK(heard.insert(samples).second);
        CHECK(peak(samples) > 0.05F);
        CHECK(peak(samples) <= effect_peak);
        CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 1e-4F);
    }
}

TEST_CASE("A fanfare follows its tune, is loudest from its climax on, and starts and ends in silence",
          "[synth]") {
    const Samples samples = fanfare(std::array{67, 72, 76, 74, 72, 79});
    const auto climax = static_cast<std::ptrdiff_t>(fanfare_climax_seconds * sample_rate);
    CHECK(peak(samples) > peak({samples.begin(), samples.begin() + climax}));
    CHECK(peak(samples) <= effect_peak);
    CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 1e-4F);
    CHECK(samples != fanfare(std::array{67, 72, 77, 74, 72, 79}));
}

TEST_CASE("The limiter leaves quiet sound alone and lets nothing clip", "[synth]") {
    CHECK(soft_limit(0.5F) == 0.5F);
    CHECK(soft_limit(0.9F) > soft_limit(0.8F));
    CHECK(soft_limit(24 * effect_peak) < 1);
    CHECK(soft_limit(-24 * effect_peak) > -1);
}

TEST_CASE("The music has no seam at any chord change or change of volume, and does not repeat", "[synth]") {
    Music music;
    Samples chord(2 * static_cast<std::size_t>(Music::chord_seconds * sample_rate));
    std::set<float> peaks;
    float last = 0;
    float largest_step = 0;
    for (int index = 0; index < 10; ++index) {
        music.render(chord, index == 4 ? 0.1F : 1);
        for (std::size_t left = 0; left < chord.size(); left += 2) {
            largest_step = std::max(largest_step, std::abs(chord[left] - last));
            last = chord[left];
        }
        peaks.insert(peak(chord));
    }
    CHECK(largest_step < 0.012F);
    CHECK(peaks.size() == 10);
    CHECK(*peaks.begin() > 0.01F);
    CHECK(*peaks.rbegin() < 0.25F);
}

TEST_CASE("The sea's music takes over within seconds, without a click, and is no louder", "[synth]") {
    Music calm;
    Music changing;
    Samples second(2 * static_cast<std::size_t>(sample_rate));
    Samples same = second;
    float last = 0;
    float largest_step = 0;
    for (int index = 0; index < 40; ++index) {
        calm.render(same, 1);
        changing.render(second, 1, index < 3 ? MusicStyle::Calm : MusicStyle::Sea);
        CHECK((second == same) == (index < 3));
        CHECK(peak(second) < 0.25F);
        for (std::size_t left = 0; left < second.size(); left += 2) {
            largest_step = std::max(largest_step, std::abs(second[left] - std::exchange(last, second[left])));
        }
    }
    CHECK(largest_step < 0.025F);
}

TEST_CASE("A sound is panned by its column, and pitched by its row", "[synth]") {
    std::vector<std::int16_t> tone(sample_rate / 5);
    for (std::size_t index = 0; index < tone.size(); ++index) {
        tone[index] = static_cast<std::int16_t>(
            10'000 * std::sin(2 * std::numbers::pi * 400 * static_cast<double>(index) / sample_rate));
    }
    const auto ear = [&tone](int column, int row, std::size_t side) {
        const std::vector<float> both = placed(tone, place_on_board(column, row, 5, 5));
        Samples one;
        for (std::size_t index = side; index < both.size(); index += 2) {
            one.push_back(both[index]);
        }
        return one;
    };
    CHECK(ear(2, 2, 0) == ear(2, 2, 1));
    CHECK(strength(ear(2, 2, 0), 400) > 0.1);
    for (int column = 1; column < 5; ++column) {
        CHECK(peak(ear(column, 2, 1)) / peak(ear(column, 2, 0)) >
              peak(ear(column - 1, 2, 1)) / peak(ear(column - 1, 2, 0)));
    }
    CHECK(strength(ear(2, 0, 0), 400 * std::numbers::sqrt2) > 0.1);
    CHECK(strength(ear(2, 4, 0), 400 / std::numbers::sqrt2) > 0.1);
}

} // namespace
} // namespace refract::synth
