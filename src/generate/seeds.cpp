#include "refract/core/input_error.hpp"
#include "refract/core/unicode.hpp"
#include "refract/generate/puzzles.hpp"

namespace refract {

constexpr std::string_view tray_seed_mark = "T";

Level Generator::generate(Difficulty difficulty, std::uint64_t seed,
                          const std::atomic<bool>* is_cancelled) const {
    if (kind == PuzzleKind::WithSockets) {
        return generate_endless(difficulty, seed);
    }
    return version == 1 ? generate_tray_puzzle(difficulty, seed)
                        : generate_reasoned_puzzle(difficulty, seed, is_cancelled);
}

std::string Generator::seed_text(std::uint64_t seed) const {
    const std::string prefix = std::string{tray_seed_mark} + std::to_string(version) + "-";
    return (kind == PuzzleKind::WithTray ? prefix : "") + std::to_string(seed);
}

ParsedSeed parse_seed_text(std::string_view text) {
    text = trimmed(text);
    const std::size_t dash = text.find('-');
    const bool is_marked = dash != std::string_view::npos && uppercased(text).starts_with(tray_seed_mark);
    const std::optional<int> version = is_marked ? to_number(text.substr(1, dash - 1)) : std::nullopt;
    if (version > Generator::newest(PuzzleKind::WithTray).version) {
        throw InputError(tr("the seed {seed} needs a newer version of Refract", in_quotes(text)));
    }
    return version >= 1 ? ParsedSeed{text.substr(dash + 1), Generator{PuzzleKind::WithTray, *version}}
                        : ParsedSeed{text};
}

} // namespace refract
