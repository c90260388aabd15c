#pragma once

#include "refract/io/autosaver.hpp"
#include "refract/io/level_folder.hpp"

namespace refract {

/// The player's own and imported levels, kept in step with their files. They are read in the background, a
/// few at a time; a change shows at once, and `saver` writes it.
class UserLevels {
public:
    /// For as long as the game runs.
    enum class Id : int {};

    struct Entry {
        Id id;
        Level level;
    };

    UserLevels(LevelFolder folder, Autosaver& saver, TaskQueue& tasks);
    ~UserLevels() { saver_.flush(); }
    UserLevels(const UserLevels&) = delete;
    UserLevels& operator=(const UserLevels&) = delete;

    /// Those read so far, the newest first. It waits for the first few, and never for more.
    [[nodiscard]] std::vector<Id> shelf();
    /// Null for one that is deleted, or whose file is gone.
    [[nodiscard]] const Level* find(Id id) const;
    /// The same, but as its file is at this very moment.
    [[nodiscard]] const Level* reread(Id id);
    [[nodiscard]] bool is_reading() const { return static_cast<bool>(survey_); }
    /// For each file that could not be read, and is left as it is. Each is told once.
    [[nodiscard]] std::vector<std::string> take_faults() { return std::exchange(fresh_faults_, {}); }

    /// Starts to read whatever has changed in the folder.
    void look_for_changes();
    /// Takes in what has been read, and says whether anything has changed since it was last called.
    bool advance();

    Id add(const Level& level);
    /// Replaces the level `before`. If that has been changed or deleted meanwhile, this becomes a new one.
    [[nodiscard]] Id store(const Entry& before, const Level& level);

    /// Moves a level into the trash, which is never emptied.
    void remove(Id id);
    [[nodiscard]] bool can_restore() const { return last_removed().has_value(); }
    /// Brings back the level that was removed last. Requires `can_restore`.
    void restore() { shelve(*last_removed(), Shelving::Shelf); }

    /// Writes a file to hand to someone else, and returns where. Throws `FileError`.
    [[nodiscard]] Disk::Path export_file(const Level& level) const { return folder_.export_file(level); }

private:
    struct Kept {
        Level level;
        Shelving place = Shelving::Shelf;
        /// Nothing until it is first written.
        std::optional<SeenFile> file{};
        /// Counts of changes to the level: made here, and of those in its file.
        int edits = 0;
        int edits_written = 0;
        /// It was made in this run, and so is newer than any that was read.
        bool is_new = false;
        /// Its turn among those that were removed in this run, from 1.
        int removal = 0;
        /// Counts of all changes, moves too: asked for, and done.
        int writes_asked = 0;
        int writes_done = 0;

        [[nodiscard]] bool is_written() const { return writes_done == writes_asked; }
    };

    [[nodiscard]] std::optional<Id> last_removed() const;
    void shelve(Id id, Shelving place);
    void write(Id id);
    [[nodiscard]] Autosaver::Write prepare(Id id);
    void note_file(Id id, const SeenFile& file);
    void take_in(LevelFolder::Survey found);

    LevelFolder folder_;
    Autosaver& saver_;
    TaskQueue& tasks_;
    std::map<Id, Kept> kept_;
    int ids_given_ = 0;
    int removals_ = 0;

    Task<LevelFolder::Survey> survey_;
    bool has_surveyed_ = false;
    /// Of the files that have been read, or could not be.
    LevelFolder::Stamps stamps_;
    std::map<Disk::Path, std::string> faults_;
    std::vector<std::string> fresh_faults_;
    bool has_changed_ = false;
};

} // namespace refract
