#pragma once

#include "board/board_view.hpp"
#include "board/ground.hpp"
#include "board/mark_painter.hpp"
#include "board/route_painter.hpp"

#include "refract/play/help/rule_examples.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {

/// The guide's picture of one rule of reasoning: a small board, with a hint that uses the rule drawn over it.
class RuleExample {
public:
    /// The hint is worked out in the background.
    RuleExample(const Level& level, RouteRule rule, TaskQueue& tasks)
        : level_(level), view_(level),
          finding_(tasks.start(Priority::Awaited,
                               [level, rule](const CancelFlag&) { return example_of(rule, level); })) {}

    /// Takes the hint once it is ready. While the player is active, it shows the hint's steps in turn, in a
    /// loop.
    void advance(float seconds, const IdleAnimation& idle) {
        if (std::optional<std::vector<RouteStep>> found = finding_.take()) {
            steps_ = *std::move(found);
        }
        if (!steps_.empty() &&
            (!step_ || (idle.is_player_active && clock_.advance(seconds) && clock_.way() == 0))) {
            show(step_ ? (*step_ + 1) % steps_.size() : 0);
        }
    }

    /// The sentences of all the steps.
    [[nodiscard]] Phrase text() const {
        return join_sentences(
            mapped(steps_, [](const RouteStep& step) { return words::sentences_for(step); }));
    }

    void compose(Page& page, Rect area, const IdleAnimation& idle) const {
        const BoardLayout layout =
            BoardLayout::fit(room_inside_ground(area, level_.size()), level_.size(), page.pixels_per_unit());
        page.paint([this, layout, &idle](Canvas& canvas) {
            view_.paint(canvas, layout, idle, {BoardView::Style::OnGround, {.dimming = 0.8F}});
            if (step_) {
                const float drawn = clock_.drawn(idle.reduced_motion || !idle.is_player_active);
                paint_route_step(canvas, layout,
                                 {level_, view_.board(), steps_[*step_], clock_.way(), drawn});
            }
        });
        compose_coordinates(page, layout, Coordinates::OnSpots);
    }

private:
    void show(std::size_t step) {
        step_ = step;
        // Even a single way is drawn again after a while, so the clock is given at least two turns.
        clock_ = ReasonClock{std::max<std::size_t>(2, steps_[step].ways.size())};
    }

    Level level_;
    BoardView view_;
    Task<std::vector<RouteStep>> finding_;
    std::vector<RouteStep> steps_;
    std::optional<std::size_t> step_;
    ReasonClock clock_;
};

} // namespace refract::app
