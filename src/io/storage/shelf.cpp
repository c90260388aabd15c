#include "refract/io/shelf.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace refract {

/// Enough to fill a screen.
constexpr std::size_t first_survey = 12;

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
    const auto is_shelved = [](const auto& entry) { return entry.second.place == Shelving::Shelf; };
    return (has_surveyed_ || !had_files_) && std::ranges::none_of(kept_, is_shelved);
}

template <class Item>
std::vector<typename Shelf<Item>::Id> Shelf<Item>::shelf() {
    open();
    if (!has_surveyed_) {
        take_survey();
    }
    std::vector<std::pair<typename Folder::Rank, Id>> ranked;
    for (const auto& [id, kept] : kept_) {
        if (kept.place == Shelving::Shelf) {
            const int before_all = std::numeric_limits<int>::min() + ids_given_ - static_cast<int>(id);
            ranked.emplace_back(
                kept.is_new ? typename Folder::Rank{before_all, {}} : Folder::rank_of(kept.file->path), id);
        }
    }
    std::ranges::sort(ranked);
    return mapped(ranked, [](const auto& entry) { return entry.second; });
}

template <class Item>
std::vector<typename Shelf<Item>::Id> Shelf<Item>::whole_shelf() {
    open();
    while (survey_) {
        take_survey();
    }
    return shelf();
}

template <class Item>
const Item* Shelf<Item>::find(Id id) const {
    const auto found = kept_.find(id);
    return found != kept_.end() && found->second.place == Shelving::Shelf ? &found->second.item : nullptr;
}

template <class Item>
std::optional<typename Shelf<Item>::Id>
Shelf<Item>::first_where(const std::function<bool(const Item&)>& fits) const {
    for (const auto& [id, kept] : kept_) {
        if (kept.place == Shelving::Shelf && fits(kept.item)) {
            return id;
        }
    }
    return std::nullopt;
}

template <class Item>
const Item* Shelf<Item>::reread(Id id) {
    if (find(id) != nullptr && kept_.at(id).is_written()) {
        Kept& kept = kept_.at(id);
        try {
            if (auto now = folder_.read(kept.file->path); now && now->file.hash != kept.file->hash) {
                kept.item = std::move(now->item);
                note_file(id, now->file);
            }
        } catch (const Failure&) {
            // What is known of it stands, and a change to that would be written beside the file.
        }
    }
    return find(id);
}

template <class Item>
typename Shelf<Item>::Id Shelf<Item>::add(const Item& item) {
    const Id id{++ids_given_};
    kept_.emplace(id, Kept{.item = item, .edits = 1, .is_new = true});
    write(id);
    return id;
}

template <class Item>
typename Shelf<Item>::Id Shelf<Item>::store(const Entry& before, const Item& item) {
    const Item* const now = find(before.id);
    if (now == nullptr || *now != before.item) {
        saver_.tell(ShelfFormat<Item>::kept_as_new());
        return add(item);
    }
    Kept& kept = kept_.at(before.id);
    kept.item = item;
    ++kept.edits;
    write(before.id);
    return before.id;
}

template <class Item>
typename Shelf<Item>::Id Shelf<Item>::replace(Id old, const Item& item) {
    const Id id = add(item);
    if (find(old) != nullptr) {
        kept_.at(old).removal = ++removals_;
        kept_.at(old).place = Shelving::Trash;
        kept_.at(id).replaces = old;
    }
    return id;
}

template <class Item>
void Shelf<Item>::remove(Id id) {
    if (find(id) != nullptr) {
        kept_.at(id).removal = ++removals_;
        shelve(id, Shelving::Trash);
    }
}

template <class Item>
typename Shelf<Item>::Id Shelf<Item>::restore() {
    const Id id = last_removed().value();
    shelve(id, Shelving::Shelf);
    return id;
}

template <class Item>
std::optional<typename Shelf<Item>::Id> Shelf<Item>::last_removed() const {
    std::optional<std::tuple<int, std::filesystem::file_time_type, Id>> last;
    for (const auto& [id, kept] : kept_) {
        if (kept.place == Shelving::Trash) {
            const auto stamp = kept.file ? stamps_.find(kept.file->path) : stamps_.end();
            const std::tuple removed{kept.removal,
                                     (stamp != stamps_.end() ? stamp->second : FileStamp{}).written, id};
            last = last && *last > removed ? *last : removed;
        }
    }
    return last ? std::optional{std::get<Id>(*last)} : std::nullopt;
}

template <class Item>
void Shelf<Item>::shelve(Id id, Shelving place) {
    kept_.at(id).place = place;
    write(id);
}

template <class Item>
void Shelf<Item>::write(Id id) {
    has_changed_ = true;
    ++kept_.at(id).writes_asked;
    // Padded, so that new items are numbered in the order in which they were made.
    saver_.submit(fmt::format("{} {:09}", ShelfFormat<Item>::folder, static_cast<int>(id)),
                  [this, id] { return prepare(id); });
}

