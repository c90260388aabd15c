// The wording of a player's progress: positions in a campaign, records and results.

#include "refract/play/progress/endless.hpp"
#include "refract/words/dates.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/names.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

/// Picks the text for the campaign's word for a level (level, sector or room), and fills in its title.
Phrase by_unit(const Campaign& campaign, const std::array<Phrase, 3>& texts) {
    return texts.at(static_cast<std::size_t>(campaign.unit)).with("campaign", title_of(campaign));
}

} // namespace

Phrase heading_for(CampaignPosition position) {
    return by_unit(*position.campaign, {tr("{campaign} · level {number} of {total}"),
                                        tr("{campaign} · sector {number} of {total}"),
                                        tr("{campaign} · room {number} of {total}")})
        .with("number", position.index + 1)
        .with("total", position.campaign->puzzles.size());
}

Phrase name_for(CampaignPosition position) {
    return by_unit(*position.campaign, {tr("{campaign} level {number}"), tr("{campaign} sector {number}"),
                                        tr("{campaign} room {number}")})
        .with("number", position.index + 1);
}

Phrase name_for(const RecentGame& game) {
    return std::visit(Overloaded{[](EndlessPuzzle puzzle) {
                                     return tr("Endless, {difficulty}", label(puzzle.series.grade));
                                 },
                                 [](DailyPuzzle daily) { return tr("Daily {date}", short_date(daily.date)); },
                                 [](const CustomLevel& level) { return Phrase{level.name}; },
                                 [](const auto& /*other*/) { return Phrase{}; }},
                      game.level);
}

Phrase cleared_count(const Campaign& campaign, const Tally& sum) {
    return by_unit(campaign, {tr_n(sum.levels, "{cleared} of {count} level", "{cleared} of {count} levels"),
                              tr_n(sum.levels, "{cleared} of {count} sector", "{cleared} of {count} sectors"),
                              tr_n(sum.levels, "{cleared} of {count} room", "{cleared} of {count} rooms")})
        .with("cleared", sum.cleared);
}

Phrase all_levels(const Campaign& campaign) {
    return by_unit(campaign, {tr("All levels"), tr("All sectors"), tr("All rooms")});
}

Phrase chapter_status(const CampaignProgress& journey, std::size_t chapter) {
    const std::vector<Chapter>& chapters = journey.campaign().chapters;
    const auto count_to_open = [&](std::size_t index) {
        return index < chapters.size() ? static_cast<std::ptrdiff_t>(journey.count_to_open(index)) : 0;
    };
    if (count_to_open(chapter) > 0) {
        return tr_n(count_to_open(chapter), "Clear {count} more level of {chapter} to open this chapter.",
                    "Clear {count} more levels of {chapter} to open this chapter.",
                    title_of(chapters[chapter - 1], journey.campaign()));
    }
    if (count_to_open(chapter + 1) > 0) {
        return tr_n(count_to_open(chapter + 1), "Clear {count} more level to open the next chapter.",
                    "Clear {count} more levels to open the next chapter.");
    }
    const auto left =
        static_cast<std::ptrdiff_t>(chapters[chapter].levels - journey.count_cleared(chapters[chapter]));
    return left == 0 ? tr("This chapter's lamp is lit.")
                     : tr_n(left, "Clear {count} more level to light this chapter's lamp.",
                            "Clear {count} more levels to light this chapter's lamp.");
}

Phrase describe_record(const Puzzle& puzzle, const Progress& progress) {
    const std::optional<int> best = progress.best(puzzle);
    const std::optional<int> par = puzzle.par();
    const Phrase game =
        join_sentences({progress.is_unaided(puzzle) ? tr("First won unaided.") : "",
                        progress.is_in_progress(puzzle.fingerprint) ? tr("A game is under way.") : ""});
    if (puzzle.was_cleared_in_earlier_edition && !best) {
        return join_sentences({tr("Cleared in an earlier edition. The level has changed since."), game});
    }
    if (const std::optional<int> mark = puzzle.mark_to_beat(); puzzle.level.is_build) {
        return join_sentences({best ? describe_build(*best, mark) : tr("Not cleared yet."),
                               !best && mark ? tr("The best known has {number}.", *mark) : "", game});
    }
    if (!puzzle.counts_moves()) {
        return join_sentences({best ? tr("Cleared.") : tr("Not cleared yet."), game});
    }
    if (best && par && *best <= *par) {
        return join_sentences({tr("Cleared at par {par}.", *par), game});
    }
    return join_sentences(
        {best ? tr_n(*best, "Cleared in {count} move.", "Cleared in {count} moves.") : tr("Not cleared yet."),
         par ? tr("Par is {par}.", *par) : tr("Par is unknown."), game});
}

Phrase describe_win(int moves, std::optional<int> par) {
    if (par && moves > *par) {
        return tr_n(moves, "{count} move, {over} over par.", "{count} moves, {over} over par.", moves - *par);
    }
    return join_sentences(
        {tr_n(moves, "{count} move.", "{count} moves."), par ? tr("No one can do better.") : ""});
}

Phrase daily_result_line(const Puzzle& puzzle, const Progress& progress, int streak) {
    const auto [date, kind] = std::get<DailyPuzzle>(puzzle.id);
    const int over_par = progress.best(puzzle).value() - puzzle.par().value();
    Phrase result = over_par > 0 ? tr("{over} over par", over_par) : tr("at par ★");
    // Hints lead straight to a win at par, so after help the count of moves says nothing.
    if (progress.was_helped(puzzle)) {
        result = tr("solved with help");
    } else if (!puzzle.counts_moves()) {
        result = tr("solved unaided");
    }
    const Phrase grade = label(daily_difficulty(date));
    return tr("Refract Daily {date} ({kind}): {result}, streak {streak}", short_date(date),
              kind == PuzzleKind::WithTray ? join_with_commas(std::array{label(kind), grade}) : grade, result,
              streak);
}

} // namespace refract::words
