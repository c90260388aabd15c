#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

/// The few things the standard library cannot do. Failures throw `std::system_error`.
namespace refract::system {

[[nodiscard]] std::filesystem::path program_path();

/// The user's own folder, if the system names one.
[[nodiscard]] std::optional<std::filesystem::path> home_folder();

/// The folder under which programs keep a user's data, if the system names one.
[[nodiscard]] std::optional<std::filesystem::path> user_data_root();

/// Creates a file, and returns once its contents are on the disk. If there is a file at `model`, the new one
/// has its permissions from the start, so that private contents are never open to others.
void write_durably(const std::filesystem::path& path, std::string_view contents,
                   const std::filesystem::path& model);

/// Replaces whatever is at `to`, and returns once the new name is on the disk.
void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// For what another program may hold for a moment. False if `attempt` has not succeeded after about a second.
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

/// The arguments after the program's name, in UTF-8 on every platform.
[[nodiscard]] std::vector<std::string> utf8_arguments(int argc, char** argv);

/// Makes the standard streams carry bytes unchanged, to and from the terminal that started the program.
/// Returns whether standard output is a terminal that can show color.
bool prepare_terminal();

/// Whether standard error is a terminal, on which a line can be written over.
[[nodiscard]] bool shows_errors_on_terminal();

/// While one lives, Ctrl+C does not end the program, but is noted.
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

/// Holds a file against other processes, until it is destroyed. The system lets go if the process dies.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False while another holds it. Some network drives have no locks, and there it is always true: saving
    /// unguarded is better than not saving.
    [[nodiscard]] bool try_to_take() const;

private:
    std::intptr_t handle_;
};

} // namespace refract::system
