#include "refract/io/encoding.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/utf8.hpp"

namespace refract {
namespace {

constexpr char32_t first_low_surrogate = 0xDC00;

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
        if (point >= first_surrogate && point <= last_surrogate) {
            index += 2;
            const char32_t low = unit_at(index);
            if (point >= first_low_surrogate || low < first_low_surrogate || low > last_surrogate) {
                throw InputError("the text is not valid UTF-16");
            }
            point = 0x10000 + ((point - first_surrogate) << 10U) + (low - first_low_surrogate);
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
    require_utf8(bytes);
    return std::string{bytes};
}

} // namespace refract
