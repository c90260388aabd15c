#pragma once

#include "board/board_view.hpp"
#include "gfx/gif.hpp"

#include "refract/core/cases.hpp"

namespace refract::app {

/// A win that the player wants to show, and how it is to look.
struct ShownWin {
    Level level;
    std::vector<Move> moves;
    std::string theme;
    /// These two stand over and under the board, in the player's language.
    std::string title;
    std::string caption;
};

/// Draws a won board off the screen, as a picture or as a film of its light running. It has a canvas of its
/// own, so the result is the same in any window.
class SolutionCamera {
public:
    /// What a canvas needs. `language` is the code of the language that the texts are in.
    struct Uses {
        const std::filesystem::path& resources;
        ThemeLibrary& themes;
        TaskQueue& tasks;
        std::string language;
    };
    enum class Purpose : std::uint8_t { Picture, Film };

    /// `purpose` sets the size of the image, so call only `take_picture` or only `take_frame`, to match it.
    SolutionCamera(const Uses& uses, ShownWin win, Purpose purpose);

    [[nodiscard]] const std::string& level_name() const { return win_.level.name; }
    /// Draws the board in its scene, with all its cases side by side.
    [[nodiscard]] Surface take_picture();

    /// Draws the film's next frame, and returns the film once that was its last. In the film, the light of
    /// each case in turn runs out from its sources, and then stays a while.
    [[nodiscard]] std::optional<Film> take_frame();

private:
    [[nodiscard]] BoardView view_of(const CaseLight& light) const;
    /// Draws the texts, and returns the room that they leave.
    Rect paint_texts();
    /// Finishes the drawing, and returns a copy of it in this SDL pixel format.
    [[nodiscard]] Surface finished_image(Uint32 format);

    ShownWin win_;
    State state_;
    std::vector<CaseLight> cases_;
    Surface surface_;
    UniqueHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Canvas canvas_;
    Film film_;
    /// The case that is being filmed, and its board. There is none between two cases.
    std::size_t filmed_case_ = 0;
    std::optional<BoardView> view_;
    int frames_of_case_ = 0;
};

} // namespace refract::app
