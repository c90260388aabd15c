// Saving under faults that need POSIX to produce: kills, full disks, permissions and links.

#include "support/catch.hpp"
#include "support/packs.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

#include "refract/io/profile.hpp"
#include "refract/io/shelf.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace refract::test {
namespace {

SaveData with_best(int moves) {
    SaveData data;
    data.progress.records = {{"old", {CampaignLevel{"refract", 1}, 4}},
                             {"new", {CampaignLevel{"refract", 2}, moves}}};
    return data;
}

/// The real disk, except that the process exits during write number `fatal`, counted from 0, after `bytes`
/// bytes. If the file is no longer than that, the process exits just after the write.
class DeadlyDisk final : public Disk {
public:
    DeadlyDisk(int fatal, std::size_t bytes) : writes_left_(fatal), bytes_(bytes) {}

    [[nodiscard]] bool has(const Path& path) const override { return real_.has(path); }
    [[nodiscard]] std::optional<std::string> read(const Path& path, std::size_t max_bytes) const override {
        return real_.read(path, max_bytes);
    }
    [[nodiscard]] std::vector<Listed> list(const Path& folder) const override { return real_.list(folder); }
    [[nodiscard]] Path link_target(const Path& path) const override { return real_.link_target(path); }
    void move(const Path& from, const Path& to) const override { real_.move(from, to); }
    void remove(const Path& path) const override { real_.remove(path); }
    void with_lock(const Path& data_dir, const std::function<void()>& work) const override {
        real_.with_lock(data_dir, work);
    }

    void write(const Path& path, std::string_view contents, const Path& original) const override {
        if (writes_left_-- > 0) {
            real_.write(path, contents, original);
            return;
        }
        // The system sends this signal on the first byte past the limit.
        static_cast<void>(std::signal(SIGXFSZ, [](int /*signal*/) { ::_exit(0); }));
        const rlimit limit{bytes_, bytes_};
        ::setrlimit(RLIMIT_FSIZE, &limit);
        real_.write(path, contents, original);
        ::_exit(0);
    }

private:
    const Disk& real_ = system_disk();
    mutable int writes_left_;
    std::size_t bytes_;
};

/// Runs `work` in another process, which must die of a `DeadlyDisk`.
void run_until_death(const std::function<void()>& work) {
    const pid_t child = ::fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        work();
        ::_exit(1);
    }
    int status = -1;
    ::waitpid(child, &status, 0);
    REQUIRE(status == 0);
}

TEST_CASE("A kill at any byte of saving loses no record", "[faults]") {
    const Scratch scratch;
    const SaveFolder folder{scratch.path()};
    int best = 900'000;
    folder.store(with_best(best));
    const std::size_t size = write_save(with_best(best)).size();
    for (const int fatal_write : {0, 1}) {
        for (std::size_t bytes = 0; bytes <= size; ++bytes) {
            run_until_death([&] {
                const DeadlyDisk disk{fatal_write, bytes};
                SaveFolder{scratch.path(), disk}.store(with_best(best - 1));
            });
            // The backup is written first, and the record counts as soon as either file has it.
            best -= fatal_write == 1 || bytes == size ? 1 : 0;
            const SaveFolder::Loaded loaded = folder.load();
            REQUIRE_FALSE(loaded.notice.has_value());
            REQUIRE(loaded.data == with_best(best));
        }
    }
}

TEST_CASE("A kill while a pack is replaced leaves one on the shelf, and no stray temporary file",
          "[faults]") {
    const Scratch scratch;
    const Campaign old = pack_of({1, 2});
    const Campaign fresh = pack_of({2, 3});
    const auto with_shelf = [&scratch](const Disk& disk, const std::function<void(UserPacks&)>& use) {
        TaskQueue tasks;
        Autosaver saver{tasks, [](const Phrase& /*message*/) {}};
        UserPacks packs{PackFolder{scratch.path(), disk}, saver, tasks};
        use(packs);
    };
    with_shelf(system_disk(), [&](UserPacks& packs) { packs.add(old); });
    const bool is_written_whole = GENERATE(false, true);
    run_until_death([&] {
        with_shelf(DeadlyDisk{0, is_written_whole ? max_pack_bytes : 100},
                   [&](UserPacks& packs) { packs.replace(packs.all_ids().at(0), fresh); });
    });
    CHECK(std::filesystem::exists(scratch / "packs/2.json.tmp") != is_written_whole);
    with_shelf(system_disk(), [&](UserPacks& packs) {
        CHECK(mapped(packs.all_ids(), [&](UserPacks::Id id) { return *packs.find(id); }) ==
              (is_written_whole ? std::vector{fresh, old} : std::vector{old}));
    });
    CHECK_FALSE(std::filesystem::exists(scratch / "packs/2.json.tmp"));
}

