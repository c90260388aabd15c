#include "screens/chapter_map.hpp"

#include "scenery/scenery.hpp"
#include "screens/chapter_road.hpp"
#include "ui/widgets.hpp"

#include "refract/words/names.hpp"

namespace refract::app {
namespace {

constexpr float way_lighting_seconds = 1.6F;
constexpr float widest_stop = 84;
constexpr float sequel_width = 190;

/// Adds a landmark that stands on the way at the bottom of `box`.
void compose_stop(Page& page, Rect box, const std::string& theme, Landmark landmark, float time) {
    landmark.height = std::min(box.h - 8, box.w * 1.1F);
    landmark.foot = {box.center().x, box.bottom() - 4};
    landmark.reach = 0.55F;
    page.paint([=](Canvas& canvas) { paint_tower(canvas, landmark, time, theme); });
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

void ChapterMap::compose(Page& page, Rect area, std::size_t chosen,
                         const std::function<void(std::size_t)>& choose,
                         const std::optional<Sequel>& sequel) const {
    const Campaign& campaign = journey_.campaign();
    const std::size_t count = campaign.chapters.size();
    area = area.limited(widest_stop * static_cast<float>(count) + (sequel ? sequel_width : 0), area.h);
    Rect beyond = sequel ? area.cut_right(sequel_width) : Rect{};
    const auto box_of = [&](std::size_t index) {
        return index < count ? area.column(static_cast<int>(index), static_cast<int>(count), 0)
                             : Rect{beyond}.cut_left(widest_stop);
    };
    const auto foot_of = [&](std::size_t index) {
        return Point{box_of(index).center().x, area.bottom() - 11};
    };
    for (std::size_t index = 0; index < count; ++index) {
        const Chapter& chapter = campaign.chapters[index];
        Control control{id_of(index),
                        words::title_of(chapter, campaign),
                        box_of(index),
                        [choose, index] { choose(index); },
                        ControlRole::Option,
                        tr("{cleared} of {total} cleared", journey_.count_cleared(chapter), chapter.levels)};
        control.tooltip = index == chosen ? "" : control.name;
        widgets::surface(page, std::move(control), index == chosen ? widgets::Selected : widgets::Quiet);
    }
    if (sequel) {
        widgets::surface(page, {sequel->open.id, sequel->open.caption, beyond, sequel->open.act},
                         widgets::Quiet);
    }
    for (std::size_t index = 0; index + (sequel ? 0 : 1) < count; ++index) {
        // The way stops short of each landmark, and of the frame round the chosen one.
        const auto clearance = [&](std::size_t stop) {
            return Point{box_of(stop).w * (stop == chosen ? 0.46F : 0.2F), 0};
        };
        compose_way(page, foot_of(index) + clearance(index), foot_of(index + 1) - clearance(index + 1),
                    ways_[index]);
    }
    for (std::size_t index = 0; index < count; ++index) {
        const bool is_open = journey_.count_to_open(index) == 0;
        compose_stop(page, box_of(index), campaign.theme_of(index),
                     {.foot = {},
                      .lamp = journey_.is_finished(campaign.chapters[index]) ? 1.F : 0.F,
                      .shade = is_open ? 0 : 50},
                     time_ + 1.9F * static_cast<float>(index));
        if (!is_open) {
            widgets::icon(page, foot_of(index) - Point{0, 2}, 16, {"padlock", page.theme().muted});
        }
    }
    if (sequel) {
        compose_stop(page, beyond.cut_left(widest_stop), sequel->theme, {.foot = {}, .shade = 15}, time_);
        page.silently([&] {
            page.caption(beyond.cut_bottom(44), sequel->open.caption,
                         {type_size::small, page.theme().text, true});
        });
    }
}

} // namespace refract::app
