#include "prover.hpp"

#include "refract/core/light.hpp"
#include "refract/reason/tray_hints.hpp"

namespace refract {
namespace reasoning {
namespace {

/// Turns the prover's proofs into the steps that a player is shown, and tracks what those steps have ruled
/// out so that each argument can build on the earlier ones.
class ArgumentBuilder {
public:
    ArgumentBuilder(const Network& network, const ArgumentRequest& request, Budget& budget)
        : network_(network), goal_(request.goal), prover_(network, budget), possible_(network.choices) {
        for (const Cell cell : request.settled) {
            possible_ = supposing(possible_, goal_choice(cell));
        }
        given_out_ = network.choices & ~possible_;
        possible_outside_suppositions_ = possible_;
    }

    /// Returns the argument for whichever of `pending` is easiest to settle. If none can be proved, the
    /// argument just states the goal's setting for the first.
    Argument argue_for_one(std::span<const Cell> pending) {
        const std::vector<Choices> wanted = mapped(pending, [this](Cell cell) { return goal_choice(cell); });
        const std::optional<Prover::ProofChain> chain = prover_.settle_one(possible_, wanted);
        if (chain) {
            add_steps_for(chain->proofs);
        } else {
            add_unproven_step(wanted.front());
        }
        if (const Choices recalled = std::exchange(used_premises_, 0) & given_out_) {
            steps_.insert(steps_.begin(),
                          {.kind = Deduction::Kind::Recalls, .premises = known_settings(recalled)});
        }
        return {std::exchange(steps_, {}),
                network_.variables[variable_of(chain ? chain->settled : wanted.front())]};
    }

private:
    /// Returns the choice that the goal board makes on `cell`.
    [[nodiscard]] Choices goal_choice(Cell cell) const {
        const auto variable = static_cast<std::size_t>(std::ranges::find(network_.variables, cell) -
                                                       network_.variables.begin());
        const CellOptions& options = network_.options.at(variable);
        const auto option = std::ranges::find(options, goal_[cell].optic, &CellOption::optic);
        return choice_of(variable, static_cast<std::size_t>(option - options.begin()));
    }

    [[nodiscard]] CellSettings settings_of(std::size_t variable, Choices choices) const {
        CellSettings settings{network_.variables[variable]};
        for (std::size_t option = 0; option < network_.options[variable].size(); ++option) {
            const Optic& optic = network_.options[variable][option].optic;
            if ((choices & choice_of(variable, option)) != 0) {
                settings.included.push_back(optic);
            } else {
                settings.excluded.push_back(optic);
            }
        }
        return settings;
    }

    /// Returns the settings still possible for each variable that has a choice in `out`.
    [[nodiscard]] std::vector<CellSettings> known_settings(Choices out) const {
        std::vector<CellSettings> known;
        for (; out != 0; out &= ~choices_of(variable_of(out))) {
            known.push_back(settings_of(variable_of(out), possible_));
            known.back().is_conditional =
                (possible_outside_suppositions_ & ~possible_ & choices_of(variable_of(out))) != 0;
        }
        return known;
    }

    /// Returns every choice ruled out so far of the variables in `premises` and in the open suppositions. A
    /// step displays all that is known of those cells, so the light that it draws must agree with all of it.
    [[nodiscard]] Choices widened_premises(Choices premises) const {
        Choices shown = 0;
        for (premises |= supposed_; premises != 0; premises &= ~shown) {
            shown |= choices_of(variable_of(premises));
        }
        return shown & network_.choices & ~possible_;
    }

    /// Completes `step` with the state of the variable that `tried` belongs to, and appends it.
    void add(Deduction step, Choices tried) {
        const std::size_t variable = variable_of(tried);
        step.tried = settings_of(variable, tried);
        step.left = settings_of(variable, possible_);
        step.stays = (possible_ & choices_of(variable)) == choice_of(variable, 0);
        step.suppositions = suppositions_;
        steps_.push_back(std::move(step));
    }

    void add_steps_for(const Proofs& proofs) {
        for (const Proof& proof : proofs) {
            const Choices before = possible_;
            if (suppositions_.empty()) {
                possible_outside_suppositions_ = before;
            }
            const bool is_direct = proof.consequences.empty();
            if (!is_direct) {
                possible_ = supposing(possible_, proof.tried);
                suppositions_.push_back(settings_of(variable_of(proof.tried), proof.tried));
                supposed_ |= proof.tried;
                add({Deduction::Kind::Supposes}, proof.tried);
                add_steps_for(proof.consequences);
                supposed_ &= ~proof.tried;
                suppositions_.pop_back();
            }
            const Choices premises = widened_premises(proof.premises);
            Deduction step{
                .kind = is_direct ? Deduction::Kind::RulesOut : Deduction::Kind::Refutes,
                .flaw = flaw_in(network_, supposing(network_.choices & ~premises, proof.tried), proof.tried),
                .premises = known_settings(premises & ~choices_of(variable_of(proof.tried)))};
            used_premises_ |= proof.premises;
            possible_ = before & ~proof.tried;
            add(std::move(step), proof.tried);
        }
    }

    /// Settles a variable on `goal` without a proof, and says whether another setting could win too.
    void add_unproven_step(Choices goal) {
        const Choices others = choices_of(variable_of(goal)) & ~goal;
        const bool has_rival = (prover_.winning_choices(possible_) & others) != 0;
        possible_ &= ~others;
        add({has_rival ? Deduction::Kind::Chooses : Deduction::Kind::Asserts}, goal);
    }

    const Network& network_;
    const Board& goal_;
    Prover prover_;
    Choices possible_;
    /// The choices that were possible before the outermost open supposition.
    Choices possible_outside_suppositions_ = 0;
    /// The choices that `ArgumentRequest::settled` ruled out from the start.
    Choices given_out_ = 0;
    /// The premises of the argument that is being built.
    Choices used_premises_ = 0;
    /// The open suppositions, as choices and in the form that the steps show.
    Choices supposed_ = 0;
    std::vector<CellSettings> suppositions_;
    std::vector<Deduction> steps_;
};

} // namespace
} // namespace reasoning

std::vector<Argument> argue(const Level& level, const ArgumentRequest& request, Budget& budget) {
    const auto network = reasoning::network_of(level, request.board);
    // A network ignores the tracer's caps, so its conclusions may be false where a cap cuts light short.
    if (!network || trace(level, request.board).truncated() || trace(level, request.goal).truncated()) {
        return {};
    }
    reasoning::ArgumentBuilder builder{*network, request, budget};
    std::vector<Cell> pending = in_order_of_light(level, request.board, request.goal);
    std::vector<Argument> arguments;
    while (!pending.empty() && arguments.size() < request.most_arguments) {
        std::vector<Cell> mistakes = pending;
        std::erase_if(mistakes,
                      [&request](Cell cell) { return std::ranges::count(request.tried, cell) == 0; });
        arguments.push_back(builder.argue_for_one(mistakes.empty() ? pending : mistakes));
        std::erase(pending, arguments.back().cell);
    }
    return arguments;
}

std::vector<Cell> Deduction::cells() const {
    std::vector<Cell> all;
    if (kind != Kind::Recalls) {
        all.push_back(tried.cell);
    }
    if (flaw) {
        all.push_back(flaw->receiver);
        std::ranges::remove_copy(flaw->in_the_way, std::back_inserter(all), flaw->receiver);
    }
    std::ranges::transform(premises, std::back_inserter(all), &CellSettings::cell);
    return all;
}

} // namespace refract
