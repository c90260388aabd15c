#pragma once

#include "refract/core/level.hpp"
#include "refract/io/disk.hpp"
#include "refract/tasks/task_queue.hpp"

#include <map>

namespace refract {

enum class Shelving : std::uint8_t { Shelf, Trash };

/// A level's file, as this copy of the game last saw it.
struct SeenFile {
    Disk::Path path;
    std::size_t hash = 0;
};

/// The files of My Levels, and of its trash. Nothing here writes over a file that its caller has not seen.
/// All but the surveys throw `FileError`.
class LevelFolder {
public:
    using Stamps = std::map<Disk::Path, FileStamp>;

    struct Read {
        SeenFile file;
        Level level;
    };

    /// One step of a look at the folders.
    struct Survey {
        /// Every file that may be a level. Only the first step has it, and only if the folders can be listed.
        std::optional<Stamps> listed{};
        /// Those that were read in this step, whatever came of it.
        Stamps examined{};
        std::vector<Read> levels{};
        /// By the file, or the folder, that could not be read.
        std::map<Disk::Path, std::string> faults{};
        /// Those that are left for the next step.
        std::vector<Disk::Listed> unread{};
    };

    explicit LevelFolder(Disk::Path data_dir, const Disk& disk = system_disk())
        : data_dir_(std::move(data_dir)), disk_(&disk) {}

    [[nodiscard]] Shelving place_of(const Disk::Path& path) const {
        return path.parent_path() == folder(Shelving::Trash) ? Shelving::Trash : Shelving::Shelf;
    }
    /// Sorts as the shelf does: numbered files from the highest down, and then the others by name.
    using Rank = std::pair<int, Disk::Path::string_type>;
    [[nodiscard]] static Rank rank_of(const Disk::Path& path);

    /// Reads files that are not as `known`, in the shelf's order and the trash last, but no more than `most`.
    [[nodiscard]] Survey survey(const Stamps& known, std::size_t most, const Cancelled& cancelled) const;
    [[nodiscard]] Survey survey_on(std::vector<Disk::Listed> unread, std::size_t most,
                                   const Cancelled& cancelled) const;
    /// Nothing if it is gone. Throws `InputError` too.
    [[nodiscard]] std::optional<Read> read(const Disk::Path& path) const;

    struct Put {
        SeenFile file;
        /// The old file was changed by someone else. It is left as it is, and this is a new one.
        bool is_beside = false;
    };
    /// Writes a level over `old`, if that still is as it was seen; and otherwise under a new number.
    [[nodiscard]] Put put(const Level& level, const std::optional<SeenFile>& old, Shelving place) const;
    /// Moves whatever the file holds now, and returns where to. Nothing if it is gone.
    [[nodiscard]] std::optional<Disk::Path> move(const Disk::Path& path, Shelving place) const;

    /// Writes a file to hand to someone else, and returns where.
    [[nodiscard]] Disk::Path export_file(const Level& level) const;

private:
    [[nodiscard]] Disk::Path folder(Shelving place) const;
    [[nodiscard]] Disk::Path new_number(Shelving place) const;
    /// `name` in `place`, or a new number if that is taken.
    [[nodiscard]] Disk::Path free_path(const Disk::Path& name, Shelving place) const;
    [[nodiscard]] Disk::Path replace(const Disk::Path& path, const std::string& old_text,
                                     const std::string& text) const;

    Disk::Path data_dir_;
    const Disk* disk_;
};

} // namespace refract
