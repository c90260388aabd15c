#include "refract/io/level_loading.hpp"

#include "refract/core/text.hpp"
#include "refract/io/files.hpp"
#include "refract/io/json_reader.hpp"
#include "refract/solve/solver.hpp"

#include <fmt/format.h>

namespace refract {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
    std::error_code error;
    return fs::exists(path, error);
}

/// The contents of a file, of standard input or of a code on the command line.
struct Source {
    /// The name that is put before errors and warnings. It is empty for a code.
    std::string name;
    std::string text;

    /// Returns the result of `parse` on the text, with the source's name before each error and warning.
    template <class Parse>
    [[nodiscard]] auto parsed(const Parse& parse) const {
        auto loaded = name.empty() ? parse(text) : at_location(name, [&] { return parse(text); });
        name_warnings(loaded);
        return loaded;
    }

private:
    void add_name_to(std::vector<Phrase>& messages) const {
        if (name.empty()) {
            return;
        }
        for (Phrase& message : messages) {
            message = with_location(name, message);
        }
    }

    void name_warnings(auto& loaded) const { add_name_to(loaded.warnings); }

    void name_warnings(LevelOrPacks& contents) const {
        std::visit([this](auto& loaded) { name_warnings(loaded); }, contents);
    }

    void name_warnings(Parcel& parcel) const {
        add_name_to(parcel.errors);
        for (LoadedPack& pack : parcel.packs) {
            name_warnings(pack);
        }
        for (LoadedLevel& level : parcel.levels) {
            name_warnings(level);
        }
    }
};

Source source_in(const fs::path& path, std::size_t max_bytes) {
    const std::string name = printable(to_utf8(path));
    return {name, at_location(name, [&] { return read_file(path, max_bytes); })};
}

/// Returns the path that a shipped level would have, if `source` has the form of an id such as "refract/07"
/// or "Refract/7".
std::optional<fs::path> shipped_path(std::string_view source) {
    const std::vector<std::string_view> parts = split(source, "/");
    const std::optional<int> number = parts.size() == 2 ? to_number(parts[1]) : std::nullopt;
    if (!number || *number < 1 || parts[0].starts_with('.')) {
        return std::nullopt;
    }
    return find_resources() / "levels" / path_from_utf8(lowercased(parts[0])) /
           level_file_name(static_cast<std::size_t>(*number - 1));
}

Source find_source(std::string_view source, std::istream& input, std::size_t max_bytes) {
    if (source == "-") {
        const std::string name = "standard input";
        return {name, at_location(name, [&] { return read_stream(input, max_bytes); })};
    }
    if (is_there(path_from_utf8(source))) {
        return source_in(path_from_utf8(source), max_bytes);
    }
    if (seems_to_hold_code(source)) {
        return {"", std::string{source}};
    }
    if (const auto path = shipped_path(source); path && is_there(*path)) {
        return source_in(*path, max_bytes);
    }
    throw InputError(fmt::format(
        "{}: there is no such file, and it is neither a share code nor a shipped level's id, like refract/07",
        printable(source.substr(0, 300))));
}

/// Returns the level that a source like "pack.json#2" names, or nothing if the source has no such form.
/// Levels count through all the packs of a text, even those that cannot be read, and then through its single
/// levels.
std::optional<LoadedLevel> open_numbered_level(std::string_view source, std::istream& input) {
    const std::size_t mark = source.rfind('#');
    const std::optional<int> number =
        mark != std::string_view::npos ? to_number(source.substr(mark + 1)) : std::nullopt;
    if (!number || is_there(path_from_utf8(source))) {
        return std::nullopt;
    }
    const Parcel parcel = find_source(source.substr(0, mark), input, max_pack_bytes).parsed(parse_parcel);
    const std::string name = printable(source.substr(0, 300));
    int counted = 0;
    for (const LoadedPack& loaded : parcel.packs) {
        for (const auto& entry : loaded.in_order()) {
            if (++counted != *number) {
                continue;
            }
            if (const auto* const bad = std::get_if<const LeftOut*>(&entry)) {
                throw InputError(with_location(name, (*bad)->cause));
            }
            return LoadedLevel{std::get<const Puzzle*>(entry)->level, {}};
        }
    }
    for (const LoadedLevel& loaded : parcel.levels) {
        if (++counted == *number) {
            return loaded;
        }
    }
    throw InputError(
        fmt::format("{}: there is no such level; they are numbered from 1 to {}", name, counted));
}

std::size_t read_count(JsonValue value) {
    return static_cast<std::size_t>(value.integer(1, 99));
}

LevelNoun read_unit(JsonValue value) {
    constexpr std::array<std::string_view, 3> units{"level", "sector", "room"};
    return static_cast<LevelNoun>(find_word(value.text(), units, untranslated("unit")));
}

