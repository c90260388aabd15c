#include "board/board_view.hpp"
#include "screens/screens.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

using Entry = UserLevels::Entry;

constexpr int card_columns = 4;
constexpr int card_rows = 3;
constexpr std::size_t cards_per_sheet = std::size_t{card_columns} * card_rows;
constexpr Size new_level_size{8, 6};

class MyLevels final : public Screen {
public:
    MyLevels(Navigator& screens, MyLevelsUses uses) : Screen(screens, "new-level"), uses_(uses) {
        reload();
        for (const std::string& fault : uses_.levels.faults()) {
            uses_.notices.post(fmt::format("A level was left out: {}", fault));
        }
    }

    void on_return() override { reload(); }

    [[nodiscard]] const Level* level_in_view() const override {
        const auto card = std::ranges::find(cards_, focus().focused, &Card::id);
        return card == cards_.end() ? nullptr : &card->puzzle.level;
    }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(1300, 900).inset(32, 20);
        Rect top =
            widgets::header(page, area.cut_top(58, 14), "My Levels", screens().going_back()).inset(0, 6);
        widgets::button(page, top.cut_right(170, widgets::gap),
                        {"new-level", "New level", [this] { create(); }}, {.emphasis = widgets::Primary});
        widgets::button(page, top.cut_right(190),
                        {"paste-a-code", "Paste a code", [this] { uses_.sharing.import_clipboard(); }});
        compose_footer(page, area.cut_bottom(46, 12));
        if (cards_.empty()) {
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
        UserLevels::Id number;
        Puzzle puzzle;
        BoardView view;
    };

    [[nodiscard]] std::size_t sheets() const {
        const std::size_t count = uses_.levels.entries().size();
        return std::max<std::size_t>(1, (count + cards_per_sheet - 1) / cards_per_sheet);
    }

    void reload() { turn_to(sheet_); }

    void turn_to(std::size_t sheet) {
        sheet_ = std::min(sheet, sheets() - 1);
        cards_.clear();
        const std::vector<Entry>& entries = uses_.levels.entries();
        for (std::size_t index = sheet_ * cards_per_sheet;
             index < entries.size() && cards_.size() < cards_per_sheet; ++index) {
            const auto& [number, level] = entries[index];
            cards_.push_back({fmt::format("level {}", static_cast<int>(number)),
                              number,
                              {"", fingerprint(level), level},
                              BoardView{level}});
        }
    }

    void compose_card(Page& page, Rect box, const Card& card) {
        const Theme& theme = page.theme();
        widgets::surface(page, {card.id, box,
                                [this, entry = Entry{card.number, card.puzzle.level}] { open_menu(entry); }});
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
                            {"bring-back-deleted", "Bring back deleted", [this] { restore(); }});
        }
        widgets::pager(page, row, static_cast<int>(sheet_), static_cast<int>(sheets()),
                       [this](int sheet) { turn_to(static_cast<std::size_t>(sheet)); });
    }

    void restore() {
        uses_.levels.restore();
        reload();
    }

    void create() {
        Level level;
        level.board = Board{new_level_size};
        sheet_ = 0;
        screens().edit_as_new(level);
    }

    void rename(const Entry& entry) {
        screens().ask({"Name", entry.level.name, max_name_bytes, [this, entry](const std::string& name) {
                           Level renamed = entry.level;
                           renamed.name = name;
                           uses_.levels.store(entry.id, renamed);
                       }});
    }

    void open_menu(const Entry& entry) {
        const auto duplicate = [this, entry] {
            sheet_ = 0;
            uses_.levels.add(as_copy(entry.level));
        };
        screens().choose(
            shown_name(entry.level), byline(entry.level),
            {{"edit", "Edit", [this, entry] { screens().edit(entry); }},
             {"play", "Play", [this, entry] { screens().play(entry.level); }},
             {"copy-share-code", "Copy share code", [this, entry] { uses_.sharing.copy_code(entry.level); }},
             {"rename", "Rename", [this, entry] { rename(entry); }},
             {"make-a-copy", "Make a copy", duplicate},
             {"export-a-file", "Export a file", [this, entry] { uses_.sharing.export_file(entry.level); }},
             {"delete", "Delete", [this, entry] { uses_.levels.remove(entry.id); }},
             {"close", "Close"}});
    }

    MyLevelsUses uses_;
    std::size_t sheet_ = 0;
    std::vector<Card> cards_;
};

} // namespace

ScreenPtr make_my_levels(Navigator& screens, MyLevelsUses uses) {
    return std::make_unique<MyLevels>(screens, uses);
}

} // namespace refract::app
