#include "screens/fields.hpp"
#include "screens/shelf/cards.hpp"
#include "screens/shelf/pack_document.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

constexpr int rows_per_sheet = 10;

/// The screen that edits a pack. It lists the pack's rows, each of which is a level or a chapter's title.
/// Beside the list are the pack's details, and the buttons for the chosen row.
class PackEditor final : public Screen {
public:
    PackEditor(Navigator& screens, ShelfUses uses, const UserPacks::Entry& entry)
        : Screen(screens, "add-levels"), uses_(uses), document_(std::make_shared<PackDocument>(uses, entry)) {
    }

    [[nodiscard]] std::optional<std::string> theme() const override {
        return theme_of(draft().look.value_or(Look::Night));
    }
    void on_storage_change() override { document_->reload_if_changed(); }

    bool on_action(Action action) override {
        switch (action) {
        case Action::Undo: document_->undo(); return true;
        case Action::Redo: document_->redo(); return true;
        case Action::Copy: open_review(); return true;
        case Action::Remove:
            if (chosen_ < draft().rows.size()) {
                document_->change([this](PackDraft& pack) { pack.remove(chosen_); });
            }
            return true;
        default: return false;
        }
    }

    /// Lets the player drag a row to a new position.
    bool on_pointer(const Pointer& pointer) override {
        const std::optional<std::size_t> from = row_at(pointer.origin);
        const std::optional<std::size_t> to = row_at(pointer.at);
        const bool is_carried = from && to && from != to;
        drop_row_ = is_carried && pointer.phase == Pointer::Phase::Drag ? to : std::nullopt;
        if (is_carried) {
            chosen_ = *from;
            if (pointer.phase == Pointer::Phase::Up) {
                move_to(*to);
            }
        }
        return false;
    }

    void arrange(const Page& blank) override {
        chosen_ = std::min(chosen_, std::max<std::size_t>(draft().rows.size(), 1) - 1);
        sheets_.resize(draft().rows.size());
        for (std::size_t row = 0; row < draft().rows.size(); ++row) {
            const bool is_listed = row >= sheets_.first() && row < sheets_.end();
            const Puzzle* const puzzle = puzzle_at(row);
            if (puzzle != nullptr && (is_listed || row == chosen_)) {
                pictures_.try_emplace(puzzle->fingerprint, puzzle->level);
                uses_.pars.ask({puzzle, 1});
            }
        }

        list_ = blank.content_area(1200, 800);
        header_ = list_.cut_top(58, 14);
        side_ = blank.is_upright() ? list_.cut_bottom(440, 24) : list_.cut_right(380, 20);
        footer_ = list_.cut_bottom(46, 12);
    }

    void compose(Page& page) const override {
        const Phrase title = words::shown_name(draft().name);
        compose_top(page, widgets::header(page, header_, title, screens().going_back(), 580).inset(0, 6));
        Rect side = side_;
        Rect beside = page.is_upright() ? side.cut_left(side.w / 2, 24) : Rect{};
        compose_fields(page, page.is_upright() ? beside : side);
        if (!draft().rows.empty()) {
            compose_chosen(page, side);
        }

        Rect footer = footer_;
        widgets::button(page, footer.cut_left(170),
                        {"add-levels", tr("Add levels"), callback(this, &PackEditor::open_level_picker)},
                        {.emphasis = draft().rows.empty() ? widgets::Primary : widgets::Normal});
        widgets::pager(page, footer, sheets_, callback(this, [](PackEditor& self, int sheet) {
                           self.sheets_.turn_to(sheet);
                           self.pictures_.clear();
                       }));
        if (draft().rows.empty()) {
            widgets::placeholder(page, list_, 380, tr("No levels yet. Add some from My Levels."));
        }
        for (std::size_t row = sheets_.first(); row < sheets_.end(); ++row) {
            compose_row(page, row);
        }
    }

private:
    [[nodiscard]] const PackDraft& draft() const { return document_->draft(); }

    /// Returns the level in that row, or null if the row is a chapter's title or lies past the end.
    [[nodiscard]] const Puzzle* puzzle_at(std::size_t row) const {
        return row < draft().rows.size() ? PackDraft::puzzle_in(draft().rows[row]) : nullptr;
    }

