#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/random.hpp"

#include <numbers>

namespace refract::app {

/// Motes of light that fly apart and fade. They are placed in cells, and so survive a resize.
class Particles {
public:
    void burst(Cell cell, Color color, int count, float speed) {
        const auto share = [this] { return static_cast<float>(random_.below(1000)) / 1000; };
        for (int made = 0; made < count && motes_.size() < most_motes; ++made) {
            const float angle = 2 * std::numbers::pi_v<float> * share();
            const Point heading{std::cos(angle), std::sin(angle)};
            const float pace = speed * (0.3F + 0.7F * share());
            motes_.push_back(
                {position_of(cell) + heading * 0.3F, heading * pace, color, 0.3F + pace * 0.22F});
        }
    }

    void advance(float seconds) {
        for (Mote& mote : motes_) {
            mote.place = mote.place + mote.velocity * seconds;
            mote.velocity = mote.velocity * std::exp(-drag * seconds);
            mote.life -= seconds;
        }
        std::erase_if(motes_, [](const Mote& mote) { return mote.life <= 0; });
    }

    void paint(Canvas& canvas, const BoardLayout& layout) const {
        for (const Mote& mote : motes_) {
            const float strength = std::min(1.F, 2 * mote.life);
            canvas.glow(layout.at(mote.place), layout.cell * 0.16F,
                        canvas.theme().light(mote.color).faded(strength));
            canvas.glow(layout.at(mote.place), layout.cell * 0.06F, pure_white.faded(strength));
        }
    }

private:
    static constexpr std::size_t most_motes = 400;
    static constexpr float drag = 2.6F;

    struct Mote {
        Point place;
        Point velocity;
        Color color;
        float life;
    };

    Random random_{1};
    std::vector<Mote> motes_;
};

} // namespace refract::app
