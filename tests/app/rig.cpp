#include "app/rig.hpp"

#include "support/shipped.hpp"

#include <cstring>

namespace refract::test {

using app::Label;
using app::Point;

Rig::Rig(app::Launch launch, const Preferences& preferences, app::Display display)
    : platform_(display), launch_(std::move(launch)), is_newcomer_(preferences.is_newcomer) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    launch_.data_dir = folder_.path();
    launch_.environment.home = folder_.path();
    launch_.environment.open_folder = [this](const auto& folder) { opened_folders_.push_back(folder); };
    if (launch_.resources == find_resources()) {
        // Reading them anew for each game would take longer than most tests do.
        launch_.environment.read_campaigns = [](const auto& /*resources*/) { return shipped_campaigns(); };
    }
    launch_.size = launch_.size.value_or(small_window);
    if (preferences != Preferences{}) {
        SaveData data;
        data.preferences = preferences;
        SaveFolder{folder_.path()}.store(data);
    }
    restart();
}

void Rig::restart() {
    game_.reset();
    game_.emplace(launch_).finish_starting();
    if (Preferences& preferences = services().profile.preferences; !is_newcomer_) {
        preferences.is_newcomer = false;
        preferences.told = {app::drift_question, "cost of hint", "cost of the-idea",
                            "cost of watch-the-solution"};
        // A level that opens at the start has asked its question already.
        if (has_control("by-turns")) {
            services().screens.back();
        }
    }
    if (launch_.environment.workers == 0) {
        services().tasks.resources().clock = [now = TaskResources::Seconds{}]() mutable {
            return now += std::chrono::milliseconds{1};
        };
    }
    game().update(0);
    window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    wait_for_storage();
}

void Rig::wait_for_storage() {
    wait_until([this] {
        return services().autosaver.is_idle() && !services().levels.is_reading() &&
               !services().packs.is_reading();
    });
}

std::vector<std::string> Rig::steps() {
    game().save();
    return progress().unfinished.empty() ? std::vector<std::string>{}
                                         : progress().unfinished.begin()->second.steps;
}

void Rig::send(SDL_Event event) {
    ++events_sent_;
    // sdl2-compat's queue cannot be given an event that carries text.
    if (event.type == SDL_TEXTINPUT || event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
        game().handle(event);
    } else {
        SDL_PushEvent(&event);
    }
    game().update(0);
    wait_until([this] { return !game().is_quitting(); });
}

void Rig::work() {
    if (launch_.environment.workers == 0) {
        // A paused search would wait for this very thread.
        services().tasks.resources().is_paused = false;
        services().tasks.run_waiting();
    } else {
        SDL_Delay(1);
    }
    game().update(0);
}

void Rig::wait(float seconds) {
    constexpr float frame = 0.02F;
    for (long left = std::lround(seconds / frame); left > 0; --left) {
        if (services().tasks.poll_activity()) {
            work();
        }
        game().update(frame);
    }
}

void Rig::wait_until(const std::function<bool()>& is_there) {
    constexpr int most_tries = 60'000;
    for (int tries = 0; !is_there(); ++tries) {
        if (tries == most_tries) {
            throw std::runtime_error("what was waited for never came; the screen says: " + text());
        }
        work();
    }
}

void Rig::wait_for_text(std::string_view part) {
    wait_until([&] { return shows(part); });
}

void Rig::wait_for_disk() {
    wait(0.5F);
    wait_for_storage();
}

void Rig::paste(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    key(SDLK_v, KMOD_LCTRL);
}

void Rig::drop_text(std::string_view text) {
    for (const std::string_view line : split(text, "\r\n")) {
        send_drop(SDL_DROPTEXT, std::string{line});
    }
    send_drop(SDL_DROPCOMPLETE, "");
}

void Rig::drop_file(const std::filesystem::path& path) {
    send_drop(SDL_DROPFILE, to_utf8(path));
    send_drop(SDL_DROPCOMPLETE, "");
}

void Rig::send_drop(SDL_EventType type, const std::string& text) {
    SDL_Event event{};
    event.drop.type = type;
    event.drop.file = type == SDL_DROPCOMPLETE ? nullptr : SDL_strdup(text.c_str());
    send(event);
}

void Rig::pause() {
    while (game().is_double_press_guard_armed()) {
        game().update(0.06F);
    }
}

void Rig::key(SDL_Keycode code, int modifiers) {
    pause();
    key_event(SDL_KEYDOWN, SDL_GetScancodeFromKey(code), code, modifiers);
    key_event(SDL_KEYUP, SDL_GetScancodeFromKey(code), code);
}

void Rig::key_event(SDL_EventType type, SDL_Scancode place, SDL_Keycode code, int modifiers) {
    SDL_Event event{};
    event.key.type = type;
    event.key.keysym = {place, code, static_cast<Uint16>(modifiers), 0};
    send(event);
}