    [[nodiscard]] std::optional<std::size_t> row_at(Point point) const {
        const std::size_t row =
            sheets_.first() +
            static_cast<std::size_t>(std::max(0.F, (point.y - list_.y) / list_.h * rows_per_sheet));
        return list_.contains(point) && row < draft().rows.size() ? std::optional{row} : std::nullopt;
    }

    void open_level_picker() { screens().push(make_level_picker(screens(), uses_, *document_)); }

    void open_review() { screens().push(make_pack_review(screens(), uses_, document_)); }

    void compose_top(Page& page, Rect row) const {
        const bool has_levels = !document_->saved().item.puzzles.empty();
        widgets::button(page, row.cut_right(110, 6),
                        {"play-pack", tr("Play"), [this] { screens().open_pack(document_->saved().item); }},
                        {.emphasis = has_levels ? widgets::Primary : widgets::Normal, .enabled = has_levels});
        widgets::button(
            page, row.cut_right(200, 16),
            {"check-and-export", tr("Check and export"), callback(this, &PackEditor::open_review)},
            {.enabled = has_levels});
        widgets::button(page, row.cut_right(116, 6), acting("redo", tr("Redo"), Action::Redo),
                        {.shortcut = Action::Redo, .enabled = document_->can_redo()});
        widgets::button(page, row.cut_right(116), acting("undo", tr("Undo"), Action::Undo),
                        {.shortcut = Action::Undo, .enabled = document_->can_undo()});
    }

    void set_text(std::string PackDraft::*field, const std::string& typed) {
        document_->change([&](PackDraft& pack) { pack.*field = typed; });
        remember_author(uses_.profile, field == &PackDraft::author ? typed : "");
    }

    void set_look(std::optional<Look> look) {
        document_->change([look](PackDraft& pack) { pack.look = look; });
    }

    void compose_fields(Page& page, Rect& area) const {
        const auto add = [&](const char* id, const Phrase& caption, std::string PackDraft::*text,
                             std::size_t most_bytes) {
            const auto accept = callback(this, &PackEditor::set_text, text);
            const auto check = [this, text](const std::string& typed) {
                PackDraft changed = draft();
                changed.*text = typed;
                if (const Campaign pack = changed.finished(); pack.id != document_->saved().item.id) {
                    require_unique_name(uses_.packs, pack, document_->saved().id);
                }
            };
            compose_text_field(page, area.cut_top(44, 4), screens(), id,
                               {Prompt::Purpose::Editing, caption, draft().*text, most_bytes, accept, check});
        };
        add("name", tr("Name"), &PackDraft::name, max_name_bytes);
        add("author", tr("Author"), &PackDraft::author, max_name_bytes);
        add("description", tr("Description"), &PackDraft::description, max_story_bytes);
        add("ending", tr("Ending"), &PackDraft::ending, max_story_bytes);
        compose_look_field(page, area.cut_top(44, 14), draft().look, tr("Each level keeps its own"),
                           callback(this, &PackEditor::set_look));
    }

    void compose_row(Page& page, std::size_t row) const {
        const Theme& theme = page.theme();
        const Rect box = list_.row(sheets_.slot_of(row), rows_per_sheet, 4);
        const Puzzle* const puzzle = puzzle_at(row);
        const Phrase name = words::shown_name(puzzle != nullptr ? puzzle->level.name
                                                                : std::get<std::string>(draft().rows[row]));
        const auto choose = callback(this, [row](PackEditor& self) { self.chosen_ = row; });
        widgets::surface(page, {fmt::format("row {}", row + 1), name, box, choose, ControlRole::ListItem},
                         widgets::selected_if(row == chosen_));
        if (drop_row_ == row) {
            page.fill({box.x, row < chosen_ ? box.y - 3.5F : box.bottom() + 0.5F, box.w, 3}, theme.gold);
        }
        Rect inside = box.inset(14, 4);
        if (puzzle == nullptr) {
            if (puzzle_at(row + 1) == nullptr) {
                page.caption(inside.cut_right(inside.w / 2, 6), tr("An empty chapter is not saved."),
                             page.style(type_size::small, theme.warning, false, Align::Right));
            }
            page.label(inside, name, page.style(type_size::lead, theme.accent, true));
            return;
        }
        page.fitted_label(inside.cut_left(44, 6), std::to_string(draft().number_at(row)),
                          page.style(type_size::body, theme.muted, true, Align::Center));
        compose_thumbnail(page, inside.cut_left(56, 12), pictures_.at(puzzle->fingerprint));
        const Solution* const answer = uses_.pars.find(puzzle->fingerprint);
        const bool is_faulty = answer != nullptr && answer->status == SolveStatus::Unsolvable;
        page.fitted_label(
            inside.cut_right(100, 6), par_caption(answer),
            page.style(type_size::small, is_faulty ? theme.warning : theme.muted, is_faulty, Align::Right));
        page.label(inside, name, page.plain(type_size::body));
    }

