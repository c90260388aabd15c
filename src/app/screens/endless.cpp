#include "screens/puzzle_order.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"

#include <random>

namespace refract::app {
namespace {

/// Short enough to read out to a friend.
constexpr unsigned fresh_seeds = 1'000'000;
constexpr int largest_seed = 999'999'999;
/// Its digits, and a version before them.
constexpr std::size_t most_seed_bytes = 12;

using Blurbs = std::array<std::string_view, all_difficulties.size()>;
constexpr Blurbs socket_blurbs{
    "Follow the light. Each step shows the next.", "More colors, and sockets that only mislead.",
    "Think ahead. Some mirrors are already right.", "Suppose, follow it through, and rule it out."};
constexpr Blurbs tray_blurbs{"A few mirrors, and any free cell.", "More pieces, and of other kinds.",
                             "The obvious plan is one piece short.",
                             "Five or six pieces, and an idea well hidden."};

/// A kind of puzzle at one grade.
struct Series {
    PuzzleKind kind;
    Difficulty grade;

    /// Records and waiting seeds are kept under it. A later generator will need a key of its own.
    [[nodiscard]] std::string key() const {
        return fmt::format("{}{}", kind == PuzzleKind::WithTray ? "tray-1/" : "", keyword(grade));
    }
    [[nodiscard]] std::string id_prefix() const { return fmt::format("endless/{}/", key()); }

    friend auto operator<=>(Series, Series) = default;
};

/// A seed, and its puzzle.
struct Offer {
    Offer(TaskQueue& tasks, Series of, int chosen)
        : series(of), seed(chosen), order(tasks, [of, chosen] {
              Level level = generate_puzzle(of.kind, of.grade, static_cast<std::uint64_t>(chosen));
              return Puzzle{of.id_prefix() + std::to_string(chosen), fingerprint(level), std::move(level)};
          }) {}

    [[nodiscard]] std::string seed_shown() const {
        return seed_text(series.kind, static_cast<std::uint64_t>(seed));
    }

    Series series;
    int seed;
    PuzzleOrder order;
};

/// Throws `InputError` if there is none.
int seed_in(const std::string& text) {
    const std::optional<int> seed = to_number(without_version(text).number);
    if (!seed || *seed < 0 || *seed > largest_seed) {
        throw InputError(fmt::format("a seed is a whole number from 0 up, of at most nine digits; {} is not",
                                     in_quotes(text)));
    }
    return *seed;
}

int fresh_seed() {
    return static_cast<int>(std::random_device{}() % fresh_seeds);
}

class Endless final : public Screen {
public:
    Endless(Navigator& screens, EndlessUses uses) : Screen(screens, "play easy"), uses_(uses) {}

    [[nodiscard]] std::optional<std::string> theme() const override { return theme_of(kind_); }

    void advance(float /*seconds*/) override {
        if (awaited_ && awaited_->order.is_ready()) {
            play(*std::exchange(awaited_, std::nullopt));
        }
    }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(1240, 680).inset(32, 20);
        Rect tabs =
            widgets::header(page, area.cut_top(58, 14), "Endless", screens().going_back()).inset(0, 6);
        for (const PuzzleKind kind : {PuzzleKind::WithSockets, PuzzleKind::WithTray}) {
            widgets::button(page, tabs.cut_left(150, widgets::gap),
                            {fmt::format("kind {}", keyword(kind)), capitalized(words::label(kind)),
                             [this, kind] { show(kind); }},
                            {.emphasis = widgets::selected_if(kind == kind_)});
        }
        page.set_turning([this](int by) { show(by > 0 ? PuzzleKind::WithTray : PuzzleKind::WithSockets); });
        page.label(area.cut_top(30, 16),
                   kind_ == PuzzleKind::WithTray
                       ? "Each puzzle has one winning board, which takes every piece."
                       : "Each puzzle is made on the spot, and has exactly one solution at par.",
                   page.style(type_size::body, page.theme().muted));
        for (const Difficulty grade : all_difficulties) {
            compose_series(page, area.column(static_cast<int>(grade), all_difficulties.size(), 14),
                           {kind_, grade});
        }
    }

private:
    static std::string theme_of(PuzzleKind kind) {
        return std::string{kind == PuzzleKind::WithTray ? tray_theme : default_theme};
    }

    void show(PuzzleKind kind) {
        kind_ = kind;
        awaited_.reset();
    }

    void put_on_offer(const Offer& offer) {
        offers_.insert_or_assign(offer.series, offer);
        uses_.profile.progress.seeds[offer.series.key()] = offer.seed;
        uses_.profile.save_soon();
    }

