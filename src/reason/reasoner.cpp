#include "reasoner.hpp"

#include <bit>
#include <bitset>

namespace refract::reasoning {
namespace {

/// The colors that arrive if, as at a glance, each arrival at a handle may take any of the `allowed` choices.
/// It keeps off the stretches that deliver anything `avoided`.
Shades flood(const Network& network, Choices allowed, Shades avoided) {
    BoundedList<std::size_t, most_stretches> reached;
    std::bitset<most_stretches> is_reached;
    Shades delivered = 0;
    reached.push_back(0);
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
            }
        }
    }
    return delivered;
}

} // namespace

Shades Reasoner::missing(Choices possible, Shades avoided) const {
    return demands_.needed & ~flood(network_, possible, avoided);
}

Shades Reasoner::spoiling(Choices possible) const {
    Choices forced = 0;
    for (std::size_t handle = 0; handle < network_.handles.size(); ++handle) {
        forced |= std::has_single_bit(possible & choices_of(handle)) ? possible & choices_of(handle) : 0;
    }
    return demands_.unwanted & flood(network_, forced, 0);
}

std::optional<Fault> Reasoner::find_fault(Choices possible) const {
    for (const Fault fault :
         {Fault{Rule::Spoils, spoiling(possible)}, Fault{Rule::Starves, missing(possible, 0)},
          Fault{Rule::Corners, missing(possible, demands_.unwanted)}}) {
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
    return spoiling(possible) != 0 || missing(possible, demands_.unwanted) != 0;
}

Choices Reasoner::faulty_choices(Choices possible) const {
    Choices faulty = 0;
    for (Choices left = possible; left != 0; left &= left - 1) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(left));
        const Choices supposed = supposing(possible, bit / 4, Choices{1} << bit);
        faulty |= supposed != possible && has_fault(supposed) ? Choices{1} << bit : 0;
    }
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

} // namespace refract::reasoning
