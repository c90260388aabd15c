#include "navigator.hpp"

#include "services.hpp"

#include "refract/io/level_loading.hpp"
#include "refract/play/editing/editions.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::app {

namespace {

ShelfUses shelves_in(Services& all) {
    return {all.levels,  all.packs,   all.making, all.pars,   all.profile,
            all.sharing, all.notices, all.tasks,  all.redraw, all.environment.today};
}

} // namespace

Level Navigator::asset(std::string_view name) const {
    return load_level_file(services_.resources / "assets" / name).level;
}

void Navigator::open(Destination destination) {
    Services& all = services_;
    switch (destination) {
    case Destination::Title:
        return push(make_title(*this, {all.campaigns, all.profile, all.redraw, all.packs},
                               all.resources / "assets" / "covers"));
    case Destination::Endless: return push(make_endless(*this, {all.profile, all.tasks, all.random}));
    case Destination::Daily:
        return push(
            make_daily(*this, {all.profile, all.environment.today, all.tasks, all.redraw, all.sharing}));
    case Destination::Guide:
        return push(make_guide(*this, {all.campaigns, all.profile, all.redraw, all.input, all.tasks},
                               all.resources / "assets" / "guide", controls_in_view()));
    case Destination::Settings:
        return push(make_settings(*this, {all.profile, all.audio, all.language, all.progress_files}));
    case Destination::KeySettings: return push(make_key_settings(*this, {all.profile, all.input}));
    case Destination::LabGuide:
        return choose(
            tr("Welcome to the Lab"),
            tr("Paint pieces from the palette, and the light follows as you work. A right click erases. The "
               "solver gives its verdict under the board. The quickest way to a good level is to lay a "
               "finished path of mirrors, and then choose Make it a puzzle. Drafts save themselves."),
            {{"got-it", tr("Got it")}});
    case Destination::FileChooser:
    case Destination::ProgressChooser:
        return push(make_file_chooser(
            *this,
            destination == Destination::FileChooser ? tr("Open a level or a pack") : tr("Import progress"),
            {all.sharing, all.folders, all.environment.home, all.data_dir / "exports", all.browsed}));
    case Destination::MyPacks:
        return push(make_my_levels(*this, shelves_in(all), MyLevelsTab::Packs,
                                   all.folders.open_folder_button(all.data_dir)));
    case Destination::MyLevels:
        push(make_my_levels(*this, shelves_in(all), MyLevelsTab::Levels,
                            all.folders.open_folder_button(all.data_dir)));
        if (!std::exchange(all.profile.preferences.has_seen_lab, true)) {
            all.profile.save_soon();
            Level demo = asset("lab-demo.json");
            demo.name = all.language.say(words::shipped_name(demo));
            edit_as_new(demo);
            open(Destination::LabGuide);
        }
    }
}

ControlSet Navigator::controls_in_view() const {
    return visible().front()->control_set();
}

CampaignProgress Navigator::progress_in(const Campaign& campaign) const {
    return {campaign, services_.profile.progress, services_.profile.preferences};
}

void Navigator::open(const Campaign& campaign) {
    push(make_overview(*this, {progress_in(campaign), services_.redraw, services_.pars}));
}

const Campaign& Navigator::open_pack(Campaign pack) {
    const auto kept = std::make_shared<Campaign>(services_.making.current(std::move(pack)));
    if (carry_records(services_.profile.progress, *kept)) {
        services_.profile.save_soon();
    }
    push(make_overview(*this, {progress_in(*kept), services_.redraw, services_.pars, kept}));
    return *kept;
}

bool Navigator::resume_in_pack(const RecentGame& game) {
    for (const UserPacks::Id id : services_.packs.all_ids()) {
        if (services_.packs.at(id).id != game.in_pack->pack) {
            continue;
        }
        const Campaign pack = services_.making.current(services_.packs.at(id));
        const auto puzzle = std::ranges::find(pack.puzzles, game.fingerprint, &Puzzle::fingerprint);
        if (puzzle != pack.puzzles.end()) {
            play({&open_pack(pack), static_cast<std::size_t>(puzzle - pack.puzzles.begin())});
            return true;
        }
    }
    return false;
}

