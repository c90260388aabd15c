// A board shows the names of its cells only as far as the player needs them to follow the text on the screen.

#include "board/mark_painter.hpp"
#include "screens/play/parts.hpp"

#include "refract/words/sentences.hpp"

#include <set>

namespace refract::app {
namespace {

/// A name tag would hide too much of a cell that is narrower than this. On a zoomed board, it might be out of
/// view.
constexpr float smallest_tagged_cell = 48;

/// The parts of a board that a text speaks of.
struct Mentions {
    std::set<Cell> cells;
    /// Whether it speaks of a whole line, as in "row 3" or "column B".
    bool has_line = false;
};

/// Reads the English of `text`, since all its translations name the same cells.
Mentions mentions_in(const Phrase& text, const Board& board) {
    Mentions mentions;
    const std::string english = text.english();
    std::string_view before;
    for (const std::string_view word : split(english, " \n,.:;!?'()")) {
        const bool has_letter = !word.empty() && word.front() >= 'A' && word.front() <= 'Z';
        if (const std::optional<int> row = has_letter ? to_number(word.substr(1)) : std::nullopt;
            row && *row >= 1 && *row <= board.size().height && word.front() - 'A' < board.size().width) {
            mentions.cells.insert(parse_cell(word));
        }
        mentions.has_line =
            mentions.has_line || (before == "row" && to_number(word)) || (before == "column" && has_letter);
        before = word;
    }
    return mentions;
}

void compose_name_tag(Page& page, const BoardLayout& layout, Cell cell) {
    const TextStyle style{type_size::small, page.theme().text, false, Align::Center};
    const Rect tag = Rect::around(layout.center(cell) + Point{0.5F, 0.36F} * layout.cell,
                                  page.width(name_of(cell), style) + 9, 19);
    page.paint([tag](Canvas& canvas) { canvas.rounded(tag, 9, canvas.theme().ink.faded(0.8F)); });
    page.label(tag, name_of(cell), style);
}

} // namespace

void compose_cell_names(Page& page, const BoardLayout& layout, const PlayScene& scene) {
    const PlaySession& session = scene.session;
    const Level& level = session.game().level();
    const Phrase text = session.win() ? sidebar::win_sentence(session)
                                      : join_sentences({sidebar::message_text(scene), caption_of_way(scene)});
    Mentions mentions = mentions_in(text, level.board);
    std::ranges::copy(cells_named_by_table(level), std::inserter(mentions.cells, mentions.cells.end()));
    // An author's own words may be in any language.
    const bool has_authors_words =
        session.puzzle().is_custom() && !text.empty() && (!level.lesson.empty() || !level.hint.empty());
    if (scene.preferences.shows_coordinates || mentions.has_line || has_authors_words ||
        (!mentions.cells.empty() && (layout.window || layout.cell < smallest_tagged_cell))) {
        compose_coordinates(page, layout, Coordinates::OnSpots);
        return;
    }
    compose_coordinates(page, layout, Coordinates::Hidden);
    for (const Cell cell : mentions.cells) {
        compose_name_tag(page, layout, cell);
    }
}

} // namespace refract::app
