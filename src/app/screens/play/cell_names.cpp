// A board shows the names of its cells only as far as the player needs them to follow the text on the screen.

#include "board/mark_painter.hpp"
#include "screens/play/parts.hpp"

#include "refract/words/names.hpp"
#include "refract/words/sentences.hpp"

#include <set>

namespace refract::app {
namespace {

/// A name tag would hide too much of a cell that is narrower than this.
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

void compose_name_tag(Page& page, const BoardLayout& layout, Cell cell, const PlayScene& scene) {
    const TextStyle style{type_size::small, page.theme().text, false, Align::Center};
    // A receiver may show unwanted colors at its bottom, unless a circuit's tag for another case is at its
    // top.
    const auto* const receiver = scene.view.board().board()[cell].get<Receiver>();
    const bool is_at_top = receiver != nullptr &&
                           (scene.view.cases().size() == 1 || scene.view.light()[cell] != receiver->color);
    Rect column = layout.box(cell).cut_right(page.width(name_of(cell), style) + 8);
    const Rect tag = is_at_top ? column.cut_top(18) : column.cut_bottom(18);
    page.paint([tag](Canvas& canvas) { canvas.rounded(tag, 9, canvas.theme().ink.faded(0.8F)); });
    page.label(tag, name_of(cell), style);
}

} // namespace

void compose_cell_names(Page& page, const BoardLayout& layout, const PlayScene& scene, const Phrase& prompt) {
    const PlaySession& session = scene.session;
    const Level& level = session.game().level();
    const Phrase story = scene.is_under_way() ? "" : words::level_text(level.story);
    const Phrase text = session.win() ? sidebar::win_sentence(session)
                                      : join_sentences({sidebar::message_text(scene), story});
    Mentions mentions = mentions_in(text, level.board);
    // The line under the board begins with the name of the cell that is pointed at, which needs no finding.
    Mentions in_prompt = mentions_in(prompt, level.board);
    std::erase_if(in_prompt.cells,
                  [&scene](Cell cell) { return cell == scene.inspected() || cell == scene.controls.cursor; });
    mentions.cells.merge(in_prompt.cells);
    std::ranges::copy(cells_named_by_table(level), std::inserter(mentions.cells, mentions.cells.end()));
    // An author's own words may be in any language.
    const bool has_authors_words =
        session.puzzle().is_custom() && !text.empty() && !(level.lesson + level.hint + level.story).empty();
    // On a zoomed board, a tag might be out of view.
    const bool can_tag = !layout.window && layout.cell >= smallest_tagged_cell;
    if (scene.preferences.shows_coordinates || mentions.has_line || has_authors_words ||
        (!can_tag && !mentions.cells.empty())) {
        compose_coordinates(page, layout, Coordinates::OnSpots);
        return;
    }
    compose_coordinates(page, layout, Coordinates::Hidden);
    for (const Cell cell : mentions.cells) {
        compose_name_tag(page, layout, cell, scene);
    }
}

} // namespace refract::app
