#include "reason/route_checker.hpp"

#include "refract/core/light.hpp"
#include "refract/core/tracer.hpp"
#include "refract/core/tray.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <string>

namespace refract::test {
namespace {

/// It shares no code with the reasoner:
/// it lists routes by itself, hands out the tray by trying every way, and finds spoiled receivers with the
/// game's tracer.
class RouteChecker {
public:
    /// `settled` has the pieces that the argument may take as given.
    RouteChecker(const Level& level, const Board& settled) : level_(level) {
        for (const Cell cell : level.board.cells()) {
            std::vector<Optic>& settings = settings_[cell];
            settings = is_turnable(level.board[cell].optic) ? poses_of(level.board[cell].optic)
                                                            : std::vector{level.board[cell].optic};
            for (const Stock& stock : level.board[cell].is_free() ? level.tray : Tray{}) {
                std::ranges::copy(poses_of(stock.piece), std::back_inserter(settings));
            }
            if (settled[cell] != level.board[cell]) {
                now_.known[cell] = mask_of(cell, {settled[cell].optic});
            }
        }
        for (const Ray source : light_sources(level.board)) {
            for (const Color primary : primaries) {
                if (includes(source.color, primary)) {
                    Route route;
                    list_routes({source.from, source.heading, primary}, route);
                }
            }
        }
    }

    /// Returns what is wrong with the first step that does not follow, or an empty text.
    std::string first_fault(std::span<const RouteStep> steps) {
        for (const RouteStep& step : steps) {
            if (const std::string fault = fault_in(step); !fault.empty()) {
                return "step " + std::to_string(&step - steps.data() + 1) + ": " + fault;
            }
        }
        return outer_ ? "a supposition is left open" : "";
    }

private:
    /// For each cell of which anything is asked, a bit for each of its settings that is allowed.
    using Demands = std::map<Cell, std::uint64_t>;

    struct Route {
        LightPath light;
        Demands demands;
    };

    /// What the steps so far have shown.
    struct Shown {
        Demands known;
        std::vector<std::pair<Need, std::vector<Route>>> routes;
    };

    [[nodiscard]] std::uint64_t mask_of(Cell cell, const std::vector<Optic>& optics) const {
        std::uint64_t mask = 0;
        for (std::size_t bit = 0; bit < settings_.at(cell).size(); ++bit) {
            mask |= std::ranges::count(optics, settings_.at(cell)[bit]) > 0 ? std::uint64_t{1} << bit : 0;
        }
        return mask;
    }

    [[nodiscard]] std::uint64_t allowed(const Demands& demands, Cell cell) const {
        const auto found = demands.find(cell);
        return found != demands.end() ? found->second : (std::uint64_t{1} << settings_.at(cell).size()) - 1;
    }

    [[nodiscard]] Demands joined(Demands demands, const Demands& more) const {
        for (const auto& [cell, mask] : more) {
            demands[cell] = allowed(demands, cell) & mask;
        }
        return demands;
    }

    [[nodiscard]] bool takes_piece(const Demands& demands, Cell cell) const {
        return level_.board[cell].is_free() && (allowed(demands, cell) & 1U) == 0;
    }

    /// Returns the rays that can follow this one, each with the settings of the next cell that give it.
    const std::vector<std::pair<Ray, std::uint64_t>>& onward_from(Ray ray) {
        const auto [place, is_new] = onward_.try_emplace({ray.from, ray.heading, ray.color});
        const Cell cell = stepped(ray.from, ray.heading);
        for (std::size_t bit = 0; is_new && level_.board.contains(cell) && bit < settings_.at(cell).size();
             ++bit) {
            Tile tile = level_.board[cell];
            tile.optic = settings_.at(cell)[bit];
            for (const Ray next : rays_leaving(level_, tile, {cell, ray.heading, ray.color}, false)) {
                auto known = std::ranges::find(place->second, next, &std::pair<Ray, std::uint64_t>::first);
                (known == place->second.end() ? place->second.emplace_back(next, 0) : *known).second |=
                    std::uint64_t{1} << bit;
            }
        }
        return place->second;
    }

    /// True if an earlier ray of the route already leads to `onward`, on every board that has the route.
    bool has_shortcut(const Route& route, Ray onward) {
        return std::any_of(route.light.begin(), route.light.end() - 1, [&](Ray ray) {
            return std::ranges::any_of(onward_from(ray), [&](const auto& link) {
                return link.first == onward &&
                       (allowed(route.demands, stepped(ray.from, ray.heading)) & ~link.second) == 0;
            });
        });
    }

