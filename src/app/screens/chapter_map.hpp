#pragma once

#include "board/idle_animation.hpp"
#include "navigator.hpp"

#include "refract/play/progress/campaign_progress.hpp"

namespace refract::app {

/// The strip by which the player chooses a chapter: a miniature of each chapter's landmark, and a way that
/// leads from one to the next. A finished chapter's lamp burns, and lights the way on.
class ChapterMap {
public:
    static constexpr float height = 78;

    explicit ChapterMap(const CampaignProgress& journey);

    /// Returns the id of the control for the chapter with this index.
    [[nodiscard]] static std::string id_of(std::size_t chapter) {
        return "chapter " + std::to_string(chapter + 1);
    }

    /// Runs the light along the ways from newly finished chapters. Returns whether any changed.
    bool advance(float seconds, const IdleAnimation& idle);

    /// `chosen` is the index of the chapter that is shown as selected. A click calls `choose` with an index.
    /// `sequel` opens the campaign that follows this one, if any does.
    void compose(Page& page, Rect area, std::size_t chosen, const std::function<void(std::size_t)>& choose,
                 const std::optional<Sequel>& sequel) const;

private:
    CampaignProgress journey_;
    /// How much of the way from each chapter to the next is lit, from 0 to 1.
    std::vector<float> ways_;
    float time_ = 0;
};

} // namespace refract::app
