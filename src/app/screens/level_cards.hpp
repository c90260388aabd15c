#pragma once

#include "board/board_view.hpp"
#include "ui/page.hpp"

#include "refract/play/progress/progress.hpp"
#include "refract/reason/ideas.hpp"

namespace refract::app {

/// The cards that stand for a campaign's levels on its overview. Each shows the board, solved if it has been
/// won, and what the player has earned on it.
class LevelCards {
public:
    /// Both arguments must outlive this object.
    LevelCards(const Campaign& campaign, const Progress& progress)
        : campaign_(campaign), progress_(progress) {}

    /// Makes the pictures for the levels in `shown`, and drops all others. Call it before `compose`.
    void prepare(const Chapter& shown);
    /// Whether a card's number and marks are above its board or below it.
    enum class TagPlace : std::uint8_t { Above, Below };

    /// Returns the middle of the tag of a card in `box`.
    [[nodiscard]] static Point tag_center(Rect box, TagPlace place) {
        return {box.center().x,
                place == TagPlace::Above ? box.y + tag_room / 2 : box.bottom() - tag_room / 2};
    }
    /// Adds the card of the level with this index. The card is a control that calls `play`, and its id is the
    /// level's id as text.
    void compose(Page& page, Rect box, TagPlace place, std::size_t index, std::function<void()> play) const;
    /// Returns the idea that the level took, if it is shown, has been won, and has one.
    [[nodiscard]] std::optional<Idea> idea_of(std::size_t index) const {
        const auto found = pictures_.find(index);
        return found == pictures_.end() ? std::nullopt : found->second.idea;
    }

private:
    static constexpr float tag_room = 38;

    struct Picture {
        bool is_solved;
        std::optional<int> best;
        BoardView board;
        /// The key idea of the stored solution. It is set only for a built-in level with a tray that has been
        /// won.
        std::optional<Idea> idea{};
    };

    const Campaign& campaign_;
    const Progress& progress_;
    std::map<std::size_t, Picture> pictures_;
};

} // namespace refract::app
