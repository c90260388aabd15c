#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

/// The few things the standard library cannot do. Failures throw `std::system_error`.
namespace refract::system {

[[nodiscard]] std::filesystem::path program_path();

/// The folder under which programs keep a user's data, if the system names one.
[[nodiscard]] std::optional<std::filesystem::path> user_data_root();

/// Creates or replaces a file, and returns once its contents are on the disk.
void write_durably(const std::filesystem::path& path, std::string_view contents);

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
