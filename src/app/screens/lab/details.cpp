#include "board/mark_painter.hpp"
#include "screens/fields.hpp"
#include "screens/lab/level_document.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

constexpr int longest_drift_seconds = 30;
constexpr float side_button = 40;

/// Returns `frame` with one side moved outward by `cells`, or inward if that is negative.
Region with_side_moved(Region frame, Direction side, int cells) {
    auto& length = is_horizontal(side) ? frame.size.width : frame.size.height;
    length += cells;
    if (side == Direction::Left || side == Direction::Up) {
        frame.corner = stepped(frame.corner, side, cells);
    }
    return frame;
}

/// The screen that edits a level's texts, look, size and drift period. One visit is one step of the undo
/// history.
///
/// Shrinking the board never drops a piece by itself. The board stays large enough for everything on it, and
/// the cells outside the wanted size are marked, until the player chooses to cut them off.
class Details final : public Screen {
public:
    Details(Navigator& screens, LevelDocument& document, Profile& profile)
        : Screen(screens, "name"), document_(document), profile_(profile), uncropped_(document.level()),
          frame_{{0, 0}, uncropped_.size()} {
        document.editor().begin_step();
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return theme_of(uncropped_); }

    void on_storage_change() override {
        if (document_.level() != reframed(uncropped_, enclosing_contents(frame_))) {
            uncropped_ = document_.level();
            frame_ = {{0, 0}, uncropped_.size()};
        }
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1200, 760);
        widgets::header(page, area.cut_top(58, 14), tr("Details"), screens().going_back());
        compose_fields(page, page.is_upright() ? area.cut_top(600, 24) : area.cut_left(440, 24));
        compose_preview(page, area);
    }

