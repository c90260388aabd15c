#include "refract/io/shelf_folder.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/text.hpp"
#include "refract/io/parcel.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

using Path = Disk::Path;

/// Older releases do not list a file with a higher number than this.
constexpr int highest_number = 999'999'999;

std::size_t hash_of_file(const std::string& text) {
    return std::hash<std::string>{}(text);
}

/// Returns the number that a file is named by, or 0 if its name is not a number.
int number_of(const Path& path) {
    return std::max(0, to_number(to_utf8(path.stem())).value_or(0));
}

std::string extension_of(const Path& path) {
    return lowercased(to_utf8(path.extension()));
}

/// False for hidden files, editors' backups and temporary files.
bool may_hold_item(const Path& path) {
    const std::string name = to_utf8(path.filename());
    return !name.starts_with('.') && !name.ends_with('~') && extension_of(path) != ".tmp";
}

bool has_own_extension(const Path& path) {
    return extension_of(path) == ".json" || extension_of(path) == export_extension;
}

/// An unreadable file is reported only if this is true, so that a player's note in the folder causes no
/// error.
bool has_level_extension(const Path& path) {
    return has_own_extension(path) || extension_of(path) == ".map";
}

} // namespace

Campaign ShelfFormat<Campaign>::parse(std::string_view text, std::vector<Phrase>& left_out) {
    Parcel parcel = parse_parcel(text);
    if (parcel.packs.empty()) {
        throw InputError(tr("it is not a pack"));
    }
    left_out = mapped(parcel.packs.front().left_out, &LeftOut::message);
    if (parcel.packs.size() + parcel.levels.size() > 1) {
        left_out.push_back(tr("only its first pack is listed; drop the file on the window to get the rest"));
    }
    return std::move(parcel.packs.front().pack);
}

template <class Item>
Path ShelfFolder<Item>::folder(ShelfLocation place) const {
    return place == ShelfLocation::Shelf ? data_dir_ / ShelfFormat<Item>::folder
                                         : data_dir_ / ShelfFormat<Item>::folder / "trash";
}

template <class Item>
typename ShelfFolder<Item>::Rank ShelfFolder<Item>::rank_of(const Path& path) {
    return {-number_of(path), path.native()};
}

template <class Item>
bool ShelfFolder<Item>::has_files() const {
    try {
        return disk_->has_file(folder(ShelfLocation::Shelf), may_hold_item);
    } catch (const FileError&) {
        return false;
    }
}

template <class Item>
typename ShelfFolder<Item>::Scan ShelfFolder<Item>::scan(const Stamps& known, std::size_t most,
                                                         const CancelFlag& cancelled) const {
    try {
        for (const ShelfLocation place : {ShelfLocation::Shelf, ShelfLocation::Trash}) {
            remove_abandoned_temporary_files(*disk_, data_dir_, folder(place));
        }
    } catch (const FileError&) {
        // Temporary files do no harm, and the next scan tries again.
    }
    Stamps listed;
    std::map<std::pair<ShelfLocation, Rank>, Disk::Listed> changed;
    try {
        for (const ShelfLocation place : {ShelfLocation::Shelf, ShelfLocation::Trash}) {
            for (const Disk::Listed& file : disk_->list(folder(place))) {
                if (!may_hold_item(file.path)) {
                    continue;
                }
                listed.emplace(file.path, file.stamp);
                if (const auto before = known.find(file.path);
                    before == known.end() || before->second != file.stamp) {
                    changed.emplace(std::pair{place, rank_of(file.path)}, file);
                }
            }
        }
    } catch (const FileError& error) {
        return {.faults = {{folder(ShelfLocation::Shelf), error.message()}}};
    }
    Scan found =
        continue_scan(mapped(changed, [](const auto& entry) { return entry.second; }), most, cancelled);
    found.listed = std::move(listed);
    return found;
}

template <class Item>
typename ShelfFolder<Item>::Scan ShelfFolder<Item>::continue_scan(std::vector<Disk::Listed> unread,
                                                                  std::size_t most,
                                                                  const CancelFlag& cancelled) const {
    const std::size_t count = std::min(unread.size(), most);
    Scan found{.unread = {unread.begin() + static_cast<std::ptrdiff_t>(count), unread.end()}};
    unread.resize(count);
    for (const auto& [path, stamp] : unread) {
        if (cancelled) {
            break;
        }
        found.examined.emplace(path, stamp);
        try {
            if (std::optional<LoadedFile> next = read(path)) {
                if (!next->left_out.empty() && place_of(path) == ShelfLocation::Shelf) {
                    found.faults.emplace(path,
                                         with_location(printable(to_utf8(path)), next->left_out.front()));
                }
                found.items.push_back(*std::move(next));
            }
        } catch (const Failure& error) {
            if (has_level_extension(path) && place_of(path) == ShelfLocation::Shelf) {
                found.faults.emplace(path, error.message());
            }
        }
    }
    return found;
}

