#include "refract/io/languages.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/text.hpp"
#include "refract/io/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace refract {
namespace {

constexpr std::size_t max_catalog_bytes = std::size_t{8} << 20U;

/// A language that the game was built with.
struct BuiltLanguage {
    std::string_view code;
    Catalog::PluralRule plural;
};

/// A catalog states its plural rule as a C expression, which the build copies into languages.inc.
std::vector<BuiltLanguage> built_languages() {
    return {
        {"en", Catalog{}.plural},
#include "languages.inc"
    };
}

/// Returns a tag's language and its region or script (or ""), in lower case. Systems often name Chinese by
/// its country, so for Chinese the second part is always converted to a script.
std::vector<std::string> subtags_of(std::string_view tag) {
    std::vector<std::string> parts = mapped(split(tag.substr(0, tag.find_first_of(".@")), "-_"), lowercased);
    parts.resize(std::max<std::size_t>(parts.size(), 2));
    if (parts[0] == "zh" && parts[1].size() != 4) {
        parts[1] = parts[1] == "tw" || parts[1] == "hk" || parts[1] == "mo" ? "hant" : "hans";
    }
    parts.resize(2);
    return parts;
}

} // namespace

std::vector<std::string> language_codes() {
    return mapped(built_languages(),
                  [](const BuiltLanguage& language) { return std::string{language.code}; });
}

std::string parse_language(std::string_view code) {
    const std::vector<std::string> codes = language_codes();
    const auto found = std::ranges::find(codes, subtags_of(code), subtags_of);
    if (found == codes.end()) {
        throw InputError(
            fmt::format("unknown language {}; expected one of {}", in_quotes(code), fmt::join(codes, ", ")));
    }
    return *found;
}

std::string best_language(std::span<const std::string> preferred) {
    const std::vector<std::string> codes = language_codes();
    for (const std::string& tag : preferred) {
        const std::vector<std::string> wanted = subtags_of(tag);
        for (const std::vector<std::string>& subtags : {wanted, {wanted.front(), ""}}) {
            if (const auto found = std::ranges::find(codes, subtags, subtags_of); found != codes.end()) {
                return *found;
            }
        }
    }
    return codes.front();
}

Catalog load_catalog(const std::filesystem::path& resources, std::string_view code) {
    if (code == "en") {
        return {};
    }
    const std::filesystem::path path = resources / "languages" / fmt::format("{}.mo", code);
    Catalog catalog =
        at_location(to_utf8(path), [&] { return parse_catalog(read_file(path, max_catalog_bytes)); });
    const std::vector<BuiltLanguage> built = built_languages();
    catalog.plural = std::ranges::find(built, code, &BuiltLanguage::code)->plural;
    return catalog;
}

} // namespace refract
