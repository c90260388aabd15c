#pragma once

#include "refract/io/save_file.hpp"

#include <filesystem>

namespace refract {

/// The save and its backup on disk. Several copies of the game may share one folder.
class SaveFolder {
public:
    struct Loaded {
        SaveData data;
        /// What the player should be told, if the save was not simply there or absent.
        std::optional<std::string> notice;
    };

    explicit SaveFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Reads the save, or failing that its backup. Changes nothing on disk and throws nothing.
    [[nodiscard]] Loaded load() const;

    /// Writes the save and its backup, keeping any better records that are already there.
    /// A damaged save is set aside first, and one from before a reset is kept. Throws `FileError`.
    void store(SaveData data) const;

private:
    std::filesystem::path folder_;
};

} // namespace refract
