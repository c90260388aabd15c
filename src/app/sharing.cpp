#include "sharing.hpp"

#include "refract/io/files.hpp"
#include "refract/words/labels.hpp"

#include <fmt/format.h>

namespace refract::app {

namespace {

Level without_solution(Level level) {
    level.solution.clear();
    return level;
}

} // namespace

std::string shown_name(const Level& level) {
    return level.name.empty() ? "Untitled" : level.name;
}

std::string byline(const Level& level) {
    return level.author.empty() ? "" : fmt::format("By {}", level.author);
}

Level as_copy(Level level) {
    if (std::string name = fmt::format("{} (copy)", shown_name(level)); name.size() <= max_name_bytes) {
        level.name = std::move(name);
    }
    return level;
}

void Sharing::copy_text(const std::string& text, std::string confirmation) {
    SDL_SetClipboardText(text.c_str()) == 0
        ? notices_.toast(std::move(confirmation))
        : notices_.post(fmt::format("The clipboard refused it: {}", SDL_GetError()));
}

void Sharing::export_file(const Level& level) {
    attempt([&] { notices_.post(fmt::format("Exported to {}", to_utf8(levels_.export_file(level)))); });
}

/// By name as well as content: a player's own copy under another name is a level of its own.
std::optional<CampaignPosition> Sharing::find_shipped(const Level& level) const {
    const std::string content = fingerprint(level);
    for (const Campaign& campaign : campaigns_) {
        const auto found = std::ranges::find_if(campaign.puzzles, [&](const Puzzle& puzzle) {
            return puzzle.fingerprint == content && puzzle.level.name == level.name;
        });
        if (found != campaign.puzzles.end()) {
            return {{&campaign, static_cast<std::size_t>(found - campaign.puzzles.begin())}};
        }
    }
    return std::nullopt;
}

void Sharing::open(const Level& level) {
    screens_.close(Screen::Role::Level);
    if (const auto position = find_shipped(level)) {
        screens_.close(Screen::Role::Campaign);
        screens_.open(*position->campaign);
        screens_.play(*position);
    } else {
        screens_.play(level);
    }
}

bool Sharing::keep(const Level& level) {
    // A code has no solution, and is still the level that it was made from.
    const auto is_same = [&](UserLevels::Id id) {
        const Level& kept = *levels_.find(id);
        return kept.board == level.board && without_solution(kept) == without_solution(level);
    };
    const bool is_new = !find_shipped(level) && std::ranges::none_of(levels_.shelf(), is_same);
    if (is_new) {
        levels_.add(level);
    }
    return is_new;
}

void Sharing::import_levels(const std::string& source, const std::function<std::string()>& read) {
    attempt([&] {
        const std::vector<LoadedLevel> found = at_place(source, [&] { return parse_levels(read()); });
        std::vector<std::string> warnings;
        std::ptrdiff_t added = 0;
        // The last first, so that the shelf has them in their order.
        for (std::size_t left = found.size(); left > 0; --left) {
            const LoadedLevel& loaded = found[left - 1];
            warnings.insert(warnings.begin(), loaded.warnings.begin(), loaded.warnings.end());
            added += keep(loaded.level) ? 1 : 0;
        }
        if (found.size() > 1) {
            notices_.post(words::plural(
                added, "This is the first of {1} levels. {0} was new, and is now in My Levels.",
                "This is the first of {1} levels. {0} were new, and are now in My Levels.", found.size()));
        }
        if (!warnings.empty()) {
            notices_.post(fmt::format("{}: {}", source, words::first_and_count(warnings)));
        }
        open(found.front().level);
    });
}

void Sharing::import_clipboard() {
    const std::optional<std::string> text = clipboard_text();
    text ? import_text(*text, "The clipboard")
         : notices_.post("The clipboard: it is too large to be pasted. Save the level as a file, and drop "
                         "that on the window.");
}

void Sharing::import_text(std::string_view text, const std::string& source) {
    import_levels(source, [text] {
        if (text.size() > max_level_bytes) {
            throw InputError(
                fmt::format("it is too large to be a level; the limit is {} MiB", max_level_bytes >> 20U));
        }
        return std::string{text};
    });
}

void Sharing::import_file(const std::filesystem::path& path) {
    import_levels(printable(to_utf8(path)), [&path] { return read_file(path, max_level_bytes); });
}

void Sharing::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& error) {
        notices_.post(error.what());
    }
}

} // namespace refract::app
