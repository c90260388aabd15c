#pragma once

#include "refract/core/phrase.hpp"
#include "refract/io/disk.hpp"
#include "refract/io/pack_file.hpp"
#include "refract/tasks/task_queue.hpp"

#include <map>

namespace refract {

/// How an item of that kind is kept. `parse` and `write` throw `InputError`.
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

enum class ShelfLocation : std::uint8_t { Shelf, Trash };

/// A file, as this copy of the game last saw it.
struct SeenFile {
    Disk::Path path;
    std::size_t hash = 0;
};

/// The files of one kind of thing that a player keeps, and of its trash. Nothing here writes over a file that
/// its caller has not seen. All but the surveys throw `FileError`.
template <class Item>
class ShelfFolder {
public:
    using Stamps = std::map<Disk::Path, FileStamp>;

    struct LoadedFile {
        SeenFile file;
        Item item;
        /// For each part of the file that could not be read.
        std::vector<Phrase> left_out;
    };

    /// One step of a look at the folders.
    struct Scan {
        /// Every file that may be an item. Only the first step has it, and only if the folders can be listed.
        std::optional<Stamps> listed{};
        /// Those that were read in this step, whatever came of it.
        Stamps examined{};
        std::vector<LoadedFile> items{};
        /// By the file, or the folder, that could not be read.
        std::map<Disk::Path, Phrase> faults{};
        /// Those that are left for the next step.
        std::vector<Disk::Listed> unread{};
    };

    explicit ShelfFolder(Disk::Path data_dir, const Disk& disk = system_disk())
        : data_dir_(std::move(data_dir)), disk_(&disk) {}

    [[nodiscard]] ShelfLocation place_of(const Disk::Path& path) const {
        return path.parent_path() == folder(ShelfLocation::Trash) ? ShelfLocation::Trash
                                                                  : ShelfLocation::Shelf;
    }
    /// Sorts as the shelf does: numbered files from the highest down, and then the others by name.
    using Rank = std::pair<int, Disk::Path::string_type>;
    [[nodiscard]] static Rank rank_of(const Disk::Path& path);

    /// Whether there is any file that may be an item, outside the trash. False if that cannot be told.
    [[nodiscard]] bool has_files() const;
    /// Reads files that are not as `known`, in the shelf's order and the trash last, but no more than `most`.
    [[nodiscard]] Scan scan(const Stamps& known, std::size_t most, const Cancelled& cancelled) const;
    [[nodiscard]] Scan continue_scan(std::vector<Disk::Listed> unread, std::size_t most,
                                     const Cancelled& cancelled) const;
    /// Nothing if it is gone. Throws `InputError` too.
    [[nodiscard]] std::optional<LoadedFile> read(const Disk::Path& path) const;

    struct WriteResult {
        SeenFile file;
        /// The old file was changed by someone else. It is left as it is, and this is a new one.
        bool is_beside = false;
    };
    /// Writes an item over `old`, if that still is as it was seen; and otherwise under a new number.
    [[nodiscard]] WriteResult put(const Item& item, const std::optional<SeenFile>& old,
                                  ShelfLocation place) const;
    /// Moves whatever the file holds now, and returns where to. Nothing if it is gone.
    [[nodiscard]] std::optional<Disk::Path> move(const Disk::Path& path, ShelfLocation place) const;

    /// Writes a file to hand to someone else, and returns where.
    [[nodiscard]] Disk::Path export_file(const Item& item) const;

private:
    [[nodiscard]] Disk::Path folder(ShelfLocation place) const;
    [[nodiscard]] Disk::Path next_numbered_path(ShelfLocation place) const;
    /// `name` in `place`, or a new number if that is taken.
    [[nodiscard]] Disk::Path free_path(const Disk::Path& name, ShelfLocation place) const;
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
