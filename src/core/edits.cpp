#include "refract/core/edits.hpp"

namespace refract {
namespace {

/// A visitor that holds the rule for each edit. It either returns the reason for refusing the edit, or passes
/// the resulting optic to `accept`.
template <class Accept>
struct EditRules {
    const Tile& tile;
    Accept accept;

    std::optional<RefusalReason> operator()(Turn move) const {
        if (!is_turnable(tile.optic)) {
            return mounting_of(tile.optic) ? RefusalReason::NotTurnable : RefusalReason::NothingToTurn;
        }
        accept(turned(tile.optic, turn_step(tile.optic) * sign_of(move.spin)));
        return std::nullopt;
    }

    std::optional<RefusalReason> operator()(Place move) const {
        if (tile.terrain != Terrain::Socket) {
            return RefusalReason::NoSocket;
        }
        if (tile.has_optic()) {
            return RefusalReason::SocketTaken;
        }
        if (!is_diagonal(move.slope)) {
            return RefusalReason::NotDiagonal;
        }
        accept(Mirror{.slope = move.slope, .turnable = true});
        return std::nullopt;
    }

    std::optional<RefusalReason> operator()(Remove /*move*/) const {
        if (tile.terrain != Terrain::Socket || !tile.has_optic()) {
            return RefusalReason::NothingToRemove;
        }
        accept(Optic{});
        return std::nullopt;
    }

    std::optional<RefusalReason> operator()(Toggle /*move*/) const { return invert(&Mirror::active); }
    std::optional<RefusalReason> operator()(Flip /*move*/) const { return invert(&Mirror::flipped); }

    std::optional<RefusalReason> invert(bool Mirror::*flag) const {
        if (!is_switchable(tile.optic)) {
            return RefusalReason::NotSwitchable;
        }
        Mirror mirror = std::get<Mirror>(tile.optic);
        mirror.*flag = !(mirror.*flag);
        accept(mirror);
        return std::nullopt;
    }
};

} // namespace

std::optional<RefusalReason> edit(Tile& tile, const Edit& move) {
    const auto set = [&tile](const Optic& result) { tile.optic = result; };
    return std::visit(EditRules<decltype(set)>{tile, set}, move);
}

Edits edits_of(const Tile& tile, Cell cell) {
    Edits edits;
    const auto try_one = [&](auto move) {
        const auto keep = [&](const Optic& result) { edits.push_back({move, result}); };
        EditRules<decltype(keep)>{tile, keep}(move);
    };
    const auto try_each = [&](auto... moves) { (try_one(moves), ...); };
    try_each(Turn{cell, Spin::Clockwise}, Turn{cell, Spin::Back}, Toggle{cell}, Flip{cell}, Remove{cell},
             Place{cell, Slope::Slash}, Place{cell, Slope::Backslash});
    return edits;
}

} // namespace refract
