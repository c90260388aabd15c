#include "board/mark_painter.hpp"
#include "board/tray_layout.hpp"
#include "screens/lab/workbench.hpp"
#include "screens/search_progress.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

using Tool = Workbench::Tool;

constexpr const char* board_id = "board";
/// The id and the caption of each `Tool`.
constexpr std::array<std::pair<const char*, const char*>, 5> tool_names{
    {{"paint", "Paint"}, {"erase", "Erase"}, {"move", "Move"}, {"pick", "Pick"}, {"link", "Link"}}};

class Lab final : public Screen {
public:
    Lab(Navigator& screens, LabUses uses, const UserLevels::Entry& entry)
        : Screen(screens, board_id), uses_(uses), editing_(uses, entry), bench_(uses.audio, editing_) {}

    [[nodiscard]] std::optional<std::string> theme() const override { return std::string{default_theme}; }
    [[nodiscard]] ControlSet control_set() const override { return ControlSet::Lab; }
    [[nodiscard]] const Level* level_in_view() const override { return &editing_.level(); }
    [[nodiscard]] std::optional<float> next_alarm() const override {
        return alarm_for(editing_.search(), uses_.pacer);
    }
    void advance(float /*seconds*/) override { editing_.refresh(bench_.is_mid_stroke()); }

    void on_storage_change() override {
        if (editing_.follow_file()) {
            bench_.let_go();
        }
    }

    void put_away() override {
        bench_.end_stroke();
        editing_.refresh();
    }

    bool on_action(Action action) override {
        Editor& editor = editing_.editor();
        const bool is_on_board = focus().focused == board_id;
        if ((action == Action::Undo && editor.can_undo()) || (action == Action::Redo && editor.can_redo())) {
            action == Action::Undo ? editor.undo() : editor.redo();
            bench_.let_go();
            uses_.audio.play(Effect::Undo);
        } else if (action == Action::TestRun) {
            run(PlayMode::Trial, "Lab · test run", {});
        } else if (action == Action::Menu) {
            open_menu();
        } else if (const auto direction = direction_of(action); direction && is_on_board) {
            return bench_.move_cursor(*direction);
        } else if (is_on_board &&
                   (action == Action::Primary || action == Action::Secondary || action == Action::Remove)) {
            bench_.use_at_cursor(action == Action::Primary
                                     ? bench_.tool()
                                     : (action == Action::Remove ? Tool::Erase : Tool::Pick));
        } else {
            return false;
        }
        return true;
    }

    bool on_pointer(const Pointer& pointer) override {
        bench_.on_pointer(pointer, layout_);
        return false;
    }

    void compose(Page& page) override {
        // Several inputs may come in one frame, and each must find the board as the last one left it.
        editing_.refresh(bench_.is_mid_stroke());
        Rect area = page.bounds().limited(page.bounds().h * 1.85F, page.bounds().w).inset(20, 14);
        compose_top(page, area.cut_top(44, 10));
        Rect side = area.cut_right(328, 18);
        compose_verdict(page, area);
        page.fitted_label(area.cut_bottom(30, 2), bench_.instruction(),
                          page.style(15, page.theme().muted, false, Align::Center));
        compose_tray(page, area.cut_bottom(48, 4));
        compose_board(page, area);

        const Rect tools = side.cut_top(42, widgets::gap);
        for (int index = 0; index < std::ssize(tool_names); ++index) {
            const auto tool = static_cast<Tool>(index);
            const auto [id, caption] = tool_names.at(static_cast<std::size_t>(index));
            widgets::button(page, tools.column(index, tool_names.size(), 3),
                            {id, caption, [this, tool] { bench_.take(tool); }},
                            {.emphasis = widgets::selected_if(bench_.tool() == tool)});
        }
        widgets::button(page, side.cut_bottom(54, widgets::gap),
                        acting("play-it", "Play it", Action::TestRun), {Action::TestRun, widgets::Primary});
        Rect making = side.cut_bottom(46, widgets::gap);
        widgets::button(page, making.cut_right(136, 4), {"make-it-a-tray-puzzle", "With a tray", [this] {
                                                             make_it_a_puzzle(Hiding::InTray);
                                                         }});
        widgets::button(page, making, {"make-it-a-puzzle", "Make it a puzzle", [this] {
                                           make_it_a_puzzle(Hiding::InPlace);
                                       }});
        compose_palette(
            page, side, bench_.brush(), [this](const Brush& brush) { bench_.take(brush); },
            [this](const Brush& brush) { bench_.adjust(brush); });
    }

private:
    void compose_top(Page& page, Rect row) {
        const Editor& editor = editing_.editor();
        widgets::button(page, row.cut_left(118, 16), {"back", "Back", screens().going_back()},
                        {Action::Back});
        widgets::button(page, row.cut_right(44, 6), {"menu", "", [this] { open_menu(); }},
                        {.icon = Sprite{"menu"}});
        widgets::button(page, row.cut_right(116, 6), acting("redo", "Redo", Action::Redo),
                        {.shortcut = Action::Redo, .enabled = editor.can_redo()});
        widgets::button(page, row.cut_right(116, 6), acting("undo", "Undo", Action::Undo),
                        {.shortcut = Action::Undo, .enabled = editor.can_undo()});
        widgets::button(page, row.cut_right(170, 16),
                        {"name-and-size", "Name and size", [this] { open_details(); }});
        page.fitted_label(row, shown_name(editing_.level()),
                          page.style(type_size::figure, page.theme().text, true));
    }