void Rig::type(const std::string& text) {
    SDL_Event event{};
    event.text.type = SDL_TEXTINPUT;
    text.copy(std::data(event.text.text), std::size(event.text.text) - 1);
    send(event);
}

SDL_Point Rig::to_window(Point at) {
    const float scale = static_cast<float>(game().window().size().width) / game().bounds().w;
    return {static_cast<int>(at.x * scale), static_cast<int>(at.y * scale)};
}

void Rig::hover(Point at) {
    const SDL_Point place = to_window(at);
    SDL_Event event{};
    event.motion.type = SDL_MOUSEMOTION;
    event.motion.x = place.x;
    event.motion.y = place.y;
    event.motion.xrel = place.x - mouse_.x;
    event.motion.yrel = place.y - mouse_.y;
    mouse_ = place;
    send(event);
}

void Rig::mouse_button(SDL_EventType type, Point at, Uint8 button) {
    const SDL_Point place = to_window(at);
    SDL_Event event{};
    event.button.type = type;
    event.button.button = button;
    event.button.x = place.x;
    event.button.y = place.y;
    send(event);
}

void Rig::click(Point at, Uint8 button) {
    pause();
    mouse_button(SDL_MOUSEBUTTONDOWN, at, button);
    mouse_button(SDL_MOUSEBUTTONUP, at, button);
}

void Rig::wheel(int steps) {
    SDL_Event event{};
    event.wheel.type = SDL_MOUSEWHEEL;
    event.wheel.y = steps;
    // The queue would stamp it with the real time.
    event.wheel.timestamp = 1000 * static_cast<Uint32>(++events_sent_);
    game().handle(event);
    game().update(0);
}

void Rig::finger(SDL_EventType type, Point at, SDL_FingerID id) {
    const app::Rect bounds = game().bounds();
    SDL_Event event{};
    event.tfinger.type = type;
    event.tfinger.fingerId = id;
    event.tfinger.x = at.x / bounds.w;
    event.tfinger.y = at.y / bounds.h;
    send(event);
}

void Rig::window_event(SDL_WindowEventID what) {
    SDL_Event event{};
    event.window.type = SDL_WINDOWEVENT;
    event.window.event = static_cast<Uint8>(what);
    send(event);
}

std::string Rig::text() {
    return text_of(game().page());
}

bool Rig::shows(std::string_view part) {
    return text().find(part) != std::string::npos;
}

std::string Rig::figure(std::string_view caption) {
    const std::vector<Label> labels = game().page().labels();
    return labels
        .at(static_cast<std::size_t>(std::ranges::find(labels, caption, &Label::text) - labels.begin()) + 1)
        .text;
}

bool Rig::has_control(std::string_view id) {
    return game().page().find(id) != nullptr;
}

app::Rect Rig::control(std::string_view id) {
    const app::Page page = game().page();
    const app::Control* const found = page.find(id);
    if (found == nullptr) {
        throw std::runtime_error("there is no control \"" + std::string{id} +
                                 "\"; the screen says: " + text());
    }
    return found->box;
}

Point Rig::cell(Cell cell, Point offset) {
    const std::vector<Label> labels = game().page().labels();
    // The rows' numbers come after the columns' letters. A number before those is some count.
    const std::string letter{static_cast<char>('A' + cell.x)};
    const auto first = std::ranges::find(labels, letter, &Label::text);
    const auto box_of = [&](const std::string& text) {
        const auto found = std::ranges::find(first, labels.end(), text, &Label::text);
        return labels.at(static_cast<std::size_t>(found - labels.begin())).box;
    };
    const app::Rect column = box_of(letter);
    return Point{column.center().x, box_of(std::to_string(cell.y + 1)).center().y} + offset * column.w;
}

app::Surface Rig::picture() {
    game().draw();
    return game().window().read_pixels();
}

std::string text_of(const app::Page& page) {
    std::string all;
    for (const Label& label : page.labels()) {
        all.append(label.text).push_back(' ');
    }
    return all;
}

app::Launch on(const Level& level) {
    return {.data_dir = {}, .level = level};
}

app::Launch on_level(std::string_view campaign, int number) {
    return on(shipped(campaign, number));
}

app::Rgba pixel_at(const app::Surface& picture, int x, int y) {
    const Uint8* const bytes = static_cast<const Uint8*>(picture->pixels) +
                               std::ptrdiff_t{y} * picture->pitch + std::ptrdiff_t{3} * x;
    return {bytes[0], bytes[1], bytes[2]};
}

bool same_pixels(const app::Surface& a, const app::Surface& b) {
    return a->w == b->w && a->h == b->h &&
           std::memcmp(a->pixels, b->pixels,
                       static_cast<std::size_t>(a->h) * static_cast<std::size_t>(a->pitch)) == 0;
}

} // namespace refract::test
