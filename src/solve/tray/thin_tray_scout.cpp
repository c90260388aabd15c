#include "thin_tray_scout.hpp"

#include "../callback_watch.hpp"
#include "../fastest_search.hpp"

namespace refract {

ThinTrayScout::ThinTrayScout(const Level& level) : level_(level) {
    // In the first round, the sub-trays of each size share this many nodes.
    constexpr std::int64_t nodes = 200'000;
    const Tray& tray = level.tray;
    const std::int64_t others = std::ssize(tray) - 1;
    if (others >= 1) {
        queue_.push_back({{tray.front()}, nodes});
    }
    for (std::size_t second = 1; others >= 2 && second < tray.size(); ++second) {
        queue_.push_back({{tray.front(), tray[second]}, nodes / others});
    }
    for (std::size_t second = 1; others >= 3 && second < tray.size(); ++second) {
        for (std::size_t third = second + 1; third < tray.size(); ++third) {
            queue_.push_back(
                {{tray.front(), tray[second], tray[third]}, nodes / (others * (others - 1) / 2)});
        }
    }
}

std::optional<Board> ThinTrayScout::run(int limit, Budget& budget) {
    std::optional<Board> best;
    while (!queue_.empty() && !budget.is_spent()) {
        const auto [tray, nodes] = queue_.front();
        level_.tray = tray;
        // The sub-tray has a budget of its own, and its watch passes the charges on to the caller's budget.
        std::int64_t charged = 0;
        const auto charge_up_to = [&](std::int64_t spent) {
            return budget.spend((spent - std::exchange(charged, spent)) * work_per_node);
        };
        CallbackWatch watch{
            [&](const SearchProgress& progress) { return charge_up_to(progress.nodes) ? 0.0 : 1.0; }};
        Budget part{{.nodes = nodes, .watch = &watch}};
        const auto found = with_fastest_search(level_, level_.board, part, [limit](auto& search) {
            return deepen(search, Aim::SatisfyReceivers, limit, Ties::Skip);
        });
        if (found) {
            best = found->board;
            limit = found->cost - 1;
            budget.note_win(found->cost);
        }
        if (charge_up_to(part.nodes())) {
            queue_.pop_front();
            if (part.is_spent()) {
                // The next search starts from scratch, so it needs far more nodes to get any further.
                queue_.push_back({tray, 4 * nodes});
            }
        }
    }
    return best;
}

} // namespace refract
