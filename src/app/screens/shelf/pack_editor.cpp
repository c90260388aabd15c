#include "screens/fields.hpp"
#include "screens/shelf/cards.hpp"
#include "screens/shelf/pack_editing.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

constexpr std::size_t rows_per_sheet = 10;

/// A pack's levels and chapters as a list, and beside it its details and the row that is chosen.
class PackEditor final : public Screen {
public:
    PackEditor(Navigator& screens, ShelfUses uses, const UserPacks::Entry& entry)
        : Screen(screens, "add-levels"), uses_(uses), editing_(uses, entry) {}

    [[nodiscard]] std::optional<std::string> theme() const override {
        return theme_of(draft().look.value_or(Look::Night));
    }
    void on_storage_change() override { editing_.follow_file(); }

    void on_return() override {
        put_away();
        in_lab_.reset();
    }

    /// What has been done in the Lab comes into the pack.
    void put_away() override {
        const Level* const now = in_lab_ ? uses_.levels.find(in_lab_->id) : nullptr;
        const Puzzle* const old =
            chosen_ < draft().rows.size() ? PackDraft::puzzle_in(draft().rows[chosen_]) : nullptr;
        if (now != nullptr && old != nullptr && old->level == in_lab_->item && *now != in_lab_->item &&
            editing_.change([&](PackDraft& pack) {
                pack.rows[chosen_] = std::make_shared<const Puzzle>(custom_puzzle(*now));
            })) {
            in_lab_->item = *now;
        }
    }

    bool on_action(Action action) override {
        switch (action) {
        case Action::Undo: editing_.undo(); return true;
        case Action::Redo: editing_.redo(); return true;
        case Action::Copy: uses_.sharing.copy_pack(editing_.saved().item); return true;
        case Action::Remove:
            if (chosen_ < draft().rows.size()) {
                editing_.change([this](PackDraft& pack) { pack.remove(chosen_); });
            }
            return true;
        default: return false;
        }
    }

    /// A row is dragged to its new place.
    bool on_pointer(const Pointer& pointer) override {
        const std::optional<std::size_t> from = row_at(pointer.origin);
        const std::optional<std::size_t> to = row_at(pointer.at);
        const bool is_carried = from && to && from != to;
        drop_row_ = is_carried && pointer.phase == Pointer::Phase::Drag ? to : std::nullopt;
        if (is_carried) {
            chosen_ = *from;
        }
        if (is_carried && pointer.phase == Pointer::Phase::Up) {
            move_to(*to);
        }
        return false;
    }

    void compose(Page& page) override {
        const std::size_t last = std::max<std::size_t>(draft().rows.size(), 1) - 1;
        chosen_ = std::min(chosen_, last);
        sheet_ = std::min(sheet_, last / rows_per_sheet);

        Rect area = page.room(1200, 800);
        compose_top(page, widgets::header(page, area.cut_top(58, 14), words::shown_name(draft().name),
                                          screens().going_back(), 500)
                              .inset(0, 6));
        Rect side = page.is_upright() ? area.cut_bottom(440, 24) : area.cut_right(380, 20);
        Rect beside = page.is_upright() ? side.cut_left(side.w / 2, 24) : Rect{};
        compose_fields(page, page.is_upright() ? beside : side);
        if (!draft().rows.empty()) {
            compose_chosen(page, side);
        }

        Rect footer = area.cut_bottom(46, 12);
        widgets::button(page, footer.cut_left(170),
                        {"add-levels", tr("Add levels"),
                         [this] { screens().push(make_level_picker(screens(), uses_, editing_)); }},
                        {.emphasis = draft().rows.empty() ? widgets::Primary : widgets::Normal});
        widgets::pager(page, footer, static_cast<int>(sheet_), static_cast<int>(last / rows_per_sheet) + 1,
                       [this](int sheet) {
                           sheet_ = static_cast<std::size_t>(sheet);
                           pictures_ = {};
                       });
        list_ = area;
        if (draft().rows.empty()) {
            page.paragraph(area.limited(380, 90), tr("No levels yet. Add some from My Levels."),
                           page.style(18, page.theme().muted, false, Align::Center));
        }
        for (std::size_t row = sheet_ * rows_per_sheet;
             row < std::min(draft().rows.size(), (sheet_ + 1) * rows_per_sheet); ++row) {
            compose_row(page, row);
        }
    }

private:
    [[nodiscard]] const PackDraft& draft() const { return editing_.draft(); }

