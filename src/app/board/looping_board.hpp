#pragma once

#include "board/board_view.hpp"
#include "board/ground.hpp"

#include "refract/play/game/game.hpp"

namespace refract::app {

/// A demonstration board that plays its level's stored solution over and over. It pauses while the player is
/// away, so that the game can stop drawing.
class LoopingBoard {
public:
    explicit LoopingBoard(const Level& level)
        : game_(level), view_(level, game_.state(), game_.shown_light()) {
        view_.relight(game_.beams());
    }

    [[nodiscard]] const Level& level() const { return game_.level(); }

    void advance(float seconds, const IdleAnimation& idle) {
        view_.advance(seconds, idle);
        if (idle.is_player_active) {
            wait_ -= seconds;
        }
        if (wait_ <= 0) {
            take_next_step();
        }
    }

    void paint(Canvas& canvas, Rect area, const IdleAnimation& idle) const {
        view_.paint(canvas, fit_with_ground(canvas, area, level().size()), idle,
                    {BoardView::Style::OnGround});
    }

private:
    void take_next_step() {
        const std::vector<Move>& moves = level().solution;
        Events events;
        if (next_ < moves.size()) {
            const auto result = game_.play(moves[next_++]);
            events = std::holds_alternative<Events>(result) ? std::get<Events>(result) : Events{};
        } else if (++looks_at_cases_ < 2 * game_.cases().size() && level().count_cases() > 1) {
            game_.show_case((game_.shown_case() + 1) % game_.cases().size());
        } else {
            looks_at_cases_ = 0;
            game_ = Game{level()};
            next_ = 0;
        }
        view_.show(game_.state(), game_.shown_light(), events);
        const bool walks_on = next_ > 0 && next_ < moves.size() && std::holds_alternative<Walk>(moves[next_]);
        const float pause = next_ == moves.size() ? 1.8F : 1.1F;
        wait_ = walks_on ? 0.45F : pause;
    }

    Game game_;
    BoardView view_;
    std::size_t next_ = 0;
    /// After the last move, a circuit goes through its cases twice.
    std::size_t looks_at_cases_ = 0;
    /// The seconds until the next move.
    float wait_ = 1;
};

} // namespace refract::app
