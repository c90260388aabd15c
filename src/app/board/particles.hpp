#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/random.hpp"

#include <numbers>

namespace refract::app {

/// Sparks of light that fly apart and fade. Their positions are in cells, so resizing the window does not
/// disturb them.
class Particles {
public:
    /// Emits `count` particles from `cell` in random directions, at up to `speed` cells a second. Particles
    /// beyond `max_particles` are dropped.
    void burst(Cell cell, Color color, int count, float speed) {
        const auto share = [this] { return static_cast<float>(random_.below(1000)) / 1000; };
        for (int made = 0; made < count && particles_.size() < max_particles; ++made) {
            const float angle = 2 * std::numbers::pi_v<float> * share();
            const Point heading{std::cos(angle), std::sin(angle)};
            const float pace = speed * (0.3F + 0.7F * share());
            particles_.push_back(
                {position_of(cell) + heading * 0.3F, heading * pace, color, 0.3F + pace * 0.22F});
        }
    }

    void advance(float seconds) {
        for (Particle& particle : particles_) {
            particle.position = particle.position + particle.velocity * seconds;
            particle.velocity = particle.velocity * std::exp(-drag * seconds);
            particle.life -= seconds;
        }
        std::erase_if(particles_, [](const Particle& particle) { return particle.life <= 0; });
    }

    void paint(Canvas& canvas, const BoardLayout& layout) const {
        for (const Particle& particle : particles_) {
            const float strength = std::min(1.F, 2 * particle.life);
            canvas.glow(layout.at(particle.position), layout.cell * 0.16F,
                        canvas.theme().light(particle.color).faded(strength));
            canvas.glow(layout.at(particle.position), layout.cell * 0.06F, pure_white.faded(strength));
        }
    }

private:
    static constexpr std::size_t max_particles = 400;
    static constexpr float drag = 2.6F;

    /// One spark. `life` is the number of seconds until it disappears.
    struct Particle {
        Point position;
        Point velocity;
        Color color;
        float life;
    };

    Random random_{1};
    std::vector<Particle> particles_;
};

} // namespace refract::app
