#include "scenery/scenery.hpp"
#include "screens/shelf/cards.hpp"
#include "screens/shelf/pack_document.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

using LevelEntry = UserLevels::Entry;
using PackEntry = UserPacks::Entry;

constexpr Size new_level_size{8, 6};

/// The screen that lists the player's own and imported levels on one tab, and packs on another.
class MyLevels final : public LevelListScreen {
public:
    MyLevels(Navigator& screens, ShelfUses uses, MyLevelsTab tab, Choice open_folder)
        : LevelListScreen(screens, uses, tab == MyLevelsTab::Levels ? "new-level" : "open-a-file"), tab_(tab),
          open_folder_(std::move(open_folder)) {
        uses_.levels.look_for_changes();
        uses_.packs.look_for_changes();
        uses_.levels.open();
        uses_.packs.open();
    }

    void on_return() override { on_storage_change(); }

    [[nodiscard]] const Level* level_in_view() const override {
        return tab_ == MyLevelsTab::Levels ? highlighted_level() : nullptr;
    }

    void arrange(const Page& blank) override {
        if (tab_ == MyLevelsTab::Levels) {
            LevelListScreen::arrange(blank);
        } else {
            list_packs();
        }
    }

    void compose(Page& page) const override {
        const bool shows_levels = tab_ == MyLevelsTab::Levels;
        compose_dim_scene(page);
        Rect area = page.content_area(1300, 900);
        Rect top = widgets::header(page, area.cut_top(58, 6), shows_levels ? tr("My Levels") : tr("Packs"),
                                   screens().going_back())
                       .inset(0, 6);
        const Choice new_level{"new-level", tr("New level"), callback(this, &MyLevels::create_level)};
        const Choice new_pack{"new-pack", tr("New pack"), callback(this, &MyLevels::create_pack)};
        widgets::button(page, top.cut_right(160, widgets::gap), shows_levels ? new_level : new_pack,
                        {.emphasis = shows_levels ? widgets::Primary : widgets::Normal});
        widgets::button(page, top.cut_right(160, widgets::gap),
                        {"paste-a-code", shows_levels ? tr("Paste a code") : tr("Paste a pack"),
                         [this] { uses_.sharing.import_clipboard(); }});
        widgets::button(page, top.cut_right(160),
                        {"open-a-file", tr("Open a file"), screens().going_to(Destination::FileChooser)},
                        {.emphasis = shows_levels ? widgets::Normal : widgets::Primary});

        Rect tools = area.cut_top(42, 12);
        for (const auto& [id, caption, tab] : {std::tuple{"tab levels", tr("Levels"), MyLevelsTab::Levels},
                                               std::tuple{"tab packs", tr("Packs"), MyLevelsTab::Packs}}) {
            const auto show = callback(this, [chosen = tab](MyLevels& self) { self.tab_ = chosen; });
            widgets::option(page, tools.cut_left(124, widgets::gap), {id, caption, show}, tab == tab_);
        }
        Rect footer = area.cut_bottom(46, 12);
        widgets::button(page, footer.cut_left(210, widgets::gap), open_folder_);
        if (shows_levels ? uses_.levels.can_restore() : uses_.packs.can_restore()) {
            Choice restore{"bring-back-deleted", tr("Bring back deleted"),
                           [this] { uses_.levels.restore(); }};
            if (!shows_levels) {
                restore.act = [this] { restore_pack(uses_); };
            }
            widgets::button(page, footer.cut_left(270), restore);
        }
        if (shows_levels) {
            compose_levels(page, tools, area, footer);
        } else {
            compose_packs(page, area, footer);
        }
    }

private:
    void create_level() {
        Level level;
        level.author = uses_.profile.preferences.author;
        level.board = Board{new_level_size};
        show_newest();
        screens().edit_as_new(level);
    }

    void create_pack() {
        const auto named = [this](const std::string& name) {
            PackDraft draft;
            draft.name = name;
            draft.is_in_making = true;
            draft.author = uses_.profile.preferences.author;
            return draft.finished();
        };
        const auto accept = [this, named](const std::string& name) {
            pack_sheets_.turn_to(0);
            screens().edit(PackEntry{uses_.packs.add(named(name)), named(name)});
        };
        screens().ask(
            {Prompt::Purpose::Asking, tr("The pack's name"), "", max_name_bytes, accept,
             [this, named](const std::string& name) { require_unique_name(uses_.packs, named(name), {}); }});
    }

    /// Lists the packs as they are now, and makes the pictures for the sheet that is shown.
    void list_packs() {
        packs_ = uses_.packs.loaded_ids();
        if (const std::vector<Phrase> faults = uses_.packs.take_faults(); !faults.empty()) {
            uses_.notices.post(words::first_and_count(faults));
        }
        pack_sheets_.resize(packs_.size());
        for (std::size_t index = pack_sheets_.first(); index < pack_sheets_.end(); ++index) {
            if (const std::vector<Puzzle>& puzzles = uses_.packs.find(packs_[index])->puzzles;
                !puzzles.empty()) {
                covers_.try_emplace(puzzles.front().fingerprint, puzzles.front().level);
            }
        }
    }

