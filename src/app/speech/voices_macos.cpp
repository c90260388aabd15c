// Speech on macOS: accessibility announcements for VoiceOver, and AVFoundation's voice without it. Both are
// Objective-C, and are called through its runtime, so that the game needs no second language.

#include "sdl/handles.hpp"
#include "speech/voice.hpp"

#include <objc/message.h>
#include <objc/runtime.h>

extern "C" {
extern const id NSAccessibilityAnnouncementRequestedNotification;
extern const id NSAccessibilityAnnouncementKey;
extern const id NSAccessibilityPriorityKey;
void NSAccessibilityPostNotificationWithUserInfo(id element, id notification, id details);
}

namespace refract::app {
namespace {

template <class Result = id, class... Arguments>
Result send(const void* receiver, const char* selector, Arguments... arguments) {
    using Method = Result(const void*, SEL, Arguments...);
    return reinterpret_cast<Method*>(reinterpret_cast<void*>(&objc_msgSend))(
        receiver, sel_registerName(selector), arguments...);
}

void release(objc_object* object) {
    send<void>(object, "release");
}

using Owned = UniqueHandle<objc_object, release>;

Owned make(const char* type) {
    return Owned{send(objc_getClass(type), "new")};
}

/// The string lives as long as the innermost pool.
id string_of(const std::string& text) {
    return send(objc_getClass("NSString"), "stringWithUTF8String:", text.c_str());
}

class VoiceOver final : public Voice {
public:
    [[nodiscard]] bool is_listening() override {
        return send<BOOL>(send(objc_getClass("NSWorkspace"), "sharedWorkspace"), "isVoiceOverEnabled") != 0;
    }

    void say(const Speech& speech) override {
        constexpr long medium_priority = 50;
        constexpr long high_priority = 90;
        if (speech.text.empty()) {
            return;
        }
        const Owned pool = make("NSAutoreleasePool");
        const Owned details = make("NSMutableDictionary");
        const id priority = send(objc_getClass("NSNumber"),
                                 "numberWithLong:", speech.interrupts ? high_priority : medium_priority);
        send<void>(details.get(), "setObject:forKey:", string_of(speech.text),
                   NSAccessibilityAnnouncementKey);
        send<void>(details.get(), "setObject:forKey:", priority, NSAccessibilityPriorityKey);
        NSAccessibilityPostNotificationWithUserInfo(send(objc_getClass("NSApplication"), "sharedApplication"),
                                                    NSAccessibilityAnnouncementRequestedNotification,
                                                    details.get());
    }
};

class SystemVoice final : public Voice {
public:
    [[nodiscard]] bool is_listening() override { return synthesizer_ != nullptr; }

    void say(const Speech& speech) override {
        constexpr long at_once = 0;
        if (speech.text.empty()) {
            return;
        }
        const Owned pool = make("NSAutoreleasePool");
        if (speech.interrupts) {
            send<BOOL>(synthesizer_.get(), "stopSpeakingAtBoundary:", at_once);
        }
        const id utterance =
            send(objc_getClass("AVSpeechUtterance"), "speechUtteranceWithString:", string_of(speech.text));
        send<void>(
            utterance, "setVoice:",
            send(objc_getClass("AVSpeechSynthesisVoice"), "voiceWithLanguage:", string_of(speech.language)));
        send<void>(synthesizer_.get(), "speakUtterance:", utterance);
    }

private:
    Owned synthesizer_ = make("AVSpeechSynthesizer");
};

} // namespace

std::unique_ptr<Voice> connect_screen_reader(SDL_Window* /*window*/) {
    return std::make_unique<VoiceOver>();
}

std::unique_ptr<Voice> open_system_voice() {
    std::unique_ptr<Voice> voice = std::make_unique<SystemVoice>();
    return voice->is_listening() ? std::move(voice) : nullptr;
}

} // namespace refract::app
