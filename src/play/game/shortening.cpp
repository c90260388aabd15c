#include "refract/play/game/shortening.hpp"

#include "refract/play/game/game.hpp"

#include <unordered_map>

namespace refract {
namespace {

/// A hash of all that a move can change.
std::uint64_t hash_of_position(const State& state) {
    constexpr std::uint64_t large_odd_number = 0x9E37'79B9'7F4A'7C15;
    std::uint64_t hash = 0;
    const auto add = [&hash](auto... values) {
        ((hash = (hash ^ (hash >> 32U)) * large_odd_number + static_cast<std::uint64_t>(values) + 1), ...);
    };
    const Cell character = state.character.value_or(Cell{0, 0});
    add(character.column(), character.row(), state.keys[0], state.keys[1], state.charged);
    for (const Tile& tile : state.board) {
        const auto* const mirror = tile.get<Mirror>();
        add(tile.terrain, tile.item, tile.carrier, tile.ways, tile.optic.index(),
            color_of(tile.optic).value_or(Color::None), slope_of(tile.optic).value_or(Slope::Slash),
            facing_of(tile.optic).value_or(Direction::Up), mirror != nullptr && mirror->active,
            mirror != nullptr && mirror->flipped);
    }
    return hash;
}

/// The steps of one attempt, without any run of them that ends where it began. What is left is still legal,
/// because a move depends on nothing but the position that it is made in. `game` is left at their end.
JournalSteps without_detours(std::span<const std::string> steps, Game& game) {
    JournalSteps direct;
    // The position before each step of `direct`, and the one after the last.
    std::vector<std::uint64_t> positions{hash_of_position(game.state())};
    std::unordered_map<std::uint64_t, std::size_t> steps_to{{positions.front(), 0}};
    for (const std::string& step : steps) {
        game.play_steps({&step, 1});
        const std::uint64_t position = hash_of_position(game.state());
        const auto [known, is_new] = steps_to.try_emplace(position, direct.size() + 1);
        if (is_new) {
            direct.push_back(step);
            positions.push_back(position);
        }
        for (const std::size_t kept = known->second; direct.size() > kept; direct.pop_back()) {
            steps_to.erase(positions.back());
            positions.pop_back();
        }
    }
    return direct;
}

/// Makes the moves of a line one step to undo.
void join_moves(JournalSteps& line) {
    bool is_first = true;
    for (std::string& step : line) {
        if (step.starts_with(Journal::joined)) {
            step.erase(0, Journal::joined.size());
        }
        if (Journal::is_undoable(step) && !std::exchange(is_first, false)) {
            step.insert(0, Journal::joined);
        }
    }
}

/// The index of the first step after the last restart among the first `count` steps.
std::ptrdiff_t start_of_attempt(const JournalSteps& steps, std::size_t count) {
    const auto end = std::make_reverse_iterator(steps.begin() + static_cast<std::ptrdiff_t>(count));
    return std::find(end, steps.rend(), Journal::restart).base() - steps.begin();
}

} // namespace

Journal without_earlier_attempts(Journal journal) {
    JournalSteps& steps = journal.steps;
    steps.erase(steps.begin(), steps.begin() + start_of_attempt(steps, journal.count_applied()));
    return journal;
}

Journal shortened(const Level& level, Journal journal, std::size_t most) {
    JournalSteps& steps = journal.steps;
    if (steps.size() <= most) {
        return journal;
    }
    const std::size_t old_count = std::min(journal.count_applied(), steps.size() - most / 2);
    const auto first_old = steps.begin() + start_of_attempt(steps, old_count);
    const auto first_kept = steps.begin() + static_cast<std::ptrdiff_t>(old_count);

    Game long_way{level};
    JournalSteps direct = without_detours({first_old, first_kept}, long_way);
    join_moves(direct);
    const Game short_way{level, {direct}};
    // If two positions had the same hash, what was cut was no detour, and the long game is kept.
    if (short_way.state() != long_way.state()) {
        return journal;
    }
    if (short_way.moves() != long_way.moves()) {
        direct.push_back(std::string{Journal::count} + std::to_string(long_way.moves()));
    }
    direct.insert(direct.end(), first_kept, steps.end());
    return {std::move(direct), journal.undone};
}

} // namespace refract
