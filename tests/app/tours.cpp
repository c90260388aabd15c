#include "app/tours.hpp"

#include "app/layout.hpp"
#include "board/board_layout.hpp"
#include "support/flawed_levels.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/play/progress/daily.hpp"

#include <fmt/ranges.h>

#include <set>

namespace refract::test {
namespace {

/// One game on a tour.
class Tourist {
public:
    Tourist(const Tour& tour, const app::Launch& launch, Device device = Device::Mouse)
        : rig(sized(launch, tour.size), cramped()), player(player_with(device, rig)), tour_(tour) {
        tour.prepare(rig);
    }

    Rig rig;
    std::unique_ptr<Player> player;

    void look() {
        const std::string found = tour_.inspect(rig);
        for (const std::string_view line : split(found, "\n")) {
            faults_.emplace(line);
        }
    }

    void visit(std::initializer_list<std::string_view> controls) {
        for (const std::string_view control : controls) {
            player->use(control);
            look();
        }
    }

    void wait_for(const char* control) {
        rig.wait_until([&] { return rig.has_control(control); });
        look();
    }

    [[nodiscard]] std::string faults() const {
        return faults_.empty() ? "" : fmt::format("{}\n", fmt::join(faults_, "\n"));
    }

private:
    const Tour& tour_;
    std::set<std::string> faults_;
};

} // namespace

std::string Tour::every_level(Device device) const {
    Tourist tourist{*this, {}, device};
    Rig& rig = tourist.rig;
    for (const Campaign& campaign : rig.services().campaigns) {
        tourist.visit({"campaign " + campaign.id});
        for (const Puzzle& puzzle : campaign.puzzles) {
            if (rig.has_control(id_text(puzzle.id))) {
                tourist.visit({id_text(puzzle.id)});
            }
            State state = start_state(puzzle.level);
            const app::Point first = rig.cell({0, 0});
            const float side = rig.cell({0, 0}, {1, 0}).x - first.x;
            for (const Cell cell : state.board.cells()) {
                if (device == Device::Mouse && state.board[cell] != Tile{}) {
                    rig.hover(first + app::position_of(cell) * side);
                    tourist.look();
                }
            }
            for (const Move& move : puzzle.level.solution) {
                tourist.player->make(puzzle.level, move, state);
                state = replay(puzzle.level, state, {&move, 1});
                tourist.look();
            }
            tourist.visit({"next"});
            if (rig.has_control("continue")) {
                tourist.visit({"continue"});
            }
        }
        tourist.visit({"all-levels"});
        tourist.player->go_back();
        tourist.look();
    }
    return tourist.faults();
}

std::string Tour::menus_over(std::string_view campaign) const {
    Tourist tourist{*this, on_level(campaign, 12)};
    tourist.visit({"notes", "note-trial", "note-pencil", "hint", "notes", "set-checkpoint", "checkpoints",
                   "close", "menu", "watch-the-solution", "stop-watching", "menu", "settings", "language"});
    tourist.rig.key(SDLK_ESCAPE);
    tourist.visit({"change-keys", "shortcut primary", "back", "progress", "reset-progress",
                   "keep-my-progress", "back", "guide"});
    for (const std::string& tab : control_ids(tourist.rig)) {
        if (tab.starts_with("tab ")) {
            tourist.player->use(tab);
            for (const std::string& topic : control_ids(tourist.rig)) {
                tourist.visit({topic == "back" || topic.starts_with("tab ") ? tab : topic});
            }
            tourist.rig.game().draw();
        }
    }
    return tourist.faults();
}

std::string Tour::endless_daily_and_lab() const {
    Tourist tourist{*this, {}};
    tourist.visit({"endless", "kind tray", "kind sockets", "seed easy", "ok", "cancel", "play expert", "hint",
                   "hint", "back", "back", "daily", "today"});
    tourist.player->solve(daily_level({tourist.rig.services().environment.today()}));
    tourist.look();
    tourist.visit({"show-your-solution", "close", "calendar", "back", "the-lab", "got-it", "cases",
                   "add-a-case", "all-combinations", "back", "undo", "undo", "make-it-a-puzzle",
                   "with-a-tray", "pieces-to-hide", "done", "as-a-build", "in-place", "make-it"});
    tourist.wait_for("show-solution");
    tourist.visit({"erase", "select", "select-all", "move", "pick", "link"});
    for (const std::string& brush : control_ids(tourist.rig)) {
        if (brush.starts_with("brush ")) {
            tourist.visit({brush});
        }
    }
    tourist.visit(
        {"brush cart", "runs", "runs", "runs", "runs", "runs", "runs", "runs", "brush key", "shape"});
    tourist.wait_for("show-solution");
    tourist.visit({"show-solution", "back", "play-it", "back", "menu", "resume", "details", "trim left",
                   "trim left", "look", "story", "cancel", "back", "back", "sort", "level 1", "delete"});
    tourist.rig.game().draw();
    return tourist.faults();
}

std::string Tour::making_a_pack() const {
    Tourist tourist{*this, {}};
    Rig& rig = tourist.rig;
    // Names are numbers, so that they cannot be taken for untranslated words.
    PackDraft draft;
    draft.name = "1";
    for (Level level : {with_spare_mirrors(), shipped("lighthouse", 17), with_two_ways()}) {
        level.name = std::to_string(draft.rows.size() + 10);
        level.lesson = level.hint = "";
        draft.add(custom_puzzle(level));
    }
    draft.edition = {2, parse_date("2026-09-30")};
    rig.services().packs.add(draft.finished());
    tourist.visit({"packs", "pack 1", "edit", "check-and-export"});
    tourist.wait_for("watch-unwanted");
    tourist.visit({"edit-level"});
    tourist.wait_for("suggest-edits");
    tourist.visit({"suggest-edits"});
    tourist.wait_for("suggestion 1");
    tourist.visit({"back", "back", "review 2", "edit-level"});
    tourist.wait_for("false-trails");
    tourist.visit({"false-trails", "back", "back", "review 3", "back", "add-levels", "done"});
    draft.edition.number = 1;
    draft.remove(2);
    rig.paste(write_pack(draft.finished()));
    tourist.look();
    return tourist.faults();
}

std::string Tour::hints_on(std::string_view campaign, int number) const {
    Tourist tourist{*this, on_level(campaign, number)};
    Rig& rig = tourist.rig;
    tourist.visit({"menu", "watch-the-solution"});
    tourist.wait_for("step-on");
    while (rig.has_control("step-on")) {
        tourist.visit({"step-on"});
    }
    tourist.visit({"stop-watching"});
    const std::string thinking = rig.services().language.say(tr("Thinking…"));
    // Four presses show every kind of hint that a tray level has.
    for (int presses = 0; rig.has_control("hint") && presses < (campaign == "lighthouse" ? 4 : 200);
         ++presses) {
        tourist.player->use("hint");
        rig.wait_until([&] { return !rig.shows(thinking); });
        rig.wait(rig.has_control("dismiss-hint") ? 0 : 1);
        tourist.look();
    }
    return tourist.faults();
}

std::string Tour::packs_and_bad_files() const {
    Tourist tourist{*this, {}};
    Rig& rig = tourist.rig;
    rig.services().profile.preferences.has_seen_lab = true;
    Level level = sketch({6, 5}, {{"A1", Emitter{}},
                                  {"B1", Terrain::Socket},
                                  {"D1", Terrain::Socket},
                                  {"B4", Terrain::Socket},
                                  {"D4", Terrain::Socket},
                                  {"F4", Receiver{}}});
    level.name = "Ω";
    rig.services().levels.add(level);
    tourist.visit({"the-lab", "level 1", "edit"});
    tourist.wait_for("suggest-edits");
    tourist.visit({"suggest-edits"});
    tourist.wait_for("suggestion 1");
    tourist.visit({"back", "back", "tab packs", "new-pack", "ok"});
    rig.type("Ψ");
    tourist.visit({"ok", "add-levels", "level 1", "done", "chapter", "ok", "move-down", "play-pack", "back",
                   "back", "pack 1", "close"});
    const Campaign mine = *rig.services().packs.find(rig.services().packs.loaded_ids().front());
    PackDraft edition{mine};
    Level added = shipped("refract", 1);
    added.name = "Ξ";
    edition.add(custom_puzzle(added));
    rig.paste(write_pack(edition.finished()));
    tourist.look();
    tourist.visit({"keep-mine"});
    for (const std::string& text : {std::string{"?"}, share_code(level).substr(0, 20)}) {
        rig.wait(6);
        rig.paste(text);
        rig.wait(0.1F);
        tourist.look();
    }
    return tourist.faults();
}

} // namespace refract::test
