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
    /// Adds the card of the level with this index. The card is a control that calls `play`, and its id is the
    /// level's id as text.
    void compose(Page& page, Rect box, std::size_t index, std::function<void()> play) const;

private:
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
