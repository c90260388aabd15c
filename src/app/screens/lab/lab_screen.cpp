#include "board/board_camera.hpp"
#include "board/mark_painter.hpp"
#include "board/tray_layout.hpp"
#include "screens/lab/verdict_panel.hpp"
#include "screens/lab/workbench.hpp"
#include "screens/listening.hpp"
#include "screens/search_progress.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/pieces.hpp"

namespace refract::app {
namespace {

using Tool = Workbench::Tool;

constexpr const char* board_id = "board";
/// Returns the control id and the caption of each `Tool`, in the order of the enum.
std::array<std::pair<const char*, Phrase>, 6> tool_names() {
    return {{{"paint", tr_in("tool in the Lab", "Paint")},
             {"erase", tr_in("tool in the Lab", "Erase")},
             {"select", tr_in("tool in the Lab", "Select")},
             {"move", tr_in("tool in the Lab", "Move")},
             {"pick", tr_in("tool in the Lab", "Pick")},
             {"link", tr_in("tool in the Lab", "Link")}}};
}

/// The level editor's screen: the board, the tools and the palette beside it, and the solver's verdict under
/// it.
class Lab final : public Screen {
public:
    Lab(Navigator& screens, LabUses uses, const UserLevels::Entry& entry)
        : Screen(screens, board_id), uses_(uses), document_(uses, entry),
          bench_(uses.audio, document_, uses.sharing) {}

    [[nodiscard]] std::optional<std::string> theme() const override {
        return theme_of(document_.level().look.value_or(default_look_));
    }
    void on_return() override { default_look_ = default_look(document_.level()); }
    [[nodiscard]] ControlSet control_set() const override { return ControlSet::Lab; }
    [[nodiscard]] const Level* level_in_view() const override { return &document_.level(); }
    [[nodiscard]] std::optional<float> next_alarm() const override {
        return search_redraw_alarm(document_.search(), uses_.redraw);
    }
    [[nodiscard]] Phrase introduction() const override {
        return join_sentences({words::read_board(position()),
                               document_.level().has_tray() ? words::read_tray(position()) : ""});
    }

    void advance(float /*seconds*/) override { document_.refresh(bench_.is_mid_stroke()); }

    void on_storage_change() override {
        if (document_.reload_if_changed()) {
            bench_.drop_selection();
        }
    }

    void store_pending_changes() override {
        bench_.end_stroke();
        document_.refresh();
    }

    [[nodiscard]] KeyMode key_mode() const override { return KeyMode::Lab; }

    bool on_action(Action action) override {
        Editor& editor = document_.editor();
        const bool is_on_board = focus().focused == board_id;
        if (zoom(action) || act_on_region(action)) {
            return true;
        }
        if ((action == Action::Undo && editor.can_undo()) || (action == Action::Redo && editor.can_redo())) {
            undo_or_redo(action);
        } else if (action == Action::TestRun) {
            run(PlayMode::Trial, tr("Lab · test run"), {});
        } else if (action == Action::NextCase) {
            document_.show_case((document_.shown_case() + 1) % document_.cases().size());
        } else if (action == Action::Menu) {
            open_menu();
        } else if (const std::optional<words::Question> question = question_of(action);
                   question && uses_.notices.is_spoken()) {
            answer(*question);
        } else if (const auto direction = direction_of(action); direction && is_on_board) {
            return bench_.move_cursor(*direction);
        } else if (is_on_board && action == Action::Primary) {
            bench_.use_at_cursor(bench_.tool());
        } else if (is_on_board && (action == Action::Secondary || action == Action::Remove)) {
            bench_.use_at_cursor(action == Action::Remove ? Tool::Erase : Tool::Pick);
        } else {
            return false;
        }
        return true;
    }

    bool on_pointer(const Pointer& pointer) override {
        if (camera_.on_pointer(pointer)) {
            bench_.end_stroke();
            return true;
        }
        bench_.on_pointer(pointer, layout_);
        return false;
    }

