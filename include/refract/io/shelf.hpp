#pragma once

#include "refract/core/phrase.hpp"
#include "refract/io/autosaver.hpp"
#include "refract/io/shelf_folder.hpp"

namespace refract {

/// The player's own and imported levels, or packs, kept in step with their files. Nothing is read until
/// it is first asked for, so a large collection costs the start nothing. The files are then read in the
/// background, a few at a time. A change shows at once, and `saver` writes it.
template <class Item>
class Shelf {
public:
    using Folder = ShelfFolder<Item>;

    /// For as long as the game runs.
    enum class Id : int {};

    struct Entry {
        Id id;
        Item item;
    };

    Shelf(Folder folder, Autosaver& saver, TaskQueue& tasks);
    ~Shelf() { saver_.flush(); }
    Shelf(const Shelf&) = delete;
    Shelf& operator=(const Shelf&) = delete;

    /// Starts to read the folder, unless that has been done.
    void open();
    /// Those read so far, the newest first. It waits for the first few, and never for more.
    [[nodiscard]] std::vector<Id> shelf();
    /// The same, but it waits for them all.
    [[nodiscard]] std::vector<Id> whole_shelf();
    /// Null for one that is deleted, or whose file is gone.
    [[nodiscard]] const Item* find(Id id) const;
    /// Of those read so far.
    [[nodiscard]] std::optional<Id> first_where(const std::function<bool(const Item&)>& fits) const;
    /// As `find`, but as its file is at this very moment.
    [[nodiscard]] const Item* reread(Id id);
    /// Until the folder has been read, this goes by whether it had a file when the game started.
    [[nodiscard]] bool is_empty() const;
    [[nodiscard]] bool is_reading() const { return static_cast<bool>(scan_); }
    /// For each file that could not be read, and is left as it is. Each is told once.
    [[nodiscard]] std::vector<Phrase> take_faults() { return std::exchange(unreported_faults_, {}); }

    /// Starts to read whatever has changed in the folder. It does nothing until the shelf is opened.
    void look_for_changes();
    /// Takes in what has been read, and says whether anything has changed since it was last called.
    bool advance();

    Id add(const Item& item);
    /// Replaces the item `before`. If that has been changed or deleted meanwhile, this becomes a new one.
    [[nodiscard]] Id store(const Entry& before, const Item& item);

    /// Puts `item` in the place of `old`, which goes into the trash. Its file is moved only once the new one
    /// is written, so a kill in between leaves both on the shelf, and never neither.
    Id replace(Id old, const Item& item);
    /// Moves an item into the trash, which is never emptied.
    void remove(Id id);
    [[nodiscard]] bool can_restore() const { return last_removed().has_value(); }
    /// Brings back the item that was removed last. Requires `can_restore`.
    Id restore();

    /// Writes a file to hand to someone else, and returns where. Throws `FileError`.
    [[nodiscard]] Disk::Path export_file(const Item& item) const { return folder_.export_file(item); }

private:
    struct StoredItem {
        Item item;
        ShelfLocation place = ShelfLocation::Shelf;
        /// Nothing until it is first written.
        std::optional<SeenFile> file{};
        /// Counts of changes to the item: made here, and of those in its file.
        int edits = 0;
        int edits_written = 0;
        /// It was made in this run, and so is newer than any that was read.
        bool is_new = false;
        /// Its turn among those that were removed in this run, from 1.
        int removal = 0;
        /// Counts of all changes, moves too: asked for, and done.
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
    void record_file(Id id, const SeenFile& file);
    /// Waits for it if need be, and for any write to the folder.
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
    /// Of the files that have been read, or could not be.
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
