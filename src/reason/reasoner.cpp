#include "reasoner.hpp"

#include <bitset>

namespace refract::reasoning {
namespace {

using StretchSet = std::bitset<most_stretches>;

/// Searches the network breadth first from its sources, over the links whose choice is `allowed`, and returns
/// the colors delivered. A stretch that delivers an `avoided` color counts for nothing and is not followed
/// further. Calls `visit(stretch, previous)` once for each stretch reached; a source is its own `previous`.
template <class Visit>
ReceiverColors flood(const Network& network, Choices allowed, ReceiverColors avoided, const Visit& visit) {
    BoundedList<std::size_t, most_stretches> reached;
    StretchSet is_reached;
    ReceiverColors delivered = 0;
    for (std::size_t source = 0; source < network.sources; ++source) {
        reached.push_back(source);
        visit(source, source);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const Stretch& stretch = network.stretches[reached[index]];
        if ((stretch.delivered & avoided) != 0) {
            continue;
        }
        delivered |= stretch.delivered;
        for (const Link link : stretch.links) {
            if ((link.choice & allowed) != 0 && !is_reached[link.stretch]) {
                is_reached[link.stretch] = true;
                reached.push_back(link.stretch);
                visit(link.stretch, reached[index]);
            }
        }
    }
    return delivered;
}

ReceiverColors flood(const Network& network, Choices allowed, ReceiverColors avoided) {
    return flood(network, allowed, avoided, [](std::size_t, std::size_t) {});
}

/// Returns the choices that are the last ones left to their variables.
Choices forced_choices(Choices possible) {
    Choices forced = 0;
    for (std::size_t variable = 0; variable < most_variables; ++variable) {
        if (const Choices own = possible & choices_of(variable); std::has_single_bit(own)) {
            forced |= own;
        }
    }
    return forced;
}

/// A list of indices into `Network::stretches`.
using StretchList = std::vector<std::size_t>;

/// Returns a path with the fewest stretches from a source to a stretch that delivers `wanted`. Such a path
/// must exist.
StretchList shortest_path_to(const Network& network, Choices allowed, ReceiverColors wanted) {
    StretchList before(network.stretches.size());
    StretchList path;
    flood(network, allowed, 0, [&](std::size_t stretch, std::size_t from) {
        before[stretch] = from;
        if (path.empty() && (network.stretches[stretch].delivered & wanted) != 0) {
            path.push_back(stretch);
        }
    });
    while (path.front() >= network.sources) {
        path.insert(path.begin(), before[path.front()]);
    }
    return path;
}

/// Returns the stretches that deliver `wanted`, or lead to one that does over `allowed` choices.
StretchSet stretches_leading_to(const Network& network, Choices allowed, ReceiverColors wanted) {
    StretchSet leading;
    const auto leads_on = [&](Link link) { return (link.choice & allowed) != 0 && leading[link.stretch]; };
    for (StretchSet before = ~leading; before != leading;) {
        before = leading;
        for (std::size_t index = 0; index < network.stretches.size(); ++index) {
            const Stretch& stretch = network.stretches[index];
            leading[index] =
                (stretch.delivered & wanted) != 0 || std::ranges::any_of(stretch.links, leads_on);
        }
    }
    return leading;
}

/// Returns the first ray of each stretch in `path` that no stretch in `path` links to.
std::vector<Ray> dead_ends_of(const Network& network, Choices possible, const StretchList& path) {
    StretchSet is_fed;
    for (const std::size_t stretch : path) {
        for (const Link link : network.stretches[stretch].links) {
            is_fed[link.stretch] = is_fed[link.stretch] || (link.choice & possible) != 0;
        }
    }
    std::vector<Ray> ends;
    for (const std::size_t stretch : path) {
        if (!is_fed[stretch]) {
            ends.push_back(network.stretches[stretch].runs.front().start);
        }
    }
    return ends;
}

/// Chooses the light that shows why `wanted` cannot be delivered. There is a gap between the light that comes
/// from the sources (`ahead`) and the stretches that would still lead to the receiver (`behind`). Either side
/// proves the point, so this returns the one that is easier to take in.
StretchList stretches_showing_starvation(const Network& network, Choices possible, Choices tried,
                                         ReceiverColors wanted) {
    const StretchSet promising = stretches_leading_to(network, network.choices, wanted);
    StretchList ahead;
    bool meets_tried = false;
    flood(network, possible, 0, [&](std::size_t stretch, std::size_t from) {
        const bool leaves_tried = std::ranges::any_of(network.stretches[from].links, [&](Link link) {
            return link.stretch == stretch && (link.choice & tried) != 0;
        });
        if (promising[from] && (promising[stretch] || leaves_tried)) {
            ahead.push_back(stretch);
            meets_tried = meets_tried || leaves_tried;
        }
    });
    const StretchSet leading = stretches_leading_to(network, possible, wanted);
    StretchList behind;
    for (std::size_t index = 0; index < network.stretches.size(); ++index) {
        if (leading[index]) {
            behind.push_back(index);
        }
    }
    // It is more telling to see the tried setting send the light the wrong way than to see light that never
    // comes, so `ahead` is preferred while it is short.
    constexpr std::size_t easily_followed = 5;
    const bool shows_ahead =
        meets_tried ? ahead.size() <= std::max(behind.size(), easily_followed) : behind.empty();
    return shows_ahead ? ahead : behind;
}

/// Returns a set of receivers such that every path to `wanted` spoils one of them. No receiver can be dropped
/// from the set, though a smaller set may exist.
std::vector<Cell> receivers_barring(const Network& network, Choices possible, ReceiverColors wanted) {
    std::vector<Cell> barring;
    ReceiverColors avoided = network.demands.unwanted;
    for (std::size_t receiver = 0; receiver < network.receivers.size(); ++receiver) {
        const ReceiverColors fewer = avoided & ~color_at(receiver, Color::White);
        if ((flood(network, possible, fewer) & wanted) == 0) {
            avoided = fewer;
        } else {
            barring.push_back(network.receivers[receiver]);
        }
    }
    return barring;
}

} // namespace

std::optional<Violation> find_violation(const Network& network, Choices possible, Budget& budget) {
    budget.spend(price::fault_sought);
    const auto [needed, unwanted] = network.demands;
    const auto charge = [&](std::size_t stretch, std::size_t /*from*/) {
        budget.charge(price::stretch_flooded +
                      price::link_flooded * std::ssize(network.stretches[stretch].links));
    };
    if (const ReceiverColors spoiling = unwanted & flood(network, forced_choices(possible), 0, charge)) {
        return Violation{Rule::Spoils, spoiling};
    }
    // A starved receiver is also cornered, so one flood is enough when neither rule is broken.
    const ReceiverColors cornered = needed & ~flood(network, possible, unwanted, charge);
    if (cornered == 0) {
        return std::nullopt;
    }
    const ReceiverColors starved = needed & ~flood(network, possible, 0, charge);
    return starved != 0 ? Violation{Rule::Starves, starved} : Violation{Rule::Corners, cornered};
}

Choices ruled_out_at_once(const Network& network, Choices possible, Budget& budget) {
    Choices out = 0;
    for (const Choices choice : each_of(open_choices(possible))) {
        const bool is_last = (possible & ~out & siblings_of(choice)) == choice;
        if (!is_last && find_violation(network, supposing(possible, choice), budget)) {
            out |= choice;
        }
    }
    return out;
}

Flaw flaw_in(const Network& network, Choices possible, Choices tried) {
    // This runs once for each step that has already been found, so it needs no limit.
    Budget budget;
    const Violation violation = find_violation(network, possible, budget).value();
    const auto bit = static_cast<std::size_t>(std::countr_zero(violation.colors));
    const ReceiverColors wanted = ReceiverColors{1} << bit;
    Flaw flaw{violation.rule, network.receivers[bit / primaries.size()],
              primaries.at(bit % primaries.size())};
    if (violation.rule == Rule::Corners) {
        flaw.in_the_way = receivers_barring(network, possible, wanted);
    }
    StretchList shown;
    switch (violation.rule) {
    case Rule::Spoils: shown = shortest_path_to(network, forced_choices(possible), wanted); break;
    case Rule::Starves: shown = stretches_showing_starvation(network, possible, tried, wanted); break;
    case Rule::Corners: shown = shortest_path_to(network, possible, wanted); break;
    }
    for (const std::size_t stretch : shown) {
        // The drawing stops at the receiver, except for a cornered one, where the spoiled receiver may lie
        // beyond.
        const std::vector<Segment>& runs = network.stretches[stretch].runs;
        const auto last = std::ranges::find_if(runs, [&flaw](const Segment& run) {
            return run.last() == flaw.receiver && run.length > 0 && includes(run.start.color, flaw.color);
        });
        flaw.light.insert(flaw.light.end(), runs.begin(),
                          last == runs.end() || violation.rule == Rule::Corners ? runs.end() : last + 1);
    }
    if (violation.rule == Rule::Starves && !shown.empty() && shown.front() >= network.sources) {
        flaw.dead_ends = dead_ends_of(network, possible, shown);
    }
    return flaw;
}

} // namespace refract::reasoning
