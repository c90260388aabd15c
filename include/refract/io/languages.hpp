#pragma once

#include "refract/core/catalog.hpp"

#include <filesystem>
#include <span>

namespace refract {

/// "en", and then the code of each catalog that the game was built with.
[[nodiscard]] std::vector<std::string> language_codes();

/// In any letter case, and with either kind of dash. Throws `InputError`, which lists them.
[[nodiscard]] std::string parse_language(std::string_view code);

/// The first that we have of those that a system prefers, which are like "de_AT" or "zh-Hans-CN"; or else
/// English.
[[nodiscard]] std::string best_language(std::span<const std::string> preferred);

/// The translations in a file that `msgfmt` made. Throws `InputError`.
[[nodiscard]] Catalog parse_catalog(std::string_view bytes);

/// `code` must be one of `language_codes`. Throws `Failure`.
[[nodiscard]] Catalog load_catalog(const std::filesystem::path& resources, std::string_view code);

} // namespace refract
