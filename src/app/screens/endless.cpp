#include "scenery/scenery.hpp"
#include "screens/generated_puzzles.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

/// Random seeds stay below this, so that they are short enough to read out to a friend.
constexpr int fresh_seeds = 1'000'000;
/// A typed seed has up to nine digits, and may have a version prefix.
constexpr std::size_t most_seed_bytes = 12;

using Blurbs = std::array<Phrase, all_difficulties.size()>;

/// Returns the sentence that describes a series on its card.
Phrase blurb_for(Series series) {
    const Blurbs socket_blurbs{tr("Follow the beam, one mirror at a time."),
                               tr("More colors, and sockets that only mislead."),
                               tr("Think ahead. Some mirrors are already right."),
                               tr("Try an idea in your head, and see where it fails.")};
    const Blurbs tray_blurbs{
        tr("A few pieces. Take one receiver at a time."), tr("Count the pieces that each beam needs."),
        tr("One beam's route rules out another's."), tr("Eight to ten pieces, and a long chain of reasons.")};

    return (series.kind == PuzzleKind::WithTray ? tray_blurbs : socket_blurbs)
        .at(static_cast<std::size_t>(series.grade));
}

/// A puzzle that the screen offers or is about to: its series and seed, and the task that generates it.
struct Offer : EndlessPuzzle {
    Offer(TaskQueue& tasks, EndlessPuzzle chosen)
        : EndlessPuzzle(chosen), pending(tasks, [chosen](const CancelFlag& is_cancelled) {
              Level level = chosen.generate(&is_cancelled);
              return Puzzle{chosen, fingerprint(level), std::move(level)};
          }) {}

    PendingPuzzle pending;
    /// Whether the seed was drawn at random during this visit, so that no saved game is expected for it.
    bool is_fresh = false;
};

/// Parses a seed that the player has typed. Throws `InputError` if the text is not a valid seed.
int parse_typed_seed(const std::string& text) {
    const std::optional<int> seed = to_number(parse_seed_text(text).number);
    if (!seed || *seed < 0 || *seed > largest_endless_seed) {
        throw InputError(
            tr("a seed is a whole number from 0 up, of at most nine digits; {text} is not", in_quotes(text)));
    }
    return *seed;
}

Offer fresh_offer(EndlessUses uses, Series series) {
    Offer offer{uses.tasks, {series, uses.random.below(fresh_seeds), Generator::newest(series.kind).version}};
    offer.is_fresh = true;
    return offer;
}

/// The screen that offers generated puzzles. A series is one kind of puzzle at one difficulty. Each series
/// has one puzzle on offer, which stays until the player solves it or asks for another. If the player leaves
/// a puzzle half done, it is put aside, and can be brought back.
class Endless final : public Screen {
public:
    Endless(Navigator& screens, EndlessUses uses, std::optional<EndlessPuzzle> resumed)
        : Screen(screens, "play easy"), uses_(uses) {
        if (resumed) {
            kind_ = resumed->series.kind;
            focus().focused = fmt::format("play {}", keyword(resumed->series.grade));
            awaited_.emplace(uses.tasks, *resumed);
            if (shelf_of(resumed->series).waiting().value_or(*resumed) == *resumed) {
                put_on_offer(*awaited_);
            }
        }
        offer_every_grade();
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return theme_of(kind_); }

    void advance(float /*seconds*/) override {
        // A resumed puzzle also waits for the one that it replaces, because only that one's fingerprint tells
        // whether it has a game that must be put aside.
        if (awaited_ && awaited_->pending.is_ready() && current_offer(awaited_->series).pending.is_ready()) {
            play(*std::exchange(awaited_, std::nullopt));
            return;
        }
        for (const auto& [series, offer] : offers_) {
            if (offer.pending.is_ready() && !is_unfinished(offer) && !screens().has_changes()) {
                put_on_offer(take_fresh_offer(series));
            }
            if (offer.pending.is_ready() && series.kind == kind_) {
                spare_offer(series);
            }
        }
    }

