#include "refract/io/save_folder.hpp"

#include "refract/play/merge.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

/// One file, as it was found.
struct Found {
    enum class Condition : std::uint8_t { Absent, Sound, Damaged, Unreadable, Newer };

    Disk::Path path;
    Condition condition = Condition::Absent;
    std::string text{};
    SaveFile file{};
    Phrase cause{};
};
using enum Found::Condition;

/// The backup is mostly the same as the save, its `twin`, and then is not parsed again.
Found inspect(const Disk& disk, const Disk::Path& path, const Found& twin = {}) {
    try {
        const std::optional<std::string> text = disk.read(path, max_save_bytes);
        if (!text) {
            return {path};
        }
        return {path, Sound, *text,
                twin.condition == Sound && twin.text == text ? SaveFile{} : parse_save(*text)};
    } catch (const NewerSaveError&) {
        return {path, Newer};
    } catch (const InputError&) {
        return {path, Damaged};
    } catch (const FileError& error) {
        return {.path = path, .condition = Unreadable, .cause = error.message()};
    }
}

struct Pair {
    Found save;
    Found backup;
    /// A newer version owns the usual files, so these are this format's own.
    bool is_beside_newer = false;

    [[nodiscard]] const Found& newest() const { return save.condition == Sound ? save : backup; }

    /// A reset in this folder reaches the backup first. So a save that has been reset more often than its
    /// backup came from somewhere else, and says nothing about the records here.
    [[nodiscard]] bool is_save_from_elsewhere() const {
        return newest().file.data.progress.resets > backup.file.data.progress.resets;
    }

    [[nodiscard]] SaveData data() const {
        const auto& [progress, preferences] = newest().file.data;
        const Progress& backed_up = backup.file.data.progress;
        return {is_save_from_elsewhere() ? combined(progress, backed_up) : made_whole(progress, backed_up),
                preferences};
    }
};

Pair inspect_pair(const Disk& disk, const Disk::Path& folder, const std::string& stem) {
    Pair pair{inspect(disk, folder / (stem + ".json")), {}};
    pair.backup = inspect(disk, folder / (stem + ".backup.json"), pair.save);
    return pair;
}

Pair find_pair(const Disk& disk, const Disk::Path& folder) {
    Pair pair = inspect_pair(disk, folder, "save");
    if (pair.save.condition == Newer || pair.backup.condition == Newer) {
        pair = inspect_pair(disk, folder, fmt::format("save-format{}", save_format));
        pair.is_beside_newer = true;
    }
    return pair;
}

/// "save.json" and "damaged" give "save.damaged-1.json", and so on.
auto labelled(const Disk::Path& path, const char* label) {
    return [=](int number) {
        Disk::Path name = path;
        name.replace_extension(fmt::format(".{}-{}.json", label, number));
        return name;
    };
}

SaveData merged_saves(const SaveData& base, const SaveData& mine, const SaveData& theirs) {
    return {merged(base.progress, mine.progress, made_whole(theirs.progress, base.progress)),
            merged(base.preferences, mine.preferences, theirs.preferences)};
}

SaveData store_in(const Disk& disk, const Pair& pair, const SaveData& mine, const SaveData& base) {
    for (const Found* found : {&pair.save, &pair.backup}) {
        if (found->condition == Unreadable) {
            throw FileError(found->cause);
        }
    }
    const bool is_there = pair.newest().condition == Sound;
    // Files that are gone or damaged tell of no change, and least of all that everything was removed.
    const SaveData theirs = is_there ? pair.data() : base;
    SaveData both = merged_saves(base, mine, theirs);

    if (mine.progress.resets > base.progress.resets) {
        keep_copy(disk, pair.save.path, write_save(theirs, pair.newest().file.unread),
                  labelled(pair.save.path, "before-reset"));
    }
    const std::string text = write_save(both, pair.newest().file.unread);
    // The save last: after a write that is half done, this copy would take its own changes for another's.
    for (const Found* found : {&pair.backup, &pair.save}) {
        if (found->condition == Damaged || found->condition == Newer) {
            const Disk::Path damaged = disk.target_of(found->path);
            disk.move(damaged, first_free(disk, labelled(damaged, "damaged")));
        }
        if (found->text != text) {
            disk.write(found->path, text, pair.newest().path);
        }
    }
    return both;
}

std::optional<Phrase> notice_on(const Pair& pair) {
    const Phrase outcome = pair.backup.condition == Sound ? tr("Its backup is in use.")
                                                          : tr("There is no backup to fall back on.");
    if (pair.save.condition == Damaged) {
        return in_turn(
            {tr("The save is damaged."), outcome, tr("The damaged file is kept in the save folder.")});
    }
    if (pair.save.condition == Unreadable) {
        return tr("The save could not be opened ({cause}). It is left as it is, and once it can be read, "
                  "what you do meanwhile is added to it.",
                  pair.save.cause);
    }
    if (pair.is_save_from_elsewhere() &&
        pair.data().progress.records != pair.newest().file.data.progress.records) {
        return tr(
            "The save was replaced by one that lacks some of your records. They have been put back from "
            "the backup, so you now have both.");
    }
    if (pair.is_beside_newer) {
        return tr("The save is from a newer version of Refract, and is left as it is. This version keeps its "
                  "own records beside it.");
    }
    if (const std::vector<Phrase>& faults = pair.newest().file.faults; !faults.empty()) {
        return tr(
            "A value in the save was not understood, and is back to its default ({cause}). All else is kept.",
            faults.front());
    }
    return std::nullopt;
}

} // namespace

SaveFolder::Loaded SaveFolder::load() const {
    const Pair pair = find_pair(*disk_, folder_);
    return {pair.data(), notice_on(pair), pair.save.condition == Damaged};
}

SaveData SaveFolder::changed_from(const SaveData& base) const {
    const Pair pair = find_pair(*disk_, folder_);
    return pair.save.condition == Sound ? merged_saves(base, base, pair.data()) : base;
}

SaveData SaveFolder::store(const SaveData& data, const SaveData& base) const {
    SaveData stored;
    disk_->with_lock(folder_, [&] { stored = store_in(*disk_, find_pair(*disk_, folder_), data, base); });
    return stored;
}

void SaveFolder::keep_cleared(const SaveData& data) const {
    const Disk::Path save = folder_ / "save.json";
    disk_->with_lock(folder_,
                     [&] { keep_copy(*disk_, save, write_save(data), labelled(save, "before-reset")); });
}

Disk::Path SaveFolder::export_file(const SaveData& data) const {
    return write_export(*disk_, folder_, "refract-progress-", ".json", write_save(data));
}

} // namespace refract
