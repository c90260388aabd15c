#include "refract/core/input_error.hpp"
#include "refract/core/unicode.hpp"
#include "refract/generate/puzzles.hpp"

namespace refract {

constexpr std::string_view tray_seed_mark = "T";
constexpr int tray_seed_version = 1;

std::string seed_text(PuzzleKind kind, std::uint64_t seed) {
    const std::string version = std::string{tray_seed_mark} + std::to_string(tray_seed_version) + "-";
    return (kind == PuzzleKind::WithTray ? version : "") + std::to_string(seed);
}

ParsedSeed parse_seed_text(std::string_view text) {
    text = trimmed(text);
    const std::size_t dash = text.find('-');
    const bool is_marked = dash != std::string_view::npos && uppercased(text).starts_with(tray_seed_mark);
    const std::optional<int> version = is_marked ? to_number(text.substr(1, dash - 1)) : std::nullopt;
    if (version > tray_seed_version) {
        throw InputError(tr("the seed {seed} needs a newer version of Refract", in_quotes(text)));
    }
    return version == tray_seed_version ? ParsedSeed{text.substr(dash + 1), PuzzleKind::WithTray}
                                        : ParsedSeed{text};
}

} // namespace refract
