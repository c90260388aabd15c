#include "app/players.hpp"

#include "board/tray_layout.hpp"
#include "screens/play/bindings.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/functional.hpp"
#include "refract/core/keywords.hpp"

namespace refract::test {
namespace {

using app::Action;
using app::Point;

constexpr int most_presses = 100;

/// Keyboard and controller: both move a focus or a cursor, and then act on it.
class ButtonPlayer : public Player {
public:
    explicit ButtonPlayer(Rig& rig) : rig_(rig) {}

    void use(std::string_view control) override {
        rig_.work();
        const app::Rect goal = rig_.control(control);
        std::map<std::string, int> visits;
        repeat_until([&] { return focused() == control; },
                     [&] {
                         const app::Rect here = rig_.control(focused());
                         const bool is_level = goal.y < here.bottom() && goal.bottom() > here.y;
                         // Where one way has led back to the same control, a player tries the other.
                         if (is_level == (visits[focused()]++ % 2 == 1)) {
                             press(goal.y > here.y ? Action::Down : Action::Up);
                         } else {
                             press(goal.x > here.x ? Action::Right : Action::Left);
                         }
                     });
        press(Action::Primary);
    }

    void go_back() override { press(Action::Back); }
    void open_menu() override { press(Action::Menu); }
    void trigger(Action action, std::string_view /*control*/) override { press(action); }

    void use_note_tool(int steps, std::string_view /*control*/) override {
        for (; steps > 0; --steps) {
            press(Action::Next);
        }
    }

    void draw(std::span<const Cell> corners) override {
        for (const Cell& corner : corners) {
            select(corner, {});
            if (&corner == &corners.front() || &corner == &corners.back()) {
                press(Action::Primary);
            }
        }
    }

    void make_on_board(const Move& move, const State& state) override {
        if (const auto cell = cell_of(move)) {
            select(*cell, state);
        } else if (!std::holds_alternative<Wait>(move) && selected()) {
            press(Action::Back);
        }
        press(std::visit(
            Overloaded{
                [](Turn turn) { return turn.spin == Spin::Clockwise ? Action::Primary : Action::Secondary; },
                [](Place place) { return place.slope == Slope::Slash ? Action::Primary : Action::Secondary; },
                [](Remove) { return Action::Remove; },
                [](Toggle) { return Action::Toggle; },
                [](Flip) { return Action::Flip; },
                [](Drive drive) { return app::action_for(drive.direction); },
                [](Walk walk) { return app::action_for(walk.direction); },
                [](Press) { return Action::Press; },
                [](Wait) { return Action::Wait; },
                [](const auto& /*with_tray*/) -> Action { throw std::logic_error("that takes place()"); },
            },
            move));
    }

    void place(const Optic& piece, Cell cell, const Tray& left) override {
        if (!selected()) {
            // An arrow wakes the cursor. `select` would use Tab, which here takes a piece from the tray.
            press(Action::Up);
        }
        select(cell, {});
        for (int kinds = count_kinds_until(piece, left); kinds >= 0; --kinds) {
            press(Action::Next);
        }
        for (int turns = count_turns_for(piece); turns > 0; --turns) {
            press(Action::Secondary);
        }
        press(Action::Primary);
    }

protected:
    virtual void press(Action action) = 0;
    Rig& rig() { return rig_; }

private:
    std::string focused() { return rig_.game().page().focus().focused; }

    /// From the line under the board, which starts like "C4 · ".
    std::optional<Cell> selected() {
        for (const app::Label& label : rig_.game().page().labels()) {
            if (const std::size_t dot = label.text.find(" · "); dot <= 3) {
                return parse_cell(label.text.substr(0, dot));
            }
        }
        return std::nullopt;
    }