std::optional<Sequel> Navigator::sequel_of(const Campaign& campaign) {
    const auto sequel = std::ranges::find(services_.campaigns, campaign.leads_to, &Campaign::id);
    if (sequel == services_.campaigns.end()) {
        return std::nullopt;
    }
    return Sequel{{"sequel", words::title_of(*sequel), way_on_to(&*sequel).act},
                  sequel->theme_of(sequel->chapter_of(0))};
}

void Navigator::light_lamp(const Campaign& campaign, std::size_t chapter) {
    Services& all = services_;
    const CampaignProgress journey = progress_in(campaign);
    const Campaign* const sequel = campaign_after(campaign, all.campaigns, all.profile.progress);
    push(make_chapter_end(*this, {journey, chapter, all.audio, all.redraw,
                                  all.themes.choose(campaign.theme_of(chapter), false).scene.tune,
                                  journey.is_at_fork() ? std::optional{way_on_to(sequel)} : std::nullopt}));
}

void Navigator::show_ending(const Campaign& campaign) {
    Services& all = services_;
    // Each lamp sounds the note that its chapter's tune began on, and the campaign's own tune follows.
    std::vector<int> tune(campaign.chapters.size());
    for (std::size_t chapter = 0; chapter < tune.size(); ++chapter) {
        tune[chapter] = all.themes.choose(campaign.theme_of(chapter), false).scene.tune.front();
    }
    std::ranges::copy(all.themes.choose(campaign.theme, false).scene.tune, std::back_inserter(tune));
    const Campaign* const sequel = campaign_after(campaign, all.campaigns, all.profile.progress);
    push(make_ending(
        *this, {campaign, all.profile.progress, all.audio, all.redraw, tune, sequel, way_on_to(sequel)}));
}

void Navigator::ask_for_drift_pace() {
    Profile& profile = services_.profile;
    if (!profile.preferences.drift_timer || services_.notices.is_spoken() ||
        !profile.preferences.tell_once(drift_question)) {
        return;
    }
    const auto by_turns = [&profile] {
        profile.preferences.drift_timer = false;
        profile.save_soon();
    };
    choose(
        tr("Clock or turns?"),
        tr("In Drift, some mirrors turn by themselves. They can do that every few seconds, or only when you "
           "press Wait. The puzzles and the records are the same, and you can change this in Settings."),
        {{"by-turns", tr("By turns"), by_turns}, {"against-the-clock", tr("Against the clock")}});
}

Choice Navigator::way_on_to(const Campaign* sequel) {
    return {"way-on", tr("On to {campaign}", sequel != nullptr ? words::title_of(*sequel) : tr("Endless")),
            [this, sequel] {
                close(Screen::Role::Campaign);
                if (sequel != nullptr) {
                    open(*sequel);
                } else {
                    open(Destination::Endless);
                }
            }};
}

void Navigator::resume(const RecentGame& game) {
    Services& all = services_;
    if (const auto* const puzzle = std::get_if<EndlessPuzzle>(&game.level)) {
        push(make_endless(*this, {all.profile, all.tasks, all.random}, *puzzle));
    } else if (const auto* const daily = std::get_if<DailyPuzzle>(&game.level)) {
        push(make_daily(*this, {all.profile, all.environment.today, all.tasks, all.redraw, all.sharing},
                        *daily));
    } else if (!game.in_pack || !resume_in_pack(game)) {
        try {
            play(parse_level(game.code).level);
        } catch (const InputError& error) {
            all.notices.post(tr("The last game cannot be opened: {cause}", error.message()));
            all.profile.progress.played_since.reset();
        }
    }
}

