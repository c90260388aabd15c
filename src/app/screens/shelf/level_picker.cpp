#include "screens/shelf/cards.hpp"
#include "screens/shelf/pack_document.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

/// Returns the row of the pack that holds exactly this level, if there is one.
std::optional<std::size_t> row_holding(const PackDraft& draft, const Level& level) {
    for (std::size_t row = 0; row < draft.rows.size(); ++row) {
        if (const Puzzle* const puzzle = PackDraft::puzzle_in(draft.rows[row]);
            puzzle != nullptr && puzzle->level.name == level.name && puzzle->level == level) {
            return row;
        }
    }
    return std::nullopt;
}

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
        if (row_holding(document_.draft(), card.puzzle.level)) {
            face.left_note = tr("In the pack");
            face.mark = Sprite{"check", theme.accent};
        } else if (document_.draft().row_of(card.puzzle.level.name)) {
            face.left_note = tr("Changed");
        }
        return face;
    }

    /// Adds the level to the pack, or takes it out. Asks first if the pack has another level of the same
    /// name.
    void choose(const Card& card) override {
        const Puzzle& puzzle = card.puzzle;
        const auto add = [this, puzzle] { document_.change([&](PackDraft& draft) { draft.add(puzzle); }); };
        const auto update = [this, puzzle] {
            document_.change([&](PackDraft& draft) {
                if (const std::optional<std::size_t> row = draft.row_of(puzzle.level.name)) {
                    draft.rows[*row] = std::make_shared<const Puzzle>(puzzle);
                }
            });
        };
        if (const std::optional<std::size_t> row = row_holding(document_.draft(), puzzle.level)) {
            document_.change([&](PackDraft& draft) { draft.remove(*row); });
        } else if (document_.draft().row_of(puzzle.level.name)) {
            screens().choose(puzzle.level.name, tr("The pack has another level of this name."),
                             {{"update", tr("Put this in its place"), update},
                              {"add-too", tr("Add it too"), add},
                              {"cancel", tr("Cancel")}});
        } else {
            add();
        }
    }

    /// Adds every listed level that is not in the pack yet. It skips levels with an empty board. It also
    /// skips a level whose name is in the pack already, because the player may mean it to replace that one.
    void add_all() {
        int changed = 0;
        document_.change([&](PackDraft& draft) {
            for (const UserLevels::Id id : in_playing_order()) {
                const Level* const level = uses_.levels.find(id);
                if (level == nullptr || level->board == Board{level->size()} ||
                    row_holding(document_.draft(), *level)) {
                    continue;
                }
                if (document_.draft().row_of(level->name)) {
                    ++changed;
                } else {
                    draft.add(custom_puzzle(*level));
                }
            }
        });
        if (changed > 0) {
            uses_.notices.toast(tr_n(changed, "{count} changed level is left for you to choose.",
                                     "{count} changed levels are left for you to choose."));
        }
    }

    PackDocument& document_;
};

} // namespace

ScreenPtr make_level_picker(Navigator& screens, ShelfUses uses, PackDocument& document) {
    return std::make_unique<LevelPicker>(screens, uses, document);
}

} // namespace refract::app
