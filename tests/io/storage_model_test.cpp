// A randomized model test. Two copies of the game share a data folder with an outside editor, on a disk that
// fails, and may be killed at any step. Every change carries a unique number, its mark. A change is
// acknowledged once its copy has finished saving, and from then on its mark must be on the disk unless it was
// discarded on purpose.

#include "support/catch.hpp"
#include "support/game_copy.hpp"
#include "support/memory_disk.hpp"

#include "refract/core/random.hpp"
#include "refract/core/text.hpp"
#include "refract/io/level_file.hpp"

#include <fmt/format.h>

#include <set>

namespace refract::test {
namespace {

using Marks = std::set<int>;

std::string mark_text(int mark) {
    return fmt::format("<{}>", mark);
}

void find_marks(std::string_view text, Marks& marks) {
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        marks.insert(to_number(text.substr(at + 1, text.find('>', at) - at - 1)).value_or(0));
    }
}

/// The marks of the successive values of each record or setting. A later value supersedes the earlier ones,
/// so finding its mark accounts for theirs too.
struct Series {
    std::map<std::string, Marks> by_key;

    void add_up_to(const std::string& key, int mark, Marks& marks) {
        marks.insert(by_key[key].begin(), by_key[key].upper_bound(mark));
    }
};

/// The folder, the two copies of the game, and the bookkeeping of their marks.
class SharedFolder {
public:
    explicit SharedFolder(std::uint64_t seed) : random_(seed) {
        for (Seat& seat : seats_) {
            seat.disk.emplace(files_, [this, &seat](MemoryDisk::Access /*access*/) { return fails(seat); });
            seat.copy.emplace(data_dir_, *seat.disk);
        }
    }

    void step() {
        Seat& seat = seats_.at(static_cast<std::size_t>(random_.below(2)));
        const int roll = random_.below(100);
        if (roll < 22) {
            change_save(seat);
        } else if (roll < 34) {
            change_levels(seat);
        } else if (roll < 88) {
            let_work(seat);
        } else if (roll < 93) {
            edit_from_outside();
        } else if (roll < 97) {
            seat.failures_in_ten = random_.pick(std::array{0, 0, 0, 0, 0, 0, 1, 3, 10});
        } else if (seat.until_kill < 0 && random_.one_in(2)) {
            seat.until_kill = random_.below(12);
        }
        if (seat.until_kill == 0) {
            seat.copy.reset();
            seat.unacknowledged.clear();
            seat.until_kill = -1;
            seat.copy.emplace(data_dir_, *seat.disk);
            ++kills;
        }
        if (seat.copy->saver.is_idle() && !seat.copy->profile.until_save()) {
            acknowledged.merge(seat.unacknowledged);
        }
    }

    /// Returns the marks that were acknowledged, were not discarded on purpose, and are not on the disk.
    [[nodiscard]] Marks lost() {
        Marks found = discarded_;
        found.merge(marks_in(SaveFolder{data_dir_, sound_disk_}.load().data));
        for (const auto& [path, file] : files_.all) {
            if (path.parent_path() != data_dir_) {
                find_marks(file.contents, found);
            }
        }
        Marks missing;
        std::ranges::set_difference(acknowledged, found, std::inserter(missing, missing.end()));
        return missing;
    }

    /// Stops the disk failures, and checks that both copies come to show what a newly started copy does.
    void check_agreement() {
        for (Seat& seat : seats_) {
            seat.failures_in_ten = 0;
            seat.until_kill = -1;
            seat.copy->profile.save();
            seat.copy->settle();
            acknowledged.merge(seat.unacknowledged);
        }
        const auto stories = [](GameCopy& copy) {
            const std::vector<std::string> all = mapped(copy.shelved(), &Level::story);
            return std::multiset(all.begin(), all.end());
        };
        GameCopy fresh{data_dir_, sound_disk_};
        for (Seat& seat : seats_) {
            CHECK(SaveData{seat.copy->look().profile} == SaveData{fresh.profile});
            CHECK(stories(*seat.copy) == stories(fresh.settle()));
        }
    }

    Marks acknowledged;
    int kills = 0;
    int failures = 0;

private:
    /// One running copy of the game, with its own view of the disk.
    struct Seat {
        std::string setting;
        int failures_in_ten = 0;
        /// The disk accesses left until this copy is killed, or -1. At 0 every access fails.
        int until_kill = -1;
        Marks unacknowledged{};
        std::optional<MemoryDisk> disk{};
        std::optional<GameCopy> copy{};
    };

    static constexpr int most_moves = 1'000'000;

    bool fails(Seat& seat) {
        seat.until_kill -= seat.until_kill > 0 ? 1 : 0;
        const bool is_failure = seat.until_kill == 0 || random_.below(10) < seat.failures_in_ten;
        failures += is_failure ? 1 : 0;
        return is_failure;
    }

    int new_mark(Marks& pending) { return *pending.insert(++marks_given_).first; }

