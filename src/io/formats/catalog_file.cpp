#include "refract/core/input_error.hpp"
#include "refract/io/languages.hpp"

namespace refract {
namespace {

/// The build asks `msgfmt` for little-endian numbers.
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
    // Texts do not overlap, so a few bytes cannot stand for very many.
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
            byte == '\0' ? static_cast<void>(forms.emplace_back()) : forms.back().push_back(byte);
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
