#pragma once

#include "screen_stack.hpp"

#include "refract/io/shelf.hpp"
#include "refract/play/game/play_session.hpp"
#include "refract/play/progress/campaign_progress.hpp"

namespace refract::app {

struct Services;

/// The screens that can be opened without saying what they are to show.
enum class Destination : std::uint8_t {
    Title,
    Endless,
    Daily,
    /// The first time ever, this also opens a sample level in the Lab, under `LabGuide`.
    MyLevels,
    MyPacks,
    FileChooser,
    /// The file chooser, titled for importing a save.
    ProgressChooser,
    /// The dialog that welcomes the player to the Lab.
    LabGuide,
    Guide,
    Settings,
    KeySettings
};

/// What surrounds a level in play: a campaign, Endless, Daily or the Lab.
struct PlayOptions {
    /// The small line over the level's name.
    Phrase heading;
    /// The theme for a level that has no look of its own. Without either, the level's pieces decide.
    std::optional<std::string> theme{};
    /// Whether the lamp of the level's chapter has been earned. Outside a chapter, the lamp lights with a
    /// win.
    std::optional<bool> is_lamp_lit{};
    PlayMode mode = PlayMode::Play;
    /// The main button after a win. It acts once the play screen has closed.
    Choice onward{"done", tr("Done")};
    /// Another button for the win panel.
    std::optional<Choice> extra{};
    /// What is known of par already, when a solution is to be watched.
    std::optional<Solution> known{};
    /// If it is set, it is called with the moves of each win.
    std::function<void(const std::vector<Move>&)> on_win{};
};

/// The campaign that another leads to, as that one's map shows it.
struct Sequel {
    Choice open;
    std::string theme;
};

/// The name in `Preferences::told` of the question whether drift is to come by the clock.
inline constexpr const char* drift_question = "drift pace";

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
    /// The text that the field starts with.
    std::string text;
    /// The longest answer that can be typed. It must be set, because 0 lets nothing be typed.
    std::size_t most_bytes = 0;
    /// Receives the answer, without the spaces around it, once `check` has passed it.
    std::function<void(const std::string&)> accept;
    /// Throws `InputError` for an answer that will not do, and the question then stays open.
    std::function<void(const std::string&)> check = [](const std::string& /*any*/) {};
};

/// Opens screens. It makes each one, hands it only the services that it uses, and pushes it on the stack. So
/// a screen can open another without knowing what that needs.
class Navigator : public ScreenStack {
public:
    explicit Navigator(Services& services) : services_(services) {}

    /// Asks the game to quit, which `App` learns from `take_wish_to_quit`.
    void quit() { wants_to_quit_ = true; }
    [[nodiscard]] bool take_wish_to_quit() { return std::exchange(wants_to_quit_, false); }

    /// These two make callbacks for buttons.
    [[nodiscard]] std::function<void()> going_back() {
        return [this] { back(); };
    }
    [[nodiscard]] std::function<void()> going_to(Destination place) {
        return [this, place] { open(place); };
    }

    void open(Destination destination);
    /// Opens the overview of the campaign's levels.
    void open(const Campaign& campaign);
    /// Opens the overview of a pack, which must have a level. The returned copy lives as long as that screen.
    const Campaign& open_pack(Campaign pack);
    void play(const Puzzle& puzzle, PlayOptions options);
    void play(CampaignPosition position);
    /// Opens the game, with the screen that it belongs to beneath it: Endless, Daily or its pack.
    void resume(const RecentGame& game);
    /// Plays a level that a player has made or was sent.
    void play(const Level& level);
    void edit(const UserLevels::Entry& entry);
    void edit(const UserPacks::Entry& entry);
    /// The puzzle's level for editing: with a name such as "Crossing (copy)", and its texts in the player's
    /// language.
    [[nodiscard]] Level copy_of(const Puzzle& puzzle) const;
    /// Puts `level` in My Levels, and opens it in the Lab.
    void edit_as_new(const Level& level);

    /// Opens a dialog. It closes when a choice is made, before that choice acts. The player can also dismiss
    /// it, and then no choice acts. The choice that `is_current` has the focus, or else the first.
    void choose(Phrase title, Phrase text, std::vector<Choice> choices,
                Screen::Role role = Screen::Role::Other);
    void ask(Prompt prompt);

    /// Returns the campaign that this one leads to, if it leads to one.
    [[nodiscard]] std::optional<Sequel> sequel_of(const Campaign& campaign);
    /// Opens the screen on which the lamp of the chapter with this index is lit.
    void light_lamp(const Campaign& campaign, std::size_t chapter);
    void show_ending(const Campaign& campaign);

private:
    /// Asks whether drift is to come by the clock, unless the player has been asked or has found the setting.
    void ask_for_drift_pace();
    /// Requires `game.in_pack`. Returns false if the pack is gone, or no longer has that level.
    bool resume_in_pack(const RecentGame& game);
    /// Returns the table of controls that suits the screen under any overlays, for the guide to show first.
    [[nodiscard]] ControlSet controls_in_view() const;
    /// Loads the level file with this name from the folder `assets`.
    [[nodiscard]] Level asset(std::string_view name) const;
    [[nodiscard]] CampaignProgress progress_in(const Campaign& campaign) const;
    /// A choice that leaves the present campaign and opens `sequel`, or Endless if that is null.
    [[nodiscard]] Choice way_on_to(const Campaign* sequel);

    Services& services_;
    bool wants_to_quit_ = false;
};

} // namespace refract::app
