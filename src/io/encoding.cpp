#include "refract/io/encoding.hpp"

#include "refract/core/input_error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

namespace refract {
namespace {

constexpr char32_t first_high_surrogate = 0xD800;
constexpr char32_t first_low_surrogate = 0xDC00;
constexpr char32_t last_surrogate = 0xDFFF;
constexpr char32_t last_code_point = 0x10FFFF;
/// The smallest code point that needs 1, 2, 3 and 4 bytes of UTF-8.
constexpr std::array<char32_t, 4> smallest_for_length{0, 0x80, 0x800, 0x10000};

bool is_surrogate(char32_t unit) {
    return unit >= first_high_surrogate && unit <= last_surrogate;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t index) -> char32_t {
        if (index + 1 >= bytes.size()) {
            throw InputError("the UTF-16 text is cut short");
        }
        const char32_t first = static_cast<unsigned char>(bytes[index]);
        const char32_t second = static_cast<unsigned char>(bytes[index + 1]);
        return big_endian ? first << 8U | second : second << 8U | first;
    };
    std::string text;
    for (std::size_t index = 0; index < bytes.size(); index += 2) {
        char32_t point = unit_at(index);
        if (is_surrogate(point)) {
            index += 2;
            const char32_t low = unit_at(index);
            if (point >= first_low_surrogate || low < first_low_surrogate || low > last_surrogate) {
                throw InputError("the text is not valid UTF-16");
            }
            point = 0x10000 + ((point - first_high_surrogate) << 10U) + (low - first_low_surrogate);
        }
        text += to_utf8(point);
    }
    return text;
}

} // namespace

std::string decode_text(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(bytes.substr(2), bytes.front() == '\xFE');
    }
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return from_utf16(bytes, bytes[0] == '\0');
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    static_cast<void>(code_points(bytes));
    return std::string{bytes};
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    for (std::size_t index = 0; index < text.size();) {
        const auto lead = static_cast<unsigned char>(text[index]);
        const auto marks = static_cast<std::size_t>(std::countl_one(lead));
        const std::size_t length = std::max<std::size_t>(marks, 1);
        bool is_valid = marks != 1 && length <= 4 && index + length <= text.size();
        char32_t point = lead & (0x7FU >> marks);
        for (std::size_t more = 1; is_valid && more < length; ++more) {
            const auto byte = static_cast<unsigned char>(text[index + more]);
            is_valid = (byte & 0xC0U) == 0x80U;
            point = point << 6U | (byte & 0x3FU);
        }
        if (!is_valid || point < smallest_for_length.at(length - 1) || point > last_code_point ||
            is_surrogate(point)) {
            throw InputError(fmt::format("line {}: the text is not UTF-8; save it as UTF-8",
                                         1 + std::ranges::count(points, U'\n')));
        }
        points += point;
        index += length;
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