    void list_routes(Ray ray, Route& route, int pieces = 0, std::set<std::pair<Cell, Color>> served = {}) {
        const Cell next = stepped(ray.from, ray.heading);
        std::vector<Cell> receivers;
        for (const Cell lit : {ray.from, next}) {
            const Receiver* const receiver =
                level_.board.contains(lit) ? level_.board[lit].get<Receiver>() : nullptr;
            if (receiver != nullptr && !includes(receiver->color, ray.color)) {
                return;
            }
            if (receiver != nullptr && served.emplace(lit, ray.color).second) {
                receivers.push_back(lit);
            }
        }
        route.light.push_back(ray);
        for (const Cell receiver : receivers) {
            all_routes_[{receiver, ray.color}].push_back(route);
        }
        for (const auto& [onward, mask] : onward_from(ray)) {
            const std::uint64_t before = allowed(route.demands, next);
            const int more =
                pieces + (level_.board[next].is_free() && (before & 1U) != 0 && (mask & 1U) == 0 ? 1 : 0);
            if ((before & mask) != 0 && more <= count_pieces(level_.tray) &&
                std::ranges::count(route.light, onward) == 0) {
                const bool was_asked = route.demands.contains(next);
                route.demands[next] = before & mask;
                // Only a piece that is not a mirror can be of a kind that has run out.
                const bool is_plain =
                    !takes_piece(route.demands, next) || (before & mask & mirror_poses_) != 0;
                if ((is_plain || has_board(route.demands, {})) && !has_shortcut(route, onward)) {
                    list_routes(onward, route, more, served);
                }
                if (was_asked) {
                    route.demands[next] = before;
                } else {
                    route.demands.erase(next);
                }
            }
        }
        route.light.pop_back();
    }

    /// A route is needless if every board that has it also has a shorter one.
    [[nodiscard]] bool is_needless(const Need& need, const Route& route) {
        return need.kind == Need::Kind::Light &&
               std::ranges::any_of(every_route_of(need), [&](const Route& other) {
                   return other.light.size() < route.light.size() &&
                          std::ranges::all_of(other.demands, [&](const auto& demand) {
                              return (allowed(route.demands, demand.first) & ~demand.second) == 0;
                          });
               });
    }

    const std::vector<Route>& every_route_of(const Need& need) {

        return all_routes_[{need.cell, lowest_primary(need.color)}];
    }

    /// Lists the ways of a guard or a piece, which are single settings.
    std::vector<Route> single_settings_of(const Need& need) {
        Demands offered;
        if (need.kind == Need::Kind::Piece) {
            offered[need.cell] = ~std::uint64_t{0};
        }
        for (std::size_t index = 1; index < need.leak.size(); ++index) {
            const Ray ray = need.leak[index - 1];
            std::uint64_t passing = 0;
            for (const auto& [onward, mask] :
                 onward_from({ray.from, ray.heading, lowest_primary(ray.color)})) {
                const Ray wanted = need.leak[index];
                passing |= onward.from == wanted.from && onward.heading == wanted.heading &&
                                   includes(wanted.color, onward.color)
                               ? mask
                               : 0;
            }
            offered[stepped(ray.from, ray.heading)] |= ~passing;
        }
        std::vector<Route> routes;
        for (const auto& [cell, mask] : offered) {
            for (std::uint64_t rest = mask & allowed({}, cell); rest != 0; rest &= rest - 1) {
                routes.push_back({{}, {{cell, rest & ~(rest - 1)}}});
            }
        }
        return routes;
    }

    static Color lowest_primary(Color color) {
        return *std::ranges::find_if(primaries, [color](Color one) { return includes(color, one); });
    }

    /// Returns the need's routes that no step has ruled out, and that fit what is known.
    std::vector<Route>& routes_of(const Need& need) {
        auto found = std::ranges::find(now_.routes, need, &std::pair<Need, std::vector<Route>>::first);
        if (found == now_.routes.end()) {
            found = now_.routes.emplace(found, need,
                                        need.kind == Need::Kind::Light ? every_route_of(need)
                                                                       : single_settings_of(need));
        }
        std::erase_if(found->second, [this](const Route& route) {
            return !has_board(joined(now_.known, route.demands), {});
        });
        return found->second;
    }

    /// True if some board meets the demands within the tray, and lets none of `banned` happen.
    [[nodiscard]] bool has_board(const Demands& demands, std::span<const Spoiling> banned) const {
        int pieces = 0;
        for (const auto& [cell, mask] : demands) {
            pieces += takes_piece(demands, cell) ? 1 : 0;
            if (mask == 0 || pieces > count_pieces(level_.tray)) {
                return false;
            }
        }
        if (banned.empty() && level_.tray.size() == 1) {
            return true;
        }
        Board board = level_.board;
        return can_fill(demands, demands.begin(), board, banned);
    }

