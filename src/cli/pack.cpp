// The `pack` command, which puts levels and packs together into one pack.

#include "commands.hpp"
#include "printing.hpp"

#include "refract/core/keywords.hpp"
#include "refract/core/text.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/io/pack_making.hpp"

#include <map>

namespace refract::cli {
namespace {

/// Collects the rows of the new pack. The first pack among the sources gives it every detail, and later ones
/// fill in those that are still empty.
class PackBuilder {
public:
    PackBuilder(const Options& options, const Console& console) : options_(options), console_(console) {
        if (options.look && !trimmed(*options.look).empty()) {
            draft_.look = parse_look(*options.look);
        }
    }

    void add(const std::string& source) {
        const Parcel parcel = open_parcel(source, console_.in);
        for (const LoadedPack& loaded : parcel.packs) {
            if (!loaded.left_out.empty()) {
                const LeftOut& bad = loaded.left_out.front();
                throw InputError(
                    fmt::format("{}: level {}: {}", printable(source), bad.number, bad.cause.english()));
            }
            warn(console_, loaded.warnings);
            add(source, loaded.pack);
        }
        for (const LoadedLevel& loaded : parcel.levels) {
            warn(console_, loaded.warnings);
            draft_.add(custom_puzzle(loaded.level));
        }
    }

    Campaign finish() {
        for (const auto& [option, text] :
             {std::pair{&options_.name, &draft_.name}, std::pair{&options_.author, &draft_.author},
              std::pair{&options_.description, &draft_.description},
              std::pair{&options_.ending, &draft_.ending}}) {
            *text = std::string{trimmed(option->value_or(*text))};
        }
        if (draft_.name.empty()) {
            throw InputError(untranslated("--name: a pack needs a name"));
        }
        if (!options_.chapters.empty()) {
            set_chapters();
        }
        Campaign pack = draft_.finished();
        pack.edition = edition_of(pack);
        return pack;
    }

private:
    void add(const std::string& source, const Campaign& pack) {
        const PackDraft other{pack};
        const auto take = [&](const char* what, const std::optional<std::string>& option,
                              std::string PackDraft::*text) {
            if ((draft_.*text).empty()) {
                draft_.*text = other.*text;
            } else if (!option && !(other.*text).empty() && other.*text != draft_.*text) {
                warn(console_, {fmt::format("{}: its {} gives way to an earlier pack's; --{} sets one",
                                            printable(source), what, what)});
            }
        };
        take("name", options_.name, &PackDraft::name);
        take("author", options_.author, &PackDraft::author);
        take("description", options_.description, &PackDraft::description);
        take("ending", options_.ending, &PackDraft::ending);
        if (sources_.empty() && !options_.look) {
            draft_.look = other.look;
        }
        for (const PackDraft::Row& row : other.rows) {
            if (const Puzzle* const listed = PackDraft::puzzle_in(row)) {
                // A level keeps the look that its own pack gave it.
                Puzzle puzzle = *listed;
                if (!options_.look && !puzzle.level.look && other.look != draft_.look) {
                    puzzle.level.look = other.look.value_or(default_look(puzzle.level));
                }
                draft_.add(std::move(puzzle));
            } else {
                draft_.rows.push_back(row);
            }
        }
        sources_.push_back(pack);
    }

    /// Replaces the chapters by those of the options, each of which is like "5:The Reef".
    void set_chapters() {
        std::erase_if(draft_.rows,
                      [](const PackDraft::Row& row) { return PackDraft::puzzle_in(row) == nullptr; });
        std::map<int, std::string, std::greater<>> titles;
        for (const std::string& chapter : options_.chapters) {
            const std::size_t colon = chapter.find(':');
            const int first = to_number(trimmed(chapter.substr(0, colon))).value_or(0);
            if (colon == std::string::npos || first < 1 || first > std::ssize(draft_.rows) ||
                !titles.emplace(first, trimmed(chapter.substr(colon + 1))).second) {
                throw InputError(
                    fmt::format("--chapter: expected N:TITLE, with another N from 1 to {} for each, found {}",
                                draft_.rows.size(), in_quotes(chapter)));
            }
        }
        for (const auto& [first, title] : titles) {
            draft_.rows.emplace(draft_.rows.begin() + first - 1, title);
        }
    }

    /// A pack follows on from the newest source with its name and author, and is that edition if nothing has
    /// changed.
    [[nodiscard]] Edition edition_of(const Campaign& pack) const {
        Edition edition{1, console_.today};
        const Campaign* newest = nullptr;
        for (const Campaign& source : sources_) {
            if (source.id == pack.id && source.edition.number > 0 &&
                (newest == nullptr || source.edition > newest->edition)) {
                newest = &source;
            }
        }
        if (newest != nullptr && !newest->is_in_making && contents_hash(*newest) == contents_hash(pack)) {
            edition = newest->edition;
        } else if (newest != nullptr) {
            edition.number = std::min(newest->edition.number + 1, Edition::highest_number);
        }
        edition.number = options_.edition.value_or(edition.number);
        if (options_.date) {
            edition.date = at_location(untranslated("--date"), [this] { return parse_date(*options_.date); });
        }
        return edition;
    }

    const Options& options_;
    const Console& console_;
    PackDraft draft_;
    std::vector<Campaign> sources_;
};

} // namespace

Exit run_pack(const Options& options, const Console& console) {
    PackBuilder builder{options, console};
    for (const std::string& source : options.levels) {
        builder.add(source);
    }
    console.out << write_pack(builder.finish());
    return Exit::Success;
}

} // namespace refract::cli
