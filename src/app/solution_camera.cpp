#include "solution_camera.hpp"

#include "board/ground.hpp"
#include "gfx/shapes.hpp"
#include "scenery/scenery.hpp"

#include "refract/core/apply.hpp"

namespace refract::app {
namespace {

constexpr PixelSize picture_size{1600, 1200};
constexpr PixelSize film_size{640, 480};
constexpr std::chrono::milliseconds frame_time{50};
/// A film has at most so many frames, which its cases share.
constexpr int most_frames = 96;

Surface blank_surface(PixelSize size) {
    return shapes::blank(size.width, size.height, SDL_PIXELFORMAT_RGB888);
}

/// Returns the number of columns in which that many boards come out largest.
int best_columns(Rect area, Size board, int count) {
    const auto cell_with = [&](int columns) {
        const Rect part = area.part(0, columns, (count + columns - 1) / columns, 0);
        return std::min(part.w / static_cast<float>(board.width), part.h / static_cast<float>(board.height));
    };
    int best = 1;
    for (int columns = 2; columns <= count; ++columns) {
        best = cell_with(columns) > cell_with(best) ? columns : best;
    }
    return best;
}

} // namespace

SolutionCamera::SolutionCamera(const Uses& uses, ShownWin win, Purpose purpose)
    : win_(std::move(win)), state_(replay(win_.level, start_state(win_.level), win_.moves)),
      cases_(light_cases(win_.level, state_.board)),
      surface_(blank_surface(purpose == Purpose::Picture ? picture_size : film_size)),
      renderer_(throw_if_null(SDL_CreateSoftwareRenderer(surface_.get()), "cannot make a picture")),
      canvas_(renderer_.get(), uses.resources, uses.themes, uses.tasks), film_{surface_->w, surface_->h} {
    canvas_.set_output_size({surface_->w, surface_->h});
    canvas_.set_language(uses.language);
    canvas_.set_theme(uses.themes.get(win_.theme));
}

BoardView SolutionCamera::view_of(const CaseLight& light) const {
    return {win_.level, state_, light};
}

Rect SolutionCamera::paint_texts() {
    const Theme& theme = canvas_.theme();
    Rect area = canvas_.bounds().inset(28, 14);
    const auto line = [this](const std::string& text, Rect box, const TextStyle& style) {
        const std::string whole = printable(text);
        const bool fits = canvas_.text_width(whole, style) <= box.w;
        canvas_.text(fits ? whole : canvas_.shortened(whole, box.w, style), box, style);
    };
    line(win_.title, area.cut_top(54, 4), {32, theme.text, true, Align::Center});
    Rect foot = area.cut_bottom(40, 4);
    canvas_.wide_art("logo", foot.cut_right(130, 12).limited(130, 34));
    line(win_.caption, foot, {21, theme.muted});
    return area;
}

Surface SolutionCamera::finished_image(Uint32 format) {
    SDL_RenderFlush(renderer_.get());
    canvas_.end_frame();
    return Surface{
        throw_if_null(SDL_ConvertSurfaceFormat(surface_.get(), format, 0), "cannot make a picture")};
}

Surface SolutionCamera::take_picture() {
    const bool is_island = canvas_.theme().floor == FloorStyle::Island;
    paint_landscape(canvas_, {canvas_.bounds(), is_island ? 120.F : 280.F});
    Rect area = paint_texts();
    area.cut_top(is_island ? 50 : 0);
    const int count = static_cast<int>(cases_.size());
    const int columns = best_columns(area, win_.level.size(), count);
    for (int index = 0; const CaseLight& light : cases_) {
        const Rect part = area.part(index++, columns, (count + columns - 1) / columns, 4);
        view_of(light).paint(canvas_, fit_with_ground(canvas_, part, win_.level.size()), {},
                             {BoardView::Style::InScene});
    }
    return finished_image(SDL_PIXELFORMAT_RGB24);
}

std::optional<Film> SolutionCamera::take_frame() {
    const int count = static_cast<int>(cases_.size());
    if (!view_) {
        view_ = view_of(cases_[filmed_case_]);
        view_->relight(cases_[filmed_case_].beams);
        frames_of_case_ = 0;
    }
    // A case's last frame shows all its light, even if that has had no time to arrive.
    const bool is_last = ++frames_of_case_ == most_frames / count || view_->is_settled();
    view_->advance(std::chrono::duration<float>{frame_time}.count() * (count > 2 ? 2.F : 1.F),
                   {.reduced_motion = is_last});

    // A GIF has too few colors for a scene's sky.
    const Theme& theme = canvas_.theme();
    canvas_.fill(canvas_.bounds(),
                 theme.floor == FloorStyle::Island ? theme.palette.at("ground") : theme.background);
    Rect area = paint_texts();
    Rect dots = area.cut_bottom(count > 1 ? 22 : 0).limited(26 * static_cast<float>(count), 22);
    for (std::size_t index = 0; index < cases_.size() && count > 1; ++index) {
        canvas_.rounded(Rect::around(dots.cut_left(26).center(), index == filmed_case_ ? 16 : 9), 8,
                        index == filmed_case_ ? theme.gold : theme.edge);
    }
    view_->paint(canvas_, fit_with_ground(canvas_, area, win_.level.size()), {}, {BoardView::Style::InScene});

    const Surface frame = finished_image(SDL_PIXELFORMAT_RGB555);
    const auto* const pixels = static_cast<const std::uint16_t*>(frame->pixels);
    assert(frame->pitch == 2 * frame->w);
    const std::chrono::milliseconds pause{count > 2 ? 900 : 1800};
    film_.frames.push_back(
        {{pixels, pixels + std::ptrdiff_t{frame->w} * frame->h}, is_last ? pause : frame_time});
    if (is_last) {
        view_.reset();
        ++filmed_case_;
    }
    return filmed_case_ == cases_.size() ? std::optional{std::move(film_)} : std::nullopt;
}

} // namespace refract::app
