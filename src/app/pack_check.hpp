#pragma once

#include "refract/core/phrase.hpp"
#include "refract/play/par_book.hpp"

namespace refract::app {

/// Looks for levels without a win in the packs that leave the game. The player does not wait for it.
class PackCheck {
public:
    explicit PackCheck(ParBook& pars) : pars_(pars) {}

    /// The warning, if there is one and it is known already. Otherwise it comes from `take_warnings`.
    [[nodiscard]] Phrase begin(const Campaign& pack);

    /// To be asked when pars have been found. Each names its pack.
    [[nodiscard]] std::vector<Phrase> take_warnings();

private:
    [[nodiscard]] bool are_searches_done(const Campaign& pack) const;
    [[nodiscard]] std::optional<Phrase> warning_for(const Campaign& pack) const;

    ParBook& pars_;
    std::vector<Campaign> waiting_;
};

} // namespace refract::app
