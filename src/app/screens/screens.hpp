#pragma once

#include "board/board_view.hpp"
#include "pacer.hpp"
#include "sdl/audio.hpp"
#include "sharing.hpp"

#include "refract/core/random.hpp"
#include "refract/io/profile.hpp"
#include "refract/play/daily.hpp"
#include "refract/play/editor.hpp"
#include "refract/play/endless.hpp"
#include "refract/play/par_book.hpp"

/// Every screen, with all that it uses. `Navigator` makes them.
namespace refract::app {

using ScreenPtr = std::unique_ptr<Screen>;

struct TitleUses {
    /// For the first frame they have no levels yet.
    const std::vector<Campaign>& campaigns;
    const Profile& profile;
    const Pacer& pacer;
    UserPacks& packs;
};
[[nodiscard]] ScreenPtr make_title(Navigator& screens, TitleUses uses, const Level& show);

struct EndingUses {
    const Campaign& campaign;
    const Progress& progress;
    const Pacer& pacer;
    /// Null if every campaign is complete.
    const Campaign* sequel;
    Choice way_on;
};
[[nodiscard]] ScreenPtr make_ending(Navigator& screens, EndingUses uses, const Level& show);

struct PlayUses {
    Profile& profile;
    TaskQueue& tasks;
    Audio& audio;
    Pacer& pacer;
    InputMapper& input;
    Notices& notices;
    Sharing& sharing;
};
[[nodiscard]] ScreenPtr make_play(Navigator& screens, PlayUses uses, const Puzzle& puzzle,
                                  PlayOptions options);

struct EndlessUses {
    Profile& profile;
    TaskQueue& tasks;
    Random& random;
};
/// `resumed` opens as soon as it is made, here and in Daily.
[[nodiscard]] ScreenPtr make_endless(Navigator& screens, EndlessUses uses,
                                     std::optional<EndlessPuzzle> resumed = {});

struct DailyUses {
    const Profile& profile;
    const std::function<Date()>& today;
    TaskQueue& tasks;
    Pacer& pacer;
    Sharing& sharing;
};
[[nodiscard]] ScreenPtr make_daily(Navigator& screens, DailyUses uses, std::optional<Date> resumed = {});

struct ShelfUses {
    UserLevels& levels;
    UserPacks& packs;
    ParBook& pars;
    Profile& profile;
    Sharing& sharing;
    Notices& notices;
};
enum class MyTab : std::uint8_t { Levels, Packs };
/// `open_folder` is the button that shows where the files are.
[[nodiscard]] ScreenPtr make_my_levels(Navigator& screens, ShelfUses uses, MyTab tab, Choice open_folder);
[[nodiscard]] ScreenPtr make_pack_editor(Navigator& screens, ShelfUses uses, const UserPacks::Entry& entry);

struct FileChooserUses {
    Sharing& sharing;
    Folders& folders;
    std::optional<std::filesystem::path> home;
    std::filesystem::path exports;
    /// The folder that it shows. It starts at the downloads if this is empty.
    std::filesystem::path& folder;
};
[[nodiscard]] ScreenPtr make_file_chooser(Navigator& screens, Phrase title, FileChooserUses uses);

/// Of each level that has been in the Lab since the game started, so that its undo outlasts the visit.
using Editors = std::map<UserLevels::Id, std::shared_ptr<Editor>>;

struct LabUses {
    UserLevels& levels;
    Editors& editors;
    Profile& profile;
    const InputMapper& input;
    TaskQueue& tasks;
    Audio& audio;
    Pacer& pacer;
    Notices& notices;
    Sharing& sharing;
};
[[nodiscard]] ScreenPtr make_lab(Navigator& screens, LabUses uses, const UserLevels::Entry& entry);

struct GuideUses {
    std::span<const Campaign> campaigns;
    const Profile& profile;
    const Pacer& pacer;
    const InputMapper& input;
};
[[nodiscard]] ScreenPtr make_guide(Navigator& screens, GuideUses uses, std::filesystem::path folder,
                                   ControlSet controls);

struct SettingsUses {
    Profile& profile;
    Audio& audio;
    Language& language;
    ProgressFiles& progress_files;
};
[[nodiscard]] ScreenPtr make_settings(Navigator& screens, SettingsUses uses);

struct KeySettingsUses {
    Profile& profile;
    InputMapper& input;
};
[[nodiscard]] ScreenPtr make_key_settings(Navigator& screens, KeySettingsUses uses);

struct TextPromptUses {
    const InputMapper& input;
    Notices& notices;
};
[[nodiscard]] ScreenPtr make_text_prompt(Navigator& screens, TextPromptUses uses, Prompt prompt);

struct OverviewUses {
    Journey journey;
    Pacer& pacer;
    ParBook& pars;
    /// The journey's campaign, if that is a pack. Its pars are filled in as they are found.
    std::shared_ptr<Campaign> pack{};
};
[[nodiscard]] ScreenPtr make_overview(Navigator& screens, const OverviewUses& uses);

[[nodiscard]] ScreenPtr make_dialog(Navigator& screens, Phrase title, Phrase text,
                                    std::vector<Choice> choices, Screen::Role role);

/// Adds a small picture of a board. `view` must outlive the page. `dimming` darkens the light, from 0 to 1.
inline void compose_thumbnail(Page& page, Rect box, const BoardView& view, float dimming = 0) {
    page.paint([&view, box, dimming](Canvas& canvas) { view.paint_thumbnail(canvas, box, dimming); });
}

/// As much of a player's text as fits, and if that is not all, a button that opens the whole.
void compose_excerpt(Page& page, Rect box, Navigator& screens, const Phrase& title, const std::string& text,
                     const TextStyle& style);

/// The guide's two pages that are tables, not boards.
void compose_color_chart(Page& page, Rect area);
void compose_control_chart(Page& page, Rect area, const InputMapper& input, ControlSet shown,
                           const std::function<void(ControlSet)>& show);

} // namespace refract::app
