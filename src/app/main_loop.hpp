#pragma once

#include "app.hpp"

namespace refract::app {

/// Runs the game by the real clock until it quits, sleeping whenever it can.
void run_until_quit(App& app);

/// Lets everything come to rest, and saves that frame as a PNG.
void save_settled_frame(App& app, const std::filesystem::path& path);

} // namespace refract::app
