// Weather keeps no state. Where each drop, flake or bird is follows from its number and the time.

#include "scenery/scatter.hpp"
#include "scenery/scenery.hpp"

#include <numbers>

namespace refract::app {
namespace {

/// Draws one frame of weather.
class WeatherPainter {
public:
    WeatherPainter(Canvas& canvas, Vista vista, float time)
        : canvas_(canvas), theme_(canvas.theme()), cloud_(theme_.palette.at("cloud")), vista_(vista),
          time_(time) {}

    void paint() {
        switch (theme_.scene.weather) {
        case Weather::Clear: break;
        case Weather::Gulls: gulls(); break;
        case Weather::Rain: streaks(110, {-130, 520}, 34, 0.4F); break;
        case Weather::Wind: streaks(26, {330, 24}, 64, 0.3F); break;
        case Weather::Snow: specks(90, {-14, 34}, theme_.text.faded(0.8F)); break;
        case Weather::Motes: specks(44, {5, -4}, cloud_.toward(theme_.light(Color::Cyan), 0.35F)); break;
        case Weather::Embers:
            specks(40, {8, -26}, theme_.gold.toward(theme_.warning, 0.6F).faded(0.8F));
            break;
        case Weather::Mist: mist(); break;
        case Weather::Glints: twinkle(vista_.ground(), 34, theme_.text); break;
        case Weather::Meteors: meteor(); break;
        }
    }

private:
    /// Returns where the next thing is, which moves at `velocity` and comes back in at the far side of
    /// `area`.
    Point drifting(Rect area, Point velocity) {
        const Point start{scatter_(), scatter_()};
        const Point travel = velocity * (time_ * scatter_(0.7F, 1.3F));
        const auto wrapped = [](float share) { return share - std::floor(share); };
        return {area.x + area.w * wrapped(start.x + travel.x / area.w),
                area.y + area.h * wrapped(start.y + travel.y / area.h)};
    }

    /// Falls from 1 to 0 toward the top and the bottom, where a speck could be taken for part of a letter.
    [[nodiscard]] float clearness(Point at) const {
        return std::clamp((std::min(at.y - vista_.box.y, vista_.box.bottom() - at.y) - 80) / 50, 0.F, 1.F);
    }

    /// Returns a number that swings between 0 and 1, out of step with the one before.
    float pulse(float speed) { return (1 + std::sin(time_ * speed + scatter_(0, 7))) / 2; }

    void twinkle(Rect area, int count, Rgba color) {
        for (; count > 0; --count) {
            const Point at = drifting(area, {});
            canvas_.glow(at, 5, color.faded(0.7F * pulse(1.3F)));
        }
    }

    void specks(int count, Point velocity, Rgba color) {
        for (; count > 0; --count) {
            const Point at = drifting(vista_.box, velocity);
            const float sway = pulse(0.9F);

            canvas_.glow(at + Point{14 * sway, 0}, count % 3 == 0 ? 7 : 4.5F,
                         color.faded(0.4F + 0.6F * sway).faded(clearness(at)));
        }
    }

    [[nodiscard]] static Sprite streak_along(Point way, Rgba color) {
        const float degrees = std::atan2(-way.x, way.y) * 180 / std::numbers::pi_v<float>;
        return {.name = "streak", .tint = color, .degrees = static_cast<int>(degrees)};
    }

    void streaks(int count, Point velocity, float length, float opacity) {
        const Sprite streak = streak_along(velocity, cloud_.toward(theme_.text, 0.3F));
        for (; count > 0; --count) {
            const Point at = drifting(vista_.box.inset(-length), velocity);
            canvas_.sprite(streak, at, length, {opacity * scatter_(0.4F, 1) * clearness(at)});
        }
    }

    void gulls() {
        const Rect air =
            vista_.sky().inset(-20, 0).row(1, 2, vista_.sky().h / 8).inset(0, vista_.sky().h / 10);
        for (int gull = 0; gull < 6; ++gull) {
            const Point at = drifting(air, {9, 0});
            canvas_.sprite({"gull", theme_.palette.at("land")}, at + Point{0, 7 * pulse(1.1F)},
                           gull % 2 == 0 ? 22 : 15);
        }
    }

    void mist() {
        for (int wisp = 0; wisp < 9; ++wisp) {
            const Point at = drifting(vista_.ground().inset(-110, 0), {11, 0});
            canvas_.sprite({"wisp", cloud_}, at, 220, {0.16F});
        }
    }

    /// One meteor falls in the first second of every five. A scene that has come to rest can keep it in view.
    void meteor() {
        constexpr float period = 5;
        constexpr Point way{-260, 90};
        const float age = std::fmod(time_ + 0.5F, period);
        Scatter place{static_cast<std::uint64_t>((time_ + 0.5F) / period)};
        const Point start{vista_.box.w * place(0.5F, 0.9F), vista_.sky().h * place(0, 0.2F)};
        if (age < 1) {
            canvas_.sprite(streak_along(way, theme_.text), start + way * age, 80, {2.8F * age * (1 - age)});
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    Rgba cloud_;
    Vista vista_;
    float time_;
    Scatter scatter_{3};
};

} // namespace

void paint_weather(Canvas& canvas, Vista vista, float time) {
    if (!canvas.theme().is_high_contrast) {
        WeatherPainter{canvas, vista, time}.paint();
    }
}

} // namespace refract::app
