#pragma once

#include "refract/core/phrase.hpp"
#include "refract/io/autosaver.hpp"
#include "refract/io/shelf_folder.hpp"

namespace refract {

/// A shelf is the player's collection of levels (My Levels) or of packs, kept in step with its folder of
/// files.
///
/// No file is read until `open`, `loaded_ids` or `all_ids` is called, so a large collection does not slow the
/// start. The files are then scanned in the background, in steps. A change takes effect in memory at once,
/// and the `Autosaver` writes it later. A removed item goes to the trash, from which it can be restored.
template <class Item>
class Shelf {
public:
    using Folder = ShelfFolder<Item>;

    /// Identifies an item until the game exits. Ids are not stored.
    enum class Id : int {};

    /// An item as a caller last saw it, with its id.
    struct Entry {
        Id id;
        Item item;
    };

    Shelf(Folder folder, Autosaver& saver, TaskQueue& tasks);
    ~Shelf() { saver_.flush(); }
    Shelf(const Shelf&) = delete;
    Shelf& operator=(const Shelf&) = delete;

    /// Starts reading the folder, unless that has already been done.
    void open();
    /// Returns the items that have been read so far, newest first. It waits only for the first few files.
    [[nodiscard]] std::vector<Id> loaded_ids();
    /// Returns every item, newest first. It waits until all the files have been read.
    [[nodiscard]] std::vector<Id> all_ids();
    /// Waits until all the files have been read.
    void read_all();
    /// Returns the items that have been read so far, oldest first, and then those in the trash.
    [[nodiscard]] std::vector<Id> oldest_first() const;
    /// Returns an item that `oldest_first` lists, even from the trash.
    [[nodiscard]] const Item& at(Id id) const { return items_.at(id).item; }
    /// Returns the item, or null if it is in the trash or its file has disappeared.
    [[nodiscard]] const Item* find(Id id) const;
    /// Returns an item that `fits` accepts, searching only those that have been read so far.
    [[nodiscard]] std::optional<Id> first_where(const std::function<bool(const Item&)>& fits) const;
    /// Returns what `find` does, after reloading the item if its file has changed on disk.
    [[nodiscard]] const Item* reread(Id id);
    /// True if the shelf has no items. Before the first scan, a folder that had a file at start-up counts as
    /// not empty.
    [[nodiscard]] bool is_empty() const;
    [[nodiscard]] bool is_reading() const { return static_cast<bool>(scan_); }
    [[nodiscard]] bool is_read() const { return has_scanned_ && !is_reading(); }
    /// Returns a message for each newly found file that could not be read in full. Such a file is left
    /// untouched.
    [[nodiscard]] std::vector<Phrase> take_faults() { return std::exchange(unreported_faults_, {}); }

    /// Starts scanning the folder for changed files. It does nothing until the shelf has been opened.
    void look_for_changes();
    /// Applies a scan that has finished. Returns true if the shelf has changed since the last call.
    bool advance();

    Id add(const Item& item);
    /// Replaces the item `before` with `item`, and returns its id. If the stored item has meanwhile been
    /// changed or deleted, `item` is added under a new id instead, and the player is told.
    [[nodiscard]] Id store(const Entry& before, const Item& item);

    /// Lets `change` alter an item without its file being written. `change` returns whether it did.
    void amend_in_memory(Id id, const std::function<bool(Item&)>& change) {
        has_changed_ = change(items_.at(id).item) || has_changed_;
    }
    /// Adds `item`, moves `old` to the trash, and returns the new id. The old file is moved only after the
    /// new one is written, so a crash in between leaves both on the shelf rather than neither.
    Id replace(Id old, const Item& item);
    /// Moves an item into the trash, which is never emptied.
    void remove(Id id);
    /// True if the trash holds an item that has been read, even one that was removed in an earlier run.
    [[nodiscard]] bool can_restore() const { return last_removed().has_value(); }
    /// Brings back the item that was removed last. Requires `can_restore`.
    Id restore();
    void restore(Id id) { move_to(id, ShelfLocation::Shelf); }

    /// Writes a file to give to someone else, and returns its path. Throws `FileError`.
    [[nodiscard]] Disk::Path export_file(const Item& item) const { return folder_.export_file(item); }

private:
    /// An item on the shelf or in the trash, and how far its file is up to date.
    struct StoredItem {
        Item item;
        ShelfLocation place = ShelfLocation::Shelf;
        /// The item's file, or nothing if it has not been written yet.
        std::optional<SeenFile> file{};
        /// The number of changes made to the item's contents, and how many of them have been written.
        int edits = 0;
        int edits_written = 0;
        /// True if the item was added in this run, which sorts it before all those that were read from files.
        bool is_new = false;
        /// The item's position, from 1, among those removed in this run, or 0 if it is not one of them.
        int removal = 0;
        /// The number of writes requested, for edits and moves alike, and how many of them have finished.
        int writes_asked = 0;
        int writes_done = 0;
        /// The item whose file goes into the trash once this one is written.
        std::optional<Id> replaces{};

        [[nodiscard]] bool is_written() const { return writes_done == writes_asked; }
    };

    [[nodiscard]] std::optional<Id> last_removed() const;
    void move_to(Id id, ShelfLocation place);
    void write(Id id);
    [[nodiscard]] Autosaver::Write prepare(Id id);
    /// Records that `file` holds the item, and drops any duplicate that a scan has made of it.
    void record_file(Id id, const SeenFile& file);
    /// Waits for the running scan step and any write to the folder, applies the step's results, and starts
    /// the next step if files remain.
    void apply_scan();

    Folder folder_;
    Autosaver& saver_;
    TaskQueue& tasks_;
    std::map<Id, StoredItem> items_;
    int ids_given_ = 0;
    int removals_ = 0;

    Task<typename Folder::Scan> scan_;
    bool had_files_;
    bool is_open_ = false;
    bool has_scanned_ = false;
    /// The stamp of each file that has been examined, whether or not it could be read.
    typename Folder::Stamps stamps_;
    std::map<Disk::Path, Phrase> faults_;
    std::vector<Phrase> unreported_faults_;
    bool has_changed_ = false;
};

extern template class Shelf<Level>;
extern template class Shelf<Campaign>;

using UserLevels = Shelf<Level>;
using UserPacks = Shelf<Campaign>;

} // namespace refract