std::vector<Chapter> read_chapters(JsonObject& campaign, std::string_view key, std::size_t levels) {
    std::vector<Chapter> chapters;
    std::size_t first = 0;
    for (const JsonValue value : campaign.list(key)) {
        JsonObject entry = value.object();
        chapters.push_back({entry.required("title", &JsonValue::text), first,
                            entry.required("levels", read_count), entry.text("theme"), entry.text("ending")});
        first += chapters.back().levels;
    }
    if (!chapters.empty() && first != levels) {
        throw InputError(fmt::format("the {} hold {} levels, but the campaign has {}", key, first, levels));
    }
    return chapters;
}

/// Reads one entry of campaigns.json. Its levels are loaded from the folder `levels`, if that is given.
Campaign read_campaign(JsonObject entry, const std::optional<fs::path>& levels) {
    // This limit is enough for most levels, and too small to delay the start. A level that needs more gets
    // its par when it is opened.
    constexpr SearchLimits quick{.nodes = 400'000};
    Campaign campaign{.id = entry.required("id", &JsonValue::text),
                      .title = entry.required("title", &JsonValue::text),
                      .tagline = entry.text("tagline"),
                      .unit = entry.optional("unit", read_unit).value_or(LevelNoun::Level),
                      .theme = entry.text("theme"),
                      .ending = entry.text("ending"),
                      .leads_to = entry.text("leads_to"),
                      .leads_on_after = entry.optional("leads_on_after", read_count).value_or(0),
                      .wins_to_open_next = entry.optional("opens_next", read_count).value_or(0)};
    const std::size_t count = entry.required("levels", read_count);
    campaign.chapters = read_chapters(entry, "chapters", count);
    campaign.groups = read_chapters(entry, "groups", count);
    for (std::size_t index = 0; levels && index < count; ++index) {
        Level level = load_level_file(*levels / campaign.id / level_file_name(index)).level;
        if (level.solution.empty()) {
            level.solution = solve(level, quick).moves;
        }
        campaign.puzzles.push_back(
            {CampaignLevel{campaign.id, static_cast<int>(index) + 1}, fingerprint(level), std::move(level)});
    }
    return campaign;
}

std::vector<Campaign> read_campaigns(const fs::path& list, const std::optional<fs::path>& levels) {
    return at_location(to_utf8(list), [&] {
        const JsonDocument document{read_file(list, max_level_bytes)};
        std::vector<Campaign> campaigns;
        for (const JsonValue entry : document.root().list()) {
            campaigns.push_back(read_campaign(entry.object(), levels));
        }
        if (campaigns.empty()) {
            throw InputError(untranslated("it lists no campaign"));
        }
        return campaigns;
    });
}

} // namespace

LoadedLevel load_level_file(const fs::path& path) {
    return source_in(path, max_level_bytes).parsed(parse_level);
}

std::vector<Campaign> load_campaigns(const fs::path& resources) {
    return read_campaigns(resources / "levels" / "campaigns.json", resources / "levels");
}

std::vector<Campaign> load_campaign_headings(const fs::path& resources) {
    return read_campaigns(resources / "levels" / "campaigns.json", std::nullopt);
}

std::optional<CampaignPosition> find_shipped(std::span<const Campaign> campaigns, const Level& level) {
    const std::string content = fingerprint(level);
    for (const Campaign& campaign : campaigns) {
        const auto found = std::ranges::find_if(campaign.puzzles, [&](const Puzzle& puzzle) {
            return puzzle.fingerprint == content && puzzle.level.name == level.name;
        });
        if (found != campaign.puzzles.end()) {
            return {{&campaign, static_cast<std::size_t>(found - campaign.puzzles.begin())}};
        }
    }
    return std::nullopt;
}

std::string level_file_name(std::size_t index) {
    return fmt::format("{:02}.json", index + 1);
}

LoadedLevel open_level(std::string_view source, std::istream& input) {
    std::optional<LoadedLevel> one = open_numbered_level(source, input);
    return one ? *std::move(one) : find_source(source, input, max_level_bytes).parsed(parse_level);
}

Parcel open_parcel(std::string_view source, std::istream& input) {
    std::optional<LoadedLevel> one = open_numbered_level(source, input);
    return one ? Parcel{.levels = {*std::move(one)}}
               : find_source(source, input, max_pack_bytes).parsed(parse_parcel);
}

LevelOrPacks open_level_or_packs(std::string_view source, std::istream& input) {
    std::optional<LoadedLevel> one = open_numbered_level(source, input);
    return one ? *std::move(one) : find_source(source, input, max_pack_bytes).parsed(parse_level_or_packs);
}

} // namespace refract
