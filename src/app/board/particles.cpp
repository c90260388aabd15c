#include "board/particles.hpp"

#include <numbers>

namespace refract::app {
namespace {

constexpr std::size_t most_motes = 400;
constexpr float drag = 2.6F;

} // namespace

void Particles::burst(Cell cell, Color color, int count, float speed) {
    const auto share = [this] { return static_cast<float>(random_.below(1000)) / 1000; };
    for (int made = 0; made < count && motes_.size() < most_motes; ++made) {
        const float angle = 2 * std::numbers::pi_v<float> * share();
        const Point heading{std::cos(angle), std::sin(angle)};
        const float pace = speed * (0.3F + 0.7F * share());
        motes_.push_back({position_of(cell) + heading * 0.3F, heading * pace, color, 0.3F + pace * 0.22F});
    }
}

void Particles::advance(float seconds) {
    for (Mote& mote : motes_) {
        mote.place = mote.place + mote.velocity * seconds;
        mote.velocity = mote.velocity * std::exp(-drag * seconds);
        mote.life -= seconds;
    }
    std::erase_if(motes_, [](const Mote& mote) { return mote.life <= 0; });
}

void Particles::paint(Canvas& canvas, const BoardLayout& layout) const {
    for (const Mote& mote : motes_) {
        const float strength = std::min(1.F, 2 * mote.life);
        canvas.glow(layout.at(mote.place), layout.cell * 0.16F,
                    canvas.theme().light(mote.color).faded(strength));
        canvas.glow(layout.at(mote.place), layout.cell * 0.06F, pure_white.faded(strength));
    }
}

} // namespace refract::app
