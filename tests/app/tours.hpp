#pragma once

#include "app/players.hpp"
#include "support/catch.hpp"

/// Walks through the game at the largest text size. None goes by what the screen says, so all work in any
/// language.
namespace refract::test {

/// Between them they have every kind of hint.
inline constexpr std::array<std::pair<const char*, int>, 7> hinted_levels{{{"refract", 29},
                                                                           {"refract", 19},
                                                                           {"lighthouse", 60},
                                                                           {"circuits", 4},
                                                                           {"circuits", 13},
                                                                           {"drift", 11},
                                                                           {"dungeon", 8}}};

/// Unlike a test for emptiness, it prints the faults.
[[nodiscard]] inline auto is_faultless() {
    return Catch::Matchers::Equals(std::string{});
}

struct Tour {
    app::PixelSize size = small_window;
    /// Called on each game before it is looked at.
    std::function<void(Rig&)> prepare = [](Rig& /*rig*/) {};
    /// Says what is wrong with a screen, a line for each fault.
    std::function<std::string(Rig&)> inspect;

    /// Each returns the faults that it found, without repeats.
    [[nodiscard]] std::string every_level(Device device) const;
    [[nodiscard]] std::string menus_over(std::string_view campaign) const;
    [[nodiscard]] std::string endless_daily_and_lab() const;
    [[nodiscard]] std::string making_a_pack() const;
    [[nodiscard]] std::string hints_on(std::string_view campaign, int number) const;
    [[nodiscard]] std::string packs_and_bad_files() const;
};

} // namespace refract::test
