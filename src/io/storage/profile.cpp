#include "refract/io/profile.hpp"

#include "refract/play/progress/merge.hpp"

namespace refract {

Profile::Profile(SaveFolder folder, Autosaver& saver) : folder_(std::move(folder)), saver_(saver) {
    SaveFolder::Loaded loaded = folder_.load();
    base_ = std::move(loaded.data);
    static_cast<SaveData&>(*this) = base_;
    if (loaded.notice) {
        if (loaded.notice_mentions_folder) {
            folder_notice_ = loaded.notice;
        } else {
            saver_.notify(*loaded.notice);
        }
        save_soon();
    }
}

void Profile::save() {
    until_save_.reset();
    saver_.submit("save", [this] {
        return [this, folder = folder_, mine = SaveData{*this}, base = base_]() -> Autosaver::Finish {
            return [this, mine, stored = folder.store(mine, base)] { merge_stored(mine, stored); };
        };
    });
}

void Profile::look_for_changes() {
    // While a write is pending, a read could return the save from before that write.
    if (!saver_.is_idle()) {
        return;
    }
    saver_.submit("look", [this] {
        return [this, folder = folder_, base = base_]() -> Autosaver::Finish {
            return [this, base, stored = folder.reload(base)] { merge_stored(base, stored); };
        };
    });
}

void Profile::keep_copy_before_reset(const SaveData& data) {
    // Each reset has its own subject, so that this write does not replace a waiting one for an earlier reset.
    saver_.submit("cleared " + std::to_string(data.progress.resets), [this, data] {
        return [this, folder = folder_, data]() -> Autosaver::Finish {
            folder.keep_copy_before_reset(data);
            return [this] {
                folder_notice_ =
                    tr("Progress was reset in another copy of the game. The old records are kept in "
                       "the save folder, and Import progress brings them back.");
            };
        };
    });
}

void Profile::merge_stored(const SaveData& written, SaveData stored) {
    if (!std::ranges::all_of(written.progress.records, [&](const auto& record) {
            return stored.progress.records.contains(record.first);
        })) {
        keep_copy_before_reset(written);
    }
    // Each running copy keeps its own window settings.
    stored.preferences.window = written.preferences.window;
    stored.preferences.full_screen = written.preferences.full_screen;
    if (stored != written) {
        progress = merge_changes(written.progress, progress, stored.progress);
        preferences = merge_changes(written.preferences, preferences, stored.preferences);
        has_changed_ = true;
    }
    base_ = std::move(stored);
}

} // namespace refract
