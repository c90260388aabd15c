#include "refract/core/cases.hpp"

#include "refract/core/goals.hpp"

#include <set>

namespace refract {
namespace {

using Aperture = Shutter::Aperture;

void set_aperture(Board& board, const std::vector<Cell>& shutters, Aperture aperture) {
    for (const Cell cell : shutters) {
        std::get<Shutter>(board[cell].optic).aperture = aperture;
    }
}

/// Returns the shutters that the light crosses, in reading order.
std::vector<Cell> crossed_by(const Beams& beams, const Board& board) {
    std::set<Cell> crossed;
    for (const Segment& segment : beams.segments) {
        for (int steps = 1; steps <= segment.length; ++steps) {
            if (crosses_shutter(segment, board, segment.cell_at(steps))) {
                crossed.insert(segment.cell_at(steps));
            }
        }
    }
    return {crossed.begin(), crossed.end()};
}

bool is_unsettled(const Tile& tile) {
    const auto* const shutter = tile.get<Shutter>();
    return shutter != nullptr && shutter->aperture == Aperture::Unsettled;
}

/// Light that passes through one unsettled shutter, and goes on to cross another.
struct Link {
    Cell from;
    Cell to;
    std::vector<Segment> light;
};

/// Follows light back from where it crosses a shutter, `steps` along its segment, to the last unsettled
/// shutter that let it through. Returns nothing if it passed none.
std::optional<Link> link_into(const Board& board, const std::vector<Segment>& segments, Segment segment,
                              int steps) {
    Link link{{0, 0}, segment.cell_at(steps), {}};
    segment.length = steps;
    segment.ending = Ending::Stopped;
    while (true) {
        for (int step = segment.length; step > 0; --step) {
            if (const Cell cell = segment.cell_at(step);
                is_unsettled(board[cell]) && !crosses_shutter(segment, board, cell)) {
                link.from = segment.start.from = cell;
                segment.length -= step;
                link.light.push_back(segment);
                return link;
            }
        }
        link.light.push_back(segment);
        if (segment.parent == Segment::no_parent) {
            return std::nullopt;
        }
        segment = segments[static_cast<std::size_t>(segment.parent)];
    }
}

} // namespace

bool crosses_shutter(const Segment& segment, const Board& board, Cell cell) {
    const auto* const shutter = board[cell].get<Shutter>();
    return shutter != nullptr && !shutter->is_along(segment.start.heading);
}

Board board_in_case(Board board, std::size_t index) {
    for (const Cell cell : board.cells()) {
        if (Optic& optic = board[cell].optic; !case_colors_of(optic).empty()) {
            optic = colored(optic, color_in_case(optic, index));
        }
    }
    return board;
}

CaseLight light_case(const Level& level, Board board, std::size_t index) {
    for (const Cell cell : board.cells()) {
        visit_optic(
            [index]([[maybe_unused]] auto& piece) {
                if constexpr (requires { piece.cases; }) {
                    piece.color = piece.cases.empty() ? piece.color : piece.cases[index];
                }
            },
            board[cell].optic);
    }
    const std::vector<Cell> shutters = cells_holding<Shutter>(board);
    const auto trace_with = [&](const std::vector<Cell>& shut) {
        set_aperture(board, shutters, Aperture::Open);
        set_aperture(board, shut, Aperture::Shut);
        return trace_beams(level, board);
    };
    std::vector<Cell> surely;
    // Each round but the last adds a surely shut shutter. Only where a cap cuts light short can one drop out
    // again, and the rounds might then never end.
    for (std::size_t round = 0;; ++round) {
        Beams beams = trace_with(surely);
        const std::vector<Cell> perhaps = shutters.empty() ? shutters : crossed_by(beams, board);
        if (perhaps == surely) {
            return {std::move(board), std::move(beams)};
        }
        beams = trace_with(perhaps);
        std::vector<Cell> still_crossed = crossed_by(beams, board);
        if (still_crossed == surely || round > shutters.size()) {
            set_aperture(board, perhaps, Aperture::Unsettled);
            set_aperture(board, surely, Aperture::Shut);
            return {std::move(board), std::move(beams), false};
        }
        surely = std::move(still_crossed);
    }
}

std::vector<CaseLight> light_cases(const Level& level, const Board& board) {
    std::vector<CaseLight> cases;
    for (std::size_t index = 0, count = level.count_cases(); index < count; ++index) {
        cases.push_back(light_case(level, board, index));
    }
    return cases;
}

bool is_met(const CaseLight& light) {
    return light.is_settled && std::ranges::all_of(cells_holding<Receiver>(light.board), [&light](Cell cell) {
               return is_satisfied(std::get<Receiver>(light.board[cell].optic), light.beams.light[cell]);
           });
}

Receiver receiver_for(std::span<const CaseLight> cases, Cell cell) {
    const std::vector<Color> colors =
        mapped(cases, [cell](const CaseLight& one) { return one.beams.light[cell]; });
    const bool is_steady = std::ranges::count(colors, colors.front()) == std::ssize(colors);
    return is_steady ? Receiver{colors.front()} : std::get<Receiver>(with_case_colors(Receiver{}, colors));
}

Flicker flicker_of(const Level& level, const CaseLight& light) {
    if (light.is_settled) {
        return {};
    }
    const std::vector<Cell> unsettled = light.board.cells_where(is_unsettled);
    Board opened = light.board;
    set_aperture(opened, unsettled, Aperture::Open);
    const std::vector<Segment> segments = trace_beams(level, opened).segments;
    std::vector<Link> links;
    for (const Segment& segment : segments) {
        for (int steps = 1; steps <= segment.length; ++steps) {
            const Cell cell = segment.cell_at(steps);
            if (is_unsettled(light.board[cell]) && crosses_shutter(segment, light.board, cell)) {
                if (std::optional<Link> link = link_into(light.board, segments, segment, steps)) {
                    links.push_back(*std::move(link));
                }
            }
        }
    }
    // A link is in no loop if the shutter at its end crosses no other.
    std::set<Cell> feeding;
    do {
        feeding.clear();
        std::ranges::transform(links, std::inserter(feeding, feeding.end()), &Link::from);
    } while (std::erase_if(links, [&feeding](const Link& link) { return !feeding.contains(link.to); }) > 0);

    Flicker flicker{feeding.empty() ? unsettled : std::vector<Cell>{feeding.begin(), feeding.end()}};
    for (const Link& link : links) {
        flicker.loop.insert(flicker.loop.end(), link.light.rbegin(), link.light.rend());
    }
    for (Segment& segment : flicker.loop) {
        segment.parent = Segment::no_parent;
    }
    return flicker;
}

} // namespace refract
