// Reads and writes pack files. The format is in docs/packs.md.

#include "refract/io/pack_file.hpp"

#include "json_outline.hpp"
#include "readers.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace refract {
namespace {

/// Returns the name in the JSON of a level that failed to load, or "" if the name is unreadable too.
std::string name_in(std::string_view level) {
    try {
        return std::string{
            trimmed(JsonDocument{find_json_member(level, "name")}.root().text()).substr(0, max_name_bytes)};
    } catch (const InputError&) {
        return "";
    }
}

/// Reads one item of "levels": a level object, or a string with any text that holds a level, such as a share
/// code.
LoadedLevel read_packed_level(std::string_view json, std::size_t lines_before) {
    if (json.starts_with('"')) {
        return parse_level(JsonDocument{json, lines_before}.root().text());
    }
    LoadedLevel loaded = read_level_json(json, lines_before);
    validate(loaded.level);
    return loaded;
}

/// Reads a pack file. Each level is cut out of the text and parsed on its own, so that a syntax error in one
/// level does not lose the others.
class PackReader {
public:
    explicit PackReader(std::string_view text)
        : text_(text), list_(find_json_member(trimmed(text), "levels")) {}

    LoadedPack read() {
        const std::vector<std::string_view> levels =
            json_elements(list_, list_.starts_with('[') ? max_pack_levels + 1 : 0);
        if (list_.starts_with('[') && list_.end() == trimmed(text_).end()) {
            require_unbroken_strings(text_, 0);
            throw InputError(tr("it is cut short, or a bracket is not closed, in or after level {number}",
                                std::max<std::size_t>(1, levels.size())));
        }
        const JsonDocument document{without_levels()};
        JsonObject file = document.root().object();
        read_heading(file);
        if (levels.size() > max_pack_levels) {
            throw InputError(
                tr("it holds more than {most} levels, which is the limit for a pack", max_pack_levels));
        }
        const std::map<std::size_t, std::string> titles = read_chapters(file, levels.size());
        std::ranges::move(file.unknown_keys(), std::back_inserter(loaded_.warnings));

        for (std::size_t index = 0; index < levels.size(); ++index) {
            if (titles.contains(index)) {
                draft_.rows.emplace_back(titles.at(index));
            }
            add_level(levels[index], index + 1);
        }
        truncate_warnings(loaded_.warnings);
        loaded_.pack = draft_.finished();
        // The pack will be stored as `write_pack` writes it, which is far larger than codes and somewhat
        // larger than minimal JSON. Writing it here throws if it could not be stored.
        if (has_codes_ || text_.size() > max_pack_bytes / 4) {
            static_cast<void>(write_pack(loaded_.pack));
        }
        return std::move(loaded_);
    }

private:
    [[nodiscard]] std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data());
    }

    /// Returns the text with an empty list of levels. Line feeds are kept, so that errors name the right
    /// line.
    [[nodiscard]] std::string without_levels() const {
        std::string rest{text_};
        return list_.starts_with('[')
                   ? rest.replace(offset_of(list_) + 1, list_.size() - 2, count_lines(list_), '\n')
                   : rest;
    }

    void read_heading(JsonObject& file) {
        const int format = file.required("pack", [](JsonValue value) { return value.integer(1, 1'000'000); });
        if (format > newest_pack_format) {
            throw InputError(
                tr("the pack is in format {version}, which needs a newer version of Refract", format));
        }
        file.required("levels", &JsonValue::list);
        draft_.name = trimmed(file.required("name", &JsonValue::text));
        draft_.author = trimmed(file.text("author"));
        draft_.description = trimmed(file.text("description"));
        draft_.ending = trimmed(file.text("ending"));
        draft_.look = read_look(file, loaded_.warnings);
        const auto number = [](JsonValue value) { return value.integer(1, Edition::highest_number); };
        const auto date = [](JsonValue value) { return parse_date(value.text()); };
        draft_.edition = {read_or_warn(file, "edition", number, loaded_.warnings).value_or(0),
                          read_or_warn(file, "date", date, loaded_.warnings)};
        draft_.is_in_making = file.flag("in_the_making");
        draft_.exported_hash = file.text("last_export");
    }

    /// Returns the chapters' titles, keyed by the index of each chapter's first level.
    std::map<std::size_t, std::string> read_chapters(JsonObject& file, std::size_t levels) {
        std::map<std::size_t, std::string> titles;
        std::size_t first = 0;
        std::size_t number = 0;
        for (const JsonValue value : file.list("chapters")) {
            at_location(tr("chapter {number}", ++number), [&] {
                JsonObject chapter = value.object();
                titles[first] = trimmed(chapter.text("title"));
                first += static_cast<std::size_t>(chapter.required(
                    "levels", [](JsonValue count) { return count.integer(0, max_pack_levels); }));
            });
        }
        if (!titles.empty() && first != levels) {
            loaded_.warnings.push_back(tr("the chapters hold {held} levels, but the pack has {total}; the "
                                          "last chapter ends with the pack",
                                          first, levels));
        }
        return titles;
    }

    void add_level(std::string_view json, std::size_t number) {
        lines_counted_ += count_lines(text_.substr(counted_to_, offset_of(json) - counted_to_));
        counted_to_ = offset_of(json);
        try {
            LoadedLevel level = read_packed_level(json, lines_counted_);
            for (const Phrase& warning : level.warnings) {
                loaded_.warnings.push_back(with_location(tr("level {number}", number), warning));
            }
            has_codes_ = has_codes_ || json.starts_with('"');
            draft_.add(custom_puzzle(std::move(level.level)));
        } catch (const InputError& error) {
            loaded_.left_out.push_back({number, name_in(json), error.message()});
        }
    }

    std::string_view text_;
    /// The part of `text_` that is the value of "levels".
    std::string_view list_;
    bool has_codes_ = false;
    /// `lines_counted_` is the number of line feeds before this offset, so that no part is counted twice.
    std::size_t counted_to_ = 0;
    std::size_t lines_counted_ = 0;
    PackDraft draft_;
    LoadedPack loaded_;
};

