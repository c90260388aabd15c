#pragma once

#include "support/sketch.hpp"

#include "refract/solve/budget.hpp"

namespace refract::test {

/// A hall in which mirrors on barrels must be pushed a long way. It is easily won,
/// but its par is out of reach.
inline Level long_haul() {
    const Tile barrel{.carrier = Carrier::Barrel, .optic = Mirror{.turnable = true}};
    Level level = sketch({16, 16}, {{"B1", Emitter{Color::Red, Direction::Down}},
                                    {"B6", Terrain::Wall},
                                    {"O2", Receiver{}},
                                    {"N2", Terrain::Wall},
                                    {"P2", Terrain::Wall},
                                    {"O1", Terrain::Wall},
                                    {"O3", Terrain::Pane},
                                    {"E13", barrel},
                                    {"G14", barrel},
                                    {"I13", barrel},
                                    {"K14", barrel},
                                    {"M13", barrel},
                                    {"H11", barrel}});
    level.character = Cell{7, 15};
    return level;
}

/// Ends a search at its first look.
struct NoTime final : SearchWatch {
    [[nodiscard]] double look(const SearchProgress& /*progress*/) override { return 1; }
};

} // namespace refract::test
