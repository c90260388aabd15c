#pragma once

#include "gfx/theme.hpp"

#include <filesystem>

namespace refract::app {

/// Reads each theme's file when the theme is first asked for. The themes that it returns last as long as it
/// does. Both functions throw if a file cannot be read or is invalid.
class ThemeLibrary {
public:
    explicit ThemeLibrary(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const Theme& get(const std::string& name);
    /// Returns the named theme, or the default one for an empty name. With `high_contrast` it has the colors
    /// of the contrast theme.
    [[nodiscard]] const Theme& choose(const std::string& name, bool high_contrast);

private:
    std::filesystem::path folder_;
    std::map<std::string, Theme> themes_;
};

} // namespace refract::app
