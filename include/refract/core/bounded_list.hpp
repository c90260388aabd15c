#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace refract {

/// A list of at most `Capacity` trivial values that never allocates, and never touches unused slots.
template <class T, std::size_t Capacity>
class BoundedList {
public:
    BoundedList() {} // NOLINT(modernize-use-equals-default): `= default` would let `{}` zero every slot.

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }
    [[nodiscard]] const T* begin() const { return values_.data(); }
    [[nodiscard]] const T* end() const { return values_.data() + size_; }
    [[nodiscard]] bool contains(const T& value) const { return std::find(begin(), end(), value) != end(); }

    const T& operator[](std::size_t index) const {
        assert(index < size_);
        return values_[index];
    }
    void push_back(const T& value) {
        assert(!full());
        values_[size_++] = value;
    }
    void clear() { size_ = 0; }

private:
    std::array<T, Capacity> values_;
    std::size_t size_ = 0;
};

} // namespace refract