    void compose(Page& page) const override {
        compose_dim_scene(page);
        Rect area = page.bounds().limited(1240, page.is_upright() ? 1400 : 720).inset(32, 20);
        compose_kind_tabs(page,
                          widgets::header(page, area.cut_top(58, 14), tr("Endless"), screens().going_back()),
                          kind_, callback(this, &Endless::show));
        page.set_turn_handler(callback(this, [](Endless& self, int by) {
            self.show(by > 0 ? PuzzleKind::WithTray : PuzzleKind::WithSockets);
        }));
        page.label(area.cut_top(30, 16),
                   kind_ == PuzzleKind::WithTray
                       ? tr("Each puzzle uses the whole tray, has one solution, and needs no guessing.")
                       : tr("Each puzzle is made on the spot, and has exactly one solution at par."),
                   page.muted(type_size::body));
        for (const Difficulty grade : all_difficulties) {
            const int rows = page.is_upright() ? 2 : 1;
            compose_series(page,
                           area.part(static_cast<int>(grade),
                                     static_cast<int>(all_difficulties.size()) / rows, rows, 14),
                           {kind_, grade});
        }
    }

private:
    void show(PuzzleKind kind) {
        kind_ = kind;
        awaited_.reset();
        offer_every_grade();
    }

    /// Makes sure that each series of the kind that is shown has an offer, which `compose` relies on.
    void offer_every_grade() {
        for (const Difficulty grade : all_difficulties) {
            current_offer({kind_, grade});
        }
    }

    [[nodiscard]] SeriesProgress shelf_of(Series series) const { return {uses_.profile.progress, series}; }

    /// Whether the offer has a saved game. Its puzzle must be ready.
    [[nodiscard]] bool is_in_progress(const Offer& offer) const {
        return uses_.profile.progress.is_in_progress(offer.pending.puzzle().fingerprint);
    }
    /// Whether the offer is unsolved, or is being played again. Its puzzle must be ready.
    [[nodiscard]] bool is_unfinished(const Offer& offer) const {
        return !uses_.profile.progress.best(offer.pending.puzzle()) || is_in_progress(offer);
    }

    /// Makes `offer` the puzzle on offer in its series. The previous one is put aside if it has a saved game,
    /// or if it might have one and is not generated yet.
    void put_on_offer(const Offer& offer) {
        const auto last = offers_.find(offer.series);
        const bool keeps_last =
            last == offers_.end() ||
            (last->second.pending.is_ready() ? is_in_progress(last->second) : !last->second.is_fresh);
        shelf_of(offer.series).set_waiting(offer, keeps_last);
        offers_.insert_or_assign(offer.series, offer);
        uses_.profile.save_soon();
    }

    /// Returns the series' spare puzzle, and starts to generate a new spare.
    Offer take_fresh_offer(Series series) {
        return std::exchange(spare_offer(series), fresh_offer(uses_, series));
    }

    /// Returns the random puzzle that is generated ahead, so that the player need not wait for the next one.
    /// Starts it if there is none.
    Offer& spare_offer(Series series) {
        if (!spares_.contains(series)) {
            spares_.emplace(series, fresh_offer(uses_, series));
        }
        return spares_.at(series);
    }

    /// Returns the puzzle on offer in a series. The first call takes its seed from the save, or draws one.
    Offer& current_offer(Series series) {
        if (!offers_.contains(series)) {
            const std::optional<EndlessPuzzle> waiting = shelf_of(series).waiting();
            put_on_offer(waiting ? Offer{uses_.tasks, *waiting} : fresh_offer(uses_, series));
        }
        return offers_.at(series);
    }

    void play(const Offer& offer) {
        put_on_offer(offer);
        const Series series = offer.series;
        show(series.kind);
        if (!offer.pending.is_ready()) {
            awaited_ = offer;
            return;
        }
        spare_offer(series);
        screens().play(offer.pending.puzzle(), {.heading = tr("Endless · seed {seed}", offer.seed_shown()),
                                                .theme = theme_of(series.kind),
                                                .onward = {"another", tr("Another"), [this, series] {
                                                               play(take_fresh_offer(series));
                                                           }}});
    }

