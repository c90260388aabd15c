#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace refract {

/// The translations for one language. An empty catalog gives English.
struct Catalog {
    /// Returns the index of the plural form to use for a count.
    using PluralRule = std::size_t (*)(std::uint64_t);

    /// Returns a text's key in `forms`. The context and the text are joined as gettext joins them.
    [[nodiscard]] static std::string key_for(std::string_view context, std::string_view english) {
        return (context.empty() ? "" : std::string{context} + '\4') + std::string{english};
    }

    /// The translations by key. Each has one string, or one for each plural form.
    std::unordered_map<std::string, std::vector<std::string>> forms{};
    PluralRule plural = [](std::uint64_t count) -> std::size_t { return count == 1 ? 0 : 1; };
};

} // namespace refract
