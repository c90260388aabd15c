#include "refract/io/pack_making.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

using Holders = std::map<std::string, UserLevels::Id>;

Holders holders_in(const UserLevels& levels) {
    Holders holders;
    for (const UserLevels::Id id : levels.oldest_first()) {
        if (const std::string& identity = levels.at(id).identity; !identity.empty()) {
            holders.emplace(identity, id);
        }
    }
    return holders;
}

/// Returns the level's file without its identity, which is equal for levels that are alike in everything.
std::string design_of(Level level) {
    level.identity.clear();
    return write_level(level);
}

/// The identity comes from the level's contents, and not from chance, so that two windows which take up the
/// same pack write the same files.
std::string unused_identity(const Level& level, const Holders& holders) {
    std::string identity;
    for (int salt = 0; identity.empty() || holders.contains(identity); ++salt) {
        identity = fmt::format("{:016x}", stable_hash(fmt::format("{} {}", salt, design_of(level))));
    }
    return identity;
}

/// Returns the entry's level, after making sure that it is the holder of its identity.
Level identify(UserLevels& levels, UserLevels::Id id, Holders& holders) {
    const UserLevels::Entry before{id, levels.at(id)};
    Level level = before.item;
    if (const auto holder = holders.find(level.identity); holder == holders.end() || holder->second != id) {
        level.identity = unused_identity(level, holders);
        holders.emplace(level.identity, levels.store(before, level));
    }
    return level;
}

/// Returns whether any level was out of date.
bool update_levels(Campaign& pack, const UserLevels& levels, const Holders& holders) {
    bool has_changed = false;
    for (Puzzle& puzzle : pack.puzzles) {
        const auto holder = holders.find(puzzle.level.identity);
        if (pack.is_in_making && holder != holders.end() && levels.at(holder->second) != puzzle.level) {
            puzzle.level = levels.at(holder->second);
            puzzle.fingerprint = fingerprint(puzzle.level);
            has_changed = true;
        }
    }
    return has_changed;
}

/// Returns the level that each identity stands for in the packs that are in the making.
std::map<std::string, const Level*> levels_in_making(const UserPacks& packs) {
    std::map<std::string, const Level*> levels;
    for (const UserPacks::Id id : packs.oldest_first()) {
        if (const Campaign& pack = packs.at(id); pack.is_in_making) {
            for (const Puzzle& puzzle : pack.puzzles) {
                levels.emplace(puzzle.level.identity, &puzzle.level);
            }
        }
    }
    return levels;
}

/// Returns the oldest of My Levels for each design.
std::map<std::string, UserLevels::Id> designs_in(const UserLevels& levels) {
    std::map<std::string, UserLevels::Id> designs;
    for (const UserLevels::Id id : levels.oldest_first()) {
        if (const Level* const level = levels.find(id)) {
            designs.emplace(design_of(*level), id);
        }
    }
    return designs;
}

} // namespace

Campaign snapshot_of(Campaign pack) {
    pack.is_in_making = false;
    pack.exported_hash.clear();
    return pack;
}

std::string contents_hash(const Campaign& pack) {
    Campaign bare = snapshot_of(pack);
    bare.edition = {};
    std::string levels;
    for (const Puzzle& puzzle : std::exchange(bare.puzzles, {})) {
        levels += design_of(puzzle.level);
    }
    return fmt::format("{:016x}", stable_hash(write_pack(bare) + levels));
}

Campaign ready_for_export(Campaign pack, Date today) {
    if (const std::string hash = contents_hash(pack); pack.is_in_making && hash != pack.exported_hash) {
        pack.edition = {std::min(pack.edition.number + 1, Edition::highest_number), today};
        pack.exported_hash = hash;
    }
    return pack;
}

void PacksInMaking::follow_levels() {
    if (levels_.is_read() && packs_.is_read() && !std::exchange(has_migrated_, true)) {
        std::optional<std::map<std::string, UserLevels::Id>> designs;
        for (const UserPacks::Id id : packs_.loaded_ids()) {
            const Campaign& pack = packs_.at(id);
            if (pack.is_in_making || pack.edition.number > 0 || levels_.is_empty()) {
                continue;
            }
            if (!designs) {
                designs = designs_in(levels_);
            }
            const auto own = std::ranges::count_if(pack.puzzles, [&designs](const Puzzle& puzzle) {
                return designs->contains(design_of(puzzle.level));
            });
            if (own > 0 && 2 * own >= std::ssize(pack.puzzles)) {
                static_cast<void>(packs_.store({id, pack}, adopt(pack)));
            }
        }
    }
    if (!packs_.first_where(&Campaign::is_in_making)) {
        return;
    }
    levels_.open();
    const Holders holders = holders_in(levels_);
    for (const UserPacks::Id id : packs_.oldest_first()) {
        packs_.amend_in_memory(id, [&](Campaign& pack) { return update_levels(pack, levels_, holders); });
    }
}

Campaign PacksInMaking::current(Campaign pack) {
    if (pack.is_in_making) {
        update_levels(pack, levels_, holders());
    }
    return pack;
}

Campaign PacksInMaking::adopt(Campaign pack) {
    if (pack.is_in_making) {
        return current(std::move(pack));
    }
    Holders known = holders();
    const std::map<std::string, UserLevels::Id> designs = designs_in(levels_);
    packs_.read_all();
    std::map<std::string, const Level*> claimed = levels_in_making(packs_);
    for (Puzzle& puzzle : pack.puzzles) {
        Level& level = puzzle.level;
        const auto holder = known.find(level.identity);
        if (holder != known.end() && levels_.at(holder->second) == level) {
            continue;
        }
        const auto rival = claimed.find(level.identity);
        if (const auto alike = designs.find(design_of(level)); alike != designs.end()) {
            level = identify(levels_, alike->second, known);
        } else if (level.identity.empty() || holder != known.end() ||
                   (rival != claimed.end() && *rival->second != level)) {
            // If another version has this identity, in My Levels or in any pack in the making, an edit of
            // that would replace this one.
            level.identity = unused_identity(level, known);
        }
        claimed.emplace(level.identity, &level);
    }
    pack.exported_hash = pack.edition.number > 0 ? contents_hash(pack) : "";
    pack.is_in_making = true;
    return pack;
}

std::vector<Level> PacksInMaking::ensure_identities(const std::vector<UserLevels::Id>& ids) {
    Holders known = holders();
    std::vector<Level> levels;
    for (const UserLevels::Id id : ids) {
        if (levels_.find(id) != nullptr) {
            levels.push_back(identify(levels_, id, known));
        }
    }
    return levels;
}

std::map<std::string, UserLevels::Id> PacksInMaking::holders() {
    levels_.read_all();
    return holders_in(levels_);
}

UserLevels::Entry PacksInMaking::entry_for(const Level& level) {
    const Holders known = holders();
    const auto holder = known.find(level.identity);
    if (holder == known.end()) {
        return {levels_.add(level), level};
    }
    if (levels_.find(holder->second) == nullptr) {
        levels_.restore(holder->second);
    }
    return {holder->second, levels_.at(holder->second)};
}

} // namespace refract
