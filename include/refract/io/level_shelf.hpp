#pragma once

#include "refract/core/level.hpp"

#include <filesystem>

namespace refract {

/// The player's own and imported levels: plain level files in the data folder, named by number.
/// Everything but `list` throws `FileError`.
class LevelShelf {
public:
    enum class Id : int {};

    struct Entry {
        Id id;
        Level level;
    };

    struct Contents {
        /// The newest first.
        std::vector<Entry> entries;
        /// One for each file that could not be read, and was left as it is.
        std::vector<std::string> faults;
    };

    explicit LevelShelf(std::filesystem::path data_dir) : data_dir_(std::move(data_dir)) {}

    [[nodiscard]] Contents list() const;

    [[nodiscard]] Id add(const Level& level) const;
    void store(Id id, const Level& level) const;

    /// Moves a level into the trash, which is never emptied.
    void remove(Id id) const;
    [[nodiscard]] std::optional<Id> last_removed() const;
    void restore(Id id) const;

    /// Writes a file to hand to someone else, and returns where.
    [[nodiscard]] std::filesystem::path export_file(const Level& level) const;

private:
    [[nodiscard]] std::filesystem::path levels() const { return data_dir_ / "levels"; }
    [[nodiscard]] std::filesystem::path trash() const { return levels() / "trash"; }

    std::filesystem::path data_dir_;
};

} // namespace refract