    void compose_packs(Page& page, Rect area, Rect footer) const {
        widgets::pager(page, footer, pack_sheets_, callback(&pack_sheets_, &Pagination::turn_to));
        if (packs_.empty() && !uses_.packs.is_reading()) {
            widgets::placeholder(page, area, 560,
                                 tr("A pack is a set of levels that another player has made. If you were "
                                    "sent one, open its file, "
                                    "paste it, or drop it on this window."));
        }
        for (std::size_t index = pack_sheets_.first(); index < pack_sheets_.end(); ++index) {
            const UserPacks::Id id = packs_[index];
            const Campaign& pack = *uses_.packs.find(id);
            const Tally sum = tally(pack, uses_.profile.progress);
            CardFace face{pack.puzzles.empty() ? nullptr : &covers_.at(pack.puzzles.front().fingerprint),
                          pack.title, words::byline(pack.author),
                          fmt::format("{} / {}", sum.cleared, sum.levels)};
            if (sum.cleared == sum.levels && sum.levels > 0) {
                face.mark = widgets::win_mark(page.theme(), false);
            }
            compose_card(page, card_box(page, area, pack_sheets_.slot_of(index)),
                         fmt::format("pack {}", static_cast<int>(id)), face,
                         with_entry(uses_.packs, id, callback(this, &MyLevels::open_pack_menu)));
        }
    }

    void choose(const Card& card) override {
        with_entry(uses_.levels, card.level_id, callback(this, &MyLevels::open_level_menu))();
    }

    /// Makes a callback that looks up a level or a pack when it runs, and passes the entry to `act`. If the
    /// item has gone by then, the callback tells the player instead. A level's file is read again, but a pack
    /// can be slow to read, and is taken as it was last read.
    template <class Item, class Act>
    std::function<void()> with_entry(Shelf<Item>& shelf, typename Shelf<Item>::Id id, Act act) const {
        return [this, &shelf, id, act] {
            constexpr bool is_level = std::is_same_v<Item, Level>;
            if (const Item* const item = is_level ? shelf.reread(id) : shelf.find(id)) {
                act(typename Shelf<Item>::Entry{id, *item});
            } else {
                uses_.notices.toast(is_level ? tr("That level is no longer in the folder.")
                                             : tr("That pack is no longer in the folder."));
            }
        };
    }

    void open_pack_menu(const PackEntry& chosen) {
        const auto choice = [&](const char* id, const Phrase& caption, auto act) {
            return Choice{id, caption, with_entry(uses_.packs, chosen.id, act)};
        };
        const auto play = [this](const PackEntry& entry) {
            if (entry.item.puzzles.empty()) {
                screens().edit(entry);
            } else {
                screens().open_pack(entry.item);
            }
        };
        screens().choose(
            words::shown_name(chosen.item.title), words::byline(chosen.item.author),
            {choice("play", chosen.item.puzzles.empty() ? tr("Add levels") : tr("Play"), play),
             choice("edit", tr("Edit"), [this](const PackEntry& entry) { screens().edit(entry); }),
             choice("check-and-export", tr("Check and export"),
                    [this](const PackEntry& entry) {
                        screens().push(
                            make_pack_review(screens(), uses_, std::make_shared<PackDocument>(uses_, entry)));
                    }),
             choice("delete", tr("Delete"), [this](const PackEntry& entry) { uses_.packs.remove(entry.id); }),
             {"close", tr("Close")}});
    }

    void ask_for_name(const LevelEntry& chosen) {
        const auto rename = [this, id = chosen.id](const std::string& name) {
            with_entry(uses_.levels, id, [this, &name](const LevelEntry& entry) {
                Level level = entry.item;
                level.name = name;
                static_cast<void>(uses_.levels.store(entry, level));
            })();
        };
        screens().ask({Prompt::Purpose::Editing, tr("Name"), chosen.item.name, max_name_bytes, rename});
    }

    void open_level_menu(const LevelEntry& chosen) {
        const auto choice = [&](const char* id, const Phrase& caption, auto act) {
            return Choice{id, caption, with_entry(uses_.levels, chosen.id, act)};
        };
        const auto duplicate = [this](const LevelEntry& entry) {
            show_newest();
            uses_.levels.add(screens().copy_of(custom_puzzle(entry.item)));
        };
        screens().choose(
            words::shown_name(chosen.item.name), words::byline(chosen.item.author),
            {choice("edit", tr("Edit"), [this](const LevelEntry& entry) { screens().edit(entry); }),
             choice("play", tr("Play"), [this](const LevelEntry& entry) { screens().play(entry.item); }),
             choice("copy-share-code", tr("Copy share code"),
                    [this](const LevelEntry& entry) { uses_.sharing.copy_code(entry.item); }),
             choice("rename", tr("Rename"), callback(this, &MyLevels::ask_for_name)),
             choice("make-a-copy", tr("Make a copy"), duplicate),
             choice("export-a-file", tr("Export a file"),
                    [this](const LevelEntry& entry) { uses_.sharing.export_file(entry.item); }),
             choice("delete", tr("Delete"),
                    [this](const LevelEntry& entry) { uses_.levels.remove(entry.id); }),
             {"close", tr("Close")}});
    }

    MyLevelsTab tab_;
    Choice open_folder_;
    std::vector<UserPacks::Id> packs_;
    Pagination pack_sheets_{cards_per_sheet};
    /// A pack's card shows the pack's first level.
    Thumbnails covers_;
};

} // namespace

ScreenPtr make_my_levels(Navigator& screens, ShelfUses uses, MyLevelsTab tab, Choice open_folder) {
    return std::make_unique<MyLevels>(screens, uses, tab, std::move(open_folder));
}

} // namespace refract::app
