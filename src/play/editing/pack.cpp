#include "refract/play/editing/pack.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/keywords.hpp"
#include "refract/core/text.hpp"

#include <fmt/format.h>

#include <set>

namespace refract {

PackDraft::PackDraft(const Campaign& pack)
    : name(pack.title), author(pack.author), description(pack.tagline), ending(pack.ending),
      look(pack.theme.empty() ? std::nullopt : std::optional{parse_look(pack.theme)}), edition(pack.edition),
      is_in_making(pack.is_in_making), exported_hash(pack.exported_hash) {
    auto chapter = pack.groups.begin();
    for (std::size_t index = 0; index < pack.puzzles.size(); ++index) {
        if (chapter != pack.groups.end() && chapter->first == index) {
            if (index > 0 || !chapter->title.empty()) {
                rows.emplace_back(chapter->title);
            }
            ++chapter;
        }
        rows.emplace_back(std::make_shared<const Puzzle>(pack.puzzles[index]));
    }
}

const Puzzle* PackDraft::puzzle_in(const Row& row) {
    const auto* const puzzle = std::get_if<0>(&row);
    return puzzle != nullptr ? puzzle->get() : nullptr;
}

std::size_t PackDraft::number_at(std::size_t row) const {
    return 1 +
           static_cast<std::size_t>(std::ranges::count_if(
               std::span{rows}.first(row), [](const Row& before) { return puzzle_in(before) != nullptr; }));
}

std::optional<std::size_t> PackDraft::row_of(const std::string& identity) const {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const Puzzle* const puzzle = puzzle_in(rows[row]);
            puzzle != nullptr && puzzle->level.identity == identity) {
            return row;
        }
    }
    return std::nullopt;
}

void PackDraft::add(Puzzle puzzle) {
    if (rows.size() >= max_pack_levels && count_levels() >= max_pack_levels) {
        throw InputError(tr("a pack holds at most {most} levels", max_pack_levels));
    }
    rows.emplace_back(std::make_shared<const Puzzle>(std::move(puzzle)));
}

void PackDraft::move(std::size_t from, std::size_t to) {
    const auto at = [this](std::size_t row) { return rows.begin() + static_cast<std::ptrdiff_t>(row); };
    if (from < to) {
        std::rotate(at(from), at(from + 1), at(to + 1));
    } else {
        std::rotate(at(to), at(from), at(from + 1));
    }
}

Campaign PackDraft::finished() const {
    validate_length(name, tr_in("field", "name"), max_name_bytes);
    validate_length(author, tr_in("field", "author"), max_name_bytes);
    validate_length(description, tr_in("field", "description"), max_story_bytes);
    validate_length(ending, tr_in("field", "ending"), max_story_bytes);

    Campaign pack{.id = pack_id(name, author),
                  .title = name,
                  .author = author,
                  .tagline = description,
                  .theme = std::string{look ? keyword(*look) : ""},
                  .ending = ending,
                  .groups = {Chapter{}},
                  .edition = edition,
                  .is_in_making = is_in_making,
                  .exported_hash = exported_hash};
    pack.puzzles.reserve(rows.size());
    for (const Row& row : rows) {
        if (const Puzzle* const puzzle = puzzle_in(row)) {
            pack.puzzles.push_back({PackLevel{pack.id, static_cast<int>(pack.puzzles.size()) + 1},
                                    puzzle->fingerprint, puzzle->level});
            ++pack.groups.back().levels;
        } else {
            validate_length(std::get<std::string>(row), tr_in("field", "title of a chapter"), max_name_bytes);
            pack.groups.push_back({std::get<std::string>(row), pack.puzzles.size()});
        }
    }
    std::erase_if(pack.groups, [](const Chapter& chapter) { return chapter.levels == 0; });
    if (pack.groups.size() == 1 && pack.groups.front().title.empty()) {
        pack.groups.clear();
    }
    return pack;
}

std::string pack_id(std::string_view name, std::string_view author) {
    return fmt::format("{}{:016x}", pack_prefix,
                       stable_hash(fmt::format("{} {}{}", name.size(), name, author)));
}

Campaign renamed(const Campaign& pack, const std::string& title) {
    PackDraft draft{pack};
    draft.name = title;
    return draft.finished();
}

} // namespace refract
