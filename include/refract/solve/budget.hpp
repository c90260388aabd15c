#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace refract {

/// How much a search may do. It counts work, not seconds, so an answer does not depend on the machine.
struct SearchLimits {
    /// A trace or a move tried is one node.
    std::int64_t nodes = 100'000'000;
    /// For the states a search remembers. Half of 1 GB, as a growing table is briefly held twice.
    std::size_t bytes = std::size_t{480} << 20U;
    /// Another thread may set this to end the search.
    const std::atomic<bool>* cancelled = nullptr;
};

/// What is left of a search's limits.
class Budget {
public:
    explicit Budget(SearchLimits limits = {}) : limits_(limits) {}

    /// Takes one node. False once the search must stop.
    bool spend() {
        ++nodes_;
        spent_ = spent_ || nodes_ > limits_.nodes ||
                 (limits_.cancelled != nullptr && limits_.cancelled->load(std::memory_order_relaxed));
        return !spent_;
    }

    void note_memory(std::size_t bytes) { spent_ = spent_ || bytes > limits_.bytes; }

    [[nodiscard]] bool is_spent() const { return spent_; }
    [[nodiscard]] std::int64_t nodes() const { return nodes_; }

private:
    SearchLimits limits_;
    std::int64_t nodes_ = 0;
    bool spent_ = false;
};

} // namespace refract
