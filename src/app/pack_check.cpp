#include "pack_check.hpp"

#include "refract/core/input_error.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/names.hpp"

namespace refract::app {

Phrase PackCheck::begin(const Campaign& pack) {
    std::erase_if(waiting_, [&pack](const Campaign& earlier) { return earlier.id == pack.id; });
    if (are_searches_done(pack)) {
        return warning_for(pack).value_or("");
    }
    pars_.ask(pack.puzzles);
    waiting_.push_back(pack);
    return "";
}

std::vector<Phrase> PackCheck::take_warnings() {
    std::vector<Phrase> warnings;
    for (const Campaign& pack : waiting_) {
        if (const auto warning = are_searches_done(pack) ? warning_for(pack) : std::nullopt) {
            warnings.push_back(with_location(words::shown_name(pack.title), *warning));
        }
    }
    std::erase_if(waiting_, [this](const Campaign& pack) { return are_searches_done(pack); });
    return warnings;
}

bool PackCheck::are_searches_done(const Campaign& pack) const {
    return std::ranges::all_of(
        pack.puzzles, [this](const Puzzle& puzzle) { return pars_.find(puzzle.fingerprint) != nullptr; });
}

std::optional<Phrase> PackCheck::warning_for(const Campaign& pack) const {
    const auto is_unwinnable = [this](const Puzzle& puzzle) {
        return pars_.find(puzzle.fingerprint)->status == SolveStatus::Unsolvable;
    };
    const std::ptrdiff_t others = std::ranges::count_if(pack.puzzles, is_unwinnable) - 1;
    if (others < 0) {
        return std::nullopt;
    }
    const std::ptrdiff_t first = std::ranges::find_if(pack.puzzles, is_unwinnable) - pack.puzzles.begin();
    return join_sentences(
        {tr("Level {number} of the pack cannot be won.", first + 1),
         others > 0 ? tr_n(others, "Nor can {count} other level.", "Nor can {count} other levels.") : ""});
}

} // namespace refract::app