    Marks marks_in(const SaveData& data) {
        Marks marks;
        for (const auto& [key, record] : data.progress.records) {
            series_.add_up_to(key, most_moves - record.moves, marks);
        }
        for (const auto& [key, value] : data.preferences.keys) {
            series_.add_up_to(key, std::stoi(value), marks);
        }
        for (const auto& [key, game] : data.progress.unfinished) {
            for (const std::string& move : game.steps) {
                find_marks(move, marks);
            }
        }
        return marks;
    }

    void change_save(Seat& seat) {
        Profile& profile = seat.copy->profile;
        const std::string puzzle = std::to_string(random_.below(6));
        const int roll = random_.below(100);
        if (roll < 60) {
            profile.progress.unfinished[puzzle].steps.push_back(mark_text(new_mark(seat.unacknowledged)));
        } else if (roll < 80) {
            const int mark = new_mark(seat.unacknowledged);
            series_.by_key[seat.setting].insert(mark);
            profile.preferences.keys[seat.setting] = std::to_string(mark);
        } else if (roll < 98) {
            SaveData ended;
            ended.progress.unfinished[puzzle] = profile.progress.unfinished[puzzle];
            discarded_.merge(marks_in(ended));
            const int mark = new_mark(seat.unacknowledged);
            series_.by_key[puzzle].insert(mark);
            profile.progress.record_win({CustomLevel{}, puzzle, {}}, most_moves - mark);
        } else {
            discarded_.merge(marks_in({profile.progress, {}}));
            profile.progress.reset();
        }
        profile.save_soon();
    }

    void change_levels(Seat& seat) {
        UserLevels& levels = seat.copy->levels;
        const std::vector<UserLevels::Id> shelf = levels.loaded_ids();
        const int roll = random_.below(100);
        if (shelf.empty() || roll < 6) {
            levels.add(marked({}, seat.unacknowledged));
        } else if (roll < 70) {
            const UserLevels::Id id = shelf.at(
                static_cast<std::size_t>(random_.below(std::min(4, static_cast<int>(shelf.size())))));
            const Level before = *(random_.one_in(2) ? levels.reread(id) : levels.find(id));
            static_cast<void>(levels.store({id, before}, marked(before, seat.unacknowledged)));
        } else if (roll < 88) {
            levels.remove(random_.pick(shelf));
        } else if (levels.can_restore()) {
            levels.restore();
        }
    }

    Level marked(Level level, Marks& pending) {
        level.board = Board{{3, 3}};
        level.story += mark_text(new_mark(pending));
        return level;
    }

    /// Runs a single step of a write or a scan, so that other actions can fall between the steps.
    void let_work(Seat& seat) {
        GameCopy& copy = *seat.copy;
        switch (random_.below(8)) {
        case 0: copy.profile.look_for_changes(); break;
        case 1:
            if (random_.one_in(4)) {
                copy.levels.look_for_changes();
            } else {
                copy.work(5);
            }
            break;
        case 2: copy.levels.advance(); break;
        case 3:
        case 4: copy.tasks.run_waiting(); break;
        case 5: copy.saver.advance(5); break;
        default:
            if (copy.profile.until_save()) {
                copy.profile.save();
            }
        }
    }

    void edit_from_outside() {
        const std::vector<Disk::Listed> shelf = sound_disk_.list(data_dir_ / "levels");
        const int roll = random_.below(100);
        if (roll < 10 && files_.all.contains(data_dir_ / "save.json")) {
            const std::string whole = files_.all.at(data_dir_ / "save.json").contents;
            files_.put(data_dir_ / "save.json", whole.substr(0, whole.size() / 2));
        } else if (shelf.empty() || roll < 16) {
            const Level level = marked({}, acknowledged);
            files_.put(data_dir_ / "levels" / fmt::format("sent-{}.json", marks_given_), write_level(level));
        } else if (const Disk::Path path = random_.pick(shelf).path; roll < 70) {
            files_.put(path,
                       write_level(marked(parse_level(files_.all.at(path).contents).level, acknowledged)));
        } else {
            find_marks(files_.all.at(path).contents, discarded_);
            files_.all.erase(path);
        }
    }

    Random random_;
    Disk::Path data_dir_ = "data";
    MemoryFiles files_;
    MemoryDisk sound_disk_{files_, [](MemoryDisk::Access /*access*/) { return false; }};
    int marks_given_ = 0;
    Series series_;
    Marks discarded_;
    std::array<Seat, 2> seats_{Seat{"first"}, Seat{"second"}};
};

TEST_CASE("In 10,000 random steps nothing that was ever acknowledged is lost", "[storage-model]") {
    SharedFolder folder{1};
    for (int step = 1; step <= 10'000; ++step) {
        folder.step();
        CAPTURE(step);
        if (step % 500 == 0) {
            folder.check_agreement();
        }
        if (step % 10 == 0) {
            const Marks lost = folder.lost();
            CAPTURE(lost);
            REQUIRE(lost.empty());
        }
    }
    CHECK(folder.acknowledged.size() > 1000);
    CHECK(folder.kills > 100);
    CHECK(folder.failures > 500);
}

} // namespace
} // namespace refract::test
