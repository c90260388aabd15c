#include "refract/io/level_shelf.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/text.hpp"
#include "refract/io/files.hpp"
#include "refract/io/library.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace refract {
namespace {

namespace fs = std::filesystem;
using Id = LevelShelf::Id;

constexpr int highest_number = 1'000'000'000;
constexpr std::size_t longest_stem = 40;

std::string file_name(Id id) {
    return fmt::format("{}.json", static_cast<int>(id));
}

/// Highest first.
std::vector<Id> ids_in(const fs::path& folder) {
    std::vector<Id> ids;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, absent}) {
        const int number = to_number(to_utf8(entry.path().stem())).value_or(0);
        if (number > 0 && number < highest_number && entry.path().filename() == file_name(Id{number})) {
            ids.push_back(Id{number});
        }
    }
    std::ranges::sort(ids, std::greater{});
    return ids;
}

void move_file(const fs::path& from, const fs::path& to) {
    try {
        fs::create_directories(to.parent_path());
        fs::rename(from, to);
        // The trash tells by this which level came last.
        fs::last_write_time(to, fs::file_time_type::clock::now());
    } catch (const fs::filesystem_error& error) {
        throw FileError(fmt::format("cannot move {}: {}", to_utf8(from), error.code().message()));
    }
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

LevelShelf::Contents LevelShelf::list() const {
    Contents contents;
    for (const Id id : ids_in(levels())) {
        try {
            contents.entries.push_back({id, load_level_file(levels() / file_name(id)).level});
        } catch (const InputError& error) {
            contents.faults.emplace_back(error.what());
        } catch (const FileError& error) {
            contents.faults.emplace_back(error.what());
        }
    }
    return contents;
}

Id LevelShelf::add(const Level& level) const {
    int highest = 0;
    for (const fs::path& folder : {levels(), trash()}) {
        const std::vector<Id> ids = ids_in(folder);
        highest = std::max(highest, ids.empty() ? 0 : static_cast<int>(ids.front()));
    }
    store(Id{highest + 1}, level);
    return Id{highest + 1};
}

void LevelShelf::store(Id id, const Level& level) const {
    write_file_atomically(levels() / file_name(id), write_level(level));
}

void LevelShelf::remove(Id id) const {
    move_file(levels() / file_name(id), trash() / file_name(id));
}

std::optional<Id> LevelShelf::last_removed() const {
    const std::vector<Id> ids = ids_in(trash());
    const auto last = std::ranges::max_element(ids, {}, [this](Id id) {
        std::error_code gone;
        return fs::last_write_time(trash() / file_name(id), gone);
    });
    return last == ids.end() ? std::nullopt : std::optional{*last};
}

void LevelShelf::restore(Id id) const {
    move_file(trash() / file_name(id), levels() / file_name(id));
}

fs::path LevelShelf::export_file(const Level& level) const {
    for (int number = 1;; ++number) {
        fs::path path = data_dir_ / "exports" / fmt::format("{}{}.json", safe_stem(level.name), number);
        if (std::error_code error; !fs::exists(path, error)) {
            write_file_atomically(path, write_level(level));
            return path;
        }
    }
}

} // namespace refract
