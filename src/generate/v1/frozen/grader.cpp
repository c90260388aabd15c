// The grader solves a puzzle as a person would, and counts the work.
//
// A *variable* is an editable cell, and a *choice* is one of its settings. The light between variables is
// traced once, into a network of *stretches*. A set of choices has a *violation* if the forced choices alone
// bring a receiver an unwanted color, or if a needed color cannot arrive by any open choices without spoiling
// a receiver on the way. The first test sees only light that every remaining board has, and the second allows
// more light than any has. So a choice that leads to a violation is part of no win.
//
// The grader rules out each choice that shows a violation at once, round after round. When that stalls, it
// supposes each open choice, and rules out the one whose consequences show a violation in the fewest rounds.

#include "grader.hpp"

#include "search.hpp"

#include <bit>
#include <bitset>

namespace refract::v1 {
namespace {

/// These limits let a set of choices or of receiver colors fit in 64 bits.
inline constexpr std::size_t most_variables = 16;
inline constexpr std::size_t most_receivers = 21;
/// There is one stretch for all the emitters, and at most one for each of seven colors leaving each variable
/// in each direction.
inline constexpr std::size_t most_stretches = 1 + 7 * most_variables * all_directions.size();

/// A set of choices, with four bits for each variable.
using Choices = std::uint64_t;

/// Returns the set that holds just this choice. Setting 0 is the one that the variable has on the board.
constexpr Choices choice_of(std::size_t variable, std::size_t setting) {
    return Choices{1} << (4 * variable + setting);
}

constexpr Choices choices_of(std::size_t variable) {
    return Choices{0xF} << (4 * variable);
}

/// A color for each receiver, with three bits for each.
using ReceiverColors = std::uint64_t;

constexpr ReceiverColors color_at(std::size_t receiver, Color color) {
    return static_cast<ReceiverColors>(color) << (3 * receiver);
}

/// The primaries that each receiver must get, and those that it must not.
struct Demands {
    ReceiverColors needed = 0;
    ReceiverColors unwanted = 0;
};

/// An edge of the network: if `choice` is made, light goes on along the stretch with the index `stretch`.
struct Link {
    Choices choice;
    std::size_t stretch;
};

/// All that one ray and its branches do until they end or meet a variable. No move changes a stretch.
struct Stretch {
    ReceiverColors delivered = 0;
    std::vector<Link> links{};
};

/// The variables of a board, and the graph of the light between them.
struct Network {
    /// The variables and the receivers are both in reading order.
    std::vector<Cell> variables;
    std::vector<Cell> receivers;
    /// Every setting of every variable.
    Choices choices = 0;
    Demands demands;
    /// The first stretch is the light of all the emitters.
    std::vector<Stretch> stretches;
};

template <class T>
std::size_t index_of(const std::vector<T>& list, const T& value) {
    return static_cast<std::size_t>(std::ranges::find(list, value) - list.begin());
}

/// Fills in the choices and stretches of a network whose variables and receivers are already set.
class NetworkBuilder {
public:
    NetworkBuilder(const Level& level, const Board& board, Network& network)
        : level_(level), board_(board), network_(network) {
        for (const Cell variable : network.variables) {
            settings_.push_back(settings_of(board[variable]));
        }
    }

    void build() {
        for (std::size_t variable = 0; variable < settings_.size(); ++variable) {
            for (std::size_t setting = 0; setting < settings_[variable].size(); ++setting) {
                network_.choices |= choice_of(variable, setting);
            }
        }
        network_.stretches.push_back(follow(light_sources(board_)));
        // NOLINTNEXTLINE(modernize-loop-convert): following a stretch may find more.
        for (std::size_t index = 0; index < starts_.size(); ++index) {
            network_.stretches.push_back(follow({starts_[index]}));
        }
    }

private:
    template <class Visit>
    void for_each_leaving(const Tile& tile, Ray ray, const Visit& visit) const {
        std::ranges::for_each(rays_leaving(level_, tile, ray, false), visit);
    }

