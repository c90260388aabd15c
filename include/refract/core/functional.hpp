#pragma once

#include <functional>
#include <vector>

/// Small generic helpers for visiting variants and transforming lists.
namespace refract {

/// Joins lambdas into one visitor for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Returns a vector with the result of calling `make` on each item, in order.
template <class Items, class Make>
[[nodiscard]] auto mapped(const Items& items, const Make& make) {
    std::vector<std::decay_t<decltype(std::invoke(make, *items.begin()))>> made;
    made.reserve(items.size());
    for (const auto& item : items) {
        made.push_back(std::invoke(make, item));
    }
    return made;
}

} // namespace refract
