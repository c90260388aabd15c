#include "refract/io/terminal.hpp"

#include <unistd.h>

namespace refract {

std::vector<std::string> utf8_arguments(int argc, char** argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool prepare_terminal() {
    return ::isatty(STDOUT_FILENO) != 0;
}

} // namespace refract
