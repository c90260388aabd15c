#pragma once

#include "screens/screens.hpp"

#include "refract/play/controls/controls.hpp"

namespace refract::app {

/// Opens the menus, the questions and the other screens that can come over a level. What it opens refers to
/// this object, which must therefore live as long as the play screen does.
class PlayMenus {
public:
    /// The two ways in which a menu's entry acts on the play screen: as its button would, and as its key
    /// would.
    struct Inputs {
        std::function<void(const BoardInput&)> send;
        std::function<void(Action)> press;
    };

    /// `theme` is the play screen's.
    PlayMenus(Navigator& screens, PlayUses uses, const PlayOptions& options, PlaySession& session,
              std::string theme, Inputs inputs)
        : screens_(screens), uses_(uses), options_(options), session_(session), theme_(std::move(theme)),
          inputs_(std::move(inputs)) {}

    /// `text` is shown over the entries.
    void open_pause_menu(const Phrase& text, bool can_zoom);
    void open_checkpoints();
    void watch_solution();
    /// Offers to save or share a picture of the player's own solution.
    void show_solution();

    /// Opens a dialog in place of a command that needs one, and returns whether it did.
    bool asks_first(Command command);
    /// Returns the choice to stop a long search, or to search longer, if either can be done now.
    [[nodiscard]] std::optional<Choice> search_choice() const;

private:
    /// The first time that this kind of help would cost the player a leaf, it asks whether to `give` the help
    /// all the same. Returns whether it asked.
    bool warns_of_cost(const std::string& help, const Phrase& caption, const std::function<void()>& give);
    /// Makes a menu entry for help that `warns_of_cost` is asked about first.
    [[nodiscard]] Choice costly(const std::string& id, const Phrase& caption,
                                const std::function<void()>& give);
    [[nodiscard]] Choice pressing(std::string id, Phrase caption, Action action) const {
        return {std::move(id), std::move(caption), std::bind_front(inputs_.press, action)};
    }
    /// Offers the questions to a player without their keys, and names each key for one who has them.
    void open_listening_menu();
    [[nodiscard]] const Level& level() const { return session_.game().level(); }

    Navigator& screens_;
    PlayUses uses_;
    const PlayOptions& options_;
    PlaySession& session_;
    std::string theme_;
    Inputs inputs_;
};

} // namespace refract::app