    void compose_chosen(Page& page, Rect area) const {
        const Puzzle* const puzzle = puzzle_at(chosen_);
        const Rect buttons = area.cut_bottom(3 * 44 + 8, 10);
        const auto add = [&](int place, const Choice& choice, bool enabled = true) {
            widgets::button(page, buttons.part(place, 2, 3, 4), choice, {.enabled = enabled});
        };
        add(0, {"move-up", tr("Move up"), callback(this, &PackEditor::move_to, chosen_ - 1)}, chosen_ > 0);
        add(1, {"move-down", tr("Move down"), callback(this, &PackEditor::move_to, chosen_ + 1)},
            chosen_ + 1 < draft().rows.size());
        add(2, {"move-to", tr("Move to…"), callback(this, &PackEditor::ask_for_place)},
            draft().count_levels() > 1);
        add(3, acting("take-out", tr("Take out"), Action::Remove));
        add(4, {"chapter", puzzle != nullptr ? tr("Start a chapter") : tr("Rename"),
                callback(this, &PackEditor::ask_for_title)});
        if (puzzle != nullptr) {
            add(5, {"edit-level", tr("Edit in the Lab"),
                    [this] { document_->edit_in_lab(screens(), chosen_); }});
            compose_thumbnail(page, area, pictures_.at(puzzle->fingerprint));
        }
    }

    void move_to(std::size_t row) {
        if (document_->change([&](PackDraft& pack) { pack.move(chosen_, row); })) {
            chosen_ = row;
            sheets_.show_item(row);
        }
    }

    void ask_for_place() {
        const auto row_for = [this](const std::string& typed) {
            const int number = to_number(typed).value_or(0);
            for (std::size_t row = 0; row < draft().rows.size(); ++row) {
                if (puzzle_at(row) != nullptr && std::cmp_equal(draft().number_at(row), number)) {
                    // A chapter's title goes before the level with that number, whether it moves up or down.
                    return row > chosen_ && puzzle_at(chosen_) == nullptr ? row - 1 : row;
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
            document_->change([&](PackDraft& pack) {
                const auto place =
                    pack.rows.begin() + static_cast<std::ptrdiff_t>(std::min(chosen_, pack.rows.size()));
                if (is_new || place == pack.rows.end()) {
                    pack.rows.emplace(place, typed);
                } else {
                    *place = typed;
                }
            });
        };
        screens().ask({Prompt::Purpose::Editing, tr("The chapter's title"), title != nullptr ? *title : "",
                       max_name_bytes, accept});
    }

    ShelfUses uses_;
    /// It is shared with the screen that checks the pack, which can also be opened without this one.
    std::shared_ptr<PackDocument> document_;
    std::size_t chosen_ = 0;
    Pagination sheets_{rows_per_sheet};
    /// The row over which another row is being dragged.
    std::optional<std::size_t> drop_row_;

    /// Where the parts of the screen are on the page.
    Rect header_, side_, footer_, list_;
    Thumbnails pictures_;
};

} // namespace

ScreenPtr make_pack_editor(Navigator& screens, ShelfUses uses, const UserPacks::Entry& entry) {
    return std::make_unique<PackEditor>(screens, uses, entry);
}

} // namespace refract::app
