#include "prover.hpp"

#include "refract/core/light.hpp"
#include "refract/reason/tray_hints.hpp"

namespace refract {
namespace reasoning {
namespace {

/// Turns proofs into steps, and keeps count of what they have ruled out.
class Arguer {
public:
    Arguer(const Network& network, const Question& question, Budget& budget)
        : network_(network), goal_(question.goal), prover_(network, budget), possible_(network.choices) {
        for (const Cell cell : question.settled) {
            possible_ = supposing(possible_, goal_choice(cell));
        }
        given_ = network.choices & ~possible_;
        unsupposed_ = possible_;
    }

    /// For one of `pending`.
    Argument argue_for_one(std::span<const Cell> pending) {
        const std::vector<Choices> wanted = mapped(pending, [this](Cell cell) { return goal_choice(cell); });
        const std::optional<Prover::Plan> plan = prover_.settle_one(possible_, wanted);
        plan ? tell(plan->proofs) : choose(wanted.front());
        if (const Choices recalled = std::exchange(used_, 0) & given_) {
            steps_.insert(steps_.begin(),
                          {.kind = Deduction::Kind::Recalls, .premises = known_from(recalled)});
        }
        return {std::exchange(steps_, {}),
                network_.handles[handle_of(plan ? plan->settled : wanted.front())]};
    }

private:
    [[nodiscard]] Choices goal_choice(Cell cell) const {
        const auto handle =
            static_cast<std::size_t>(std::ranges::find(network_.handles, cell) - network_.handles.begin());
        const CellOptions& options = network_.options.at(handle);
        const auto option = std::ranges::find(options, goal_[cell].optic, &CellOption::optic);
        return choice_of(handle, static_cast<std::size_t>(option - options.begin()));
    }

    [[nodiscard]] Settings settings_of(std::size_t handle, Choices choices) const {
        Settings settings{network_.handles[handle]};
        for (std::size_t option = 0; option < network_.options[handle].size(); ++option) {
            ((choices & choice_of(handle, option)) != 0 ? settings.some : settings.others)
                .push_back(network_.options[handle][option].optic);
        }
        return settings;
    }

    /// All that is known of each handle that has a choice among `out`.
    [[nodiscard]] std::vector<Settings> known_from(Choices out) const {
        std::vector<Settings> known;
        for (; out != 0; out &= ~choices_of(handle_of(out))) {
            known.push_back(settings_of(handle_of(out), possible_));
            known.back().is_conditional = (unsupposed_ & ~possible_ & choices_of(handle_of(out))) != 0;
        }
        return known;
    }

    /// A step shows all that is known of a cell, and the suppositions too, so its light must keep to that.
    [[nodiscard]] Choices all_shown_with(Choices premises) const {
        Choices shown = 0;
        for (premises |= supposed_; premises != 0; premises &= ~shown) {
            shown |= choices_of(handle_of(premises));
        }
        return shown & network_.choices & ~possible_;
    }

    void add(Deduction step, Choices tried) {
        const std::size_t handle = handle_of(tried);
        step.tried = settings_of(handle, tried);
        step.left = settings_of(handle, possible_);
        step.stays = (possible_ & choices_of(handle)) == choice_of(handle, 0);
        step.suppositions = suppositions_;
        steps_.push_back(std::move(step));
    }

    void tell(const Proofs& proofs) {
        for (const Proof& proof : proofs) {
            const Choices before = possible_;
            if (suppositions_.empty()) {
                unsupposed_ = before;
            }
            const bool is_plain = proof.consequences.empty();
            if (!is_plain) {
                possible_ = supposing(possible_, proof.tried);
                suppositions_.push_back(settings_of(handle_of(proof.tried), proof.tried));
                supposed_ |= proof.tried;
                add({Deduction::Kind::Supposes}, proof.tried);
                tell(proof.consequences);
                supposed_ &= ~proof.tried;
                suppositions_.pop_back();
            }
            const Choices premises = all_shown_with(proof.premises);
            Deduction step{
                .kind = is_plain ? Deduction::Kind::RulesOut : Deduction::Kind::Refutes,
                .flaw = flaw_in(network_, supposing(network_.choices & ~premises, proof.tried), proof.tried),
                .premises = known_from(premises & ~choices_of(handle_of(proof.tried)))};
            used_ |= proof.premises;
            possible_ = before & ~proof.tried;
            add(std::move(step), proof.tried);
        }
    }

    void choose(Choices goal) {
        const Choices others = choices_of(handle_of(goal)) & ~goal;
        const bool has_rival = (prover_.winning_choices(possible_) & others) != 0;
        possible_ &= ~others;
        add({has_rival ? Deduction::Kind::Chooses : Deduction::Kind::Asserts}, goal);
    }

    const Network& network_;
    const Board& goal_;
    Prover prover_;
    Choices possible_;
    /// What was possible before the outermost supposition.
    Choices unsupposed_ = 0;
    /// What was out from the start, and what the present argument has leaned on.
    Choices given_ = 0;
    Choices used_ = 0;
    Choices supposed_ = 0;
    std::vector<Settings> suppositions_;
    std::vector<Deduction> steps_;
};

} // namespace
} // namespace reasoning

std::vector<Argument> argue(const Level& level, const Question& question, Budget& budget) {
    const auto network = reasoning::network_of(level, question.board);
    // A network knows nothing of the tracer's caps.
    if (!network || trace(level, question.board).truncated() || trace(level, question.goal).truncated()) {
        return {};
    }
    reasoning::Arguer arguer{*network, question, budget};
    std::vector<Cell> pending = in_order_of_light(level, question.board, question.goal);
    std::vector<Argument> arguments;
    while (!pending.empty() && arguments.size() < question.most_arguments) {
        arguments.push_back(arguer.argue_for_one(pending));
        std::erase(pending, arguments.back().cell);
    }
    return arguments;
}

std::vector<Cell> Deduction::cells() const {
    std::vector<Cell> all(kind == Kind::Recalls ? 0 : 1, tried.cell);
    if (flaw) {
        all.push_back(flaw->receiver);
        std::ranges::remove_copy(flaw->in_the_way, std::back_inserter(all), flaw->receiver);
    }
    std::ranges::transform(premises, std::back_inserter(all), &Settings::cell);
    return all;
}

} // namespace refract
