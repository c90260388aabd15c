#include "refract/io/files.hpp"
#include "refract/io/terminal.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <memory>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// Only after windows.h.
#include <shellapi.h>

namespace refract {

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

} // namespace refract
