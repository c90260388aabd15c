#include "refract/io/locations.hpp"

#include "system.hpp"

#include "refract/io/files.hpp"

namespace refract {

namespace fs = std::filesystem;

fs::path default_data_dir() {
    const auto root = system::user_data_root();
    if (!root) {
        throw FileError("cannot find a home folder for the save; give one with --data-dir");
    }
    return *root / "refract";
}

fs::path find_resources(const fs::path& program_dir) {
    for (const char* const place : {"resources", "../share/refract", "../Resources"}) {
        fs::path folder = (program_dir / place).lexically_normal();
        if (std::error_code error; fs::exists(folder / "levels" / "campaigns.json", error)) {
            return folder;
        }
    }
    throw FileError("cannot find the game's levels: there is no resources folder in " + to_utf8(program_dir));
}

fs::path find_resources() {
    return find_resources(system::program_path().parent_path());
}

} // namespace refract
