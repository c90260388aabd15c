#include "refract/io/save_folder.hpp"

#include "refract/play/progress/merge.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

/// The save or its backup, as it was found on disk.
struct InspectedFile {
    /// A `Damaged` file was read but cannot be parsed, an `Unreadable` one could not be read at all, and a
    /// `Newer` one is in a later release's format.
    enum class Condition : std::uint8_t { Absent, Valid, Damaged, Unreadable, Newer };

    Disk::Path path;
    Condition condition = Condition::Absent;
    std::string text{};
    SaveFile file{};
    /// Why the file is `Unreadable`.
    Phrase cause{};
    /// True for a backup with the same text as the save. Such a backup is not parsed, so its `file` is empty.
    bool is_copy_of_save = false;
};
using enum InspectedFile::Condition;

/// Reads and parses one file, and reports any failure in the result. When the file is the backup, pass the
/// inspected `save`: the two are usually identical, and then the text is parsed only once.
InspectedFile inspect(const Disk& disk, const Disk::Path& path, const InspectedFile& save = {}) {
    try {
        const std::optional<std::string> text = disk.read(path, max_save_bytes);
        if (!text) {
            return {path};
        }
        if (save.condition == Valid && save.text == text) {
            return {.path = path, .condition = Valid, .text = *text, .is_copy_of_save = true};
        }
        return {path, Valid, *text, parse_save(*text)};
    } catch (const NewerSaveError&) {
        return {path, Newer};
    } catch (const InputError&) {
        return {path, Damaged};
    } catch (const FileError& error) {
        return {.path = path, .condition = Unreadable, .cause = error.message()};
    }
}

/// The two files that together hold the player's data.
struct SaveAndBackup {
    InspectedFile save;
    InspectedFile backup;
    /// True if a newer release owns the usual files, so that these two are named after this release's format.
    bool is_beside_newer = false;

    [[nodiscard]] const InspectedFile& newest() const { return save.condition == Valid ? save : backup; }

    /// True if the save was copied in from another machine. A reset in this folder reaches the backup first,
    /// so a save with more resets than its backup was not reset here, and must not clear the backup's
    /// records.
    [[nodiscard]] bool is_save_from_elsewhere() const {
        return backup.condition == Valid && !backup.is_copy_of_save &&
               newest().file.data.progress.resets > backup.file.data.progress.resets;
    }

    /// Returns the newest file's data, with any progress restored that only the backup still has.
    [[nodiscard]] SaveData data() const {
        const auto& [progress, preferences] = newest().file.data;
        const Progress& backed_up = backup.file.data.progress;
        return {is_save_from_elsewhere() ? combine_progress(progress, backed_up)
                                         : restore_missing(progress, backed_up),
                preferences};
    }
};

SaveAndBackup inspect_save_and_backup(const Disk& disk, const Disk::Path& folder, const std::string& stem) {
    SaveAndBackup files{inspect(disk, folder / (stem + ".json")), {}};
    files.backup = inspect(disk, folder / (stem + ".backup.json"), files.save);
    return files;
}

SaveAndBackup find_save_and_backup(const Disk& disk, const Disk::Path& folder) {
    SaveAndBackup files = inspect_save_and_backup(disk, folder, "save");
    if (files.save.condition == Newer || files.backup.condition == Newer) {
        files = inspect_save_and_backup(disk, folder, fmt::format("save-format{}", save_format));
        files.is_beside_newer = true;
    }
    return files;
}

/// Returns a function that numbers a file's copies: "save.json", "damaged" and 1 give "save.damaged-1.json".
auto numbered_names(const Disk::Path& path, const char* label) {
    return [=](int number) {
        Disk::Path name = path;
        name.replace_extension(fmt::format(".{}-{}.json", label, number));
        return name;
    };
}

SaveData merged_saves(const SaveData& base, const SaveData& mine, const SaveData& theirs) {
    return {merge_changes(base.progress, mine.progress, restore_missing(theirs.progress, base.progress)),
            merge_changes(base.preferences, mine.preferences, theirs.preferences)};
}