    [[nodiscard]] Rect box_of(std::size_t row) const {
        return list_.row(static_cast<int>(row % rows_per_sheet), rows_per_sheet, 4);
    }

    [[nodiscard]] std::optional<std::size_t> row_at(Point point) const {
        const std::size_t row =
            sheet_ * rows_per_sheet +
            static_cast<std::size_t>(std::max(0.F, (point.y - list_.y) / list_.h * rows_per_sheet));
        return list_.contains(point) && row < draft().rows.size() ? std::optional{row} : std::nullopt;
    }

    void compose_top(Page& page, Rect row) {
        const bool has_levels = !editing_.saved().item.puzzles.empty();
        widgets::button(page, row.cut_right(110, 6),
                        {"play-pack", tr("Play"), [this] { screens().open_pack(editing_.saved().item); }},
                        {.emphasis = has_levels ? widgets::Primary : widgets::Normal, .enabled = has_levels});
        widgets::button(
            page, row.cut_right(120, 16),
            {"export-a-file", tr("Export"), [this] { uses_.sharing.export_file(editing_.saved().item); }},
            {.enabled = has_levels});
        widgets::button(page, row.cut_right(116, 6), acting("redo", tr("Redo"), Action::Redo),
                        {.shortcut = Action::Redo, .enabled = editing_.can_redo()});
        widgets::button(page, row.cut_right(116), acting("undo", tr("Undo"), Action::Undo),
                        {.shortcut = Action::Undo, .enabled = editing_.can_undo()});
    }

    void compose_fields(Page& page, Rect& area) {
        const auto add = [&](const char* id, const Phrase& caption, std::string PackDraft::*text,
                             std::size_t most_bytes) {
            const auto accept = [this, text](const std::string& typed) {
                editing_.change([&](PackDraft& pack) { pack.*text = typed; });
                remember_author(uses_.profile, text == &PackDraft::author ? typed : "");
            };
            const auto check = [this, text](const std::string& typed) {
                PackDraft changed = draft();
                changed.*text = typed;
                if (const Campaign pack = changed.finished(); pack.id != editing_.saved().item.id) {
                    require_own_name(uses_.packs, pack, editing_.saved().id);
                }
            };
            compose_text_field(page, area.cut_top(44, 4), screens(), id,
                               {Prompt::Purpose::Editing, caption, draft().*text, most_bytes, accept, check});
        };
        add("name", tr("Name"), &PackDraft::name, max_name_bytes);
        add("author", tr("Author"), &PackDraft::author, max_name_bytes);
        add("description", tr("Description"), &PackDraft::description, max_story_bytes);
        add("ending", tr("Ending"), &PackDraft::ending, max_story_bytes);
        compose_look_field(page, area.cut_top(44, 14), draft().look, tr("As each level has it"),
                           [this](std::optional<Look> look) {
                               editing_.change([look](PackDraft& pack) { pack.look = look; });
                           });
    }

    void compose_row(Page& page, std::size_t row) {
        const Theme& theme = page.theme();
        const Rect box = box_of(row);
        widgets::surface(page, {fmt::format("row {}", row + 1), box, [this, row] { chosen_ = row; }},
                         widgets::selected_if(row == chosen_));
        if (drop_row_ == row) {
            page.paint([line = Rect{box.x, row < chosen_ ? box.y - 3.5F : box.bottom() + 0.5F, box.w, 3}](
                           Canvas& canvas) { canvas.fill(line, canvas.theme().gold); });
        }
        Rect inside = box.inset(14, 4);
        const Puzzle* const puzzle = PackDraft::puzzle_in(draft().rows[row]);
        if (puzzle == nullptr) {
            if (row + 1 == draft().rows.size() || PackDraft::puzzle_in(draft().rows[row + 1]) == nullptr) {
                page.fitted_label(inside.cut_right(inside.w / 2, 6), tr("Without a level it is not kept."),
                                  page.style(type_size::small, theme.warning, false, Align::Right));
            }
            page.label(inside, words::shown_name(std::get<std::string>(draft().rows[row])),
                       page.style(type_size::lead, theme.accent, true));
            return;
        }
        uses_.pars.ask({puzzle, 1});
        page.fitted_label(inside.cut_left(44, 6), std::to_string(draft().number_at(row)),
                          page.style(type_size::body, theme.muted, true, Align::Center));
        page.paint([&view = pictures_.of(*puzzle), picture = inside.cut_left(56, 12)](Canvas& canvas) {
            view.paint_thumbnail(canvas, picture);
        });
        const Solution* const answer = uses_.pars.find(puzzle->fingerprint);
        const bool is_faulty = answer != nullptr && answer->status == SolveStatus::Unsolvable;
        page.fitted_label(
            inside.cut_right(100, 6), par_caption(answer),
            page.style(type_size::small, is_faulty ? theme.warning : theme.muted, is_faulty, Align::Right));
        page.label(inside, words::shown_name(puzzle->level.name), page.style(type_size::body, theme.text));
    }

