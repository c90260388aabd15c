#pragma once

#include <filesystem>

namespace refract {

/// Where this user's save belongs on this platform. Throws `FileError` if the system names no home.
[[nodiscard]] std::filesystem::path default_data_dir();

/// The folder that holds `levels` and `assets`, for a program in `program_dir`:
/// a build tree, an installed tree or a macOS bundle. Throws `FileError` if there is none.
[[nodiscard]] std::filesystem::path find_resources(const std::filesystem::path& program_dir);

/// The same for the running program, with links resolved.
[[nodiscard]] std::filesystem::path find_resources();

} // namespace refract
