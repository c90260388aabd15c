#include "refract/io/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace refract::system {
namespace {

namespace fs = std::filesystem;

constexpr mode_t readable_by_all = 0644;

int open_for_writing(const fs::path& path, int flags) {
    const int file = ::open(path.c_str(), flags | O_WRONLY | O_CREAT | O_CLOEXEC, readable_by_all);
    if (file < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return file;
}

std::optional<fs::path> folder_from_environment(const char* name) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here sets variables.
    const char* const value = std::getenv(name);
    return value != nullptr && fs::path{value}.is_absolute() ? std::optional<fs::path>{value} : std::nullopt;
}

} // namespace

fs::path program_path() {
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.c_str());
#else
    return fs::read_symlink("/proc/self/exe");
#endif
}

std::optional<fs::path> user_data_root() {
    const auto home = folder_from_environment("HOME");
#ifdef __APPLE__
    return home ? std::optional{*home / "Library" / "Application Support"} : std::nullopt;
#else
    if (auto chosen = folder_from_environment("XDG_DATA_HOME")) {
        return chosen;
    }
    return home ? std::optional{*home / ".local" / "share"} : std::nullopt;
#endif
}

void write_durably(const fs::path& path, std::string_view contents) {
    const int file = open_for_writing(path, O_TRUNC);
    int error = 0;
    while (!contents.empty() && error == 0) {
        const ssize_t written = ::write(file, contents.data(), contents.size());
        if (written >= 0) {
            contents.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (error == 0 && ::fsync(file) != 0) {
        error = errno;
    }
    ::close(file);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
}

FileLock::FileLock(const fs::path& path) : handle_(open_for_writing(path, 0)) {
    // Some network drives have no locks. Saving unguarded is better than not saving.
    while (::flock(static_cast<int>(handle_), LOCK_EX) != 0 && errno == EINTR) {
    }
}

FileLock::~FileLock() {
    ::close(static_cast<int>(handle_));
}

std::vector<std::string> utf8_arguments(int argc, char** argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool prepare_terminal() {
    return ::isatty(STDOUT_FILENO) != 0;
}

} // namespace refract::system