    bool can_fill(const Demands& demands, Demands::const_iterator next, Board& board,
                  std::span<const Spoiling> banned) const {
        next =
            std::find_if(next, demands.end(), [](const auto& demand) { return (demand.second & 1U) == 0; });
        if (next == demands.end()) {
            return can_protect(demands, board, banned);
        }
        return any_setting(next->first, next->second, board,
                           [&] { return can_fill(demands, std::next(next), board, banned); });
    }

    template <class Test>
    bool any_setting(Cell cell, std::uint64_t mask, Board& board, const Test& test) const {
        bool is_found = false;
        for (std::size_t bit = 1; bit < settings_.at(cell).size() && !is_found; ++bit) {
            board[cell].optic = settings_.at(cell)[bit];
            is_found = (mask >> bit & 1U) != 0 &&
                       std::ranges::none_of(left_in_tray(level_, board),
                                            [](const Stock& stock) { return stock.count < 0; }) &&
                       test();
        }
        board[cell] = level_.board[cell];
        return is_found;
    }

    /// Changes further cells along the offending light until nothing banned happens.
    bool can_protect(const Demands& demands, Board& board, std::span<const Spoiling> banned) const {
        const std::vector<Segment> segments =
            banned.empty() ? std::vector<Segment>{} : trace_beams(level_, board).segments;
        for (const Segment& segment : segments) {
            for (int steps = 0; steps <= segment.length; ++steps) {
                const auto is_hit = [&](Spoiling ban) {
                    return ban.receiver == segment.cell_at(steps) &&
                           (ban.color & segment.start.color) != Color::None;
                };
                if (std::ranges::any_of(banned, is_hit)) {
                    return can_interrupt(demands, board, banned, segments,
                                         {segment.start, steps, segment.ending, segment.parent});
                }
            }
        }
        return true;
    }

    bool can_interrupt(const Demands& demands, Board& board, std::span<const Spoiling> banned,
                       std::span<const Segment> all, Segment run) const {
        for (int steps = 1; steps <= run.length; ++steps) {
            const Cell cell = run.cell_at(steps);
            if (board[cell] == level_.board[cell] && any_setting(cell, allowed(demands, cell), board, [&] {
                    return can_protect(demands, board, banned);
                })) {
                return true;
            }
        }
        return run.parent != Segment::no_parent &&
               can_interrupt(demands, board, banned, all, all[static_cast<std::size_t>(run.parent)]);
    }

    [[nodiscard]] bool has_trait(const Route& route, const WayGroup& group) const {
        const LightPath& light = route.light;
        const auto turns = [&group](Ray before, Ray after) {
            return after.from == group.cell && after.heading == group.heading &&
                   before.heading != after.heading;
        };
        const auto is_way = [&light](const Way& way) {
            return std::ranges::equal(way.light, light, [](Ray a, Ray b) {
                return a.from == b.from && a.heading == b.heading && includes(a.color, b.color);
            });
        };
        const auto is_new_piece = [&](const auto& demand) {
            return takes_piece(route.demands, demand.first) && !takes_piece(now_.known, demand.first);
        };
        const auto piece = [&] {
            return route.demands.contains(group.cell) ? settings_.at(group.cell)[static_cast<std::size_t>(
                                                            std::countr_zero(route.demands.at(group.cell)))]
                                                      : Optic{};
        };
        switch (group.kind) {
        case WayGroup::Kind::All: return true;
        case WayGroup::Kind::Long: return std::ranges::count_if(route.demands, is_new_piece) >= group.count;
        case WayGroup::Kind::From: return light.front().from == group.cell;
        case WayGroup::Kind::Arrives: return light.back().heading == group.heading;
        case WayGroup::Kind::Passes:
            return std::ranges::count(light.begin() + 1, light.end(), group.cell, &Ray::from) > 0;
        case WayGroup::Kind::Uses: return takes_piece(route.demands, group.cell);
        case WayGroup::Kind::Turns: return std::ranges::adjacent_find(light, turns) != light.end();
        case WayGroup::Kind::HasKind: return as_stocked(piece()) == as_stocked(group.piece);
        case WayGroup::Kind::HasPose: return piece() == group.piece;
        case WayGroup::Kind::Listed: break;
        }
        return std::ranges::any_of(group.listed, is_way);
    }

    /// Removes the routes that are in the group, or with `inside` false the others, and returns them.
    std::vector<Route> take_out(const Need& need, const WayGroup& group, bool inside) {
        std::vector<Route>& routes = routes_of(need);
        const auto rest = std::ranges::stable_partition(routes, [&](const Route& route) {
            return (has_trait(route, group) != group.is_inverted) != inside;
        });
        std::vector<Route> taken{rest.begin(), rest.end()};
        routes.erase(rest.begin(), rest.end());
        return taken;
    }

    using Rival = std::pair<Need, std::vector<Route>>;

