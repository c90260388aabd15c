#include "screens/chapter_map.hpp"

#include "scenery/scenery.hpp"
#include "ui/widgets.hpp"

#include "refract/words/names.hpp"

#include <numbers>

namespace refract::app {
namespace {

constexpr float way_lighting_seconds = 1.6F;
constexpr float badge_room = 34;
/// How far off each landmark stands, from 0 for the nearest to 1 for the farthest.
constexpr std::array distances{0.1F, 0.75F, 0.2F, 0.9F, 0.3F, 1.F, 0.1F, 0.7F, 0.25F, 0.95F, 0.5F, 0.F};

/// Returns where the landmark of the stop with this index stands in its box.
Landmark landmark_in(Rect box, std::size_t index) {
    const float far = distances.at(index % distances.size());
    const float height = std::min(box.w * 1.55F, box.h - badge_room - 10) * (1 - 0.24F * far);
    return {.foot = {box.center().x, box.bottom() - badge_room - far * 34}, .height = height, .reach = 0.6F};
}

void compose_in_theme(Page& page, const std::string& theme, const Landmark& landmark, float time) {
    page.paint(
        [=](Canvas& canvas) { canvas.in_theme(theme, [&] { paint_landmark(canvas, landmark, time); }); });
}

/// Adds the badge under a landmark, which shows whether it is chosen, and whether it is pointed at.
void compose_badge(Page& page, Rect badge, const Phrase& caption, bool is_chosen, bool is_hot) {
    const Theme& theme = page.theme();
    page.paint([=, &theme](Canvas& canvas) {
        canvas.rounded(badge, 13, is_chosen ? theme.accent : theme.ink.faded(0.75F));
        if (is_hot) {
            canvas.outline(badge.inset(-3), 16, 2, theme.text);
        }
    });
    page.caption(badge.inset(2, 0), caption,
                 {type_size::small, is_chosen ? theme.ink : theme.text, true, Align::Center});
}

} // namespace

ChapterMap::ChapterMap(const CampaignProgress& journey)
    : journey_(journey), ways_(mapped(journey.campaign().chapters, [&journey](const Chapter& chapter) {
          return journey.is_finished(chapter) ? 1.F : 0.F;
      })) {}

bool ChapterMap::advance(float seconds, const IdleAnimation& idle) {
    time_ = idle.time;
    const std::vector<float> before = ways_;
    for (std::size_t chapter = 0; chapter < ways_.size(); ++chapter) {
        const float grown =
            idle.reduced_motion ? 1 : std::min(1.F, ways_[chapter] + seconds / way_lighting_seconds);
        ways_[chapter] = journey_.is_finished(journey_.campaign().chapters[chapter]) ? grown : 0;
    }
    return ways_ != before;
}

void ChapterMap::compose_way(Page& page, std::size_t chapter, Point from, Point to) const {
    page.paint([=, lit = ways_[chapter]](Canvas& canvas) {
        const int dots = static_cast<int>((to - from).length() / 9);
        for (int dot = 1; dot < dots; ++dot) {
            const float share = static_cast<float>(dot) / static_cast<float>(dots);
            // The way leaves and arrives level, and climbs in between.
            const float climb = (1 - std::cos(share * std::numbers::pi_v<float>)) / 2;
            const Point at{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, climb)};
            if (share < lit) {
                canvas.glow(at, 11, canvas.theme().gold.faded(0.7F));
            }
            canvas.rounded(Rect::around(at, 4), 2,
                           share < lit ? canvas.theme().gold : canvas.theme().muted.faded(0.4F));
        }
    });
}

void ChapterMap::compose(Page& page, Rect area, std::size_t chosen,
                         const std::function<void(std::size_t)>& choose,
                         const std::optional<Sequel>& sequel) const {
    const Campaign& campaign = journey_.campaign();
    const std::size_t count = campaign.chapters.size();
    const Rect beyond =
        sequel ? area.cut_right(std::max(116.F, area.w / static_cast<float>(count + 2))) : Rect{};
    const auto box_of = [&](std::size_t index) {
        return index < count ? area.column(static_cast<int>(index), static_cast<int>(count), 0) : beyond;
    };
    const auto badge_center = [&](std::size_t index) {
        return landmark_in(box_of(index), index).foot + Point{0, 17};
    };
    for (std::size_t index = 0; index + (sequel ? 0 : 1) < count; ++index) {
        compose_way(page, index, badge_center(index), badge_center(index + 1));
    }
    for (std::size_t index = 0; index < count; ++index) {
        const Chapter& chapter = campaign.chapters[index];
        const bool is_open = journey_.count_to_open(index) == 0;
        Landmark landmark = landmark_in(box_of(index), index);
        landmark.lamp = journey_.is_finished(chapter) ? 1 : 0;
        landmark.shade = is_open ? landmark.shade : 78;
        compose_in_theme(page, campaign.theme_of(index), landmark, time_ + 1.9F * static_cast<float>(index));
        if (!is_open) {
            widgets::icon(page, landmark.foot - Point{0, 16}, 22, {"padlock", page.theme().muted});
        }
        page.add({id_of(index), words::title_of(chapter, campaign), box_of(index),
                  [choose, index] { choose(index); }, ControlRole::Option,
                  tr("{cleared} of {total} cleared", journey_.count_cleared(chapter), chapter.levels),
                  index == chosen});
        compose_badge(page, Rect::around(badge_center(index), 30, 26), std::to_string(index + 1),
                      index == chosen, page.focus().active() == id_of(index));
    }
    if (sequel) {
        const Choice& choice = sequel->open;
        const Landmark landmark = landmark_in(beyond, count);
        if (page.theme().floor != FloorStyle::Island) {
            // A glimpse of the sea, for a landmark to stand in.
            widgets::panel(page, Rect::around(landmark.foot - Point{0, 7}, landmark.height * 1.1F, 24),
                           page.theme().palette.at("shallows").faded(0.25F));
        }
        compose_in_theme(page, sequel->theme, landmark, time_);
        page.add({choice.id, choice.caption, beyond, choice.act});
        const float width = page.width(choice.caption, {.size = type_size::small, .bold = true}) + 20;
        compose_badge(
            page, Rect::around(badge_center(count), std::min(width, beyond.w), width > beyond.w ? 36 : 26),
            choice.caption, false, page.focus().active() == choice.id);
    }
}

} // namespace refract::app
