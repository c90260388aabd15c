#pragma once

#include "board/board_view.hpp"
#include "screens/screens.hpp"

/// What the screens of My Levels share.
namespace refract::app {

inline constexpr int card_columns = 4;
inline constexpr int card_rows = 3;
inline constexpr std::size_t cards_per_sheet = std::size_t{card_columns} * card_rows;

/// Of the card at that place on a sheet.
[[nodiscard]] inline Rect card_box(const Page& page, Rect area, int place) {
    const int columns = page.is_upright() ? card_rows : card_columns;
    return area.part(place, columns, card_columns * card_rows / columns, 10);
}

struct CardFace {
    /// Null for a pack without levels. It must outlive the page.
    const BoardView* picture = nullptr;
    std::string name;
    Phrase left;
    Phrase right;
    std::optional<Sprite> mark{};
};

void compose_card(Page& page, const Control& control, const CardFace& face);

/// Pictures of levels, by their content.
class Thumbnails {
public:
    [[nodiscard]] const BoardView& of(const Puzzle& puzzle) {
        return views_.try_emplace(puzzle.fingerprint, puzzle.level).first->second;
    }

private:
    std::map<std::string, BoardView> views_;
};

/// Like "Par 4", with what is known of it so far.
[[nodiscard]] Phrase par_caption(const Solution* answer);

/// The levels of the shelf as sheets of cards, which can be sorted and searched.
class LevelCards {
public:
    struct Card {
        std::string id;
        UserLevels::Id number;
        Puzzle puzzle;
        BoardView view;
    };
    /// Gives a card its action, and may change its face.
    using Dress = std::function<std::function<void()>(const Card&, CardFace&)>;

    LevelCards(Navigator& screens, ShelfUses uses) : screens_(screens), uses_(uses) {}

    void note_change() {
        fingerprints_.clear();
        is_stale_ = true;
    }
    void note_pars() { is_stale_ = is_stale_ || order_ == Order::Par; }
    /// Where a new level will be.
    void show_newest();

    /// `tools` gets the buttons that sort and search, and `footer` the pager.
    void compose(Page& page, Rect tools, Rect area, Rect footer, const Dress& dress);

    /// All that match the search, in the order shown; but by age, the oldest first.
    [[nodiscard]] std::vector<UserLevels::Id> in_playing_order() const;
    [[nodiscard]] const Level* level_under(const FocusState& focus) const;

private:
    enum class Order : std::uint8_t { Newest, Name, Par, Size };

    void reload();
    void sort();
    void compose_tools(Page& page, Rect row);

    Navigator& screens_;
    ShelfUses uses_;
    Order order_ = Order::Newest;
    std::string search_;
    std::vector<UserLevels::Id> listed_;
    /// Only for sorting by par.
    std::map<UserLevels::Id, std::string> fingerprints_;
    std::size_t sheet_ = 0;
    std::vector<Card> cards_;
    bool is_stale_ = true;
};

} // namespace refract::app
