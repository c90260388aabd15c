#include "code_envelope.hpp"

#include "refract/core/unicode.hpp"

#include <cstdint>

namespace refract {
namespace {

constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t checksum_size = 5;
/// The largest prime that fits in five digits. A prime modulus detects every changed digit and every swap of
/// two neighbors.
constexpr std::uint64_t checksum_modulus = 916'132'829;
/// A digit stands for five or six bits, so up to five bits of padding may be needed to fill the last one.
constexpr std::size_t max_padding_bits = 5;

bool is_digit(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= 'a' && letter <= 'z');
}

/// Returns the value of a base-62 number, modulo `checksum_modulus`.
std::uint64_t base62_value(std::string_view number) {
    std::uint64_t value = 0;
    for (const char digit : number) {
        value = (value * digits.size() + digits.find(digit)) % checksum_modulus;
    }
    return value;
}

std::string to_base62(std::uint64_t value, std::size_t size) {
    std::string number(size, '0');
    for (auto digit = number.rbegin(); digit != number.rend(); ++digit, value /= digits.size()) {
        *digit = digits[static_cast<std::size_t>(value % digits.size())];
    }
    return number;
}

/// Returns the header's check digit. Without it, a mistyped length would be reported as a truncated code.
char header_check(std::string_view version_and_length) {
    std::size_t sum = 0;
    for (const char digit : version_and_length) {
        sum += digits.find(digit);
    }
    return digits[sum % digits.size()];
}

std::string checksum(std::string_view start_of_code) {
    return to_base62(base62_value(start_of_code), checksum_size);
}

std::string to_digits(Bits bits) {
    bits.resize(bits.size() + max_padding_bits);
    std::string number;
    for (BitReader reader{bits}; reader.bits_left() > max_padding_bits;) {
        number += digits[reader.read(digits.size())];
    }
    return number;
}

Bits to_bits(std::string_view number) {
    BitWriter writer;
    for (const char digit : number) {
        writer.choice(digits.find(digit), digits.size());
    }
    return writer.bits();
}

/// Digits that have been collected from a text, and the number of bytes that they span in it.
struct Digits {
    std::string found;
    std::size_t text_size = 0;
};

/// Returns up to `count` digits from the start of `text`, skipping all other characters.
Digits first_digits(std::string_view text, std::size_t count) {
    Digits first;
    for (; first.text_size < text.size() && first.found.size() < count; ++first.text_size) {
        if (is_digit(text[first.text_size])) {
            first.found += text[first.text_size];
        }
    }
    return first;
}

/// Returns the size of the first word of `text`, without any punctuation after it.
std::size_t word_size(std::string_view text) {
    return text.substr(0, text.find(' ')).find_last_of(digits) + 1;
}

} // namespace

std::string unwrapped(std::string_view text) {
    const std::u32string letters = code_points(text);
    std::u32string joined;
    for (std::size_t next = 0; next < letters.size();) {
        const char32_t letter = letters[next++];
        if (letter == U'\n' || letter == U'\r') {
            joined.erase(joined.find_last_not_of(U' ') + 1);
            // The next line may be indented, or quoted as in a reply.
            next = letters.find_first_not_of(U"\r\n\t >", next);
        } else if (letter == U' ' || letter == U'\t') {
            joined += U' ';
        } else if (!is_blank(letter)) {
            // Chat and mail programs insert invisible blanks into long words, so all other blanks are
            // dropped.
            joined += letter;
        }
    }
    return from_code_points(joined);
}

std::string CodeEnvelope::encode(int version, Bits contents) const {
    const std::string body = to_digits(std::move(contents));
    if (base62_value(to_base62(body.size(), length_size)) != body.size()) {
        throw InputError(tr("it is too long for a code"));
    }
    const std::string version_and_length =
        digits[static_cast<std::size_t>(version)] + to_base62(body.size(), length_size);
    const std::string code =
        std::string{marker} + version_and_length + header_check(version_and_length) + body;
    return code + checksum(code);
}

bool CodeEnvelope::starts_with_marker(std::string_view text) const {
    return text.starts_with(marker.front()) && first_digits(text, marker.size()).found == marker;
}

CodeCandidate CodeEnvelope::examine(std::string_view text) const {
    const Phrase mistyped = tr("it is mistyped; copy the whole code again");
    // The words after a truncated code would supply its missing digits, so only the length of its own word
    // shows that it was cut.
    const std::size_t present = word_size(text);
    const std::string header = first_digits(text, header_size()).found;
    if (header.size() < header_size() ||
        header.back() != header_check(header.substr(marker.size(), 1 + length_size))) {
        return {.fault =
                    present < header_size() ? tr("it is cut short; copy the whole code again") : mistyped,
                .has_header = false};
    }
    const std::size_t body_size = header_size() + base62_value(header.substr(marker.size() + 1, length_size));
    const std::size_t size = body_size + checksum_size;
    auto [code, text_size] = first_digits(text, size);
    if (code.size() == size && code.ends_with(checksum(std::string_view{code}.substr(0, body_size)))) {
        return {.code = std::move(code), .text_size = text_size};
    }
    if (present < size) {
        return {.fault =
                    tr("it is cut short, at {present} of its {total} characters; copy the whole code again",
                       present, size)};
    }
    return {.fault = mistyped};
}

void CodeEnvelope::decode(const CodeCandidate& candidate,
                          const std::function<void(BitReader&, int)>& read) const {
    if (!candidate.fault.empty()) {
        throw InputError(candidate.fault);
    }
    const std::string_view code = candidate.code;
    const auto version = static_cast<int>(digits.find(code[marker.size()]));
    if (version < 1 || version > newest_version) {
        throw InputError(version > 0
                             ? tr("it was made by a newer version of Refract; update the game to open it")
                             : tr("there is no version 0"));
    }
    const Bits bits = to_bits(code.substr(header_size(), code.size() - header_size() - checksum_size));
    BitReader reader{bits};
    read(reader, version);
    if (reader.bits_left() > max_padding_bits) {
        throw InputError(tr("it goes on after the end of the level"));
    }
}

} // namespace refract
