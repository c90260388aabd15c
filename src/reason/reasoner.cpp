#include "reasoner.hpp"

#include <bit>
#include <bitset>

namespace refract::reasoning {
namespace {

/// Like `std::has_single_bit`, which is a library call on processors that cannot count bits.
constexpr bool is_single(Choices choices) {
    return choices != 0 && (choices & (choices - 1)) == 0;
}

/// Visits each stretch that light can reach, nearest first, with the choices that lead it there, until
/// `visit` returns false. As at a glance, each arrival at a handle may take any of the `allowed` choices.
template <class Visit>
void flood(const Network& network, Choices allowed, Shades avoided, const Visit& visit) {
    struct Route {
        Choices choices;
        std::size_t stretch;
    };
    BoundedList<Route, most_stretches> routes;
    std::bitset<most_stretches> is_reached;
    routes.push_back({0, 0});
    for (std::size_t index = 0; index < routes.size(); ++index) {
        const Route route = routes[index];
        const Stretch& stretch = network.stretches[route.stretch];
        if ((stretch.delivered & avoided) != 0) {
            continue;
        }
        if (!visit(stretch, route.choices)) {
            return;
        }
        for (const Link link : stretch.links) {
            if ((link.choice & allowed) != 0 && !is_reached[link.stretch]) {
                is_reached[link.stretch] = true;
                routes.push_back({route.choices | link.choice, link.stretch});
            }
        }
    }
}

/// Visits each choice of the handles that have several left.
template <class Visit>
void for_each_open_choice(Choices possible, const Visit& visit) {
    for (std::size_t handle = 0; handle < most_handles; ++handle) {
        const Choices own = possible & choices_of(handle);
        for (Choices left = is_single(own) ? 0 : own; left != 0; left &= left - 1) {
            visit(handle, Choices{1} << std::countr_zero(left));
        }
    }
}

} // namespace

Reasoner::Supply Reasoner::supply(Choices possible, Shades avoided) const {
    Supply supply{demands_.needed, 0};
    flood(network_, possible, avoided, [&supply](const Stretch& stretch, Choices route) {
        supply.routes |= (stretch.delivered & supply.missing) != 0 ? route : 0;
        supply.missing &= ~stretch.delivered;
        return supply.missing != 0;
    });
    return supply;
}

Shades Reasoner::spoiling(Choices made) const {
    Shades spoiled = 0;
    flood(network_, made, 0, [&](const Stretch& stretch, Choices /*route*/) {
        spoiled = stretch.delivered & demands_.unwanted;
        return spoiled == 0;
    });
    return spoiled;
}

Choices Reasoner::forced(Choices possible) const {
    Choices last = 0;
    for (std::size_t handle = 0; handle < network_.handles.size(); ++handle) {
        const Choices own = possible & choices_of(handle);
        last |= is_single(own) ? own : 0;
    }
    return last;
}

std::optional<Fault> Reasoner::find_fault(Choices possible) const {
    for (const Fault fault :
         {Fault{Rule::Spoils, spoiling(forced(possible))}, Fault{Rule::Starves, supply(possible, 0).missing},
          Fault{Rule::Corners, supply(possible, demands_.unwanted).missing}}) {
        if (fault.shades != 0) {
            return fault;
        }
    }
    return std::nullopt;
}

bool Reasoner::has_fault(Choices possible) const {
    for (std::size_t handle = 0; handle < network_.handles.size(); ++handle) {
        if ((possible & choices_of(handle)) == 0) {
            return true;
        }
    }
    // A receiver that is starved is cornered too.
    return spoiling(forced(possible)) != 0 || supply(possible, demands_.unwanted).missing != 0;
}

Choices Reasoner::faulty_choices(Choices possible) const {
    const Choices made = forced(possible);
    const Choices routes = supply(possible, demands_.unwanted).routes;
    Choices faulty = 0;
    for_each_open_choice(possible, [&](std::size_t handle, Choices choice) {
        const Choices supposed = supposing(possible, handle, choice);
        // Most choices leave the known routes open, and then there is no need to look for others.
        const bool cuts_a_route = (routes & ~supposed) != 0;
        if (spoiling(made | choice) != 0 ||
            (cuts_a_route && supply(supposed, demands_.unwanted).missing != 0)) {
            faulty |= choice;
        }
    });
    return faulty;
}

Choices Reasoner::deduce(Choices possible) const {
    while (const Choices faulty = faulty_choices(possible)) {
        possible &= ~faulty;
    }
    return possible;
}

std::optional<int> Reasoner::depth_to_refute(Choices possible, int limit) const {
    for (int depth = 0; depth <= limit; ++depth) {
        if (has_fault(possible)) {
            return depth;
        }
        const Choices faulty = depth < limit ? faulty_choices(possible) : 0;
        if (faulty == 0) {
            break;
        }
        possible &= ~faulty;
    }
    return std::nullopt;
}

std::optional<Refutation> Reasoner::look_ahead(Choices possible) const {
    // All suppositions advance a round at a time, so none is followed further than the shortest.
    std::vector<std::pair<Choices, Choices>> suppositions;
    for_each_open_choice(possible, [&](std::size_t handle, Choices choice) {
        suppositions.emplace_back(choice, supposing(possible, handle, choice));
    });
    for (int depth = 1; !suppositions.empty(); ++depth) {
        std::vector<std::pair<Choices, Choices>> going_on;
        for (const auto& [choice, supposed] : suppositions) {
            const Choices left = supposed & ~faulty_choices(supposed);
            if (left == supposed) {
                continue;
            }
            if (has_fault(left)) {
                return Refutation{choice, depth};
            }
            going_on.emplace_back(choice, left);
        }
        suppositions = std::move(going_on);
    }
    return std::nullopt;
}

bool Reasoner::is_won(Choices possible) const {
    return forced(possible) == possible && !has_fault(possible);
}

} // namespace refract::reasoning
