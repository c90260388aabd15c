#include "refract/core/edits.hpp"

namespace refract {
namespace {

/// Changes the tile, or says why not.
struct Editing {
    Tile& tile;

    std::optional<Refusal> operator()(Turn move) const {
        if (!is_turnable(tile.optic)) {
            return mounting_of(tile.optic) ? Refusal::NotTurnable : Refusal::NothingToTurn;
        }
        tile.optic = turned(tile.optic, turn_step(tile.optic) * sign_of(move.spin));
        return std::nullopt;
    }

    std::optional<Refusal> operator()(Place move) const {
        if (tile.terrain != Terrain::Socket) {
            return Refusal::NoSocket;
        }
        if (tile.has_optic() || !is_diagonal(move.slope)) {
            return tile.has_optic() ? Refusal::SocketTaken : Refusal::NotDiagonal;
        }
        tile.optic = Mirror{.slope = move.slope, .turnable = true};
        return std::nullopt;
    }

    std::optional<Refusal> operator()(Remove /*move*/) const {
        if (tile.terrain != Terrain::Socket || !tile.has_optic()) {
            return Refusal::NothingToRemove;
        }
        tile.optic = {};
        return std::nullopt;
    }

    std::optional<Refusal> operator()(Toggle /*move*/) const { return invert(&Mirror::active); }
    std::optional<Refusal> operator()(Flip /*move*/) const { return invert(&Mirror::flipped); }

    std::optional<Refusal> invert(bool Mirror::*flag) const {
        if (!is_switchable(tile.optic)) {
            return Refusal::NotSwitchable;
        }
        bool& value = std::get<Mirror>(tile.optic).*flag;
        value = !value;
        return std::nullopt;
    }
};

} // namespace

std::optional<Refusal> edit(Tile& tile, const Edit& move) {
    return std::visit(Editing{tile}, move);
}

Edits edits_of(const Tile& tile, Cell cell) {
    Edits edits;
    const auto keep_accepted = [&](auto... moves) {
        const auto keep = [&](auto move) {
            if (Tile trial = tile; !Editing{trial}(move)) {
                edits.push_back({move, trial.optic});
            }
        };
        (keep(moves), ...);
    };
    keep_accepted(Turn{cell, Spin::Clockwise}, Turn{cell, Spin::Back}, Toggle{cell}, Flip{cell}, Remove{cell},
                  Place{cell, Slope::Slash}, Place{cell, Slope::Backslash});
    return edits;
}

} // namespace refract
