// The ghost beam must never disagree with the click. These tests need no window: they join the same parts as
// the play screen does.

#include "screens/play/bindings.hpp"
#include "screens/play/play_input.hpp"
#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/random_levels.hpp"
#include "support/tray_boards.hpp"

#include "refract/io/level_file.hpp"

#include <map>

namespace refract::test {
namespace {

using app::BindingContext;
using Phase = app::Pointer::Phase;

constexpr std::array every_device{Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller};

struct Hands {
    explicit Hands(const Puzzle& puzzle, PlayMode mode = PlayMode::Play)
        : session(puzzle, mode, fixture.progress, fixture.tasks) {
        layout.board = app::BoardLayout::fit({0, 0, 900, 900}, puzzle.level.size(), 1);
    }

    [[nodiscard]] const Board& board() const { return session.game().state().board; }
    [[nodiscard]] app::Point cross_on(Cell cell) const { return layout.board.remove_badge(cell).center(); }

    void point(Phase phase, app::Point at, Device device, app::Pointer::Button button = {}) {
        input.on_pointer({phase, at, at, button}, device);
    }

    void press(app::Action action, Device device) {
        if (const auto command = app::command_for(action, app::context_of(controls.state()), device)) {
            controls.perform(*command);
        }
    }

    /// The board that the player is shown to be about to get: by the ghost beam, or by the piece in hand.
    [[nodiscard]] std::optional<Board> promised(Device device) const {
        const auto* const holding = controls.state().in_mode<Holding>();
        if (holding != nullptr && holding->held.fits(board())) {
            return holding->held.preview(board());
        }
        return input.preview(device);
    }

