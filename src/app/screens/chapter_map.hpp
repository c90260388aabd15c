#pragma once

#include "board/idle_animation.hpp"
#include "ui/page.hpp"

#include "refract/play/progress/campaign_progress.hpp"

namespace refract::app {

/// The picture by which the player chooses a chapter: a coast with a lighthouse for each chapter. A
/// lighthouse's lamp lights up when its chapter is finished.
class ChapterMap {
public:
    explicit ChapterMap(const CampaignProgress& journey);

    /// Returns the id of the control for the chapter with this index.
    [[nodiscard]] static std::string id_of(std::size_t chapter) {
        return "chapter " + std::to_string(chapter + 1);
    }

    /// Brightens the lamps of newly finished chapters. Returns whether any lamp changed.
    bool advance(float seconds, const IdleAnimation& idle);

    /// Whether the chapter is finished but its lamp is still dark, so that the player has yet to see it light
    /// up.
    [[nodiscard]] bool is_about_to_light(std::size_t chapter) const {
        return lamps_[chapter] == 0 && journey_.is_finished(journey_.campaign().chapters[chapter]);
    }

    /// `chosen` is the index of the chapter that is shown as selected. A click calls `choose` with an index.
    /// `sail_on` opens the campaign that follows this one, if any does.
    void compose(Page& page, Rect area, std::size_t chosen, const std::function<void(std::size_t)>& choose,
                 const std::optional<Choice>& sail_on) const;

private:
    void paint_chapter(Canvas& canvas, Rect plot, std::size_t chapter) const;

    CampaignProgress journey_;
    /// The brightness of each chapter's lamp, from 0 to 1.
    std::vector<float> lamps_;
    float time_ = 0;
};

} // namespace refract::app
