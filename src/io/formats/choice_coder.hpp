#pragma once

#include "bit_stream.hpp"

#include "refract/core/text.hpp"

#include <array>
#include <concepts>
#include <string>

namespace refract {

/// The parts that a code's format is described in. Each writes a value to a `BitWriter`, or overwrites it
/// from a `BitReader`. A format is so described once, and its two directions cannot disagree.
template <class Stream>
class ChoiceCoder {
public:
    explicit ChoiceCoder(Stream& stream) : stream_(stream) {}

    /// A value from 0 to `count` - 1. Gives the one that the stream has.
    std::size_t choice(std::size_t value, std::size_t count) { return stream_.choice(value, count); }

    template <class Value>
    void code(Value& value, std::size_t count) {
        value = static_cast<Value>(choice(static_cast<std::size_t>(value), count));
    }

    void code_flags(std::same_as<bool> auto&... flags) { (code(flags, 2), ...); }

    /// Codes whether something holds, and gives the answer that the stream has.
    bool code_condition(bool holds) {
        code_flags(holds);
        return holds;
    }

    /// A number from 1 to `most`.
    template <class Number>
    Number code_positive(Number number, std::size_t most) {
        return static_cast<Number>(choice(static_cast<std::size_t>(number) - 1, most) + 1);
    }

    void code_text(std::string& text, std::size_t longest) {
        if (code_condition(!text.empty())) {
            text.resize(code_positive(text.size(), longest));
            for (char& letter : text) {
                code_letter(letter);
            }
        }
    }

private:
    /// English takes about five bits a letter this way, which leaves room for a level's lesson.
    static constexpr std::array<std::string_view, 2> common_letters{" aeinort", ".bcdfghklmpsuvwy"};

    void code_letter(char& letter) {
        for (const std::string_view letters : common_letters) {
            if (const std::size_t place = letters.find(letter);
                code_condition(place != std::string_view::npos)) {
                letter = letters[choice(place, letters.size())];
                return;
            }
        }
        letter = static_cast<char>(choice(static_cast<unsigned char>(letter), 256));
    }

    Stream& stream_;
};

/// The longest texts that a code holds, in bytes.
inline constexpr std::size_t longest_coded_name = 200;
inline constexpr std::size_t longest_coded_story = 4000;

/// Trims a text from a code as a file's is trimmed, or it would change by being kept. Throws `InputError`.
inline void normalize_decoded_text(std::string& text) {
    try {
        require_utf8(text);
    } catch (const InputError&) {
        throw InputError(tr("its text is not UTF-8"));
    }
    text = std::string{trimmed(text)};
}

} // namespace refract
