#include "presenter.hpp"

#include "ui/widgets.hpp"

namespace refract::app {

const Theme& Presenter::wanted_theme() const {
    return services_.themes.choose(services_.screens.theme(), services_.profile.preferences.high_contrast);
}

void Presenter::prepare_for_change() {
    // Before the first call of `follow_screens` there is no picture to fade from.
    const bool changes_scene = canvas_.pixels_per_unit() > 0 && &wanted_theme() != &canvas_.theme();
    if (!services_.screens.has_changes() && !changes_scene) {
        return;
    }
    is_picture_new_ = true;
    if (!services_.profile.preferences.reduced_motion && !services_.redraw.is_hidden) {
        fade_.start(window_, [this] { draw_screens(); });
    }
}

void Presenter::follow_screens() {
    canvas_.set_theme(wanted_theme());
    canvas_.set_language(services_.language.code());
    canvas_.set_output_size(window_.output_size());
}

void Presenter::forget_textures() {
    canvas_.forget_textures();
    fade_.cancel();
}

void Presenter::rehearse() {
    canvas_.rehearse([this] { draw_screens(); });
}

Page Presenter::blank_page(const FocusState& focus) {
    return {canvas_, services_.input, services_.language.catalog, focus,
            static_cast<float>(services_.profile.preferences.text_size) / 100};
}

Page Presenter::page_of(Screen& screen, const FocusState& focus) {
    Page page = blank_page(focus);
    screen.arrange(page);
    screen.compose(page);
    return page;
}

Page Presenter::page() {
    FocusState& focus = services_.screens.top().focus();
    Page first = page_of(services_.screens.top(), focus);
    ensure_focus(first, focus);
    // The focused control is drawn differently, so the page is out of date if the focus had to move.
    return first.focus().focused == focus.focused ? std::move(first)
                                                  : page_of(services_.screens.top(), focus);
}

void Presenter::draw_screens() {
    const auto visible = services_.screens.visible();
    for (const std::unique_ptr<Screen>& screen : visible.first(visible.size() - 1)) {
        const Page behind = page_of(*screen, {});
        if (screen == visible.front()) {
            behind.draw_backdrop();
        }
        behind.draw();
    }
    Page front = page();
    if (visible.size() == 1) {
        front.draw_backdrop();
    }
    widgets::tooltip(front);
    front.draw();
    if (const std::optional<Rect> caret = front.caret()) {
        services_.input.show_candidates_at(*caret, static_cast<float>(window_.size_for_text_input().width) /
                                                       front.bounds().w);
    }
}

void Presenter::draw() {
    if (std::exchange(is_picture_new_, false)) {
        rehearse();
    }
    draw_screens();
    fade_.paint(window_.renderer());
    if (const std::optional<Rect> box =
            services_.notices.shown() ? services_.notices.place_over(page()) : std::nullopt) {
        Page overlay = blank_page({});
        services_.notices.compose(overlay, *box);
        overlay.draw();
    }
    canvas_.end_frame();
}

} // namespace refract::app
