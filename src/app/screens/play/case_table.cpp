// The table of a circuit's cases, and the marks on the board that point to trouble in them.

#include "board/color_marks.hpp"
#include "board/ghost_light.hpp"
#include "board/mark_painter.hpp"
#include "screens/play/parts.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

constexpr float tallest_row = 42;
constexpr float widest_column = 46;
constexpr float lowest_row = 24;
constexpr float number_width = 30;
constexpr float verdict_width = 34;
constexpr std::size_t most_columns = 6;

/// The emitters and receivers that get a column. Those that change from case to case come before any receiver
/// that does not, and the board shows whatever finds no room.
struct Columns {
    std::vector<Cell> emitters;
    std::vector<Cell> receivers;

    explicit Columns(const Board& board)
        : emitters(cells_holding<Emitter>(board)), receivers(cells_holding<Receiver>(board)) {
        const auto is_steady = [&board](Cell cell) {
            const CaseColors colors = case_colors_of(board[cell].optic);
            bool is_same = true;
            for (std::size_t index = 1; index < colors.size(); ++index) {
                is_same = is_same && colors[index] == colors[0];
            }
            return is_same;
        };
        std::erase_if(emitters, is_steady);
        std::ranges::stable_partition(receivers, std::not_fn(is_steady));
        emitters.resize(
            std::min(emitters.size(), most_columns - std::min(receivers.size(), most_columns / 2)));
        receivers.resize(std::min(receivers.size(), most_columns - emitters.size()));
    }

    [[nodiscard]] float natural_width() const {
        return widest_column * static_cast<float>(emitters.size() + receivers.size()) + arrow_width;
    }

    /// Calls `visit` with each column's cell and its part of `row`. An arrow's width parts the two kinds.
    template <class Visit>
    void lay_out(Rect row, const Visit& visit) const {
        const float width =
            std::min(widest_column, (row.w - arrow_width) / static_cast<float>(std::max<std::size_t>(
                                                                1, emitters.size() + receivers.size())));
        row =
            row.limited(width * static_cast<float>(emitters.size() + receivers.size()) + arrow_width, row.h);
        for (const Cell cell : emitters) {
            visit(std::optional{cell}, row.cut_left(width));
        }
        visit(std::optional<Cell>{}, row.cut_left(arrow_width));
        for (const Cell cell : receivers) {
            visit(std::optional{cell}, row.cut_left(width));
        }
    }

    static constexpr float arrow_width = 18;
};

/// Cuts a row into its number, its columns and its verdict.
std::array<Rect, 3> parts_of(Rect row) {
    const Rect number = row.cut_left(number_width);
    const Rect verdict = row.cut_right(verdict_width);
    return {number, row, verdict};
}

void compose_heading(Page& page, Rect row, const Columns& columns, bool names_cells) {
    const auto [number, names, key] = parts_of(row);
    const TextStyle style{type_size::small, page.theme().muted, false, Align::Center};
    columns.lay_out(names, [&](std::optional<Cell> cell, Rect box) {
        page.label(box, cell && names_cells ? name_of(*cell) : "", style);
    });
    if (const Phrase caption = page.prompt(Action::NextCase);
        !caption.empty() && page.width(caption, style) < key.w - 6) {
        widgets::panel(page, key.limited(key.w - 4, 24), page.theme().button);
        page.label(key, caption, style);
    }
}

void compose_case_row(Page& page, Rect row, const PlayScene& scene, const Columns& columns,
                      std::size_t index) {
    const CaseLight& light = scene.view.cases()[index];
    const bool is_shown = index == scene.session.game().shown_case();
    const Choice show =
        scene.sending(fmt::format("case {}", index + 1), tr("Case {number}", index + 1), PickCase{index});
    widgets::surface(page,
                     {.id = show.id,
                      .name = show.caption,
                      .box = row,
                      .activate = show.act,
                      .role = ControlRole::Option,
                      .value = words::verdict_on(light),
                      .focusable = false,
                      .key = Action::NextCase},
                     is_shown ? widgets::Selected : widgets::Quiet);
    const auto [number, entries, verdict] = parts_of(row);
    page.label(
        number, std::to_string(index + 1),
        {type_size::small, is_shown ? page.theme().text : page.theme().muted, is_shown, Align::Center});
    columns.lay_out(entries, [&](std::optional<Cell> cell, Rect box) {
        if (cell) {
            page.paint([&light, cell, box](Canvas& canvas) { paint_case_entry(canvas, light, *cell, box); });
        } else {
            widgets::icon(page, box.center(), 14, {"chevron", page.theme().muted});
        }
    });
    widgets::icon(page, verdict.center(), 20, widgets::case_mark(page.theme(), light));
}

} // namespace

