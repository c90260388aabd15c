#include "screens/play/win_sparks.hpp"

#include "scenery/scatter.hpp"

namespace refract::app {
namespace {

/// More streams than this would hide the board.
constexpr std::size_t most_streams = 4;

void paint_stream(Canvas& canvas, Point from, Point to, Rgba color, float time, Scatter& scatter) {
    constexpr int sparks = 34;
    const Point bend{std::lerp(from.x, to.x, 0.4F), std::min(from.y, to.y) - 70};
    for (int spark = 0; spark < sparks; ++spark) {
        const float share = std::fmod(static_cast<float>(spark) / sparks + time * 0.16F, 1.F);
        const float left = 1 - share;
        // The stream is widest and brightest halfway, and turns to gold as it nears the lamp.
        const float middle = 4 * share * left;
        const Point at = from * (left * left) + bend * (2 * share * left) + to * (share * share) +
                         Point{scatter(-12, 12), scatter(-14, 14)} * middle;
        const Rgba tint = share < 0.7F ? color : canvas.theme().gold;
        canvas.pool(at, 15, tint.faded(0.3F));
        canvas.sprite({"sparkle", tint.toward(pure_white, 0.55F)}, at, spark % 3 == 0 ? 15 : 8,
                      {0.4F + middle});
    }
}

} // namespace

void compose_win_sparks(Page& page, const BoardLayout& layout, const Board& board, std::optional<Point> lamp,
                        float time) {
    if (page.theme().is_high_contrast || layout.window) {
        return;
    }
    std::vector<std::pair<Point, Rgba>> goals;
    for (const Cell cell : board.cells()) {
        const auto* const receiver = board[cell].get<Receiver>();
        if (receiver != nullptr && receiver->color != Color::None) {
            goals.emplace_back(layout.center(cell), page.theme().light(receiver->color));
        } else if (board[cell].terrain == Terrain::Collector) {
            goals.emplace_back(layout.center(cell), page.theme().gold);
        }
    }
    goals.resize(std::min(goals.size(), most_streams));
    page.paint([=, cell = layout.cell](Canvas& canvas) {
        Scatter scatter{7};
        if (lamp) {
            // The sparks gather as an ember. Only the chapter's last win makes it a flame.
            canvas.glow(*lamp, 46, canvas.theme().gold.faded(0.6F + 0.1F * std::sin(3 * time)));
        }
        for (const auto& [center, color] : goals) {
            canvas.sprite({"rays", color.toward(pure_white, 0.5F)}, center, 2.6F * cell,
                          {0.85F + 0.15F * std::sin(2 * time)});
            if (lamp) {
                paint_stream(canvas, center, *lamp, color, time, scatter);
            }
        }
    });
}

} // namespace refract::app
