#include "command_solver.hpp"

#include "refract/io/system.hpp"
#include "refract/solve/best_effort.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <ostream>

namespace refract::cli {
namespace {

/// Watches one search: it updates the progress line, and ends the search on Ctrl+C or when the time is up.
class TerminalWatch final : public SearchWatch {
public:
    TerminalWatch(std::optional<double> seconds, std::string place, const Console& console,
                  bool& was_interrupted)
        : seconds_(seconds), place_(std::move(place)), console_(console), was_interrupted_(was_interrupted) {
        show(console.shows_progress ? place_ : "");
    }
    ~TerminalWatch() override {
        was_interrupted_ = was_interrupted_ || interruption_.was_requested();
        show("");
    }
    TerminalWatch(const TerminalWatch&) = delete;
    TerminalWatch& operator=(const TerminalWatch&) = delete;

    [[nodiscard]] double on_progress(const SearchProgress& progress) override {
        const double elapsed = std::chrono::duration<double>{Clock::now() - start_}.count();
        if (console_.shows_progress && elapsed >= next_line_) {
            next_line_ = elapsed + 0.25;
            show(join_sentences({place_,
                                 fmt::format("{} s, {:.1f} million nodes.", static_cast<int>(elapsed),
                                             static_cast<double>(progress.nodes) / 1e6),
                                 words::describe_par_bounds(progress.lower_bound, progress.best),
                                 untranslated("Ctrl+C stops.")})
                     .english());
        }
        was_interrupted_ = was_interrupted_ || interruption_.was_requested();
        if (was_interrupted_) {
            return 1;
        }
        return seconds_ ? elapsed / *seconds_ : 0;
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Overwrites the progress line. An empty line erases it.
    void show(const std::string& line) {
        const std::size_t width = std::max(shown_width_, line.size());
        shown_width_ = line.size();
        if (width > 0) {
            console_.err << '\r' + line + std::string(width - line.size(), ' ') + '\r' << std::flush;
        }
    }

    std::optional<double> seconds_;
    std::string place_;
    const Console& console_;
    bool& was_interrupted_;
    system::Interruption interruption_;
    Clock::time_point start_ = Clock::now();
    /// When the progress line is next updated, in seconds from the start.
    double next_line_ = 1;
    std::size_t shown_width_ = 0;
};

} // namespace

Solution CommandSolver::solve(const Level& level) {
    TerminalWatch watch{options_.seconds, "", console_, was_interrupted_};
    return solve_best_effort(level, start_state(level), {.nodes = nodes(), .watch = &watch}, level.solution)
        .solution;
}

Review CommandSolver::review(const Level& level, const std::string& place) {
    TerminalWatch watch{options_.seconds, place, console_, was_interrupted_};
    return refract::review(level, {.nodes = nodes(), .watch = &watch});
}

} // namespace refract::cli
