#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

/// Operating system services that the standard library lacks. Failures throw `std::system_error`.
namespace refract::system {

/// Returns the path of the running executable, with links resolved.
[[nodiscard]] std::filesystem::path program_path();

/// Returns today's date in the user's time zone. Call it on the main thread only.
[[nodiscard]] std::chrono::sys_days local_date();

/// Returns the user's home folder, or nothing if the system names none.
[[nodiscard]] std::optional<std::filesystem::path> home_folder();

/// Returns the folder under which programs keep a user's data, or nothing if the system names none.
[[nodiscard]] std::optional<std::filesystem::path> user_data_root();

/// Creates a file, and returns once its contents are on the disk. If there is a file at `model`, the new one
/// has its permissions from the start, so that private contents are never open to others.
void write_durably(const std::filesystem::path& path, std::string_view contents,
                   const std::filesystem::path& model);

/// Renames a file, replacing any file at `to`, and returns once the new name is on the disk.
void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Calls `attempt` until it returns true, for a resource that another program may hold for a moment. Returns
/// false if it has not succeeded after about a second.
template <class Attempt>
[[nodiscard]] bool retry_briefly(const Attempt& attempt) {
    constexpr int most_attempts = 200;
    for (int count = 1; !attempt(); ++count) {
        if (count == most_attempts) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return true;
}

/// Returns the arguments after the program's name, in UTF-8 on every platform.
[[nodiscard]] std::vector<std::string> utf8_arguments(int argc, char** argv);

/// Makes the standard streams carry bytes unchanged, to and from the terminal that started the program.
/// Returns whether standard output is a terminal that can show color.
bool prepare_terminal();

/// True if standard error is a terminal, on which a line can be overwritten.
[[nodiscard]] bool shows_errors_on_terminal();

/// While this object exists, Ctrl+C sets a flag instead of ending the program. Once Ctrl+C has been pressed,
/// the signal stays caught after the object is destroyed.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    [[nodiscard]] bool was_requested() const { return *flag_; }

private:
    std::atomic<bool>* flag_;
    void (*old_handler_)(int);
};

/// An exclusive lock on a file, shared between processes. The constructor only opens or creates the file. The
/// lock is released when the object is destroyed or the process dies.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// Takes the lock without waiting, or returns false if it is already held. On a file system without
    /// locks, such as some network drives, it returns true, because saving unguarded is better than not
    /// saving.
    [[nodiscard]] bool try_lock() const;

private:
    std::intptr_t handle_;
};

} // namespace refract::system
