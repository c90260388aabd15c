#pragma once

#include "refract/core/functional.hpp"
#include "refract/io/profile.hpp"
#include "refract/io/shelf.hpp"

namespace refract::test {

/// The save and My Levels of one running instance of the game, without a window or threads. Two on the same
/// folder simulate two instances that run at once. Pending writes are finished on destruction.
struct GameCopy {
    explicit GameCopy(const Disk::Path& data_dir, const Disk& disk = system_disk())
        : profile(SaveFolder{data_dir, disk}, saver), levels(LevelFolder{data_dir, disk}, saver, tasks) {
        levels.open();
    }

    /// Runs the queued tasks, and then advances the autosaver by `seconds`.
    void work(float seconds = 0) {
        tasks.run_waiting();
        saver.advance(seconds);
        levels.advance();
    }

    /// Works until nothing is left to read or write, or until a write fails.
    GameCopy& settle() {
        tasks.run_waiting();
        saver.try_again();
        while ((!saver.is_idle() && !saver.failure()) || levels.is_reading()) {
            work();
        }
        return *this;
    }

    /// Picks up what other programs have changed on the disk, as the game does when its window gains the
    /// focus.
    GameCopy& look() {
        settle();
        profile.look_for_changes();
        levels.look_for_changes();
        return settle();
    }

    /// Returns the levels in My Levels, in the order of their list.
    [[nodiscard]] std::vector<Level> shelved() {
        return mapped(levels.loaded_ids(), [this](UserLevels::Id id) { return *levels.find(id); });
    }

    /// What the autosaver has reported to the player, in English.
    std::vector<std::string> messages;
    TaskQueue tasks;
    Autosaver saver{tasks, [this](const Phrase& message) { messages.push_back(message.english()); }};
    Profile profile;
    UserLevels levels;
};

} // namespace refract::test
