#pragma once

#include "folders.hpp"
#include "navigator.hpp"
#include "notices.hpp"
#include "progress_files.hpp"
#include "sdl/clipboard.hpp"

#include "refract/io/language.hpp"
#include "refract/io/parcel.hpp"
#include "refract/io/profile.hpp"
#include "refract/words/names.hpp"

namespace refract::app {

/// Imports and exports levels and packs, through files and the clipboard. Failures are shown to the player as
/// notices, and are not thrown.
class Sharing {
public:
    Sharing(Navigator& screens, Notices& notices, Folders& folders, ProgressFiles& progress_files,
            UserLevels& levels, UserPacks& packs, Profile& profile, const std::vector<Campaign>& campaigns,
            const Language& language)
        : screens_(screens), notices_(notices), folders_(folders), progress_files_(progress_files),
          levels_(levels), packs_(packs), campaigns_(campaigns), language_(language), profile_(profile) {}

    /// Puts `text` on the clipboard, and shows `confirmation` if that succeeds.
    void copy_text(const std::string& text, Phrase confirmation);
    /// Copies a line, in the player's language, for the player to send to others.
    void copy_phrase(const Phrase& line, Phrase confirmation) {
        copy_text(language_.say(line), std::move(confirmation));
    }
    void copy_code(const Level& level) { copy_text(share_code(level), tr("Share code copied.")); }
    /// Copies a code that holds the level and these moves, which must win it.
    void copy_solution(const Level& level, const std::vector<Move>& win);

    /// Copies a region of a level as a share code, so that it can be pasted into any level. `warning` is
    /// added to the confirmation.
    void copy_region(const Level& part, const Phrase& warning);
    /// True if the clipboard still holds the region that was copied last.
    [[nodiscard]] bool has_region() const {
        return !region_code_.empty() && clipboard_text() == region_code_;
    }
    /// Writes the level to the exports folder, and shows a dialog with the file's path.
    void export_file(const Level& level);

    /// These two give out a pack's snapshot. `remark` is shown with the confirmation.
    void copy_pack(const Campaign& pack, const Phrase& remark);
    void export_file(const Campaign& pack, const Phrase& remark);

    /// Starts playing a level, in place of any that is open. A shipped level is opened within its campaign.
    void open(const Level& level);

    /// Adds the parcel's packs and levels to the player's own. It opens the first pack that needs no
    /// question, or the first level if the parcel has no packs. If the player already has a different pack of
    /// the same name, a dialog asks what to do. `source` names the parcel's origin in warnings.
    void receive(const Phrase& source, const Parcel& parcel);
    /// Each import function reads a text and passes it to `receive`, or offers to import it if it is a save.
    /// If the text cannot be read, the current screen stays open.
    void import_clipboard();
    void import_text(std::string_view text, const Phrase& source);
    /// `on_read` is called once the file has been read successfully, before anything is opened.
    void import_file(
        const std::filesystem::path& path, const std::function<void()>& on_read = [] {});

private:
    /// Adds a level to My Levels. Returns false, and adds nothing, if it is already there or is a shipped
    /// level.
    bool keep(const Level& level);
    void import_any(
        const Phrase& source, const std::function<std::string()>& read,
        const std::function<void()>& on_read = [] {});
    /// Adds levels to My Levels and shows their warnings. Returns how many were new.
    int keep_levels(const Phrase& source, const std::vector<LoadedLevel>& found);
    void receive_levels(const Phrase& source, const std::vector<LoadedLevel>& found);
    /// Asks whether to play a level that came with a solution, or to watch that.
    void offer_solution(const LoadedLevel& loaded);
    void receive_packs(const Phrase& source, const Parcel& parcel);
    void report_pack_warnings(const LoadedPack& loaded);
    void open(const Campaign& pack);
    /// Asks what to do with an arriving pack that has the same name as `kept`. If `opens` is true and the
    /// player adds the pack, it is then opened.
    void ask_about_duplicate(UserPacks::Id kept, const LoadedPack& loaded, bool opens);
    /// Runs `work`, and shows any `Failure` that it throws as a notice.
    void attempt(const std::function<void()>& work);

    Navigator& screens_;
    Notices& notices_;
    Folders& folders_;
    ProgressFiles& progress_files_;
    UserLevels& levels_;
    UserPacks& packs_;
    const std::vector<Campaign>& campaigns_;
    const Language& language_;
    Profile& profile_;
    std::string region_code_;
};

} // namespace refract::app
