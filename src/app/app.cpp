#include "app.hpp"

#include "refract/io/level_loading.hpp"

namespace refract::app {

constexpr int icon_pixels = 128;

App::App(const Launch& launch)
    : is_screenshot_(launch.is_screenshot),
      has_levels_(launch.is_screenshot || launch.level || !launch.file.empty() ||
                  !launch.parcel.packs.empty() || !launch.parcel.levels.empty()),
      services_{launch.resources, launch.data_dir, launch.environment},
      quitting_(services_.screens, services_.autosaver, [this] { save_if_changed(); }),

      window_(launch.is_screenshot ? std::nullopt : preferences().window, launch.size),
      presenter_(services_, window_),
      speaker_(launch.is_screenshot ? Speaker::Sources{} : launch.environment.voices, services_.notices) {
    if (services_.profile.progress == Progress{}) {
        preferences().is_newcomer = true;
    }
    services_.campaigns = has_levels_ ? launch.environment.read_campaigns(launch.resources)
                                      : load_campaign_headings(launch.resources);
    if (launch.is_screenshot) {
        preferences().full_screen = false;
        preferences().tell_once(drift_question);
        services_.redraw.has_focus = false;
    }
    services_.screens.open(Destination::Title);
    if (launch.level) {
        services_.sharing.open(*launch.level);
    } else if (!launch.file.empty()) {
        services_.sharing.import_file(launch.file);
    } else if (!launch.parcel.packs.empty() && launch.is_screenshot) {
        services_.screens.open_pack(launch.parcel.packs.front().pack);
    } else {
        services_.sharing.receive(untranslated("refract"), launch.parcel);
    }
    services_.screens.apply();
    synchronize();
}

App::~App() {
    save_if_changed();
}

void App::finish_starting() {
    if (!std::exchange(has_levels_, true)) {
        services_.campaigns = services_.environment.read_campaigns(services_.resources);
        // The workers rasterize the title's art while this thread waits for the devices.
        presenter_.rehearse();
    }
    start_devices();
}

void App::start_devices() {
    // On a Mac this icon would replace the bundle's sharper one in the Dock.
    if (!is_mac()) {
        window_.set_icon(*presenter_.canvas().artwork().render(
            {"icon"}, services_.themes.get(std::string{default_theme}), icon_pixels));
    }
    // Controllers must start before audio, because they add to SDL's hints, which the audio thread reads
    // without a lock.
    services_.input.start_controllers();
    if (services_.environment.has_sound) {
        services_.audio.open();
    }
    speaker_.connect(window_.handle());
}

void App::handle_drop(const SDL_DropEvent& event) {
    const UniqueHandle<char, SDL_free> text{event.file};
    if (event.type == SDL_DROPFILE) {
        services_.sharing.import_file(path_from_utf8(text.get()));
    } else if (event.type == SDL_DROPTEXT) {
        // SDL sends a text one line at a time.
        dropped_text_.append(text.get()).append("\n");
    } else if (!dropped_text_.empty()) {
        services_.sharing.import_text(std::exchange(dropped_text_, {}), tr("The dropped text"));
    }
    services_.redraw.note_input();
    synchronize();
}

void App::save() {
    top().store_pending_changes();
    if (!is_screenshot_) {
        services_.profile.save();
    }
}

void App::save_if_changed() {
    services_.screens.broadcast(&Screen::store_typed_text);
    // The top screen goes first, because a screen below may pick up what it stores.
    top().store_pending_changes();
    services_.screens.broadcast(&Screen::store_pending_changes);
    if (services_.profile.until_save()) {
        save();
    }
}

void App::advance_storage(float seconds) {
    if (services_.screens.take_wish_to_quit()) {
        quitting_.begin(Quitting::OnFailure::AskPlayer);
    }
    services_.autosaver.advance(seconds);
    if (services_.profile.until_save().value_or(1) <= 0) {
        save();
    }
    const std::array changes{services_.profile.take_has_changed(), services_.levels.advance(),
                             services_.packs.advance()};
    if (changes[1] || changes[2]) {
        services_.making.follow_levels();
    }
    if (std::ranges::count(changes, true) > 0) {
        services_.screens.broadcast(&Screen::on_storage_change);
        services_.redraw.keep_drawing(0);
    }
    if (const std::optional<Phrase> notice = services_.profile.take_folder_notice()) {
        services_.folders.show_dialog(tr("Your save"), *notice, services_.data_dir);
        services_.redraw.note_input();
    }
    if (services_.pars.advance()) {
        services_.screens.broadcast(&Screen::on_pars_found);

        services_.redraw.keep_drawing(0);
    }
    if (quitting_.advance()) {
        window_.bring_forward();
        services_.redraw.note_input();
    }
}

void App::update(float seconds) {
    const bool alarm_rang = top().next_alarm().value_or(seconds + 1) <= seconds + 0.005F;
    services_.profile.advance(seconds);
    services_.redraw.advance(seconds, preferences().reduced_motion);
    presenter_.advance(seconds);
    double_press_guard_.advance(seconds);
    screen_saver_.advance(seconds);
    top().advance(seconds);
    services_.input.poll_controllers();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event);
    }
    if (const auto held = services_.input.advance(seconds)) {
        dispatch(*held);
    }
    advance_storage(seconds);
    services_.exports.advance();
    // Whatever the events began must show in this same frame.
    top().advance(0);
    if (services_.notices.advance(seconds) || alarm_rang) {
        services_.redraw.keep_drawing(0);
    }
    synchronize();
    speak();
}

