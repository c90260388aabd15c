#include "navigator.hpp"

#include "services.hpp"

#include "refract/words/sentences.hpp"

namespace refract::app {

Level Navigator::asset(std::string_view name) const {
    return load_level_file(services_.resources / "assets" / name).level;
}

void Navigator::open(Destination destination) {
    Services& all = services_;
    switch (destination) {
    case Destination::Title:
        return push(make_title(*this, {all.campaigns, all.profile, all.pacer}, asset("title.json")));
    case Destination::Endless: return push(make_endless(*this, {all.profile, all.tasks, all.notices}));
    case Destination::Daily:
        return push(make_daily(*this, {all.profile, all.today, all.tasks, all.pacer, all.sharing}));
    case Destination::Guide:
        return push(make_guide(*this, {all.campaigns, all.profile, all.pacer, all.input},
                               all.resources / "assets" / "guide"));
    case Destination::Settings: return push(make_settings(*this, {all.profile, all.audio, all.notices}));
    case Destination::KeySettings: return push(make_key_settings(*this, {all.profile, all.input}));
    case Destination::LabGuide:
        return choose(
            "Welcome to the Lab",
            "Paint pieces from the palette, and the light follows as you work. A right click erases. "
            "The solver gives its verdict under the board. The quickest way to a good level is to lay "
            "a finished path of mirrors, and then choose Make it a puzzle. Drafts save themselves.",
            {{"got-it", "Got it"}});
    case Destination::MyLevels:
        push(make_my_levels(*this, {all.levels, all.profile, all.sharing, all.notices}));
        if (!std::exchange(all.profile.preferences.has_seen_lab, true)) {
            all.profile.save_soon();
            edit_as_new(asset("lab-demo.json"));
            open(Destination::LabGuide);
        }
    }
}

void Navigator::open(const Campaign& campaign) {
    push(make_overview(*this, campaign, services_.profile.progress));
}

void Navigator::play(const Puzzle& puzzle, PlayOptions options) {
    Services& all = services_;
    push(make_play(*this, {all.profile, all.tasks, all.audio, all.pacer, all.input, all.notices, all.sharing},
                   puzzle, std::move(options)));
}

void Navigator::play(CampaignPosition position) {
    const Campaign& campaign = *position.campaign;
    Progress& progress = services_.profile.progress;
    const auto go_on = [this, position, &progress, was_complete = !next_uncleared(campaign, progress, 0)] {
        const auto next = after_winning(position, progress, was_complete);
        next
            ? play(*next)
            : push(make_ending(*this, {*position.campaign, progress, services_.pacer}, asset("ending.json")));
    };
    progress.last_played = position.puzzle().id;
    services_.profile.save_soon();
    play(position.puzzle(), {.heading = words::heading_for(position),
                             .theme = campaign.theme,
                             .explains = campaign.explains,
                             .onward = {"next", "Next", go_on}});
}

void Navigator::play(const Level& level) {
    play({"", fingerprint(level), level}, {level.author.empty() ? "Custom level" : byline(level)});
}

void Navigator::edit(const UserLevels::Entry& entry) {
    Services& all = services_;
    push(make_lab(*this, {all.levels, all.tasks, all.audio, all.pacer, all.notices, all.sharing}, entry));
}

void Navigator::edit_as_new(const Level& level) {
    edit({services_.levels.add(level), level});
}

void Navigator::choose(std::string title, std::string text, std::vector<Choice> choices) {
    push(make_dialog(*this, std::move(title), std::move(text), std::move(choices)));
}

void Navigator::ask(Prompt prompt) {
    push(make_text_prompt(*this, {services_.input, services_.notices}, std::move(prompt)));
}

} // namespace refract::app
