#pragma once

#include "refract/core/phrase.hpp"
#include "refract/io/disk.hpp"
#include "refract/io/save.hpp"

namespace refract {

/// The save and its backup on disk. Several copies of the game may share one folder.
class SaveFolder {
public:
    struct Loaded {
        SaveData data;
        /// What the player should be told, if the save was not simply there or absent.
        std::optional<Phrase> notice;
        /// The notice points to a file in the save folder.
        bool notice_mentions_folder = false;
    };

    explicit SaveFolder(Disk::Path folder, const Disk& disk = system_disk())
        : folder_(std::move(folder)), disk_(&disk) {}

    /// Reads the save, or failing that its backup. Changes nothing on disk and throws nothing.
    [[nodiscard]] Loaded load() const;

    /// What the save holds now, for a caller that last saw `base`. That stands if there is none to be read.
    [[nodiscard]] SaveData reload(const SaveData& base) const;

    /// Writes what has changed from `base` to `data` into the save and its backup, and returns all that they
    /// then hold. A damaged save is set aside first, and one from before a reset is kept. Throws `FileError`.
    // NOLINTNEXTLINE(modernize-use-nodiscard): a caller may want only to write.
    SaveData store(const SaveData& data, const SaveData& base = {}) const;
    /// Keeps progress that a reset elsewhere has cleared, in a file beside the save. Throws `FileError`.
    void keep_copy_before_reset(const SaveData& data) const;
    /// Writes a file from which another machine can import the progress, and returns where. Throws
    /// `FileError`.
    [[nodiscard]] Disk::Path export_file(const SaveData& data) const;

private:
    Disk::Path folder_;
    const Disk* disk_;
};

} // namespace refract
