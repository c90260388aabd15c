#include "refract/io/user_levels.hpp"

#include "refract/core/text.hpp"
#include "refract/io/files.hpp"
#include "refract/io/level_loading.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

namespace fs = std::filesystem;
using Entry = UserLevels::Entry;
using Id = UserLevels::Id;

constexpr int highest_number = 1'000'000'000;
constexpr std::size_t longest_stem = 40;

std::string file_name(Id id) {
    return fmt::format("{}.json", static_cast<int>(id));
}

/// Highest first.
std::vector<Id> ids_in(const fs::path& folder) {
    std::vector<Id> ids;
    std::error_code error;
    for (fs::directory_iterator file{folder, error}; !error && file != fs::directory_iterator{};
         file.increment(error)) {
        const int number = to_number(to_utf8(file->path().stem())).value_or(0);
        if (number > 0 && number < highest_number && file->path().filename() == file_name(Id{number})) {
            ids.push_back(Id{number});
        }
    }
    std::ranges::sort(ids, std::greater{});
    return ids;
}

std::vector<Entry> read_levels(const fs::path& folder, const Cancelled& cancelled,
                               std::vector<std::string>& faults) {
    std::vector<Entry> entries;
    for (const Id id : ids_in(folder)) {
        if (cancelled) {
            break;
        }
        try {
            entries.push_back({id, load_level_file(folder / file_name(id)).level});
        } catch (const Failure& error) {
            faults.emplace_back(error.what());
        }
    }
    return entries;
}

/// Only ASCII letters and digits of the name, behind a prefix, so that no name is special to any system.
std::string safe_stem(std::string_view name) {
    std::string stem = "refract-";
    for (const char letter : lowercased(name.substr(0, longest_stem))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            stem += letter;
        } else if (!stem.ends_with('-')) {
            stem += '-';
        }
    }
    return stem.ends_with('-') ? stem : stem + '-';
}

} // namespace

UserLevels::UserLevels(fs::path data_dir, Autosaver& saver, TaskQueue& tasks)
    : data_dir_(std::move(data_dir)), saver_(saver),
      reading_(tasks.start(Priority::Spare,
                           [shelf = folder(Place::Shelf), trash = folder(Place::Trash)](
                               const Cancelled& cancelled) { return read(shelf, trash, cancelled); })) {}

fs::path UserLevels::folder(Place place) const {
    return place == Place::Shelf ? data_dir_ / "levels" : data_dir_ / "levels" / "trash";
}

UserLevels::Contents UserLevels::read(const fs::path& shelf, const fs::path& trash,
                                      const Cancelled& cancelled) {
    Contents found;
    found.entries = read_levels(shelf, cancelled, found.faults);
    std::vector<std::string> faults_in_trash;
    found.trash = read_levels(trash, cancelled, faults_in_trash);
    std::map<Id, fs::file_time_type> removed_at;
    for (const Entry& entry : found.trash) {
        std::error_code gone;
        removed_at[entry.id] = fs::last_write_time(trash / file_name(entry.id), gone);
    }
    std::ranges::sort(found.trash, {}, [&](const Entry& entry) {
        return std::pair{removed_at[entry.id], entry.id};
    });
    return found;
}

void UserLevels::write(const Entry& entry, Place place) {
    const std::string name = file_name(entry.id);
    const Place other = place == Place::Shelf ? Place::Trash : Place::Shelf;
    saver_.submit(name, [level = entry.level, to = folder(place) / name, from = folder(other) / name] {
        write_file_atomically(to, write_level(level));
        std::error_code absent;
        fs::remove(from, absent);
    });
}

Id UserLevels::add(const Level& level) {
    Id highest{0};
    for (const Place place : {Place::Shelf, Place::Trash}) {
        // The folder too, which has damaged files, and those of another copy of the game.
        for (const Id id : ids_in(folder(place))) {
            highest = std::max(highest, id);
        }
        for (const Entry& entry : place == Place::Shelf ? contents().entries : contents().trash) {
            highest = std::max(highest, entry.id);
        }
    }
    const Id id{static_cast<int>(highest) + 1};
    store(id, level);
    return id;
}

void UserLevels::store(Id id, const Level& level) {
    std::vector<Entry>& shelved = contents().entries;
    const auto place = std::ranges::lower_bound(shelved, id, std::greater{}, &Entry::id);
    if (place != shelved.end() && place->id == id) {
        place->level = level;
    } else {
        shelved.insert(place, {id, level});
    }
    std::erase_if(contents().trash, [id](const Entry& entry) { return entry.id == id; });
    write({id, level}, Place::Shelf);
}

void UserLevels::remove(Id id) {
    std::vector<Entry>& shelved = contents().entries;
    if (const auto found = std::ranges::find(shelved, id, &Entry::id); found != shelved.end()) {
        write(*found, Place::Trash);
        contents().trash.push_back(std::move(*found));
        shelved.erase(found);
    }
}

void UserLevels::restore() {
    const Entry last = contents().trash.back();
    store(last.id, last.level);
}

fs::path UserLevels::export_file(const Level& level) const {
    for (int number = 1;; ++number) {
        fs::path path = data_dir_ / "exports" / fmt::format("{}{}.json", safe_stem(level.name), number);
        if (std::error_code error; !fs::exists(path, error)) {
            write_file_atomically(path, write_level(level));
            return path;
        }
    }
}

} // namespace refract
