// The `records` command, which lists the best results in the save.

#include "commands.hpp"
#include "printing.hpp"

#include "refract/io/level_loading.hpp"
#include "refract/io/save_folder.hpp"
#include "refract/io/shelf_folder.hpp"
#include "refract/play/editing/editions.hpp"
#include "refract/play/progress/daily.hpp"
#include "refract/play/progress/endless.hpp"
#include "refract/words/labels.hpp"

#include <map>

namespace refract::cli {
namespace {

/// Collects the records of each game mode, both as JSON and as lines of text.
class RecordList {
public:
    explicit RecordList(const Progress& progress) : progress_(progress) {}

    void add_campaigns(std::span<const Campaign> campaigns) {
        for (const Campaign& campaign : campaigns) {
            for (const Puzzle& puzzle : campaign.puzzles) {
                if (!progress_.best(puzzle)) {
                    continue;
                }
                const Record& record = progress_.records.at(puzzle.fingerprint);
                const std::string id = id_text(puzzle.id);
                json["best"][id] = record.moves;
                if (record.is_unaided) {
                    json["unaided"].push_back(id);
                }
                add_line(id, puzzle.level.name, record,
                         fmt::format("{} {:>3}", puzzle.level.is_build ? "best known" : "par",
                                     words::par_text(puzzle.mark_to_beat())));
            }
        }
    }

    void add_endless() {
        for (const auto& [puzzle, entry] : records_of<EndlessPuzzle>()) {
            const auto [kind, grade] = puzzle.series;
            add_entry(
                "endless",
                {{"kind", keyword(kind)}, {"difficulty", keyword(grade)}, {"seed", puzzle.seed_shown()}},
                fmt::format("{} {} {}", keyword(kind), keyword(grade), puzzle.seed_shown()), entry.second);
        }
    }

    void add_daily() {
        for (const auto& [daily, entry] : records_of<DailyPuzzle>()) {
            add_entry(daily.kind == PuzzleKind::WithTray ? "daily_tray" : "daily",
                      {{"date", date_text(daily.date)}}, date_text(daily.date), entry.second);
        }
    }

    /// A record on a level that one of `packs` has since revised is marked as an earlier edition's, or left
    /// out if the revision has a record too.
    void add_custom(std::span<const Campaign> packs) {
        std::set<std::string> present;
        std::map<std::string, bool> is_cleared_by_lineage;
        for (const Campaign& pack : packs) {
            for (const Puzzle& puzzle : pack.puzzles) {
                present.insert(puzzle.fingerprint);
                is_cleared_by_lineage[lineage_of(puzzle)] |= progress_.best(puzzle).has_value();
            }
        }
        is_cleared_by_lineage.erase("");
        for (const auto& [custom, entry] : records_of<CustomLevel>()) {
            const auto& [fingerprint, record] = entry;
            const auto revision = present.contains(fingerprint) ? is_cleared_by_lineage.end()
                                                                : is_cleared_by_lineage.find(record.lineage);
            if (revision == is_cleared_by_lineage.end()) {
                add_entry("custom", {{"name", custom.name}}, printable(custom.name), record);
            } else if (!revision->second) {
                add_entry("custom", {{"name", custom.name}, {"earlier_edition", true}},
                          printable(custom.name) + " (earlier edition)", record);
            }
        }
    }

    Json json{{"best", Json::object()},   {"unaided", Json::array()}, {"custom", Json::array()},
              {"endless", Json::array()}, {"daily", Json::array()},   {"daily_tray", Json::array()}};
    std::string text;

private:
    /// Returns the records of one kind of puzzle with their fingerprints, in the order of their ids.
    template <class Kind>
    [[nodiscard]] std::multimap<Kind, std::pair<std::string, Record>> records_of() const {
        std::multimap<Kind, std::pair<std::string, Record>> sorted;
        for (const auto& [fingerprint, record] : progress_.records) {
            if (const auto* const id = std::get_if<Kind>(&record.level)) {
                sorted.emplace(*id, std::pair{fingerprint, record});
            }
        }
        return sorted;
    }

    void add_entry(const char* list, Json entry, const std::string& name, const Record& record) {
        entry["best"] = record.moves;
        entry["unaided"] = record.is_unaided;
        json[list].push_back(std::move(entry));
        add_line(list, name, record, "");
    }

    void add_line(std::string_view place, const std::string& name, const Record& record,
                  const std::string& par) {
        const std::string line = fmt::format("{:<13} {:<24} best {:>3}   {:7}   {}", place, name,
                                             record.moves, par, record.is_unaided ? "unaided" : "");
        text.append(trimmed(line)).append("\n");
    }

    const Progress& progress_;
};

} // namespace

Exit run_records(const Options& options, const Console& console) {
    const std::filesystem::path data_dir = data_dir_of(options);
    SaveFolder::Loaded loaded = SaveFolder{data_dir}.load();
    if (loaded.notice) {
        warn(console, {*loaded.notice});
    }
    std::vector<Campaign> packs = PackFolder{data_dir}.read_shelf();
    for (Campaign& pack : packs) {
        carry_records(loaded.data.progress, pack);
    }
    RecordList records{loaded.data.progress};
    records.add_campaigns(load_campaigns(find_resources()));
    records.add_endless();
    records.add_daily();
    records.add_custom(packs);
    print(options, console, records.json, records.text.empty() ? "No records yet.\n" : records.text);
    return Exit::Success;
}

} // namespace refract::cli
