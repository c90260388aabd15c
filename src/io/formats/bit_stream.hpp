#pragma once

#include "refract/core/input_error.hpp"

#include <bit>
#include <cassert>
#include <cstddef>
#include <vector>

/// Reads and writes a sequence of choices as bits. A choice among `count` options is coded in truncated
/// binary: the first few options take one bit less than the rest. Every bit pattern stands for some option,
/// so a value that is read is always in range.
namespace refract {

using Bits = std::vector<bool>;

/// The code lengths of a choice: the first `short_options` options take `bits` bits, and the rest one more.
struct ChoiceWidth {
    std::size_t bits = 0;
    std::size_t short_options = 0;

    explicit ChoiceWidth(std::size_t count) {
        assert(count > 0);
        const std::size_t power = std::bit_floor(count);
        bits = static_cast<std::size_t>(std::countr_zero(power));
        short_options = 2 * power - count;
    }
};

/// Appends choices to a sequence of bits.
class BitWriter {
public:
    /// Writes `value`, which is below `count`, and returns it.
    std::size_t choice(std::size_t value, std::size_t count) {
        assert(value < count);
        const ChoiceWidth width{count};
        const bool is_short = value < width.short_options;
        const std::size_t pattern = is_short ? value : value + width.short_options;
        for (std::size_t left = width.bits + (is_short ? 0 : 1); left > 0; --left) {
            bits_.push_back((pattern >> (left - 1) & 1U) != 0);
        }
        return value;
    }

    [[nodiscard]] const Bits& bits() const { return bits_; }

private:
    Bits bits_;
};

/// Reads choices from a sequence of bits, which must outlive the reader.
class BitReader {
public:
    explicit BitReader(const Bits& bits) : bits_(bits) {}

    /// Reads a value below `count`. Throws `InputError` if the bits run out.
    std::size_t read(std::size_t count) {
        const ChoiceWidth width{count};
        std::size_t pattern = 0;
        for (std::size_t left = width.bits; left > 0; --left) {
            pattern = 2 * pattern + next_bit();
        }
        return pattern < width.short_options ? pattern : 2 * pattern + next_bit() - width.short_options;
    }

    /// Calls `read`. It has the signature of `BitWriter::choice`, so that `ChoiceCoder` can use either
    /// stream.
    std::size_t choice(std::size_t /*value*/, std::size_t count) { return read(count); }

    [[nodiscard]] std::size_t bits_left() const { return bits_.size() - position_; }

private:
    std::size_t next_bit() {
        if (bits_left() == 0) {
            throw InputError(tr("it ends in the middle of the level"));
        }
        return bits_[position_++] ? 1 : 0;
    }

    const Bits& bits_;
    std::size_t position_ = 0;
};

} // namespace refract
