#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace refract::synth {

/// Slow pad chords, made as they are needed. There is no loop, and so no seam.
class Music {
public:
    static constexpr double chord_seconds = 9;

    /// Fills interleaved stereo samples. The volume, 0 to 1, is eased toward so that a change never pops.
    void render(std::span<float> stereo, float volume);

private:
    /// A sine wave as a point going round a circle: two multiplications a sample, and no calls.
    struct Oscillator {
        double x = 1;
        double y = 0;
        double step_x = 1;
        double step_y = 0;

        void tune(double hertz);
        double next();
    };

    static constexpr std::size_t notes_per_chord = 4;
    /// Each note is two slightly detuned waves, one toward each ear.
    using Chord = std::array<std::array<Oscillator, 2>, notes_per_chord>;

    void start_next_chord();

    /// One chord fades in while the other fades out.
    Chord rising_{};
    Chord falling_{};
    Oscillator fade_;
    std::int64_t frames_left_ = 0;
    std::size_t chords_played_ = 0;
    double gain_ = 0;
};

} // namespace refract::synth
