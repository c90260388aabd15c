#pragma once

#include "refract/core/functional.hpp"
#include "refract/io/profile.hpp"
#include "refract/io/shelf.hpp"

namespace refract::test {

/// The storage of one run of the game, without threads. It writes what is waiting before it goes.
struct GameCopy {
    explicit GameCopy(const Disk::Path& data_dir, const Disk& disk = system_disk())
        : profile(SaveFolder{data_dir, disk}, saver), levels(LevelFolder{data_dir, disk}, saver, tasks) {
        levels.open();
    }

    /// Lets the work that has begun end, and then `seconds` pass.
    void work(float seconds = 0) {
        tasks.run_waiting();
        saver.advance(seconds);
        levels.advance();
    }

    /// Reads and writes all there is, or until a write fails.
    GameCopy& settle() {
        tasks.run_waiting();
        saver.try_again();
        while ((!saver.is_idle() && !saver.failure()) || levels.is_reading()) {
            work();
        }
        return *this;
    }

    GameCopy& look() {
        settle();
        profile.look_for_changes();
        levels.look_for_changes();
        return settle();
    }

    [[nodiscard]] std::vector<Level> shelved() {
        return mapped(levels.shelf(), [this](UserLevels::Id id) { return *levels.find(id); });
    }

    std::vector<std::string> messages;
    TaskQueue tasks;
    Autosaver saver{tasks, [this](const Phrase& message) { messages.push_back(message.english()); }};
    Profile profile;
    UserLevels levels;
};

} // namespace refract::test