void App::speak() {
    if (!speaker_.choose_voice(preferences().speaks) && !is_screenshot_) {
        preferences().speaks = false;
        services_.profile.save_soon();
        services_.notices.post(tr("This computer has no voice for the game to speak with."));
    }
    services_.audio.places_sounds = services_.input.keyboard().is_listening = speaker_.is_on();
    if (!speaker_.is_on()) {
        return;
    }
    // A clock would run out while the board is still being read. The player can turn it on again.
    if (preferences().tell_once("drift by ear")) {
        preferences().drift_timer = false;
        services_.profile.save_soon();
    }
    const Page shown = page();
    speaker_.speak(shown, speaker_.reads_whole_screen() ? top().introduction() : "",
                   services_.language.code(), services_.redraw.has_focus);
}

void App::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT:
        // SDL_QUIT also stands for a signal, which nobody may be there to answer. On macOS it stands for the
        // menu's Quit as well, and the two cannot be told apart.
        quitting_.begin(std::exchange(was_window_closed_, false) || is_mac()
                            ? Quitting::OnFailure::AskPlayer
                            : Quitting::OnFailure::QuitAnyway);
        break;
    case SDL_WINDOWEVENT: handle_window(event.window); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        presenter_.forget_textures();
        services_.redraw.keep_drawing(0);
        break;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED: services_.audio.follow(event.adevice); break;
    case SDL_KEYMAPCHANGED:
    case SDL_CONTROLLERDEVICEREMOVED: services_.redraw.keep_drawing(0); break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE: handle_drop(event.drop); break;
    default: break;
    }
    for (const Input& input : services_.input.translate(event)) {
        dispatch(input);
    }
}

void App::handle_window(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_CLOSE: was_window_closed_ = true; break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        services_.redraw.has_focus = true;
        services_.audio.look_for_device();
        services_.profile.look_for_changes();
        services_.levels.look_for_changes();
        services_.packs.look_for_changes();
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST: services_.redraw.has_focus = false; break;
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: services_.redraw.is_hidden = true; break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: services_.redraw.is_hidden = false; break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        if (const auto place = window_.place(); place && place != preferences().window) {
            preferences().window = place;
            services_.profile.save_soon();
        }
        synchronize();
        break;
    default: break;
    }
    if (const auto is_full = window_.observe_full_screen(); is_full && is_full != preferences().full_screen) {
        preferences().full_screen = *is_full;
        services_.profile.save_soon();
    }
    services_.redraw.keep_drawing(0);
}

