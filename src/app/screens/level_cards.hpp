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
    /// Adds the card of the level with this index. Its id is the text of the level's id.
    void compose(Page& page, Rect box, std::size_t index, std::function<void()> play) const;

private:
    struct Picture {
        bool is_solved;
        std::optional<int> best;
        BoardView board;
        /// The idea that the win took, in a level with a tray.
        std::optional<Idea> idea{};
    };

    const Campaign& campaign_;
    const Progress& progress_;
    std::map<std::size_t, Picture> pictures_;
};

} // namespace refract::app
