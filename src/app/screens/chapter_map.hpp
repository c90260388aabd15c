#pragma once

#include "board/idle_animation.hpp"
#include "ui/page.hpp"

#include "refract/play/journey.hpp"

namespace refract::app {

/// A coast with a lighthouse for each chapter of a campaign, which lights when the chapter is finished.
class ChapterMap {
public:
    explicit ChapterMap(const Journey& journey);

    [[nodiscard]] static std::string id_of(std::size_t chapter) {
        return "chapter " + std::to_string(chapter + 1);
    }

    /// Lets the lamps of newly finished chapters come up. True while one does.
    bool advance(float seconds, const IdleAnimation& idle);

    /// The chapter is finished, but its lamp has not come up yet.
    [[nodiscard]] bool is_kindling(std::size_t chapter) const {
        return lamps_[chapter] == 0 && journey_.is_finished(journey_.campaign().chapters[chapter]);
    }

    void compose(Page& page, Rect area, std::size_t chosen,
                 const std::function<void(std::size_t)>& choose) const;

private:
    void paint_chapter(Canvas& canvas, Rect plot, std::size_t chapter) const;

    Journey journey_;
    /// From 0 to 1.
    std::vector<float> lamps_;
    float time_ = 0;
};

} // namespace refract::app
