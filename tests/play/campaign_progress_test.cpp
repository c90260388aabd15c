#include "support/catch.hpp"

#include "refract/play/progress/campaign_progress.hpp"

namespace refract::test {
namespace {

/// Three chapters of four levels, of which three open the next.
struct Voyage {
    Voyage() {
        for (int number = 0; number < 12; ++number) {
            campaign.puzzles.push_back({CampaignLevel{"sea", number}, std::to_string(number), {}});
        }
        campaign.chapters = {{"One", 0, 4}, {"Two", 4, 4}, {"Three", 8, 4}};
        campaign.wins_to_open_next = 3;
    }

    void clear(std::initializer_list<std::size_t> levels) {
        for (const std::size_t level : levels) {
            progress.record_win(campaign.puzzles.at(level), 1);
        }
    }

    Campaign campaign;
    Progress progress;
    Preferences preferences;
    CampaignProgress journey{campaign, progress, preferences};
};

TEST_CASE("Enough levels of a chapter open the next, whichever they are", "[play]") {
    Voyage voyage;
    voyage.clear({0, 3});
    CHECK(voyage.journey.count_to_open(1) == 1);
    CHECK_FALSE(voyage.journey.is_open(4));
    CHECK(voyage.journey.after_winning(3) == 1);
    voyage.clear({2});
    CHECK(voyage.journey.after_winning(3) == 4);
    CHECK_FALSE(voyage.journey.is_open(8));
    CHECK_FALSE(voyage.journey.is_finished(voyage.campaign.chapters[0]));
}

TEST_CASE("The setting opens every chapter, and so does having played in one", "[play]") {
    Voyage voyage;
    voyage.preferences.opens_all_chapters = true;
    CHECK(voyage.journey.is_open(11));
    voyage.clear({9});
    voyage.preferences.opens_all_chapters = false;
    CHECK(voyage.journey.is_open(11));
    CHECK_FALSE(voyage.journey.is_open(7));
}

TEST_CASE("Continue never leads into a chapter that is closed", "[play]") {
    Voyage voyage;
    voyage.clear({3});
    voyage.progress.last_played = CampaignLevel{"sea", 3};
    CHECK(std::get<CampaignPosition>(
              where_to_continue({&voyage.campaign, 1}, voyage.progress, voyage.preferences))
              .index == 0);
}

TEST_CASE("Next skips what is solved, until everything is", "[play]") {
    Voyage voyage;
    voyage.preferences.opens_all_chapters = true;
    voyage.clear({1, 2, 3, 4, 11});
    CHECK(voyage.journey.after_winning(1) == 5);
    CHECK(voyage.journey.after_winning(11) == 8);
    voyage.clear({0, 5, 6, 7, 8, 9, 10});
    CHECK(voyage.journey.after_winning(5) == 6);
    CHECK_FALSE(voyage.journey.after_winning(11));
}

TEST_CASE("Continue leads on to the next campaign at the fork, unless the player has stayed", "[play]") {
    Voyage voyage;
    voyage.campaign.id = "sea";
    voyage.campaign.leads_to = "sky";
    voyage.campaign.leads_on_after = 1;
    const std::vector campaigns{voyage.campaign,
                                Campaign{.id = "sky", .puzzles = {{CampaignLevel{"sky", 1}, "sky", {}}}}};
    const auto continued_after = [&](int last_played) {
        voyage.progress.last_played = CampaignLevel{"sea", last_played};
        return std::get<CampaignPosition>(where_to_continue(campaigns, voyage.progress, voyage.preferences))
            .campaign->id;
    };
    voyage.clear({0, 1, 2});
    CHECK(continued_after(2) == "sea");
    voyage.clear({3});
    CHECK(continued_after(3) == "sky");
    CHECK(continued_after(4) == "sea");
    voyage.clear({4});
    CHECK(continued_after(3) == "sea");
}

TEST_CASE("Continue takes up the last game of any mode, and never offers one that is done", "[play]") {
    Voyage voyage;
    Progress& progress = voyage.progress;
    const std::vector<Campaign> campaigns{voyage.campaign,
                                          {.id = "land",
                                           .title = "",
                                           .tagline = "",
                                           .theme = "",
                                           .ending = "",
                                           .puzzles = {{CampaignLevel{"land", 1}, "land", {}}}}};
    const auto offered = [&] {
        return std::visit(Overloaded{[](std::monostate) { return std::string{}; },
                                     [](CampaignPosition position) { return id_text(position.puzzle().id); },
                                     [](const RecentGame& game) { return id_text(game.level); }},
                          where_to_continue(campaigns, progress, voyage.preferences));
    };
    progress.last_played = CampaignLevel{"sea", 1};
    progress.played_since = {parse_puzzle_id("endless/easy/7"), "seven"};
    CHECK(offered() == "endless/easy/7");
    progress.record_win({parse_puzzle_id("endless/easy/7"), "seven", {}}, 3);
    CHECK(offered() == "sea/01");

    voyage.clear({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
    progress.unfinished["1"] = {{"turn A1", "restart"}};
    CHECK(offered() == "land/01");
    progress.unfinished["1"].undone = 1;
    CHECK(offered() == "sea/01");
    progress.unfinished.clear();
    progress.record_win(campaigns[1].puzzles[0], 1);
    CHECK(offered().empty());
}

} // namespace
} // namespace refract::test
