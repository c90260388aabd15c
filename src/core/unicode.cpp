#include "refract/core/unicode.hpp"

#include "refract/core/input_error.hpp"

#include <unicase.h>
#include <unictype.h>
#include <unigbrk.h>
#include <unilbrk.h>
#include <unistr.h>
#include <uniwbrk.h>

#include <algorithm>
#include <array>
#include <memory>

namespace refract {
namespace {

// These avoid `std::uint8_t` and `std::uint16_t`, because libunistring defines those names as macros on some
// systems.
using Byte = unsigned char;
using Utf16Unit = unsigned short;

const Byte* bytes_of(std::string_view text) {
    return reinterpret_cast<const Byte*>(text.data());
}

/// Copies and frees a string that libunistring has allocated. `length` is a reference because the call that
/// yields `bytes` also sets it, and the order in which arguments are evaluated is unspecified.
std::string adopt(Byte* bytes, const std::size_t& length) {
    const std::unique_ptr<Byte, void (*)(void*)> owner{bytes, std::free};
    return bytes != nullptr ? std::string{bytes, bytes + length} : std::string{};
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::vector<Utf16Unit> units;
    for (; bytes.size() > 1; bytes.remove_prefix(2)) {
        units.push_back(static_cast<Utf16Unit>(bytes_of(bytes)[big_endian ? 0 : 1] << 8U |
                                               bytes_of(bytes)[big_endian ? 1 : 0]));
    }
    if (!bytes.empty() || u16_check(units.data(), units.size()) != nullptr) {
        throw InputError(bytes.empty() ? tr("the text is not valid UTF-16")
                                       : tr("the UTF-16 text is cut short"));
    }
    std::size_t length = 0;
    return adopt(u16_to_u8(units.data(), units.size(), nullptr, &length), length);
}

/// Returns every offset after 0 at which `flags` holds `wanted`.
std::vector<std::size_t> offsets_of(std::string_view flags, char wanted) {
    std::vector<std::size_t> offsets;
    for (std::size_t offset = flags.find(wanted, 1); offset != std::string_view::npos;
         offset = flags.find(wanted, offset + 1)) {
        offsets.push_back(offset);
    }
    return offsets;
}

} // namespace

void require_utf8(std::string_view text) {
    if (const Byte* const fault = u8_check(bytes_of(text), text.size())) {
        const auto breaks = std::count(bytes_of(text), fault, '\n');
        throw InputError(tr("line {line}: the text is not UTF-8; save it as UTF-8", breaks + 1));
    }
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        ucs4_t point = 0;
        const int size = u8_mbtouc(&point, bytes_of(text), text.size());
        points += static_cast<char32_t>(point);
        text.remove_prefix(static_cast<std::size_t>(size));
    }
    return points;
}

std::string from_code_points(std::u32string_view letters) {
    std::string text;
    for (const char32_t letter : letters) {
        std::array<Byte, 4> bytes{};
        const auto size = static_cast<std::size_t>(std::max(0, u8_uctomb(bytes.data(), letter, 4)));
        text.append(reinterpret_cast<const char*>(bytes.data()), size);
    }
    return text;
}

std::string decode_text(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(bytes.substr(2), bytes.front() == '\xFE');
    }
    // UTF-16 without a byte-order mark is recognized by the zero byte in its first character.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return from_utf16(bytes, bytes[0] == '\0');
    }
    bytes.remove_prefix(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    require_utf8(bytes);
    return std::string{bytes};
}

std::string printable(std::string_view text) {
    // Every label comes through here in every frame, and nearly none has a byte that could begin a control
    // character.
    const auto may_be_control = [](Byte byte) { return byte < 0x20 || byte == 0x7F || byte == 0xC2; };
    if (std::none_of(bytes_of(text), bytes_of(text) + text.size(), may_be_control) &&
        u8_check(bytes_of(text), text.size()) == nullptr) {
        return std::string{text};
    }
    std::u32string letters = code_points(text);
    std::ranges::replace_if(
        letters,
        [](char32_t letter) { return uc_is_general_category_withtable(letter, UC_CATEGORY_MASK_Cc); }, U' ');
    return from_code_points(letters);
}

bool is_space(char32_t letter) {
    return letter == U'\t' || uc_is_general_category_withtable(letter, UC_CATEGORY_MASK_Zs);
}

bool is_blank(char32_t letter) {
    return uc_is_general_category_withtable(letter,
                                            UC_CATEGORY_MASK_Z | UC_CATEGORY_MASK_Cc | UC_CATEGORY_MASK_Cf);
}

std::size_t blank_size(std::string_view text) {
    ucs4_t letter = 0;
    const int size = text.empty() ? 0 : u8_mbtouc(&letter, bytes_of(text), text.size());
    return is_blank(letter) ? static_cast<std::size_t>(size) : 0;
}

std::string uppercased(std::string_view text) {
    std::size_t length = 0;
    return adopt(u8_toupper(bytes_of(text), text.size(), nullptr, nullptr, nullptr, &length), length);
}

std::string capitalized(std::string_view text) {
    std::u32string letters = code_points(text);
    if (!letters.empty()) {
        letters.front() = uc_totitle(letters.front());
    }
    return from_code_points(letters);
}

std::vector<std::size_t> grapheme_ends(std::string_view text) {
    std::string flags(text.size() + 1, 1);
    u8_grapheme_breaks(bytes_of(text), text.size(), flags.data());
    return offsets_of(flags, 1);
}

std::string_view truncated_to_bytes(std::string_view text, std::size_t most_bytes) {
    const std::vector<std::size_t> ends = grapheme_ends(text);
    const auto beyond = std::ranges::upper_bound(ends, most_bytes);
    return text.substr(0, beyond == ends.begin() ? 0 : *(beyond - 1));
}

std::vector<std::size_t> word_ends(std::string_view text) {
    std::string flags(text.size() + 1, 1);
    u8_wordbreaks(bytes_of(text), text.size(), flags.data());
    return offsets_of(flags, 1);
}

std::vector<std::size_t> line_starts(std::string_view text) {
    std::string flags(text.size(), 0);
    u8_possible_linebreaks(bytes_of(text), text.size(), "UTF-8", flags.data());
    return offsets_of(flags, UC_BREAK_POSSIBLE);
}

} // namespace refract
