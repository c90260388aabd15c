#include "sharing.hpp"

#include "refract/io/files.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/making.hpp"

#include <fmt/format.h>

namespace refract::app {

namespace {

Level as_in_code(Level level) {
    level.solution.clear();
    level.hint.clear();
    level.look.reset();
    return level;
}

/// Names as many as a notice has room for, and gives the first one's cause.
Phrase sentences_on(std::span<const LeftOut> levels, std::span<const Phrase> remarks) {
    constexpr std::size_t most_named = 8;
    std::vector<Phrase> names =
        mapped(levels.first(std::min(levels.size(), most_named)), [](const LeftOut& level) {
            return Phrase{
                fmt::format("{}{}", level.number, level.name.empty() ? "" : " " + in_quotes(level.name))};
        });
    if (levels.size() > most_named) {
        names.push_back(untranslated("…"));
    }
    return in_turn({tr_n(levels.size(), "{count} level is left out: {levels}.",
                         "{count} levels are left out: {levels}.", listed(names)),
                    capitalized(words::first_and_count(remarks))});
}

} // namespace

void Sharing::copy_text(const std::string& text, Phrase confirmation) {
    SDL_SetClipboardText(text.c_str()) == 0
        ? notices_.toast(std::move(confirmation))
        : notices_.post(tr("The clipboard refused it: {cause}", std::string{SDL_GetError()}));
}

void Sharing::export_file(const Level& level) {
    attempt([&] { notices_.post(tr("Exported to {path}", to_utf8(levels_.export_file(level)))); });
}

void Sharing::export_file(const Campaign& pack) {
    attempt([&] {
        const std::string path = to_utf8(packs_.export_file(pack));
        notices_.post(in_turn({check_.begin(pack), tr("Exported to {path}", path)}));
    });
}

void Sharing::copy_pack(const Campaign& pack) {
    attempt([&] {
        const std::string text = write_pack(pack);
        copy_text(text, in_turn({check_.begin(pack), tr("The pack is copied, as text.")}));
    });
}

void Sharing::on_pars_found() {
    for (Phrase& warning : check_.take_warnings()) {
        notices_.post(std::move(warning));
    }
}

void Sharing::copy_region(const Level& part, const Phrase& warning) {
    copy_text(region_code_ = share_code(part), in_turn({tr("Region copied."), warning}));
}

void Sharing::open(const Campaign& pack) {
    screens_.close(Screen::Role::Level);
    screens_.close(Screen::Role::Campaign);
    screens_.open_pack(pack);
}

void Sharing::receive(const LoadedPack& loaded) {
    const Campaign& pack = loaded.pack;
    if (const std::vector<Phrase> remarks = loaded.remarks(); !remarks.empty()) {
        notices_.post(placed(words::shown_name(pack.title), loaded.left_out.size() > 1
                                                                ? sentences_on(loaded.left_out, remarks)
                                                                : words::first_and_count(remarks)));
    }
    const std::vector<UserPacks::Id> shelf = packs_.whole_shelf();
    const auto kept =
        std::ranges::find(shelf, pack.id, [this](UserPacks::Id id) { return packs_.find(id)->id; });
    if (kept == shelf.end()) {
        packs_.add(pack);
    } else if (!packs_.first_where([&pack](const Campaign& other) { return other == pack; })) {
        return ask_to_replace({*kept, *packs_.find(*kept)}, loaded);
    }
    open(pack);
}

void Sharing::ask_to_replace(const UserPacks::Entry& kept, const LoadedPack& loaded) {
    const Campaign& edition = loaded.pack;
    // By way of the trash, since the old one may hold levels that are nowhere else.
    const auto replace = [this, id = kept.id, edition] {
        packs_.remove(id);
        packs_.add(edition);
        open(edition);
    };
    std::vector<Choice> choices{{"replace", tr("Replace mine"), replace}, {"keep-mine", tr("Keep mine")}};
    Phrase damage;
    if (!loaded.left_out.empty()) {
        damage = tr_n(loaded.left_out.size(), "{count} of its levels cannot be read.",
                      "{count} of its levels cannot be read.");
        std::ranges::reverse(choices);
    }
    screens_.choose(tr("Another edition"),
                    in_turn({tr("You have another edition of {title}.", words::shown_name(edition.title)),
                             words::sentences_for(compare_editions(kept.item, edition)), damage}),
                    std::move(choices));
}

/// By name as well as content: a player's own copy under another name is a level of its own.
std::optional<CampaignPosition> Sharing::find_shipped(const Level& level) const {
    const std::string content = fingerprint(level);
    for (const Campaign& campaign : campaigns_) {
        const auto found = std::ranges::find_if(campaign.puzzles, [&](const Puzzle& puzzle) {
            return puzzle.fingerprint == content && puzzle.level.name == level.name;
        });
        if (found != campaign.puzzles.end()) {
            return {{&campaign, static_cast<std::size_t>(found - campaign.puzzles.begin())}};
        }
    }
    return std::nullopt;
}

void Sharing::open(const Level& level) {
    screens_.close(Screen::Role::Level);
    if (const auto position = find_shipped(level)) {
        screens_.close(Screen::Role::Campaign);
        screens_.open(*position->campaign);
        screens_.play(*position);
    } else {
        screens_.play(level);
    }
}

bool Sharing::keep(const Level& level) {
    // A code has no solution or look, and is still the level that it was made from.
    const auto is_same = [&](UserLevels::Id id) {
        const Level& kept = *levels_.find(id);
        return kept.board == level.board && as_in_code(kept) == as_in_code(level) &&
               (!level.look || level.look == kept.look);
    };
    const bool is_new = !find_shipped(level) && std::ranges::none_of(levels_.shelf(), is_same);
    if (is_new) {
        levels_.add(level);
    }
    return is_new;
}

void Sharing::import_any(const Phrase& source, const std::function<std::string()>& read,
                         const std::function<void()>& on_read) {
    attempt([&] {
        const Parcel parcel = at_place(source, [&] { return parse_parcel(read()); });
        const auto* const pack = std::get_if<LoadedPack>(&parcel);
        if (pack != nullptr) {
            at_place(source, [pack] { require_levels(*pack); });
        }
        on_read();
        pack != nullptr ? receive(*pack) : import_levels(source, std::get<std::vector<LoadedLevel>>(parcel));
    });
}

void Sharing::import_levels(const Phrase& source, const std::vector<LoadedLevel>& found) {
    std::vector<Phrase> warnings;
    std::ptrdiff_t added = 0;
    // The last first, so that the shelf has them in their order.
    for (std::size_t left = found.size(); left > 0; --left) {
        const LoadedLevel& loaded = found[left - 1];
        warnings.insert(warnings.begin(), loaded.warnings.begin(), loaded.warnings.end());
        added += keep(loaded.level) ? 1 : 0;
    }
    if (found.size() > 1) {
        notices_.post(tr_n(added,
                           "This is the first of {total} levels. {count} was new, and is now in My Levels.",
                           "This is the first of {total} levels. {count} were new, and are now in My Levels.",
                           found.size()));
    }
    if (!warnings.empty()) {
        notices_.post(placed(source, words::first_and_count(warnings)));
    }
    open(found.front().level);
}

void Sharing::import_clipboard() {
    const std::optional<std::string> text = clipboard_text();
    text ? import_text(*text, tr("The clipboard"))
         : notices_.post(tr("What is on the clipboard is too large to be pasted. Save it as a file, and drop "
                            "that on the window."));
}

void Sharing::import_text(std::string_view text, const Phrase& source) {
    import_any(source, [text] { return std::string{text}; });
}

void Sharing::import_file(const std::filesystem::path& path, const std::function<void()>& on_read) {
    import_any(
        printable(to_utf8(path)), [&path] { return read_file(path, max_pack_bytes); }, on_read);
}

void Sharing::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& error) {
        notices_.post(error.message());
    }
}

} // namespace refract::app
