
#include "screens/puzzle_order.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"

#include <random>

namespace refract::app {
namespace {

/// Short enough to read out to a friend.
constexpr unsigned fresh_seeds = 1'000'000;
constexpr std::size_t most_seed_digits = 9;

constexpr std::array<std::string_view, all_difficulties.size()> blurbs{
    "Follow the light. Each step shows the next.", "More colors, and sockets that only mislead.",
    "Think ahead. Some mirrors are already right.", "Suppose, follow it through, and rule it out."};

std::string id_prefix(Difficulty grade) {
    return fmt::format("endless/{}/", keyword(grade));
}

/// A seed, and its puzzle.
struct Offer {
    Offer(TaskQueue& tasks, Difficulty grade, int chosen)
        : seed(chosen), order(tasks, [grade, chosen] {
              Level level = generate_endless(grade, static_cast<std::uint64_t>(chosen));
              return Puzzle{id_prefix(grade) + std::to_string(chosen), fingerprint(level), std::move(level)};
          }) {}

    int seed;
    PuzzleOrder order;
};

int fresh_seed() {
    return static_cast<int>(std::random_device{}() % fresh_seeds);
}

class Endless final : public Screen {
public:
    Endless(Navigator& screens, EndlessUses uses) : Screen(screens, "play easy"), uses_(uses) {}

    void compose(Page& page) override {
        Rect area = page.bounds().limited(1240, 680).inset(32, 20);
        widgets::header(page, area.cut_top(58, 14), "Endless", screens().going_back());
        page.label(area.cut_top(30, 16),
                   "Each puzzle is made on the spot, and has exactly one solution at par.",
                   page.style(type_size::body, page.theme().muted));
        for (const Difficulty grade : all_difficulties) {
            compose_grade(page, area.column(static_cast<int>(grade), all_difficulties.size(), 14), grade);
        }
    }

private:
    void choose_seed(Difficulty grade, int seed) {
        uses_.profile.progress.seeds[std::string{keyword(grade)}] = seed;
        uses_.profile.save_soon();
    }

    void play(Difficulty grade, const Offer& offer) {
        choose_seed(grade, offer.seed);
        const auto another = [this, grade, next = Offer{uses_.tasks, grade, fresh_seed()}] {
            play(grade, next);
        };
        screens().play(offer.order.puzzle(), {.heading = fmt::format("Endless · seed {}", offer.seed),
                                              .theme = std::string{default_theme},
                                              .explains = true,
                                              .onward = {"another", "Another", another}});
    }

    /// Each grade has one puzzle waiting, which stays until it is passed.
    Offer& waiting_offer(Difficulty grade) {
        const std::string key{keyword(grade)};
        if (!uses_.profile.progress.seeds.contains(key)) {
            choose_seed(grade, fresh_seed());
        }
        const int seed = uses_.profile.progress.seeds.at(key);
        const auto known = offers_.find(grade);
        return known != offers_.end() && known->second.seed == seed
                   ? known->second
                   : offers_.insert_or_assign(grade, Offer{uses_.tasks, grade, seed}).first->second;
    }

    void compose_grade(Page& page, Rect column, Difficulty grade) {
        const Theme& theme = page.theme();
        const std::string id{keyword(grade)};
        const Rect seed_row = column.cut_bottom(46, widgets::gap);
        const Rect new_row = column.cut_bottom(46, widgets::gap);
        widgets::surface(page, {"play " + id, column, [this, grade] { play(grade, waiting_offer(grade)); }});
        widgets::button(page, new_row,
                        {"new " + id, "New puzzle", [this, grade] { choose_seed(grade, fresh_seed()); }});
        widgets::button(page, seed_row,
                        {"seed " + id, "Enter a seed", [this, grade] { ask_for_seed(grade); }});

        Offer& shown = waiting_offer(grade);
        Rect inside = column.inset(14);
        page.paint([&shown, picture = inside.cut_top(inside.w * 0.76F, 10)](Canvas& canvas) {
            shown.order.paint_thumbnail(canvas, picture);
        });
        page.label(inside.cut_top(42), capitalized(words::label(grade)),
                   page.style(type_size::figure, theme.text, true));
        const TextStyle small = page.style(type_size::small, theme.muted);
        const auto solved = std::ranges::count_if(uses_.profile.progress.records,
                                                  [prefix = id_prefix(grade)](const auto& entry) {
                                                      return entry.second.level.starts_with(prefix);
                                                  });
        const bool is_cleared = shown.order.is_ready() && uses_.profile.progress.best(shown.order.puzzle());
        page.label(inside.cut_bottom(small.line_height()),
                   is_cleared ? fmt::format("{} solved, this too", solved) : fmt::format("{} solved", solved),
                   small);
        page.label(inside.cut_bottom(small.line_height(), 6), fmt::format("Seed {}", shown.seed), small);
        page.paragraph(inside, blurbs.at(static_cast<std::size_t>(grade)), page.style(15, theme.text));
    }

    void ask_for_seed(Difficulty grade) {
        screens().ask({"Seed", "", most_seed_digits, [this, grade](const std::string& text) {
                           if (const auto seed = to_number(text); seed >= 0) {
                               play(grade, {uses_.tasks, grade, *seed});
                           } else {
                               uses_.notices.post(fmt::format(
                                   "A seed is a whole number from 0 up; {} is not.", in_quotes(text)));
                           }
                       }});
    }

    EndlessUses uses_;
    std::map<Difficulty, Offer> offers_;
};

} // namespace

ScreenPtr make_endless(Navigator& screens, EndlessUses uses) {
    return std::make_unique<Endless>(screens, uses);
}

} // namespace refract::app