template <class Item>
Autosaver::Write Shelf<Item>::prepare(Id id) {
    return [this, id, folder = folder_, kept = kept_.at(id)]() -> Autosaver::Finish {
        std::optional<SeenFile> file = kept.file;
        const bool is_edited = kept.edits != kept.edits_written;
        bool is_beside = false;
        if (!is_edited && folder.place_of(file->path) != kept.place) {
            const std::optional<Disk::Path> moved = folder.move(file->path, kept.place);
            file = moved ? std::optional{SeenFile{*moved, file->hash}} : std::nullopt;
        }
        if (is_edited || !file) {
            const typename Folder::Put put = folder.put(kept.item, file, kept.place);
            file = put.file;
            is_beside = put.is_beside;
        }
        return [this, id, file, is_beside, edits = kept.edits, writes = kept.writes_asked] {
            kept_.at(id).edits_written = edits;
            kept_.at(id).writes_done = writes;
            note_file(id, *file);
            if (is_beside) {
                saver_.tell(ShelfFormat<Item>::kept_beside(printable(to_utf8(file->path.filename()))));
                look_for_changes();
            }
            if (const std::optional<Id> old = std::exchange(kept_.at(id).replaces, std::nullopt);
                old && kept_.contains(*old)) {
                write(*old);
            }
            // It was both changed and moved, which takes two steps.
            if (folder_.place_of(file->path) != kept_.at(id).place) {
                write(id);
            }
        };
    };
}

template <class Item>
void Shelf<Item>::note_file(Id id, const SeenFile& file) {
    Kept& kept = kept_.at(id);
    if (kept.file) {
        stamps_.erase(kept.file->path);
    }
    stamps_.erase(file.path);
    kept.file = file;
    // A survey may have come upon the new file first, and one that is under way may have seen the old.
    std::erase_if(kept_, [&](const auto& other) {
        return other.first != id && other.second.is_written() && other.second.file->path == file.path;
    });
    if (survey_) {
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
    survey_ =
        tasks_.start(Priority::Awaited, [folder = folder_, known = stamps_](const Cancelled& cancelled) {
            return folder.survey(known, first_survey, cancelled);
        });
}

template <class Item>
bool Shelf<Item>::advance() {
    if (survey_.is_ready() && !saver_.is_writing(ShelfFormat<Item>::folder)) {
        take_survey();
    }
    return std::exchange(has_changed_, false);
}

template <class Item>
void Shelf<Item>::take_survey() {
    // It would take a file that is just being written for someone else's, and list its item twice.
    if (saver_.is_writing(ShelfFormat<Item>::folder)) {
        saver_.await_attempt();
    }
    typename Folder::Survey found = std::move(std::exchange(survey_, {}).get());
    has_surveyed_ = has_changed_ = true;
    std::erase_if(faults_, [&found](const auto& fault) {
        const bool is_gone = found.listed && !found.listed->contains(fault.first);
        return is_gone || (found.examined.contains(fault.first) && !found.faults.contains(fault.first));
    });
    for (const auto& [path, fault] : found.faults) {
        if (std::exchange(faults_[path], fault).english() != fault.english()) {
            fresh_faults_.push_back(fault);
        }
    }
    if (found.listed) {
        std::erase_if(kept_, [&](const auto& entry) {
            return entry.second.is_written() && !found.listed->contains(entry.second.file->path);
        });
        std::erase_if(stamps_, [&found](const auto& stamp) { return !found.listed->contains(stamp.first); });
    }
    for (const auto& [path, stamp] : found.examined) {
        stamps_[path] = stamp;
    }
    std::map<Disk::Path::string_type, Kept*> by_path;
    for (auto& [id, kept] : kept_) {
        by_path.emplace(kept.file ? kept.file->path.native() : Disk::Path::string_type{}, &kept);
    }
    // The last first, so that a newer item gets a higher id.
    std::ranges::reverse(found.items);
    for (auto& [file, item, left_out] : found.items) {
        if (const auto known = by_path.find(file.path.native()); known == by_path.end()) {
            kept_.emplace(Id{++ids_given_}, Kept{std::move(item), folder_.place_of(file.path), file});
        } else if (known->second->is_written()) {
            known->second->item = std::move(item);
            known->second->file = file;
        }
    }
    if (!found.unread.empty()) {
        // Each step is taken in by going through all that is kept, and so reads as much as all before it.
        survey_ = tasks_.start(Priority::Awaited,
                               [folder = folder_, unread = std::move(found.unread),
                                most = std::max(first_survey, stamps_.size())](const Cancelled& cancelled) {
                                   return folder.survey_on(unread, most, cancelled);
                               });
    }
}

template class Shelf<Level>;
template class Shelf<Campaign>;

} // namespace refract