std::string indented(std::string_view text) {
    std::string lines = "    ";
    for (const char letter : trimmed(text)) {
        lines.append(1, letter).append(letter == '\n' ? 4 : 0, ' ');
    }
    return lines;
}

} // namespace

Phrase LeftOut::message() const {
    return name.empty() ? tr("level {number} is left out: {cause}", number, cause)
                        : tr("level {number}, {name}, is left out: {cause}", number, in_quotes(name), cause);
}

std::vector<std::variant<const Puzzle*, const LeftOut*>> LoadedPack::in_order() const {
    std::vector<std::variant<const Puzzle*, const LeftOut*>> entries;
    entries.reserve(pack.puzzles.size() + left_out.size());
    for (const Puzzle& puzzle : pack.puzzles) {
        entries.emplace_back(&puzzle);
    }
    for (const LeftOut& bad : left_out) {
        entries.emplace(entries.begin() + static_cast<std::ptrdiff_t>(bad.number - 1), &bad);
    }
    return entries;
}

std::vector<Phrase> LoadedPack::all_warnings() const {
    std::vector<Phrase> all = mapped(left_out, &LeftOut::message);
    all.insert(all.end(), warnings.begin(), warnings.end());
    return all;
}

void require_pack_size(std::string_view bytes) {
    if (bytes.size() > max_pack_bytes) {
        throw InputError(
            tr("it is too large; the limit is {pack} MiB for a pack, and {level} MiB for a level",
               max_pack_bytes >> 20U, max_level_bytes >> 20U));
    }
}

LoadedPack read_pack_json(std::string_view text) {
    return PackReader{text}.read();
}

std::string write_pack(const Campaign& pack) {
    std::string text =
        fmt::format("{{\n  \"pack\": {},\n  \"name\": {},\n", newest_pack_format, json_string(pack.title));
    text += pack.edition.number > 0 ? fmt::format("  \"edition\": {},\n", pack.edition.number) : "";
    text += pack.edition.date ? fmt::format("  \"date\": \"{}\",\n", date_text(*pack.edition.date)) : "";
    text += pack.is_in_making ? "  \"in_the_making\": true,\n" : "";
    for (const auto& [key, value] :
         {std::pair{"last_export", &pack.exported_hash}, std::pair{"author", &pack.author},
          std::pair{"description", &pack.tagline}, std::pair{"ending", &pack.ending},
          std::pair{"look", &pack.theme}}) {
        text += value->empty() ? "" : fmt::format("  \"{}\": {},\n", key, json_string(*value));
    }
    if (!pack.groups.empty()) {
        const auto line = [](const Chapter& chapter) {
            return fmt::format(R"(    {{"title": {}, "levels": {}}})", json_string(chapter.title),
                               chapter.levels);
        };
        text += fmt::format("  \"chapters\": [\n{}\n  ],\n", fmt::join(mapped(pack.groups, line), ",\n"));
    }
    const auto levels =
        mapped(pack.puzzles, [](const Puzzle& puzzle) { return indented(write_level(puzzle.level)); });
    text += fmt::format("  \"levels\": [\n{}\n  ]\n}}\n", fmt::join(levels, ",\n"));
    at_location(tr("the pack"), [&text] { require_pack_size(text); });
    return text;
}

} // namespace refract
