#include "refract/io/files.hpp"
#include "refract/io/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <memory>
#include <system_error>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// These headers must come after windows.h.
#include <shellapi.h>
#include <shlobj.h>

namespace refract::system {
namespace {

namespace fs = std::filesystem;

constexpr DWORD longest_path = 32768;

[[noreturn]] void fail(DWORD error) {
    throw std::system_error(static_cast<int>(error), std::system_category());
}

HANDLE open_for_writing(const fs::path& path, DWORD disposition, SECURITY_ATTRIBUTES* security = nullptr) {
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, security,
                              disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        fail(GetLastError());
    }
    return file;
}

std::optional<fs::path> known_folder(REFKNOWNFOLDERID which) {
    PWSTR folder = nullptr;
    std::optional<fs::path> path;
    if (SUCCEEDED(SHGetKnownFolderPath(which, 0, nullptr, &folder))) {
        path = folder;
    }
    CoTaskMemFree(folder);
    return path;
}

} // namespace

fs::path program_path() {
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    return fs::weakly_canonical(path);
}

std::optional<fs::path> home_folder() {
    return known_folder(FOLDERID_Profile);
}

std::optional<fs::path> user_data_root() {
    return known_folder(FOLDERID_RoamingAppData);
}

void write_durably(const fs::path& path, std::string_view contents, const fs::path& model) {
    DWORD size = 0;
    GetFileSecurityW(model.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> permissions(size);
    SECURITY_ATTRIBUTES security{sizeof security, permissions.data(), FALSE};
    const bool has_model = size > 0 && GetFileSecurityW(model.c_str(), DACL_SECURITY_INFORMATION,
                                                        permissions.data(), size, &size) != 0;
    HANDLE file = open_for_writing(path, CREATE_ALWAYS, has_model ? &security : nullptr);
    DWORD written = 0;
    const bool succeeded =
        WriteFile(file, contents.data(), static_cast<DWORD>(contents.size()), &written, nullptr) &&
        FlushFileBuffers(file);
    const DWORD error = GetLastError();
    CloseHandle(file);
    if (!succeeded) {
        fail(error);
    }
}

void rename_durably(const fs::path& from, const fs::path& to) {
    DWORD error = ERROR_SUCCESS;
    // A virus scanner or an indexer opens each new file for a moment, and nothing can replace it meanwhile.
    const auto is_over = [&] {
        error = MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0
                    ? ERROR_SUCCESS
                    : GetLastError();
        return error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION &&
               error != ERROR_LOCK_VIOLATION;
    };
    if (!retry_briefly(is_over) || error != ERROR_SUCCESS) {
        fail(error);
    }
}

FileLock::FileLock(const fs::path& path)
    : handle_(reinterpret_cast<std::intptr_t>(open_for_writing(path, OPEN_ALWAYS))) {}

bool FileLock::try_lock() const {
    OVERLAPPED from_start{};
    return LockFileEx(reinterpret_cast<HANDLE>(handle_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY,
                      0, 1, 0, &from_start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

FileLock::~FileLock() {
    OVERLAPPED from_start{};
    UnlockFileEx(reinterpret_cast<HANDLE>(handle_), 0, 1, 0, &from_start);
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

std::vector<std::string> utf8_arguments(int /*argc*/, char** /*argv*/) {
    // The narrow arguments have lost whatever the system's code page lacks.
    int count = 0;
    const std::unique_ptr<LPWSTR[], decltype(&LocalFree)> wide{CommandLineToArgvW(GetCommandLineW(), &count),
                                                               LocalFree};
    std::vector<std::string> arguments;
    for (std::size_t index = 1; index < static_cast<std::size_t>(count); ++index) {
        arguments.push_back(to_utf8(std::filesystem::path{wide[index]}));
    }
    return arguments;
}

bool prepare_terminal() {
    // A windowed program has no streams but those that are redirected.
    const bool has_attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0) {
            static_cast<void>(_setmode(_fileno(stream), _O_BINARY));
        } else if (has_attached && stream != stdin) {
            static_cast<void>(std::freopen("CONOUT$", "wb", stream));
        }
    }
    SetConsoleOutputCP(CP_UTF8);
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(output, &mode) != 0 &&
           SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool shows_errors_on_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

} // namespace refract::system
