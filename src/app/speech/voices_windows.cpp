// Speech on Windows: UI Automation's notifications for a screen reader, and the Speech API without one.

#include "sdl/shared_library.hpp"
#include "speech/voice.hpp"

#include <SDL_syswm.h>
// The headers after this one depend on it.
#include <fmt/format.h>
#include <sapi.h>
#include <uiautomationcore.h>
#include <windows.h>
#include <wrl/client.h>

#include <atomic>
#include <filesystem>

namespace refract::app {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring widened(const std::string& text) {
    return std::filesystem::path{std::u8string{text.begin(), text.end()}}.wstring();
}

/// Keeps COM started on this thread.
class Com {
public:
    Com() : is_started_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))) {}
    ~Com() {
        if (is_started_) {
            CoUninitialize();
        }
    }
    Com(const Com&) = delete;
    Com& operator=(const Com&) = delete;

private:
    bool is_started_;
};

// MinGW's headers lack these two functions of UI Automation, and the second is missing before Windows 10
// 1709.
using HostProviderFromWindow = HRESULT WINAPI(HWND, IRawElementProviderSimple**);
using RaiseNotification = HRESULT WINAPI(IRawElementProviderSimple*, int kind, int processing, BSTR text,
                                         BSTR activity);

/// The element that a notification comes from. The window itself answers every question about it.
class WindowElement final : public IRawElementProviderSimple {
public:
    WindowElement(HWND window, HostProviderFromWindow* find_host) : window_(window), find_host_(find_host) {}

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID id, void** result) override {
        const bool is_offered = id == __uuidof(IUnknown) || id == __uuidof(IRawElementProviderSimple);
        *result = is_offered ? this : nullptr;
        references_ += is_offered ? 1 : 0;
        return is_offered ? S_OK : E_NOINTERFACE;
    }
    ULONG STDMETHODCALLTYPE AddRef() override { return ++references_; }
    ULONG STDMETHODCALLTYPE Release() override {
        const ULONG left = --references_;
        if (left == 0) {
            delete this;
        }
        return left;
    }
    HRESULT STDMETHODCALLTYPE get_ProviderOptions(ProviderOptions* options) override {
        *options = ProviderOptions_ServerSideProvider;
        return S_OK;
    }
    HRESULT STDMETHODCALLTYPE GetPatternProvider(PATTERNID /*pattern*/, IUnknown** provider) override {
        *provider = nullptr;
        return S_OK;
    }
    HRESULT STDMETHODCALLTYPE GetPropertyValue(PROPERTYID /*property*/, VARIANT* value) override {
        VariantInit(value);
        return S_OK;
    }
    HRESULT STDMETHODCALLTYPE get_HostRawElementProvider(IRawElementProviderSimple** host) override {
        return find_host_(window_, host);
    }

private:
    HWND window_;
    HostProviderFromWindow* find_host_;
    std::atomic<ULONG> references_{0};
};

class AutomationReader final : public Voice {
public:
    explicit AutomationReader(HWND window) : window_(window) {}

    [[nodiscard]] bool is_listening() override {
        // NVDA and JAWS set the system's flag. Narrator does not, but holds a mutex while it runs.
        BOOL has_reader = FALSE;
        SystemParametersInfoW(SPI_GETSCREENREADER, 0, &has_reader, 0);
        const UniqueHandle<void, CloseHandle> narrator{OpenMutexW(SYNCHRONIZE, FALSE, L"NarratorRunning")};
        return (has_reader != FALSE || narrator) && connect();
    }

    void say(const Speech& speech) override {
        constexpr int kind_other = 4;
        constexpr int processing_all = 2;
        constexpr int processing_most_recent = 3;
        if (!speech.text.empty()) {
            const UniqueHandle<OLECHAR, SysFreeString> text{SysAllocString(widened(speech.text).c_str())};
            const UniqueHandle<OLECHAR, SysFreeString> activity{SysAllocString(L"Refract")};
            raise_(element_.Get(), kind_other, speech.interrupts ? processing_most_recent : processing_all,
                   text.get(), activity.get());
        }
    }

private:
    /// Loads UI Automation the first time. Returns whether it can raise notifications.
    bool connect() {
        try {
            if (!std::exchange(has_tried_, true)) {
                const SharedLibrary library = SharedLibrary::required("uiautomationcore.dll");
                element_ = new WindowElement{window_,
                                             library.find<HostProviderFromWindow>("UiaHostProviderFromHwnd")};
                raise_ = library.find<RaiseNotification>("UiaRaiseNotificationEvent");
            }
        } catch (const SdlError&) {
            // The game's own voice is then the way to hear it.
        }
        return raise_ != nullptr;
    }

    HWND window_;
    bool has_tried_ = false;
    ComPtr<IRawElementProviderSimple> element_;
    RaiseNotification* raise_ = nullptr;
};

class SystemVoice final : public Voice {
public:
    SystemVoice() { CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice, &voice_); }

    [[nodiscard]] bool is_listening() override { return voice_ != nullptr; }

    /// The text goes as XML, which is how a voice for its language is asked for.
    void say(const Speech& speech) override {
        const LCID locale = LocaleNameToLCID(widened(speech.language).c_str(), 0);
        std::string markup = fmt::format(R"(<voice optional="Language={:X}">)", LANGIDFROMLCID(locale));
        for (const char letter : speech.text) {
            markup += letter == '<' || letter == '&' ? fmt::format("&#{};", static_cast<int>(letter))
                                                     : std::string{letter};
        }
        if (!speech.text.empty()) {
            const DWORD flags =
                SPF_ASYNC | SPF_IS_XML | (speech.interrupts ? SPF_PURGEBEFORESPEAK : SPF_DEFAULT);
            voice_->Speak(widened(markup + "</voice>").c_str(), flags, nullptr);
        }
    }

private:
    Com com_;
    ComPtr<ISpVoice> voice_;
};

} // namespace

std::unique_ptr<Voice> connect_screen_reader(SDL_Window* window) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    return SDL_GetWindowWMInfo(window, &info) == SDL_TRUE
               ? std::make_unique<AutomationReader>(info.info.win.window)
               : nullptr;
}

std::unique_ptr<Voice> open_system_voice() {
    std::unique_ptr<Voice> voice = std::make_unique<SystemVoice>();
    return voice->is_listening() ? std::move(voice) : nullptr;
}

} // namespace refract::app
