#include "refract/io/files.hpp"
#include "refract/io/json_reader.hpp"
#include "refract/io/save.hpp"
#include "refract/play/game/shortening.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace refract {
namespace {

using Json = nlohmann::ordered_json;

/// Builds the JSON of a save, and puts the unknown entries back in their places.
class SaveWriter {
public:
    explicit SaveWriter(const UnknownEntries& unknown) : unknown_(unknown) {}

    [[nodiscard]] Json write(const SaveData& data) const {
        const Progress& progress = data.progress;
        Json::object_t file;
        // The object is a vector of pairs, which would copy all the records each time it grew.
        file.reserve(10);
        file["format"] = save_format;
        file["records"] = entries({"records"}, progress.records);
        file["unfinished"] = entries({"unfinished"}, progress.unfinished);
        file["last_played"] = progress.last_played ? id_text(*progress.last_played) : "";
        // Keys that the first release lacked are written only when used, so that an old save is rewritten
        // unchanged.
        if (Json notes = entries({"notes"}, progress.notes); !notes.empty()) {
            file["notes"] = std::move(notes);
        }
        if (!progress.helped.empty()) {
            file["helped"] = progress.helped;
        }
        if (const std::optional<RecentGame>& game = progress.played_since) {
            file["played_since"] = {
                {"level", id_text(game->level)}, {"fingerprint", game->fingerprint}, {"code", game->code}};
            if (game->in_pack) {
                file["played_since"]["in_pack"] = id_text(*game->in_pack);
            }
        }
        file["seeds"] = entries({"seeds"}, progress.seeds);
        file["resets"] = progress.resets;
        file["settings"] = settings(data.preferences);
        return with_unknown_entries({}, std::move(file));
    }

private:
    using Keys = UnknownEntries::key_type;

    /// Returns `object` with the unknown entries for the path `place` added. It appends them directly,
    /// because the library's insertion searches all the existing keys each time.
    [[nodiscard]] Json with_unknown_entries(const Keys& place, Json::object_t object) const {
        if (const auto more = unknown_.find(place); more != unknown_.end()) {
            std::set<std::string> written;
            for (const auto& member : object) {
                written.insert(normalized_key(member.first));
            }
            for (const auto& [key, json] : more->second) {
                if (!written.contains(normalized_key(key))) {
                    object.emplace_back(key, nlohmann::json::parse(json));
                }
            }
        }
        return object;
    }

    template <class Value>
    [[nodiscard]] Json entries(const Keys& place, const std::map<std::string, Value>& values) const {
        Json::object_t object;
        object.reserve(values.size());
        for (const auto& [key, value] : values) {
            object.emplace_back(key, entry(key, value));
        }
        return with_unknown_entries(place, std::move(object));
    }

    static Json entry(const std::string& /*key*/, const Json& value) { return value; }

    [[nodiscard]] Json entry(const std::string& key, const Record& record) const {
        Json::object_t object;
        object["level"] = id_text(record.level);
        object["moves"] = record.moves;
        if (record.is_unaided) {
            object["unaided"] = true;
        }
        if (!record.layout.empty()) {
            object["layout"] = record.layout;
        }
        if (!record.lineage.empty()) {
            object["lineage"] = record.lineage;
        }
        return with_unknown_entries({"records", key}, std::move(object));
    }

    [[nodiscard]] Json entry(const std::string& key, const Notes& notes) const {
        Json::object_t marks;
        for (const auto& [cell, mark] : notes.markup.marks) {
            marks.emplace_back(name_of(cell), keyword(mark));
        }
        Json::object_t strokes;
        for (const auto& [stroke, color] : notes.markup.strokes) {
            strokes.emplace_back(name_of(stroke.first) + ' ' + name_of(stroke.second), keyword(color));
        }
        Json::object_t object;
        object["marks"] = std::move(marks);
        object["pencil"] = std::move(strokes);
        object["checkpoints"] = notes.checkpoints;
        return with_unknown_entries({"notes", key}, std::move(object));
    }

    [[nodiscard]] Json entry(const std::string& key, const Journal& journal) const {
        Json::object_t game;
        game.reserve(2);
        game["steps"] = journal.steps;
        game["undone"] = journal.undone;
        return with_unknown_entries({"unfinished", key}, std::move(game));
    }

    [[nodiscard]] Json settings(const Preferences& chosen) const {
        Json::object_t object;
        for (const PercentageSetting& setting : percentage_settings) {
            object[setting.key] = chosen.*setting.value;
        }
        for (const SwitchSetting& setting : switch_settings) {
            if (setting.is_always_saved || chosen.*setting.value != Preferences{}.*setting.value) {
                object[setting.key] = chosen.*setting.value;
            }
        }
        if (!chosen.language.empty()) {
            object["language"] = chosen.language;
        }
        if (!chosen.told.empty()) {
            object["told"] = chosen.told;
        }
        if (!chosen.author.empty()) {
            object["author"] = chosen.author;
        }
        if (const auto window = chosen.window) {
            Json::object_t place;
            place["x"] = window->x;
            place["y"] = window->y;
            place["width"] = window->width;
            place["height"] = window->height;
            object["window"] = with_unknown_entries({"settings", "window"}, std::move(place));
        }
        object["keys"] = entries({"settings", "keys"}, chosen.keys);
        return with_unknown_entries({"settings"}, std::move(object));
    }

    const UnknownEntries& unknown_;
};

} // namespace

std::string write_save(const SaveData& data, const UnknownEntries& unknown, std::size_t max_bytes) {
    constexpr int indented = 2;
    constexpr int compact = -1;
    const auto text_of = [&unknown](const SaveData& save, int indent) {
        return SaveWriter{unknown}.write(save).dump(indent, ' ', false, Json::error_handler_t::replace) +
               '\n';
    };
    for (const int indent : {indented, compact}) {
        if (std::string text = text_of(data, indent); text.size() <= max_bytes) {
            return text;
        }
    }
    SaveData shorter = data;
    for (auto& [fingerprint, journal] : shorter.progress.unfinished) {
        journal = without_earlier_attempts(std::move(journal));
    }
    std::string text = text_of(shorter, compact);
    if (text.size() > max_bytes) {
        throw FileError(tr("it is larger than the limit of {most} MiB", max_bytes >> 20U));
    }
    return text;
}

} // namespace refract
