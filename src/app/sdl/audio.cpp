#include "sdl/audio.hpp"

#include "sdl/late_libraries.hpp"

#include "refract/core/functional.hpp"

#include <algorithm>
#include <utility>

namespace refract::app {
namespace {

constexpr int buffer_frames = 1024;
/// Every sound is divided by this factor before mixing, and the mix is multiplied by it again before the
/// limiter. Otherwise sdl2-compat would clip the sum before the limiter sees it.
constexpr float headroom = 8;
constexpr float full_scale = 32767;
/// This channel is kept for fanfares, and the others are the group that effects choose from.
constexpr int fanfare_channel = 0;
constexpr int effects_group = 1;

std::vector<std::int16_t> as_clip(const synth::Samples& samples) {
    return mapped(samples, [](float sample) { return static_cast<std::int16_t>(sample * full_scale); });
}

std::span<float> as_samples(Uint8* bytes, int count) {
    return {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(count) / sizeof(float)};
}

/// Converts a slider's position to an amplitude. The curve is quadratic, so that the steps sound roughly
/// even.
float gain(int percent) {
    return static_cast<float>(percent * percent) / 10'000;
}

} // namespace

void Audio::free_chunk(Mix_Chunk* chunk) {
    REFRACT_MIXER(Mix_FreeChunk)(chunk);
}

void Audio::open() {
    subsystem_.emplace(SDL_INIT_AUDIO);
    open_device();
}

void Audio::look_for_device() {
    if (!is_open_ && subsystem_) {
        // Restart the subsystem, because SDL keeps the first driver that started, even if it has no device.
        subsystem_.emplace(SDL_INIT_AUDIO);
        open_device();
    }
}

void Audio::open_device() {
    is_open_ =
        subsystem_->is_running() && REFRACT_MIXER(Mix_OpenAudioDevice)(synth::sample_rate, AUDIO_F32SYS, 2,
                                                                       buffer_frames, nullptr, 0) == 0;
    if (!is_open_) {
        return;
    }
    REFRACT_MIXER(Mix_AllocateChannels)(static_cast<int>(voices_.size()));
    REFRACT_MIXER(Mix_GroupChannels)
    (fanfare_channel + 1, static_cast<int>(voices_.size()) - 1, effects_group);
    REFRACT_MIXER(Mix_HookMusic)
    (
        [](void* self, Uint8* bytes, int count) {
            auto& audio = *static_cast<Audio*>(self);
            audio.music_.render(as_samples(bytes, count), audio.music_volume_ / headroom, audio.music_style_);
        },
        this);
    REFRACT_MIXER(Mix_SetPostMix)
    (
        [](void*, Uint8* bytes, int count) {
            for (float& sample : as_samples(bytes, count)) {
                sample = synth::soft_limit(sample * headroom);
            }
        },
        nullptr);
}

void Audio::follow(const SDL_AudioDeviceEvent& event) {
    if (event.iscapture != 0) {
        return;
    }
    // SDL reports a removal only for an open device, so the removed device is ours.
    if (event.type == SDL_AUDIODEVICEREMOVED) {
        close();
    }
    // The subsystem is not restarted here, because that would send these events again. The count is checked
    // because sdl2-compat opens a mute device when none is left.
    if (!is_open_ && subsystem_ && SDL_GetNumAudioDevices(0) != 0) {
        open_device();
    }
}

void Audio::close() {
    if (std::exchange(is_open_, false)) {
        REFRACT_MIXER(Mix_HookMusic)(nullptr, nullptr);
        for (Voice& voice : voices_) {
            voice.chunk.reset();
        }
        REFRACT_MIXER(Mix_CloseAudio)();
    }
}

void Audio::set_volumes(const Preferences& preferences) {
    music_volume_ = preferences.muted ? 0 : gain(preferences.music_volume);
    effects_volume_ =
        preferences.muted ? 0 : static_cast<int>(gain(preferences.effects_volume) * MIX_MAX_VOLUME);
}

const std::vector<std::int16_t>& Audio::clip(Bank bank, unsigned index) {
    std::vector<std::int16_t>& samples = clips_[{bank, index}];
    if (samples.empty()) {
        switch (bank) {
        case Bank::Effects: samples = as_clip(render(static_cast<Effect>(index))); break;
        case Bank::Notes: samples = as_clip(synth::color_note(index)); break;
        case Bank::Pips: samples = as_clip(synth::pip(index)); break;
        }
    }
    return samples;
}

void Audio::play(Bank bank, unsigned index, synth::SoundPlace place) {

    // If every channel is busy the new sound is dropped, because cutting off an old one would pop.
    const int channel =
        is_open_ && effects_volume_ > 0 ? REFRACT_MIXER(Mix_GroupAvailable)(effects_group) : -1;
    if (channel >= 0) {
        play_on(channel, clip(bank, index), effects_volume_, place);
    }
}

void Audio::play_fanfare(std::span<const int> tune) {
    if (is_open_ && music_volume_ > 0) {
        REFRACT_MIXER(Mix_HaltChannel)(fanfare_channel);
        // The background music is faint, so the same setting would leave a tune too quiet to stand out.
        play_on(fanfare_channel, as_clip(synth::fanfare(tune)),
                static_cast<int>(std::sqrt(music_volume_) * MIX_MAX_VOLUME));
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what is heard.
void Audio::end_fanfare() {
    if (is_open_) {
        REFRACT_MIXER(Mix_FadeOutChannel)(fanfare_channel, 400);
    }
}

void Audio::play_on(int channel, std::span<const std::int16_t> mono, int volume, synth::SoundPlace place) {
    // Free the samples of the sounds that have ended.
    for (int other = 0; other < std::ssize(voices_); ++other) {
        if (Voice& voice = voices_.at(static_cast<std::size_t>(other));
            REFRACT_MIXER(Mix_Playing)(other) == 0) {
            voice.chunk.reset();
            voice.stereo = std::vector<float>{};
        }
    }
    Voice& voice = voices_.at(static_cast<std::size_t>(channel));

    voice.stereo = synth::placed(mono, place);
    for (float& sample : voice.stereo) {
        sample /= headroom;
    }
    voice.chunk.reset(
        REFRACT_MIXER(Mix_QuickLoad_RAW)(reinterpret_cast<Uint8*>(voice.stereo.data()),
                                         static_cast<Uint32>(voice.stereo.size() * sizeof(float))));
    REFRACT_MIXER(Mix_Volume)(channel, volume);
    REFRACT_MIXER(Mix_PlayChannelTimed)(channel, voice.chunk.get(), 0, -1);
}

} // namespace refract::app
