// Reads and writes pack codes. Unlike a level's share code, a pack code holds everything that the file does,
// because it is sent in place of the file. Codes that players have shared must stay readable, so any change
// to the format needs a new version.

#include "choice_coder.hpp"
#include "code_envelope.hpp"
#include "readers.hpp"

#include "refract/core/keywords.hpp"

namespace refract {
namespace {

constexpr CodeEnvelope pack_envelope{.marker = "RfxPack", .length_size = 4, .newest_version = 2};
/// The version that brought the edition, and the identities of levels.
constexpr int version_with_editions = 2;
/// The number of level formats that a pack code can name, which leaves room for future ones.
constexpr std::size_t level_versions = 16;

/// Writes or reads the parts of a level that its share code leaves out.
template <class Stream>
void code_extras(ChoiceCoder<Stream>& coder, std::string& hint, std::string& look,
                 std::vector<std::string>& moves) {
    coder.code_text(hint, longest_coded_story);
    coder.code_text(look, longest_coded_name);
    for (std::size_t index = 0; coder.code_condition(index < moves.size()); ++index) {
        if (index == moves.size()) {
            moves.emplace_back();
        }
        coder.code_text(moves[index], longest_coded_name);
    }
}

template <class Stream>
void code_heading(ChoiceCoder<Stream>& coder, PackDraft& pack, std::string& look) {
    coder.code_text(pack.name, longest_coded_name);
    coder.code_text(pack.author, longest_coded_name);
    coder.code_text(pack.description, longest_coded_story);
    coder.code_text(pack.ending, longest_coded_story);
    coder.code_text(look, longest_coded_name);
}

template <class Stream>
void code_edition(ChoiceCoder<Stream>& coder, Edition& edition) {
    coder.code(edition.number, Edition::highest_number + 1);
    std::string date = edition.date ? date_text(*edition.date) : "";
    coder.code_text(date, longest_coded_name);
    normalize_decoded_text(date);
    edition.date = date.empty() ? std::nullopt : std::optional{parse_date(date)};
}

std::string keyword_of(std::optional<Look> look) {
    return std::string{look ? keyword(*look) : ""};
}

/// Parses a look's keyword. An unknown one gives nothing and a warning, because a later release may have more
/// looks.
std::optional<Look> look_named(std::string name, std::vector<Phrase>& warnings) {
    normalize_decoded_text(name);
    try {
        return name.empty() ? std::nullopt : std::optional{parse_look(name)};
    } catch (const InputError& error) {
        warnings.push_back(error.message());
        return std::nullopt;
    }
}

void write_coded_level(BitWriter& writer, const Level& level) {
    ChoiceCoder coder{writer};
    write_level_bits(writer, level, coder.code_positive(format_needed(level), level_versions));
    std::string hint = level.hint;
    std::string look = keyword_of(level.look);
    std::vector<std::string> moves = mapped(level.solution, to_text);
    code_extras(coder, hint, look, moves);
}

Level read_coded_level(BitReader& reader, std::vector<Phrase>& warnings) {
    ChoiceCoder coder{reader};
    const int version = coder.code_positive(1, level_versions);
    if (version > newest_level_format) {
        throw InputError(tr("it was made by a newer version of Refract; update the game to open it"));
    }
    Level level = read_level_bits(reader, version);
    std::string look;
    std::vector<std::string> moves;
    code_extras(coder, level.hint, look, moves);

    normalize_decoded_text(level.hint);
    level.look = look_named(look, warnings);
    for (std::string& move : moves) {
        normalize_decoded_text(move);
        level.solution.push_back(parse_move(move));
    }
    validate(level);
    return level;
}

} // namespace

LoadedPack read_pack_bits(BitReader& reader, int version) {
    ChoiceCoder coder{reader};
    LoadedPack loaded;
    PackDraft draft;
    std::string look;
    code_heading(coder, draft, look);
    for (std::string* const text : {&draft.name, &draft.author, &draft.description, &draft.ending}) {
        normalize_decoded_text(*text);
    }
    draft.look = look_named(look, loaded.warnings);
    if (version >= version_with_editions) {
        code_edition(coder, draft.edition);
    }
    // Before each level, one bit says that a level follows and another that it starts a chapter. A reader
    // ignores the argument of `code_condition`.
    for (std::size_t levels = 0; coder.code_condition(false);) {
        if (coder.code_condition(false)) {
            std::string title;
            coder.code_text(title, longest_coded_name);
            normalize_decoded_text(title);
            draft.rows.emplace_back(std::move(title));
        }
        Level level = at_location(tr("level {number}", ++levels),
                                  [&] { return read_coded_level(reader, loaded.warnings); });
        if (version >= version_with_editions) {
            coder.code_text(level.identity, longest_coded_name);
            normalize_decoded_text(level.identity);
        }
        draft.add(custom_puzzle(std::move(level)));
    }
    truncate_warnings(loaded.warnings);
    loaded.pack = draft.finished();
    // The pack will be stored as a file, which is far larger than its code. Writing it here throws if it
    // could not be stored.
    static_cast<void>(write_pack(loaded.pack));
    return loaded;
}

std::string pack_code(const Campaign& pack) {
    BitWriter writer;
    ChoiceCoder coder{writer};
    PackDraft draft{pack};
    std::string look = pack.theme;
    code_heading(coder, draft, look);
    const auto has_identity = [](const Puzzle& puzzle) { return !puzzle.level.identity.empty(); };
    const bool has_editions = pack.edition != Edition{} || std::ranges::any_of(pack.puzzles, has_identity);
    if (has_editions) {
        code_edition(coder, draft.edition);
    }
    auto chapter = pack.groups.begin();
    for (std::size_t index = 0; coder.code_condition(index < pack.puzzles.size()); ++index) {
        if (coder.code_condition(chapter != pack.groups.end() && chapter->first == index)) {
            std::string title = chapter->title;
            ++chapter;
            coder.code_text(title, longest_coded_name);
        }
        write_coded_level(writer, pack.puzzles[index].level);
        if (std::string identity = pack.puzzles[index].level.identity; has_editions) {
            coder.code_text(identity, longest_coded_name);
        }
    }
    std::string code = pack_envelope.encode(has_editions ? version_with_editions : 1, writer.bits());
    at_location(tr("the pack"), [&code] { require_pack_size(code); });
    return code;
}

void find_pack_codes(std::string_view words, PackSearch& search) {
    std::size_t taken = 0;
    for (std::size_t start = 0;
         start < words.size() && search.is_within_limit() && search.damaged_codes < max_damaged_codes;
         ++start) {
        const std::string_view rest = words.substr(start);
        if (!pack_envelope.starts_with_marker(rest)) {
            continue;
        }
        CodeCandidate candidate = pack_envelope.examine(rest);
        if (!candidate.fault.empty()) {
            candidate.fault = pack_envelope.examine(unwrapped(rest)).fault;
            // The end of a damaged code is unknown. Removing its first letter keeps it from being found again
            // as a level's code.
            candidate.text_size = 1;
            ++search.damaged_codes;
        }
        search.packs.emplace_back([candidate] {
            LoadedPack loaded;
            at_location(tr("pack code"), [&] {
                pack_envelope.decode(candidate, [&](BitReader& reader, int version) {
                    loaded = read_pack_bits(reader, version);
                });
            });
            return loaded;
        });
        search.rest += words.substr(taken, start - taken);
        search.skip_pack(rest.substr(0, candidate.text_size));
        taken = start + candidate.text_size;
        start = taken - 1;
    }
    search.rest += words.substr(taken);
}

} // namespace refract