void App::dispatch(const Input& input) {
    if (double_press_guard_.should_discard(input)) {
        services_.input.cancel_held_input();
        return;
    }
    // A screen may block on a search, and would never return if searches were paused.
    services_.tasks.resources().is_paused = false;
    services_.redraw.note_input();
    services_.notices.note_input();
    speaker_.note_input();
    screen_saver_.note_input(services_.input.device());
    Screen& screen = top();
    screen.focus().shows_focus = !services_.input.is_pointing();
    const Page before = page();
    bool used_control = false;
    try {
        used_control = route(before, input);
    } catch (const Failure& failure) {
        // This is no bug, but something that the player asked for and that cannot be done.
        services_.notices.post(as_sentence(failure.message()));
    }
    if (services_.screens.has_changes() && (used_control || std::holds_alternative<Action>(input))) {
        services_.audio.play(Effect::Select);
    }
    if (services_.input.device() != Device::Mouse) {
        screen.focus().hovered.clear();
    }
    // If this input has put a different control in its own way, the second half of a double click must not
    // activate that control.
    if (DoublePressGuard::is_activation(input) &&
        (services_.screens.has_changes() ||
         target_control_id(input, page()) != target_control_id(input, before))) {
        double_press_guard_.arm(input);
    }
    synchronize();
}

bool App::route(const Page& page, const Input& input) {
    Screen& screen = top();
    bool used_control = std::holds_alternative<KeyChoice>(input);
    std::visit(Overloaded{[&](Action action) { used_control = dispatch_action(page, action); },
                          [&](const Pointer& pointer) {
                              used_control =
                                  !screen.on_pointer(pointer) && route_pointer(page, screen.focus(), pointer);
                          },
                          [&](const Pinch& pinch) { screen.on_pinch(pinch); },
                          [&](const Typed& typed) { screen.on_text(typed); },
                          [&](const Composing& composing) { screen.on_composing(composing); },
                          [&](TextCommand command) { screen.on_text_command(command); },
                          [&](const KeyChoice& key) { screen.on_key_chosen(key); }},
               input);
    return used_control;
}

bool App::dispatch_action(const Page& page, Action action) {
    Screen& screen = top();
    if (action == Action::FullScreen || action == Action::LeaveFullScreen) {
        preferences().full_screen = action == Action::FullScreen && !preferences().full_screen;
        services_.profile.save_soon();
    } else if (action == Action::ToggleVoice) {
        preferences().speaks = !preferences().speaks;
        services_.profile.save_soon();
    } else if (action == Action::ReadScreen) {
        speaker_.note_screen(false);
    } else if (screen.on_action(action)) {
        return false;
    } else if (action == Action::Copy) {
        if (const Level* const level = level_in_view()) {
            services_.sharing.copy_code(*level);
        } else {
            services_.notices.toast(tr("There is no level here to copy."));
        }
    } else if (action == Action::Paste) {
        services_.sharing.import_clipboard();
    } else if (action == Action::Guide) {
        services_.screens.open(Destination::Guide);
    } else if (action == Action::Back && services_.screens.can_pop()) {
        services_.screens.back();
    }
    return route_action(page, screen.focus(), action);
}

void App::synchronize() {
    presenter_.prepare_for_change();
    // A screen that is returned to may open another at once.
    while (services_.screens.has_changes()) {
        top().focus().hovered.clear();
        top().focus().pressed.clear();
        top().store_pending_changes();
        speaker_.note_screen(services_.screens.apply());
        services_.notices.note_new_screen();
        services_.input.cancel_held_input();
    }
    window_.set_full_screen(preferences().full_screen);
    services_.language.follow_setting();
    presenter_.follow_screens();
    services_.audio.set_music(presenter_.canvas().theme().music);
    services_.input.pointers().set_space(window_.size(), bounds());
    services_.input.set_mode(top().key_mode());
    services_.input.pointers().set_carrying(top().carries_pieces());
    services_.audio.set_volumes(preferences());
    services_.tasks.resources().is_paused = services_.redraw.is_hidden;
    top().focus().shows_focus = !services_.input.is_pointing();
}

bool App::present() {
    if (!services_.redraw.wants_frame()) {
        return false;
    }
    draw();
    SDL_RenderPresent(window_.renderer());
    services_.redraw.note_frame();
    return true;
}

std::optional<float> App::may_sleep_for() const {
    if (services_.redraw.wants_frame() || services_.input.is_holding()) {
        return 0;
    }
    std::optional<float> soonest = services_.autosaver.is_idle() ? std::nullopt : std::optional{1.F};
    for (const std::optional<float> alarm : {top().next_alarm(), top().next_check(),
                                             services_.profile.until_save(), screen_saver_.until_allowed()}) {
        if (alarm) {
            soonest = std::min(*alarm, soonest.value_or(*alarm));
        }
    }
    return soonest;
}

} // namespace refract::app