private:
    void compose_fields(Page& page, Rect area) const {
        const auto next_row = [&area] { return area.cut_top(52, widgets::gap); };
        const auto add = [&](const char* id, const Phrase& caption, std::string Level::*text,
                             std::size_t most_bytes) {
            compose_text_field(page, next_row(), screens(), id,
                               {Prompt::Purpose::Editing, caption, uncropped_.*text, most_bytes,
                                callback(this, &Details::set_text, text)});
        };
        add("name", tr("Name"), &Level::name, max_name_bytes);
        add("author", tr("Author"), &Level::author, max_name_bytes);
        add("lesson", tr("Lesson"), &Level::lesson, max_story_bytes);
        add("story", tr("Story"), &Level::story, max_story_bytes);
        add("author-hint", tr("Hint"), &Level::hint, max_story_bytes);
        if (uncropped_.has_tray()) {
            widgets::toggle(page, next_row(),
                            {"build", tr("A build: fewest pieces"), callback(this, &Details::toggle_build)},
                            uncropped_.is_build);
        }
        compose_look_field(page, next_row(), uncropped_.look,
                           tr("Automatic: {look}", words::label(default_look(uncropped_))),
                           callback(this, &Details::set_look));
        for (const auto& [id, caption, side] : {std::tuple{"width", tr("Width"), Direction::Right},
                                                std::tuple{"height", tr("Height"), Direction::Down}}) {
            const int now = is_horizontal(side) ? frame_.size.width : frame_.size.height;
            const auto change = callback(this, [now, chosen = side](Details& self, int cells) {
                self.reframe(with_side_moved(self.frame_, chosen, cells - now));
            });
            widgets::slider(page, next_row(),
                            {id, caption, now, min_editor_side, max_board_side, 1, change, ""});
        }
        const auto period = std::chrono::ceil<std::chrono::seconds>(
            uncropped_.drift_period.value_or(std::chrono::milliseconds{}));
        widgets::slider(page, next_row(),
                        {"drift-period", tr("Drift period"), static_cast<int>(period.count()), 0,
                         longest_drift_seconds, 1, callback(this, &Details::set_period), tr("{number} s")});
    }

    void set_text(std::string Level::*field, const std::string& typed) {
        uncropped_.*field = typed;
        remember_author(profile_, field == &Level::author ? typed : "");
        commit();
    }

    void toggle_build() {
        uncropped_.is_build = !uncropped_.is_build;
        commit();
    }

    void set_look(std::optional<Look> look) {
        uncropped_.look = look;
        commit();
    }

    void set_period(int seconds) {
        Level drifting = uncropped_;
        drifting.drift_period = seconds == 0 ? std::nullopt : std::optional{std::chrono::seconds{seconds}};
        drifting.solution.clear();
        if (document_.attempt([&drifting] { validate(drifting); })) {
            uncropped_ = drifting;
            commit();
        }
    }

    void compose_side_buttons(Page& page, Rect strip, Direction side) const {
        const Rect pair = is_horizontal(side) ? strip.limited(side_button, 2 * side_button + 4)
                                              : strip.limited(2 * side_button + 4, side_button);
        for (const int by : {1, -1}) {
            const int place = by > 0 ? 0 : 1;
            const Region next = with_side_moved(frame_, side, by);
            const Phrase name = by > 0 ? tr("Grow the board: {direction}", words::label(side))
                                       : tr("Trim the board: {direction}", words::label(side));
            widgets::button(page, is_horizontal(side) ? pair.row(place, 2, 4) : pair.column(place, 2, 4),
                            {fmt::format("{} {}", by > 0 ? "grow" : "trim", keyword(side)), name,
                             callback(this, &Details::reframe, next)},
                            {.enabled = is_allowed(next), .icon = Sprite{by > 0 ? "plus" : "minus"}});
        }
    }

    void compose_preview(Page& page, Rect area) const {
        const std::vector<Cell> cut =
            mapped(cells_cut_off(uncropped_, frame_),
                   [shown = enclosing_contents(frame_)](Cell cell) { return shown.inside(cell); });
        Rect note = area.cut_bottom(150, widgets::gap);
        compose_side_buttons(page, area.cut_top(side_button, widgets::gap), Direction::Up);
        compose_side_buttons(page, area.cut_bottom(side_button, widgets::gap), Direction::Down);
        compose_side_buttons(page, area.cut_left(side_button, widgets::gap), Direction::Left);
        compose_side_buttons(page, area.cut_right(side_button, widgets::gap), Direction::Right);
        page.paint([this, cut, area](Canvas& canvas) {
            const Level& level = document_.level();
            const auto layout = BoardLayout::fit(area, level.size(), canvas.pixels_per_unit());
            document_.view().paint(canvas, layout, {}, {});
            for (const Cell cell : cut) {
                MarkPainter{canvas, layout, level, level.board}.frame(cell, canvas.theme().warning, 0.6F);
            }
        });
        if (cut.empty()) {
            page.paragraph(note.inset(16, 12), tr("The buttons grow or trim that side."),
                           page.muted(15, Align::Center));
            return;
        }
        widgets::panel(page, note, page.theme().panel, page.theme().warning);
        note = note.inset(14, 10);
        widgets::button(page, note.cut_bottom(42, 6),
                        {"cut-off", tr("Cut it off"), callback(this, &Details::cut_off)});
        page.paragraph(
            note,
            join_sentences({words::resize_warning(frame_.size, cut), tr("It stays until you cut it off.")}),
            page.plain(15));
    }

    void cut_off() {
        uncropped_ = reframed(uncropped_, frame_);
        frame_.corner = {0, 0};
        focus().focused = "width";
        commit();
    }

    /// Returns the smallest region that contains both `frame` and every cell that has something on it.
    [[nodiscard]] Region enclosing_contents(Region frame) const {
        for (const Cell cell : cells_cut_off(uncropped_, frame)) {
            frame = Region::between({std::min(cell.x, frame.corner.x), std::min(cell.y, frame.corner.y)},
                                    {std::max(cell.x, frame.last().x), std::max(cell.y, frame.last().y)});
        }
        return frame;
    }

    [[nodiscard]] bool is_allowed(Region frame) const {
        const Size size = enclosing_contents(frame).size;
        const bool shrinks_too_far = (frame.size.width < std::min(min_editor_side, frame_.size.width)) ||
                                     frame.size.height < std::min(min_editor_side, frame_.size.height);
        return !shrinks_too_far && std::max({size.width, size.height, std::abs(frame.corner.column()),
                                             std::abs(frame.corner.row())}) <= max_board_side;
    }

    void reframe(Region frame) {
        if (is_allowed(frame)) {
            frame_ = frame;
            commit();
        }
    }

    void commit() {
        document_.editor().replace(reframed(uncropped_, enclosing_contents(frame_)));
        document_.refresh();
    }

    LevelDocument& document_;
    Profile& profile_;
    /// The level at its original size, so that shrinking the board and growing it again loses nothing.
    Level uncropped_;
    /// The board that the player wants, as a region in the coordinates of `uncropped_`.
    Region frame_;
};

} // namespace

ScreenPtr make_details(Navigator& screens, LevelDocument& document, Profile& profile) {
    return std::make_unique<Details>(screens, document, profile);
}

} // namespace refract::app