void Navigator::play(const Puzzle& puzzle, PlayOptions options) {
    Services& all = services_;
    const bool is_for_record = options.mode == PlayMode::Play;
    if (is_for_record) {
        RecentGame& game = all.profile.progress.played_since.emplace(as_recent_game(puzzle));
        game.code = puzzle.is_custom() ? share_code(puzzle.level) : "";
        all.profile.save_soon();
    }
    push(make_play(*this,
                   {all.profile, all.tasks, all.audio, all.redraw, all.input, all.notices, all.sharing,
                    all.exports, all.themes},
                   puzzle, std::move(options)));
    if (is_for_record && puzzle.level.drift_period) {
        ask_for_drift_pace();
    }
}

void Navigator::play(CampaignPosition position) {
    const Campaign& campaign = *position.campaign;
    const CampaignProgress journey = progress_in(campaign);
    const std::optional<std::size_t> chapter = campaign.chapter_of(position.index);
    const auto is_chapter_finished = [journey, chapter] {
        return chapter && journey.is_finished(journey.campaign().chapters[*chapter]);
    };
    const auto go_on = [=, this, was_complete = journey.is_complete(), was_finished = is_chapter_finished()] {
        // What has just been finished is celebrated by the overview, which the player is now back on.
        if (was_finished != is_chapter_finished() || was_complete != journey.is_complete()) {
            return;
        }
        if (const auto next = journey.after_winning(position.index)) {
            play({position.campaign, *next});
        } else {
            show_ending(journey.campaign());
        }
    };
    const auto sequel = std::ranges::find(services_.campaigns, campaign.leads_to, &Campaign::id);
    const std::string& theme = campaign.theme_of(chapter);
    const bool leads_on =
        position.index + 1 == campaign.puzzles.size() && sequel != services_.campaigns.end();
    play(position.puzzle(), {.heading = words::heading_for(position),
                             .theme = theme.empty() ? std::nullopt : std::optional{theme},
                             .is_lamp_lit = chapter ? std::optional{is_chapter_finished()} : std::nullopt,
                             .onward = {"next", tr("Next"), go_on},
                             .extra = leads_on ? std::optional{way_on_to(&*sequel)} : std::nullopt});
    if (std::ranges::any_of(campaign.puzzles,
                            [](const Puzzle& puzzle) { return puzzle.level.drift_period.has_value(); })) {
        ask_for_drift_pace();
    }
    if (!campaign.is_pack()) {
        services_.profile.progress.last_played = position.puzzle().id;
        services_.profile.progress.played_since.reset();
    }
}

void Navigator::play(const Level& level) {
    play(custom_puzzle(level), {level.author.empty() ? tr("Custom level") : words::byline(level.author)});
}

void Navigator::edit(const UserLevels::Entry& entry) {
    Services& all = services_;
    push(make_lab(*this,
                  {all.levels, all.editors, all.profile, all.input, all.tasks, all.audio, all.redraw,
                   all.notices, all.sharing},
                  entry));
}

void Navigator::edit(const UserPacks::Entry& entry) {
    push(make_pack_editor(*this, shelves_in(services_), entry));
}

Level Navigator::copy_of(const Puzzle& puzzle) const {
    Level level = puzzle.level;
    level.identity.clear();
    for (std::string* const text : {&level.lesson, &level.story, &level.hint}) {
        *text = services_.language.say(words::level_text(*text));
    }
    if (const std::string name = services_.language.say(tr("{name} (copy)", words::title_of(puzzle)));
        name.size() <= max_name_bytes) {
        level.name = name;
        const std::vector<UserLevels::Id> shelf = services_.levels.all_ids();
        const auto has_that_name = [&](UserLevels::Id id) {
            return services_.levels.find(id)->name == level.name;
        };
        for (int number = 2; std::ranges::any_of(shelf, has_that_name); ++number) {
            level.name = numbered_name(name, number);
        }
    }
    return level;
}

void Navigator::edit_as_new(const Level& level) {
    edit(UserLevels::Entry{services_.levels.add(level), level});
}

void Navigator::choose(Phrase title, Phrase text, std::vector<Choice> choices, Screen::Role role) {
    push(make_dialog(*this, std::move(title), std::move(text), std::move(choices), role));
}

void Navigator::ask(Prompt prompt) {
    push(make_text_prompt(*this, {services_.input, services_.notices}, std::move(prompt)));
}

} // namespace refract::app
