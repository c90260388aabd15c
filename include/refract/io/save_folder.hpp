#pragma once

#include "refract/core/phrase.hpp"
#include "refract/io/disk.hpp"
#include "refract/io/save.hpp"

namespace refract {

/// The save and its backup on disk. Several running copies of the game may share one folder.
///
/// Nothing is overwritten that has not just been read. A write takes the folder's lock, reads both files,
/// merges three ways and entry by entry (play/progress/merge.hpp), and atomically replaces the backup and
/// then the save. A record, or the fact that a level was played with help, is removed only by a reset. An
/// unfinished game and its notes are removed only by a reset or a win. `Progress::resets` counts the resets,
/// and each clears only what the resetting copy knew of.
///
/// If either file is in a later release's format, both are left alone, and this release uses a second pair of
/// files beside them.
class SaveFolder {
public:
    /// The result of `load`.
    struct Loaded {
        SaveData data;
        /// A message for the player, if the save was damaged, unreadable, newer or otherwise unusual.
        std::optional<Phrase> notice;
        /// True if the notice refers to a file in the save folder, which the player may want to open.
        bool notice_mentions_folder = false;
    };

    explicit SaveFolder(Disk::Path folder, const Disk& disk = system_disk())
        : folder_(std::move(folder)), disk_(&disk) {}

    /// Reads the save, or failing that its backup. Changes nothing on disk and throws nothing.
    [[nodiscard]] Loaded load() const;

    /// Returns the save's current contents for a caller that last saw `base`, or `base` itself if the save
    /// cannot be read. Changes nothing on disk.
    [[nodiscard]] SaveData reload(const SaveData& base) const;

    /// Merges the changes from `base` to `data` into the save and its backup, and returns their new contents.
    /// A damaged file is renamed first, and a reset first writes a copy of the old save. Throws `FileError`.
    // NOLINTNEXTLINE(modernize-use-nodiscard): a caller may want only to write.
    SaveData store(const SaveData& data, const SaveData& base = {}) const;
    /// Writes `data`, which another copy's reset has cleared, to a file beside the save. Throws `FileError`.
    void keep_copy_before_reset(const SaveData& data) const;
    /// Writes a file from which another machine can import the progress, and returns its path. Throws
    /// `FileError`.
    [[nodiscard]] Disk::Path export_file(const SaveData& data) const;

private:
    Disk::Path folder_;
    const Disk* disk_;
};

} // namespace refract
