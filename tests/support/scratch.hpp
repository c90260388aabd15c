#pragma once

#include "refract/io/files.hpp"

#include <random>

/// Files and folders for tests.
namespace refract::test {

inline std::string contents_of(const std::filesystem::path& path) {
    return read_file(path, std::size_t{1} << 24U);
}

/// Returns the path of a file in the source tree.
inline std::filesystem::path source_path(std::string_view relative) {
    return path_from_utf8(REFRACT_SOURCE_DIR) / relative;
}

/// A temporary folder, which is deleted with its contents on destruction. Its name has spaces and non-ASCII
/// letters, as many users' folders do. The name always has the same length, so that text that shows it has
/// the same layout on every run.
class Scratch {
public:
    Scratch() { std::filesystem::create_directories(path_); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() /
        path_from_utf8("refract Štěpán 日本 " +
                       std::to_string(std::uint64_t{10'000'000'000} + std::random_device{}()));
};

} // namespace refract::test
