// The `mine` command, which generates many tray levels on all cores and writes the best.

#include "commands.hpp"
#include "printing.hpp"

#include "refract/generate/miner.hpp"
#include "refract/io/disk.hpp"
#include "refract/io/files.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/tasks/task_queue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace refract::cli {
namespace {

/// The best levels, best first, and the number of levels that they were chosen from.
struct MiningResult {
    std::vector<MinedLevel> best;
    std::size_t candidates = 0;
};

/// Tries each kit in a task of its own. The results are collected in the order of their seeds, so they do not
/// depend on the number of cores.
MiningResult mine(const MiningTarget& target, const Options& options) {
    const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    // The queue reserves one thread for saving, so it needs one more than there are cores.
    TaskQueue queue{cores + 1};
    std::deque<Task<std::vector<MinedLevel>>> begun;
    MiningResult result;
    for (std::uint64_t kit = 0; kit < options.kits || !begun.empty();) {
        // Many tasks are queued ahead, so that waiting for a slow kit leaves no core idle.
        for (; kit < options.kits && begun.size() < 32 * cores; ++kit) {
            begun.push_back(
                queue.start(Priority::Awaited, [target, seed = options.seed + kit](const CancelFlag&) {
                    return mine_kit(target, seed);
                }));
        }
        std::vector<MinedLevel>& found = begun.front().get();
        result.candidates += found.size();
        std::ranges::move(found, std::back_inserter(result.best));
        begun.pop_front();
        if (result.best.size() > 2 * options.keep || begun.empty()) {
            keep_best(result.best, options.keep);
        }
    }
    return result;
}

/// The numbered files that earlier runs have written into a folder.
class MinedFolder {
public:
    explicit MinedFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
        for (const Disk::Listed& file : system_disk().list(folder_)) {
            const int number = to_number(to_utf8(file.path.stem())).value_or(0);
            highest_ = std::max(highest_, number < std::numeric_limits<int>::max() / 2 ? number : 0);
            try {
                if (number > 0) {
                    files_.emplace(fingerprint(load_level_file(file.path).level), file.path);
                }
            } catch (const Failure&) {
                // A file that is no level only has to be left alone.
            }
        }
    }

    /// Writes the level under the next number, unless the folder has it already. Returns its path.
    std::filesystem::path add(const Level& level) {
        const auto [file, is_new] = files_.try_emplace(fingerprint(level));
        if (is_new) {
            file->second = folder_ / fmt::format("{:04}.json", ++highest_);
            write_file_atomically(file->second, write_level(level));
        }
        return file->second;
    }

private:
    std::filesystem::path folder_;
    /// The path of each level, by its fingerprint.
    std::map<std::string, std::filesystem::path> files_;
    int highest_ = 0;
};

} // namespace

Exit run_mine(const Options& options, const Console& console) {
    MiningTarget target{.idea = {}, .pieces = options.pieces};
    if (!options.idea.empty()) {
        // The Lab writes an idea's name with a space where its keyword has a hyphen.
        const std::string name = fmt::to_string(fmt::join(split(trimmed(options.idea), " "), "-"));
        target.idea = static_cast<Idea>(find_word(name, keywords<Idea>, untranslated("idea")));
    }
    if (!options.difficulty.empty()) {
        target.grade = parse_difficulty(options.difficulty);
    } else if (options.pieces > most_ungraded_pieces) {
        throw InputError(untranslated(fmt::format("more than {} pieces need --grade", most_ungraded_pieces)));
    }
    const MiningResult result = mine(target, options);
    MinedFolder folder{path_from_utf8(options.folder)};
    Json levels = Json::array();
    std::string text = "score  effort  trails  reasons  grade   file and ideas\n";
    for (const MinedLevel& mined : result.best) {
        const std::filesystem::path path = folder.add(mined.level);
        const auto ideas = mapped(mined.ideas, keyword<Idea>);
        levels.push_back({{"file", to_utf8(path)},
                          {"score", mined.score},
                          {"effort", mined.effort},
                          {"false_trails", mined.false_trails},
                          {"grade", mined.grade ? Json(keyword(*mined.grade)) : Json{}},
                          {"reasons", mined.reasons},
                          {"ideas", ideas},
                          {"plan", fmt::format("{:016x}", mined.plan)}});
        text += fmt::format("{:5}  {:6}  {:6}  {:7}  {:6}  {}  {}\n", mined.score, mined.effort,
                            mined.false_trails, mined.reasons, mined.grade ? keyword(*mined.grade) : "none",
                            printable(to_utf8(path)), fmt::join(ideas, ", "));
    }
    print(options, console, {{"candidates", result.candidates}, {"levels", levels}},
          fmt::format("{}Kept {} of {}.\n", text, levels.size(), result.candidates));
    return result.best.empty() ? Exit::Negative : Exit::Success;
}

} // namespace refract::cli
