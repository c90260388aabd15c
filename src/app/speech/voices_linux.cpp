// Speech on Linux. Every library is loaded only when it is needed, so the game runs without any of them.

#include "speech/atk_tree_linux.hpp"

#include <atk-bridge.h>
#include <dbus/dbus.h>
#include <speech-dispatcher/libspeechd.h>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace refract::app {
namespace {

constexpr const char* bus_library = "libdbus-1.so.3";
constexpr const char* speech_library = "libspeechd.so.2";

#define REFRACT_BUS(function) REFRACT_FIND(SharedLibrary::required(bus_library), function)
#define REFRACT_SPEECH(function) REFRACT_FIND(SharedLibrary::required(speech_library), function)

void close_bus(DBusConnection* bus) {
    REFRACT_BUS(dbus_connection_close)(bus);
    REFRACT_BUS(dbus_connection_unref)(bus);
}

void free_message(DBusMessage* message) {
    REFRACT_BUS(dbus_message_unref)(message);
}

void close_speech(SPDConnection* connection) {
    REFRACT_SPEECH(spd_close)(connection);
}

/// Reads one of the desktop's switches for accessibility. It starts no service in order to ask.
bool is_switched_on(DBusConnection* bus, const char* property) {
    constexpr int most_milliseconds = 500;
    const char* const interface = "org.a11y.Status";
    const UniqueHandle<DBusMessage, free_message> question{REFRACT_BUS(dbus_message_new_method_call)(
        "org.a11y.Bus", "/org/a11y/bus", DBUS_INTERFACE_PROPERTIES, "Get")};
    REFRACT_BUS(dbus_message_set_auto_start)(question.get(), FALSE);
    REFRACT_BUS(dbus_message_append_args)
    (question.get(), DBUS_TYPE_STRING, &interface, DBUS_TYPE_STRING, &property, DBUS_TYPE_INVALID);
    const UniqueHandle<DBusMessage, free_message> answer{REFRACT_BUS(
        dbus_connection_send_with_reply_and_block)(bus, question.get(), most_milliseconds, nullptr)};
    dbus_bool_t is_on = FALSE;
    if (answer && REFRACT_BUS(dbus_message_has_signature)(answer.get(), "v") != FALSE) {
        DBusMessageIter variant;
        DBusMessageIter value;
        REFRACT_BUS(dbus_message_iter_init)(answer.get(), &variant);
        REFRACT_BUS(dbus_message_iter_recurse)(&variant, &value);
        if (REFRACT_BUS(dbus_message_iter_get_arg_type)(&value) == DBUS_TYPE_BOOLEAN) {
            REFRACT_BUS(dbus_message_iter_get_basic)(&value, &is_on);
        }
    }
    return is_on != FALSE;
}

/// Speaks through Orca, or any other reader that uses AT-SPI.
///
/// A reader asks dozens of questions about each control, and waits for each answer. The window's thread
/// sleeps between frames, so a thread of its own answers them. Until accessibility is switched on, that
/// thread only asks the desktop now and then.
class AtkReader final : public Voice {
public:
    AtkReader() : thread_([this] { run(); }) {}

    // NOLINTNEXTLINE(bugprone-exception-escape): a library that has been loaded cannot fail to load.
    ~AtkReader() override {
        hand_over([this] { is_closing_ = true; });
        thread_.join();
    }

    [[nodiscard]] bool is_listening() override { return has_listener_; }

    void say(const Speech& speech) override {
        hand_over([&] { waiting_.push_back(speech); });
    }

private:
    /// Makes a change under the lock, and wakes the thread to see it.
    void hand_over(const std::function<void()>& change) {
        const std::scoped_lock lock{mutex_};
        change();
        woken_.notify_one();
        if (is_serving_) {
            REFRACT_ATK(g_main_context_wakeup)(nullptr);
        }
    }

    void run() {
        try {
            if (wait_for_accessibility()) {
                serve();
            }
        } catch (const SdlError&) {
            // Without one of the libraries, no screen reader can be installed either.
            has_listener_ = false;
        }
    }

    /// Returns false if the game closes first.
    bool wait_for_accessibility() {
        constexpr std::chrono::seconds between_questions{2};
        const UniqueHandle<DBusConnection, close_bus> bus{
            REFRACT_BUS(dbus_bus_get_private)(DBUS_BUS_SESSION, nullptr)};
        if (!bus) {
            return false;
        }
        REFRACT_BUS(dbus_connection_set_exit_on_disconnect)(bus.get(), FALSE);
        while (!is_switched_on(bus.get(), "IsEnabled") && !is_switched_on(bus.get(), "ScreenReaderEnabled")) {
            std::unique_lock lock{mutex_};
            if (woken_.wait_for(lock, between_questions, [this] { return is_closing_; })) {
                return false;
            }
        }
        return true;
    }

    void serve() {
        AtkTree tree{has_listener_};
        if (REFRACT_ATK(atk_bridge_adaptor_init)(nullptr, nullptr) != 0) {
            return;
        }
        for (;;) {
            std::unique_lock lock{mutex_};
            is_serving_ = true;
            if (is_closing_) {
                break;
            }
            const std::vector<Speech> speeches = std::exchange(waiting_, {});
            lock.unlock();
            for (const Speech& speech : speeches) {
                tree.show(speech);
            }
            REFRACT_ATK(g_main_context_iteration)(nullptr, TRUE);
        }
        REFRACT_ATK(atk_bridge_adaptor_cleanup)();
    }

    std::atomic<bool> has_listener_{false};
    std::mutex mutex_;
    std::condition_variable woken_;
    std::vector<Speech> waiting_;
    bool is_serving_ = false;
    bool is_closing_ = false;
    /// It is declared last, because it starts at once and uses all the rest.
    std::thread thread_;
};

/// Speaks through Speech Dispatcher.
class SystemVoice final : public Voice {
public:
    explicit SystemVoice(UniqueHandle<SPDConnection, close_speech> connection)
        : connection_(std::move(connection)) {}

    [[nodiscard]] bool is_listening() override { return true; }

    void say(const Speech& speech) override {
        if (speech.text.empty()) {
            return;
        }
        if (speech.interrupts) {
            REFRACT_SPEECH(spd_cancel)(connection_.get());
        }
        REFRACT_SPEECH(spd_set_language)
        (connection_.get(), speech.language.substr(0, speech.language.find('-')).c_str());
        REFRACT_SPEECH(spd_say)(connection_.get(), SPD_MESSAGE, speech.text.c_str());
    }

private:
    UniqueHandle<SPDConnection, close_speech> connection_;
};

} // namespace

std::unique_ptr<Voice> connect_screen_reader(SDL_Window* /*window*/) {
    // Without this address, asking for the session's bus would start one.
    return SDL_getenv("DBUS_SESSION_BUS_ADDRESS") != nullptr ? std::make_unique<AtkReader>() : nullptr;
}

std::unique_ptr<Voice> open_system_voice() {
    if (!SharedLibrary{speech_library}.is_loaded()) {
        return nullptr;
    }
    UniqueHandle<SPDConnection, close_speech> connection{
        REFRACT_SPEECH(spd_open)("refract", nullptr, nullptr, SPD_MODE_SINGLE)};
    return connection ? std::make_unique<SystemVoice>(std::move(connection)) : nullptr;
}

} // namespace refract::app
