#pragma once

#include "refract/io/files.hpp"
#include "refract/io/level_loading.hpp"

#include <fmt/format.h>

#include <sstream>

namespace refract::test {

/// The campaigns that ship with the game. They are read once.
inline const std::vector<Campaign>& shipped_campaigns() {
    static const std::vector<Campaign> campaigns = load_campaigns(find_resources());
    return campaigns;
}

/// Loads a level that ships with the game. `number` counts from 1.
inline Level shipped(std::string_view campaign, int number) {
    std::istringstream no_input;
    return open_level(fmt::format("{}/{}", campaign, number), no_input).level;
}

} // namespace refract::test