    void on_pinch(const Pinch& pinch) override {
        bench_.undo_pinch_presses();
        camera_.on_pinch(pinch);
    }

    void arrange(const Page& blank) override {
        // Several inputs may come in one frame, and each must find the board as the last one left it.
        document_.refresh(bench_.is_mid_stroke());
        bench_.keep_on_board();
        for (const Stock& stock : document_.level().tray) {
            if (std::ranges::count(tray_kinds_, stock.piece) == 0) {
                tray_kinds_.push_back(stock.piece);
            }
        }

        const Rect all = blank.bounds();
        Rect area = all.limited(all.h * 1.85F, blank.is_upright() ? all.h : all.w).inset(20, 14);
        top_box_ = area.cut_top(44, 10);
        side_box_ = blank.is_upright() ? area.cut_bottom(372, 14) : area.cut_right(328, 18);
        verdict_box_ = area.cut_bottom(verdict_height, 2);
        instruction_box_ = area.cut_bottom(30, 2);
        tray_box_ = area.cut_bottom(48, 20);
        cases_box_ = document_.cases().size() > 1 ? area.cut_left(64, 4) : Rect{};
        area.cut_left(coordinate_room);
        area.cut_top(coordinate_room);
        camera_.follow(uses_.input.is_pointing() ? std::nullopt : std::optional{bench_.cursor()});
        layout_ = camera_.arrange(blank, area, document_.level().size());
    }

    void compose(Page& page) const override {
        page.narrate(tr("The Lab"));
        compose_top(page, top_box_);
        compose_verdict(page, verdict_box_, document_, marks_idle_, verdict_actions());
        page.keep_clear(instruction_box_);
        page.fitted_label(instruction_box_, bench_.instruction(), page.muted(15, Align::Center));
        compose_tray(page, tray_box_);
        compose_board(page);
        compose_cases(page, cases_box_);
        compose_side(page, side_box_);
    }

private:
    [[nodiscard]] words::Position position() const {
        return {document_.level(), document_.view().state(), document_.cases(), document_.shown_case()};
    }

    /// Takes a step through the history, and says what it has changed, which may be far from the cursor.
    void undo_or_redo(Action action) {
        const Level level = document_.level();
        const State state = document_.view().state();
        const std::vector<CaseLight> cases = document_.cases();
        const words::Position before{level, state, cases, document_.shown_case()};
        if (action == Action::Undo) {
            document_.editor().undo();
        } else {
            document_.editor().redo();
        }
        bench_.drop_selection();
        document_.refresh();
        uses_.audio.play(Effect::Undo);
        uses_.notices.say(join_sentences(
            {action == Action::Undo ? tr("Undone.") : "", words::read_edit(before, position())}));
    }

    /// The board is a control here, which is read again whenever its cursor moves. So an answer that only
    /// reads the new cell is left to that.
    void answer(words::Question question) {
        guide_.go_to(bench_.cursor());
        if (std::exchange(listened_to_, document_.level().board) != document_.level().board) {
            guide_.forget_beam();
        }
        const Phrase text = guide_.answer(question, position());
        const bool has_moved = guide_.place() != bench_.cursor();
        uses_.notices.say(has_moved && question != words::Question::FollowBeam ? "" : text);
        if (has_moved) {
            bench_.set_cursor(guide_.place());
            focus().focused = board_id;
        }
    }

    /// Passes `action` to the camera, and returns whether the camera used it.
    bool zoom(Action action) {
        // A controller's triggers send Wait and Flip, which have no other use in the Lab, so they zoom.
        if (uses_.input.device() == Device::Controller &&
            (action == Action::Wait || action == Action::Flip)) {
            action = action == Action::Wait ? Action::ZoomIn : Action::ZoomOut;
        }
        return camera_.on_action(action, uses_.input.is_pointing());
    }

