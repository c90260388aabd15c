#include "stages.hpp"

namespace refract::tray1 {
namespace {

constexpr std::array mixtures{Color::Yellow, Color::Magenta, Color::Cyan, Color::White};

/// Builds one random kit for `draw_kit`.
class KitMaker {
public:
    KitMaker(const Requirements& requirements, Random& random) : brief_(requirements), random_(random) {}

    Kit make() && {
        std::vector<Color> colors{primaries.begin(), primaries.end()};
        random_.shuffle(colors);
        colors.resize(static_cast<std::size_t>(random_.pick(std::array{1, 2, 2, 2, 2, 3})));
        kit_.emitters = colors;
        if (random_.one_in(6)) {
            kit_.emitters.back() = random_.pick(mixtures);
        }
        if (brief_.idea) {
            add_optics_for(*brief_.idea);
        }
        for (int extras = 0; extras < 2 && brief_.extras_one_in > 0 && random_.one_in(brief_.extras_one_in);
             ++extras) {
            add_extra();
        }
        kit_.in_tray.resize(static_cast<std::size_t>(brief_.pieces), Mirror{});
        return std::move(kit_);
    }

private:
    /// Adds the optic to the tray or to the fixed pieces, at random. The tray keeps room for at least one
    /// mirror.
    void add(const Optic& optic) {
        const bool has_room = std::ssize(kit_.in_tray) + 1 < brief_.pieces;
        if (has_room && random_.one_in(2)) {
            kit_.in_tray.push_back(optic);
        } else {
            kit_.fixed.push_back(optic);
        }
    }

    /// Draws a primary that one of the emitters has.
    Color draw_primary() {
        const Color color = random_.pick(kit_.emitters);
        std::vector<Color> parts{primaries.begin(), primaries.end()};
        std::erase_if(parts, [color](Color primary) { return !includes(color, primary); });
        return random_.pick(parts);
    }

    Optic draw_branching_piece() {
        const Dichroic dichroic{draw_primary()};
        return random_.pick(std::array<Optic, 5>{HalfMirror{}, HalfMirror{}, dichroic, dichroic, Splitter{}});
    }

    /// Gives the first emitter a mixed color, and adds a piece that can split colors apart.
    void add_sorter() {
        kit_.emitters.front() = random_.pick(mixtures);
        const Dichroic dichroic{draw_primary()};
        add(random_.one_in(3) ? Optic{Prism{}} : dichroic);
    }

    /// Adds the pieces without which `idea` cannot occur. Four of the ideas need only mirrors.
    void add_optics_for(Idea idea) {
        switch (idea) {
        case Idea::Cross:
        case Idea::BothFaces:
        case Idea::Shield:
        case Idea::HeadOn: break;
        case Idea::SelfMix:
            if (random_.one_in(3)) {
                add_sorter();
            } else {
                add(Glass{});
            }
            break;
        case Idea::GlassTwice: add(Glass{}); break;
        case Idea::PortalTwice: kit_.has_portals = true; break;
        case Idea::Merge: add(draw_branching_piece()); break;
        case Idea::Sort: add_sorter(); break;
        case Idea::Feedback:
            add(Glass{});
            add(draw_branching_piece());
            break;
        }
    }

    void add_extra() {
        switch (random_.below(7)) {
        case 0: kit_.has_portals = true; break;
        case 1: add(Filter{draw_primary()}); break;
        case 2:
        case 3: add(Glass{}); break;
        case 4: kit_.fixed.emplace_back(Mirror{}); break;
        default: add(draw_branching_piece()); break;
        }
    }

    const Requirements& brief_;
    Random& random_;
    Kit kit_;
};

} // namespace

Kit draw_kit(const Requirements& requirements, Random& random) {
    return KitMaker{requirements, random}.make();
}

} // namespace refract::tray1
