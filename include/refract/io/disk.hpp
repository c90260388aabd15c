#pragma once

#include "refract/io/files.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

/// Access to the player's data folder, behind an interface that tests can replace.
namespace refract {

/// Thrown when another process holds the data folder's lock for too long.
struct FolderLocked : FileError {
    using FileError::FileError;
};

/// A file's modification time and size, which show that it has changed without reading it.
struct FileStamp {
    std::filesystem::file_time_type written{};
    std::uintmax_t bytes = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Every operation on the player's data folder. All access goes through this interface, so that
/// tests/io/storage_model_test.cpp can make any step fail. Each function may be called from any thread, and
/// throws `FileError` on failure.
class Disk {
public:
    using Path = std::filesystem::path;

    /// A file that `list` has found.
    struct Listed {
        Path path;
        FileStamp stamp;
    };

    virtual ~Disk() = default;

    /// True if anything exists at `path`, even a broken link.
    [[nodiscard]] virtual bool has(const Path& path) const = 0;
    /// Returns a file's contents, or nothing if it is absent. Throws `InputError` if it is larger than
    /// `max_bytes`.
    [[nodiscard]] virtual std::optional<std::string> read(const Path& path, std::size_t max_bytes) const = 0;
    /// Returns the regular files in a folder, in no particular order. An absent folder has none.
    [[nodiscard]] virtual std::vector<Listed> list(const Path& folder) const = 0;
    /// True if `fits` accepts any of the files that `list` would return.
    [[nodiscard]] virtual bool has_file(const Path& folder,
                                        const std::function<bool(const Path&)>& fits) const {
        return std::ranges::any_of(list(folder), fits, &Listed::path);
    }
    /// Returns the path that a link finally leads to, or `path` itself if it is not a link.
    [[nodiscard]] virtual Path link_target(const Path& path) const = 0;

    /// Replaces or creates a file, with the guarantees of `write_file_atomically`.
    virtual void write(const Path& path, std::string_view contents, const Path& original) const = 0;
    /// Moves a file, creating any missing folders, and sets its modification time to the present. It replaces
    /// any file at `to`.
    virtual void move(const Path& from, const Path& to) const = 0;
    virtual void remove(const Path& path) const = 0;
    /// Runs `work` while holding the lock that keeps other running copies of the game from changing the data
    /// folder. Throws `FolderLocked` if the lock is not free within about a second.
    virtual void with_lock(const Path& data_dir, const std::function<void()>& work) const = 0;
};

/// Returns the real file system.
[[nodiscard]] const Disk& system_disk();

/// Returns the first of `name_for(1)`, `name_for(2)` and so on that does not exist.
[[nodiscard]] Disk::Path first_free_path(const Disk& disk, const std::function<Disk::Path(int)>& name_for);

/// Writes `contents` to the first free path that `name_for` gives, with the permissions of `original`. It
/// writes nothing if an earlier path already holds the same contents, so retrying leaves only one copy.
void keep_copy(const Disk& disk, const Disk::Path& original, std::string_view contents,
               const std::function<Disk::Path(int)>& name_for);

/// Makes the start of a file's name from the ASCII letters and digits of `name`. Its prefix avoids names that
/// a system reserves, such as CON on Windows.
[[nodiscard]] std::string export_stem(std::string_view name);

/// Writes a new file named by `stem`, a number and `extension` into the data folder's `exports`, and returns
/// its path.
[[nodiscard]] Disk::Path write_export(const Disk& disk, const Disk::Path& data_dir, const std::string& stem,
                                      std::string_view extension, std::string_view contents);

/// Removes the temporary files that interrupted writes have left in `folder`. It takes the data folder's lock
/// first, so it never removes the file of a write that is in progress.
void remove_abandoned_temporary_files(const Disk& disk, const Disk::Path& data_dir, const Disk::Path& folder);

} // namespace refract
