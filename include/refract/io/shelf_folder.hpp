#pragma once

#include "refract/core/phrase.hpp"
#include "refract/io/disk.hpp"
#include "refract/io/pack_file.hpp"
#include "refract/tasks/task_queue.hpp"

#include <map>

/// The files behind a `Shelf`: one file for each of the player's levels or packs.
namespace refract {

/// Describes how one kind of item is stored: its folder, its size limit, its messages and its text format.
/// `parse` adds to `left_out` a message for each part of a file that it skips. `parse` and `write` throw
/// `InputError`.
template <class Item>
struct ShelfFormat;

template <>
struct ShelfFormat<Level> {
    static constexpr std::string_view folder = "levels";
    static constexpr std::size_t max_bytes = max_level_bytes;
    static Phrase kept_as_new() {
        return tr("This level was changed or deleted outside the game, so yours is kept as a new one.");
    }
    static Phrase kept_beside(const std::string& file) {
        return tr("This level's file was changed outside the game, so yours is kept as {file}.", file);
    }

    static Level parse(std::string_view text, std::vector<Phrase>& /*left_out*/) {
        return parse_level(text).level;
    }
    static std::string write(const Level& level) { return write_level(level); }
    static const std::string& name(const Level& level) { return level.name; }
};

template <>
struct ShelfFormat<Campaign> {
    static constexpr std::string_view folder = "packs";
    static constexpr std::size_t max_bytes = max_pack_bytes;
    static Phrase kept_as_new() {
        return tr("This pack was changed or deleted outside the game, so yours is kept as a new one.");
    }
    static Phrase kept_beside(const std::string& file) {
        return tr("This pack's file was changed outside the game, so yours is kept as {file}.", file);
    }

    static Campaign parse(std::string_view text, std::vector<Phrase>& left_out);
    static std::string write(const Campaign& pack) { return write_pack(pack); }
    static const std::string& name(const Campaign& pack) { return pack.title; }
};

/// Says whether an item is in use or has been removed.
enum class ShelfLocation : std::uint8_t { Shelf, Trash };

/// A file's path, and the hash of its contents when this copy of the game last read or wrote it.
struct SeenFile {
    Disk::Path path;
    std::size_t hash = 0;
};

/// The folder that holds the player's levels or packs, with its trash. A file is replaced only if its hash is
/// still the one that the caller saw, so an outside edit is never lost. Functions that touch the disk throw
/// `FileError`, except for `has_files` and the scans.
template <class Item>
class ShelfFolder {
public:
    using Stamps = std::map<Disk::Path, FileStamp>;

    /// An item, and the file that it was read from.
    struct LoadedFile {
        SeenFile file;
        Item item;
        /// A message for each part of the file that was skipped.
        std::vector<Phrase> left_out;
    };

    /// The result of one step of a scan of the folder and its trash.
    struct Scan {
        /// Every file that may hold an item. Only a scan's first step sets this, and only if the folders can
        /// be listed.
        std::optional<Stamps> listed{};
        /// The files that this step tried to read, whether or not it succeeded.
        Stamps examined{};
        std::vector<LoadedFile> items{};
        /// The error for each file or folder that could not be read in full. None is given for a file in the
        /// trash, or for an unreadable file whose extension is not that of a level or a pack.
        std::map<Disk::Path, Phrase> faults{};
        /// The files that are left for `continue_scan`.
        std::vector<Disk::Listed> unread{};
    };

    explicit ShelfFolder(Disk::Path data_dir, const Disk& disk = system_disk())
        : data_dir_(std::move(data_dir)), disk_(&disk) {}

    [[nodiscard]] ShelfLocation place_of(const Disk::Path& path) const {
        return path.parent_path() == folder(ShelfLocation::Trash) ? ShelfLocation::Trash
                                                                  : ShelfLocation::Shelf;
    }
    /// A sort key for the shelf's order: numbered files from the highest down, and then the others by name.
    using Rank = std::pair<int, Disk::Path::string_type>;
    [[nodiscard]] static Rank rank_of(const Disk::Path& path);

    /// True if any file outside the trash may hold an item. Returns false if the folder cannot be read.
    [[nodiscard]] bool has_files() const;
    /// Lists the files, and reads up to `most` of those whose stamps differ from `known`, in the shelf's
    /// order and with the trash last. It first deletes any temporary files that interrupted writes have left.
    [[nodiscard]] Scan scan(const Stamps& known, std::size_t most, const CancelFlag& cancelled) const;
    /// Reads up to `most` of the files that an earlier step left unread.
    [[nodiscard]] Scan continue_scan(std::vector<Disk::Listed> unread, std::size_t most,
                                     const CancelFlag& cancelled) const;
    /// Returns every item outside the trash that can be read, and changes no file.
    [[nodiscard]] std::vector<Item> read_shelf() const;
    /// Reads one file, or returns nothing if it does not exist. Throws `InputError` if it holds no valid
    /// item.
    [[nodiscard]] std::optional<LoadedFile> read(const Disk::Path& path) const;

    /// The file that `put` wrote.
    struct WriteResult {
        SeenFile file;
        /// True if the old file had been changed from outside, so that it was left alone and a new one was
        /// written.
        bool is_beside = false;
    };
    /// Writes an item over `old` if that file is unchanged, in which case the file stays in its folder
    /// whatever `place` is. Otherwise it writes a new numbered file in `place`, unless `old` already holds
    /// the very same text. Throws `InputError` for a pack that is too large to store.
    [[nodiscard]] WriteResult put(const Item& item, const std::optional<SeenFile>& old,
                                  ShelfLocation place) const;
    /// Moves a file, whatever it holds, to `place`. Returns its new path, or nothing if it does not exist.
    [[nodiscard]] std::optional<Disk::Path> move(const Disk::Path& path, ShelfLocation place) const;

    /// Writes a file to give to someone else, and returns its path.
    [[nodiscard]] Disk::Path export_file(const Item& item) const;

private:
    [[nodiscard]] Disk::Path folder(ShelfLocation place) const;
    [[nodiscard]] Disk::Path next_numbered_path(ShelfLocation place) const;
    /// Returns the path of `name` in `place`, or a new numbered path if that name is taken.
    [[nodiscard]] Disk::Path free_path(const Disk::Path& name, ShelfLocation place) const;
    /// Replaces `old_file` with `text`, and returns the item's path, which changes if the file was not named
    /// as JSON or as an export. A file that the game did not write may hold more than its item, such as
    /// comments, so a copy of it is kept in the folder `originals`.
    [[nodiscard]] Disk::Path replace(const Disk::Path& old_file, const std::string& old_text,
                                     const std::string& text) const;

    Disk::Path data_dir_;
    const Disk* disk_;
};

extern template class ShelfFolder<Level>;
extern template class ShelfFolder<Campaign>;

using LevelFolder = ShelfFolder<Level>;
using PackFolder = ShelfFolder<Campaign>;

} // namespace refract