    void select(Cell cell, const State& state) {
        if (state.character) {
            repeat_until([&] { return selected() == cell; }, [&] { press(Action::Next); });
            return;
        }
        if (!selected()) {
            press(Action::Next);
        }
        const Cell from = selected().value_or(cell);
        for (int step = std::abs(cell.x - from.x); step > 0; --step) {
            press(cell.x > from.x ? Action::Right : Action::Left);
        }
        for (int step = std::abs(cell.y - from.y); step > 0; --step) {
            press(cell.y > from.y ? Action::Down : Action::Up);
        }
    }

    void repeat_until(const std::function<bool()>& is_done, const std::function<void()>& step) {
        for (int count = 0; !is_done(); ++count) {
            if (count == most_presses) {
                throw std::runtime_error("the buttons never got there; the screen says: " + rig_.text());
            }
            step();
        }
    }

    Rig& rig_;
};

class KeyboardPlayer final : public ButtonPlayer {
public:
    using ButtonPlayer::ButtonPlayer;

private:
    void press(Action action) override {
        const std::map<Action, SDL_Keycode> keys{
            {Action::Up, SDLK_UP},         {Action::Down, SDLK_DOWN},     {Action::Left, SDLK_LEFT},
            {Action::Right, SDLK_RIGHT},   {Action::Primary, SDLK_SPACE}, {Action::Secondary, SDLK_SPACE},
            {Action::Remove, SDLK_DELETE}, {Action::Toggle, SDLK_t},      {Action::Flip, SDLK_f},
            {Action::Press, SDLK_e},       {Action::Wait, SDLK_n},        {Action::Next, SDLK_TAB},
            {Action::Back, SDLK_ESCAPE},   {Action::Menu, SDLK_m},        {Action::Hint, SDLK_h},
            {Action::Notes, SDLK_v},       {Action::Keep, SDLK_c},        {Action::Return, SDLK_b},
            {Action::NextCase, SDLK_q}};
        rig().key(keys.at(action), action == Action::Secondary ? KMOD_LSHIFT : KMOD_NONE);
    }
};

class ControllerPlayer final : public ButtonPlayer {
public:
    explicit ControllerPlayer(Rig& plugged_into) : ButtonPlayer(plugged_into), controller_(plugged_into) {}

private:
    void press(Action action) override {
        const std::map<Action, SDL_GameControllerAxis> axes{
            {Action::Next, SDL_CONTROLLER_AXIS_RIGHTX},
            {Action::Flip, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
            {Action::Wait, SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
            {Action::NextCase, SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
            {Action::Right, SDL_CONTROLLER_AXIS_LEFTX},
            {Action::Up, SDL_CONTROLLER_AXIS_LEFTY}};
        const std::map<Action, SDL_GameControllerButton> buttons{
            {Action::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, {Action::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
            {Action::Primary, SDL_CONTROLLER_BUTTON_A},      {Action::Press, SDL_CONTROLLER_BUTTON_A},
            {Action::Secondary, SDL_CONTROLLER_BUTTON_X},    {Action::Remove, SDL_CONTROLLER_BUTTON_Y},
            {Action::Toggle, SDL_CONTROLLER_BUTTON_Y},       {Action::Back, SDL_CONTROLLER_BUTTON_B},
            {Action::Menu, SDL_CONTROLLER_BUTTON_START},     {Action::Hint, SDL_CONTROLLER_BUTTON_BACK},
            {Action::Notes, SDL_CONTROLLER_BUTTON_LEFTSTICK}};
        // Checkpoints have no buttons of their own, and are on the triggers while the notes are open.
        if (action == Action::Keep || action == Action::Return) {
            const Command command =
                action == Action::Keep ? Command::ToggleCheckpoint : Command::ReturnToCheckpoint;
            action = app::action_for(command, app::BindingContext::InNotes, Device::Controller);
        }
        if (axes.contains(action)) {
            controller_.flick(axes.at(action), action != Action::Up);
        } else {
            controller_.press(buttons.at(action));
        }
    }

    VirtualController controller_;
};

/// Mouse and touch: both point at cells and at buttons.
class PointerPlayer final : public Player {
public:
    PointerPlayer(Rig& rig, bool is_finger) : rig_(rig), is_finger_(is_finger) {}

    void use(std::string_view control) override {
        rig_.work();
        tap(rig_.control(control).center());
    }
    void go_back() override { use("back"); }
    void open_menu() override { use("menu"); }
    void trigger(Action /*action*/, std::string_view control) override { use(control); }
    void use_note_tool(int /*steps*/, std::string_view control) override { use(control); }

    void draw(std::span<const Cell> corners) override {
        const std::vector<Point> points = mapped(corners, [this](Cell cell) { return rig_.cell(cell); });
        rig_.pause();
        if (is_finger_) {
            rig_.finger(SDL_FINGERDOWN, points.front());
        } else {
            rig_.mouse_button(SDL_MOUSEBUTTONDOWN, points.front());
        }
        for (const Point point : points) {
            if (is_finger_) {
                rig_.finger(SDL_FINGERMOTION, point);
            } else {
                rig_.hover(point);
            }
        }
        if (is_finger_) {
            rig_.finger(SDL_FINGERUP, points.back());
        } else {
            rig_.mouse_button(SDL_MOUSEBUTTONUP, points.back());
        }
    }

    /// A mouse with one button chooses, and then points. A finger chooses, and then drags.
    void place(const Optic& piece, Cell cell, const Tray& /*left*/) override {
        const Point slot = rig_.control(app::slot_id(piece)).center();
        tap(slot);
        for (int turns = count_turns_for(piece); turns > 0; --turns) {
            use("turn-in-hand");
        }
        if (is_finger_) {
            rig_.finger(SDL_FINGERDOWN, slot);
            rig_.finger(SDL_FINGERMOTION, rig_.cell(cell));
            rig_.finger(SDL_FINGERUP, rig_.cell(cell));
        } else {
            tap(rig_.cell(cell));
        }
    }

    void make_on_board(const Move& move, const State& state) override {
        const auto act = [&](Cell cell, bool is_primary, std::string_view tool) {
            if (state.character) {
                select(cell, state);
                use(tool);
            } else {
                tap(rig_.cell(cell), !is_primary);
            }
        };
        std::visit(Overloaded{
                       [&](Turn turn) {
                           act(turn.cell, turn.spin == Spin::Clockwise,
                               turn.spin == Spin::Clockwise ? "turn" : "turn-back");
                       },
                       [&](Place place) {
                           act(place.cell, place.slope == Slope::Slash,
                               place.slope == Slope::Slash ? "place-slash" : "place-backslash");
                       },
                       [&](Remove remove) {
                           tap(rig_.cell(remove.cell, {0, -0.36F}));
                       },
                       [&](Toggle toggle) { act(toggle.cell, true, "toggle"); },
                       [&](Flip flip) { act(flip.cell, true, "flip"); },
                       [&](Drive drive) {
                           if (state.character == drive.cell) {
                               act(drive.cell, true, keyword(drive.direction));
                           } else {
                               drag(drive.cell, drive.direction);
                           }
                       },
                       [&](Walk walk) {
                           drag(state.character.value_or(Cell{0, 0}), walk.direction);
                       },
                       [&](Press) {
                           deselect(state);
                           use("press");
                       },
                       [&](Wait) { use("wait"); },
                       [](const auto& /*with_tray*/) { throw std::logic_error("that takes place()"); },
                   },
                   move);
    }

private:
    void deselect(const State& state) {
        for (const char* const tool : {"turn", "flip", "deselect", "place-slash"}) {
            if (rig_.has_control(tool)) {
                tap(rig_.cell(state.character.value_or(Cell{0, 0})));
            }
        }
    }

    void select(Cell cell, const State& state) {
        deselect(state);
        tap(rig_.cell(cell));
    }

    void tap(Point at, bool is_secondary = false) {
        if (!is_finger_) {
            rig_.click(at, is_secondary ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT);
            return;
        }
        rig_.pause();
        rig_.finger(SDL_FINGERDOWN, at);
        rig_.wait(is_secondary ? 0.6F : 0);
        rig_.finger(SDL_FINGERUP, at);
    }

    void drag(Cell from, Direction direction) {
        rig_.pause();
        const Point start = rig_.cell(from);
        const Cell step = stepped({0, 0}, direction);
        const Point end =
            rig_.cell(from, {static_cast<float>(step.column()), static_cast<float>(step.row())});
        if (is_finger_) {
            rig_.finger(SDL_FINGERDOWN, start);
            rig_.finger(SDL_FINGERUP, end);
        } else {
            rig_.mouse_button(SDL_MOUSEBUTTONDOWN, start);
            rig_.mouse_button(SDL_MOUSEBUTTONUP, end);
        }
    }

    Rig& rig_;
    bool is_finger_;
};

} // namespace

int Player::count_kinds_until(const Optic& piece, const Tray& left) {
    std::vector<Optic> kinds;
    for (const Stock& stock : left) {
        kinds.insert(kinds.end(), stock.count > 0 ? 1 : 0, stock.piece);
    }
    const auto last = std::ranges::find(kinds, as_stocked(last_taken_));
    const auto steps =
        std::ranges::find(kinds, as_stocked(piece)) - (last == kinds.end() ? kinds.begin() : last);
    return static_cast<int>((steps + std::ssize(kinds)) % std::ssize(kinds));
}

int Player::count_turns_for(const Optic& piece) {
    const std::vector<Optic> poses =
        poses_of(as_stocked(last_taken_) == as_stocked(piece) ? last_taken_ : *as_stocked(piece));
    last_taken_ = piece;
    return static_cast<int>(std::ranges::find(poses, piece) - poses.begin());
}

void Player::make(const Level& level, const Move& move, const State& state) {
    if (!level.has_tray()) {
        make_on_board(move, state);
        return;
    }
    last_taken_ = state.board == level.board ? Optic{} : last_taken_;
    const Cell cell = cell_of(move).value();
    place(replay(level, state, {&move, 1}).board[cell].optic, cell, left_in_tray(level, state.board));
}

void Player::solve(const Level& level) {
    State state = start_state(level);
    for (const Move& move : level.solution) {
        make(level, move, state);
        state = std::get<Outcome>(apply_move(level, state, move)).state;
    }
}

std::unique_ptr<Player> player_with(Device device, Rig& rig) {
    if (device == Device::Keyboard) {
        return std::make_unique<KeyboardPlayer>(rig);
    }
    if (device == Device::Controller) {
        return std::make_unique<ControllerPlayer>(rig);
    }
    return std::make_unique<PointerPlayer>(rig, device == Device::Touch);
}

VirtualController::VirtualController(Rig& rig)
    : rig_(rig), index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                  SDL_CONTROLLER_BUTTON_MAX, 0)),
      joystick_(app::throw_if_null(SDL_JoystickOpen(index_), "cannot attach a virtual controller")) {
    for (const SDL_GameControllerAxis trigger :
         {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
        SDL_JoystickSetVirtualAxis(joystick_.get(), trigger, SDL_JOYSTICK_AXIS_MIN);
    }
    rig_.game().update(0);
}

VirtualController::~VirtualController() {
    joystick_.reset();
    SDL_JoystickDetachVirtual(index_);
}

void VirtualController::set(SDL_GameControllerButton button, bool pressed) {
    SDL_JoystickSetVirtualButton(joystick_.get(), button, pressed ? SDL_PRESSED : SDL_RELEASED);
    rig_.game().update(0);
}

void VirtualController::press(SDL_GameControllerButton button) {
    rig_.pause();
    set(button, true);
    set(button, false);
}

void VirtualController::flick(SDL_GameControllerAxis axis, bool positive) {
    const int rest = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? SDL_JOYSTICK_AXIS_MIN : 0;
    for (const int value : {positive ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN, rest}) {
        SDL_JoystickSetVirtualAxis(joystick_.get(), axis, static_cast<Sint16>(value));
        rig_.game().update(0);
    }
}

} // namespace refract::test