    /// The one after next is begun at once, so that nobody waits for it.
    Offer take_fresh_offer(Series series) {
        return std::exchange(spare_offer(series), Offer{uses_.tasks, series, fresh_seed()});
    }

    Offer& spare_offer(Series series) {
        return spares_.try_emplace(series, uses_.tasks, series, fresh_seed()).first->second;
    }

    /// Each series has one puzzle waiting, which stays until it is passed.
    Offer& waiting_offer(Series series) {
        if (!offers_.contains(series)) {
            const auto& seeds = uses_.profile.progress.seeds;
            put_on_offer(
                {uses_.tasks, series, seeds.contains(series.key()) ? seeds.at(series.key()) : fresh_seed()});
        }
        return offers_.at(series);
    }

    void play(const Offer& offer) {
        put_on_offer(offer);
        const Series series = offer.series;
        kind_ = series.kind;
        // Only a tray puzzle can take long enough to be noticed.
        if (series.kind == PuzzleKind::WithTray && !offer.order.is_ready()) {
            awaited_ = offer;
            return;
        }
        awaited_.reset();
        spare_offer(series);
        screens().play(offer.order.puzzle(), {.heading = fmt::format("Endless · seed {}", offer.seed_shown()),
                                              .theme = theme_of(series.kind),
                                              .explains = series.kind == PuzzleKind::WithSockets,
                                              .onward = {"another", "Another", [this, series] {
                                                             play(take_fresh_offer(series));
                                                         }}});
    }

    void compose_series(Page& page, Rect column, Series series) {
        const Theme& theme = page.theme();
        const std::string id{keyword(series.grade)};
        const Rect seed_row = column.cut_bottom(46, widgets::gap);
        const Rect new_row = column.cut_bottom(46, widgets::gap);
        widgets::surface(page,
                         {"play " + id, column, [this, series] { play(Offer{waiting_offer(series)}); }});
        widgets::button(page, new_row, {"new " + id, "New puzzle", [this, series] {
                                            awaited_.reset();
                                            put_on_offer(take_fresh_offer(series));
                                        }});
        widgets::button(page, seed_row,
                        {"seed " + id, "Enter a seed", [this, series] { ask_for_seed(series); }});

        Offer& shown = waiting_offer(series);
        Rect inside = column.inset(14);
        const Rect picture = inside.cut_top(inside.w * 0.76F, 10);
        page.paint([&shown, picture](Canvas& canvas) { shown.order.paint_thumbnail(canvas, picture); });
        if (shown.order.is_ready()) {
            spare_offer(series);
        } else if (awaited_ && awaited_->series == series) {
            page.label(picture, "Making it…", page.style(type_size::body, theme.muted, false, Align::Center));
        }
        page.label(inside.cut_top(42), capitalized(words::label(series.grade)),
                   page.style(type_size::figure, theme.text, true));
        const TextStyle small = page.style(type_size::small, theme.muted);
        const auto solved = std::ranges::count_if(uses_.profile.progress.records,
                                                  [prefix = series.id_prefix()](const auto& entry) {
                                                      return entry.second.level.starts_with(prefix);
                                                  });
        const bool is_cleared = shown.order.is_ready() && uses_.profile.progress.best(shown.order.puzzle());
        page.label(inside.cut_bottom(small.line_height()),
                   is_cleared ? fmt::format("{} solved, this too", solved) : fmt::format("{} solved", solved),
                   small);
        page.label(inside.cut_bottom(small.line_height(), 6), fmt::format("Seed {}", shown.seed_shown()),
                   small);
        const Blurbs& blurbs = series.kind == PuzzleKind::WithTray ? tray_blurbs : socket_blurbs;
        page.paragraph(inside, blurbs.at(static_cast<std::size_t>(series.grade)), page.style(15, theme.text));
    }

    void ask_for_seed(Series series) {
        const auto play_typed = [this, series](const std::string& text) {
            play({uses_.tasks,
                  {without_version(text).kind.value_or(series.kind), series.grade},
                  seed_in(text)});
        };
        screens().ask({"Seed", "", most_seed_bytes, play_typed, seed_in});
    }

    EndlessUses uses_;
    PuzzleKind kind_ = PuzzleKind::WithSockets;
    std::map<Series, Offer> offers_;
    std::map<Series, Offer> spares_;
    /// It opens as soon as it is made.
    std::optional<Offer> awaited_;
};

} // namespace

ScreenPtr make_endless(Navigator& screens, EndlessUses uses) {
    return std::make_unique<Endless>(screens, uses);
}

} // namespace refract::app