template <class Item>
std::vector<Item> ShelfFolder<Item>::read_shelf() const {
    std::vector<Disk::Listed> files =
        has_files() ? disk_->list(folder(ShelfLocation::Shelf)) : std::vector<Disk::Listed>{};
    std::erase_if(files, [](const Disk::Listed& file) { return !may_hold_item(file.path); });
    const CancelFlag never{false};
    return mapped(continue_scan(files, files.size(), never).items, &LoadedFile::item);
}

template <class Item>
std::optional<typename ShelfFolder<Item>::LoadedFile> ShelfFolder<Item>::read(const Path& path) const {
    return at_location(printable(to_utf8(path)), [&]() -> std::optional<LoadedFile> {
        const std::optional<std::string> text = disk_->read(path, ShelfFormat<Item>::max_bytes);
        if (!text) {
            return std::nullopt;
        }
        std::vector<Phrase> left_out;
        Item item = ShelfFormat<Item>::parse(*text, left_out);
        return LoadedFile{{path, hash_of_file(*text)}, std::move(item), std::move(left_out)};
    });
}

template <class Item>
Path ShelfFolder<Item>::next_numbered_path(ShelfLocation place) const {
    int highest = 0;
    for (const ShelfLocation either : {ShelfLocation::Shelf, ShelfLocation::Trash}) {
        for (const Disk::Listed& file : disk_->list(folder(either))) {
            highest = std::max(highest, number_of(file.path));
        }
    }
    const int last = highest < highest_number ? highest : 0;
    return first_free_path(*disk_,
                           [&](int count) { return folder(place) / fmt::format("{}.json", last + count); });
}

template <class Item>
Path ShelfFolder<Item>::free_path(const Path& name, ShelfLocation place) const {
    return disk_->has(folder(place) / name) ? next_numbered_path(place) : folder(place) / name;
}

template <class Item>
Path ShelfFolder<Item>::replace(const Path& old_file, const std::string& old_text,
                                const std::string& text) const {
    const auto original = [folder = folder(ShelfLocation::Shelf) / "originals", old_file](int number) {
        return folder /
               old_file.stem().concat(fmt::format("-{}", number)).concat(old_file.extension().native());
    };
    if (has_own_extension(old_file)) {
        if (std::vector<Phrase> left_out;
            ShelfFormat<Item>::write(ShelfFormat<Item>::parse(old_text, left_out)) != old_text) {
            keep_copy(*disk_, old_file, old_text, original);
        }
        disk_->write(old_file, text, {});
        return old_file;
    }
    Path converted = free_path(old_file.filename().replace_extension(".json"), place_of(old_file));
    disk_->write(converted, text, old_file);
    try {
        disk_->move(old_file, first_free_path(*disk_, original));
    } catch (const FileError&) {
        // The item has been written, so the only harm is that the old file is listed too.
    }
    return converted;
}

template <class Item>
typename ShelfFolder<Item>::WriteResult
ShelfFolder<Item>::put(const Item& item, const std::optional<SeenFile>& old, ShelfLocation place) const {
    const std::string text = ShelfFormat<Item>::write(item);
    WriteResult done{{old ? old->path : Path{}, hash_of_file(text)}};
    disk_->with_lock(data_dir_, [&] {
        const bool is_there = old && disk_->has(old->path);
        std::optional<std::string> old_text;
        try {
            old_text = is_there ? disk_->read(old->path, ShelfFormat<Item>::max_bytes) : std::nullopt;
        } catch (const InputError&) {
            // The file has grown past the size limit, so it counts as changed.
        }
        if (old_text && hash_of_file(*old_text) == old->hash) {
            done.file.path = replace(old->path, *old_text, text);
        } else if (old_text != text) {
            done.is_beside = is_there;
            done.file.path = next_numbered_path(place);
            disk_->write(done.file.path, text, old ? old->path : Path{});
        }
    });
    return done;
}

template <class Item>
std::optional<Path> ShelfFolder<Item>::move(const Path& path, ShelfLocation place) const {
    std::optional<Path> moved;
    disk_->with_lock(data_dir_, [&] {
        if (disk_->has(path)) {
            moved = free_path(path.filename(), place);
            disk_->move(path, *moved);
        }
    });
    return moved;
}

template <class Item>
Path ShelfFolder<Item>::export_file(const Item& item) const {
    return write_export(*disk_, data_dir_, export_stem(ShelfFormat<Item>::name(item)), export_extension,
                        ShelfFormat<Item>::write(item));
}

template class ShelfFolder<Level>;
template class ShelfFolder<Campaign>;

} // namespace refract
