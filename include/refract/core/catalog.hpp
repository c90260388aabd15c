#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace refract {

/// One language's translations. Without any it is English.
struct Catalog {
    /// Which of a translation's forms suits a count.
    using PluralRule = std::size_t (*)(std::uint64_t);

    /// As gettext joins them.
    [[nodiscard]] static std::string key_for(std::string_view context, std::string_view english) {
        return (context.empty() ? "" : std::string{context} + '\4') + std::string{english};
    }

    std::unordered_map<std::string, std::vector<std::string>> forms{};
    PluralRule plural = [](std::uint64_t count) -> std::size_t { return count == 1 ? 0 : 1; };
};

} // namespace refract
