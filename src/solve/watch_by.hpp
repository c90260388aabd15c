#pragma once

#include "refract/solve/budget.hpp"

namespace refract {

/// A watch that asks a function.
template <class Look>
class WatchBy final : public SearchWatch {
public:
    explicit WatchBy(Look look) : look_(look) {}
    [[nodiscard]] double look(const SearchProgress& progress) override { return look_(progress); }

private:
    Look look_;
};

} // namespace refract
