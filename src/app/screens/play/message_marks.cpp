#include "board/color_marks.hpp"
#include "board/ghost_light.hpp"
#include "board/mark_painter.hpp"
#include "board/tray_layout.hpp"
#include "screens/play/parts.hpp"

namespace refract::app {
namespace {

/// Draws what a message is about.
class MessagePainter {
public:
    MessagePainter(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene)
        : canvas_(canvas), theme_(canvas.theme()), layout_(layout), scene_(scene),
          game_(scene.session.game()), board_(game_.state().board),
          marks_(canvas, layout, game_.level(), board_) {}

    /// Shows the supposed setting at once, then its light, and last the receiver that this fails.
    void operator()(const Deduction& step) const {
        constexpr float light_arrives_at = 0.8F;
        const float shown = scene_.view.reason_clock().drawn(scene_.idle.reduced_motion);
        const DeductionMarks marks = marks_of(step, board_);
        for (const Cell cell : marks.open) {
            canvas_.sprite({"either-way", theme_.muted}, layout_.center(cell), layout_.cell);
        }
        if (step.flaw) {
            if (const GhostLight light{step.flaw->light}; step.flaw->dead_ends.empty()) {
                light.paint(canvas_, layout_, board_, shown / light_arrives_at);
            } else {
                light.paint_traced_back(canvas_, layout_, shown / light_arrives_at);
            }
        }
        for (const auto* const list : {&marks.known, &marks.conditional, &marks.tried}) {
            for (const CellSettings& settings : *list) {
                paint_settings(settings, list == &marks.tried);
            }
        }
        if (step.flaw && shown >= light_arrives_at) {
            paint_flaw(*step.flaw);
        }
    }

    void operator()(const Milestone& goal) const {
        paint_trail(canvas_, layout_, goal.from, goal.cell, {"chevron", theme_.gold});
        marks_.ring(goal.from, theme_.gold.faded(0.6F), 0);
        marks_.ring(goal.cell, theme_.gold, 0.5F);
        marks_.sign("flag", goal.cell, theme_.gold);
    }

    /// In a playback the move has been made. In play it is on offer.
    void operator()(const Instruction& instruction) const {
        if (!scene_.playback) {
            paint_ghost_of(canvas_, layout_, game_,
                           replay(game_.level(), game_.state(), instruction.moves).board);
        } else if (const Milestone* const goal = scene_.playback->goal()) {
            marks_.sign("flag", goal->cell, theme_.gold);
        }
        if (instruction.cell && !std::holds_alternative<Drive>(instruction.moves.front())) {
            marks_.ring(*instruction.cell, theme_.gold, 0.35F);
        }
    }

    void operator()(const RouteStep& step) const {
        const ReasonClock& clock = scene_.view.reason_clock();
        paint_route_step(canvas_, layout_,
                         {game_.level(), scene_.view.board().board(), step, clock.way(),
                          clock.drawn(scene_.idle.reduced_motion)});
    }

    void operator()(const CaseFault& fault) const {
        GhostLight{fault.light}.paint(canvas_, layout_, scene_.view.board().board(),
                                      scene_.view.reason_clock().drawn(scene_.idle.reduced_motion));
        for (const Cell shutter : fault.shutters) {
            marks_.ring(shutter, theme_.gold, 0.45F);
        }
        marks_.warning(fault.cell);
    }

    void operator()(const PieceJob& job) const {
        marks_.ring(job.source, theme_.gold, 0.35F);
        if (job.kind == PieceJob::Kind::Feeds || job.kind == PieceJob::Kind::Gates) {
            marks_.ring(job.target, theme_.gold, 0.35F);
        }
    }

    void operator()(Obstacle obstacle) const { marks_.warning(obstacle.cell); }
    void operator()(CertainPiece guarded) const { marks_.ring(guarded.cell, theme_.warning, 0.35F); }
    void operator()(const auto& /*other*/) const { beckon(); }

private:
    /// Draws the eye to the hinted cell.
    void beckon() const {
        if (const std::optional<Cell> cell = scene_.session.hinted_cell()) {
            marks_.ring(*cell, theme_.gold, 0.35F);
            if (scene_.view.highlight_left() > 0) {
                marks_.hint(*cell, scene_.view.highlight_left(), scene_.idle.reduced_motion);
            }
        }
    }

    void paint_settings(const CellSettings& settings, bool is_doubted) const {
        for (const Optic& setting : settings.included) {
            paint_loose_piece(canvas_, setting, layout_.center(settings.cell), layout_.cell,
                              {settings.included.size() > 1 ? 0.6F : 1});
        }
        if (std::ranges::count(settings.included, Optic{}) > 0) {
            // A cross stands for an empty socket. Beside other settings, it keeps clear of both slopes and
            // the light.
            const bool is_alone = settings.included.size() == 1;
            canvas_.sprite({"cross", is_alone ? theme_.muted : theme_.text},
                           layout_.center(settings.cell) +
                               Point{0.13F, 0.35F} * (is_alone ? 0 : layout_.cell),
                           layout_.cell * (is_alone ? 0.3F : 0.2F));
        }
        if (is_doubted) {
            marks_.ring(settings.cell, theme_.gold, 0.45F);
        }
        if (is_doubted || settings.is_conditional) {
            marks_.sign("help", settings.cell, theme_.gold);
        } else {
            marks_.ring(settings.cell, theme_.text.faded(0.5F), 0);
        }
    }

    void paint_flaw(const Flaw& flaw) const {
        const Receiver receiver = *board_[flaw.receiver].get<Receiver>();
        const Color light = flaw.rule == Rule::Spoils ? flaw.color : Color::None;

        for (const Ray end : flaw.dead_ends) {
            canvas_.sprite({"cross", theme_.warning},
                           layout_.at(position_of(end.from) + unit_step(end.heading) * 0.4F),
                           layout_.cell * 0.3F);
        }
        if (flaw.rule == Rule::Spoils) {
            // The receiver itself shows the unwanted color beside a cross, and needs no second sign.
            marks_.ring(flaw.receiver, theme_.warning, 0.3F);
        } else if (flaw.in_the_way.empty()) {
            marks_.warning(flaw.receiver);
        } else {
            marks_.ring(flaw.receiver, theme_.text, 0.2F);
        }
        paint_receiver(canvas_, receiver, light, layout_.center(flaw.receiver), layout_.cell);
        for (const Cell spoiled : flaw.in_the_way) {
            marks_.warning(spoiled);
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    const BoardLayout& layout_;
    const PlayScene& scene_;
    const Game& game_;
    const Board& board_;
    MarkPainter marks_;
};

} // namespace

std::vector<Cell> cells_redrawn_by_message(const PlaySession& session) {
    const auto* const step = session.win() ? nullptr : session.message_as<Deduction>();
    if (step == nullptr) {
        return {};
    }
    const DeductionMarks marks = marks_of(*step, session.game().state().board);
    std::vector<Cell> cells{marks.open.begin(), marks.open.end()};
    for (const auto* const list : {&marks.known, &marks.conditional, &marks.tried}) {
        std::ranges::transform(*list, std::back_inserter(cells), &CellSettings::cell);
    }
    return cells;
}

void paint_message(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene) {
    if (const std::optional<BoardMessage>& message = scene.session.message();
        message && !scene.session.win()) {
        std::visit(MessagePainter{canvas, layout, scene}, *message);
    }
}

} // namespace refract::app