    /// Handles the actions of the Select tool, and returns whether `action` was one of them.
    bool act_on_region(Action action) {
        Selection& selection = bench_.selection();
        if (action == Action::SelectAll) {
            bench_.choose_tool(Tool::Select);
            selection.select_all();
            return true;
        }
        if (action == Action::Paste && (bench_.tool() == Tool::Select || uses_.sharing.has_region())) {
            bench_.choose_tool(Tool::Select);
            bench_.paste();
            return true;
        }
        if (!selection.region()) {
            return false;
        }
        switch (action) {
        case Action::Copy: bench_.copy(); return true;
        case Action::Cut:
            bench_.copy();
            selection.erase();
            return true;
        case Action::Remove: selection.erase(); return true;
        case Action::Back: selection.deselect(); return true;
        default: return false;
        }
    }

    [[nodiscard]] VerdictActions verdict_actions() const {
        return {callback(this, &Lab::run, PlayMode::Watch),
                callback(&document_, &LevelDocument::stop_searching),
                callback(&document_, &LevelDocument::search_longer),
                callback(this, &Lab::open_suggestions),
                callback(this, &Lab::open_false_trails),
                callback(this, [](Lab& self) { self.marks_idle_ = !self.marks_idle_; })};
    }

    void compose_side(Page& page, Rect side) const {
        // On an upright page the panel lies under the board, and the palette gets a column of its own.
        Rect beside = page.is_upright() ? side.cut_left(480, 28) : Rect{};
        const Rect tools = side.cut_top(76, widgets::gap);
        for (int index = 0; const auto& [id, caption] : tool_names()) {
            const auto tool = static_cast<Tool>(index);
            widgets::option(page, tools.part(index++, 3, 2, 4),
                            {id, caption, callback(&bench_, &Workbench::choose_tool, tool)},
                            bench_.tool() == tool);
        }
        widgets::button(page, side.cut_bottom(54, widgets::gap),
                        acting("play-it", tr("Play it"), Action::TestRun),
                        {Action::TestRun, widgets::Primary});
        widgets::button_row(
            page, side.cut_bottom(46, widgets::gap),
            {{"cases", tr("Cases"),
              callback(this,
                       [](Lab& self) { self.screens().push(make_cases(self.screens(), self.document_)); })},
             {"make-it-a-puzzle", tr("Make it a puzzle"), callback(this, &Lab::ask_for_puzzle)}});
        compose_palette(page, page.is_upright() ? beside : side, bench_.brush(),
                        callback(&bench_, &Workbench::choose_brush));
        if (bench_.tool() == Tool::Select) {
            compose_selection_tools(page, side.cut_top(3 * 38 + 8));
        } else {
            compose_properties(page, side, bench_.brush(), callback(&bench_, &Workbench::adjust));
        }
    }

    /// Adds a button for each case of a circuit, with a mark that says whether the board meets it.
    void compose_cases(Page& page, Rect column) const {
        const std::size_t count = document_.cases().size();
        for (std::size_t index = 0; index < count && count > 1; ++index) {
            Rect row = column.cut_top(std::min(44.F, cases_box_.h / static_cast<float>(count) - 4), 4);
            widgets::icon(page, row.cut_right(22, 2).center(), 18,
                          widgets::case_mark(page.theme(), document_.cases()[index]));
            compose_case_button(page, row, document_, index,
                                callback(&document_, &LevelDocument::show_case, index));
        }
    }

    void compose_selection_tools(Page& page, Rect grid) const {
        const bool has_region = bench_.selection().region().has_value();
        int slot = 0;
        const auto add = [&](const char* id, const Phrase& caption, bool enabled, std::function<void()> act) {
            widgets::button(page, grid.part(slot++, 3, 3, 4), {id, caption, std::move(act)},
                            {.enabled = enabled});
        };
        const Selection* const selection = &bench_.selection();
        add("select-all", tr_in("select", "All"), true, callback(selection, &Selection::select_all));
        add("copy-region", tr("Copy"), has_region, callback(&bench_, &Workbench::copy));
        add("paste-region", tr("Paste"), true, callback(&bench_, &Workbench::paste));
        add("flip-across", tr("Flip ↔"), has_region,
            callback(&bench_, &Workbench::flip_region, Reflection::LeftToRight));
        add("flip-down", tr("Flip ↕"), has_region,
            callback(&bench_, &Workbench::flip_region, Reflection::TopToBottom));
        add("turn-region", tr_in("a region", "Turn"), has_region, callback(&bench_, &Workbench::turn_region));
        add("fill-region", tr("Fill"), has_region, callback(&bench_, &Workbench::fill_region));
        add("clear-region", tr_in("erase", "Clear"), has_region, callback(selection, &Selection::erase));
        add("deselect", tr("Deselect"), has_region, callback(selection, &Selection::deselect));
    }

