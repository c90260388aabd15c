#pragma once

#include <filesystem>
#include <istream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace refract {

/// The system refused to read or write. The message names the file and the cause.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Names and arguments are UTF-8 everywhere; a plain `std::string` means something else to Windows.
[[nodiscard]] std::filesystem::path path_from_utf8(std::string_view text);
[[nodiscard]] std::string to_utf8(const std::filesystem::path& path);

/// Reads to the end, but throws `InputError` as soon as there is more than `most_bytes`.
[[nodiscard]] std::string read_stream(std::istream& stream, std::size_t most_bytes);
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// Leaves either the old contents or the new, whenever the process or the power fails. Makes missing folders.
void write_file_atomically(const std::filesystem::path& path, std::string_view contents);

} // namespace refract
