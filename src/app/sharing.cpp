#include "sharing.hpp"

#include "refract/io/files.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/io/pack_making.hpp"
#include "refract/io/pack_names.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/publishing.hpp"

#include <fmt/format.h>

namespace refract::app {

namespace {

/// Returns the level without the parts that a share code leaves out.
Level as_in_code(Level level) {
    level.solution.clear();
    level.hint.clear();
    level.identity.clear();
    level.look.reset();
    return level;
}

/// Lists as many of the levels as fit in a notice, followed by the first of `warnings`.
Phrase describe_left_out(std::span<const LeftOut> levels, std::span<const Phrase> warnings) {
    constexpr std::size_t most_named = 8;
    std::vector<Phrase> names =
        mapped(levels.first(std::min(levels.size(), most_named)), [](const LeftOut& level) {
            return Phrase{
                fmt::format("{}{}", level.number, level.name.empty() ? "" : " " + in_quotes(level.name))};
        });
    if (levels.size() > most_named) {
        names.push_back(untranslated("…"));
    }
    return join_sentences({tr_n(levels.size(), "{count} level is left out: {levels}.",
                                "{count} levels are left out: {levels}.", join_with_commas(names)),
                           capitalized(words::first_and_count(warnings))});
}

} // namespace

void Sharing::copy_text(const std::string& text, Phrase confirmation) {
    if (SDL_SetClipboardText(text.c_str()) == 0) {
        notices_.toast(std::move(confirmation));
    } else {
        notices_.post(tr("The clipboard refused it: {cause}", std::string{SDL_GetError()}));
    }
}

void Sharing::export_file(const Level& level) {
    attempt([&] { folders_.show_export_dialog(levels_.export_file(level)); });
}

void Sharing::export_file(const Campaign& pack, const Phrase& remark) {
    attempt([&] {
        folders_.show_export_dialog(packs_.export_file(pack),
                                    join_sentences({words::sentence_for(pack.edition), remark}));
    });
}

void Sharing::copy_pack(const Campaign& pack, const Phrase& remark) {
    attempt([&] {
        copy_text(pack_code(pack), join_sentences({tr("The pack is copied, as a code."),
                                                   words::sentence_for(pack.edition), remark}));
    });
}

void Sharing::copy_solution(const Level& level, const std::vector<Move>& win) {
    attempt([&] {
        copy_text(solution_code(level, win), tr("The code is copied. It holds the level and your solution."));
    });
}

void Sharing::copy_region(const Level& part, const Phrase& warning) {
    region_code_ = share_code(part);
    copy_text(region_code_, join_sentences({tr("Region copied."), warning}));
}

void Sharing::open(const Campaign& pack) {
    screens_.close(Screen::Role::Level);
    screens_.close(Screen::Role::Campaign);
    screens_.open_pack(pack);
}

void Sharing::receive(const Phrase& source, const Parcel& parcel) {
    if (!parcel.packs.empty()) {
        receive_packs(source, parcel);
    } else if (!parcel.levels.empty()) {
        receive_levels(source, parcel.levels);
    }
}

void Sharing::report_pack_warnings(const LoadedPack& loaded) {
    const Phrase title = words::shown_name(loaded.pack.title);
    if (const std::vector<Phrase> warnings = loaded.all_warnings(); !warnings.empty()) {
        notices_.post(with_location(title, loaded.left_out.size() > 1
                                               ? describe_left_out(loaded.left_out, warnings)
                                               : words::first_and_count(warnings)));
    } else if (loaded.pack.puzzles.empty()) {
        notices_.post(with_location(title, tr("the pack has no levels")));
    }
}

void Sharing::receive_packs(const Phrase& source, const Parcel& parcel) {
    if (parcel.packs.size() > 1) {
        notices_.post(tr_n(parcel.packs.size(), "There was {count} pack in it. You will find it under Packs.",
                           "There were {count} packs in it. You will find them under Packs."));
    }
    if (!parcel.levels.empty()) {
        keep_levels(source, parcel.levels);
        notices_.post(tr_n(parcel.levels.size(),
                           "There was also {count} single level. You will find it in My Levels.",
                           "There were also {count} single levels. You will find them in My Levels."));
    }
    // Opening a pack closes any dialog, so the questions are asked only after a pack has been opened.
    bool has_opened = false;
    std::vector<std::pair<UserPacks::Id, const LoadedPack*>> questions;
    for (const LoadedPack& loaded : parcel.packs) {
        report_pack_warnings(loaded);
        if (loaded.pack.puzzles.empty()) {
            continue;
        }
        const std::optional<UserPacks::Id> existing = find_pack_with_same_name(packs_, loaded.pack);
        const UserPacks::Id id = existing ? *existing : packs_.add(snapshot_of(loaded.pack));
        if (const Campaign& kept = *packs_.find(id);
            contents_hash(kept) != contents_hash(renamed(loaded.pack, kept.title))) {
            questions.emplace(questions.begin(), id, &loaded);
        } else if (!has_opened) {
            has_opened = true;
            open(kept);
        }
    }
    for (const auto& [kept, loaded] : questions) {
        ask_about_duplicate(kept, *loaded, parcel.packs.size() == 1);
    }
}

void Sharing::ask_about_duplicate(UserPacks::Id kept, const LoadedPack& loaded, bool opens) {
    const Campaign& mine = *packs_.find(kept);
    const auto show = [this, opens](UserPacks::Id id) {
        if (opens) {
            open(*packs_.find(id));
        }
    };
    const auto link = [this, before = mine](const Campaign& after) {
        link_records(profile_.progress, before, after);
        profile_.save_soon();
        return after;
    };
    const Campaign arriving = snapshot_of(loaded.pack);
    // The old pack goes to the trash instead of being deleted, because it may hold levels that exist nowhere
    // else.
    const Choice replace{
        "replace", tr("Replace mine"), [=, this, edition = renamed(arriving, mine.title)] {
            // The title is checked again, because another edition from the same text may
            // have taken it since the dialog was made.
            show(packs_.replace(kept, link(renamed(edition, unused_title(packs_, edition, kept)))));
        }};
    const Choice keep_both{"keep-both", tr("Keep both"), [=, this] {
                               const std::string title = unused_title(packs_, arriving, {});
                               notices_.toast(tr("The new one is called {title}.", words::shown_name(title)));
                               show(packs_.add(link(renamed(arriving, title))));
                           }};
    const Choice keep_mine{"keep-mine", tr("Keep mine")};
    const Phrase title = words::shown_name(mine.title);
    const Phrase unreadable_note = loaded.left_out.empty()
                                       ? ""
                                       : tr_n(loaded.left_out.size(), "{count} of its levels cannot be read.",
                                              "{count} of its levels cannot be read.");
    const EditionChange change = compare_editions(mine, loaded.pack);
    if (change.count_shared() == 0) {
        screens_.choose(
            tr("The same name"),
            join_sentences(
                {tr("You already have a pack called {title}. The two have no level in common.", title),
                 unreadable_note}),
            {keep_both, replace, keep_mine});
        return;
    }
    const bool is_older = arriving.edition.number > 0 && arriving.edition < mine.edition;
    screens_.choose(is_older ? tr("An older edition") : tr("Another edition"),
                    join_sentences({tr("You have another edition of {title}.", title),
                                    words::which_is_newer(mine.edition, arriving.edition),
                                    words::sentences_for(change), unreadable_note}),
                    unreadable_note.empty() && !is_older && !mine.is_in_making
                        ? std::vector{replace, keep_both, keep_mine}
                        : std::vector{keep_mine, keep_both, replace});
}

void Sharing::open(const Level& level) {
    screens_.close(Screen::Role::Level);
    if (const auto position = find_shipped(campaigns_, level)) {
        screens_.close(Screen::Role::Campaign);
        screens_.open(*position->campaign);
        screens_.play(*position);
    } else {
        screens_.play(level);
    }
}

bool Sharing::keep(const Level& level) {
    // A level that arrives as a code lacks its solution, hint and look, but is still the same level.
    const auto is_same = [&](UserLevels::Id id) {
        const Level& kept = *levels_.find(id);
        return kept.board == level.board && as_in_code(kept) == as_in_code(level) &&
               (!level.look || level.look == kept.look);
    };
    const bool is_new = !find_shipped(campaigns_, level) && std::ranges::none_of(levels_.all_ids(), is_same);
    if (is_new) {
        // What arrives is a level of its own, which no pack of the player's must take for theirs.
        Level own = level;
        own.identity.clear();
        levels_.add(own);
    }
    return is_new;
}

void Sharing::import_any(const Phrase& source, const std::function<std::string()>& read,
                         const std::function<void()>& on_read) {
    attempt([&] {
        const std::string bytes = at_location(source, read);
        const ProgressOrParcel contents = at_location(source, [&] { return parse_import(bytes); });
        if (const auto* const progress = std::get_if<Progress>(&contents)) {
            on_read();
            progress_files_.offer_import(*progress);
            return;
        }
        const auto& parcel = std::get<Parcel>(contents);
        if (parcel.packs.size() == 1 && parcel.levels.empty()) {
            at_location(source, [&] { require_playable_pack(parcel); });
        }
        on_read();
        receive(source, parcel);
    });
}

int Sharing::keep_levels(const Phrase& source, const std::vector<LoadedLevel>& found) {
    std::vector<Phrase> warnings;
    int added = 0;
    // The shelf shows the newest level first, so adding them in reverse keeps their order.
    for (std::size_t left = found.size(); left > 0; --left) {
        const LoadedLevel& loaded = found[left - 1];
        warnings.insert(warnings.begin(), loaded.warnings.begin(), loaded.warnings.end());
        added += keep(loaded.level) ? 1 : 0;
    }
    if (!warnings.empty()) {
        notices_.post(with_location(source, words::first_and_count(warnings)));
    }
    return added;
}

void Sharing::receive_levels(const Phrase& source, const std::vector<LoadedLevel>& found) {
    const int added = keep_levels(source, found);
    if (found.size() > 1) {
        notices_.post(tr_n(added,
                           "This is the first of {total} levels. {count} was new, and is now in My Levels.",
                           "This is the first of {total} levels. {count} were new, and are now in My Levels.",
                           found.size()));
    }
    if (found.front().shown_solution.empty()) {
        open(found.front().level);
    } else {
        offer_solution(found.front());
    }
}

void Sharing::offer_solution(const LoadedLevel& loaded) {
    const std::optional<CampaignPosition> shipped = find_shipped(campaigns_, loaded.level);
    const Puzzle puzzle = shipped ? shipped->puzzle() : custom_puzzle(loaded.level);
    const auto watch = [this, puzzle, moves = loaded.shown_solution] {
        screens_.play(puzzle, {.heading = tr("A solution that was sent to you"),
                               .mode = PlayMode::Watch,
                               .known = Solution{.best_found = moves}});
    };
    screens_.choose(words::title_of(puzzle),
                    tr("This code holds a level, and someone's solution. Watching that sets no record, and "
                       "counts as help."),
                    {{"play-the-level", tr("Play the level"), [this, level = loaded.level] { open(level); }},
                     {"watch-the-solution", tr("Watch the solution"), watch}});
}

void Sharing::import_clipboard() {
    import_text(clipboard_text(), tr("The clipboard"));
}

void Sharing::import_text(std::string_view text, const Phrase& source) {
    import_any(source, [text] { return std::string{text}; });
}

void Sharing::import_file(const std::filesystem::path& path, const std::function<void()>& on_read) {
    import_any(
        printable(to_utf8(path)), [&path] { return read_file(path, max_save_bytes); }, on_read);
}

void Sharing::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& error) {
        notices_.post(error.message());
    }
}

} // namespace refract::app
