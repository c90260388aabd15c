#pragma once

#include "refract/io/autosaver.hpp"
#include "refract/io/save_folder.hpp"

#include <utility>

namespace refract {

/// The player's progress and preferences, kept in step with the save. Whoever changes either asks for a save.
class Profile : public SaveData {
public:
    Profile(SaveFolder folder, Autosaver& saver);
    ~Profile() { saver_.flush(); }
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    void save_soon() { until_save_ = until_save_.value_or(0.4F); }
    /// Before the next frame.
    void save_now() { until_save_ = 0.F; }
    /// Nothing if no save has been asked for.
    [[nodiscard]] std::optional<float> until_save() const { return until_save_; }
    void advance(float seconds) {
        until_save_ = until_save_ ? std::optional{*until_save_ - seconds} : std::nullopt;
    }

    /// Starts to write what has changed here, and then takes in what has changed in the save.
    void save();
    /// Takes that in too, but writes nothing. It is no fault if the save cannot be read just now.
    void look_for_changes();
    /// Whether anything has come in since this was last called.
    [[nodiscard]] bool take_news() { return std::exchange(has_changed_, false); }

    /// What the player should be told about a file that has been put beside the save, if anything.
    [[nodiscard]] std::optional<Phrase> take_folder_notice() { return std::exchange(folder_notice_, {}); }
    /// Writes a file from which another machine can import the progress, and returns where. Throws
    /// `FileError`.
    [[nodiscard]] Disk::Path export_file() const { return folder_.export_file(*this); }

private:
    /// Keeps a copy of progress that is about to lose records, and then tells the player.
    void keep_copy_before_reset(const SaveData& data);
    /// The save holds `stored`, now that what was `written` from here is in it.
    void merge_stored(const SaveData& written, SaveData stored);

    SaveFolder folder_;
    Autosaver& saver_;
    /// What differs from this has changed here, and is still to be written.
    SaveData base_;
    std::optional<float> until_save_;
    bool has_changed_ = false;
    std::optional<Phrase> folder_notice_;
};

} // namespace refract
