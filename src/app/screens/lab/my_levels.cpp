#include "board/board_view.hpp"
#include "screens/screens.hpp"
#include "sharing.hpp"
#include "ui/widgets.hpp"

#include "refract/core/validate.hpp"
#include "refract/io/level_loading.hpp"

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
    explicit MyLevels(Context& context) : Screen(context) {
        reload();
        for (const std::string& fault : context.shelf().faults()) {
            context.notify("A level was left out: " + fault);
        }
        attention().focused = "New level";
    }

    void on_return() override { reload(); }

    [[nodiscard]] const Level* level_in_view() const override {
        const auto card = std::ranges::find(cards_, attention().focused, &Card::id);
        return card == cards_.end() ? nullptr : &card->puzzle.level;
    }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(1300, 900).inset(32, 20);
        Rect top =
            widgets::header(page, area.cut_top(58, 14), "My Levels", [this] { context().pop(); }).inset(0, 6);
        widgets::button(page, top.cut_right(170, widgets::gap),
                        {.caption = "New level",
                         .activate = [this] { create(); },
                         .emphasis = widgets::Emphasis::Primary});
        widgets::button(page, top.cut_right(190), {"Paste a code", [this] { import_clipboard(context()); }});
        compose_footer(page, area.cut_bottom(46, 12));
        if (cards_.empty()) {
            page.paragraph(area.limited(560, 90),
                           "Nothing here yet. Start a new level, paste a share code, or drop a level file on "
                           "the window.",
                           page.style(18, page.theme().muted, false, Align::Center));
        }
        int index = 0;
        for (const Card& card : cards_) {
            compose_card(
                page,
                area.row(index / card_columns, card_rows, 10).column(index % card_columns, card_columns, 10),
                card);
            ++index;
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
        const std::size_t count = context().shelf().entries().size();
        return std::max<std::size_t>(1, (count + cards_per_sheet - 1) / cards_per_sheet);
    }

    void reload() { turn_to(sheet_); }

    void turn_to(std::size_t sheet) {
        sheet_ = std::min(sheet, sheets() - 1);
        cards_.clear();
        const std::vector<Entry>& entries = context().shelf().entries();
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
        widgets::surface(page, box, card.id);
        page.add({card.id, box, [this, entry = Entry{card.number, card.puzzle.level}] { open_menu(entry); }});
        Rect inside = box.inset(10, 8);
        const TextStyle small = page.style(type_size::small, theme.muted);
        const TextStyle bold = page.style(15, theme.text, true);
        const std::optional<int> best = context().progress().best(card.puzzle);
        page.label(inside.cut_bottom(small.line_height()),
                   best ? fmt::format("Best {}", *best) : "Not cleared", small);
        page.label(inside.cut_bottom(bold.line_height(), 4), shown_name(card.puzzle.level), bold);
        page.paint([&card, inside](Canvas& canvas) { card.view.paint_thumbnail(canvas, inside); });
    }

    void compose_footer(Page& page, Rect row) {
        if (context().shelf().can_restore()) {
            widgets::button(page, row.cut_left(270), {"Bring back deleted", [this] { restore(); }});
        }
        if (sheets() > 1) {
            widgets::button(page, row.cut_right(56),
                            {.caption = "Older",
                             .activate = [this] { turn_to(sheet_ + 1); },
                             .enabled = sheet_ + 1 < sheets(),
                             .icon = Sprite{"arrow"}});
            page.label(row.cut_right(130), fmt::format("{} of {}", sheet_ + 1, sheets()),
                       page.style(type_size::body, page.theme().muted, false, Align::Center));
            widgets::button(page, row.cut_right(56),
                            {.caption = "Newer",
                             .activate = [this] { turn_to(sheet_ - 1); },
                             .enabled = sheet_ > 0,
                             .icon = Sprite{.name = "arrow", .degrees = 180}});
        }
    }

    void restore() {
        context().shelf().restore();
        reload();
    }

    void create() {
        Level level;
        level.board = Board{new_level_size};
        sheet_ = 0;
        edit_as_new(context(), level);
    }

    void rename(const Entry& entry) {
        context().push(make_text_prompt(context(), "Name", entry.level.name, max_name_bytes,
                                        [this, entry](const std::string& name) {
                                            Level renamed = entry.level;
                                            renamed.name = name;
                                            context().shelf().store(entry.id, renamed);
                                        }));
    }

    void open_menu(const Entry& entry) {
        const auto duplicate = [this, entry] {
            sheet_ = 0;
            context().shelf().add(as_copy(entry.level));
        };
        const auto export_file = [this, entry] {
            attempt(context(), [&] {
                context().notify("Exported to " + to_utf8(context().shelf().export_file(entry.level)));
            });
        };
        context().push(make_dialog(
            context(), shown_name(entry.level), entry.level.author.empty() ? "" : "By " + entry.level.author,
            {{"Edit", [this, entry] { context().push(make_lab(context(), entry)); }},
             {"Play", [this, entry] { context().push(make_play(context(), entry.level)); }},
             {"Copy share code", [this, entry] { copy_code(context(), entry.level); }},
             {"Rename", [this, entry] { rename(entry); }},
             {"Make a copy", duplicate},
             {"Export a file", export_file},
             {"Delete", [this, entry] { context().shelf().remove(entry.id); }},
             {"Close", [] {}}}));
    }

    std::size_t sheet_ = 0;
    std::vector<Card> cards_;
};

} // namespace

std::unique_ptr<Screen> make_my_levels(Context& context) {
    return std::make_unique<MyLevels>(context);
}

void visit_lab(Context& context) {
    context.push(make_my_levels(context));
    if (!std::exchange(context.preferences().has_seen_lab, true)) {
        context.save_soon();
        edit_as_new(context, load_level_file(context.resources() / "assets" / "lab-demo.json").level);
        context.push(make_lab_guide(context));
    }
}

} // namespace refract::app