    void compose_top(Page& page, Rect row) const {
        const Editor& editor = document_.editor();
        widgets::button(page, row.cut_left(118, 16), {"back", tr("Back"), screens().going_back()},
                        {bench_.selection().region() ? std::nullopt : std::optional{Action::Back}});
        widgets::button(page, row.cut_right(44, 6), acting("menu", tr("Menu"), Action::Menu),
                        {.icon = Sprite{"menu"}});
        widgets::button(page, row.cut_right(116, 6), acting("redo", tr("Redo"), Action::Redo),
                        {.shortcut = Action::Redo, .enabled = editor.can_redo()});
        widgets::button(page, row.cut_right(116, 6), acting("undo", tr("Undo"), Action::Undo),
                        {.shortcut = Action::Undo, .enabled = editor.can_undo()});
        widgets::button(page, row.cut_right(130, 16),
                        {"details", tr("Details"), callback(this, &Lab::open_details)});
        page.fitted_label(row, words::shown_name(document_.level().name), page.bold(type_size::figure));
    }

    void change_tray(void (Editor::*change)(const Optic&), const Optic& piece) {
        if (document_.attempt_step([&] { std::invoke(change, document_.editor(), piece); })) {
            uses_.audio.play(Effect::Place);
        }
    }

    /// Adds the level's tray. A button puts the brush's piece into it, and a click on a slot takes one out.
    void compose_tray(Page& page, Rect row) const {
        const Optic& brush = bench_.brush().tile.optic;
        widgets::button(page, row.cut_right(150, widgets::gap).inset(0, 3),
                        {"add-to-tray", tr("Add to tray"),
                         callback(this, &Lab::change_tray, &Editor::add_to_tray, brush)},
                        {.enabled = as_stocked(brush).has_value()});
        const Tray& tray = document_.level().tray;
        if (tray_kinds_.empty()) {
            page.caption(row, tr("No tray. With one, pieces go on any free cell."),
                         page.muted(15, Align::Right));
        }
        const float width =
            std::min(76.F, row.w / static_cast<float>(std::max<std::size_t>(1, tray_kinds_.size())) - 4);
        for (const Optic& kind : tray_kinds_) {
            Rect box = row.cut_right(width, 4).inset(0, 3);
            const auto stock = std::ranges::find(tray, kind, &Stock::piece);
            if (stock == tray.end()) {
                continue;
            }
            const std::string count = std::to_string(stock->count);
            widgets::surface(page, {slot_id(kind), words::kind_of_piece(kind), box,
                                    callback(this, &Lab::change_tray, &Editor::take_from_tray, kind),
                                    ControlRole::ListItem, count});
            if (box.w > 1.5F * box.h) {
                page.fitted_label(box.cut_right(box.w - box.h), count,
                                  page.bold(type_size::body, Align::Center));
            }
            page.paint([box, kind](Canvas& canvas) {
                paint_loose_piece(canvas, kind, box.center(), 0.9F * std::min(box.w, box.h));
            });
        }
    }

