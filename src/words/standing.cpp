#include "refract/play/endless.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

struct UnitTexts {
    std::string_view heading;
    std::string_view name;
    std::string_view share_of_one;
    std::string_view share_of_many;
    std::string_view all;
};

UnitTexts texts_for(const Campaign& campaign) {
    switch (campaign.unit) {
    case Unit::Sector:
        return {"{} · sector {} of {}", "{} sector {}", "{1} of {0} sector", "{1} of {0} sectors",
                "All sectors"};
    case Unit::Room:
        return {"{} · room {} of {}", "{} room {}", "{1} of {0} room", "{1} of {0} rooms", "All rooms"};
    case Unit::Level: break;
    }
    return {"{} · level {} of {}", "{} level {}", "{1} of {0} level", "{1} of {0} levels", "All levels"};
}

} // namespace

std::string heading_for(CampaignPosition position) {
    const Campaign& campaign = *position.campaign;
    return fmt::format(fmt::runtime(texts_for(campaign).heading), campaign.title, position.index + 1,
                       campaign.puzzles.size());
}

std::string name_for(CampaignPosition position) {
    return fmt::format(fmt::runtime(texts_for(*position.campaign).name), position.campaign->title,
                       position.index + 1);
}

std::string name_for(const OtherGame& game) {
    if (const std::optional<EndlessPuzzle> puzzle = endless_puzzle_in(game.level)) {
        return fmt::format("Endless, {}", label(puzzle->series.grade));
    }
    const std::optional<Date> date = date_in(game.level);
    return date ? fmt::format("Daily {}", date_text(*date))
                : std::string{custom_name_in(game.level).value_or("")};
}

std::string share_cleared(const Campaign& campaign, const Tally& sum) {
    return plural(sum.levels, texts_for(campaign).share_of_one, texts_for(campaign).share_of_many,
                  sum.cleared);
}

std::string all_levels(const Campaign& campaign) {
    return std::string{texts_for(campaign).all};
}

std::string standing_in(const Journey& journey, std::size_t chapter) {
    const std::vector<Chapter>& chapters = journey.campaign().chapters;
    const auto count_to_open = [&](std::size_t index) {
        return index < chapters.size() ? static_cast<std::ptrdiff_t>(journey.count_to_open(index)) : 0;
    };
    if (count_to_open(chapter) > 0) {
        return plural(count_to_open(chapter), "Clear {} more level of {} to open this chapter.",
                      "Clear {} more levels of {} to open this chapter.", chapters[chapter - 1].title);
    }
    if (count_to_open(chapter + 1) > 0) {
        return plural(count_to_open(chapter + 1), "Clear {} more level to open the next chapter.",
                      "Clear {} more levels to open the next chapter.");
    }
    const auto left =
        static_cast<std::ptrdiff_t>(chapters[chapter].levels - journey.count_cleared(chapters[chapter]));
    return left == 0 ? "Its lamp is lit."
                     : plural(left, "Clear {} more level to light its lamp.",
                              "Clear {} more levels to light its lamp.");
}

std::string record_on(const Puzzle& puzzle, const Progress& progress) {
    const std::optional<int> best = progress.best(puzzle);
    const std::optional<int> par = puzzle.par();
    const std::string game =
        in_turn({progress.is_unaided(puzzle) ? "First won unaided." : "",
                 progress.is_under_way(puzzle.fingerprint) ? "A game is under way." : ""});
    if (best && par && *best <= *par) {
        return in_turn({fmt::format("Cleared at par {}.", *par), game});
    }
    return in_turn({best ? plural(*best, "Cleared in {} move.", "Cleared in {} moves.") : "Not cleared yet.",
                    par ? fmt::format("Par is {}.", *par) : "Par is unknown.", game});
}

std::string win_in(int moves, std::optional<int> par) {
    if (par && moves > *par) {
        return plural(moves, "{} move, {} over par.", "{} moves, {} over par.", moves - *par);
    }
    return in_turn({plural(moves, "{} move.", "{} moves."), par ? "No one can do better." : ""});
}

std::string daily_result_line(Date date, int moves, int par, int streak) {
    const std::string_view grade = label(daily_difficulty(date));
    return moves <= par
               ? fmt::format("Refract Daily {} ({}): at par ★, streak {}", date_text(date), grade, streak)
               : fmt::format("Refract Daily {} ({}): {} over par, streak {}", date_text(date), grade,
                             moves - par, streak);
}

} // namespace refract::words