    Stretch follow(std::vector<Ray> rays) {
        Stretch stretch;
        for (std::size_t index = 0; index < rays.size(); ++index) {
            Ray ray = rays[index];
            // A portal lights its exit, where a receiver may stand.
            deliver(ray, stretch);
            do {
                ray.from = stepped(ray.from, ray.heading);
            } while (board_.contains(ray.from) && is_clear(board_[ray.from]) &&
                     !board_[ray.from].is_editable());
            if (!board_.contains(ray.from)) {
                continue;
            }
            deliver(ray, stretch);
            if (board_[ray.from].is_editable()) {
                link(ray, stretch);
            } else {
                for_each_leaving(board_[ray.from], ray, [&rays](Ray leaving) {
                    if (std::ranges::find(rays, leaving) == rays.end()) {
                        rays.push_back(leaving);
                    }
                });
            }
        }
        return stretch;
    }

    void deliver(Ray ray, Stretch& stretch) const {
        if (board_[ray.from].holds<Receiver>()) {
            stretch.delivered |= color_at(index_of(network_.receivers, ray.from), ray.color);
        }
    }

    void link(Ray arrival, Stretch& stretch) {
        const std::size_t variable = index_of(network_.variables, arrival.from);
        Tile tile = board_[arrival.from];
        for (std::size_t index = 0; index < settings_[variable].size(); ++index) {
            tile.optic = settings_[variable][index];
            for_each_leaving(tile, arrival, [&](Ray leaving) {
                stretch.links.push_back({choice_of(variable, index), stretch_from(leaving, variable)});
            });
        }
    }

    /// Returns the index of the stretch that starts with `ray`. A new stretch is queued to be followed.
    std::size_t stretch_from(Ray ray, std::size_t variable) {
        std::uint16_t& number = numbers_.at(variable)
                                    .at(static_cast<std::size_t>(ray.heading))
                                    .at(static_cast<std::size_t>(ray.color));
        if (number == 0) {
            starts_.push_back(ray);
            number = static_cast<std::uint16_t>(starts_.size());
        }
        return number;
    }

    const Level& level_;
    const Board& board_;
    Network& network_;
    std::vector<BoundedList<Optic, 3>> settings_;
    /// The ray that starts each stretch after the first.
    std::vector<Ray> starts_;
    /// The index of the stretch that leaves each variable with each heading and color, or 0 if there is none
    /// yet.
    std::array<std::array<std::array<std::uint16_t, 8>, all_directions.size()>, most_variables> numbers_{};
};

/// Removes links to stretches that deliver nothing and lead nowhere, which changes no result. About half of
/// all links lead straight off the board, and every flood would follow them.
void drop_dead_ends(std::vector<Stretch>& stretches) {
    for (Stretch& stretch : stretches) {
        std::erase_if(stretch.links, [&stretches](Link link) {
            return stretches[link.stretch].delivered == 0 && stretches[link.stretch].links.empty();
        });
    }
}

std::optional<Network> network_of(const Level& level, const Board& board) {
    Network network;
    network.variables = editable_cells(board);
    network.receivers = cells_holding<Receiver>(board);
    if (network.variables.size() > most_variables || network.receivers.size() > most_receivers) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < network.receivers.size(); ++index) {
        const ReceiverColors color =
            color_at(index, std::get<Receiver>(board[network.receivers[index]].optic).color);
        network.demands.needed |= color;
        network.demands.unwanted |= color_at(index, Color::White) & ~color;
    }
    NetworkBuilder{level, board, network}.build();
    drop_dead_ends(network.stretches);
    return network;
}

/// Returns `possible` with all of the variable's other choices ruled out.
[[nodiscard]] constexpr Choices supposing(Choices possible, std::size_t variable, Choices choice) {
    return (possible & ~choices_of(variable)) | choice;
}

/// A choice that leads to a violation after `depth` rounds of consequences.
struct Refutation {
    Choices choice;
    int depth;
};

/// Rules out choices, but never one that some board which meets `demands` makes. Throughout, `possible` is
/// the set of choices that have not been ruled out.
class Reasoner {
public:
    Reasoner(const Network& network, Demands demands) : network_(network), demands_(demands) {}

