#include "readers.hpp"

#include "refract/core/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

// A code is: marker, version, length, header check, level, checksum. Only the level's part may differ between
// versions, so that any release can tell a newer code from a damaged one.
namespace refract {
namespace {

constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t version_place = share_code_marker.size();
constexpr std::size_t length_place = version_place + 1;
constexpr std::size_t length_size = 3;
constexpr std::size_t header_size = length_place + length_size + 1;
constexpr std::size_t checksum_size = 5;
/// The largest prime of five digits. A prime notices every changed digit and every swap of neighbors.
constexpr std::uint64_t checksum_modulus = 916'132'829;
/// A digit stands for five or six bits, so the last may need this many to fill it.
constexpr std::size_t most_padding = 5;
/// Each try may read the whole text, so a text full of markers must not get one for each.
constexpr int most_failures = 16;

bool is_digit(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= 'a' && letter <= 'z');
}

/// The digits as one number, modulo `checksum_modulus`.
std::uint64_t value_of(std::string_view number) {
    std::uint64_t value = 0;
    for (const char digit : number) {
        value = (value * digits.size() + digits.find(digit)) % checksum_modulus;
    }
    return value;
}

std::string spelled(std::uint64_t value, std::size_t size) {
    std::string number(size, '0');
    for (auto digit = number.rbegin(); digit != number.rend(); ++digit, value /= digits.size()) {
        *digit = digits[static_cast<std::size_t>(value % digits.size())];
    }
    return number;
}

/// The length has a check of its own, or a slip in it would pass for a cut.
char header_check(std::string_view code) {
    std::size_t sum = 0;
    for (const char digit : code.substr(version_place, 1 + length_size)) {
        sum += digits.find(digit);
    }
    return digits[sum % digits.size()];
}

std::string checksum(std::string_view start_of_code) {
    return spelled(value_of(start_of_code), checksum_size);
}

std::string to_digits(Bits bits) {
    bits.resize(bits.size() + most_padding);
    std::string number;
    for (BitReader reader{bits}; reader.bits_left() > most_padding;) {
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

/// Up to `count` digits from the start of `text`, past whatever stands between them.
std::string first_digits(std::string_view text, std::size_t count) {
    std::string found;
    for (std::size_t index = 0; index < text.size() && found.size() < count; ++index) {
        if (is_digit(text[index])) {
            found += text[index];
        }
    }
    return found;
}

/// The size of the first word, without the punctuation after it.
std::size_t word_size(std::string_view text) {
    return text.substr(0, text.find(' ')).find_last_of(digits) + 1;
}

/// `text` without line breaks and invisible characters, so that a code is one word again.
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
            // Chat programs and mailers slip the other blanks into a long word.
            joined += letter;
        }
    }
    return from_code_points(joined);
}

/// What follows one marker.
struct Candidate {
    std::string code;
    /// Empty if the code is sound.
    Phrase fault;
    /// Without one, it may be just a word that has the marker in it.
    bool has_header = true;
};

Candidate examine(std::string_view text) {
    const Phrase mistyped = tr("it is mistyped; copy the whole code again");
    // Words after a cut code make up its number of digits, so only its own word shows the cut.
    const std::size_t present = word_size(text);
    const std::string header = first_digits(text, header_size);
    if (header.size() < header_size || header.back() != header_check(header)) {
        return {
            {}, present < header_size ? tr("it is cut short; copy the whole code again") : mistyped, false};
    }
    const std::size_t body_size = header_size + value_of(header.substr(length_place, length_size));
    const std::size_t size = body_size + checksum_size;
    std::string code = first_digits(text, size);
    if (code.size() == size && code.ends_with(checksum(std::string_view{code}.substr(0, body_size)))) {
        return {std::move(code), {}};
    }
    if (present < size) {
        return {{},
                tr("it is cut short, at {present} of its {total} characters; copy the whole code again",
                   present, size)};
    }
    return {{}, mistyped};
}

std::vector<Candidate> candidates_in(std::string_view text) {
    std::vector<Candidate> found;
    int failures = 0;
    for (std::size_t start = text.find(share_code_marker);
         start != std::string_view::npos && failures < most_failures && found.size() <= max_levels_in_text;
         start = text.find(share_code_marker, start + std::max<std::size_t>(1, found.back().code.size()))) {
        failures += found.emplace_back(examine(text.substr(start))).fault.empty() ? 0 : 1;
    }
    return found;
}

Level decode(const Candidate& candidate) {
    if (!candidate.fault.empty()) {
        throw InputError(candidate.fault);
    }
    const std::string_view code = candidate.code;
    const auto version = static_cast<int>(digits.find(code[version_place]));
    if (version < 1 || version > newest_level_format) {
        throw InputError(version > 0
                             ? tr("it was made by a newer version of Refract; update the game to open it")
                             : tr("there is no version 0"));
    }
    const Bits bits = to_bits(code.substr(header_size, code.size() - header_size - checksum_size));
    BitReader reader{bits};
    Level level = read_level_bits(reader, version);
    if (reader.bits_left() > most_padding) {
        throw InputError(tr("it goes on after the end of the level"));
    }
    return level;
}

} // namespace

std::string share_code(const Level& level) {
    const int version = format_needed(level);
    const std::string body = to_digits(write_level_bits(level, version));
    std::string code = std::string{share_code_marker} + digits[static_cast<std::size_t>(version)] +
                       spelled(body.size(), length_size);
    code += header_check(code);
    code += body;
    return code + checksum(code);
}

bool holds_share_code(std::string_view text) {
    return !find_codes(text).empty();
}

Findings find_codes(std::string_view text) {
    const std::string joined = unwrapped(text);
    std::vector<Candidate> ours = candidates_in(joined);
    const Findings theirs = find_solstice_codes(joined);
    const auto is_sound = [](const Candidate& candidate) { return candidate.fault.empty(); };
    // Our marker may turn up by chance, in a word or inside one of their codes.
    if (!theirs.empty() || std::ranges::any_of(ours, is_sound)) {
        std::erase_if(ours, [&](const Candidate& candidate) {
            return !is_sound(candidate) && (!candidate.has_header || !theirs.empty());
        });
    }
    Findings found;
    for (const Candidate& candidate : ours) {
        found.push_back(
            {[candidate] {
                 return LoadedLevel{at_place(tr("share code"), [&] { return decode(candidate); }), {}};
             },
             !is_sound(candidate)});
    }
    found.insert(found.end(), theirs.begin(), theirs.end());
    std::ranges::stable_partition(found, std::logical_not{}, &Finding::is_damaged);
    return found;
}

} // namespace refract
