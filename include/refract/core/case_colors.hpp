#pragma once

#include "refract/core/color.hpp"

#include <cassert>
#include <cstddef>

namespace refract {

/// A level may be lit in several *cases*, such as day and night, and one layout must win them all.
inline constexpr std::size_t min_cases = 2;
inline constexpr std::size_t max_cases = 8;

/// The colors of an emitter or a receiver, one for each case. The list is empty for a piece that has the same
/// color in all. It takes four bytes, so that it makes no tile larger.
class CaseColors {
public:
    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

    constexpr Color operator[](std::size_t index) const {
        assert(index < size_);
        Color color = Color::None;
        for (std::size_t primary = 0; primary < primaries.size(); ++primary) {
            color |= (unsigned{cases_with_[primary]} >> index & 1U) != 0 ? primaries[primary] : Color::None;
        }
        return color;
    }

    /// Returns every primary that some case has.
    [[nodiscard]] constexpr Color mixed() const {
        Color color = Color::None;
        for (std::size_t index = 0; index < size_; ++index) {
            color |= (*this)[index];
        }
        return color;
    }

    /// Adds a case. There must be fewer than `max_cases`.
    constexpr void push_back(Color color) {
        assert(size_ < max_cases);
        for (std::size_t primary = 0; primary < primaries.size(); ++primary) {
            const unsigned bit = includes(color, primaries[primary]) ? 1U << size_ : 0U;
            cases_with_[primary] = static_cast<std::uint8_t>(cases_with_[primary] | bit);
        }
        ++size_;
    }

    friend constexpr bool operator==(const CaseColors&, const CaseColors&) = default;

private:
    /// For each primary, a bit for each case that has it.
    std::array<std::uint8_t, primaries.size()> cases_with_{};
    std::uint8_t size_ = 0;
};

} // namespace refract
