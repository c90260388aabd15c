#pragma once

#include "gfx/cross_fade.hpp"
#include "services.hpp"

namespace refract::app {

/// Turns the open screens into pages, and draws those in the window.
class Presenter {
public:
    /// Both arguments must outlive this object.
    Presenter(Services& services, Window& window)
        : services_(services), window_(window),
          canvas_(window.renderer(), services.resources, services.themes, services.tasks) {}

    void advance(float seconds) { fade_.advance(seconds); }
    /// If the screens or their theme are about to change, keeps the present picture to fade from.
    void prepare_for_change();
    /// Takes over the theme of the top screen, the language and the window's size.
    void follow_screens();
    /// Call it after SDL reports a render reset, which invalidates every texture.
    void forget_textures();

    /// Composes the top screen as it is now. If the focus is on no control, this moves it to one.
    [[nodiscard]] Page page();
    /// Sets the workers to rasterize the art that the next frame needs.
    void rehearse();
    /// Draws a frame without presenting it.
    void draw();

    [[nodiscard]] Canvas& canvas() { return canvas_; }
    [[nodiscard]] const Canvas& canvas() const { return canvas_; }

private:
    [[nodiscard]] const Theme& wanted_theme() const;
    [[nodiscard]] Page blank_page(const FocusState& focus);
    /// Arranges and composes a screen.
    [[nodiscard]] Page page_of(Screen& screen, const FocusState& focus);
    void draw_screens();

    Services& services_;
    Window& window_;
    Canvas canvas_;
    CrossFade fade_;
    /// Whether the next frame is the first of a screen or a scene, and so has much new art.
    bool is_picture_new_ = false;
};

} // namespace refract::app
