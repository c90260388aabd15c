#pragma once

#include "refract/io/disk.hpp"

#include <map>

/// An in-memory file system with injected failures, for the storage tests.
namespace refract::test {

/// The files themselves. Several `MemoryDisk`s can share them.
struct MemoryFiles {
    struct File {
        std::string contents;
        FileStamp stamp;
    };

    /// Creates or replaces a file, with a modification time later than any before.
    void put(const Disk::Path& path, std::string_view contents) {
        now += std::chrono::seconds{1};
        all[path] = {std::string{contents}, {now, contents.size()}};
    }

    std::map<Disk::Path, File> all;
    std::filesystem::file_time_type now;
};

/// One program's access to `MemoryFiles`. Each operation calls `fails`, and throws if that returns true. A
/// write or a move calls it both before and after taking effect.
class MemoryDisk final : public Disk {
public:
    enum class Access : std::uint8_t { Reading, Writing };

    MemoryDisk(MemoryFiles& files, std::function<bool(Access)> fails)
        : files_(files), fails_(std::move(fails)) {}

    [[nodiscard]] bool has(const Path& path) const override {
        attempt(Access::Reading);
        return files_.all.contains(path);
    }

    [[nodiscard]] std::optional<std::string> read(const Path& path,
                                                  std::size_t /*most_bytes*/) const override {
        return has(path) ? std::optional{files_.all.at(path).contents} : std::nullopt;
    }

    [[nodiscard]] std::vector<Listed> list(const Path& folder) const override {
        attempt(Access::Reading);
        std::vector<Listed> listed;
        for (const auto& [path, file] : files_.all) {
            if (path.parent_path() == folder) {
                listed.push_back({path, file.stamp});
            }
        }
        return listed;
    }

    [[nodiscard]] Path link_target(const Path& path) const override { return path; }

    void write(const Path& path, std::string_view contents, const Path& /*original*/) const override {
        attempt(Access::Writing);
        files_.put(path, contents);
        attempt(Access::Writing);
    }

    void move(const Path& from, const Path& to) const override {
        attempt(Access::Writing);
        files_.put(to, files_.all.at(from).contents);
        files_.all.erase(from);
        attempt(Access::Writing);
    }

    void remove(const Path& path) const override {
        attempt(Access::Writing);
        files_.all.erase(path);
    }

    void with_lock(const Path& /*data_dir*/, const std::function<void()>& work) const override {
        if (fails_(Access::Writing)) {
            throw FolderLocked(untranslated("another program holds the lock"));
        }
        work();
    }

private:
    void attempt(Access access) const {
        if (fails_(access)) {
            throw FileError(untranslated("the disk has failed"));
        }
    }

    MemoryFiles& files_;
    std::function<bool(Access)> fails_;
};

} // namespace refract::test