    /// Puts a puzzle on offer at the player's request: the one that is `chosen`, or else a fresh one.
    void switch_offer(Series series, std::optional<EndlessPuzzle> chosen) {
        awaited_.reset();
        put_on_offer(chosen ? Offer{uses_.tasks, *chosen} : take_fresh_offer(series));
    }

    void compose_choices(Page& page, Rect& column, Series series) const {
        const std::string id{keyword(series.grade)};
        const widgets::ButtonLook look{.emphasis = widgets::Quiet,
                                       .group = capitalized(words::label(series.grade))};
        const Rect seed_row = column.cut_bottom(42, 6);
        const Rect new_row = column.cut_bottom(42, 6);
        if (const std::vector<EndlessPuzzle> aside = shelf_of(series).put_aside(); !aside.empty()) {
            widgets::button(page, column.cut_bottom(42, 6),
                            {"aside " + id, tr("Unfinished ({number})", aside.size()),
                             callback(this, &Endless::switch_offer, series, aside.front())},
                            look);
        }
        widgets::button(
            page, new_row,
            {"new " + id, tr("New puzzle"), callback(this, &Endless::switch_offer, series, std::nullopt)},
            look);
        widgets::button(page, seed_row,
                        {"seed " + id, tr("Enter a seed"), callback(this, &Endless::ask_for_seed, series)},
                        look);
    }

    void compose_series(Page& page, Rect column, Series series) const {
        const Theme& theme = page.theme();
        const Offer& shown = offers_.at(series);
        const Phrase grade = capitalized(words::label(series.grade));
        const Phrase seed = tr("Seed {seed}", shown.seed_shown());
        compose_choices(page, column, series);
        widgets::surface(page,
                         {fmt::format("play {}", keyword(series.grade)), grade, column,
                          callback(this, &Endless::play, shown), ControlRole::ListItem, seed},
                         widgets::Quiet);

        Rect inside = column.inset(14);
        const Rect picture = inside.cut_top(std::min(inside.w * 0.95F, inside.h - 226), 6).inset(-8, 0);
        shown.pending.compose(page, picture);
        if (!shown.pending.is_ready()) {
            page.label(picture, tr("Making it…"), page.muted(type_size::body, Align::Center));
        }
        page.label(inside.cut_top(42), grade, page.bold(type_size::figure, Align::Center));
        const Rect start = inside.cut_bottom(40, 8).limited(170, 40);
        widgets::panel(page, start, theme.accent);
        page.label(start, shown.pending.is_ready() && is_in_progress(shown) ? tr("Continue") : tr("Play"),
                   page.style(type_size::body, theme.ink, true, Align::Center));
        const TextStyle small = page.muted(type_size::small, Align::Center);
        page.label(inside.cut_bottom(small.line_height()),
                   tr_n(shelf_of(series).count_solved(), "{count} solved", "{count} solved"), small);
        page.label(inside.cut_bottom(small.line_height(), 4), seed, small);
        page.paragraph(inside, blurb_for(series), page.plain(15, Align::Center));
    }

    void ask_for_seed(Series series) {
        const auto play_typed = [this, series](const std::string& text) {
            const Generator generator = parse_seed_text(text).generator.value_or(Generator{series.kind});
            play({uses_.tasks, {{generator.kind, series.grade}, parse_typed_seed(text), generator.version}});
        };
        screens().ask(
            {Prompt::Purpose::Asking, tr("Seed"), "", most_seed_bytes, play_typed, parse_typed_seed});
    }

    EndlessUses uses_;
    PuzzleKind kind_ = PuzzleKind::WithSockets;
    std::map<Series, Offer> offers_;
    std::map<Series, Offer> spares_;
    /// The puzzle that the player has chosen, which opens as soon as it has been generated.
    std::optional<Offer> awaited_;
};

} // namespace

ScreenPtr make_endless(Navigator& screens, EndlessUses uses, std::optional<EndlessPuzzle> resumed) {
    return std::make_unique<Endless>(screens, uses, resumed);
}

} // namespace refract::app
