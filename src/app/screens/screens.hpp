#pragma once

#include "board/board_view.hpp"
#include "redraw_scheduler.hpp"
#include "sdl/audio.hpp"
#include "sharing.hpp"
#include "solution_exports.hpp"

#include "refract/core/random.hpp"
#include "refract/io/pack_making.hpp"
#include "refract/io/profile.hpp"
#include "refract/play/editing/editor.hpp"
#include "refract/play/help/par_cache.hpp"
#include "refract/play/progress/daily.hpp"
#include "refract/play/progress/endless.hpp"

// Declares the function that makes each screen. A screen's class is private to its source file.
//
// A struct named `...Uses` holds the services that one screen depends on. `Navigator` fills it in, so a
// screen sees no other service. Whatever the struct refers to must outlive the screen.

namespace refract::app {

using ScreenPtr = std::unique_ptr<Screen>;

/// What the title screen depends on.
struct TitleUses {
    /// During the first frame, the campaigns have their headings but no levels yet.
    const std::vector<Campaign>& campaigns;
    const Profile& profile;
    const RedrawScheduler& redraw;
    UserPacks& packs;
};
/// `covers` is the folder that has the small board for each campaign's poster.
[[nodiscard]] ScreenPtr make_title(Navigator& screens, TitleUses uses, std::filesystem::path covers);

/// What the screen at the end of a chapter depends on.
struct ChapterEndUses {
    CampaignProgress journey;
    /// The index of the chapter that has been finished.
    std::size_t chapter;
    Audio& audio;
    RedrawScheduler& redraw;
    std::vector<int> tune;
    /// The way on to another campaign, if this is where that is first offered.
    std::optional<Choice> fork;
};
[[nodiscard]] ScreenPtr make_chapter_end(Navigator& screens, ChapterEndUses uses);

/// What the screen at the end of a campaign depends on.
struct EndingUses {
    const Campaign& campaign;
    const Progress& progress;
    Audio& audio;
    RedrawScheduler& redraw;
    std::vector<int> tune;
    /// The campaign to suggest next, or null if every campaign is complete.
    const Campaign* sequel;
    /// The main button, which leads on to the sequel or to Endless.
    Choice onward;
};
[[nodiscard]] ScreenPtr make_ending(Navigator& screens, EndingUses uses);

/// What the play screen depends on.
struct PlayUses {
    Profile& profile;
    TaskQueue& tasks;
    Audio& audio;
    RedrawScheduler& redraw;
    InputMapper& input;
    Notices& notices;
    Sharing& sharing;
    SolutionExports& exports;
    ThemeLibrary& themes;
};
[[nodiscard]] ScreenPtr make_play(Navigator& screens, PlayUses uses, const Puzzle& puzzle,
                                  PlayOptions options);

/// What the Endless screen depends on.
struct EndlessUses {
    Profile& profile;
    TaskQueue& tasks;
    Random& random;
};
/// If `resumed` is given, that puzzle opens as soon as it has been generated.
[[nodiscard]] ScreenPtr make_endless(Navigator& screens, EndlessUses uses,
                                     std::optional<EndlessPuzzle> resumed = {});

/// What the Daily screen depends on.
struct DailyUses {
    const Profile& profile;
    const std::function<Date()>& today;
    TaskQueue& tasks;
    RedrawScheduler& redraw;
    Sharing& sharing;
};
/// If `resumed` is given, that puzzle opens as soon as it has been generated.
[[nodiscard]] ScreenPtr make_daily(Navigator& screens, DailyUses uses,
                                   std::optional<DailyPuzzle> resumed = {});

/// What My Levels, and the screens that make and check a pack, depend on.
struct ShelfUses {
    UserLevels& levels;
    UserPacks& packs;
    PacksInMaking& making;
    ParCache& pars;
    Profile& profile;
    Sharing& sharing;
    Notices& notices;
    TaskQueue& tasks;
    RedrawScheduler& redraw;
    const std::function<Date()>& today;
};
/// The tabs of My Levels.
enum class MyLevelsTab : std::uint8_t { Levels, Packs };
/// `open_folder` is the button that shows the player's files in the system's file manager.
[[nodiscard]] ScreenPtr make_my_levels(Navigator& screens, ShelfUses uses, MyLevelsTab tab,
                                       Choice open_folder);
[[nodiscard]] ScreenPtr make_pack_editor(Navigator& screens, ShelfUses uses, const UserPacks::Entry& entry);

/// What the file chooser depends on.
struct FileChooserUses {
    Sharing& sharing;
    Folders& folders;
    std::optional<std::filesystem::path> home;
    std::filesystem::path exports;
    /// The folder that is shown, which the chooser updates so that the next visit starts there. If it is
    /// empty, the chooser starts at its first bookmark, normally Downloads.
    std::filesystem::path& folder;
};
[[nodiscard]] ScreenPtr make_file_chooser(Navigator& screens, Phrase title, FileChooserUses uses);

/// The editor of each level that has been in the Lab since the game started. Keeping the editor lets the
/// player undo changes from an earlier visit.
using Editors = std::map<UserLevels::Id, std::shared_ptr<Editor>>;

/// What the Lab, which is the level editor, depends on.
struct LabUses {
    UserLevels& levels;
    Editors& editors;
    Profile& profile;
    const InputMapper& input;
    TaskQueue& tasks;
    Audio& audio;
    RedrawScheduler& redraw;
    Notices& notices;
    Sharing& sharing;
};
[[nodiscard]] ScreenPtr make_lab(Navigator& screens, LabUses uses, const UserLevels::Entry& entry);

/// What the guide depends on.
struct GuideUses {
    std::span<const Campaign> campaigns;
    const Profile& profile;
    const RedrawScheduler& redraw;
    const InputMapper& input;
    TaskQueue& tasks;
};
/// `folder` has a subfolder of topics for each campaign. `controls` is the table of controls to show first.
[[nodiscard]] ScreenPtr make_guide(Navigator& screens, GuideUses uses, std::filesystem::path folder,
                                   ControlSet controls);

/// What the settings screen depends on.
struct SettingsUses {
    Profile& profile;
    Audio& audio;
    Language& language;
    ProgressFiles& progress_files;
};
[[nodiscard]] ScreenPtr make_settings(Navigator& screens, SettingsUses uses);

/// What the screen for changing keys depends on.
struct KeySettingsUses {
    Profile& profile;
    InputMapper& input;
};
[[nodiscard]] ScreenPtr make_key_settings(Navigator& screens, KeySettingsUses uses);

/// What the dialog that asks for a text depends on.
struct TextPromptUses {
    const InputMapper& input;
    Notices& notices;
};
[[nodiscard]] ScreenPtr make_text_prompt(Navigator& screens, TextPromptUses uses, Prompt prompt);

/// What the overview of a campaign's levels depends on.
struct OverviewUses {
    CampaignProgress journey;
    RedrawScheduler& redraw;
    ParCache& pars;
    /// If the campaign is a pack, this owns it, and the screen fills in its pars as they are found. Otherwise
    /// this is null.
    std::shared_ptr<Campaign> pack{};
};
[[nodiscard]] ScreenPtr make_overview(Navigator& screens, const OverviewUses& uses);

/// Makes the dialog that shows all the checkpoints in `notebook`, to go to one or to forget it. `go_to` is
/// given the checkpoint's index. The notebook must outlive the screen.
[[nodiscard]] ScreenPtr make_checkpoint_picker(Navigator& screens, const Level& level, Notebook& notebook,
                                               std::function<void(std::size_t)> go_to);

[[nodiscard]] ScreenPtr make_dialog(Navigator& screens, Phrase title, Phrase text,
                                    std::vector<Choice> choices, Screen::Role role);

/// Adds a small picture of a board. `view` must outlive the page.
inline void compose_thumbnail(Page& page, Rect box, const BoardView& view) {
    page.paint([&view, box](Canvas& canvas) { view.paint_thumbnail(canvas, box); });
}

/// Adds a player's totals at the right of `row`, as many as fit. Returns what is left of the row.
Rect compose_totals(Page& page, Rect row, const Tally& sum);

/// Adds as much of `text` as fits into `box`. If that is not all, it also adds a button that opens the whole
/// text under `title`.
void compose_excerpt(Page& page, Rect box, Navigator& screens, const Phrase& title, const std::string& text,
                     const TextStyle& style);

/// These add the guide's last two tabs: the chart of colors, and the tables of controls.
void compose_color_chart(Page& page, Rect area);
void compose_control_chart(Page& page, Rect area, const InputMapper& input, ControlSet shown,
                           const std::function<void(ControlSet)>& show);

} // namespace refract::app
