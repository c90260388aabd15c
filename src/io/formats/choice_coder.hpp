#pragma once

#include "bit_stream.hpp"

#include "refract/core/text.hpp"

#include <array>
#include <concepts>
#include <string>

namespace refract {

/// The building blocks of the share code formats. With a `BitWriter` each function writes the value that it
/// is given. With a `BitReader` it ignores that value, and returns or stores the one that it reads. A format
/// is thus described only once, and its reader and writer cannot disagree.
template <class Stream>
class ChoiceCoder {
public:
    explicit ChoiceCoder(Stream& stream) : stream_(stream) {}

    /// Codes a value from 0 to `count` - 1, and returns the value that is in the stream.
    std::size_t choice(std::size_t value, std::size_t count) { return stream_.choice(value, count); }

    /// Codes an integer or an enumerator below `count`, in place.
    template <class Value>
    void code(Value& value, std::size_t count) {
        value = static_cast<Value>(choice(static_cast<std::size_t>(value), count));
    }

    void code_flags(std::same_as<bool> auto&... flags) { (code(flags, 2), ...); }

    /// Codes one bit, and returns the value that is in the stream.
    bool code_condition(bool holds) {
        code_flags(holds);
        return holds;
    }

    /// Codes a number from 1 to `most`, and returns the number that is in the stream.
    template <class Number>
    Number code_positive(Number number, std::size_t most) {
        return static_cast<Number>(choice(static_cast<std::size_t>(number) - 1, most) + 1);
    }

    /// Codes a text of at most `longest` bytes, in place.
    void code_text(std::string& text, std::size_t longest) {
        if (code_condition(!text.empty())) {
            text.resize(code_positive(text.size(), longest));
            for (char& letter : text) {
                code_letter(letter);
            }
        }
    }

private:
    /// The most frequent letters get short codes, so that English takes about five bits a letter and a
    /// level's lesson fits in a short code.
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

/// Trims a text that was read from a code, as the file reader does, so that the level does not change when it
/// is stored as a file. Throws `InputError` if the text is not UTF-8.
inline void normalize_decoded_text(std::string& text) {
    try {
        require_utf8(text);
    } catch (const InputError&) {
        throw InputError(tr("its text is not UTF-8"));
    }
    text = std::string{trimmed(text)};
}

} // namespace refract
