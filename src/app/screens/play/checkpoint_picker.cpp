#include "screens/play/play_view.hpp"
#include "screens/screens.hpp"

namespace refract::app {
namespace {

constexpr int checkpoint_columns = 3;
constexpr float checkpoint_height = 176;

/// A dialog that shows each checkpoint as a small board.
class CheckpointPicker final : public Screen {
public:
    CheckpointPicker(Navigator& screens, const Level& level, Notebook& notebook,
                     std::function<void(std::size_t)> go_to)
        : Screen(screens), level_(level), notebook_(notebook), go_to_(std::move(go_to)) {
        if (const std::vector<std::size_t> others = notebook.checkpoints_elsewhere(); !others.empty()) {
            focus().focused = id_of(others.back());
        }
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void arrange(const Page& blank) override {
        follow_checkpoints(pictures_, level_, notebook_);
        // The dialog keeps its size as checkpoints are removed, so that nothing moves under the pointer but
        // them.
        rows_ = std::max(rows_,
                         (static_cast<int>(pictures_.size()) + checkpoint_columns - 1) / checkpoint_columns);
        layout_ = widgets::lay_out_dialog(blank, 780,
                                          static_cast<float>(rows_) * checkpoint_height +
                                              widgets::button_height + widgets::gap);
    }

    void compose(Page& page) const override {
        Rect area = widgets::dialog_frame(page, tr("Checkpoints"), layout_);
        const Rect footer = area.cut_bottom(widgets::button_height, widgets::gap);
        for (std::size_t index = 0; index < pictures_.size(); ++index) {
            compose_checkpoint(
                page, area.part(static_cast<int>(index), checkpoint_columns, rows_, widgets::gap), index);
        }
        widgets::button(page, footer.limited(220, footer.h), {"close", tr("Close"), screens().going_back()},
                        {Action::Back});
    }

private:
    [[nodiscard]] static std::string id_of(std::size_t index) {
        return fmt::format("checkpoint {}", index + 1);
    }

    void compose_checkpoint(Page& page, Rect box, std::size_t index) const {
        const Phrase name = tr("Checkpoint {number}", index + 1);
        Rect strip = box.cut_bottom(36, 4);
        const auto go = [this, index] {
            screens().back();
            go_to_(index);
        };
        widgets::surface(page, {id_of(index), name, box, go, ControlRole::ListItem},
                         widgets::selected_if(notebook_.is_here(notebook_.checkpoints()[index])));
        compose_thumbnail(page, box.inset(6), pictures_[index]);
        widgets::button(page, strip.cut_right(44, 4),
                        {"remove " + id_of(index), tr("Remove checkpoint {number}", index + 1),
                         [&notebook = notebook_, index] { notebook.forget_checkpoint(index); }},
                        {.emphasis = widgets::Quiet, .icon = Sprite{"cross"}});
        page.label(strip.inset(6, 0), name, page.plain(type_size::small));
    }

    const Level& level_;
    Notebook& notebook_;
    std::function<void(std::size_t)> go_to_;
    std::vector<BoardView> pictures_;
    int rows_ = 1;
    widgets::DialogLayout layout_;
};

} // namespace

ScreenPtr make_checkpoint_picker(Navigator& screens, const Level& level, Notebook& notebook,
                                 std::function<void(std::size_t)> go_to) {
    return std::make_unique<CheckpointPicker>(screens, level, notebook, std::move(go_to));
}

} // namespace refract::app
