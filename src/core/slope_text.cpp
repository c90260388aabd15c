#include "refract/core/slope_text.hpp"

#include "refract/core/unicode.hpp"

#include <array>

namespace refract {
namespace {

constexpr const char* slope_context = "slope";
/// In the order of `Slope`.
constexpr std::array<std::string_view, 4> slope_signs{"“|”", "“/”", "“–”", "“\\”"};
constexpr char32_t first_slope_icon = 0xEE00;

} // namespace

Phrase slope_symbol(Slope slope) {
    return Phrase::entry(slope_context, slope_signs.at(static_cast<std::size_t>(slope)));
}

void add_slope_icons(Catalog& catalog) {
    for (char32_t icon = first_slope_icon; const std::string_view sign : slope_signs) {
        catalog.forms[Catalog::key_for(slope_context, sign)] = {from_code_points({&icon, 1})};
        ++icon;
    }
}

std::optional<Slope> slope_of_icon(char32_t letter) {
    const bool is_icon = letter >= first_slope_icon && letter - first_slope_icon < slope_signs.size();
    return is_icon ? std::optional{static_cast<Slope>(letter - first_slope_icon)} : std::nullopt;
}

} // namespace refract
