#pragma once

#include "screens/screen.hpp"

/// Every screen, by the one thing that others need of it: a way to make it.
namespace refract::app {

/// A level by its place in a campaign.
struct Stop {
    const Campaign* campaign = nullptr;
    std::size_t index = 0;

    [[nodiscard]] const Puzzle& puzzle() const { return campaign->puzzles.at(index); }
};

struct Choice {
    std::string caption;
    std::function<void()> act;
};

[[nodiscard]] std::unique_ptr<Screen> make_title(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_overview(Context& context, const Campaign& campaign);
/// Plays a campaign's level, or without `stop` one from elsewhere.
[[nodiscard]] std::unique_ptr<Screen> make_play(Context& context, const Puzzle& puzzle,
                                                std::optional<Stop> stop);
[[nodiscard]] std::unique_ptr<Screen> make_ending(Context& context, const Campaign& campaign);
[[nodiscard]] std::unique_ptr<Screen> make_guide(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_settings(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_key_settings(Context& context);
/// Closes when a choice is made, before that choice acts. The first choice has the focus.
[[nodiscard]] std::unique_ptr<Screen> make_dialog(Context& context, std::string title, std::string text,
                                                  std::vector<Choice> choices);

} // namespace refract::app
