#pragma once

#include "folders.hpp"
#include "language.hpp"
#include "navigator.hpp"
#include "notices.hpp"
#include "pack_check.hpp"
#include "progress_files.hpp"
#include "sdl/clipboard.hpp"

#include "refract/io/parcel.hpp"
#include "refract/words/names.hpp"

namespace refract::app {

/// Levels and packs on their way into and out of the game. Whatever fails is told to the player.
class Sharing {
public:
    Sharing(Navigator& screens, Notices& notices, Folders& folders, ProgressFiles& progress_files,
            UserLevels& levels, UserPacks& packs, ParBook& pars, const std::vector<Campaign>& campaigns,
            const Language& language)
        : screens_(screens), notices_(notices), folders_(folders), progress_files_(progress_files),
          levels_(levels), packs_(packs), campaigns_(campaigns), language_(language), check_(pars) {}

    void copy_text(const std::string& text, Phrase confirmation);
    /// A line for the player to send to others.
    void copy_phrase(const Phrase& line, Phrase confirmation) {
        copy_text(language_.say(line), std::move(confirmation));
    }
    void copy_code(const Level& level) { copy_text(share_code(level), tr("Share code copied.")); }
    /// A region of a level goes on the clipboard as a code, and so can be pasted into any level.
    void copy_region(const Level& part, const Phrase& warning);
    /// The clipboard still holds the region that was copied last.
    [[nodiscard]] bool has_region() const {
        return !region_code_.empty() && clipboard_text() == region_code_;
    }
    void export_file(const Level& level);

    /// These warn of levels without a win, at once or from `on_pars_found`.
    void copy_pack(const Campaign& pack);
    void export_file(const Campaign& pack);
    void on_pars_found();

    /// Starts playing a level, in place of any that is open: as part of its campaign, if it is a shipped one.
    void open(const Level& level);

    /// Keeps each pack and level, and opens the first. Where the player has a pack of that name, they are
    /// asked. `source` names where they came from, for warnings.
    void receive(const Phrase& source, const Parcel& parcel);
    /// These receive what they read, or offer to import it if it is progress. On failure what was open stays
    /// open.
    void import_clipboard();
    void import_text(std::string_view text, const Phrase& source);
    /// `on_read` is called once it is known that the file will do.
    void import_file(
        const std::filesystem::path& path, const std::function<void()>& on_read = [] {});

private:
    [[nodiscard]] std::optional<CampaignPosition> find_shipped(const Level& level) const;
    /// False if it is there already, or is a shipped one.
    bool keep(const Level& level);
    void import_any(
        const Phrase& source, const std::function<std::string()>& read,
        const std::function<void()>& on_read = [] {});
    /// Returns how many were new.
    int keep_levels(const Phrase& source, const std::vector<LoadedLevel>& found);
    void receive_levels(const Phrase& source, const std::vector<LoadedLevel>& found);
    void receive_packs(const Phrase& source, const Parcel& parcel);
    void report_pack_warnings(const LoadedPack& loaded);
    void open(const Campaign& pack);
    /// Asks what to do about a pack that has the name of `kept`. If `opens`, what is added is then opened.
    void ask_about_duplicate(UserPacks::Id kept, const LoadedPack& loaded, bool opens);
    void attempt(const std::function<void()>& work);

    Navigator& screens_;
    Notices& notices_;
    Folders& folders_;
    ProgressFiles& progress_files_;
    UserLevels& levels_;
    UserPacks& packs_;
    const std::vector<Campaign>& campaigns_;
    const Language& language_;
    PackCheck check_;
    std::string region_code_;
};

} // namespace refract::app