    void compose_verdict(Page& page, Rect& area) {
        const Theme& theme = page.theme();
        const Verdict verdict = editing_.verdict().value_or(Verdict{});
        const std::string on_tray = words::sentences_on_tray(verdict, editing_.level());
        // Room is kept for that line, so that the board stays put while the search runs.
        const Rect box = area.cut_bottom(editing_.level().has_tray() ? 122 : 92, 2);
        widgets::panel(page, box, theme.panel,
                       verdict.is_unique && !verdict.solution.moves.empty() ? theme.gold : theme.edge);
        Rect inside = box.inset(14, 8);
        const SearchReport search = editing_.search().value_or(SearchReport{});
        std::string text =
            editing_.verdict() ? words::sentence_for(verdict, editing_.level()) : "Still searching…";
        if (search.is_long()) {
            text =
                words::in_turn({words::sentence_for(search),
                                words::sentence_on_par(search.progress.lower_bound, search.progress.best)});
            compose_search_bar(page, {inside.x, box.y + 4, inside.w, 3}, search);
        }
        text = words::in_turn({text, editing_.is_truncated() ? "Light is cut short." : ""});
        page.fitted_label(inside.cut_top(32, 4), text, page.style(18, theme.text, true));
        if (editing_.level().has_tray()) {
            page.fitted_label(inside.cut_top(24, 6), on_tray, page.style(15, theme.text));
        }
        const auto show = [&](int column, const char* id, const char* caption,
                              const std::vector<Move>& moves) {
            widgets::button(page, inside.column(column, 3, 6),
                            {id, caption, [this, caption, moves] { run(PlayMode::Watch, caption, moves); }},
                            {.enabled = !moves.empty()});
        };
        const std::optional<std::vector<Move>>& found = verdict.solution.best_found;
        show(0, "show-solution", found ? "Show the best" : "Show solution",
             found.value_or(verdict.solution.moves));
        if (search.is_long()) {
            widgets::button(page, inside.column(1, 3, 6),
                            {"stop-searching", "Stop searching", [this] { editing_.stop_searching(); }});
        } else if (editing_.verdict() && verdict.solution.status == SolveStatus::Unknown) {
            widgets::button(page, inside.column(1, 3, 6),
                            {"search-longer", "Search longer", [this] { editing_.search_longer(); }});
        } else if (verdict.spare_pieces > 0) {
            show(1, "show-the-shortcut", "Show shortcut", verdict.shortcut);
        } else {
            show(1, "show-a-rival", "Show a rival", verdict.rival.value_or(std::vector<Move>{}));
        }
        widgets::button(
            page, inside.column(2, 3, 6), {"mark-idle", "Mark idle", [this] { marks_idle_ = !marks_idle_; }},
            {.emphasis = widgets::selected_if(marks_idle_), .detail = std::to_string(verdict.idle.size())});
    }

