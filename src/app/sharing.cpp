#include "sharing.hpp"

#include "screens/screens.hpp"

#include "refract/core/validate.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/io/share_code.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// By name as well as content: a player's own copy under another name is a level of its own.
std::optional<Stop> find_shipped(const Context& context, const Level& level) {
    const std::string content = fingerprint(level);
    for (const Campaign& campaign : context.campaigns()) {
        const auto found = std::ranges::find(campaign.puzzles, content, &Puzzle::fingerprint);
        if (found != campaign.puzzles.end() && found->level.name == level.name) {
            return Stop{&campaign, static_cast<std::size_t>(found - campaign.puzzles.begin())};
        }
    }
    return std::nullopt;
}

void keep(Context& context, const Level& level) {
    // A code has no solution, and is still the level that it was made from.
    const auto is_same = [&level](const UserLevels::Entry& entry) {
        Level kept = entry.level;
        kept.solution = level.solution;
        return kept == level;
    };
    if (!find_shipped(context, level) && std::ranges::none_of(context.shelf().entries(), is_same)) {
        context.shelf().add(level);
    }
}

void import_level(Context& context, const LoadedLevel& loaded) {
    if (const std::size_t count = loaded.warnings.size(); count > 0) {
        context.notify(count == 1 ? loaded.warnings.front()
                                  : fmt::format("{} (and {} more)", loaded.warnings.front(), count - 1));
    }
    keep(context, loaded.level);
    open_for_play(context, loaded.level);
}

} // namespace

std::string shown_name(const Level& level) {
    return level.name.empty() ? "Untitled" : level.name;
}

Level as_copy(Level level) {
    if (std::string name = shown_name(level) + " (copy)"; name.size() <= max_name_bytes) {
        level.name = std::move(name);
    }
    return level;
}

std::string clipboard_text() {
    const Handle<char, SDL_free> text{SDL_GetClipboardText()};
    return text ? text.get() : "";
}

void copy_text(Context& context, const std::string& text, std::string_view what) {
    if (SDL_SetClipboardText(text.c_str()) == 0) {
        context.confirm(fmt::format("{} copied.", what));
    } else {
        context.notify(fmt::format("The clipboard refused it: {}", SDL_GetError()));
    }
}

void copy_code(Context& context, const Level& level) {
    copy_text(context, share_code(level), "Share code");
}

void open_for_play(Context& context, const Level& level) {
    if (const auto stop = find_shipped(context, level)) {
        context.push(make_overview(context, *stop->campaign));
        context.push(make_play(context, *stop));
    } else {
        context.push(make_play(context, level));
    }
}

void import_clipboard(Context& context) {
    import_text(context, clipboard_text(), "The clipboard");
}

void import_text(Context& context, std::string_view text, const std::string& source) {
    if (text.size() > max_level_bytes) {
        context.notify(source + " holds far too much text to be a level.");
        return;
    }
    attempt(context, [&] { import_level(context, at_place(source, [&] { return parse_level(text); })); });
}

void import_file(Context& context, const std::filesystem::path& path) {
    attempt(context, [&] { import_level(context, load_level_file(path)); });
}

} // namespace refract::app
