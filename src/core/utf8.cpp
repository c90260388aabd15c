#include "refract/core/utf8.hpp"

#include "refract/core/input_error.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

namespace refract {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t last_code_point = 0x10FFFF;
/// The smallest code point that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> smallest_for_length{0, 0x80, 0x800, 0x10000};

/// Takes the first letter off `text`, which is not empty. If it is not valid, takes one byte.
std::optional<char32_t> take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto marks = static_cast<std::size_t>(std::countl_one(lead));
    const std::size_t length = std::max<std::size_t>(marks, 1);
    bool is_valid = marks != 1 && length <= 4 && length <= text.size();
    char32_t point = lead & (0x7FU >> marks);
    for (std::size_t more = 1; is_valid && more < length; ++more) {
        const auto byte = static_cast<unsigned char>(text[more]);
        is_valid = (byte & 0xC0U) == 0x80U;
        point = point << 6U | (byte & 0x3FU);
    }
    is_valid = is_valid && point >= smallest_for_length.at(length - 1) && point <= last_code_point &&
               (point < first_surrogate || point > last_surrogate);
    text.remove_prefix(is_valid ? length : 1);
    return is_valid ? std::optional{point} : std::nullopt;
}

} // namespace

void require_utf8(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        if (!take_code_point(rest)) {
            const auto breaks = std::ranges::count(text.substr(0, text.size() - rest.size()), '\n');
            throw InputError("line " + std::to_string(breaks + 1) +
                             ": the text is not UTF-8; save it as UTF-8");
        }
    }
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        points += take_code_point(text).value_or(replacement);
    }
    return points;
}

std::string to_utf8(char32_t code_point) {
    const auto length = static_cast<std::size_t>(std::ranges::count_if(
        smallest_for_length, [=](char32_t smallest) { return code_point >= smallest; }));
    std::string bytes(length, '\0');
    for (std::size_t index = length - 1; index > 0; --index) {
        bytes[index] = static_cast<char>(0x80U | (code_point & 0x3FU));
        code_point >>= 6U;
    }
    bytes[0] = static_cast<char>(length == 1 ? code_point : (0xF00U >> length & 0xFFU) | code_point);
    return bytes;
}

} // namespace refract
