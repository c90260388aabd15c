#pragma once

#include "refract/core/input_error.hpp"

#include <filesystem>
#include <istream>
#include <string_view>
#include <vector>

/// Reading and writing whole files, converting paths, and finding the game's folders.
namespace refract {

/// Thrown when the system refuses a read or a write. The message names the file and the cause.
struct FileError : Failure {
    using Failure::Failure;
};

/// Converts UTF-8 to a path. Use this for every name, because Windows reads a plain `std::string` in its
/// local code page.
[[nodiscard]] std::filesystem::path path_from_utf8(std::string_view text);
/// Describes a system error for the player. The most common errors are translated.
[[nodiscard]] Phrase describe_error(std::error_code error);

[[nodiscard]] std::string to_utf8(const std::filesystem::path& path);
/// Returns the absolute, percent-encoded `file:` URL of a path.
[[nodiscard]] std::string file_url(const std::filesystem::path& path);

/// Reads a stream to its end. Throws `InputError` as soon as it has read more than `max_bytes`.
[[nodiscard]] std::string read_stream(std::istream& stream, std::size_t max_bytes);
/// Reads a whole file. Throws `FileError` if it cannot, and `InputError` if the file is larger than
/// `max_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// A file or a folder that `list_folder` has found.
struct FolderEntry {
    std::string name;
    bool is_folder = false;
};

/// Returns the sub-folders and then the regular files of a folder, each sorted by name. Names that start with
/// a dot are left out. Throws `FileError`.
[[nodiscard]] std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);

/// Follows a chain of symbolic links to its end, which need not exist. Any other path is returned unchanged.
/// Throws `std::system_error`.
[[nodiscard]] std::filesystem::path resolve_links(std::filesystem::path path);

/// The extension of exported levels and packs. The installers associate it with the game.
inline constexpr std::string_view export_extension = ".refract";

/// Writes a file by flushing a temporary file and renaming it, so that a crash or a power failure leaves
/// either the old contents or the new. Missing folders are created. If `path` is a link, its target is
/// replaced. An existing file keeps its permissions, and a new one gets those of `original` if that exists.
/// Throws `FileError`.
void write_file_atomically(const std::filesystem::path& path, std::string_view contents,
                           const std::filesystem::path& original = {});
/// True if `path` is named like the temporary file that `write_file_atomically` uses for a level, a pack or a
/// save.
[[nodiscard]] bool is_temporary_file(const std::filesystem::path& path);

/// Returns the folder where this user's save belongs on this platform. Throws `FileError` if the system names
/// no home folder.
[[nodiscard]] std::filesystem::path default_data_dir();

/// Returns the folder that holds `levels` and `assets` for a program in `program_dir`, which may be in a
/// build tree, an installed tree or a macOS bundle. Throws `FileError` if there is none.
[[nodiscard]] std::filesystem::path find_resources(const std::filesystem::path& program_dir);

/// Returns the resources folder of the running program. Throws `FileError` if there is none.
[[nodiscard]] std::filesystem::path find_resources();

} // namespace refract
