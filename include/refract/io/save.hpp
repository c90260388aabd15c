#pragma once

#include "refract/play/preferences.hpp"
#include "refract/play/progress.hpp"

#include <filesystem>
#include <stdexcept>

namespace refract {

inline constexpr int save_format = 1;

struct SaveData {
    Progress progress;
    Preferences preferences;

    friend bool operator==(const SaveData&, const SaveData&) = default;
};

/// The save is sound as far as anyone knows, but a later release wrote it.
class NewerSaveError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws `NewerSaveError`, or `InputError` if the save is damaged.
[[nodiscard]] SaveData parse_save(std::string_view bytes);
[[nodiscard]] std::string write_save(const SaveData& data);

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
