#pragma once

#include "../light_search.hpp"
#include "state_store.hpp"

#include <deque>

namespace refract {

/// The cheapest edits that meet an aim, kept for each arrangement of optics: many states share one.
class EditCache {
public:
    EditCache(const Level& level, Aim aim, Budget& budget) : level_(level), aim_(aim), budget_(budget) {}

    /// `arrangement` is the board's `StateStore::optical_class`. Null if no `limit` moves are enough, though
    /// dearer edits come back if they are known already.
    [[nodiscard]] const std::vector<Move>* cheapest(Interner::Id arrangement, const Board& board, int limit);

    [[nodiscard]] std::size_t bytes() const { return entries_.size() * sizeof(Entry) + edit_bytes_; }

private:
    struct Entry {
        /// The highest limit searched so far.
        int limit = stop_search;
        std::optional<std::vector<Move>> edits;
    };

    const Level& level_;
    Aim aim_;
    Budget& budget_;
    std::deque<Entry> entries_;
    std::size_t edit_bytes_ = 0;
};

} // namespace refract
