#pragma once

#include "refract/solve/budget.hpp"

namespace refract {

/// A `SearchWatch` that forwards to a function object.
template <class Callback>
class WatchBy final : public SearchWatch {
public:
    explicit WatchBy(Callback callback) : callback_(callback) {}
    [[nodiscard]] double look(const SearchProgress& progress) override { return callback_(progress); }

private:
    Callback callback_;
};

} // namespace refract
