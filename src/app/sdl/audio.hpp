#pragma once

#include "sdl/handles.hpp"

#include "refract/core/color.hpp"
#include "refract/play/preferences.hpp"
#include "refract/synth/effects.hpp"
#include "refract/synth/music.hpp"
#include "refract/tasks/task_queue.hpp"

#include <SDL_mixer.h>

#include <atomic>
#include <map>
#include <optional>

namespace refract::app {

using synth::Effect;

/// Plays the synthesizer's sounds. Until it is opened, or without a device, it does nothing.
class Audio {
public:
    Audio() = default;
    // NOLINTNEXTLINE(bugprone-exception-escape): SDL_mixer cannot fail to load once it has opened a device.
    ~Audio() { close(); }
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    void open(TaskQueue& tasks);
    /// If it has been opened, and has none. A sound server that starts late sends no event.
    void look_for_device();
    /// Takes a device that has come, or another for one that has gone.
    void follow(const SDL_AudioDeviceEvent& event);
    [[nodiscard]] bool has_device() const { return is_open_; }

    void set_volumes(const Preferences& preferences);
    void set_score(synth::Score score) { score_ = score; }

    void play(Effect effect) { play(Bank::Effects, static_cast<unsigned>(effect)); }
    void play_note(Color color) { play(Bank::Notes, static_cast<unsigned>(color)); }
    void play_pip(unsigned variant) { play(Bank::Pips, variant % synth::pip_variants); }

private:
    static void free_chunk(Mix_Chunk* chunk);

    enum class Bank : std::uint8_t { Effects, Notes, Pips };
    struct Voice {
        /// The chunk plays from these, so they are declared first and outlive it.
        std::vector<float> stereo;
        Handle<Mix_Chunk, free_chunk> chunk;
    };

    /// Mono and in 16 bits, at a quarter of the memory that a voice takes.
    using Clips = std::map<std::pair<Bank, unsigned>, std::vector<std::int16_t>>;

    [[nodiscard]] static Clips synthesize();
    void play(Bank bank, unsigned index);
    void open_device();
    void close();

    std::optional<Subsystem> subsystem_;
    bool is_open_ = false;
    int effects_volume_ = 0;
    Clips clips_;
    std::array<Voice, 24> voices_;
    Task<Clips> synthesis_;
    /// The audio thread alone touches the music; it reads the volume and the score.
    synth::Music music_;
    std::atomic<float> music_volume_{0};
    std::atomic<synth::Score> score_{synth::Score::Calm};
};

} // namespace refract::app
