#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The few things the standard library cannot do. Failures throw `std::system_error`.
namespace refract::system {

[[nodiscard]] std::filesystem::path program_path();

/// The folder under which programs keep a user's data, if the system names one.
[[nodiscard]] std::optional<std::filesystem::path> user_data_root();

/// Creates or replaces a file, and returns once its contents are on the disk.
void write_durably(const std::filesystem::path& path, std::string_view contents);

/// The arguments after the program's name, in UTF-8 on every platform.
[[nodiscard]] std::vector<std::string> utf8_arguments(int argc, char** argv);

/// Makes the standard streams carry bytes unchanged, to and from the terminal that started the program.
/// Returns whether standard output is a terminal that can show color.
bool prepare_terminal();

/// Holds a file against other processes, waiting for its turn. The system lets go if the process dies.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    std::intptr_t handle_;
};

} // namespace refract::system
