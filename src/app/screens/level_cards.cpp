#include "screens/level_cards.hpp"

#include "board/ground.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {

namespace {

/// Adds a level's board. In a scene on land, its terrace rises out of a cloud.
void compose_board(Page& page, Rect box, const BoardView& view, bool is_in_scene, bool is_highlighted) {
    page.paint([=, &view](Canvas& canvas) {
        const Theme& theme = canvas.theme();
        if (is_highlighted) {
            canvas.pool(box.center(), 0.8F * std::min(box.w, box.h), theme.gold.faded(0.55F));
        }
        view.paint_thumbnail(canvas, box,
                             is_in_scene ? BoardView::Style::Miniature : BoardView::Style::Thumbnail);
        if (is_in_scene && theme.floor != FloorStyle::Island && !theme.is_high_contrast) {
            const Rect board = room_inside_ground(box, view.board().size());
            const float width = board.w * 1.26F;
            canvas.wide_art("cloud", {board.center().x - width / 2, board.bottom(), width, 0.24F * width});
        }
    });
}

} // namespace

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

void LevelCards::compose(Page& page, Rect box, TagPlace place, std::size_t index,
                         std::function<void()> play) const {
    const Theme& theme = page.theme();
    const Puzzle& puzzle = campaign_.puzzles[index];
    const Picture& picture = pictures_.at(index);
    const std::optional<int> best = progress_.best(puzzle);
    const std::string id = id_text(puzzle.id);
    page.add({id, words::title_of(puzzle), box, std::move(play), ControlRole::ListItem,
              words::describe_record(puzzle, progress_)});
    // The overview's footer speaks of the highlighted level.
    const bool is_highlighted = page.focus().highlighted() == id;
    const Rect strip = Rect::around(tag_center(box, place), box.w - 4, tag_room);
    const bool is_in_scene = !campaign_.chapters.empty();
    // In a scene, the highlighted board grows away from its tag.
    const Point growth = is_in_scene && is_highlighted ? Point{0.16F * box.w, 0.08F * box.h} : Point{};
    Rect inside = box.inset(6 - growth.x / 2, 0);
    // A board is seldom taller than it is wide, and keeps close to its tag.
    inside.h = std::min(box.h + growth.y - tag_room, inside.w);
    inside.y = place == TagPlace::Above ? strip.bottom() : strip.y - inside.h;
    compose_board(page, inside, picture.board, is_in_scene, is_highlighted);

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
    Phrase remark;
    // A star already says that the best is par. In a pack, par is the only clue to how hard a level is.
    if (puzzle.counts_moves() && best && !(*best <= puzzle.mark_to_beat())) {
        remark = fmt::format("{}/{}", *best, par);
    } else if (puzzle.counts_moves() && !best && campaign_.is_pack()) {
        remark = puzzle.level.is_build ? tr("best known {number}", par) : tr("par {par}", par);
    }

    const TextStyle bold = page.bold(type_size::body);
    const TextStyle small = page.muted(type_size::small);
    const std::string number = std::to_string(index + 1);
    constexpr float mark_room = 22;
    constexpr float padding = 11;
    const float taken = page.width(number, bold) + mark_room * static_cast<float>(marks.size());
    // The overview's footer has the record too, so a card without room does without its remark.
    const float remark_width = remark.empty() ? 0 : page.width(remark, small) + 6;
    const bool has_room = taken + remark_width + 2 * padding <= strip.w;
    Rect tag = Rect::around(strip.center(), taken + (has_room ? remark_width : 0) + 2 * padding, 30);
    // A short stalk says which board the tag belongs to.
    const Point stalk{0, place == TagPlace::Above ? 23.F : -23.F};
    page.paint([tag, stalk, is_highlighted, &theme](Canvas& canvas) {
        canvas.line(tag.center(), tag.center() + stalk, 2, theme.muted);
        canvas.rounded(tag, 15, is_highlighted ? theme.button_hot : theme.ink.toward(theme.button, 0.6F));
        canvas.outline(tag, 15, is_highlighted ? 2.5F : 1, is_highlighted ? theme.text : theme.edge);
    });
    tag = tag.inset(padding, 0);
    page.label(tag.cut_left(page.width(number, bold), mark_room - 18), number, bold);
    for (const Sprite& mark : marks) {
        widgets::icon(page, tag.cut_left(18, mark_room - 18).center(), 18, mark);
    }
    page.label(tag.inset(-2, 0), has_room ? remark : "", {small.size, small.color, false, Align::Center});
}

} // namespace refract::app
