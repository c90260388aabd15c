#pragma once

#include "screen_stack.hpp"

#include "refract/io/shelf.hpp"
#include "refract/play/game/play_session.hpp"
#include "refract/play/progress/campaign_progress.hpp"

namespace refract::app {

struct Services;

/// The screens that need no telling what to show.
enum class Destination : std::uint8_t {
    Title,
    Endless,
    Daily,
    MyLevels,
    MyPacks,
    FileChooser,
    ProgressChooser,
    LabGuide,
    Guide,
    Settings,
    KeySettings
};

/// What surrounds a level in play: a campaign, Endless, Daily or the Lab.
struct PlayOptions {
    /// Shown over the level's name.
    Phrase heading;
    /// For a level that has no look of its own. Without either, its pieces decide.
    std::optional<std::string> theme{};
    PlayMode mode = PlayMode::Play;
    /// After a win. It acts once the play screen has closed.
    Choice onward{"done", tr("Done")};
    /// Another button for the win panel.
    std::optional<Choice> extra{};
    /// For a solution that is watched: what is known of par.
    std::optional<Solution> known{};
};

/// A question that takes one line of text for an answer.
struct Prompt {
    enum class Purpose : std::uint8_t {
        /// The answer is the player's own work, such as a story. It is kept even if the game quits meanwhile.
        Editing,
        /// The answer is something to act on, such as a seed or a path.
        Asking,
    };

    Purpose purpose;
    Phrase title;
    std::string text;
    std::size_t most_bytes = 0;
    std::function<void(const std::string&)> accept;
    /// Throws `InputError` for an answer that will not do, and the question then stays open.
    std::function<void(const std::string&)> check = [](const std::string& /*any*/) {};
};

/// Makes screens, and hands each what it uses, so that no screen need know what another does.
class Navigator : public ScreenStack {
public:
    explicit Navigator(Services& services) : services_(services) {}

    void quit() { wants_to_quit_ = true; }
    [[nodiscard]] bool take_wish_to_quit() { return std::exchange(wants_to_quit_, false); }

    [[nodiscard]] std::function<void()> going_back() {
        return [this] { back(); };
    }
    [[nodiscard]] std::function<void()> going_to(Destination place) {
        return [this, place] { open(place); };
    }

    void open(Destination destination);
    void open(const Campaign& campaign);
    /// Opens a copy, which lives as long as its overview and is returned. It must have a level.
    const Campaign& open_pack(Campaign pack);
    void play(const Puzzle& puzzle, PlayOptions options);
    void play(CampaignPosition position);
    /// With the screen that it was opened from beneath it.
    void resume(const RecentGame& game);
    /// For a level from outside the game.
    void play(const Level& level);
    void edit(const UserLevels::Entry& entry);
    void edit(const UserPacks::Entry& entry);
    /// Its level, named as a copy, and with the texts that the player has read.
    [[nodiscard]] Level copy_of(const Puzzle& puzzle) const;
    /// Puts `level` in My Levels, and opens it in the Lab.
    void edit_as_new(const Level& level);

    /// Closes when a choice is made, before that choice acts. The first choice has the focus.
    void choose(Phrase title, Phrase text, std::vector<Choice> choices,
                Screen::Role role = Screen::Role::Other);
    void ask(Prompt prompt);

private:
    /// False if the pack is gone, or no longer has that level.
    bool resume_in_pack(const RecentGame& game);
    [[nodiscard]] ControlSet controls_in_view() const;
    [[nodiscard]] Level asset(std::string_view name) const;
    [[nodiscard]] CampaignProgress progress_in(const Campaign& campaign) const;
    /// Out of a level or an ending, and on to another campaign, or without one to Endless.
    [[nodiscard]] Choice way_on_to(const Campaign* sequel);

    Services& services_;
    bool wants_to_quit_ = false;
};

} // namespace refract::app