    void compose_chosen(Page& page, Rect area) {
        const Puzzle* const puzzle = PackDraft::puzzle_in(draft().rows[chosen_]);
        const Rect buttons = area.cut_bottom(3 * 44 + 8, 10);
        const auto add = [&](int place, const Choice& choice, bool enabled = true) {
            widgets::button(page, buttons.part(place, 2, 3, 4), choice, {.enabled = enabled});
        };
        add(0, {"move-up", tr("Move up"), [this] { move_to(chosen_ - 1); }}, chosen_ > 0);
        add(1, {"move-down", tr("Move down"), [this] { move_to(chosen_ + 1); }},
            chosen_ + 1 < draft().rows.size());
        add(2, {"move-to", tr("Move to…"), [this] { ask_for_place(); }}, draft().count_levels() > 1);
        add(3, acting("take-out", tr("Take out"), Action::Remove));
        add(4, {"chapter", puzzle != nullptr ? tr("Start a chapter") : tr("Rename"),
                [this] { ask_for_title(); }});
        if (puzzle != nullptr) {
            add(5, {"edit-level", tr("Edit in the Lab"), [this, puzzle] { edit_in_lab(puzzle->level); }});
            page.paint([&view = pictures_.of(*puzzle), area](Canvas& canvas) {
                view.paint_thumbnail(canvas, area);
            });
        }
    }

    void move_to(std::size_t row) {
        if (editing_.change([&](PackDraft& pack) { pack.move(chosen_, row); })) {
            chosen_ = row;
            sheet_ = row / rows_per_sheet;
        }
    }

    void ask_for_place() {
        const auto row_for = [this](const std::string& typed) {
            const int number = to_number(typed).value_or(0);
            for (std::size_t row = 0; row < draft().rows.size(); ++row) {
                if (PackDraft::puzzle_in(draft().rows[row]) != nullptr &&
                    std::cmp_equal(draft().number_at(row), number)) {
                    // A title goes before that level, wherever it comes from.
                    return row > chosen_ && PackDraft::puzzle_in(draft().rows[chosen_]) == nullptr ? row - 1
                                                                                                   : row;
                }
            }
            throw InputError(tr("expected a number from 1 to {most}", draft().count_levels()));
        };
        screens().ask({Prompt::Purpose::Asking, tr("Move to which number?"), "", 4,
                       [this, row_for](const std::string& typed) { move_to(row_for(typed)); }, row_for});
    }

    void ask_for_title() {
        const auto* const title = std::get_if<std::string>(&draft().rows[chosen_]);
        const auto accept = [this, is_new = title == nullptr](const std::string& typed) {
            editing_.change([&](PackDraft& pack) {
                const auto place =
                    pack.rows.begin() + static_cast<std::ptrdiff_t>(std::min(chosen_, pack.rows.size()));
                *(is_new || place == pack.rows.end() ? pack.rows.emplace(place) : place) = typed;
            });
        };
        screens().ask({Prompt::Purpose::Editing, tr("The chapter's title"), title != nullptr ? *title : "",
                       max_name_bytes, accept});
    }

    /// The Lab works on My Levels, so one that is not there is put there.
    void edit_in_lab(const Level& level) {
        const std::vector<UserLevels::Id> shelf = uses_.levels.whole_shelf();
        const auto same =
            std::ranges::find_if(shelf, [&](UserLevels::Id id) { return *uses_.levels.find(id) == level; });
        in_lab_ = {same != shelf.end() ? *same : uses_.levels.add(level), level};
        screens().edit(*in_lab_);
    }

    ShelfUses uses_;
    PackEditing editing_;
    std::size_t chosen_ = 0;
    std::size_t sheet_ = 0;
    std::optional<std::size_t> drop_row_;
    std::optional<UserLevels::Entry> in_lab_;
    Rect list_;
    Thumbnails pictures_;
};

} // namespace

ScreenPtr make_pack_editor(Navigator& screens, ShelfUses uses, const UserPacks::Entry& entry) {
    return std::make_unique<PackEditor>(screens, uses, entry);
}

} // namespace refract::app
