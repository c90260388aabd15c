#include "screens/play/play_menus.hpp"

#include "screens/listening.hpp"

#include "refract/words/sentences.hpp"

namespace refract::app {

void PlayMenus::show_solution() {
    uses_.exports.offer(session_.puzzle(), session_.game(), theme_);
}

bool PlayMenus::asks_first(Command command) {
    if (command == Command::ReturnToCheckpoint && session_.notebook().checkpoints_elsewhere().size() > 1) {
        open_checkpoints();
        return true;
    }
    return command == Command::Hint &&
           warns_of_cost("hint", tr("Show a hint"), [this] { inputs_.send(Command::Hint); });
}

bool PlayMenus::warns_of_cost(const std::string& help, const Phrase& caption,
                              const std::function<void()>& give) {
    if (!session_.can_win_unaided() || !uses_.profile.preferences.tell_once("cost of " + help)) {
        return false;
    }
    uses_.profile.save_soon();
    screens_.choose(tr("Give up this level's leaf?"),
                    tr("You earn a leaf when your first win of a level is without help. Take help now, "
                       "and this level's leaf is lost. You are asked only once for each kind of help."),
                    {{"keep-trying", tr("Keep trying")}, {"take-help", caption, give}});
    return true;
}

Choice PlayMenus::costly(const std::string& id, const Phrase& caption, const std::function<void()>& give) {
    return {id, caption, [=, this] {
                if (!warns_of_cost(id, caption, give)) {
                    give();
                }
            }};
}

void PlayMenus::open_checkpoints() {
    session_.finish_queued_moves();
    screens_.push(make_checkpoint_picker(screens_, level(), session_.notebook(),
                                         [this](std::size_t index) { inputs_.send(PickCheckpoint{index}); }));
}

void PlayMenus::watch_solution() {
    if (const std::optional<Puzzle> solved = session_.to_watch()) {
        screens_.play(*solved, {.heading = options_.heading,
                                .theme = options_.theme,
                                .mode = PlayMode::Watch,
                                .known = session_.shortest()});
    }
}

std::optional<Choice> PlayMenus::search_choice() const {
    if (session_.search().value_or(SearchReport{}).is_long()) {
        return Choice{"stop-searching", tr("Stop searching"), [this] { session_.stop_searching(); }};
    }
    if (session_.can_search_longer()) {
        return Choice{"search-longer", tr("Search longer"), [this] { session_.search_longer(); }};
    }
    return std::nullopt;
}

void PlayMenus::open_listening_menu() {
    std::vector<Choice> choices;
    for (const ListeningKey& key : listening_keys()) {
        const Phrase name = uses_.input.prompt(key.action);
        choices.push_back(pressing(
            key.id,
            name.empty() ? key.caption : tr_in("a button and its key", "{name} ({key})", key.caption, name),
            key.action));
    }
    screens_.choose(tr("Listen to the board"), words::explain_slopes(), std::move(choices));
}

void PlayMenus::open_pause_menu(const Phrase& text, bool can_zoom) {
    session_.finish_queued_moves();
    std::vector<Choice> choices{
        {"resume", tr("Resume")},
        {"restart", tr("Restart"), [this] { session_.restart(); }},
        costly("watch-the-solution", tr("Watch the solution"), [this] { watch_solution(); }),
        {"copy-share-code", tr("Copy share code"), [this] { uses_.sharing.copy_code(level()); }},
        {"paste-a-code", tr("Paste a code"), [this] { uses_.sharing.import_clipboard(); }},
        {"guide", tr("Guide"), screens_.going_to(Destination::Guide)},
        {"settings", tr("Settings"), screens_.going_to(Destination::Settings)},
        {"edit-a-copy-in-the-lab", tr("Edit a copy in the Lab"),
         [this] { screens_.edit_as_new(screens_.copy_of(session_.puzzle())); }}};
    if (const std::optional<KeyIdea> idea = session_.idea(); idea && !session_.win()) {
        choices.insert(choices.begin() + 2,
                       costly("the-idea", tr("Show the idea"), [this, idea] { session_.say(*idea); }));
    }
    if (uses_.notices.is_spoken()) {
        choices.insert(choices.begin() + 1,
                       {"listen", tr("Listen to the board"), [this] { open_listening_menu(); }});
    }
    if (session_.game().is_won()) {
        choices.push_back({"show-your-solution", tr("Show your solution"), [this] { show_solution(); }});
    }
    if (level().is_build && !session_.win()) {
        choices.push_back(
            {"copy-region", tr("Copy a region"), [this] { inputs_.send(Command::CopyRegion); }});
        if (const std::vector<Move> moves = session_.moves_to_best_layout(); !moves.empty()) {
            choices.push_back({"my-best-layout", tr("Back to my best layout"),
                               [this, moves] { session_.play_together(moves); }});
        }
    }
    if (!session_.notebook().checkpoints().empty() && !session_.win()) {
        choices.push_back({"checkpoints", tr("Checkpoints"), [this] { open_checkpoints(); }});
    }
    if (const std::optional<Choice> searching = search_choice()) {
        choices.push_back(*searching);
    }
    if (can_zoom) {
        choices.push_back(pressing("zoom-in", tr("Zoom in"), Action::ZoomIn));
        choices.push_back(pressing("zoom-out", tr("Zoom out"), Action::ZoomOut));
    }
    choices.push_back({"leave", tr("Leave"), screens_.going_back()});
    screens_.choose(tr("Paused"), text, std::move(choices));
}

} // namespace refract::app
