#include "refract/io/files.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/text.hpp"
#include "refract/io/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace refract {

namespace fs = std::filesystem;

constexpr std::string_view temporary_extension = ".tmp";

fs::path path_from_utf8(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string file_url(const fs::path& path) {
    const std::u8string name = fs::absolute(path).generic_u8string();
    // A Windows path starts with its drive, or with two slashes and a server.
    const std::string_view before_path = name.starts_with(u8'/') ? "file://" : "file:///";
    std::string url{name.starts_with(u8"//") ? "file:" : before_path};
    for (const char8_t byte : name) {
        // From "-" to ":" are the dot, the slash and the digits.
        const bool is_plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                              (byte >= '-' && byte <= ':') || byte == '_';
        url += is_plain ? std::string(1, static_cast<char>(byte))
                        : fmt::format("%{:02X}", static_cast<unsigned>(byte));
    }
    return url;
}

Phrase describe_error(std::error_code error) {
    // Each system words these errors differently, and its own messages cannot be translated here.
    const std::array<std::pair<std::errc, Phrase>, 4> common{
        {{std::errc::no_such_file_or_directory, tr_in("system error", "No such file or directory")},
         {std::errc::permission_denied, tr_in("system error", "Permission denied")},
         {std::errc::no_space_on_device, tr_in("system error", "No space left on device")},
         {std::errc::read_only_file_system, tr_in("system error", "Read-only file system")}}};
    for (const auto& [kind, words] : common) {
        if (error == kind) {
            return words;
        }
    }
    return error.message();
}

std::string read_stream(std::istream& stream, std::size_t max_bytes) {
    std::string contents;
    std::array<char, 16384> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        contents.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (contents.size() > max_bytes) {
            throw InputError(tr("it is larger than the limit of {most} MiB", max_bytes >> 20U));
        }
    }
    return contents;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    const auto fail = [&path](const Phrase& cause) {
        return FileError(with_location(tr("cannot read {path}", printable(to_utf8(path))), cause));
    };
    std::error_code error;
    if (fs::is_directory(path, error)) {
        throw fail(tr("it is a folder"));
    }
    errno = 0;
    std::ifstream file{path, std::ios::binary};
    std::string contents = read_stream(file, max_bytes);
    if (!file.is_open() || file.bad()) {
        throw fail(describe_error({errno, std::generic_category()}));
    }
    return contents;
}

std::vector<FolderEntry> list_folder(const fs::path& folder) {
    std::vector<std::tuple<bool, std::string, std::string>> sorted;
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
            const std::string name = to_utf8(entry.path().filename());
            if (std::error_code error;
                !name.starts_with('.') && (entry.is_directory(error) || entry.is_regular_file(error))) {
                sorted.emplace_back(!entry.is_directory(error), lowercased(name), name);
            }
        }
    } catch (const std::system_error& error) {
        throw FileError(with_location(tr("cannot read {path}", printable(to_utf8(folder))),
                                      describe_error(error.code())));
    }
    std::ranges::sort(sorted);
    return mapped(sorted, [](const auto& entry) {
        return FolderEntry{std::get<2>(entry), !std::get<0>(entry)};
    });
}

fs::path resolve_links(fs::path path) {
    constexpr int most_links = 40;
    for (int count = 0; fs::is_symlink(path); ++count) {
        if (count == most_links) {
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

void write_file_atomically(const fs::path& path, std::string_view contents, const fs::path& original) {
    fs::path temporary;
    try {
        // Only the link's own folder is created. Its target may be on a drive that is not mounted.
        if (path.has_parent_path()) {
            fs::create_directories(path.parent_path());
        }
        const fs::path target = resolve_links(path);
        temporary = fs::path{target}.concat(temporary_extension);
        // A temporary file left by a crash may have the wrong permissions.
        fs::remove(temporary);
        system::write_durably(temporary, contents, fs::exists(target) ? target : original);
        system::rename_durably(temporary, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw FileError(
            with_location(tr("cannot write {path}", printable(to_utf8(path))), describe_error(error.code())));
    }
}

bool is_temporary_file(const fs::path& path) {
    const fs::path inner = path.stem().extension();
    return path.extension() == temporary_extension && (inner == ".json" || inner == export_extension);
}

fs::path default_data_dir() {
    const auto root = system::user_data_root();
    if (!root) {
        throw FileError(untranslated("cannot find a home folder for the save; give one with --data-dir"));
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