TEST_CASE("A file that is written again keeps its permissions, and a new copy gets them", "[save]") {
    namespace fs = std::filesystem;
    const Scratch scratch;
    const auto permissions = static_cast<fs::perms>(GENERATE(0600, 0664));
    SaveFolder{scratch.path()}.store(with_best(9));
    fs::permissions(scratch / "save.json", permissions);
    fs::remove(scratch / "save.backup.json");
    write_file_atomically(scratch / "save.json.tmp", "left by a kill");
    SaveFolder{scratch.path()}.store(with_best(5));
    CHECK(fs::status(scratch / "save.json").permissions() == permissions);
    CHECK(fs::status(scratch / "save.backup.json").permissions() == permissions);
}

/// Lets no file grow past a few bytes, so that writes stop part way.
class FullDisk {
public:
    explicit FullDisk(const Scratch& /*folder*/) : old_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        ::getrlimit(RLIMIT_FSIZE, &old_limit_);
        const rlimit tight{40, old_limit_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() {
        ::setrlimit(RLIMIT_FSIZE, &old_limit_);
        static_cast<void>(std::signal(SIGXFSZ, old_handler_));
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*old_handler_)(int);
    rlimit old_limit_{};
};

/// Makes a folder read-only. Root ignores permissions, so a root process also changes its user meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(const Scratch& folder) : folder_(folder.path()) {
        constexpr uid_t nobody = 65534;
        std::filesystem::permissions(folder_, writing, std::filesystem::perm_options::remove);
        was_root_ = ::geteuid() == 0 && ::seteuid(nobody) == 0;
    }
    ~ReadOnlyFolder() {
        if (was_root_ && ::seteuid(0) != 0) {
            std::abort();
        }
        std::error_code ignored;
        std::filesystem::permissions(folder_, writing, std::filesystem::perm_options::add, ignored);
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    static constexpr auto writing = std::filesystem::perms::owner_write;

    std::filesystem::path folder_;
    bool was_root_ = false;
};

template <class Fault>
void check_saving_resumes_after(std::string_view cause) {
    const Scratch scratch;
    const SaveFolder folder{scratch.path()};
    folder.store(with_best(9));
    const Level draft = shipped("refract", 1);
    {
        std::vector<std::string> messages;
        TaskQueue tasks;
        Autosaver saver{tasks, [&](const Phrase& message) { messages.push_back(message.english()); }};
        const auto wait = [&](int seconds) {
            for (; seconds > 0; --seconds) {
                tasks.run_waiting();
                saver.advance(1);
            }
        };
        Profile profile{folder, saver};
        UserLevels levels{LevelFolder{scratch.path()}, saver, tasks};
        std::optional<Fault> fault{std::in_place, scratch};
        profile.progress = with_best(5).progress;
        profile.save();
        levels.add(draft);
        wait(12);
        const SaveData meanwhile = folder.load().data;
        fault.reset();
        wait(6);

        REQUIRE(messages.size() == 2);
        const std::string& complaint = messages[0];
        CHECK(complaint.starts_with("Progress is not being saved"));
        CHECK(complaint.find(cause) != std::string::npos);
        CHECK(meanwhile == with_best(9));
        CHECK(messages[1].starts_with("Saving works again"));
        CHECK(folder.load().data == with_best(5));
    }
    CHECK(load_level_file(scratch / "levels" / "1.json").level == draft);
}

TEST_CASE("With the disk full the old save stands, the player is told, and saving resumes", "[save]") {
    check_saving_resumes_after<FullDisk>("too large");
}

TEST_CASE("In a read-only folder the old save stands, the player is told, and saving resumes", "[save]") {
    check_saving_resumes_after<ReadOnlyFolder>("Permission denied");
}

TEST_CASE("A save or a level that is a link stays one, even when what it leads to is damaged", "[save]") {
    namespace fs = std::filesystem;
    const Scratch scratch;
    const SaveFolder folder{scratch / "data"};
    write_file_atomically(scratch / "synced" / "save.json",
                          GENERATE(write_save(with_best(9)), std::string{"{"}));
    write_file_atomically(scratch / "synced" / "mine.json", write_level(shipped("refract", 1)));
    fs::create_directories(scratch / "data" / "levels");
    fs::create_symlink("../synced/save.json", scratch / "data" / "save.json");
    fs::create_symlink(scratch / "synced" / "mine.json", scratch / "data" / "levels" / "1.json");

    folder.store(with_best(5));
    CHECK(fs::is_symlink(scratch / "data" / "save.json"));
    CHECK(parse_save(contents_of(scratch / "synced" / "save.json")).data == with_best(5));

    const LevelFolder levels{scratch / "data"};
    const SeenFile seen = levels.read(scratch / "data" / "levels" / "1.json").value().file;
    CHECK(fs::is_symlink(levels.put(shipped("refract", 2), seen, ShelfLocation::Shelf).file.path));
    CHECK(load_level_file(scratch / "synced" / "mine.json").level == shipped("refract", 2));
}

} // namespace
} // namespace refract::test
