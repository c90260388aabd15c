#include "screens/shelf/cards.hpp"
#include "screens/shelf/pack_editing.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

using Entry = UserLevels::Entry;
using Id = UserLevels::Id;

constexpr Size new_level_size{8, 6};

class MyLevels final : public Screen {
public:
    MyLevels(Navigator& screens, ShelfUses uses, MyTab tab, Choice open_folder)
        : Screen(screens, tab == MyTab::Levels ? "new-level" : "new-pack"), uses_(uses), tab_(tab),
          open_folder_(std::move(open_folder)), levels_(screens, uses) {
        uses_.levels.look_for_changes();
        uses_.packs.look_for_changes();
        uses_.levels.open();
        uses_.packs.open();
    }

    void on_return() override { on_storage_change(); }
    void on_storage_change() override { levels_.note_change(); }
    void on_pars_found() override { levels_.note_pars(); }

    [[nodiscard]] const Level* level_in_view() const override {
        return tab_ == MyTab::Levels ? levels_.level_under(focus()) : nullptr;
    }

    void compose(Page& page) override {
        const bool shows_levels = tab_ == MyTab::Levels;
        Rect area = page.room(1300, 900);
        Rect top =
            widgets::header(page, area.cut_top(58, 6), tr("My Levels"), screens().going_back()).inset(0, 6);
        widgets::button(page, top.cut_right(160, widgets::gap),
                        shows_levels ? Choice{"new-level", tr("New level"), [this] { create_level(); }}
                                     : Choice{"new-pack", tr("New pack"), [this] { create_pack(); }},
                        {.emphasis = widgets::Primary});
        widgets::button(page, top.cut_right(160, widgets::gap),
                        {"paste-a-code", shows_levels ? tr("Paste a code") : tr("Paste a pack"),
                         [this] { uses_.sharing.import_clipboard(); }});
        widgets::button(page, top.cut_right(160),
                        {"open-a-file", tr("Open a file"), screens().going_to(Destination::FileChooser)});

        Rect tools = area.cut_top(42, 12);
        for (const auto& [id, caption, tab] : {std::tuple{"tab levels", tr("Levels"), MyTab::Levels},
                                               std::tuple{"tab packs", tr("Packs"), MyTab::Packs}}) {
            widgets::button(page, tools.cut_left(124, widgets::gap),
                            {id, caption, [this, chosen = tab] { tab_ = chosen; }},
                            {.emphasis = widgets::selected_if(tab == tab_)});
        }
        Rect footer = area.cut_bottom(46, 12);
        widgets::button(page, footer.cut_left(210, widgets::gap), open_folder_);
        if (shows_levels ? uses_.levels.can_restore() : uses_.packs.can_restore()) {
            widgets::button(page, footer.cut_left(270),
                            {"bring-back-deleted", tr("Bring back deleted"), [this] {
                                 if (tab_ == MyTab::Levels) {
                                     uses_.levels.restore();
                                 } else {
                                     restore_pack(uses_);
                                 }
                             }});
        }
        if (shows_levels) {
            levels_.compose(
                page, tools, area, footer, [this](const LevelCards::Card& card, CardFace& /*face*/) {
                    return with_level(card.number, [this](const Entry& entry) { open_menu(entry); });
                });
        } else {
            compose_packs(page, area, footer);
        }
    }

private:
    void create_level() {
        Level level;
        level.author = uses_.profile.preferences.author;
        level.board = Board{new_level_size};
        levels_.show_newest();
        screens().edit_as_new(level);
    }

    void create_pack() {
        const auto named = [this](const std::string& name) {
            PackDraft draft;
            draft.name = name;
            draft.author = uses_.profile.preferences.author;
            return draft.finished();
        };
        const auto accept = [this, named](const std::string& name) {
            pack_sheet_ = 0;
            screens().edit(UserPacks::Entry{uses_.packs.add(named(name)), named(name)});
        };
        screens().ask(
            {Prompt::Purpose::Asking, tr("The pack's name"), "", max_name_bytes, accept,
             [this, named](const std::string& name) { require_own_name(uses_.packs, named(name), {}); }});
    }

    void compose_packs(Page& page, Rect area, Rect footer) {
        const std::vector<UserPacks::Id> shelf = uses_.packs.shelf();
        if (const std::vector<Phrase> faults = uses_.packs.take_faults(); !faults.empty()) {
            uses_.notices.post(words::first_and_count(faults));
        }
        const std::size_t sheets = (shelf.size() + cards_per_sheet - 1) / cards_per_sheet;
        pack_sheet_ = std::min(pack_sheet_, std::max<std::size_t>(sheets, 1) - 1);
        widgets::pager(page, footer, static_cast<int>(pack_sheet_), static_cast<int>(sheets),
                       [this](int sheet) { pack_sheet_ = static_cast<std::size_t>(sheet); });
        if (shelf.empty() && !uses_.packs.is_reading()) {
            page.paragraph(area.limited(560, 90),
                           tr("A pack is a set of levels in one file, which plays as a campaign. Make one "
                              "for a friend, or drop one on the window."),
                           page.style(18, page.theme().muted, false, Align::Center));
        }
        for (std::size_t place = 0;
             place < cards_per_sheet && pack_sheet_ * cards_per_sheet + place < shelf.size(); ++place) {
            const UserPacks::Id id = shelf[pack_sheet_ * cards_per_sheet + place];
            const Campaign& pack = *uses_.packs.find(id);
            const Tally sum = tally(pack, uses_.profile.progress);
            CardFace face{pack.puzzles.empty() ? nullptr : &covers_.of(pack.puzzles.front()), pack.title,
                          words::byline(pack.author), fmt::format("{} / {}", sum.cleared, sum.levels)};
            if (sum.cleared == sum.levels && sum.levels > 0) {
                face.mark = widgets::win_mark(page.theme(), false);
            }
            compose_card(page,
                         {fmt::format("pack {}", static_cast<int>(id)),
                          card_box(page, area, static_cast<int>(place)),
                          with_pack(id, [this](const UserPacks::Entry& entry) { open_menu(entry); })},
                         face);
        }
    }

