#include "app/layout.hpp"
#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include <nlohmann/json.hpp>

namespace refract::test {
namespace {

/// The game's resources with more campaigns, of 1, 2, 3... levels and the last of 70. None stores a solution,
/// and only the second has a guide.
void add_campaigns(const std::filesystem::path& resources, int count) {
    std::filesystem::copy(find_resources(), resources, std::filesystem::copy_options::recursive);
    nlohmann::json list = nlohmann::json::parse(contents_of(resources / "levels" / "campaigns.json"));
    for (int number = 1; number <= count; ++number) {
        const std::string id = fmt::format("extra{}", number);
        const int levels = number == count ? 70 : number;
        list.push_back({{"id", id}, {"title", fmt::format("Extra {}", number)}, {"levels", levels}});
        for (int index = 0; index < levels; ++index) {
            Level level = shipped("refract", 1 + index % 30);
            level.solution.clear();
            level.board[{number, 5}].item = Item::Key1;
            level.board[{index / 30, 0}].item = Item::Key2;
            write_file_atomically(resources / "levels" / id /
                                      level_file_name(static_cast<std::size_t>(index)),
                                  write_level(level));
        }
        if (number % 2 == 0) {
            std::filesystem::copy(resources / "assets" / "guide" / "drift",
                                  resources / "assets" / "guide" / id);
        }
    }
    write_file_atomically(resources / "levels" / "campaigns.json", list.dump());
}

TEST_CASE("Campaigns that are added as data alone work on every screen", "[campaigns]") {
    const int count = GENERATE(1, 2, 7);
    CAPTURE(count);
    const Scratch scratch;
    add_campaigns(scratch / "resources", count);
    Rig rig{{.data_dir = {}, .resources = scratch / "resources"}, cramped()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    std::string faults;
    const auto visit = [&](const std::string& control) {
        while (!rig.has_control(control)) {
            player->use("next-sheet");
            faults += layout_faults(rig);
        }
        player->use(control);
        rig.game().draw();
        faults += layout_faults(rig);
    };

    for (const Campaign& campaign :
         std::span{rig.services().campaigns}.last(static_cast<std::size_t>(count))) {
        visit("campaign " + campaign.id);
        const std::size_t first = campaign.puzzles.size() == 70 ? 69 : 0;
        visit(id_text(campaign.puzzles[first].id));
        rig.key(SDLK_F1);
        CHECK(std::ranges::any_of(control_ids(rig),
                                  [](const std::string& id) { return id.starts_with("tab "); }));
        faults += layout_faults(rig);
        rig.key(SDLK_ESCAPE);
        for (std::size_t index = first; index < campaign.puzzles.size(); ++index) {
            const Level original = shipped("refract", 1 + static_cast<int>(index) % 30);
            CHECK(rig.figure("Par") == std::to_string(cost(original.solution)));
            player->solve(original);
            CHECK(rig.shows("Solved at par"));
            visit("next");
        }
        visit(first == 0 ? "all-levels" : "back");
        CHECK(rig.figure("At par") == std::to_string(campaign.puzzles.size() - first));
        visit("back");
    }
    const std::string last = "campaign " + rig.services().campaigns.back().id;
    CHECK(rig.game().page().find(last)->value.english() == "1 of 70 levels");
    visit("continue");
    CHECK(rig.shows("level 1 of 70"));
    for (const char* const control : {"back", "back", "guide", "tab controls", "back", "endless", "back",
                                      "daily", "back", "settings", "back", "the-lab"}) {
        visit(control);
    }
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("A faulty list of campaigns is refused by name", "[campaigns]") {
    const Scratch scratch;
    const auto fault_in = [&scratch](std::string_view list) {
        write_file_atomically(scratch / "levels" / "campaigns.json", list);
        return error_of([&] { return load_campaigns(scratch.path()); });
    };
    CHECK(mentions(fault_in("[]"), "campaigns.json: it lists no campaign"));
    CHECK(mentions(fault_in(R"([{"id": "a", "title": "A", "unit": "rooms"}])"), "did you mean \"room\"?"));
}

} // namespace
} // namespace refract::test
