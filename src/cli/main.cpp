#include "commands.hpp"

#include <cstdio>
#include <cstdlib>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

bool wants_color() {
#ifdef _WIN32
    const bool is_terminal = _isatty(_fileno(stdout)) != 0;
#else
    const bool is_terminal = isatty(STDOUT_FILENO) != 0;
#endif
    const char* const refusal = std::getenv("NO_COLOR"); // NOLINT(concurrency-mt-unsafe): one thread.
    return is_terminal && (refusal == nullptr || *refusal == '\0');
}

} // namespace

int main(int argc, char** argv) {
    try {
        return static_cast<int>(
            refract::cli::run({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr, wants_color()}));
    } catch (const std::exception& error) {
        std::cerr << "refract-cli: " << error.what() << '\n';
        return static_cast<int>(refract::cli::Exit::BadInput);
    }
}