    void compose_board(Page& page) const {
        camera_.compose(page, callback(&camera_, &BoardCamera::zoom_by));
        compose_coordinates(page, layout_);
        page.add({board_id,
                  tr("Board"),
                  layout_.visible(),
                  {},
                  ControlRole::Board,
                  words::read_cell(position(), bench_.cursor())});
        const bool shows_cursor = page.focus().active() == board_id;
        page.paint_within(layout_.window, [this, shows_cursor](Canvas& canvas) {
            const Theme& theme = canvas.theme();
            document_.view().paint(canvas, layout_, uses_.redraw.idle(), {});
            const MarkPainter marks{canvas, layout_, document_.level(), document_.level().board};
            for (const Cell cell :
                 marks_idle_ ? document_.verdict().value_or(Verdict{}).idle : std::vector<Cell>{}) {
                marks.warning(cell);
            }
            if (const auto held = bench_.held()) {
                marks.partners(*held);
                marks.frame(*held, theme.gold, 0.6F);
            }
            if (const auto& region = bench_.selection().region()) {
                marks.region(region->corner, region->last());
            }
            if (shows_cursor) {
                marks.partners(bench_.cursor());
                marks.frame(bench_.cursor(), theme.text, 0.3F);
            }
        });
    }

    /// Opens a copy of the level on the play screen, so that playing cannot change the design.
    void run(PlayMode mode, const Phrase& heading, const std::vector<Move>& solution) {
        Level level = document_.level();
        if (mode == PlayMode::Watch || !level.is_build) {
            level.solution = solution;
        }
        const Solution known = document_.verdict().value_or(Verdict{}).solution;
        screens().play(
            custom_puzzle(level),
            {.heading = heading,
             .mode = mode,
             .onward = {"back-to-design", tr("Back to design")},
             .known = mode == PlayMode::Watch && known.best_found ? std::optional{known} : std::nullopt,
             .on_win = callback(&document_, &LevelDocument::offer_mark)});
    }

    void open_suggestions() {
        bench_.drop_selection();
        focus().focused = board_id;
        screens().push(make_suggestions(screens(), uses_, document_));
    }

    void open_false_trails() {
        screens().push(
            make_false_trails(screens(), document_.level(), document_.measures().false_trails.value()));
    }

    void ask_for_puzzle() {
        bench_.drop_selection();
        screens().push(make_puzzle_dialog(screens(), document_.level(), settings_,
                                          [this] { document_.make_it_a_puzzle(settings_); }));
    }

    void open_details() {
        bench_.move_to_corner();
        document_.stop_making();
        screens().push(make_details(screens(), document_, uses_.profile));
    }

    void open_menu() {
        screens().choose(
            tr("The Lab"), tr("Your draft is saved as you work."),
            {{"resume", tr("Resume")},
             {"copy-share-code", tr("Copy share code"),
              [this] { uses_.sharing.copy_code(document_.level()); }},
             {"paste-a-code", tr("Paste a code"), [this] { uses_.sharing.import_clipboard(); }},
             {"how-the-lab-works", tr("How the Lab works"), screens().going_to(Destination::LabGuide)},
             {"guide", tr("Guide"), screens().going_to(Destination::Guide)},
             {"settings", tr("Settings"), screens().going_to(Destination::Settings)},
             {"leave", tr("Leave"), screens().going_back()}});
    }

    LabUses uses_;
    LevelDocument document_;
    Workbench bench_;
    /// The look for a level that has none set. It is updated only on return from another screen, so that the
    /// theme does not change while the player paints.
    Look default_look_ = default_look(document_.level());
    bool marks_idle_ = true;
    words::BoardGuide guide_;
    /// The board on which `guide_` was last asked.
    Board listened_to_;
    /// Every kind of piece that the tray has held during this visit. Each keeps its place, so that no slot
    /// slides under the pointer when another comes or goes.
    std::vector<Optic> tray_kinds_;
    PuzzleSettings settings_;
    BoardCamera camera_{BoardCamera::Use::Editing};
    BoardLayout layout_;
    /// Where the parts around the board are on the page.
    Rect top_box_, side_box_, verdict_box_, instruction_box_, tray_box_, cases_box_;
};

} // namespace

ScreenPtr make_lab(Navigator& screens, LabUses uses, const UserLevels::Entry& entry) {
    return std::make_unique<Lab>(screens, uses, entry);
}

} // namespace refract::app
