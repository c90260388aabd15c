#pragma once

#include "refract/core/level.hpp"
#include "refract/io/autosaver.hpp"

#include <filesystem>

namespace refract {

/// The player's own and imported levels: plain level files in the data folder, named by number.
/// They are read in the background and kept in memory; a change shows at once, and `saver` writes it.
class UserLevels {
public:
    enum class Id : int {};

    struct Entry {
        Id id;
        Level level;
    };

    UserLevels(std::filesystem::path data_dir, Autosaver& saver, TaskQueue& tasks);

    /// The newest first.
    [[nodiscard]] const std::vector<Entry>& entries() { return contents().entries; }
    /// One for each file that could not be read, and is left as it is.
    [[nodiscard]] const std::vector<std::string>& faults() { return contents().faults; }

    Id add(const Level& level);
    void store(Id id, const Level& level);

    /// Moves a level into the trash, which is never emptied.
    void remove(Id id);
    [[nodiscard]] bool can_restore() { return !contents().trash.empty(); }
    /// Brings back the level that was removed last. Requires `can_restore`.
    void restore();

    /// Writes a file to hand to someone else, and returns where. Throws `FileError`.
    [[nodiscard]] std::filesystem::path export_file(const Level& level) const;

private:
    enum class Place : std::uint8_t { Shelf, Trash };

    struct Contents {
        std::vector<Entry> entries;
        /// The last removed comes last.
        std::vector<Entry> trash;
        std::vector<std::string> faults;
    };

    Contents& contents() { return reading_.get(); }
    [[nodiscard]] static Contents read(const std::filesystem::path& shelf, const std::filesystem::path& trash,
                                       const Cancelled& cancelled);
    void write(const Entry& entry, Place place);
    [[nodiscard]] std::filesystem::path folder(Place place) const;

    std::filesystem::path data_dir_;
    Autosaver& saver_;
    Task<Contents> reading_;
};

} // namespace refract
