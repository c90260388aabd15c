#pragma once

#include "resuming_search.hpp"
#include "tray/tray_search.hpp"

namespace refract {

/// Runs `job` on the quickest search for the level's receivers, and again on the thorough one if the board
/// needs that. With a tray only the board that wins counts, so the search starts from the level's own.
/// `most_pieces` lets it leave out the boards that take more from the tray.
template <class Job>
auto along_the_light(const Level& level, const Board& from, Budget& budget, const Job& job,
                     int most_pieces = no_limit) {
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
