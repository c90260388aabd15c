#include "app/layout.hpp"
#include "app/players.hpp"
#include "support/catch.hpp"
#include "ui/pagination.hpp"

namespace refract::test {
namespace {

using app::ControlRole;

/// A screen with one control, which has no name and counts its clicks.
class NamelessScreen final : public app::Screen {
public:
    using Screen::Screen;

    void compose(app::Page& page) const override {
        page.add(
            {"nameless", "", {10, 10, 100, 50}, callback(this, [](NamelessScreen& self) { ++self.clicks; })});
    }

    int clicks = 0;
};

NamelessScreen& open_nameless_screen(Rig& rig) {
    app::Navigator& screens = rig.services().screens;
    auto screen = std::make_unique<NamelessScreen>(screens);
    NamelessScreen& opened = *screen;
    screens.push(std::move(screen));
    rig.wait(0.02F);
    return opened;
}

void check_control(Rig& rig, std::string_view id, ControlRole role, std::string_view name,
                   std::string_view value) {
    CAPTURE(id);
    const app::Page page = rig.game().page();
    const app::Control* const control = page.find(id);
    REQUIRE(control != nullptr);
    CHECK(control->role == role);
    CHECK(control->name.english() == name);
    CHECK(control->value.english() == value);
}

TEST_CASE("The layout check notices a control without a name", "[controls]") {
    Rig rig;
    open_nameless_screen(rig);
    CHECK(layout_faults(rig) == "control without a name: nameless\n");
}

TEST_CASE("A callback changes the screen that composed it", "[controls]") {
    Rig rig;
    const NamelessScreen& screen = open_nameless_screen(rig);
    rig.click(rig.control("nameless").center());
    CHECK(screen.clicks == 1);
}

TEST_CASE("A control tells its name, its role and its present value", "[controls]") {
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("settings");
    check_control(rig, "text-size", ControlRole::Slider, "Text size", "100%");
    check_control(rig, "mute", ControlRole::Switch, "Mute", "Off");
    player->use("mute");
    check_control(rig, "mute", ControlRole::Switch, "Mute", "On");

    player->use_all({"back", "the-lab", "new-level", "erase"});
    check_control(rig, "erase", ControlRole::Option, "Erase", "");
    CHECK(rig.game().page().find("erase")->is_selected);
    CHECK_FALSE(rig.game().page().find("paint")->is_selected);
    check_control(rig, "menu", ControlRole::Button, "Menu", "");
    CHECK_FALSE(rig.shows("Menu"));

    player->use_all({"details", "name"});
    rig.type("Mine");
    player->use("ok");
    check_control(rig, "name", ControlRole::TextField, "Name", "Mine");
}

TEST_CASE("Pagination always shows a sheet that exists", "[controls]") {
    app::Pagination sheets{.per_sheet = 10, .items = 25};
    sheets.turn_to(7);
    CHECK(sheets.first() == 20);
    CHECK(sheets.end() == 25);
    sheets.cycle(1);
    CHECK(sheets.sheet == 0);
    sheets.show_item(24);
    sheets.resize(20);
    CHECK(sheets.first() == 10);
    sheets.resize(0);
    CHECK(sheets.first() == 0);
    CHECK(sheets.end() == 0);
}

} // namespace
} // namespace refract::test
