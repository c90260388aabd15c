#pragma once

#include "circuit/circuit_search.hpp"
#include "resuming_search.hpp"
#include "tray/tray_search.hpp"

/// Chooses among the searches for a level in which the order of moves is free.
namespace refract {

/// Calls `job` with the fastest search that can satisfy the level's receivers, and returns its result.
///
/// `job` may be called twice: if `ResumingSearch` turns out not to be exact on this board, the result is
/// dropped and `job` runs again with `LightSearch`. In a circuit or with a tray only the final board is
/// scored, so the search starts from the level's own board and ignores `from`. Boards that take more than
/// `most_pieces` from the tray may be left out.
template <class Job>
auto with_fastest_search(const Level& level, const Board& from, Budget& budget, const Job& job,
                         int most_pieces = no_limit) {
    if (level.is_circuit()) {
        CircuitSearch search{level, budget, most_pieces};
        return job(search);
    }
    if (!level.has_tray()) {
        ResumingSearch quick{level, from, budget};
        if (auto result = job(quick); quick.is_exact()) {
            return result;
        }
    } else if (suits_tray_search(level)) {
        TraySearch search{level, demands_of(level.board), budget, most_pieces};
        return job(search);
    }
    LightSearch thorough{level, level.has_tray() ? level.board : from, Aim::SatisfyReceivers, budget};
    return job(thorough);
}

} // namespace refract
