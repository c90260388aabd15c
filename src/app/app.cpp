#include "app.hpp"

#include "screens/screens.hpp"
#include "sharing.hpp"
#include "ui/interaction.hpp"

#include "refract/core/overloaded.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/io/locations.hpp"

namespace refract::app {
namespace {

constexpr float save_delay = 0.4F;
constexpr int icon_pixels = 128;

} // namespace

App::App(const Launch& launch)
    : resources_(find_resources()), campaigns_(load_campaigns(resources_)),
      themes_(load_themes(resources_ / "assets" / "themes")), save_folder_(launch.data_dir),
      saved_(save_folder_.load()), is_still_(launch.is_still), today_(launch.today),
      autosaver_([this](std::string message) {
          notices_.post(std::move(message));
          wake_main_thread();
      }),
      shelf_(launch.data_dir, autosaver_),
      window_(launch.is_still ? std::nullopt : saved_.data.preferences.window, launch.size),
      canvas_(window_.renderer(), resources_), input_(saved_.data.preferences.keys, launch.layout) {
    if (launch.is_still) {
        saved_.data.preferences.full_screen = false;
        has_focus_ = false;
    }
    if (saved_.notice) {
        notices_.post(*saved_.notice);
        save_soon();
    }
    screens_.push(make_title(*this));
    if (launch.level) {
        open_for_play(*this, *launch.level);
    }
    screens_.apply();
    synchronize();
    window_.set_icon(
        *canvas_.artwork().render({"icon"}, themes_.at(std::string{default_theme}), icon_pixels));
}

App::~App() {
    screens_.top().put_away();
    if (until_save_) {
        save_now();
    }
}

void App::start_devices() {
    audio_.open();
    input_.start_controllers();
}

void App::open_dropped(const SDL_DropEvent& event) {
    const Handle<char, SDL_free> text{event.file};
    if (event.type == SDL_DROPFILE) {
        import_file(*this, path_from_utf8(text.get()));
    } else {
        import_text(*this, text.get(), "The dropped text");
    }
    pacer_.note_input();
    synchronize();
}

void App::copy_level_in_view() {
    if (const Level* const level = level_in_view()) {
        copy_code(*this, *level);
    } else {
        confirm("There is no level here to copy.");
    }
}

void App::confirm(std::string remark) {
    notices_.remark(std::move(remark));
    keep_drawing(Notices::remark_seconds);
}

void App::save_soon() {
    until_save_ = until_save_.value_or(save_delay);
}

void App::save_now() {
    until_save_.reset();
    screens_.top().put_away();
    if (!is_still_) {
        autosaver_.submit("save", [folder = save_folder_, data = saved_.data] { folder.store(data); });
    }
}

void App::update(float seconds) {
    const bool alarm_rang = screens_.top().next_alarm().value_or(seconds + 1) <= seconds + 0.005F;
    pacer_.advance(seconds, preferences().reduced_motion);
    fade_.advance(seconds);
    screens_.top().advance(seconds);
    if (until_save_) {
        *until_save_ -= seconds;
        if (*until_save_ <= 0) {
            save_now();
        }
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event);
    }
    if (const auto held = input_.advance(seconds)) {
        dispatch(*held);
    }
    if (notices_.advance(seconds) || alarm_rang) {
        keep_drawing(0);
    }
    // What the events began shows in this very frame.
    screens_.top().advance(0);
    synchronize();
}

void App::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: quit(); break;
    case SDL_WINDOWEVENT: handle_window(event.window); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        canvas_.forget_textures();
        fade_.cancel();
        keep_drawing(0);
        break;
    case SDL_KEYMAPCHANGED:
    case SDL_CONTROLLERDEVICEREMOVED: keep_drawing(0); break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: open_dropped(event.drop); break;
    default: break;
    }
    for (const Input& input : input_.translate(event)) {
        dispatch(input);
    }
}

void App::handle_window(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: has_focus_ = true; break;
    case SDL_WINDOWEVENT_FOCUS_LOST: has_focus_ = false; break;
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: is_hidden_ = true; break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: is_hidden_ = false; break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        if (const auto place = window_.place(); place && place != preferences().window) {
            preferences().window = place;
            save_soon();
        }
        synchronize();
        break;
    default: break;
    }
    keep_drawing(0);
}

