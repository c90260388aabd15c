#include "board/board_view.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

using Entry = UserLevels::Entry;
using Id = UserLevels::Id;

constexpr int card_columns = 4;
constexpr int card_rows = 3;
constexpr std::size_t cards_per_sheet = std::size_t{card_columns} * card_rows;
constexpr Size new_level_size{8, 6};

class MyLevels final : public Screen {
public:
    MyLevels(Navigator& screens, MyLevelsUses uses) : Screen(screens, "new-level"), uses_(uses) {
        uses_.levels.look_for_changes();
    }

    void on_return() override { is_stale_ = true; }
    void on_storage_change() override { is_stale_ = true; }

    [[nodiscard]] const Level* level_in_view() const override {
        const auto card = std::ranges::find(cards_, focus().attended(), &Card::id);
        return card == cards_.end() ? nullptr : &card->puzzle.level;
    }

    void compose(Page& page) override {
        if (std::exchange(is_stale_, false)) {
            reload();
        }
        Rect area = page.bounds().limited(1300, 900).inset(32, 20);
        Rect top =
            widgets::header(page, area.cut_top(58, 14), "My Levels", screens().going_back()).inset(0, 6);
        widgets::button(page, top.cut_right(170, widgets::gap),
                        {"new-level", "New level", [this] { create(); }}, {.emphasis = widgets::Primary});
        widgets::button(page, top.cut_right(190),
                        {"paste-a-code", "Paste a code", [this] { uses_.sharing.import_clipboard(); }});
        compose_footer(page, area.cut_bottom(46, 12));
        if (cards_.empty() && !uses_.levels.is_reading()) {
            page.paragraph(area.limited(560, 90),
                           "Nothing here yet. Start a new level, paste a share code, or drop a level file on "
                           "the window.",
                           page.style(18, page.theme().muted, false, Align::Center));
        }
        int index = 0;
        for (const Card& card : cards_) {
            compose_card(page, area.part(index++, card_columns, card_rows, 10), card);
        }
    }

private:
    struct Card {
        std::string id;
        Id number;
        Puzzle puzzle;
        BoardView view;
    };

    [[nodiscard]] std::size_t sheets() const {
        return std::max<std::size_t>(1, (count_ + cards_per_sheet - 1) / cards_per_sheet);
    }

    void reload() {
        const std::vector<Id> shelf = uses_.levels.shelf();
        count_ = shelf.size();
        sheet_ = std::min(sheet_, sheets() - 1);
        cards_.clear();
        for (std::size_t index = sheet_ * cards_per_sheet; index < count_ && cards_.size() < cards_per_sheet;
             ++index) {
            const Level& level = *uses_.levels.find(shelf[index]);
            cards_.push_back({fmt::format("level {}", static_cast<int>(shelf[index])),
                              shelf[index],
                              {"", fingerprint(level), level},
                              BoardView{level}});
        }
        if (const std::vector<std::string> faults = uses_.levels.take_faults(); !faults.empty()) {
            uses_.notices.post(fmt::format("Left out of My Levels: {}", words::first_and_count(faults)));
        }
    }

    void turn_to(std::size_t sheet) {
        sheet_ = sheet;
        is_stale_ = true;
    }

    void compose_card(Page& page, Rect box, const Card& card) {
        const Theme& theme = page.theme();
        widgets::surface(
            page, {card.id, box, with_level(card.number, [this](const Entry& entry) { open_menu(entry); })});
        Rect inside = box.inset(10, 8);
        const TextStyle small = page.style(type_size::small, theme.muted);
        const TextStyle bold = page.style(15, theme.text, true);
        const std::optional<int> best = uses_.profile.progress.best(card.puzzle);
        page.label(inside.cut_bottom(small.line_height()),
                   best ? fmt::format("Best {}", *best) : "Not cleared", small);
        page.label(inside.cut_bottom(bold.line_height(), 4), shown_name(card.puzzle.level), bold);
        page.paint([&card, inside](Canvas& canvas) { card.view.paint_thumbnail(canvas, inside); });
    }

    void compose_footer(Page& page, Rect row) {
        if (uses_.levels.can_restore()) {
            widgets::button(page, row.cut_left(270),
                            {"bring-back-deleted", "Bring back deleted", [this] { uses_.levels.restore(); }});
        }
        widgets::pager(page, row, static_cast<int>(sheet_), static_cast<int>(sheets()),
                       [this](int sheet) { turn_to(static_cast<std::size_t>(sheet)); });
    }

    void create() {
        Level level;
        level.board = Board{new_level_size};
        turn_to(0);
        screens().edit_as_new(level);
    }

    /// Whenever it is called, `act` is given the level as its file is then.
    std::function<void()> with_level(Id id, std::function<void(const Entry&)> act) {
        return [this, id, act = std::move(act)] {
            const Level* const level = uses_.levels.reread(id);
            level != nullptr ? act({id, *level})
                             : uses_.notices.toast("That level is no longer in the folder.");
        };
    }

    void rename(const Entry& asked) {
        screens().ask(
            {"Name", asked.level.name, max_name_bytes, [this, id = asked.id](const std::string& name) {
                 with_level(id, [this, &name](const Entry& entry) {
                     Level renamed = entry.level;
                     renamed.name = name;
                     static_cast<void>(uses_.levels.store(entry, renamed));
                 })();
             }});
    }

    void open_menu(const Entry& chosen) {
        const auto choice = [this, &chosen](const char* id, const char* caption,
                                            std::function<void(const Entry&)> act) {
            return Choice{id, caption, with_level(chosen.id, std::move(act))};
        };
        const auto duplicate = [this](const Entry& entry) {
            turn_to(0);
            uses_.levels.add(as_copy(entry.level));
        };
        screens().choose(
            shown_name(chosen.level), byline(chosen.level),
            {choice("edit", "Edit", [this](const Entry& entry) { screens().edit(entry); }),
             choice("play", "Play", [this](const Entry& entry) { screens().play(entry.level); }),
             choice("copy-share-code", "Copy share code",
                    [this](const Entry& entry) { uses_.sharing.copy_code(entry.level); }),
             choice("rename", "Rename", [this](const Entry& entry) { rename(entry); }),
             choice("make-a-copy", "Make a copy", duplicate),
             choice("export-a-file", "Export a file",
                    [this](const Entry& entry) { uses_.sharing.export_file(entry.level); }),
             choice("delete", "Delete", [this](const Entry& entry) { uses_.levels.remove(entry.id); }),
             {"close", "Close"}});
    }

    MyLevelsUses uses_;
    std::size_t sheet_ = 0;
    std::size_t count_ = 0;
    std::vector<Card> cards_;
    bool is_stale_ = true;
};

} // namespace

ScreenPtr make_my_levels(Navigator& screens, MyLevelsUses uses) {
    return std::make_unique<MyLevels>(screens, uses);
}

} // namespace refract::app