    bool works_with(const Demands& demands, std::span<const Rival> rivals, std::span<const Spoiling> banned) {
        if (rivals.empty()) {
            return has_board(demands, banned);
        }
        return std::ranges::any_of(rivals.front().second, [&](const Route& route) {
            const auto agrees = [&](const auto& demand) {
                return (allowed(demands, demand.first) & demand.second) != 0;
            };
            if (!std::ranges::all_of(route.demands, agrees)) {
                return false;
            }
            const Demands both = joined(demands, route.demands);
            return has_board(both, {}) && works_with(both, rivals.subspan(1), banned) &&
                   !is_needless(rivals.front().first, route);
        });
    }

    [[nodiscard]] bool is_leak(const Need& need) {
        const auto starts_it = [&need](Ray source) {
            return source.from == need.leak.front().from && source.heading == need.leak.front().heading &&
                   includes(source.color, need.leak.front().color);
        };
        const Ray last = need.leak.back();
        return std::ranges::any_of(light_sources(level_.board), starts_it) &&
               (last.from == need.cell || stepped(last.from, last.heading) == need.cell) &&
               (level_.board[need.cell].get<Receiver>()->color & last.color) == Color::None;
    }

    std::string fault_in_ruling(const RouteStep& step) {
        const std::vector<Rival> rivals = mapped(step.objection->rivals, [this](const Need& need) {
            return Rival{need, routes_of(need)};
        });
        const std::vector<Route> ruled_out = take_out(step.need, step.group, true);
        const bool has_survivor = std::ranges::any_of(ruled_out, [&](const Route& route) {
            return works_with(joined(now_.known, route.demands), rivals, step.objection->spoiled) &&
                   !is_needless(step.need, route);
        });
        return has_survivor ? "a way that it rules out works" : "";
    }

    /// Checks that none of the need's routes allows a setting that the step excludes.
    std::string fault_in_conclusion(const RouteStep& step) {
        const bool is_given = step.rule == RouteRule::Given;
        for (const CellSettings& settings : is_given ? std::vector<CellSettings>{} : step.settles) {
            const Demands denial{{settings.cell, mask_of(settings.cell, settings.excluded)}};
            for (const Route& route : routes_of(step.need)) {
                if (has_board(joined(joined(now_.known, denial), route.demands), {}) &&
                    !is_needless(step.need, route)) {
                    return "a way disagrees about " + name_of(settings.cell);
                }
            }
        }
        for (const CellSettings& settings : step.settles) {
            now_.known = joined(now_.known, {{settings.cell, mask_of(settings.cell, settings.included)}});
        }
        const auto is_decided = [&](const PlacePiece& placed) {
            return allowed(now_.known, placed.cell) == mask_of(placed.cell, {placed.piece});
        };
        return !step.placement || is_decided(*step.placement) ? "" : "it places a piece that is not settled";
    }

    std::string fault_in(const RouteStep& step) {
        for (const CellSettings& premise : step.known) {
            if ((allowed(now_.known, premise.cell) & mask_of(premise.cell, premise.excluded)) != 0) {
                return "it assumes what was not shown about " + name_of(premise.cell);
            }
        }
        if (step.supposition.has_value() != outer_.has_value() || (outer_ && step.placement)) {
            return "it mistakes what is supposed";
        }
        if (step.need.kind == Need::Kind::Guard && !is_leak(step.need)) {
            return "its leak is none";
        }
        if (step.kind == RouteStep::Kind::Supposes) {
            if (outer_) {
                return "it lies within another supposition";
            }
            outer_ = now_;
            take_out(step.need, step.group, false);
        }
        const std::string fault = step.kind == RouteStep::Kind::RulesOut ? fault_in_ruling(step) : "";
        if (!fault.empty() || !step.ends_supposition) {
            return fault.empty() ? fault_in_conclusion(step) : fault;
        }
        if (!std::ranges::all_of(routes_of(step.need),
                                 [&](const Route& route) { return is_needless(step.need, route); })) {
            return "it is no contradiction";
        }
        now_ = *std::exchange(outer_, std::nullopt);
        take_out(step.supposition->need, step.supposition->group, true);
        return "";
    }

    const Level& level_;
    /// A tray's mirrors come first, right after the empty setting.
    std::uint64_t mirror_poses_ = std::holds_alternative<Mirror>(level_.tray.front().piece) ? 0b110 : 0;
    std::map<Cell, std::vector<Optic>> settings_;
    std::map<std::tuple<Cell, Direction, Color>, std::vector<std::pair<Ray, std::uint64_t>>> onward_;
    std::map<std::pair<Cell, Color>, std::vector<Route>> all_routes_;
    Shown now_;
    /// What was shown before the open supposition, if there is one.
    std::optional<Shown> outer_;
};

} // namespace

std::string first_fault_in(std::span<const RouteStep> steps, const Level& level, const Board& settled) {
    return RouteChecker{level, settled}.first_fault(steps);
}

} // namespace refract::test