std::vector<Cell> cells_named_by_table(const Level& level) {
    if (level.count_cases() < min_cases) {
        return {};
    }
    const Board& board = level.board;
    const auto has_twin = [&board](Cell cell) {
        const Optic& piece = board[cell].optic;
        return std::ranges::count_if(board, [&piece](const Tile& tile) {
                   return tile.optic.index() == piece.index() &&
                          case_colors_of(tile.optic).mixed() == case_colors_of(piece).mixed();
               }) > 1;
    };
    const Columns columns{board};
    std::vector<Cell> cells = columns.emitters;
    cells.insert(cells.end(), columns.receivers.begin(), columns.receivers.end());
    return std::ranges::any_of(cells, has_twin) ? cells : std::vector<Cell>{};
}

void compose_case_table(Page& page, Rect& area, const PlayScene& scene) {
    constexpr float padding = 6;
    const Level& level = scene.session.game().level();
    const bool names_cells = !cells_named_by_table(level).empty();
    // The heading also names the key that changes the case.
    const bool has_heading = names_cells || !scene.input.is_pointing();
    const float heading_height = has_heading ? 34 : padding;
    const std::size_t count = scene.view.cases().size();
    const float pitch =
        std::min(tallest_row, (area.h - heading_height - padding) / static_cast<float>(count));
    if (count < min_cases || pitch < lowest_row) {
        return;
    }
    Rect table = area.cut_top(heading_height + pitch * static_cast<float>(count) + padding, widgets::gap);
    const Columns columns{level.board};
    table = table.cut_right(
        std::min(table.w, columns.natural_width() + number_width + verdict_width + 2 * padding));
    widgets::card(page, table, page.theme().palette.at("shore"));
    table = table.inset(padding, 0);
    if (const Rect heading = table.cut_top(heading_height); has_heading) {
        compose_heading(page, heading, columns, names_cells);
    }
    for (std::size_t index = 0; index < count; ++index) {
        compose_case_row(page, table.cut_top(pitch), scene, columns, index);
    }
}

void paint_case_marks(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene) {
    const Theme& theme = canvas.theme();
    const std::vector<CaseLight>& cases = scene.view.cases();
    const CaseLight& shown = cases[scene.session.game().shown_case()];
    const Flicker& flicker = scene.view.flicker();
    GhostLight{flicker.loop}.paint(canvas, layout, shown.board);
    for (const Cell cell : flicker.shutters) {
        MarkPainter{canvas, layout, scene.session.game().level(), shown.board}.warning(cell);
    }
    // Where this case looks right, a tag names the first case in which the same piece is not.
    for (const Cell cell : shown.board.cells()) {
        const auto is_wrong = [cell](const CaseLight& light) {
            const auto* const receiver = light.board[cell].get<Receiver>();
            const auto* const shutter = light.board[cell].get<Shutter>();
            return (receiver != nullptr && receiver->color != light.beams.light[cell]) ||
                   (shutter != nullptr && shutter->aperture == Shutter::Aperture::Unsettled);
        };
        const auto wrong = std::ranges::find_if(cases, is_wrong);
        if (wrong == cases.end() || is_wrong(shown)) {
            continue;
        }
        const float height = std::max(20.F, layout.cell * 0.26F);
        const Rect tag =
            Rect::around(layout.center(cell) + Point{0.3F, -0.36F} * layout.cell, height * 1.5F, height);
        canvas.rounded(tag, height / 2, theme.ink);
        canvas.outline(tag, height / 2, 1.5F, theme.warning);
        canvas.text(fmt::format("#{}", wrong - cases.begin() + 1), tag,
                    {std::max(type_size::small, height * 0.6F), theme.warning, true, Align::Center});
    }
}

} // namespace refract::app
