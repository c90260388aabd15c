#include "sdl/audio.hpp"

#include <algorithm>

namespace refract::app {
namespace {

constexpr int buffer_frames = 1024;
constexpr int voices = 24;

std::span<float> as_samples(Uint8* bytes, int count) {
    return {static_cast<float*>(static_cast<void*>(bytes)), static_cast<std::size_t>(count) / sizeof(float)};
}

/// Loudness is heard roughly as the square of a slider's position.
float gain(int percent) {
    return static_cast<float>(percent * percent) / 10'000;
}

} // namespace

void Audio::open(TaskQueue& tasks) {
    // Floats, so that sounds add up without clipping before the limiter sees them.
    is_open_ = subsystem_.emplace(SDL_INIT_AUDIO).is_running() &&
               Mix_OpenAudioDevice(synth::sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) == 0;
    if (!is_open_) {
        return;
    }
    synthesis_ = tasks.start(Priority::Awaited, [](const Cancelled&) { return synthesize(); });
    Mix_AllocateChannels(voices);
    Mix_HookMusic(
        [](void* self, Uint8* bytes, int count) {
            auto& audio = *static_cast<Audio*>(self);
            audio.music_.render(as_samples(bytes, count), audio.music_volume_, audio.score_);
        },
        this);
    Mix_SetPostMix(
        [](void*, Uint8* bytes, int count) {
            for (float& sample : as_samples(bytes, count)) {
                sample = synth::soft_limit(sample);
            }
        },
        nullptr);
}

Audio::~Audio() {
    if (is_open_) {
        Mix_HookMusic(nullptr, nullptr);
        clips_.clear();
        Mix_CloseAudio();
    }
}

void Audio::set_volumes(const Preferences& preferences) {
    music_volume_ = preferences.muted ? 0 : gain(preferences.music_volume);
    effects_volume_ =
        preferences.muted ? 0 : static_cast<int>(gain(preferences.effects_volume) * MIX_MAX_VOLUME);
}

Audio::Clips Audio::synthesize() {
    Clips clips;
    const auto add = [&clips](Bank bank, unsigned count, const auto& render) {
        for (unsigned index = 0; index < count; ++index) {
            const synth::Samples mono = render(index);
            std::vector<float>& stereo = clips[{bank, index}].stereo;
            stereo.reserve(2 * mono.size());
            for (const float sample : mono) {
                stereo.insert(stereo.end(), 2, sample);
            }
        }
    };
    add(Bank::Effects, synth::effect_count,
        [](unsigned index) { return render(static_cast<Effect>(index)); });
    add(Bank::Notes, static_cast<unsigned>(Color::White) + 1, synth::color_note);
    add(Bank::Pips, synth::pip_variants, synth::pip);
    return clips;
}

void Audio::play(Bank bank, unsigned index) {
    if (auto made = synthesis_.take()) {
        clips_ = *std::move(made);
    }
    // With every voice busy the new sound is dropped: cutting off an old one would pop.
    const int voice = !clips_.empty() && effects_volume_ > 0 ? Mix_GroupAvailable(-1) : -1;
    if (voice < 0) {
        return;
    }
    Clip& clip = clips_.at({bank, index});
    if (!clip.chunk) {
        clip.chunk.reset(Mix_QuickLoad_RAW(static_cast<Uint8*>(static_cast<void*>(clip.stereo.data())),
                                           static_cast<Uint32>(clip.stereo.size() * sizeof(float))));
    }
    Mix_Volume(voice, effects_volume_);
    Mix_PlayChannel(voice, clip.chunk.get(), 0);
}

} // namespace refract::app
