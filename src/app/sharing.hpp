#pragma once

#include "language.hpp"
#include "navigator.hpp"
#include "notices.hpp"
#include "pack_check.hpp"
#include "sdl/clipboard.hpp"

#include "refract/io/pack_file.hpp"
#include "refract/words/names.hpp"

namespace refract::app {

/// Levels and packs on their way into and out of the game. Whatever fails is told to the player.
class Sharing {
public:
    Sharing(Navigator& screens, Notices& notices, UserLevels& levels, UserPacks& packs, ParBook& pars,
            const std::vector<Campaign>& campaigns, const Language& language)
        : screens_(screens), notices_(notices), levels_(levels), packs_(packs), campaigns_(campaigns),
          language_(language), check_(pars) {}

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

    /// Keeps a pack and opens it. If it is another edition of one that is kept, the player is asked first.
    void receive(const LoadedPack& loaded);

    /// These receive a pack, or keep each level in My Levels and open the first. On failure what was open
    /// stays open.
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
    void import_levels(const Phrase& source, const std::vector<LoadedLevel>& found);
    void open(const Campaign& pack);
    void ask_to_replace(const UserPacks::Entry& kept, const LoadedPack& loaded);
    void attempt(const std::function<void()>& work);

    Navigator& screens_;
    Notices& notices_;
    UserLevels& levels_;
    UserPacks& packs_;
    const std::vector<Campaign>& campaigns_;
    const Language& language_;
    PackCheck check_;
    std::string region_code_;
};

} // namespace refract::app
