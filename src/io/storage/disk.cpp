#include "refract/io/disk.hpp"

#include "refract/core/text.hpp"
#include "refract/core/unicode.hpp"
#include "refract/io/system.hpp"

#include <fmt/format.h>

namespace refract {
namespace {

namespace fs = std::filesystem;

/// Runs `work`, and turns a `std::system_error` into a `FileError`. `failure` has a placeholder for `path`.
template <class Work>
auto with_file_errors(const Phrase& failure, const fs::path& path, const Work& work) {
    try {
        return work();
    } catch (const std::system_error& error) {
        throw FileError(
            with_location(failure.with("path", printable(to_utf8(path))), describe_error(error.code())));
    }
}

/// The `Disk` that uses the real file system.
class SystemDisk final : public Disk {
public:
    [[nodiscard]] bool has(const Path& path) const override {
        return with_file_errors(tr("cannot look for {path}"), path,
                                [&] { return fs::exists(fs::symlink_status(path)); });
    }

    [[nodiscard]] std::optional<std::string> read(const Path& path, std::size_t max_bytes) const override {
        return has(path) && has(link_target(path)) ? std::optional{read_file(path, max_bytes)} : std::nullopt;
    }

    [[nodiscard]] std::vector<Listed> list(const Path& folder) const override {
        return with_file_errors(tr("cannot read {path}"), folder, [&] {
            std::vector<Listed> files;
            for (const fs::directory_entry& file :
                 has(folder) ? fs::directory_iterator{folder} : fs::directory_iterator{}) {
                // An error here is ignored: the file may just have been deleted, and `read` reports anything
                // worse.
                if (std::error_code error; file.is_regular_file(error)) {
                    files.push_back({file.path(), {file.last_write_time(error), file.file_size(error)}});
                }
            }
            return files;
        });
    }

    /// Stops at the first match, so that the time taken does not grow with the number of files.
    [[nodiscard]] bool has_file(const Path& folder,
                                const std::function<bool(const Path&)>& fits) const override {
        return with_file_errors(tr("cannot read {path}"), folder, [&] {
            return has(folder) &&
                   std::any_of(fs::directory_iterator{folder}, {}, [&](const fs::directory_entry& file) {
                       return file.is_regular_file() && fits(file.path());
                   });
        });
    }

    [[nodiscard]] Path link_target(const Path& path) const override {
        return with_file_errors(tr("cannot look for {path}"), path, [&] { return resolve_links(path); });
    }

    void write(const Path& path, std::string_view contents, const Path& original) const override {
        write_file_atomically(path, contents, original);
    }

    void move(const Path& from, const Path& to) const override {
        with_file_errors(tr("cannot move {path}"), from, [&] {
            fs::create_directories(to.parent_path());
            system::rename_durably(from, to);
        });
        // The time only orders the files in the trash, so failing to set it is not an error.
        std::error_code ignored;
        fs::last_write_time(to, fs::file_time_type::clock::now(), ignored);
    }

    void remove(const Path& path) const override {
        with_file_errors(tr("cannot write {path}"), path, [&] { fs::remove(path); });
    }

    void with_lock(const Path& data_dir, const std::function<void()>& work) const override {
        const Path path = data_dir / "save.lock";
        const system::FileLock lock = with_file_errors(tr("cannot write in {path}"), data_dir, [&] {
            fs::create_directories(data_dir);
            return system::FileLock{path};
        });
        // Another copy of the game holds the lock for milliseconds, so a short wait is enough.
        if (!system::retry_briefly([&lock] { return lock.try_lock(); })) {
            throw FolderLocked(tr("another program holds {path}", printable(to_utf8(path))));
        }
        work();
    }
};

} // namespace

const Disk& system_disk() {
    static const SystemDisk disk;
    return disk;
}

Disk::Path first_free_path(const Disk& disk, const std::function<Disk::Path(int)>& name_for) {
    int number = 1;
    while (disk.has(name_for(number))) {
        ++number;
    }
    return name_for(number);
}

void keep_copy(const Disk& disk, const Disk::Path& original, std::string_view contents,
               const std::function<Disk::Path(int)>& name_for) {
    for (int number = 1; disk.has(name_for(number)); ++number) {
        try {
            if (disk.read(name_for(number), contents.size()) == contents) {
                return;
            }
        } catch (const InputError&) {
            // The file is longer than `contents`, so it is not the same.
        }
    }
    disk.write(first_free_path(disk, name_for), contents, original);
}

std::string export_stem(std::string_view name) {
    constexpr std::size_t longest_stem = 40;
    std::string stem = "refract-";
    for (const char letter : lowercased(name.substr(0, longest_stem))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            stem += letter;
        } else if (!stem.ends_with('-')) {
            stem += '-';
        }
    }
    return stem.ends_with('-') ? stem : stem + '-';
}

Disk::Path write_export(const Disk& disk, const Disk::Path& data_dir, const std::string& stem,
                        std::string_view extension, std::string_view contents) {
    const Disk::Path folder = data_dir / "exports";
    remove_abandoned_temporary_files(disk, data_dir, folder);
    Disk::Path path;
    disk.with_lock(data_dir, [&] {
        path = first_free_path(
            disk, [&](int number) { return folder / (stem + std::to_string(number)).append(extension); });
        disk.write(path, contents, {});
    });
    return path;
}

void remove_abandoned_temporary_files(const Disk& disk, const Disk::Path& data_dir,
                                      const Disk::Path& folder) {
    const auto list_temporary_files = [&] {
        std::vector<Disk::Listed> files = disk.list(folder);
        std::erase_if(files, [](const Disk::Listed& file) { return !is_temporary_file(file.path); });
        return files;
    };
    // Check before locking, because taking the lock creates the data folder and may have to wait.
    if (!list_temporary_files().empty()) {
        disk.with_lock(data_dir, [&] {
            for (const Disk::Listed& temporary : list_temporary_files()) {
                disk.remove(temporary.path);
            }
        });
    }
}

} // namespace refract
