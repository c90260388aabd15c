#pragma once

#include "refract/io/autosaver.hpp"
#include "refract/io/save_folder.hpp"

#include <utility>

namespace refract {

/// The player's progress and preferences, kept in step with the save on disk. Code that changes either must
/// call `save_soon` or `save_now`.
///
/// Other copies of the game may write the same save. The profile therefore remembers the save as it last saw
/// it. A write merges this copy's changes since then into the file (see `SaveFolder`), and the result is
/// merged back into the running game.
class Profile : public SaveData {
public:
    /// Loads the save. `saver` must outlive the profile.
    Profile(SaveFolder folder, Autosaver& saver);
    /// Finishes the writes that have been submitted. A save that has only been requested is not made, so the
    /// owner must call `save` first.
    ~Profile() { saver_.flush(); }
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    /// Requests a save after a short delay, so that a burst of changes is written once.
    void save_soon() { until_save_ = until_save_.value_or(0.4F); }
    /// Requests a save before the next frame.
    void save_now() { until_save_ = 0.F; }
    /// Returns the seconds until a requested save is due, or nothing if none is requested. The owner calls
    /// `save` when the time has run out.
    [[nodiscard]] std::optional<float> until_save() const { return until_save_; }
    void advance(float seconds) {
        if (until_save_) {
            *until_save_ -= seconds;
        }
    }

    /// Starts writing this copy's changes in the background. Changes that other copies have made are merged
    /// in when the write finishes.
    void save();
    /// Starts reading the save in the background, to merge in other copies' changes without writing. It does
    /// nothing while the autosaver is busy, and ignores an unreadable save.
    void look_for_changes();
    /// True if changes from the save have been merged in since the last call.
    [[nodiscard]] bool take_has_changed() { return std::exchange(has_changed_, false); }

    /// Returns, once, a message for the player about a file that has been put in the save folder.
    [[nodiscard]] std::optional<Phrase> take_folder_notice() { return std::exchange(folder_notice_, {}); }
    /// Writes a file from which another machine can import the progress, and returns its path. Throws
    /// `FileError`.
    [[nodiscard]] Disk::Path export_file() const { return folder_.export_file(*this); }

private:
    /// Writes a copy of progress that another copy's reset is about to clear, and then tells the player.
    void keep_copy_before_reset(const SaveData& data);
    /// Merges the save into the running game. `written` is this copy's data when the write began, and
    /// `stored` is what the save holds afterwards.
    void merge_stored(const SaveData& written, SaveData stored);

    SaveFolder folder_;
    Autosaver& saver_;
    /// The save as this copy last saw it. Any difference from this is a change that is still to be written.
    SaveData base_;
    std::optional<float> until_save_;
    bool has_changed_ = false;
    std::optional<Phrase> folder_notice_;
};

} // namespace refract
