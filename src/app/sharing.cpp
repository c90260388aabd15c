#include "sharing.hpp"

#include "refract/io/files.hpp"
#include "refract/io/level_loading.hpp"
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

std::string clipboard_text() {
    const Handle<char, SDL_free> text{SDL_GetClipboardText()};
    return text ? text.get() : "";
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

void Sharing::import_level(const LoadedLevel& loaded) {
    if (!loaded.warnings.empty()) {
        notices_.post(words::first_and_count(loaded.warnings));
    }
    // A code has no solution, and is still the level that it was made from.
    const auto is_same = [&](UserLevels::Id id) {
        const Level& kept = *levels_.find(id);
        return kept.board == loaded.level.board && without_solution(kept) == without_solution(loaded.level);
    };
    if (!find_shipped(loaded.level) && std::ranges::none_of(levels_.shelf(), is_same)) {
        levels_.add(loaded.level);
    }
    open(loaded.level);
}

void Sharing::import_text(std::string_view text, const std::string& source) {
    if (text.size() > max_level_bytes) {
        notices_.post(fmt::format("{}: it is far too much text to be a level.", source));
        return;
    }
    attempt([&] { import_level(at_place(source, [&] { return parse_level(text); })); });
}

void Sharing::import_file(const std::filesystem::path& path) {
    attempt([&] { import_level(load_level_file(path)); });
}

void Sharing::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& error) {
        notices_.post(error.what());
    }
}

} // namespace refract::app
