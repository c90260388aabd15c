#include "json_outline.hpp"
#include "readers.hpp"

#include "refract/core/text.hpp"
#include "refract/core/unicode.hpp"
#include "refract/io/json_reader.hpp"
#include "refract/io/save.hpp"

namespace refract {
namespace {

constexpr int largest_count = 1'000'000'000;

int read_saved_count(JsonValue value) {
    return value.integer(0, largest_count);
}

std::set<std::string> read_set(JsonValue all) {
    const std::vector<std::string> texts = all.texts();
    return {texts.begin(), texts.end()};
}

std::map<Cell, Mark> read_marks(JsonValue all) {
    std::map<Cell, Mark> marks;
    for (const auto& [cell, mark] : all.members()) {
        marks.emplace(parse_cell(cell),
                      static_cast<Mark>(find_word(mark.text(), keywords<Mark>, untranslated("mark"))));
    }
    return marks;
}

std::map<Stroke, Color> read_strokes(JsonValue all) {
    std::map<Stroke, Color> strokes;
    for (const auto& [ends, value] : all.members()) {
        const std::vector<Cell> cells = mapped(split(ends, " "), parse_cell);
        const Color color = parse_color(value.text());
        if (cells.size() != 2 || distance(cells[0], cells[1]) != 1 || color == Color::None) {
            throw InputError(tr("a stroke has a color, and joins two neighbors"));
        }
        strokes.emplace(Stroke{cells[0], cells[1]}, color);
    }
    return strokes;
}

/// Reads a save entry by entry, collecting what is invalid or unknown instead of failing.
class SaveReader {
public:
    SaveFile read(JsonObject file) {
        const int format =
            file.required("format", [](JsonValue value) { return value.integer(1, largest_count); });
        if (format > save_format) {
            throw NewerSaveError("the save is from a newer version of Refract");
        }
        Progress& progress = save_.data.progress;
        progress.records = file.required("records", [this](JsonValue all) { return read_records(all); });
        read_into(file, "resets", progress.resets, read_saved_count);
        read_into(file, "unfinished", progress.unfinished, [this](JsonValue all) { return read_games(all); });
        read_into(file, "notes", progress.notes, [this](JsonValue all) { return read_notes(all); });
        read_into(file, "helped", progress.helped, read_set);
        read_into(file, "played_since", progress.played_since, [](JsonValue value) {
            JsonObject game = value.object();
            RecentGame recent{parse_puzzle_id(game.text("level")), game.text("fingerprint"),
                              game.text("code")};
            if (const PuzzleId id = parse_puzzle_id(game.text("in_pack"));
                std::holds_alternative<PackLevel>(id)) {
                recent.in_pack = std::get<PackLevel>(id);
            }
            return recent;
        });
        read_into(file, "last_played", progress.last_played, [](JsonValue value) {
            const std::string& id = value.text();
            return id.empty() ? std::nullopt : std::optional{parse_puzzle_id(id)};
        });
        read_into(file, "seeds", progress.seeds, [this](JsonValue all) {
            return read_entries({"seeds"}, all,
                                [](const std::string&, JsonValue seed) { return read_saved_count(seed); });
        });
        read_into(file, "settings", save_.data.preferences,
                  [this](JsonValue all) { return read_settings(all.object()); });
        keep_unknown({}, file);
        return std::move(save_);
    }

private:
    using Keys = UnknownEntries::key_type;

    /// Reads the value under `key` into `target`. An absent or invalid value leaves `target` unchanged, and
    /// an invalid one is recorded as a fault.
    template <class Value, class Read>
    void read_into(JsonObject& object, std::string_view key, Value& target, const Read& read) {
        try {
            if (auto value = object.optional(key, read)) {
                target = *std::move(value);
            }
        } catch (const InputError& error) {
            save_.faults.emplace_back(error.message());
        }
    }

    void keep_unknown(const Keys& place, const JsonObject& object) {
        for (const auto& [key, value] : object.unknown_members()) {
            save_.unknown[place][key] = value.as_json();
        }
    }

