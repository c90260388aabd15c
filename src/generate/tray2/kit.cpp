#include "stages.hpp"

#include "refract/core/tray.hpp"

namespace refract::tray2 {
namespace {

constexpr std::array mixed_colors{Color::Yellow, Color::Magenta, Color::Cyan, Color::White};

/// Draws one of the primaries of `color`.
Color draw_part_of(Color color, Random& random) {
    std::vector<Color> parts{primaries.begin(), primaries.end()};
    std::erase_if(parts, [color](Color primary) { return !includes(color, primary); });
    return random.pick(parts);
}

/// Draws a piece that is not a mirror. One that parts colors needs a mixed beam, so the first emitter gets
/// one.
Optic draw_special_piece(tray1::Kit& kit, Random& random) {
    const Optic piece = random.pick(std::array<Optic, 9>{
        HalfMirror{}, HalfMirror{}, Glass{}, Glass{}, Splitter{}, Blocker{}, Dichroic{}, Filter{}, Prism{}});
    Color& first = kit.emitters.front();
    const bool parts_colors = color_of(piece) || std::holds_alternative<Prism>(piece);
    if (parts_colors && std::ranges::count(primaries, first) > 0) {
        first = random.pick(mixed_colors);
    }
    return colored(piece, draw_part_of(first, random));
}

} // namespace

tray1::Kit draw_kit(const Requirements& requirements, Random& random) {
    // Version 1 knows which optics each idea calls for.
    tray1::Kit kit = requirements.idea
                         ? tray1::draw_kit({.idea = requirements.idea, .pieces = requirements.pieces}, random)
                         : tray1::Kit{};
    std::erase(kit.in_tray, Optic{Mirror{}});
    if (kit.emitters.empty()) {
        kit.emitters.assign(primaries.begin(), primaries.end());
        random.shuffle(kit.emitters);
        // Each beam takes about three pieces. Longer beams have too many ways to follow.
        const int beams = (requirements.pieces + random.between(1, 3)) / 3;
        kit.emitters.resize(static_cast<std::size_t>(std::min(beams, 3)));
        if (beams > 3) {
            kit.emitters.push_back(random.pick(primaries));
        }
        kit.has_portals = random.one_in(7);
    }
    const int specials = random.between(0, requirements.pieces < 6 ? 1 : 2);
    while (std::ssize(kit.in_tray) < specials) {
        const Optic piece = draw_special_piece(kit, random);
        kit.in_tray.push_back(piece);
    }
    if (random.one_in(5)) {
        const Optic piece = draw_special_piece(kit, random);
        if (!std::holds_alternative<Blocker>(piece)) {
            kit.fixed.push_back(piece);
        }
    }
    kit.in_tray.resize(static_cast<std::size_t>(requirements.pieces), Mirror{});
    return kit;
}

} // namespace refract::tray2
