#pragma once

#include "context.hpp"

#include "refract/core/input_error.hpp"
#include "refract/io/files.hpp"

/// Levels on their way into and out of the game.
namespace refract::app {

/// Runs `work`. If it fails on bad input or a file, tells the player why and returns false.
template <class Work>
bool attempt(Context& context, const Work& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        context.notify(error.what());
    } catch (const FileError& error) {
        context.notify(error.what());
    }
    return false;
}

[[nodiscard]] std::string shown_name(const Level& level);
/// The same level, named as a copy.
[[nodiscard]] Level as_copy(Level level);

[[nodiscard]] std::string clipboard_text();
/// `what` names it in the message that confirms it.
void copy_text(Context& context, const std::string& text, std::string_view what);
void copy_code(Context& context, const Level& level);

/// Starts playing a level: as part of its campaign, if it is a shipped one.
void open_for_play(Context& context, const Level& level);

/// These keep the level in My Levels, and open it. On failure what was open stays open.
void import_clipboard(Context& context);
void import_text(Context& context, std::string_view text, const std::string& source);
void import_file(Context& context, const std::filesystem::path& path);

} // namespace refract::app
