#pragma once

#include "refract/core/catalog.hpp"

#include <filesystem>
#include <span>

/// Chooses the player's language and loads its catalog of translations.
namespace refract {

/// Returns "en", followed by the code of each catalog that the game was built with.
[[nodiscard]] std::vector<std::string> language_codes();

/// Returns the entry of `language_codes` that `code` names, in any letter case and with a hyphen or an
/// underscore. Throws `InputError`, which lists the known codes.
[[nodiscard]] std::string parse_language(std::string_view code);

/// Returns the code of the first language in `preferred` that the game has, or "en". The entries are the
/// system's own tags, such as "de_AT" or "zh-Hans-CN".
[[nodiscard]] std::string best_language(std::span<const std::string> preferred);

/// Parses a little-endian gettext .mo file, without setting the plural rule. Throws `InputError`.
[[nodiscard]] Catalog parse_catalog(std::string_view bytes);

/// Loads the catalog for `code`, which must be one of `language_codes`. Throws `Failure`.
[[nodiscard]] Catalog load_catalog(const std::filesystem::path& resources, std::string_view code);

} // namespace refract
