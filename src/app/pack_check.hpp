#pragma once

#include "refract/core/phrase.hpp"
#include "refract/play/help/par_cache.hpp"

namespace refract::app {

/// Checks in the background whether a pack that the player copies or exports has levels that cannot be won.
class PackCheck {
public:
    explicit PackCheck(ParCache& pars) : pars_(pars) {}

    /// Starts checking a pack. If every level has already been searched, it returns the warning at once.
    /// Otherwise, or if there is nothing to warn of, it returns an empty phrase, and any warning comes later
    /// from `take_warnings`.
    [[nodiscard]] Phrase begin(const Campaign& pack);

    /// Returns the warnings of the checks that have finished since the last call. Each names its pack.
    [[nodiscard]] std::vector<Phrase> take_warnings();

private:
    [[nodiscard]] bool are_searches_done(const Campaign& pack) const;
    /// Returns nothing if no level is known to be unwinnable. Requires `are_searches_done`.
    [[nodiscard]] std::optional<Phrase> warning_for(const Campaign& pack) const;

    ParCache& pars_;
    std::vector<Campaign> waiting_;
};

} // namespace refract::app