    /// Repeatedly rules out every choice that shows a violation at once, and returns the choices that are
    /// left.
    [[nodiscard]] Choices deduce(Choices possible) const;

    /// Returns the choice that takes the fewest rounds to refute, or nothing if none can be refuted.
    /// `possible` must be a result of `deduce`.
    [[nodiscard]] std::optional<Refutation> look_ahead(Choices possible) const;

    /// Returns true if each variable has just one choice left, and those choices satisfy the receivers.
    [[nodiscard]] bool is_won(Choices possible) const;

private:
    /// How the receivers can get their colors.
    struct Supply {
        /// The colors that the receivers need and cannot get.
        ReceiverColors missing;
        /// Choices that are enough to bring all the other needed colors.
        Choices routes;
    };

    /// Looks for routes to the receivers that use only stretches which deliver no `avoided` color.
    [[nodiscard]] Supply supply(Choices possible, ReceiverColors avoided) const;
    /// Returns some unwanted colors that the `made` choices alone bring to receivers, or 0 if they bring
    /// none.
    [[nodiscard]] ReceiverColors spoiling(Choices made) const;
    /// Returns the choices that are the last ones left to their variables.
    [[nodiscard]] Choices forced(Choices possible) const;
    [[nodiscard]] bool has_violation(Choices possible) const;
    /// Plays one round, and returns the open choices that show a violation at once.
    [[nodiscard]] Choices violating_choices(Choices possible) const;

