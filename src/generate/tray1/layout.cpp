#include "stages.hpp"

#include "refract/core/goals.hpp"

namespace refract::tray1 {
namespace {

/// Returns the light of the solved board without each of its pieces in turn. Receivers are not removed.
std::vector<Light> lights_without_each_piece(const Draft& draft) {
    std::vector<Light> lights;
    Board board = draft.solved;
    for (const Cell cell : board.cells()) {
        const Tile tile = board[cell];
        if (tile.has_optic() && !tile.holds<Receiver>()) {
            board[cell] = {};
            lights.push_back(trace(draft.level, board));
            board[cell] = tile;
        }
    }
    if (draft.level.exits.empty()) {
        return lights;
    }
    // Portals are removed as a pair. They must do something that neither floor nor rock would do.
    for (const Terrain instead : {Terrain::Floor, Terrain::Wall}) {
        for (const auto& [portal, exit] : draft.level.exits) {
            board[portal] = {.terrain = instead};
        }
        lights.push_back(trace(draft.level, board));
    }
    return lights;
}

/// Builds one random layout for `lay_out`.
class LayoutBuilder {
public:
    LayoutBuilder(const Requirements& requirements, Random& random) : brief_(requirements), random_(random) {
        const int width = random.between(requirements.smallest.width, requirements.largest.width);
        const int height = random.between(requirements.smallest.height, requirements.largest.height);
        draft_.level.board = draft_.solved = Board{Size{width, height}};
    }

    std::optional<Draft> lay_out(const Kit& kit) && {
        for (const Color color : kit.emitters) {
            add_emitter(color);
        }
        std::vector<Item> items(kit.has_portals ? 1 : 0);
        for (const Optic& optic : kit.fixed) {
            items.push_back({optic});
        }
        for (const Optic& optic : kit.in_tray) {
            items.push_back({optic, true});
        }
        random_.shuffle(items);
        const bool is_laid = std::ranges::all_of(items, [this](const Item& item) { return lay(item); });
        return is_laid && add_receivers() ? std::optional{std::move(draft_)} : std::nullopt;
    }

private:
    /// A piece that is still to be laid. An item without an optic stands for a pair of portals.
    struct Item {
        Optic optic;
        bool is_in_tray = false;
    };

    Cell draw_free_cell() {
        const Size size = draft_.level.size();
        while (true) {
            if (const Cell cell = size.cell(random_.below(size.width * size.height)); draft_.is_free(cell)) {
                return cell;
            }
        }
    }

    /// Adds an emitter with at least two cells ahead of it, usually with its back to the edge.
    void add_emitter(Color color) {
        while (true) {
            const Cell cell = draw_free_cell();
            const Direction facing = random_.pick(all_directions);
            const bool is_at_edge = !draft_.solved.contains(stepped(cell, opposite(facing)));
            if (draft_.solved.contains(stepped(cell, facing, 2)) && (is_at_edge || random_.one_in(4))) {
                draft_.add(cell, {.optic = Emitter{color, facing}});
                return;
            }
        }
    }

    /// Returns the free lit cells, each with the beam that crosses it. Seven times in eight, only the last
    /// segment of each beam is offered, so that the pieces laid earlier stay lit.
    std::vector<Ray> candidate_places() {
        const bool takes_any = random_.one_in(8);
        std::vector<Ray> places;
        for (const Segment& segment : trace_beams(draft_.level, draft_.solved).segments) {
            for (int steps = 1; steps <= segment.length; ++steps) {
                if (draft_.is_free(segment.cell_at(steps)) &&
                    (takes_any || segment.ending != Ending::Continues)) {
                    places.push_back({segment.cell_at(steps), segment.start.heading, segment.start.color});
                }
            }
        }
        return places;
    }

    bool lay(const Item& item) {
        const std::vector<Ray> places = candidate_places();
        if (places.empty()) {
            return false;
        }
        const Ray place = random_.pick(places);
        if (std::holds_alternative<std::monostate>(item.optic)) {
            add_portals(place.from);
            return true;
        }
        Optic optic = random_.pick(poses_of(item.optic));
        if (auto* prism = std::get_if<Prism>(&optic)) {
            prism->facing = place.heading;
        }
        draft_.add(place.from, {.optic = optic});
        if (item.is_in_tray) {
            draft_.hide_in_tray(place.from);
        }
        return true;
    }

    void add_portals(Cell entry) {
        draft_.add(entry, {.terrain = Terrain::Portal});
        const Cell exit = draw_free_cell();
        draft_.add(exit, {.terrain = Terrain::Portal});
        draft_.level.exits = {{entry, exit}, {exit, entry}};
    }

    /// Adds receivers until the removal of any one piece would change the light at one of them. Each goes on
    /// a cell that detects many of the removals that are still undetected. Returns false if some removal
    /// stays undetected.
    bool add_receivers() {
        const Light light = trace(draft_.level, draft_.solved);
        std::vector<Light> undetected = lights_without_each_piece(draft_);
        const bool allows_darkness = random_.one_in(brief_.idea == Idea::Shield ? 4 : 12);
        for (int count = 0; count < brief_.most_receivers && !undetected.empty(); ++count) {
            std::optional<Cell> best;
            int best_score = 0;
            for (const Cell cell : draft_.solved.cells_where(&Tile::is_free)) {
                const auto differs = [&](const Light& other) { return other[cell] != light[cell]; };
                const auto detected = static_cast<int>(std::ranges::count_if(undetected, differs));
                if (detected == 0 || !(light.is_lit(cell) || allows_darkness)) {
                    continue;
                }
                if (const int score = (detected + 2) * random_.between(10, 30); score > best_score) {
                    best = cell;
                    best_score = score;
                }
            }
            if (!best) {
                return false;
            }
            draft_.add_receiver(*best, light);
            std::erase_if(undetected, [&](const Light& other) { return other[*best] != light[*best]; });
        }
        return undetected.empty();
    }

    const Requirements& brief_;
    Random& random_;
    Draft draft_;
};

} // namespace

std::optional<Draft> lay_out(const Kit& kit, const Requirements& requirements, Random& random) {
    return LayoutBuilder{requirements, random}.lay_out(kit);
}

bool needs_every_piece(const Draft& draft) {
    const State solved{draft.solved};
    return std::ranges::none_of(lights_without_each_piece(draft),
                                [&solved](const Light& light) { return is_solved(solved, light); });
}

} // namespace refract::tray1
