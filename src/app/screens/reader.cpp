#include "screens/screens.hpp"

namespace refract::app {
namespace {

constexpr float reader_width = 760;
constexpr float tallest_sheet = 440;

/// A dialog that shows a long text, such as a pack's description, a sheet at a time.
class Reader final : public Screen {
public:
    Reader(Navigator& screens, Phrase title, std::string text)
        : Screen(screens, "close"), title_(std::move(title)), text_(std::move(text)) {}

    [[nodiscard]] bool is_overlay() const override { return true; }

    void arrange(const Page& blank) override {
        style_ = blank.plain(type_size::body);
        lines_ = blank.wrap(text_, reader_width, style_);
        sheets_.per_sheet = std::clamp(static_cast<int>(lines_.size()), 1,
                                       static_cast<int>(tallest_sheet / style_.line_height()));
        sheets_.resize(lines_.size());
    }

    void compose(Page& page) const override {
        const float height =
            static_cast<float>(sheets_.per_sheet) * style_.line_height() + 14 + widgets::button_height;
        Rect inside =
            widgets::dialog_frame(page, title_, widgets::lay_out_dialog(page, reader_width, height));
        Rect footer = inside.cut_bottom(widgets::button_height);
        widgets::button(page, footer.cut_left(180), {"close", tr("Close"), screens().going_back()},
                        {Action::Back, widgets::Primary});
        widgets::pager(page, footer, sheets_, callback(&sheets_, &Pagination::turn_to));
        page.narrate(text_);
        page.silently([&] {
            for (std::size_t line = sheets_.first(); line < sheets_.end(); ++line) {
                page.label(inside.cut_top(style_.line_height()), lines_[line], style_);
            }
        });
    }

private:
    Phrase title_;
    std::string text_;
    TextStyle style_;
    std::vector<std::string> lines_;
    Pagination sheets_;
};

} // namespace

void compose_excerpt(Page& page, Rect box, Navigator& screens, const Phrase& title, const std::string& text,
                     const TextStyle& style) {
    if (page.height(text, box.w, style) > box.h) {
        const auto read = [&screens, title, text] {
            screens.push(std::make_unique<Reader>(screens, title, text));
        };
        widgets::button(page, box.cut_right(150, 12).limited(150, 44), {"read-on", tr("Read on"), read});
    }
    page.paragraph(box, text, style);
}

} // namespace refract::app
