#include "screens/screens.hpp"

#include "refract/io/level_file.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// The next level; from the last, one still to clear; and the ending when none is left.
std::unique_ptr<Screen> screen_after(Context& context, Stop stop, bool was_complete) {
    const Campaign& campaign = *stop.campaign;
    const std::optional<std::size_t> uncleared = next_uncleared(campaign, context.progress(), 0);
    const bool is_last = stop.index + 1 == campaign.puzzles.size();
    if (!uncleared && (is_last || !was_complete)) {
        return make_ending(context, campaign);
    }
    return make_play(context, Stop{&campaign, is_last ? uncleared.value_or(0) : stop.index + 1});
}

} // namespace

std::unique_ptr<Screen> make_play(Context& context, Stop stop) {
    const Campaign& campaign = *stop.campaign;
    const bool was_complete = !next_uncleared(campaign, context.progress(), 0);
    context.progress().last_played = stop.puzzle().id;
    context.save_soon();
    return make_play(context, stop.puzzle(),
                     {.place = fmt::format("{} · {} {} of {}", campaign.title, campaign.unit, stop.index + 1,
                                           campaign.puzzles.size()),
                      .theme = campaign.theme,
                      .explains = campaign.explains,
                      .onward = {"Next", [&context, stop, was_complete] {
                                     context.push(screen_after(context, stop, was_complete));
                                 }}});
}

std::unique_ptr<Screen> make_play(Context& context, const Level& level) {
    return make_play(context, {"", fingerprint(level), level},
                     {level.author.empty() ? "Custom level" : "By " + level.author});
}

} // namespace refract::app