/// Does the work of `SaveFolder::store`. The caller must hold the folder's lock.
SaveData store_in(const Disk& disk, const SaveAndBackup& files, const SaveData& mine, const SaveData& base) {
    for (const InspectedFile* found : {&files.save, &files.backup}) {
        if (found->condition == Unreadable) {
            throw FileError(found->cause);
        }
    }
    const bool is_there = files.newest().condition == Valid;
    // If both files are missing or damaged, assume that nothing has changed rather than that everything was
    // removed.
    const SaveData theirs = is_there ? files.data() : base;
    SaveData both = merged_saves(base, mine, theirs);

    if (mine.progress.resets > base.progress.resets) {
        keep_copy(disk, files.save.path, write_save(theirs, files.newest().file.unknown),
                  numbered_names(files.save.path, "before-reset"));
    }
    const std::string text = write_save(both, files.newest().file.unknown);
    // The save is written last. If it were written first and the backup then failed, the retry would mistake
    // this copy's own changes for another copy's.
    for (const InspectedFile* found : {&files.backup, &files.save}) {
        if (found->condition == Damaged || found->condition == Newer) {
            const Disk::Path damaged = disk.link_target(found->path);
            disk.move(damaged, first_free_path(disk, numbered_names(damaged, "damaged")));
        }
        if (found->text != text) {
            disk.write(found->path, text, files.newest().path);
        }
    }
    return both;
}

std::optional<Phrase> load_notice(const SaveAndBackup& files) {
    const Phrase outcome = files.backup.condition == Valid ? tr("Its backup is in use.")
                                                           : tr("There is no backup to fall back on.");
    if (files.save.condition == Damaged) {
        return join_sentences(
            {tr("The save is damaged."), outcome, tr("The damaged file is kept in the save folder.")});
    }
    if (files.save.condition == Unreadable) {
        return tr("The save could not be opened ({cause}). It is left as it is, and once it can be read, "
                  "what you do meanwhile is added to it.",
                  files.save.cause);
    }
    if (files.is_save_from_elsewhere() &&
        files.data().progress.records != files.newest().file.data.progress.records) {
        return tr(
            "The save was replaced by one that lacks some of your records. They have been put back from "
            "the backup, so you now have both.");
    }
    if (files.is_beside_newer) {
        return tr("The save is from a newer version of Refract, and is left as it is. This version keeps its "
                  "own records beside it.");
    }
    if (const std::vector<Phrase>& faults = files.newest().file.faults; !faults.empty()) {
        return tr(
            "A value in the save was not understood, and is back to its default ({cause}). All else is kept.",
            faults.front());
    }
    return std::nullopt;
}

} // namespace

SaveFolder::Loaded SaveFolder::load() const {
    const SaveAndBackup files = find_save_and_backup(*disk_, folder_);
    return {files.data(), load_notice(files), files.save.condition == Damaged};
}

SaveData SaveFolder::reload(const SaveData& base) const {
    const SaveAndBackup files = find_save_and_backup(*disk_, folder_);
    return files.save.condition == Valid ? merged_saves(base, base, files.data()) : base;
}

SaveData SaveFolder::store(const SaveData& data, const SaveData& base) const {
    SaveData stored;
    disk_->with_lock(folder_,
                     [&] { stored = store_in(*disk_, find_save_and_backup(*disk_, folder_), data, base); });
    return stored;
}

void SaveFolder::keep_copy_before_reset(const SaveData& data) const {
    const Disk::Path save = folder_ / "save.json";
    disk_->with_lock(
        folder_, [&] { keep_copy(*disk_, save, write_save(data), numbered_names(save, "before-reset")); });
}

Disk::Path SaveFolder::export_file(const SaveData& data) const {
    return write_export(*disk_, folder_, "refract-progress-", ".json", write_save(data));
}

} // namespace refract
