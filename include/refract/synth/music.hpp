#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace refract::synth {

enum class Score : std::uint8_t {
    Calm,
    /// Lower, in the minor, with surf and a far bell.
    Sea,
};

/// Slow pad chords, made as they are needed. There is no loop, and so no seam.
class Music {
public:
    static constexpr double chord_seconds = 9;

    /// Fills interleaved stereo samples. The volume, 0 to 1, is eased toward so that a change never pops.
    void render(std::span<float> stereo, float volume, Score style = Score::Calm);

private:
    /// A sine wave as a point going round a circle: two multiplications a sample, and no calls.
    struct Oscillator {
        double x = 1;
        double y = 0;
        double step_x = 1;
        double step_y = 0;

        void restart(double hertz);
        /// Goes on from where it is.
        void set_frequency(double hertz);
        double next();
    };

    static constexpr std::size_t notes_per_chord = 4;
    /// Each note is two slightly detuned waves, one toward each ear.
    using Chord = std::array<std::array<Oscillator, 2>, notes_per_chord>;

    /// What is heard of the sea: noise that swells and draws back, and a bell with each chord.
    class SeaAmbience {
    public:
        SeaAmbience() { swell_.restart(1 / 7.3); }

        void strike_bell(int note);
        /// For the left ear and the right.
        std::array<double, 2> next();

    private:
        std::uint32_t noise_ = 1;
        std::array<double, 2> surf_{};
        Oscillator swell_;
        std::array<Oscillator, 2> bell_;
        double bell_level_ = 0;
        double bell_onset_ = 0;
    };

    void start_next_chord();
    /// Brings the present fade to its end within a moment.
    void finish_fade_quickly();

    /// One chord fades in while the other fades out.
    Chord rising_{};
    Chord falling_{};
    Oscillator fade_;
    std::int64_t frames_left_ = 0;
    std::size_t chords_played_ = 0;
    double gain_ = 0;
    Score style_ = Score::Calm;
    SeaAmbience sea_;
    double sea_gain_ = 0;
};

} // namespace refract::synth