    const Network& network_;
    Demands demands_;
};

/// Does the same as `std::has_single_bit`, which is a library call on processors that cannot count bits.
constexpr bool is_single(Choices choices) {
    return choices != 0 && (choices & (choices - 1)) == 0;
}

/// Visits each stretch that light can reach, nearest first, with the choices that lead it there, until
/// `visit` returns false. Each arrival at a variable may use any of its `allowed` choices. A stretch that
/// delivers an `avoided` color is skipped.
template <class Visit>
void flood(const Network& network, Choices allowed, ReceiverColors avoided, const Visit& visit) {
    /// A stretch that light has reached, and the choices that led it there.
    struct Reached {
        Choices choices;
        std::size_t stretch;
    };
    BoundedList<Reached, most_stretches> routes;
    std::bitset<most_stretches> is_reached;
    routes.push_back({0, 0});
    for (std::size_t index = 0; index < routes.size(); ++index) {
        const Reached reached = routes[index];
        const Stretch& stretch = network.stretches[reached.stretch];
        if ((stretch.delivered & avoided) != 0) {
            continue;
        }
        if (!visit(stretch, reached.choices)) {
            return;
        }
        for (const Link link : stretch.links) {
            if ((link.choice & allowed) != 0 && !is_reached[link.stretch]) {
                is_reached[link.stretch] = true;
                routes.push_back({reached.choices | link.choice, link.stretch});
            }
        }
    }
}

/// Visits each choice of the variables that have several left.
template <class Visit>
void for_each_open_choice(Choices possible, const Visit& visit) {
    for (std::size_t variable = 0; variable < most_variables; ++variable) {
        const Choices own = possible & choices_of(variable);
        for (Choices left = is_single(own) ? 0 : own; left != 0; left &= left - 1) {
            visit(variable, Choices{1} << std::countr_zero(left));
        }
    }
}

Reasoner::Supply Reasoner::supply(Choices possible, ReceiverColors avoided) const {
    Supply supply{demands_.needed, 0};
    flood(network_, possible, avoided, [&supply](const Stretch& stretch, Choices reached) {
        supply.routes |= (stretch.delivered & supply.missing) != 0 ? reached : 0;
        supply.missing &= ~stretch.delivered;
        return supply.missing != 0;
    });
    return supply;
}

ReceiverColors Reasoner::spoiling(Choices made) const {
    ReceiverColors spoiled = 0;
    flood(network_, made, 0, [&](const Stretch& stretch, Choices /*reached*/) {
        spoiled = stretch.delivered & demands_.unwanted;
        return spoiled == 0;
    });
    return spoiled;
}

Choices Reasoner::forced(Choices possible) const {
    Choices last = 0;
    for (std::size_t variable = 0; variable < network_.variables.size(); ++variable) {
        const Choices own = possible & choices_of(variable);
        last |= is_single(own) ? own : 0;
    }
    return last;
}

bool Reasoner::has_violation(Choices possible) const {
    for (std::size_t variable = 0; variable < network_.variables.size(); ++variable) {
        if ((possible & choices_of(variable)) == 0) {
            return true;
        }
    }
    // A color that cannot arrive at all also cannot arrive without spoiling a receiver, so one test covers
    // both.
    return spoiling(forced(possible)) != 0 || supply(possible, demands_.unwanted).missing != 0;
}

Choices Reasoner::violating_choices(Choices possible) const {
    const Choices made = forced(possible);
    const Choices routes = supply(possible, demands_.unwanted).routes;
    Choices violating = 0;
    for_each_open_choice(possible, [&](std::size_t variable, Choices choice) {
        const Choices supposed = supposing(possible, variable, choice);
        // Most choices leave the known routes open, and then there is no need to look for others.
        const bool cuts_a_route = (routes & ~supposed) != 0;
        if (spoiling(made | choice) != 0 ||
            (cuts_a_route && supply(supposed, demands_.unwanted).missing != 0)) {
            violating |= choice;
        }
    });
    return violating;
}

Choices Reasoner::deduce(Choices possible) const {
    while (const Choices violating = violating_choices(possible)) {
        possible &= ~violating;
    }
    return possible;
}

std::optional<Refutation> Reasoner::look_ahead(Choices possible) const {
    // All suppositions advance a round at a time, so none is followed further than the shortest.
    std::vector<std::pair<Choices, Choices>> suppositions;
    for_each_open_choice(possible, [&](std::size_t variable, Choices choice) {
        suppositions.emplace_back(choice, supposing(possible, variable, choice));
    });
    for (int depth = 1; !suppositions.empty(); ++depth) {
        std::vector<std::pair<Choices, Choices>> going_on;
        for (const auto& [choice, supposed] : suppositions) {
            const Choices left = supposed & ~violating_choices(supposed);
            if (left == supposed) {
                continue;
            }
            if (has_violation(left)) {
                return Refutation{choice, depth};
            }
            going_on.emplace_back(choice, left);
        }
        suppositions = std::move(going_on);
    }
    return std::nullopt;
}

bool Reasoner::is_won(Choices possible) const {
    return forced(possible) == possible && !has_violation(possible);
}

} // namespace

std::optional<Grade> grade(const Level& level) {
    const auto is_foreign = [](const Tile& tile) { return tile.is_editable() && tile.holds<Prism>(); };
    if (why_order_matters(level) || std::ranges::any_of(level.board, is_foreign)) {
        return std::nullopt;
    }
    const auto network = network_of(level, level.board);
    if (!network) {
        return std::nullopt;
    }
    const Reasoner reasoner{*network, network->demands};
    Choices possible = reasoner.deduce(network->choices);
    Grade result;
    while (const auto refutation = reasoner.look_ahead(possible)) {
        possible = reasoner.deduce(possible & ~refutation->choice);
        result.depth = std::max(result.depth, refutation->depth);
        result.steps += refutation->depth;
    }
    result.steps += std::popcount(network->choices & ~possible);
    return reasoner.is_won(possible) ? std::optional{result} : std::nullopt;
}

} // namespace refract::v1
