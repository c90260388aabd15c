#include "reasoner.hpp"

#include <bitset>

namespace refract::reasoning {
namespace {

using Stretches = std::bitset<most_stretches>;

/// The colors that arrive if, as at a glance, each arrival at a handle may take any of the `allowed` choices.
/// It keeps off the stretches that deliver anything `avoided`. `visit` hears of each, and of the one before.
template <class Visit>
Shades flood(const Network& network, Choices allowed, Shades avoided, const Visit& visit) {
    BoundedList<std::size_t, most_stretches> reached;
    Stretches is_reached;
    Shades delivered = 0;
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

Shades flood(const Network& network, Choices allowed, Shades avoided) {
    return flood(network, allowed, avoided, [](std::size_t, std::size_t) {});
}

/// The choices of the handles that have just one left.
Choices forced_in(Choices possible) {
    Choices forced = 0;
    for (std::size_t handle = 0; handle < most_handles; ++handle) {
        forced |= std::has_single_bit(possible & choices_of(handle)) ? possible & choices_of(handle) : 0;
    }
    return forced;
}

using Way = std::vector<std::size_t>;

/// A shortest one from an emitter to `wanted`, which must have one.
Way way_to(const Network& network, Choices allowed, Shades wanted) {
    Way before(network.stretches.size());
    Way way;
    flood(network, allowed, 0, [&](std::size_t stretch, std::size_t from) {
        before[stretch] = from;
        if (way.empty() && (network.stretches[stretch].delivered & wanted) != 0) {
            way.push_back(stretch);
        }
    });
    while (way.front() >= network.sources) {
        way.insert(way.begin(), before[way.front()]);
    }
    return way;
}

/// The stretches from which `wanted` can be reached.
Stretches leading_to(const Network& network, Choices allowed, Shades wanted) {
    Stretches leading;
    const auto leads_on = [&](Link link) { return (link.choice & allowed) != 0 && leading[link.stretch]; };
    for (Stretches before = ~leading; before != leading;) {
        before = leading;
        for (std::size_t index = 0; index < network.stretches.size(); ++index) {
            const Stretch& stretch = network.stretches[index];
            leading[index] =
                (stretch.delivered & wanted) != 0 || std::ranges::any_of(stretch.links, leads_on);
        }
    }
    return leading;
}

/// The stretches of `way` that none of the others leads on to.
std::vector<Ray> dead_ends_of(const Network& network, Choices possible, const Way& way) {
    Stretches is_fed;
    for (const std::size_t stretch : way) {
        for (const Link link : network.stretches[stretch].links) {
            is_fed[link.stretch] = is_fed[link.stretch] || (link.choice & possible) != 0;
        }
    }
    std::vector<Ray> ends;
    for (const std::size_t stretch : way) {
        if (!is_fed[stretch]) {
            ends.push_back(network.stretches[stretch].runs.front().start);
        }
    }
    return ends;
}

/// The two sides of the gap between the emitters and `wanted`: whichever is less to look at.
Way side_of_gap(const Network& network, Choices possible, Choices tried, Shades wanted) {
    const Stretches promising = leading_to(network, network.choices, wanted);
    Way ahead;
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
    const Stretches leading = leading_to(network, possible, wanted);
    Way behind;
    for (std::size_t index = 0; index < network.stretches.size(); ++index) {
        behind.insert(behind.end(), leading[index] ? 1 : 0, index);
    }
    // Light that is seen to go astray says more than light that never comes.
    constexpr std::size_t easily_followed = 5;
    const bool shows_ahead =
        meets_tried ? ahead.size() <= std::max(behind.size(), easily_followed) : behind.empty();
    return shows_ahead ? ahead : behind;
}

/// As few receivers as bar every way to `wanted`.
std::vector<Cell> receivers_barring(const Network& network, Choices possible, Shades wanted) {
    std::vector<Cell> barring;
    Shades avoided = network.demands.unwanted;
    for (std::size_t receiver = 0; receiver < network.receivers.size(); ++receiver) {
        const Shades fewer = avoided & ~shade(receiver, Color::White);
        if ((flood(network, possible, fewer) & wanted) == 0) {
            avoided = fewer;
        } else {
            barring.push_back(network.receivers[receiver]);
        }
    }
    return barring;
}

} // namespace

std::optional<Fault> find_fault(const Network& network, Choices possible, Budget& budget) {
    const auto [needed, unwanted] = network.demands;
    const auto charge = [&](std::size_t stretch, std::size_t /*from*/) {
        budget.charge(price::stretch_flooded +
                      price::link_flooded * std::ssize(network.stretches[stretch].links));
    };
    if (const Shades spoiling = unwanted & flood(network, forced_in(possible), 0, charge)) {
        return Fault{Rule::Spoils, spoiling};
    }
    // A receiver that is starved is cornered too.
    const Shades cornered = needed & ~flood(network, possible, unwanted, charge);
    if (cornered == 0) {
        return std::nullopt;
    }
    const Shades starved = needed & ~flood(network, possible, 0, charge);
    return starved != 0 ? Fault{Rule::Starves, starved} : Fault{Rule::Corners, cornered};
}

Flaw flaw_in(const Network& network, Choices possible, Choices tried) {
    // It is drawn once for a step that was found already, so nothing limits it.
    Budget budget;
    const Fault fault = find_fault(network, possible, budget).value();
    const auto bit = static_cast<std::size_t>(std::countr_zero(fault.shades));
    const Shades wanted = Shades{1} << bit;
    Flaw flaw{fault.rule, network.receivers[bit / primaries.size()], primaries.at(bit % primaries.size())};
    if (fault.rule == Rule::Corners) {
        flaw.in_the_way = receivers_barring(network, possible, wanted);
    }
    const Way shown =
        fault.rule == Rule::Starves
            ? side_of_gap(network, possible, tried, wanted)
            : way_to(network, fault.rule == Rule::Spoils ? forced_in(possible) : possible, wanted);
    for (const std::size_t stretch : shown) {
        // What the light does beyond the receiver is beside the point.
        const std::vector<Segment>& runs = network.stretches[stretch].runs;
        const auto last = std::ranges::find_if(runs, [&flaw](const Segment& run) {
            return run.last() == flaw.receiver && run.length > 0 && includes(run.start.color, flaw.color);
        });
        flaw.light.insert(flaw.light.end(), runs.begin(),
                          last == runs.end() || fault.rule == Rule::Corners ? runs.end() : last + 1);
    }
    if (fault.rule == Rule::Starves && !shown.empty() && shown.front() >= network.sources) {
        flaw.dead_ends = dead_ends_of(network, possible, shown);
    }
    return flaw;
}

} // namespace refract::reasoning
