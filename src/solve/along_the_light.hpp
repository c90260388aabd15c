#pragma once

#include "resuming_search.hpp"
#include "tray/tray_search.hpp"

namespace refract {

/// Runs `job` on the quickest search for the level's receivers, and again on the thorough one if the board
/// needs that. With a tray only the board that wins counts, so the search starts from the level's own.
template <class Job>
auto along_the_light(const Level& level, const Board& from, Budget& budget, const Job& job) {
    const auto quickly = [&](auto&& quick, const Board& board) {
        if (auto result = job(quick); quick.is_exact()) {
            return result;
        }
        LightSearch thorough{level, board, Aim::SatisfyReceivers, budget};
        return job(thorough);
    };
    return level.has_tray() ? quickly(TraySearch{level, demands_of(level.board), budget}, level.board)
                            : quickly(ResumingSearch{level, from, budget}, from);
}

} // namespace refract
