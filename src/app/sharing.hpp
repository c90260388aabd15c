#pragma once

#include "navigator.hpp"
#include "notices.hpp"
#include "sdl/clipboard.hpp"

#include "refract/io/level_file.hpp"

namespace refract::app {

[[nodiscard]] std::string shown_name(const Level& level);
/// Empty if it has no author.
[[nodiscard]] std::string byline(const Level& level);
/// The same level, named as a copy.
[[nodiscard]] Level as_copy(Level level);

/// Levels on their way into and out of the game. Whatever fails is told to the player.
class Sharing {
public:
    Sharing(Navigator& screens, Notices& notices, UserLevels& levels, std::span<const Campaign> campaigns)
        : screens_(screens), notices_(notices), levels_(levels), campaigns_(campaigns) {}

    void copy_text(const std::string& text, std::string confirmation);
    void copy_code(const Level& level) { copy_text(share_code(level), "Share code copied."); }
    void export_file(const Level& level);

    /// Starts playing a level, in place of any that is open: as part of its campaign, if it is a shipped one.
    void open(const Level& level);

    /// These keep each level in My Levels, and open the first. On failure what was open stays open.
    void import_clipboard();
    void import_text(std::string_view text, const std::string& source);
    void import_file(const std::filesystem::path& path);

private:
    [[nodiscard]] std::optional<CampaignPosition> find_shipped(const Level& level) const;
    /// False if it is there already, or is a shipped one.
    bool keep(const Level& level);
    void import_levels(const std::string& source, const std::function<std::string()>& read);
    void attempt(const std::function<void()>& work);

    Navigator& screens_;
    Notices& notices_;
    UserLevels& levels_;
    std::span<const Campaign> campaigns_;
};

} // namespace refract::app
