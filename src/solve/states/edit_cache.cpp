#include "edit_cache.hpp"

namespace refract {

const std::vector<Move>* EditCache::cheapest(Interner::Id arrangement, const Board& board, int limit) {
    if (arrangement >= entries_.size()) {
        entries_.resize(std::size_t{arrangement} + 1);
    }
    Entry& entry = entries_[arrangement];
    if (!entry.edits && entry.limit < limit) {
        entry.limit = limit;
        LightSearch search{level_, board, aim_, budget_};
        if (const auto found = deepen(search, aim_, limit)) {
            entry.edits = edits_between(board, found->board);
            edit_bytes_ += entry.edits->capacity() * sizeof(Move);
        }
    }
    return entry.edits ? &*entry.edits : nullptr;
}

} // namespace refract
