#pragma once

#include "refract/io/files.hpp"

#include <random>

namespace refract::test {

inline std::string contents_of(const std::filesystem::path& path) {
    return read_file(path, std::size_t{1} << 24U);
}

inline std::filesystem::path source_path(std::string_view relative) {
    return path_from_utf8(REFRACT_SOURCE_DIR) / relative;
}

/// An empty folder for as long as it lives. Its name is not ASCII, as many users' folders are not. It is
/// always equally long, so that a text which shows it is laid out the same on every run.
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
