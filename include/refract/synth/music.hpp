#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

/// Synthesizes the background music.
namespace refract::synth {

/// The styles of music that a theme can choose.
enum class MusicStyle : std::uint8_t {
    Calm,
    /// Lower chords in a minor mode, with surf and a distant bell.
    Sea,
    /// Bright chords, under a music box that counts in binary.
    Clockwork,
};

/// Generates slow, cross-fading chords as they are needed. Nothing is looped, so there is no audible seam.
class Music {
public:
    static constexpr double chord_seconds = 9;

    /// Fills `stereo` with the next interleaved samples. `volume` is from 0 to 1. A change of volume or style
    /// takes effect gradually, so that it never pops.
    void render(std::span<float> stereo, float volume, MusicStyle style = MusicStyle::Calm);

private:
    /// A sine wave, computed by rotating the point (x, y) around the unit circle. A sample takes four
    /// multiplications and no call to `std::sin`.
    struct Oscillator {
        double x = 1;
        double y = 0;
        double step_x = 1;
        double step_y = 0;

        /// Sets the frequency, and resets the phase to zero.
        void restart(double hertz);
        /// Changes the frequency without a jump in phase.
        void set_frequency(double hertz);
        double next();
    };

    static constexpr std::size_t notes_per_chord = 4;
    /// Each note is two slightly detuned waves, one panned toward each ear.
    using Chord = std::array<std::array<Oscillator, 2>, notes_per_chord>;

    /// The sound of the sea: noise that swells and recedes, and a bell that is struck with each chord.
    class SeaAmbience {
    public:
        SeaAmbience() { swell_.restart(1 / 7.3); }

        void strike_bell(int note);
        /// Returns the next sample for the left and the right channel.
        std::array<double, 2> next();

    private:
        std::uint32_t noise_ = 1;
        std::array<double, 2> surf_{};
        Oscillator swell_;
        std::array<Oscillator, 2> bell_;
        double bell_level_ = 0;
        double bell_onset_ = 0;
    };

    /// A music box whose four tines are the bits of a counter. On each tick, the one bit that turns on is
    /// plucked, so the lowest bit's tine sounds on every second tick and the highest on every sixteenth.
    class MusicBox {
    public:
        void tune_to(const std::array<int, notes_per_chord>& chord) { chord_ = chord; }
        /// Returns the next sample for the left and the right channel.
        std::array<double, 2> next();

    private:
        struct Tine {
            Oscillator wave;
            double level = 0;
            double onset = 0;
        };
        std::array<int, notes_per_chord> chord_{};
        std::array<Tine, notes_per_chord> tines_{};
        unsigned count_ = 0;
        int frames_to_tick_ = 0;
    };

    void start_next_chord();
    /// Speeds up the current cross-fade, so that the next chord starts within about a second.
    void finish_fade_quickly();

    /// One chord fades in while the other fades out.
    Chord rising_{};
    Chord falling_{};
    Oscillator fade_;
    std::int64_t frames_left_ = 0;
    std::size_t chords_played_ = 0;
    double gain_ = 0;
    MusicStyle style_ = MusicStyle::Calm;
    SeaAmbience sea_;
    double sea_gain_ = 0;
    MusicBox box_;
    double box_gain_ = 0;
};

} // namespace refract::synth
