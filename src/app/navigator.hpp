#pragma once

#include "refract/io/user_levels.hpp"
#include "refract/play/play_session.hpp"

namespace refract::app {

class Screen;
struct Services;

/// The screens that need no telling what to show.
enum class Destination : std::uint8_t {
    Title,
    Endless,
    Daily,
    MyLevels,
    LabGuide,
    Guide,
    Settings,
    KeySettings
};

struct Choice {
    std::string id;
    std::string caption;
    std::function<void()> act = [] {};
};

/// What surrounds a level in play: a campaign, Endless, Daily or the Lab.
struct PlayOptions {
    /// Shown over the level's name.
    std::string heading;
    /// Without one, the level's pieces decide.
    std::optional<std::string> theme{};
    PlayMode mode = PlayMode::Play;
    /// A second hint says why.
    bool explains = false;
    /// After a win. It acts once the play screen has closed.
    Choice onward{"done", "Done"};
    /// Another button for the win panel.
    std::optional<Choice> extra{};
};

/// A question that takes one line of text for an answer.
struct Prompt {
    std::string title;
    std::string text;
    std::size_t most_bytes = 0;
    std::function<void(const std::string&)> accept;
};

/// Makes screens, and hands each what it uses, so that no screen need know what another does.
/// Changes of screen take effect in order, once the present input has been handled.
class Navigator {
public:
    explicit Navigator(Services& services) : services_(services) {}

    void push(std::unique_ptr<Screen> screen);
    void back();
    void quit();

    void open(Destination destination);
    void open(const Campaign& campaign);
    void play(const Puzzle& puzzle, PlayOptions options);
    void play(CampaignPosition position);
    /// For a level from outside the game.
    void play(const Level& level);
    void edit(const UserLevels::Entry& entry);
    /// Puts `level` in My Levels, and opens it in the Lab.
    void edit_as_new(const Level& level);

    /// Closes when a choice is made, before that choice acts. The first choice has the focus.
    void choose(std::string title, std::string text, std::vector<Choice> choices);
    void ask(Prompt prompt);

private:
    [[nodiscard]] Level asset(std::string_view name) const;

    Services& services_;
};

} // namespace refract::app
