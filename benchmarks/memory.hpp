#pragma once

#include <unistd.h>

#include <fstream>

namespace refract::test {

/// Returns the resident set size of this process, in megabytes. It works only on Linux.
inline double resident_megabytes() {
    double pages = 0;
    std::ifstream{"/proc/self/statm"} >> pages >> pages;
    return pages * static_cast<double>(::sysconf(_SC_PAGESIZE)) / 1e6;
}

} // namespace refract::test
