#include "refract/io/shelf.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

namespace refract {

/// The number of files that the first step of a scan reads, which is enough to fill a screen.
constexpr std::size_t first_scan_size = 12;

template <class Item>
Shelf<Item>::Shelf(Folder folder, Autosaver& saver, TaskQueue& tasks)
    : folder_(std::move(folder)), saver_(saver), tasks_(tasks), had_files_(folder_.has_files()) {}

template <class Item>
void Shelf<Item>::open() {
    if (!std::exchange(is_open_, true)) {
        look_for_changes();
    }
}

template <class Item>
bool Shelf<Item>::is_empty() const {
    const auto is_shelved = [](const auto& entry) { return entry.second.place == ShelfLocation::Shelf; };
    return (has_scanned_ || !had_files_) && std::ranges::none_of(items_, is_shelved);
}

template <class Item>
std::vector<typename Shelf<Item>::Id> Shelf<Item>::loaded_ids() {
    open();
    if (!has_scanned_) {
        apply_scan();
    }
    std::vector<std::pair<typename Folder::Rank, Id>> ranked;
    for (const auto& [id, stored] : items_) {
        if (stored.place == ShelfLocation::Shelf) {
            // Items added in this run rank before any file, the latest first.
            const int before_all = std::numeric_limits<int>::min() + ids_given_ - static_cast<int>(id);
            ranked.emplace_back(stored.is_new ? typename Folder::Rank{before_all, {}}
                                              : Folder::rank_of(stored.file->path),
                                id);
        }
    }
    std::ranges::sort(ranked);
    return mapped(ranked, [](const auto& entry) { return entry.second; });
}

template <class Item>
std::vector<typename Shelf<Item>::Id> Shelf<Item>::all_ids() {
    read_all();
    return loaded_ids();
}

template <class Item>
void Shelf<Item>::read_all() {
    open();
    while (scan_) {
        apply_scan();
    }
}

template <class Item>
std::vector<typename Shelf<Item>::Id> Shelf<Item>::oldest_first() const {
    // The game numbers its own files upwards. A file with any other name was put there later, as a rule.
    std::set<std::tuple<ShelfLocation, bool, int, Id>> ranked;
    for (const auto& [id, stored] : items_) {
        const int number = stored.file ? -Folder::rank_of(stored.file->path).first : 0;
        ranked.emplace(stored.place, number == 0, number, id);
    }
    return mapped(ranked, [](const auto& entry) { return std::get<Id>(entry); });
}

template <class Item>
const Item* Shelf<Item>::find(Id id) const {
    const auto found = items_.find(id);
    return found != items_.end() && found->second.place == ShelfLocation::Shelf ? &found->second.item
                                                                                : nullptr;
}

template <class Item>
std::optional<typename Shelf<Item>::Id>
Shelf<Item>::first_where(const std::function<bool(const Item&)>& fits) const {
    for (const auto& [id, stored] : items_) {
        if (stored.place == ShelfLocation::Shelf && fits(stored.item)) {
            return id;
        }
    }
    return std::nullopt;
}

template <class Item>
const Item* Shelf<Item>::reread(Id id) {
    if (find(id) != nullptr && items_.at(id).is_written()) {
        StoredItem& stored = items_.at(id);
        try {
            if (auto now = folder_.read(stored.file->path); now && now->file.hash != stored.file->hash) {
                stored.item = std::move(now->item);
                record_file(id, now->file);
            }
        } catch (const Failure&) {
            // The item in memory stays. If it is edited, the edit goes to a new file beside the unreadable
            // one.
        }
    }
    return find(id);
}

template <class Item>
typename Shelf<Item>::Id Shelf<Item>::add(const Item& item) {
    const Id id{++ids_given_};
    items_.emplace(id, StoredItem{.item = item, .edits = 1, .is_new = true});
    write(id);
    return id;
}

template <class Item>
typename Shelf<Item>::Id Shelf<Item>::store(const Entry& before, const Item& item) {
    const Item* const now = find(before.id);
    if (now == nullptr || *now != before.item) {
        saver_.notify(ShelfFormat<Item>::kept_as_new());
        return add(item);
    }
    StoredItem& stored = items_.at(before.id);
    stored.item = item;
    ++stored.edits;
    write(before.id);
    return before.id;
}

template <class Item>
typename Shelf<Item>::Id Shelf<Item>::replace(Id old, const Item& item) {
    const Id id = add(item);
    if (find(old) != nullptr) {
        items_.at(old).removal = ++removals_;
        items_.at(old).place = ShelfLocation::Trash;
        items_.at(id).replaces = old;
    }
    return id;
}

template <class Item>
void Shelf<Item>::remove(Id id) {
    if (find(id) != nullptr) {
        items_.at(id).removal = ++removals_;
        move_to(id, ShelfLocation::Trash);
    }
}

template <class Item>
typename Shelf<Item>::Id Shelf<Item>::restore() {
    const Id id = last_removed().value();
    restore(id);
    return id;
}

template <class Item>
std::optional<typename Shelf<Item>::Id> Shelf<Item>::last_removed() const {
    std::optional<std::tuple<int, std::filesystem::file_time_type, Id>> last;
    for (const auto& [id, stored] : items_) {
        if (stored.place == ShelfLocation::Trash) {
            const auto stamp = stored.file ? stamps_.find(stored.file->path) : stamps_.end();
            const std::tuple removed{stored.removal,
                                     (stamp != stamps_.end() ? stamp->second : FileStamp{}).written, id};
            if (!last || removed > *last) {
                last = removed;
            }
        }
    }
    return last ? std::optional{std::get<Id>(*last)} : std::nullopt;
}

template <class Item>
void Shelf<Item>::move_to(Id id, ShelfLocation place) {
    items_.at(id).place = place;
    write(id);
}

template <class Item>
void Shelf<Item>::write(Id id) {
    has_changed_ = true;
    ++items_.at(id).writes_asked;
    // Writes run in the order of their subjects. Padding the id makes new files get their numbers in the
    // order in which the items were added.
    saver_.submit(fmt::format("{} {:09}", ShelfFormat<Item>::folder, static_cast<int>(id)),
                  [this, id] { return prepare(id); });
}

template <class Item>
Autosaver::Write Shelf<Item>::prepare(Id id) {
    return [this, id, folder = folder_, stored = items_.at(id)]() -> Autosaver::Finish {
        std::optional<SeenFile> file = stored.file;
        const bool is_edited = stored.edits != stored.edits_written;
        bool is_beside = false;
        if (!is_edited && folder.place_of(file->path) != stored.place) {
            const std::optional<Disk::Path> moved = folder.move(file->path, stored.place);
            file = moved ? std::optional{SeenFile{*moved, file->hash}} : std::nullopt;
        }
        if (is_edited || !file) {
            const typename Folder::WriteResult put = folder.put(stored.item, file, stored.place);
            file = put.file;
            is_beside = put.is_beside;
        }
        return [this, id, file, is_beside, edits = stored.edits, writes = stored.writes_asked] {
            items_.at(id).edits_written = edits;
            items_.at(id).writes_done = writes;
            record_file(id, *file);
            if (is_beside) {
                saver_.notify(ShelfFormat<Item>::kept_beside(printable(to_utf8(file->path.filename()))));
                look_for_changes();
            }
            if (const std::optional<Id> old = std::exchange(items_.at(id).replaces, std::nullopt);
                old && items_.contains(*old)) {
                write(*old);
            }
            // An item that was both edited and moved needs a second write for the move.
            if (folder_.place_of(file->path) != items_.at(id).place) {
                write(id);
            }
        };
    };
}

template <class Item>
void Shelf<Item>::record_file(Id id, const SeenFile& file) {
    StoredItem& stored = items_.at(id);
    if (stored.file) {
        stamps_.erase(stored.file->path);
    }
    stamps_.erase(file.path);
    stored.file = file;
    // A scan may have found the new file first, and added it as a separate item.
    std::erase_if(items_, [&](const auto& other) {
        return other.first != id && other.second.is_written() && other.second.file->path == file.path;
    });
    // A running scan may have seen the old file, so it is restarted.
    if (scan_) {
        look_for_changes();
    }
    has_changed_ = true;
}

template <class Item>
void Shelf<Item>::look_for_changes() {
    if (!is_open_) {
        return;
    }
    for (const auto& [path, fault] : faults_) {
        stamps_.erase(path);
    }
    scan_ = tasks_.start(Priority::Awaited, [folder = folder_, known = stamps_](const CancelFlag& cancelled) {
        return folder.scan(known, first_scan_size, cancelled);
    });
}

template <class Item>
bool Shelf<Item>::advance() {
    if (scan_.is_ready() && !saver_.is_writing(ShelfFormat<Item>::folder)) {
        apply_scan();
    }
    return std::exchange(has_changed_, false);
}

template <class Item>
void Shelf<Item>::apply_scan() {
    // A file that is being written would be mistaken for an outside one, and its item would be listed twice.
    if (saver_.is_writing(ShelfFormat<Item>::folder)) {
        saver_.await_attempt();
    }
    typename Folder::Scan found = std::move(std::exchange(scan_, {}).get());
    has_scanned_ = true;
    has_changed_ = true;
    std::erase_if(faults_, [&found](const auto& fault) {
        const bool is_gone = found.listed && !found.listed->contains(fault.first);
        return is_gone || (found.examined.contains(fault.first) && !found.faults.contains(fault.first));
    });
    for (const auto& [path, fault] : found.faults) {
        if (faults_[path].english() != fault.english()) {
            unreported_faults_.push_back(fault);
        }
        faults_[path] = fault;
    }
    if (found.listed) {
        std::erase_if(items_, [&](const auto& entry) {
            return entry.second.is_written() && !found.listed->contains(entry.second.file->path);
        });
        std::erase_if(stamps_, [&found](const auto& stamp) { return !found.listed->contains(stamp.first); });
    }
    for (const auto& [path, stamp] : found.examined) {
        stamps_[path] = stamp;
    }
    std::map<Disk::Path::string_type, StoredItem*> by_path;
    for (auto& [id, stored] : items_) {
        by_path.emplace(stored.file ? stored.file->path.native() : Disk::Path::string_type{}, &stored);
    }
    // The scan lists the newest item first. Reversing it gives newer items higher ids.
    std::ranges::reverse(found.items);
    for (auto& [file, item, left_out] : found.items) {
        if (const auto known = by_path.find(file.path.native()); known == by_path.end()) {
            items_.emplace(Id{++ids_given_}, StoredItem{std::move(item), folder_.place_of(file.path), file});
        } else if (known->second->is_written()) {
            known->second->item = std::move(item);
            known->second->file = file;
        }
    }
    if (!found.unread.empty()) {
        // Applying a step takes time in proportion to the whole shelf. Each step therefore reads as many
        // files as all the earlier steps together, which keeps the number of steps logarithmic.
        scan_ = tasks_.start(Priority::Awaited,
                             [folder = folder_, unread = std::move(found.unread),
                              most = std::max(first_scan_size, stamps_.size())](const CancelFlag& cancelled) {
                                 return folder.continue_scan(unread, most, cancelled);
                             });
    }
}

template class Shelf<Level>;
template class Shelf<Campaign>;

} // namespace refract
