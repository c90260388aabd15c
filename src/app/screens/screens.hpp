#pragma once

#include "screens/screen.hpp"

/// Every screen, by the one thing that others need of it: a way to make it.
namespace refract::app {

class Editing;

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

enum class PlayMode : std::uint8_t {
    Play,
    /// The editor's test run: nothing is saved.
    Trial,
    /// The level's solution plays itself, and nothing is saved.
    Watch,
};

/// What surrounds a level in play: a campaign, Endless, Daily or the Lab.
struct Venue {
    /// Shown over the level's name.
    std::string place;
    /// Without one, the level's pieces decide.
    std::optional<std::string> theme{};
    PlayMode mode = PlayMode::Play;
    /// A second hint says why.
    bool explains = false;
    /// After a win. It acts once the play screen has closed.
    Choice onward{"Done", [] {}};
    /// Another button for the win panel.
    std::optional<Choice> extra{};
};

[[nodiscard]] std::unique_ptr<Screen> make_play(Context& context, const Puzzle& puzzle, Venue venue);
[[nodiscard]] std::unique_ptr<Screen> make_play(Context& context, Stop stop);
/// For a level from outside the game.
[[nodiscard]] std::unique_ptr<Screen> make_play(Context& context, const Level& level);

[[nodiscard]] std::unique_ptr<Screen> make_title(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_overview(Context& context, const Campaign& campaign);
[[nodiscard]] std::unique_ptr<Screen> make_ending(Context& context, const Campaign& campaign);
[[nodiscard]] std::unique_ptr<Screen> make_endless(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_daily(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_my_levels(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_lab(Context& context, const UserLevels::Entry& entry);
[[nodiscard]] std::unique_ptr<Screen> make_details(Context& context, Editing& editing);
[[nodiscard]] std::unique_ptr<Screen> make_lab_guide(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_guide(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_settings(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_key_settings(Context& context);

/// Closes when a choice is made, before that choice acts. The first choice has the focus.
[[nodiscard]] std::unique_ptr<Screen> make_dialog(Context& context, std::string title, std::string text,
                                                  std::vector<Choice> choices);

/// Asks for one line of text, of at most `most_bytes`.
[[nodiscard]] std::unique_ptr<Screen> make_text_prompt(Context& context, std::string title,
                                                       const std::string& text, std::size_t most_bytes,
                                                       std::function<void(const std::string&)> accept);

/// Opens My Levels; and on the first visit, a demo level and a short guide over it.
void visit_lab(Context& context);

/// Puts `level` in My Levels, and opens it in the Lab.
void edit_as_new(Context& context, const Level& level);

} // namespace refract::app
