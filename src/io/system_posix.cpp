#include "refract/io/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <tuple>

namespace refract::system {
namespace {

namespace fs = std::filesystem;

/// The permissions of a new file, before the user's umask is applied.
constexpr mode_t usual_permissions = 0666;
constexpr mode_t permission_bits = 0777;

int open_for_writing(const fs::path& path, int flags, mode_t permissions = usual_permissions) {
    const int file = ::open(path.c_str(), flags | O_WRONLY | O_CREAT | O_CLOEXEC, permissions);
    if (file < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return file;
}

bool flush(int file) {
#ifdef F_FULLFSYNC
    // On macOS `fsync` stops at the drive's own cache. Not every file system can go further.
    if (::fcntl(file, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return ::fsync(file) == 0;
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

std::optional<fs::path> home_folder() {
    return folder_from_environment("HOME");
}

std::optional<fs::path> user_data_root() {
    const auto home = home_folder();
#ifdef __APPLE__
    return home ? std::optional{*home / "Library" / "Application Support"} : std::nullopt;
#else
    if (auto chosen = folder_from_environment("XDG_DATA_HOME")) {
        return chosen;
    }
    return home ? std::optional{*home / ".local" / "share"} : std::nullopt;
#endif
}

void write_durably(const fs::path& path, std::string_view contents, const fs::path& model) {
    struct stat old {};
    const bool has_model = ::stat(model.c_str(), &old) == 0;
    const int file = open_for_writing(path, O_TRUNC, has_model ? old.st_mode & S_IRWXU : usual_permissions);
    if (has_model) {
        // Some file systems have neither owners nor permissions, and saving there must go on.
        std::ignore = ::fchown(file, ::geteuid() == 0 ? old.st_uid : ::geteuid(), old.st_gid);
        std::ignore = ::fchmod(file, old.st_mode & permission_bits);
    }
    int error = 0;
    while (!contents.empty() && error == 0) {
        const ssize_t written = ::write(file, contents.data(), contents.size());
        if (written >= 0) {
            contents.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (error == 0 && !flush(file)) {
        error = errno;
    }
    ::close(file);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
}

void rename_durably(const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
    // Not every file system can flush a folder, and the rename has succeeded either way.
    if (const int folder = ::open((to.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        flush(folder);
        ::close(folder);
    }
}

FileLock::FileLock(const fs::path& path) : handle_(open_for_writing(path, 0)) {}

bool FileLock::try_lock() const {
    return ::flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 ||
           (errno != EWOULDBLOCK && errno != EINTR);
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

bool shows_errors_on_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

} // namespace refract::system