    /// Reads an object that is used as a map, at the path `place`. An invalid entry is kept as unknown.
    template <class Read, class Value = std::invoke_result_t<Read, std::string, JsonValue>>
    std::map<std::string, Value> read_entries(const Keys& place, JsonValue all, const Read& read) {
        std::map<std::string, Value> entries;
        for (const auto& [key, value] : all.members()) {
            try {
                entries.emplace(key, read(key, value));
            } catch (const InputError&) {
                save_.unknown[place][key] = value.as_json();
            }
        }
        return entries;
    }

    std::map<std::string, Record> read_records(JsonValue all) {
        return read_entries({"records"}, all, [this](const std::string& key, JsonValue value) {
            JsonObject entry = value.object();
            Record record{parse_puzzle_id(entry.text("level")), entry.required("moves", read_saved_count),
                          entry.flag("unaided"),
                          entry.optional("layout", &JsonValue::texts).value_or(JournalSteps{}),
                          entry.text("lineage")};
            keep_unknown({"records", key}, entry);
            return record;
        });
    }

    std::map<std::string, Journal> read_games(JsonValue all) {
        return read_entries({"unfinished"}, all, [this](const std::string& key, JsonValue value) {
            JsonObject entry = value.object();
            Journal journal{entry.required("steps", &JsonValue::texts),
                            static_cast<std::size_t>(entry.integer("undone", 0, largest_count, 0))};
            keep_unknown({"unfinished", key}, entry);
            return journal;
        });
    }

    std::map<std::string, Notes> read_notes(JsonValue all) {
        return read_entries({"notes"}, all, [this](const std::string& key, JsonValue value) {
            JsonObject entry = value.object();
            Notes notes{{entry.optional("marks", read_marks).value_or(std::map<Cell, Mark>{}),
                         entry.optional("pencil", read_strokes).value_or(std::map<Stroke, Color>{})},
                        mapped(entry.list("checkpoints"), &JsonValue::texts)};
            if (notes.checkpoints.size() > most_checkpoints) {
                throw InputError(tr("there are too many checkpoints"));
            }
            keep_unknown({"notes", key}, entry);
            return notes;
        });
    }

    WindowPlace read_window(JsonObject window) {
        constexpr int far = 100'000;
        const WindowPlace place{window.integer("x", -far, far, 0), window.integer("y", -far, far, 0),
                                window.integer("width", 0, far, 0), window.integer("height", 0, far, 0)};
        keep_unknown({"settings", "window"}, window);
        return place;
    }

    Preferences read_settings(JsonObject settings) {
        Preferences chosen;
        for (const PercentageSetting& setting : percentage_settings) {
            read_into(settings, setting.key, chosen.*setting.value,
                      [&setting](JsonValue value) { return value.integer(setting.least, setting.most); });
        }
        for (const SwitchSetting& setting : switch_settings) {
            read_into(settings, setting.key, chosen.*setting.value, &JsonValue::flag);
        }
        read_into(settings, "author", chosen.author, &JsonValue::text);
        read_into(settings, "language", chosen.language, &JsonValue::text);
        read_into(settings, "told", chosen.told, read_set);
        read_into(settings, "window", chosen.window,
                  [this](JsonValue place) { return read_window(place.object()); });
        read_into(settings, "keys", chosen.keys, [this](JsonValue all) {
            return read_entries({"settings", "keys"}, all,
                                [](const std::string&, JsonValue key) { return key.text(); });
        });
        keep_unknown({"settings"}, settings);
        return chosen;
    }

    SaveFile save_;
};

SaveFile read_save(std::string_view text) {
    // Each value takes at least a byte, so this limit refuses no save that is within its size.
    const JsonDocument document{text, 0, max_save_bytes};
    return SaveReader{}.read(document.root().object());
}

} // namespace

SaveFile parse_save(std::string_view bytes) {
    return read_save(decode_text(bytes));
}

std::optional<Progress> read_progress(std::string_view text) {
    const auto has = [json = trimmed(text)](std::string_view key) {
        return !find_json_member(json, key).empty();
    };
    // A level or a pack may have an unknown key called "records", so their own keys rule a save out.
    if (!has("records") || has("pieces") || has("levels")) {
        return std::nullopt;
    }
    try {
        return read_save(text).data.progress;
    } catch (const NewerSaveError&) {
        throw InputError(tr("it was made by a newer version of Refract; update the game to open it"));
    }
}

} // namespace refract