    PlayFixture fixture;
    PlaySession session;
    Controls controls{session, fixture.tasks};
    app::PlayLayout layout;
    app::PlayInput input{controls, session, layout};
};

TEST_CASE("On a placed mirror's cross, the ghost beam shows its removal", "[input]") {
    const Level level = with_tray(sketch({4, 3}, {{"A2", Emitter{}}, {"D3", Receiver{}}}), {Mirror{}});
    const Cell cell = parse_cell("B2");
    Hands hands{{CustomLevel{}, "print", level}};
    hands.session.play(Place{cell, Slope::Slash});

    hands.point(Phase::Hover, hands.layout.board.center(cell), Device::Mouse);
    hands.point(Phase::Down, hands.layout.board.center(cell), Device::Mouse);
    CHECK(slope_of(hands.input.preview(Device::Mouse).value()[cell].optic) == Slope::Backslash);
    hands.point(Phase::Cancel, hands.layout.board.center(cell), Device::Mouse);

    hands.point(Phase::Hover, hands.cross_on(cell), Device::Mouse);
    CHECK(hands.input.preview(Device::Mouse) == level.board);
    hands.point(Phase::Down, hands.cross_on(cell), Device::Mouse);
    hands.point(Phase::Up, hands.cross_on(cell), Device::Mouse);
    CHECK(hands.board() == level.board);
}

TEST_CASE("A click that strays into the next cell and comes back still places a piece", "[input]") {
    Hands hands{shipped_puzzle("lighthouse", 20)};
    const app::Point origin = hands.layout.board.center(parse_cell("B2"));
    hands.point(Phase::Down, origin, Device::Mouse);
    hands.input.on_pointer({Phase::Drag, hands.layout.board.center(parse_cell("C2")), origin}, Device::Mouse);
    hands.point(Phase::Up, origin, Device::Mouse);
    CHECK(hands.board()[parse_cell("B2")].holds<Mirror>());
}

/// Counts the inputs that were tried in each situation, and those of them that had a preview.
struct Coverage {
    int tried = 0;
    int previewed = 0;
};
using Situation = std::tuple<BoardStyle, BindingContext, Device>;

/// Aims at `cell` with the device, acts, and compares what happens with what was shown just before.
void check_input_on(Hands& hands, Cell cell, Device device, Random& random,
                    std::map<Situation, Coverage>& seen) {
    const bool is_pointing = device == Device::Mouse || device == Device::Touch;
    const app::Point at = random.below(3) == 0 ? hands.cross_on(cell) : hands.layout.board.center(cell);
    const bool is_holding = hands.controls.state().in_mode<Holding>() != nullptr;
    // The piece in hand shows where the first button would put it, whichever button is down.
    const auto button =
        static_cast<app::Pointer::Button>(device == Device::Mouse && !is_holding ? random.below(3) : 0);
    hands.point(Phase::Hover, at, Device::Mouse);
    const std::optional<Board> hovered = hands.promised(Device::Mouse);
    if (is_pointing) {
        hands.point(Phase::Down, at, device, button);
    }

    const Board before = hands.board();
    const ControlState controls = hands.controls.state();
    const std::optional<Board> promised = hands.promised(device);
    // These hide the ghost beam on purpose.
    const bool is_hidden = hands.session.is_helping() ||
                           (!is_pointing && (!controls.cursor || controls.cursor == controls.just_changed));
    if (is_pointing) {
        hands.point(Phase::Up, at, device, button);
    } else {
        hands.press(app::Action::Primary, device);
    }
    hands.session.finish_queued_moves();

    CAPTURE(name_of(cell), device, button, controls.mode.index());
    if (promised || !is_hidden) {
        REQUIRE(hands.board() == promised.value_or(before));
    }
    if (hovered && device == Device::Mouse && button == app::Pointer::Button::Primary) {
        REQUIRE(hands.board() == *hovered);
    }
    Coverage& coverage = seen[{controls.style, app::context_of(controls), device}];
    ++coverage.tried;
    coverage.previewed += promised && promised != before ? 1 : 0;
}

/// Does something that may change the mode, the selection, the marks or the hint on show.
void stir(Hands& hands, Random& random) {
    using enum app::Action;
    constexpr std::array actions{Next, Next, Next, Next, Secondary, Notes, Back,
                                 Back, Mark, Hint, Undo, Right,     Down};
    hands.press(hands.session.win() ? Undo : random.pick(std::span<const app::Action>{actions}),
                Device::Keyboard);
    hands.fixture.finish_tasks(hands.session);
    hands.session.finish_queued_moves();
    (void)hands.controls.take_events();
}

TEST_CASE("In every mode, on every cell and with every device, what is previewed is what then happens",
          "[input]") {
    Random random{24};
    std::vector<Puzzle> puzzles{shipped_puzzle("refract", 12), shipped_puzzle("lighthouse", 20),
                                shipped_puzzle("drift", 6), shipped_puzzle("dungeon", 2)};
    for (int round = 0; round < 90; ++round) {
        const Features features = round % 3 == 0 ? Features{.dividers = true, .tray = true}
                                                 : Features{round % 2 == 0, round % 3 == 1};
        puzzles.push_back({CustomLevel{}, "random", random_level(random, features)});
    }

    std::map<Situation, Coverage> seen;
    for (const Puzzle& puzzle : puzzles) {
        INFO(write_level(puzzle.level));
        const bool can_be_watched = puzzle.par().has_value();
        for (const PlayMode mode : {PlayMode::Play, can_be_watched ? PlayMode::Watch : PlayMode::Trial}) {
            Hands hands{puzzle, mode};
            for (const Device device : every_device) {
                for (const Cell cell : puzzle.level.board.cells()) {
                    if (hands.session.win() || random.below(3) == 0) {
                        stir(hands, random);
                    }
                    check_input_on(hands, cell, device, random, seen);
                }
            }
        }
    }

    using enum BindingContext;
    for (const Device device : every_device) {
        CAPTURE(device);
        CHECK(seen[{BoardStyle::Plain, OnBoard, device}].previewed >= 10);
        CHECK(seen[{BoardStyle::Room, OnBoard, device}].previewed >= 10);
        CHECK(seen[{BoardStyle::WithTray, WithTray, device}].previewed >= 10);
        CHECK(seen[{BoardStyle::WithTray, InHand, device}].previewed >= 5);
        for (const BoardStyle style : {BoardStyle::Plain, BoardStyle::WithTray, BoardStyle::Room}) {
            CHECK(seen[{style, InNotes, device}].tried >= 10);
            CHECK(seen[{style, InPlayback, device}].tried >= 10);
        }
    }
}

TEST_CASE("Every command can be given with the key that is shown for it", "[input]") {
    for (int number = 0; number <= static_cast<int>(Command::Rewind); ++number) {
        const auto command = static_cast<Command>(number);
        for (const Device device : {Device::Keyboard, Device::Controller}) {
            const auto works_in = [&](BindingContext context) {
                return app::command_for(app::action_for(command, context, device), context, device) ==
                       command;
            };
            using enum BindingContext;
            CAPTURE(command, device);
            CHECK(std::ranges::any_of(std::array{OnBoard, WithTray, InHand, InNotes, InPlayback}, works_in));
        }
    }
}

} // namespace
} // namespace refract::test