    /// Whenever it is called, `act` is given the level as its file is then.
    std::function<void()> with_level(Id id, std::function<void(const Entry&)> act) {
        return [this, id, act = std::move(act)] {
            const Level* const level = uses_.levels.reread(id);
            level != nullptr ? act({id, *level})
                             : uses_.notices.toast(tr("That level is no longer in the folder."));
        };
    }

    /// A pack may be long to read, and is taken as it was last seen.
    std::function<void()> with_pack(UserPacks::Id id, std::function<void(const UserPacks::Entry&)> act) {
        return [this, id, act = std::move(act)] {
            const Campaign* const pack = uses_.packs.find(id);
            pack != nullptr ? act({id, *pack})
                            : uses_.notices.toast(tr("That pack is no longer in the folder."));
        };
    }

    void open_menu(const UserPacks::Entry& chosen) {
        using Pack = UserPacks::Entry;
        const auto choice = [this, &chosen](const char* id, const Phrase& caption,
                                            std::function<void(const Pack&)> act) {
            return Choice{id, caption, with_pack(chosen.id, std::move(act))};
        };
        const auto play = [this](const Pack& entry) {
            if (entry.item.puzzles.empty()) {
                screens().edit(entry);
            } else {
                screens().open_pack(entry.item);
            }
        };
        screens().choose(
            words::shown_name(chosen.item.title), words::byline(chosen.item.author),
            {choice("play", chosen.item.puzzles.empty() ? tr("Add levels") : tr("Play"), play),
             choice("edit", tr("Edit"), [this](const Pack& entry) { screens().edit(entry); }),
             choice("export-a-file", tr("Export a file"),
                    [this](const Pack& entry) { uses_.sharing.export_file(entry.item); }),
             choice("copy-as-text", tr("Copy as text"),
                    [this](const Pack& entry) { uses_.sharing.copy_pack(entry.item); }),
             choice("delete", tr("Delete"), [this](const Pack& entry) { uses_.packs.remove(entry.id); }),
             {"close", tr("Close")}});
    }

    void rename(const Entry& asked) {
        screens().ask({Prompt::Purpose::Editing, tr("Name"), asked.item.name, max_name_bytes,
                       [this, id = asked.id](const std::string& name) {
                           with_level(id, [this, &name](const Entry& entry) {
                               Level level = entry.item;
                               level.name = name;
                               static_cast<void>(uses_.levels.store(entry, level));
                           })();
                       }});
    }

    void open_menu(const Entry& chosen) {
        const auto choice = [this, &chosen](const char* id, const Phrase& caption,
                                            std::function<void(const Entry&)> act) {
            return Choice{id, caption, with_level(chosen.id, std::move(act))};
        };
        const auto duplicate = [this](const Entry& entry) {
            levels_.show_newest();
            uses_.levels.add(screens().copy_of(custom_puzzle(entry.item)));
        };
        screens().choose(
            words::shown_name(chosen.item.name), words::byline(chosen.item.author),
            {choice("edit", tr("Edit"), [this](const Entry& entry) { screens().edit(entry); }),
             choice("play", tr("Play"), [this](const Entry& entry) { screens().play(entry.item); }),
             choice("copy-share-code", tr("Copy share code"),
                    [this](const Entry& entry) { uses_.sharing.copy_code(entry.item); }),
             choice("rename", tr("Rename"), [this](const Entry& entry) { rename(entry); }),
             choice("make-a-copy", tr("Make a copy"), duplicate),
             choice("export-a-file", tr("Export a file"),
                    [this](const Entry& entry) { uses_.sharing.export_file(entry.item); }),
             choice("delete", tr("Delete"), [this](const Entry& entry) { uses_.levels.remove(entry.id); }),
             {"close", tr("Close")}});
    }

    ShelfUses uses_;
    MyTab tab_;
    Choice open_folder_;
    LevelCards levels_;
    std::size_t pack_sheet_ = 0;
    Thumbnails covers_;
};

} // namespace

ScreenPtr make_my_levels(Navigator& screens, ShelfUses uses, MyTab tab, Choice open_folder) {
    return std::make_unique<MyLevels>(screens, uses, tab, std::move(open_folder));
}

} // namespace refract::app
