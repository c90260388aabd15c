#pragma once

#include "sdl/handles.hpp"

#include "refract/core/color.hpp"
#include "refract/core/geometry.hpp"
#include "refract/play/progress/preferences.hpp"
#include "refract/synth/effects.hpp"
#include "refract/synth/music.hpp"
#include "refract/synth/placing.hpp"

#include <SDL_mixer.h>

#include <atomic>
#include <map>
#include <optional>

namespace refract::app {

using synth::Effect;

/// Plays the synthesizer's music and sound effects through SDL_mixer. It is silent before `open`, and while
/// there is no output device.
class Audio {
public:
    Audio() = default;
    // NOLINTNEXTLINE(bugprone-exception-escape): SDL_mixer cannot fail to load once it has opened a device.
    ~Audio() { close(); }
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Starts SDL's audio, and tries to open the default device.
    void open();
    /// Tries again to open a device, if `open` has been called and none is open. This is needed because a
    /// sound server that starts after the game sends no event.
    void look_for_device();
    /// Handles the addition or removal of a device. If the open device is gone, another one is opened if
    /// possible.
    void follow(const SDL_AudioDeviceEvent& event);
    [[nodiscard]] bool has_device() const { return is_open_; }

    void set_volumes(const Preferences& preferences);
    /// Selects the piece of music to play.
    void set_music(synth::MusicStyle style) { music_style_ = style; }

    void play(Effect effect) { play(Bank::Effects, static_cast<unsigned>(effect)); }
    /// Plays an effect that comes from a cell of a board.
    void play(Effect effect, Cell cell, Size board) {
        play(Bank::Effects, static_cast<unsigned>(effect),
             places_sounds ? synth::place_on_board(cell.column(), cell.row(), board.width, board.height)
                           : synth::SoundPlace{});
    }
    /// Whether such an effect is panned by its column and pitched by its row.
    bool places_sounds = false;
    /// Plays the note that stands for `color`.
    void play_note(Color color) { play(Bank::Notes, static_cast<unsigned>(color)); }
    /// Plays the tick of a console that types. `variant` may be any number, and selects the pitch.
    void play_pip(unsigned variant) { play(Bank::Pips, variant % synth::pip_variants); }

    /// Plays the fanfare for a tune, in place of any other. It is music, and so has the music's volume.
    void play_fanfare(std::span<const int> tune);
    /// Fades the fanfare out, if one is playing.
    void end_fanfare();

private:
    static void free_chunk(Mix_Chunk* chunk);

    /// The groups of synthesized clips. A clip is identified by its bank and an index.
    enum class Bank : std::uint8_t { Effects, Notes, Pips };
    /// The sound that one mixer channel is playing.
    struct Voice {
        /// `chunk` points into these samples, so they are declared first in order to outlive it.
        std::vector<float> stereo;
        UniqueHandle<Mix_Chunk, free_chunk> chunk;
    };

    /// Clips are stored as 16-bit mono, which takes a quarter of the memory of the mixer's float stereo.
    using Clips = std::map<std::pair<Bank, unsigned>, std::vector<std::int16_t>>;

    /// Returns a clip, and synthesizes it if this is its first use. That takes about a millisecond.
    [[nodiscard]] const std::vector<std::int16_t>& clip(Bank bank, unsigned index);
    void play(Bank bank, unsigned index, synth::SoundPlace place = {});
    /// Starts a clip on a mixer channel, at a volume from 0 to `MIX_MAX_VOLUME`.
    void play_on(int channel, std::span<const std::int16_t> mono, int volume, synth::SoundPlace place = {});
    void open_device();
    void close();

    std::optional<Subsystem> subsystem_;
    bool is_open_ = false;
    int effects_volume_ = 0;
    Clips clips_;
    std::array<Voice, 24> voices_;

    /// Only the audio thread uses `music_`. That thread also reads the volume and the style, so they are
    /// atomic.
    synth::Music music_;
    std::atomic<float> music_volume_{0};
    std::atomic<synth::MusicStyle> music_style_{synth::MusicStyle::Calm};
};

} // namespace refract::app
