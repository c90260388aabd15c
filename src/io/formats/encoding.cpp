#include "refract/io/encoding.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/unicode.hpp"

namespace refract {
namespace {

std::string decode_utf16(std::string_view bytes, bool big_endian) {
    if (bytes.size() % 2 != 0) {
        throw InputError("the UTF-16 text is cut short");
    }
    std::vector<std::uint16_t> units;
    for (; !bytes.empty(); bytes.remove_prefix(2)) {
        const auto byte = [bytes](bool second) { return static_cast<unsigned char>(bytes[second ? 1 : 0]); };
        units.push_back(static_cast<std::uint16_t>(byte(!big_endian) << 8U | byte(big_endian)));
    }
    return from_utf16(units);
}

} // namespace

std::string decode_text(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return decode_utf16(bytes.substr(2), bytes.front() == '\xFE');
    }
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return decode_utf16(bytes, bytes[0] == '\0');
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    require_utf8(bytes);
    return std::string{bytes};
}

} // namespace refract
