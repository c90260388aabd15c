#include "refract/io/files.hpp"
#include "refract/io/save.hpp"
#include "refract/io/system.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_save_bytes = std::size_t{16} << 20U;
constexpr std::size_t max_saved_steps = 400'000;

/// One file, as it was found.
struct Found {
    enum class Condition : std::uint8_t { Absent, Sound, Damaged, Unreadable, Newer };

    fs::path path;
    Condition condition = Condition::Absent;
    SaveData data{};
    std::string cause{};
};
using enum Found::Condition;

Found inspect(const fs::path& path) {
    if (std::error_code error; !fs::exists(path, error) && !error) {
        return {path};
    }
    try {
        return {path, Sound, parse_save(read_file(path, max_save_bytes))};
    } catch (const NewerSaveError&) {
        return {path, Newer};
    } catch (const InputError& error) {
        return {path, Damaged, {}, error.what()};
    } catch (const FileError& error) {
        return {path, Unreadable, {}, error.what()};
    }
}

struct Pair {
    Found save;
    Found backup;
    /// A newer version owns the usual files, so these are this format's own.
    bool is_beside_newer = false;
};

Pair inspect_pair(const fs::path& folder, const std::string& stem) {
    return {inspect(folder / (stem + ".json")), inspect(folder / (stem + ".backup.json"))};
}

Pair find_pair(const fs::path& folder) {
    Pair pair = inspect_pair(folder, "save");
    if (pair.save.condition == Newer || pair.backup.condition == Newer) {
        pair = inspect_pair(folder, fmt::format("save-format{}", save_format));
        pair.is_beside_newer = true;
    }
    return pair;
}

/// "save.json" and "damaged" give "save.damaged-1.json", or the next number that is free.
fs::path free_name(const fs::path& path, std::string_view label) {
    for (int number = 1;; ++number) {
        fs::path name = fs::path{path}.replace_extension(fmt::format(".{}-{}.json", label, number));
        if (!fs::exists(name)) {
            return name;
        }
    }
}

/// Records matter more than a history so long that the save could not be read again.
void drop_longest_games(std::map<std::string, Journal>& games) {
    const auto length = [](const auto& game) { return game.second.steps.size(); };
    std::size_t total = 0;
    for (const auto& game : games) {
        total += length(game);
    }
    while (total > max_saved_steps) {
        const auto longest = std::ranges::max_element(games, {}, length);
        total -= length(*longest);
        games.erase(longest);
    }
}

void store_locked(const fs::path& folder, SaveData& data) {
    const Pair pair = find_pair(folder);
    if (const Found& newest = pair.save.condition == Sound ? pair.save : pair.backup;
        newest.condition == Sound && newest.data.progress.resets < data.progress.resets) {
        write_file_atomically(free_name(pair.save.path, "before-reset"), write_save(newest.data));
    }
    for (const Found* found : {&pair.save, &pair.backup}) {
        if (found->condition == Unreadable) {
            throw FileError(found->cause);
        }
        if (found->condition == Sound) {
            data.progress.merge_records(found->data.progress);
        } else if (found->condition != Absent) {
            fs::rename(found->path, free_name(found->path, "damaged"));
        }
    }
    drop_longest_games(data.progress.unfinished);
    const std::string text = write_save(data);
    write_file_atomically(pair.save.path, text);
    write_file_atomically(pair.backup.path, text);
}

} // namespace

SaveFolder::Loaded SaveFolder::load() const {
    const Pair pair = find_pair(folder_);
    Loaded loaded{pair.save.condition == Sound ? pair.save.data : pair.backup.data, std::nullopt};
    const std::string_view outcome =
        pair.backup.condition == Sound ? "Its backup is in use." : "There is no backup to fall back on.";
    if (pair.save.condition == Damaged) {
        loaded.notice =
            fmt::format("The save is damaged. {} The damaged file is kept in the save folder.", outcome);
    } else if (pair.save.condition == Unreadable) {
        loaded.notice = fmt::format("The save could not be opened ({}). {}", pair.save.cause, outcome);
    } else if (pair.is_beside_newer) {
        loaded.notice = "The save is from a newer version of Refract, and is left as it is. "
                        "This version keeps its own records beside it.";
    }
    return loaded;
}

void SaveFolder::store(SaveData data) const {
    try {
        fs::create_directories(folder_);
        const system::FileLock lock{folder_ / "save.lock"};
        store_locked(folder_, data);
    } catch (const std::system_error& error) {
        throw FileError(fmt::format("cannot write in {}: {}", to_utf8(folder_), error.code().message()));
    }
}

} // namespace refract
