#include "state_store.hpp"

#include "refract/core/passage.hpp"

#include <algorithm>

namespace refract {
namespace {

constexpr std::uint16_t no_character = 0xFFFF;
/// A stored state begins with the character's cell, two counts of keys and the charge. Two words follow for
/// each difference: the cell, and the number of its tile.
constexpr std::size_t header_words = 4;

std::uint16_t pack(Cell cell) {
    return static_cast<std::uint16_t>(cell.row() * max_board_side + cell.column());
}

Cell unpack(std::uint16_t word) {
    return {word % max_board_side, word / max_board_side};
}

std::uint32_t hash_of(Interner::Words words) {
    std::uint64_t hash = words.size();
    for (const std::uint16_t word : words) {
        hash = (hash + word) * 0x9E3779B97F4A7C15U;
    }
    return static_cast<std::uint32_t>(((hash ^ (hash >> 29U)) * 0xBF58476D1CE4E5B9U) >> 32U);
}

} // namespace

Interner::Interned Interner::intern(Words words) {
    const std::uint32_t hash = hash_of(words);
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = hash & mask;
    for (; slots_[place].id_plus_one != 0; place = (place + 1) & mask) {
        const Slot slot = slots_[place];
        if (slot.hash == hash && std::ranges::equal((*this)[slot.id_plus_one - 1], words)) {
            return {slot.id_plus_one - 1, false};
        }
    }
    const auto id = static_cast<Id>(starts_.size() - 1);
    slots_[place] = {hash, id + 1};
    words_.insert(words_.end(), words.begin(), words.end());
    starts_.push_back(static_cast<std::uint32_t>(words_.size()));
    if (starts_.size() * 2 > slots_.size()) {
        grow();
    }
    return {id, true};
}

void Interner::grow() {
    std::vector<Slot> larger(slots_.size() * 2);
    const std::size_t mask = larger.size() - 1;
    for (const Slot slot : slots_) {
        if (slot.id_plus_one != 0) {
            std::size_t place = slot.hash & mask;
            while (larger[place].id_plus_one != 0) {
                place = (place + 1) & mask;
            }
            larger[place] = slot;
        }
    }
    slots_ = std::move(larger);
}

std::size_t Interner::bytes() const {
    return words_.size() * sizeof(std::uint16_t) + starts_.size() * sizeof(std::uint32_t) +
           slots_.size() * sizeof(Slot);
}

StateStore::StateStore(const State& root, Budget& budget)
    : budget_(budget), root_(root.board), current_(root) {}

const State& StateStore::load(Id id) {
    for (const Difference& difference : differences_) {
        current_.board[difference.cell] = root_[difference.cell];
    }
    differences_.clear();
    const Interner::Words words = states_[id];
    current_.character = words[0] == no_character ? std::nullopt : std::optional{unpack(words[0])};
    current_.keys = {words[1], words[2]};
    current_.charged = words[3] != 0;
    for (std::size_t index = header_words; index < words.size(); index += 2) {
        differences_.push_back({unpack(words[index]), words[index + 1]});
        current_.board[differences_.back().cell] = tiles_[words[index + 1]];
    }
    budget_.charge(price::difference_loaded * std::ssize(differences_));
    return current_;
}

Interner::Interned StateStore::store(const State& state, std::span<const Cell> touched) {
    scratch_differences_ = differences_;
    std::vector<Difference>& differences = scratch_differences_;
    for (const Cell cell : touched) {
        auto place = std::ranges::lower_bound(differences, cell, {}, &Difference::cell);
        if (place != differences.end() && place->cell == cell) {
            place = differences.erase(place);
        }
        if (state.board[cell] != root_[cell]) {
            differences.insert(place, {cell, number_of(state.board[cell])});
        }
    }
    scratch_words_ = {state.character ? pack(*state.character) : no_character, state.keys[0], state.keys[1],
                      static_cast<std::uint16_t>(state.charged)};
    for (const Difference& difference : differences) {
        scratch_words_.push_back(pack(difference.cell));
        scratch_words_.push_back(difference.tile);
    }
    budget_.charge(price::state_looked_up + price::difference_stored * std::ssize(differences) +
                   price::cell_touched * std::ssize(touched));
    return states_.intern(scratch_words_);
}

StateStore::Id StateStore::optical_class() {
    scratch_words_.clear();
    for (const auto& [cell, number] : differences_) {
        const Tile& tile = tiles_[number];
        if (tile.optic != root_[cell].optic || ends_light(tile.terrain) != ends_light(root_[cell].terrain)) {
            scratch_words_.push_back(pack(cell));
            scratch_words_.push_back(number);
        }
    }
    return optical_classes_.intern(scratch_words_).id;
}

std::uint16_t StateStore::number_of(const Tile& tile) {
    auto found = std::ranges::find(tiles_, tile);
    budget_.charge(price::tile_compared * (found - tiles_.begin()));
    if (found == tiles_.end()) {
        found = tiles_.insert(found, tile);
    }
    return static_cast<std::uint16_t>(found - tiles_.begin());
}

} // namespace refract
