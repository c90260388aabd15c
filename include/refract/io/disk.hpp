#pragma once

#include "refract/io/files.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace refract {

struct FolderLocked : FileError {
    using FileError::FileError;
};

/// Tells, without reading a file, that it has changed.
struct FileStamp {
    std::filesystem::file_time_type written{};
    std::uintmax_t bytes = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// All that is done to a player's data folder, so that a test can make any step of it fail.
/// Each function may be called from any thread, and throws `FileError`.
class Disk {
public:
    using Path = std::filesystem::path;

    struct Listed {
        Path path;
        FileStamp stamp;
    };

    virtual ~Disk() = default;

    /// A link that leads nowhere counts.
    [[nodiscard]] virtual bool has(const Path& path) const = 0;
    /// Nothing if the file is absent. Throws `InputError` past `max_bytes`.
    [[nodiscard]] virtual std::optional<std::string> read(const Path& path, std::size_t max_bytes) const = 0;
    /// The files in a folder, and none if it is absent.
    [[nodiscard]] virtual std::vector<Listed> list(const Path& folder) const = 0;
    /// Whether any of those files `fits`.
    [[nodiscard]] virtual bool has_file(const Path& folder,
                                        const std::function<bool(const Path&)>& fits) const {
        return std::ranges::any_of(list(folder), fits, &Listed::path);
    }
    /// Where a link leads; otherwise the path itself.
    [[nodiscard]] virtual Path target_of(const Path& path) const = 0;

    /// As `write_file_atomically` does.
    virtual void write(const Path& path, std::string_view contents, const Path& original) const = 0;
    /// Makes missing folders, and stamps the file with the time of the move.
    virtual void move(const Path& from, const Path& to) const = 0;
    virtual void remove(const Path& path) const = 0;
    /// Runs `work` while no other copy of the game may change the data folder. Throws `FolderLocked` if
    /// its turn does not come.
    virtual void with_lock(const Path& data_dir, const std::function<void()>& work) const = 0;
};

[[nodiscard]] const Disk& system_disk();

/// The first of `name_for(1)`, `name_for(2)` and so on that is free.
[[nodiscard]] Disk::Path first_free_path(const Disk& disk, const std::function<Disk::Path(int)>& name_for);

/// Writes `contents` under the first such name, unless an earlier one holds them already. A write that is
/// tried again and again so leaves one copy. It is as private as the file `original`.
void keep_copy(const Disk& disk, const Disk::Path& original, std::string_view contents,
               const std::function<Disk::Path(int)>& name_for);

/// Writes a new file into the data folder's `exports`, named by `stem`, a number and `extension`.
[[nodiscard]] Disk::Path write_export(const Disk& disk, const Disk::Path& data_dir, const std::string& stem,
                                      std::string_view extension, std::string_view contents);

/// Removes what writes that were cut off by a kill have left in `folder`. It takes the data folder's lock, so
/// that it removes nothing from under a write in progress.
void remove_abandoned_temporary_files(const Disk& disk, const Disk::Path& data_dir, const Disk::Path& folder);

} // namespace refract
