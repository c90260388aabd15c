#include "refract/core/unicode.hpp"
#include "refract/io/json_reader.hpp"
#include "refract/io/save.hpp"

#include <nlohmann/json.hpp>

namespace refract {
namespace {

using Json = nlohmann::ordered_json;

constexpr int most = 1'000'000'000;

constexpr std::array<std::pair<const char*, bool Preferences::*>, 6> switches{{
    {"muted", &Preferences::muted},
    {"reduced_motion", &Preferences::reduced_motion},
    {"high_contrast", &Preferences::high_contrast},
    {"full_screen", &Preferences::full_screen},
    {"drift_timer", &Preferences::drift_timer},
    {"has_seen_lab", &Preferences::has_seen_lab},
}};

int count(JsonValue value) {
    return value.integer(0, most);
}

/// Reads an object whose keys are data, and whose values are all alike.
template <class Read>
auto map_of(Read read) {
    return [read](JsonValue value) {
        std::map<std::string, std::decay_t<std::invoke_result_t<Read, JsonValue>>> entries;
        for (const auto& [key, member] : value.members()) {
            entries.emplace(key, std::invoke(read, member));
        }
        return entries;
    };
}

Record read_record(JsonValue value) {
    JsonObject record = value.object();
    return {record.text("level"), record.required("moves", count)};
}

Journal read_journal(JsonValue value) {
    JsonObject game = value.object();
    return {game.required("steps", &JsonValue::texts),
            static_cast<std::size_t>(game.integer("undone", 0, most, 0))};
}

WindowPlace read_window(JsonValue value) {
    constexpr int far = 100'000;
    JsonObject window = value.object();
    return {window.integer("x", -far, far, 0), window.integer("y", -far, far, 0),
            window.integer("width", 0, far, 0), window.integer("height", 0, far, 0)};
}

Preferences read_preferences(JsonValue value) {
    JsonObject settings = value.object();
    Preferences chosen;
    chosen.music_volume = settings.integer("music_volume", 0, 100, chosen.music_volume);
    chosen.effects_volume = settings.integer("effects_volume", 0, 100, chosen.effects_volume);
    chosen.text_size = settings.integer("text_size", Preferences::smallest_text, Preferences::largest_text,
                                        chosen.text_size);
    for (const auto& [key, member] : switches) {
        chosen.*member = settings.flag(key, chosen.*member);
    }
    chosen.opens_all_chapters = settings.flag("opens_all_chapters");
    chosen.window = settings.optional("window", read_window);
    chosen.keys = settings.optional("keys", map_of(&JsonValue::text)).value_or(chosen.keys);
    return chosen;
}

/// Appends each entry, where the library would first search all those before it.
template <class Value>
Json object_of(const std::map<std::string, Value>& entries, Json (*write)(const Value&)) {
    Json::object_t object;
    object.reserve(entries.size());
    for (const auto& [key, value] : entries) {
        object.emplace_back(key, write(value));
    }
    return object;
}

Json write_record(const Record& record) {
    return {{"level", record.level}, {"moves", record.moves}};
}

Json write_journal(const Journal& journal) {
    return {{"steps", journal.steps}, {"undone", journal.undone}};
}

Json write_preferences(const Preferences& chosen) {
    Json settings{{"music_volume", chosen.music_volume},
                  {"effects_volume", chosen.effects_volume},
                  {"text_size", chosen.text_size}};
    for (const auto& [key, member] : switches) {
        settings[key] = chosen.*member;
    }
    if (chosen.opens_all_chapters) {
        settings["opens_all_chapters"] = true;
    }
    if (const auto window = chosen.window) {
        settings["window"] = {
            {"x", window->x}, {"y", window->y}, {"width", window->width}, {"height", window->height}};
    }
    settings["keys"] = chosen.keys;
    return settings;
}

} // namespace

SaveData parse_save(std::string_view bytes) {
    const JsonDocument document{decode_text(bytes)};
    JsonObject file = document.root().object();
    if (file.required("format", [](JsonValue value) { return value.integer(1, most); }) > save_format) {
        throw NewerSaveError("the save is from a newer version of Refract");
    }
    SaveData data;
    Progress& progress = data.progress;
    progress.records = file.required("records", map_of(read_record));
    progress.unfinished = file.optional("unfinished", map_of(read_journal)).value_or(progress.unfinished);
    progress.last_played = file.text("last_played");
    progress.seeds = file.optional("seeds", map_of(count)).value_or(progress.seeds);
    progress.resets = file.integer("resets", 0, most, 0);
    data.preferences = file.optional("settings", read_preferences).value_or(Preferences{});
    return data;
}

std::string write_save(const SaveData& data) {
    const Progress& progress = data.progress;
    Json file{{"format", save_format},
              {"records", object_of(progress.records, write_record)},
              {"unfinished", object_of(progress.unfinished, write_journal)}};
    file["last_played"] = progress.last_played;
    file["seeds"] = progress.seeds;
    file["resets"] = progress.resets;
    file["settings"] = write_preferences(data.preferences);
    return file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace refract
