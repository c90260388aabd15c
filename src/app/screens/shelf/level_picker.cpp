#include "screens/shelf/cards.hpp"
#include "screens/shelf/pack_document.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

/// The screen on which the player chooses which of My Levels are in a pack.
class LevelPicker final : public LevelListScreen {
public:
    LevelPicker(Navigator& screens, ShelfUses uses, PackDocument& document)
        : LevelListScreen(screens, uses, "add-all"), document_(document) {}

    void compose(Page& page) const override {
        Rect area = page.content_area(1300, 900);
        Rect top =
            widgets::header(page, area.cut_top(58, 6), tr("Add levels"), screens().going_back()).inset(0, 6);
        widgets::button(page, top.cut_right(160, widgets::gap), {"done", tr("Done"), screens().going_back()},
                        {.emphasis = widgets::Primary});
        widgets::button(page, top.cut_right(160),
                        {"add-all", tr("Add all"), callback(this, &LevelPicker::add_all)});
        Rect tools = area.cut_top(42, 12);
        page.fitted_label(tools.cut_left(380),
                          tr_n(static_cast<std::ptrdiff_t>(document_.draft().count_levels()),
                               "The pack has {count} level.", "The pack has {count} levels."),
                          page.plain(type_size::body));
        Rect footer = area.cut_bottom(46, 12);
        page.fitted_label(footer.cut_left(footer.w - widgets::pager_width - 12),
                          tr("Choose levels in the order of play. Choose one again to take it out."),
                          page.muted(15));
        compose_levels(page, tools, area, footer);
    }

private:
    [[nodiscard]] CardFace face_of(const Card& card, const Theme& theme) const override {
        CardFace face{&card.view, card.puzzle.level.name, "",
                      par_caption(uses_.pars.find(card.puzzle.fingerprint))};
        if (document_.row_of(card.level_id)) {
            face.left_note = tr("In the pack");
            face.mark = Sprite{"check", theme.accent};
        }
        return face;
    }

    /// Adds the level to the pack, or takes it out.
    void choose(const Card& card) override {
        if (const std::optional<std::size_t> row = document_.row_of(card.level_id)) {
            document_.change([&](PackDraft& draft) { draft.remove(*row); });
        } else {
            document_.add_levels({card.level_id});
        }
    }

    /// Adds every listed level that is not in the pack yet, except those with an empty board.
    void add_all() {
        std::vector<UserLevels::Id> ids = in_playing_order();
        std::erase_if(ids, [this](UserLevels::Id id) {
            const Level* const level = uses_.levels.find(id);
            return level == nullptr || level->board == Board{level->size()};
        });
        document_.add_levels(ids);
    }

    PackDocument& document_;
};

} // namespace

ScreenPtr make_level_picker(Navigator& screens, ShelfUses uses, PackDocument& document) {
    return std::make_unique<LevelPicker>(screens, uses, document);
}

} // namespace refract::app
