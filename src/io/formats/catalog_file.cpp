// Reads gettext's .mo format: a header, two tables of (size, offset) pairs for the original texts and their
// translations, and the texts themselves. A zero byte separates the plural forms of a text.

#include "refract/core/input_error.hpp"
#include "refract/io/languages.hpp"

namespace refract {
namespace {

/// Returns the 32-bit number at offset `place`. The build asks `msgfmt` for little-endian numbers.
std::size_t number_at(std::string_view bytes, std::size_t place) {
    if (bytes.size() < 4 || place > bytes.size() - 4) {
        throw InputError(untranslated("the catalog is cut short"));
    }
    std::size_t number = 0;
    for (std::size_t byte = 4; byte > 0; --byte) {
        number = number << 8U | static_cast<unsigned char>(bytes[place + byte - 1]);
    }
    return number;
}

} // namespace

Catalog parse_catalog(std::string_view bytes) {
    if (number_at(bytes, 0) != 0x950412DE) {
        throw InputError(untranslated("it is not a catalog"));
    }
    // In a real catalog the texts do not overlap, so their total size is at most the file's. Enforcing that
    // keeps a small file from expanding into a huge catalog.
    std::size_t room = bytes.size();
    const auto forms_at = [&](std::size_t table, std::size_t index) {
        const std::size_t size = number_at(bytes, number_at(bytes, table) + 8 * index);
        const std::size_t start = number_at(bytes, number_at(bytes, table) + 8 * index + 4);
        if (start > bytes.size() || size > std::min(room, bytes.size() - start)) {
            throw InputError(untranslated("the catalog is cut short"));
        }
        room -= size;
        std::vector<std::string> forms(1);
        for (const char byte : bytes.substr(start, size)) {
            if (byte == '\0') {
                forms.emplace_back();
            } else {
                forms.back().push_back(byte);
            }
        }
        return forms;
    };
    constexpr std::size_t count_place = 8;
    constexpr std::size_t originals = 12;
    constexpr std::size_t translations = 16;
    Catalog catalog;
    for (std::size_t index = 0; index < number_at(bytes, count_place); ++index) {
        std::string key = forms_at(originals, index).front();
        catalog.forms.emplace(std::move(key), forms_at(translations, index));
    }
    return catalog;
}

} // namespace refract
