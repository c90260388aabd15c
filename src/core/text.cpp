#include "refract/core/text.hpp"

#include "refract/core/input_error.hpp"

#include <algorithm>
#include <charconv>
#include <locale>
#include <numeric>

namespace refract {
namespace {

/// The most code points of the user's input that a message repeats.
constexpr std::size_t longest_quotation = 40;

/// Returns the Levenshtein distance between two strings, counted in bytes.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column <= b.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == b[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lowercased(std::string_view text) {
    std::string lower{text};
    static const auto& ascii = std::use_facet<std::ctype<char>>(std::locale::classic());
    ascii.tolower(lower.data(), lower.data() + lower.size());
    return lower;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view part = trimmed(text.substr(start, end - start)); !part.empty()) {
            parts.push_back(part);
        }
        start = end + 1;
    }
    return parts;
}

std::optional<int> to_number(std::string_view text) {
    int number = 0;
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    const auto [stop, error] = std::from_chars(begin, end, number);
    return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

std::uint64_t stable_hash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return hash;
}

std::string in_quotes(std::string_view text) {
    // A code point takes at most four bytes, so this prefix is enough to tell whether the text is too long.
    const std::u32string letters = code_points(text.substr(0, 4 * longest_quotation + 1));
    return '"' + printable(from_code_points(letters.substr(0, longest_quotation))) +
           (letters.size() > longest_quotation ? "...\"" : "\"");
}

std::optional<std::string_view> nearest_word(std::string_view typed,
                                             std::span<const std::string_view> words) {
    const std::string lower = lowercased(typed.substr(0, longest_quotation));
    std::optional<std::string_view> nearest;
    std::size_t fewest_edits = lower.size() < 4 ? 2 : 3;
    for (const std::string_view word : words) {
        if (const std::size_t edits = edit_distance(lower, word); edits < fewest_edits) {
            fewest_edits = edits;
            nearest = word;
        }
    }
    return nearest;
}

std::size_t find_word(std::string_view typed, std::span<const std::string_view> words, const Phrase& noun) {
    const auto found = std::ranges::find(words, lowercased(trimmed(typed)));
    if (found != words.end()) {
        return static_cast<std::size_t>(found - words.begin());
    }
    if (const auto nearest = nearest_word(trimmed(typed), words)) {
        throw InputError(tr("unknown {kind} {word}; did you mean {nearest}?", noun, in_quotes(typed),
                            in_quotes(*nearest)));
    }
    std::string known;
    for (const std::string_view word : words) {
        known.append(known.empty() ? "" : ", ").append(word);
    }
    throw InputError(tr("unknown {kind} {word}; expected one of {words}", noun, in_quotes(typed), known));
}

} // namespace refract
