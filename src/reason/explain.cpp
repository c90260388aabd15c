#include "reasoner.hpp"

#include "refract/core/light.hpp"

#include <bit>
#include <numeric>

namespace refract {
namespace reasoning {
namespace {

using Handles = std::vector<std::size_t>;

/// A claim that rests on more is too much to check by eye.
constexpr std::size_t most_settled = 3;

/// True if the handle can only stay as it is.
bool is_settled(Choices possible, std::size_t handle) {
    return (possible & choices_of(handle)) == choice_of(handle, 0);
}

/// Looks for the claim that is easiest to check by eye.
class Explainer {
public:
    Explainer(const Network& network, Cell hinted)
        : network_(network), reasoner_(network, network.demands), hinted_(hinted),
          handles_(network.handles.size()) {
        std::iota(handles_.begin(), handles_.end(), std::size_t{0});
        std::ranges::stable_partition(handles_, [&](std::size_t handle) { return is_hinted(handle); });
    }

    [[nodiscard]] std::optional<Claim> best_claim() const {
        const bool is_lost = shows_fault({});
        const bool is_won = !shows_fault(handles_);
        if (is_lost || is_won) {
            return std::nullopt;
        }
        if (auto claim = plainest_fault(reasoner_.deduce(network_.choices))) {
            return claim;
        }
        if (auto claim = nearest_clash()) {
            return claim;
        }
        return shared_fault();
    }

private:
    [[nodiscard]] bool is_hinted(std::size_t handle) const { return network_.handles[handle] == hinted_; }

    [[nodiscard]] Choices keeping(const Handles& kept) const {
        Choices possible = network_.choices;
        for (const std::size_t handle : kept) {
            possible = supposing(possible, handle, choice_of(handle, 0));
        }
        return possible;
    }

    [[nodiscard]] bool shows_fault(const Handles& kept) const {
        return reasoner_.find_fault(keeping(kept)).has_value();
    }

    /// Drops the handles without which `kept` still shows a fault, from the last to the first.
    [[nodiscard]] Handles pared(Handles kept) const {
        for (std::size_t index = kept.size(); index-- > 0;) {
            Handles fewer = kept;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
            if (shows_fault(fewer)) {
                kept = std::move(fewer);
            }
        }
        return kept;
    }

    /// The fault that `kept` shows. Those of them that are not settled are the suspects.
    [[nodiscard]] Claim fault_claim(Handles kept, Choices possible) const {
        const Fault fault = reasoner_.find_fault(keeping(kept)).value();
        const auto first = static_cast<std::size_t>(std::countr_zero(fault.shades));
        Claim claim{.rule = fault.rule,
                    .receivers = {network_.receivers[first / primaries.size()]},
                    .color = primaries.at(first % primaries.size())};
        std::ranges::sort(kept);
        for (const std::size_t handle : kept) {
            (is_settled(possible, handle) ? claim.settled : claim.suspects)
                .push_back(network_.handles[handle]);
        }
        return claim;
    }

    /// A fault of one handle, which may rest on a few others that are known to be right.
    [[nodiscard]] std::optional<Claim> plainest_fault(Choices possible) const {
        Handles settled = handles_;
        std::erase_if(settled, [possible](std::size_t handle) { return !is_settled(possible, handle); });
        std::optional<Claim> plainest;
        for (const std::size_t handle : handles_) {
            Handles kept = settled;
            kept.insert(kept.begin(), handle);
            if (is_settled(possible, handle) || !shows_fault(kept)) {
                continue;
            }
            Claim claim = fault_claim(pared(std::move(kept)), possible);
            if (claim.suspects.empty() || claim.settled.size() > most_settled) {
                continue;
            }
            if (is_hinted(handle)) {
                return claim;
            }
            if (!plainest || claim.settled.size() < plainest->settled.size()) {
                plainest = std::move(claim);
            }
        }
        return plainest;
    }

    /// The handle that is found wrong with the least looking ahead.
    [[nodiscard]] std::optional<Claim> nearest_clash() const {
        std::optional<std::size_t> nearest;
        int limit = Reasoner::any_depth;
        for (const std::size_t handle : handles_) {
            if (const auto depth = reasoner_.depth_to_refute(keeping({handle}), limit)) {
                nearest = handle;
                limit = *depth - 1;
            }
        }
        return nearest ? std::optional{clash_claim(*nearest)} : std::nullopt;
    }

    /// Names only the receivers that it takes to refute the handle.
    [[nodiscard]] Claim clash_claim(std::size_t handle) const {
        Claim claim{.rule = Rule::Clashes, .suspects = {network_.handles[handle]}};
        Demands demands = network_.demands;
        for (std::size_t receiver = 0; receiver < network_.receivers.size(); ++receiver) {
            if (Reasoner{network_, demands.without(receiver)}.depth_to_refute(keeping({handle}))) {
                demands = demands.without(receiver);
            } else {
                claim.receivers.push_back(network_.receivers[receiver]);
            }
        }
        return claim;
    }

    /// Where wins differ, no one handle need be wrong in all of them. Some group of handles always is.
    [[nodiscard]] Claim shared_fault() const { return fault_claim(pared(handles_), network_.choices); }

    const Network& network_;
    Reasoner reasoner_;
    Cell hinted_;
    /// All of them, with the hinted one first.
    Handles handles_;
};

} // namespace
} // namespace reasoning

std::optional<Claim> explain(const Level& level, const State& state, Cell hinted) {
    const auto network = reasoning::network_of(level, state.board);
    // A network knows nothing of the tracer's caps.
    if (!network || trace(level, state.board).truncated()) {
        return std::nullopt;
    }
    return reasoning::Explainer{*network, hinted}.best_claim();
}

std::vector<Cell> Claim::cells() const {
    std::vector<Cell> all = suspects;
    all.insert(all.end(), settled.begin(), settled.end());
    all.insert(all.end(), receivers.begin(), receivers.end());
    return all;
}

} // namespace refract
