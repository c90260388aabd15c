#pragma once

#include "screens/screens.hpp"

// The cards that show the player's own levels and packs, and the base of the screens that list the levels.

namespace refract::app {

inline constexpr int cards_per_sheet = 12;

/// Returns the box of the card in `slot`, when a sheet of cards fills `area`.
[[nodiscard]] inline Rect card_box(const Page& page, Rect area, int slot) {
    const int columns = page.is_upright() ? 3 : 4;
    return area.part(slot, columns, cards_per_sheet / columns, 10);
}

/// What a card shows: a picture, a name with an optional mark beside it, and two short notes under the name.
struct CardFace {
    /// The picture must outlive the page. It is null for a pack that has no levels.
    const BoardView* picture = nullptr;
    std::string name;
    Phrase left_note;
    Phrase right_note;
    std::optional<Sprite> mark{};
};

void compose_card(Page& page, Rect box, std::string id, const CardFace& face, std::function<void()> activate);

/// Pictures of levels, by the level's fingerprint.
using Thumbnails = std::map<std::string, BoardView>;

/// Returns a caption such as "Par 4" or "Unsolvable". `answer` is null while par is still being searched for.
[[nodiscard]] Phrase par_caption(const Solution* answer);

/// A screen that lists the player's levels as sheets of cards, which can be sorted and searched. The derived
/// screen composes what surrounds the list, and decides what a click on a card does.
class LevelListScreen : public Screen {
public:
    LevelListScreen(Navigator& screens, ShelfUses uses, std::string focused)
        : Screen(screens, std::move(focused)), uses_(uses) {}

    void on_storage_change() override {
        fingerprints_.clear();
        is_stale_ = true;
    }
    void on_pars_found() override { is_stale_ = is_stale_ || order_ == Order::Par; }
    /// Rebuilds the list if it is out of date.
    void arrange(const Page& blank) override;

protected:
    /// One of the levels on the sheet that is shown.
    struct Card {
        std::string control_id;
        UserLevels::Id level_id;
        Puzzle puzzle;
        BoardView view;
    };

    /// Called when the player clicks a card.
    virtual void choose(const Card& card) = 0;
    /// Returns what a card shows. By default that includes the player's record, and par.
    [[nodiscard]] virtual CardFace face_of(const Card& card, const Theme& theme) const;

    /// Adds the sort and search buttons at the right of `tools`, the cards in `area`, and the pager at the
    /// right of `footer`.
    void compose_levels(Page& page, Rect tools, Rect area, Rect footer) const;

    /// Clears the search and shows the newest levels first, so that a level that is added next is in view.
    void show_newest();
    /// Returns the levels that match the search, of those read from the disk so far, in the order shown. If
    /// the newest are shown first, the order is reversed, because a pack should begin with the level that was
    /// made first.
    [[nodiscard]] std::vector<UserLevels::Id> in_playing_order() const;
    /// Returns the level whose card is hovered or else focused, or null if there is none.
    [[nodiscard]] const Level* highlighted_level() const;

    ShelfUses uses_;

private:
    /// The orders that the Sort button cycles through.
    enum class Order : std::uint8_t { Newest, Name, Par, Size };

    /// Changes the order and the search text, and goes back to the first sheet.
    void set_query(Order order, const std::string& search);
    void sort();
    void compose_tools(Page& page, Rect row) const;

    Order order_ = Order::Newest;
    std::string search_;
    /// The levels that match the search, in the order shown.
    std::vector<UserLevels::Id> listed_;
    /// A cache for sorting by par, which looks each level up by its fingerprint.
    std::map<UserLevels::Id, std::string> fingerprints_;
    Pagination sheets_{cards_per_sheet};
    std::vector<Card> cards_;
    /// Whether `listed_` and `cards_` must be rebuilt before they are shown.
    bool is_stale_ = true;
};

} // namespace refract::app
