#pragma once

#include "refract/core/input_error.hpp"

#include <filesystem>
#include <istream>
#include <string_view>
#include <vector>

namespace refract {

/// The system refused to read or write. The message names the file and the cause.
struct FileError : Failure {
    using Failure::Failure;
};

/// Names and arguments are UTF-8 everywhere; a plain `std::string` means something else to Windows.
[[nodiscard]] std::filesystem::path path_from_utf8(std::string_view text);
/// Why the system refused.
[[nodiscard]] Phrase describe_error(std::error_code error);

[[nodiscard]] std::string to_utf8(const std::filesystem::path& path);
/// The `file:` address under which the system's other programs know that path.
[[nodiscard]] std::string file_url(const std::filesystem::path& path);

/// Reads to the end, but throws `InputError` as soon as there is more than `max_bytes`.
[[nodiscard]] std::string read_stream(std::istream& stream, std::size_t max_bytes);
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

struct FolderEntry {
    std::string name;
    bool is_folder = false;
};

/// Its folders and then its plain files, each by name, without those that start with a dot. Throws
/// `FileError`.
[[nodiscard]] std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);

/// Where a link leads in the end, even if nothing is there; otherwise the path itself.
/// Throws `std::system_error`.
[[nodiscard]] std::filesystem::path resolve_links(std::filesystem::path path);

/// The ending of the files that the game exports. The installers tie it to the game.
inline constexpr std::string_view export_extension = ".refract";

/// Leaves either the old contents or the new, whenever the process or the power fails. Makes missing folders.
/// A link stays a link, and what it leads to is replaced. A file keeps its permissions, and a new one that
/// is a copy of `original` is as private as that.
void write_file_atomically(const std::filesystem::path& path, std::string_view contents,
                           const std::filesystem::path& original = {});
/// True of the file that `write_file_atomically` fills before it takes the place of a level, a pack or a
/// save.
[[nodiscard]] bool is_temporary_file(const std::filesystem::path& path);

/// Where this user's save belongs on this platform. Throws `FileError` if the system names no home.
[[nodiscard]] std::filesystem::path default_data_dir();

/// The folder that holds `levels` and `assets`, for a program in `program_dir`:
/// a build tree, an installed tree or a macOS bundle. Throws `FileError` if there is none.
[[nodiscard]] std::filesystem::path find_resources(const std::filesystem::path& program_dir);

/// The same for the running program, with links resolved.
[[nodiscard]] std::filesystem::path find_resources();

} // namespace refract