void App::dispatch(const Input& input) {
    pacer_.note_input();
    notices_.note_input();
    Screen& screen = screens_.top();
    screen.attention().shows_focus = !input_.is_pointing();
    const Page before = page();
    const bool used_control = std::visit(
        Overloaded{[&](Action action) { return dispatch_action(before, action); },
                   [&](const Pointer& pointer) {
                       return !screen.on_pointer(pointer) && point(before, screen.attention(), pointer);
                   },
                   [&](const Typed& typed) {
                       screen.on_text(typed);
                       return false;
                   },
                   [&](const KeyChoice& key) {
                       screen.on_key(key);
                       return true;
                   }},
        input);
    if (screens_.has_changes() && (used_control || std::holds_alternative<Action>(input))) {
        audio_.play(Effect::Select);
    }
    if (input_.device() != Device::Mouse) {
        screen.attention().hovered.clear();
    }
    synchronize();
}

bool App::dispatch_action(const Page& page, Action action) {
    Screen& screen = screens_.top();
    if (action == Action::FullScreen) {
        preferences().full_screen = !preferences().full_screen;
        save_soon();
    } else if (screen.on_action(action)) {
        return false;
    } else if (action == Action::Copy) {
        copy_level_in_view();
    } else if (action == Action::Paste) {
        import_clipboard(*this);
    } else if (action == Action::Guide) {
        push(make_guide(*this));
    } else if (action == Action::Back && screens_.can_pop()) {
        pop();
    }
    return steer(page, screen.attention(), action);
}

void App::synchronize() {
    if (screens_.has_changes()) {
        if (!preferences().reduced_motion && !is_hidden_) {
            fade_.start(window_, [this] { draw_screens(); });
        }
        screens_.top().attention().hovered.clear();
        screens_.top().put_away();
        screens_.apply();
        input_.let_go();
    }
    if (const std::pair wanted{screens_.theme(), preferences().high_contrast}; wanted != theme_in_use_) {
        theme_in_use_ = wanted;
        canvas_.set_theme(choose_theme(themes_, wanted.first, wanted.second));
    }
    if (std::exchange(is_full_screen_, preferences().full_screen) != preferences().full_screen) {
        window_.set_full_screen(is_full_screen_);
    }
    canvas_.set_output_size(window_.output_size());
    input_.set_space(window_.size(), canvas_.bounds());
    input_.set_mode(screens_.top().key_mode());
    audio_.set_volumes(preferences());
    screens_.top().attention().shows_focus = !input_.is_pointing();
}

Page App::blank_page(const Attention& attention) {
    return {canvas_, input_, attention, static_cast<float>(preferences().text_size) / 100};
}

Page App::page() {
    Screen& screen = screens_.top();
    const auto compose = [&] {
        Page fresh = blank_page(screen.attention());
        screen.compose(fresh);
        return fresh;
    };
    Page first = compose();
    settle_focus(first, screen.attention());
    // Composing may have moved the focus, which shows in how controls are drawn.
    return first.attention().focused == screen.attention().focused ? std::move(first) : compose();
}

void App::draw_screens() {
    canvas_.backdrop();
    for (const std::unique_ptr<Screen>& screen : screens_.visible().first(screens_.visible().size() - 1)) {
        Page below = blank_page({});
        screen->compose(below);
        below.draw();
    }
    page().draw();
    if (canvas_.theme().scan_lines) {
        canvas_.scan_lines();
    }
}

void App::draw() {
    draw_screens();
    fade_.paint(window_.renderer());
    Page overlay = blank_page({});
    notices_.compose(overlay);
    overlay.draw();
    canvas_.end_frame();
}

bool App::present() {
    if (is_hidden_ || !pacer_.wants_frame()) {
        return false;
    }
    draw();
    SDL_RenderPresent(window_.renderer());
    pacer_.note_frame();
    return true;
}

std::optional<float> App::may_sleep_for() const {
    if ((pacer_.wants_frame() && !is_hidden_) || input_.is_holding()) {
        return 0;
    }
    const std::optional<float> alarm = screens_.top().next_alarm();
    return alarm && until_save_ ? std::min(alarm, until_save_) : (alarm ? alarm : until_save_);
}

} // namespace refract::app
