#pragma once

#include "refract/solve/budget.hpp"

namespace refract {

/// A `SearchWatch` that forwards to a function object.
template <class Callback>
class CallbackWatch final : public SearchWatch {
public:
    explicit CallbackWatch(Callback callback) : callback_(callback) {}
    [[nodiscard]] double on_progress(const SearchProgress& progress) override { return callback_(progress); }

private:
    Callback callback_;
};

} // namespace refract
