#include "thin_tray_scout.hpp"

#include "../along_the_light.hpp"
#include "../watch_by.hpp"

namespace refract {

ThinTrayScout::ThinTrayScout(const Level& level) : level_(level) {
    // The trays of each size share these nodes in the first round.
    constexpr std::int64_t nodes = 200'000;
    const Tray& tray = level.tray;
    const std::int64_t others = std::ssize(tray) - 1;
    if (others >= 1) {
        attempts_.push_back({{tray.front()}, nodes});
    }
    for (std::size_t second = 1; others >= 2 && second < tray.size(); ++second) {
        attempts_.push_back({{tray.front(), tray[second]}, nodes / others});
    }
    for (std::size_t second = 1; others >= 3 && second < tray.size(); ++second) {
        for (std::size_t third = second + 1; third < tray.size(); ++third) {
            attempts_.push_back(
                {{tray.front(), tray[second], tray[third]}, nodes / (others * (others - 1) / 2)});
        }
    }
}

std::optional<Board> ThinTrayScout::run(int limit, Budget& budget) {
    std::optional<Board> best;
    while (!attempts_.empty() && !budget.is_spent()) {
        const auto [tray, nodes] = attempts_.front();
        level_.tray = tray;
        std::int64_t charged = 0;
        const auto charge_up_to = [&](std::int64_t spent) {
            return budget.spend((spent - std::exchange(charged, spent)) * work_per_node);
        };
        WatchBy watch{
            [&](const SearchProgress& progress) { return charge_up_to(progress.nodes) ? 0.0 : 1.0; }};
        Budget part{{.nodes = nodes, .watch = &watch}};
        const auto found = along_the_light(level_, level_.board, part, [limit](auto& search) {
            return deepen(search, Aim::SatisfyReceivers, limit, Ties::Skip);
        });
        if (found) {
            best = found->board;
            limit = found->cost - 1;
            budget.note_win(found->cost);
        }
        if (charge_up_to(part.nodes())) {
            attempts_.pop_front();
            // It starts afresh in the next round, so that gives it far more.
            attempts_.insert(attempts_.end(), part.is_spent() ? 1 : 0, {tray, 4 * nodes});
        }
    }
    return best;
}

} // namespace refract
