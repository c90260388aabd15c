#include "screens/level_cards.hpp"

#include "screens/screens.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {

void LevelCards::prepare(const Chapter& shown) {
    const auto is_solved = [this](std::size_t index) {
        return progress_.best(campaign_.puzzles[index]) && campaign_.puzzles[index].par();
    };
    const auto view_of = [&](std::size_t index) {
        const Puzzle& puzzle = campaign_.puzzles[index];
        return is_solved(index) ? BoardView::solved(puzzle.level)
                                : BoardView{puzzle.level, state_of_record(puzzle, progress_)};
    };
    std::erase_if(pictures_, [&](const auto& entry) {
        return entry.first < shown.first || entry.first >= shown.first + shown.levels ||
               entry.second.is_solved != is_solved(entry.first) ||
               entry.second.best != progress_.best(campaign_.puzzles[entry.first]);
    });
    for (std::size_t index = shown.first; index < shown.first + shown.levels; ++index) {
        if (pictures_.contains(index)) {
            continue;
        }
        const Puzzle& puzzle = campaign_.puzzles[index];
        Picture picture{is_solved(index), progress_.best(puzzle), view_of(index)};
        // A player's level may have other wins than the stored one, and they may take other ideas.
        if (picture.is_solved && puzzle.level.has_tray() && !puzzle.is_custom()) {
            picture.idea = key_idea(puzzle.level, picture.board.board(), true).value_or(KeyIdea{}).idea;
        }
        pictures_.emplace(index, std::move(picture));
    }
}

void LevelCards::compose(Page& page, Rect box, std::size_t index, std::function<void()> play) const {
    const Theme& theme = page.theme();
    const Puzzle& puzzle = campaign_.puzzles[index];
    const Picture& picture = pictures_.at(index);
    const std::optional<int> best = progress_.best(puzzle);
    widgets::surface(page,
                     {id_text(puzzle.id), words::title_of(puzzle), box, std::move(play),
                      ControlRole::ListItem, words::describe_record(puzzle, progress_)},
                     // The overview's footer speaks of the highlighted level.
                     page.focus().highlighted() == id_text(puzzle.id) ? widgets::Normal : widgets::Quiet);
    std::vector<Sprite> marks;
    if (best) {
        marks.push_back(widgets::win_mark(theme, puzzle.counts_moves() && *best <= puzzle.mark_to_beat()));
    }
    if (!best && puzzle.was_cleared_in_earlier_edition) {
        marks.push_back({"check", theme.muted});
    }
    if (progress_.is_unaided(puzzle)) {
        marks.push_back(widgets::unaided_mark(theme));
    }
    if (progress_.is_in_progress(puzzle.fingerprint)) {
        marks.push_back({"under-way", theme.gold});
    }
    const std::string par = words::par_text(puzzle.mark_to_beat());
    Phrase remark = picture.idea ? words::label(*picture.idea) : "";
    if (puzzle.counts_moves()) {
        remark = best ? fmt::format("{}/{}", *best, par)
                      : (puzzle.level.is_build ? tr("best known {number}", par) : tr("par {par}", par));
    }

    Rect inside = box.inset(6, 4);
    const TextStyle bold = page.bold(type_size::body);
    const std::string number = fmt::format("{:02}", index + 1);
    Rect strip = inside.cut_bottom(bold.line_height(), 2);
    compose_thumbnail(page, inside, picture.board);
    constexpr float mark_room = 22;
    const float taken = page.width(number, bold) + 6 + mark_room * static_cast<float>(marks.size());
    const TextStyle small = page.fitted(remark, strip.w - taken - 2, page.muted(type_size::small));
    // The overview's footer has the record too, so a card without room does without its remark.
    const float remark_width = page.width(remark, small) + 2;
    const bool has_room = taken + remark_width <= strip.w;
    strip = strip.limited(taken + (has_room ? remark_width : 0), strip.h);
    page.label(strip.cut_left(page.width(number, bold), 6), number, bold);
    for (const Sprite& mark : marks) {
        widgets::icon(page, strip.cut_left(18, mark_room - 18).center(), 18, mark);
    }
    page.label(strip, has_room ? remark : "", small);
}

} // namespace refract::app
