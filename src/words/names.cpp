#include "refract/words/names.hpp"

#include "refract/play/progress/daily.hpp"
#include "refract/play/progress/endless.hpp"
#include "refract/words/dates.hpp"
#include "refract/words/labels.hpp"

namespace refract::words {

Phrase shown_name(const std::string& name) {
    return name.empty() ? tr("Untitled") : name;
}

Phrase byline(const std::string& author) {
    return author.empty() ? "" : tr("By {author}", author);
}

Phrase title_of(const Puzzle& puzzle) {
    if (puzzle.is_custom()) {
        return shown_name(puzzle.level.name);
    }
    if (const auto* const endless = std::get_if<EndlessPuzzle>(&puzzle.id)) {
        return tr_in("name of an Endless puzzle", "{difficulty} {seed}",
                     capitalized(label(endless->series.grade)), endless->seed_shown());
    }
    const auto* const daily = std::get_if<DailyPuzzle>(&puzzle.id);
    return daily != nullptr ? tr("Daily {date}", short_date(daily->date)) : shipped_name(puzzle.level);
}

Phrase title_of(const Campaign& campaign) {
    return campaign.is_pack() ? shown_name(campaign.title) : Phrase::entry("campaign", campaign.title);
}

Phrase title_of(const Chapter& chapter, const Campaign& campaign) {
    return campaign.is_pack() ? chapter.title : Phrase::entry("chapter", chapter.title);
}

Phrase shipped_name(const Level& level) {
    return level.name.empty() ? shown_name("") : Phrase::entry("level name", level.name);
}

Phrase level_text(const std::string& text) {
    return Phrase::entry("level text", text);
}

} // namespace refract::words