    /// The brush goes into the tray, and a click takes a piece out again.
    void compose_tray(Page& page, Rect row) {
        const auto changing = [this](void (Editor::*change)(const Optic&), const Optic& piece) {
            return [this, change, piece] {
                editing_.editor().begin_step();
                if (editing_.attempt([&] { (editing_.editor().*change)(piece); })) {
                    uses_.audio.play(Effect::Place);
                }
            };
        };
        const Optic& brush = bench_.brush().tile.optic;
        widgets::button(page, row.cut_right(150, widgets::gap).inset(0, 3),
                        {"add-to-tray", "Add to tray", changing(&Editor::add_to_tray, brush)},
                        {.enabled = as_stocked(brush).has_value()});
        const Tray& tray = editing_.level().tray;
        if (tray.empty()) {
            page.fitted_label(row, "No tray. With one, pieces go on any free cell.",
                              page.style(15, page.theme().muted, false, Align::Right));
        }
        for (const TrayLayout::Slot& slot : TrayLayout::fit(row, tray, tray).slots) {
            widgets::surface(page, {slot.id, slot.box, changing(&Editor::take_from_tray, slot.piece)});
            compose_slot_contents(page, slot, slot.piece);
        }
    }

    void compose_board(Page& page, Rect area) {
        area.cut_left(coordinate_room);
        area.cut_top(coordinate_room);
        layout_ = BoardLayout::fit(area, editing_.level().size(), page.pixels_per_unit());
        compose_coordinates(page, layout_);
        page.add({board_id, layout_.bed()});
        const bool shows_cursor =
            page.focus().shows_focus ? page.focus().focused == board_id : page.focus().hovered == board_id;
        page.paint([this, shows_cursor](Canvas& canvas) {
            const Theme& theme = canvas.theme();
            editing_.view().paint(canvas, layout_, uses_.pacer.idle(), {});
            const MarkPainter marks{canvas, layout_, editing_.level(), editing_.level().board};
            for (const Cell cell :
                 marks_idle_ ? editing_.verdict().value_or(Verdict{}).idle : std::vector<Cell>{}) {
                marks.warning(cell);
            }
            if (const auto held = bench_.held()) {
                marks.partners(*held);
                marks.frame(*held, theme.gold, 0.6F);
            }
            if (shows_cursor) {
                marks.partners(bench_.cursor());
                marks.frame(bench_.cursor(), theme.text, 0.3F);
            }
        });
    }

    /// On a copy, so that nothing that happens there touches the design.
    void run(PlayMode mode, const char* heading, const std::vector<Move>& solution) {
        Level level = editing_.level();
        level.solution = solution;
        const Solution known = editing_.verdict().value_or(Verdict{}).solution;
        screens().play(
            {"", fingerprint(level), level},
            {.heading = heading,
             .mode = mode,
             .onward = {"back-to-design", "Back to design"},
             .known = mode == PlayMode::Watch && known.best_found ? std::optional{known} : std::nullopt});
    }

    void make_it_a_puzzle(Hiding hiding) {
        editing_.make_it_a_puzzle(hiding);
        bench_.let_go();
    }

    void open_details() {
        bench_.move_to_corner();
        editing_.stop_making();
        screens().push(make_details(screens(), editing_));
    }

    void open_menu() {
        screens().choose(
            "The Lab", "Your draft is saved as you work.",
            {{"resume", "Resume"},
             {"copy-share-code", "Copy share code", [this] { uses_.sharing.copy_code(editing_.level()); }},
             {"paste-a-code", "Paste a code", [this] { uses_.sharing.import_clipboard(); }},
             {"how-the-lab-works", "How the Lab works", screens().going_to(Destination::LabGuide)},
             {"guide", "Guide", screens().going_to(Destination::Guide)},
             {"settings", "Settings", screens().going_to(Destination::Settings)},
             {"leave", "Leave", screens().going_back()}});
    }

    LabUses uses_;
    Editing editing_;
    Workbench bench_;
    bool marks_idle_ = true;
    BoardLayout layout_;
};

} // namespace

ScreenPtr make_lab(Navigator& screens, LabUses uses, const UserLevels::Entry& entry) {
    return std::make_unique<Lab>(screens, uses, entry);
}

} // namespace refract::app
