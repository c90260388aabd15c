#include "trial.hpp"

#include <algorithm>

namespace refract::routes {

std::vector<Rivals> rivals_of(const Knowledge& knowledge, const OpenNeed& need, std::size_t count) {
    constexpr std::size_t most_combinations = 10'000;
    Rivals others;
    for (const OpenNeed& other : knowledge.needs()) {
        if (&other != &need) {
            others.push_back(&other);
        }
    }
    if (count == 1) {
        return mapped(others, [](const OpenNeed* other) { return Rivals{other}; });
    }
    std::vector<Rivals> pairs;
    for (auto first = others.begin(); first != others.end(); ++first) {
        for (auto second = first + 1; second != others.end(); ++second) {
            if ((*first)->routes.size() * (*second)->routes.size() <= most_combinations) {
                pairs.push_back({*first, *second});
            }
        }
    }
    return pairs;
}

bool Trial::fails(const Route& route, std::span<const OpenNeed* const> rivals, Scrutiny scrutiny,
                  std::vector<Spoiling>* spoiled) {
    scrutiny_ = scrutiny;
    spoiled_ = spoiled;
    return !fits(route, rivals) && !budget_.is_spent();
}

bool Trial::fits(const Route& route, std::span<const OpenNeed* const> rivals) {
    if (!budget_.spend(price::route_tried)) {
        return true;
    }
    const Sketch::Mark mark = sketch_.mark();
    const bool is_added = scrutiny_ == Scrutiny::Count ? sketch_.add_pieces_only(route) : sketch_.add(route);
    const bool has_fit = is_added && (rivals.empty() ? !is_spoiled() : has_fitting_route(rivals));
    sketch_.restore(mark);

    return has_fit;
}

bool Trial::has_fitting_route(std::span<const OpenNeed* const> rivals) {
    Work skipped = 0;
    const bool has_fit = std::ranges::any_of(rivals.front()->routes, [&](const Route* route) {
        if (sketch_.may_afford(*route)) {
            return fits(*route, rivals.subspan(1));
        }
        ++skipped;
        return false;
    });
    budget_.charge(skipped * price::route_skipped);
    return has_fit;
}

bool Trial::is_spoiled() {
    if (scrutiny_ != Scrutiny::Light) {
        return false;
    }
    budget_.charge(price::leak_sought);
    if (spoiled_ == nullptr) {
        return !sketch_.find_certain_leak().empty();
    }
    const std::vector<RayIndex> leak = sketch_.find_certain_leak(*spoiled_);
    if (!leak.empty()) {
        const LightGraph& graph = sketch_.graph();
        const Spoiling spoiling{graph.cell(*graph.receiver_spoiled_by(leak.back())),
                                graph.ray(leak.back()).color};
        if (std::ranges::count(*spoiled_, spoiling) == 0) {
            spoiled_->push_back(spoiling);
        }
    }
    return !leak.empty();
}

} // namespace refract::routes
