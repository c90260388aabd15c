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

Audio::Audio(bool wanted) : subsystem_(wanted ? SDL_INIT_AUDIO : 0U) {
    // Floats, so that sounds add up without clipping before the limiter sees them.
    is_open_ = subsystem_.is_running() &&
               Mix_OpenAudioDevice(synth::sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) == 0;
    if (!is_open_) {
        return;
    }
    Mix_AllocateChannels(voices);
    Mix_HookMusic(
        [](void* self, Uint8* bytes, int count) {
            auto& audio = *static_cast<Audio*>(self);
            audio.music_.render(as_samples(bytes, count), audio.music_volume_);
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

void Audio::play(Effect effect) {
    play(Bank::Effects, static_cast<unsigned>(effect), [effect] { return synth::render(effect); });
}

void Audio::play_note(Color color) {
    const auto bits = static_cast<unsigned>(color);
    play(Bank::Notes, bits, [bits] { return synth::color_note(bits); });
}

void Audio::play_pip(unsigned variant) {
    variant %= synth::pip_variants;
    play(Bank::Pips, variant, [variant] { return synth::pip(variant); });
}

void Audio::play(Bank bank, unsigned index, const std::function<synth::Samples()>& render) {
    // With every voice busy the new sound is dropped: cutting off an old one would pop.
    const int voice = is_open_ && effects_volume_ > 0 ? Mix_GroupAvailable(-1) : -1;
    if (voice < 0) {
        return;
    }
    Clip& clip = clips_[{bank, index}];
    if (!clip.chunk) {
        for (const float sample : render()) {
            clip.stereo.insert(clip.stereo.end(), 2, sample);
        }
        clip.chunk.reset(Mix_QuickLoad_RAW(static_cast<Uint8*>(static_cast<void*>(clip.stereo.data())),
                                           static_cast<Uint32>(clip.stereo.size() * sizeof(float))));
    }
    Mix_Volume(voice, effects_volume_);
    Mix_PlayChannel(voice, clip.chunk.get(), 0);
}

} // namespace refract::app
