#include "screens/screens.hpp"

namespace refract::app {
namespace {

constexpr float reader_width = 760;
constexpr float tallest_sheet = 440;

/// A player's long text, a sheet at a time.
class Reader final : public Screen {
public:
    Reader(Navigator& screens, Phrase title, std::string text)
        : Screen(screens, "close"), title_(std::move(title)), text_(std::move(text)) {}

    [[nodiscard]] bool is_overlay() const override { return true; }

    void compose(Page& page) override {
        const TextStyle style = page.style(type_size::body, page.theme().text);
        const std::vector<std::string> lines = page.wrap(text_, reader_width, style);
        const int count = static_cast<int>(lines.size());
        const int per_sheet = std::clamp(count, 1, static_cast<int>(tallest_sheet / style.line_height()));
        const int sheets = (count + per_sheet - 1) / per_sheet;
        sheet_ = std::min(sheet_, sheets - 1);
        Rect inside = widgets::dialog_frame(page, title_, reader_width,
                                            static_cast<float>(per_sheet) * style.line_height() + 14 +
                                                widgets::button_height);
        Rect footer = inside.cut_bottom(widgets::button_height);
        widgets::button(page, footer.cut_left(180), {"close", tr("Close"), screens().going_back()},
                        {Action::Back, widgets::Primary});
        widgets::pager(page, footer, sheet_, sheets, [this](int sheet) { sheet_ = sheet; });
        for (int line = sheet_ * per_sheet; line < std::min(count, (sheet_ + 1) * per_sheet); ++line) {
            page.label(inside.cut_top(style.line_height()), lines[static_cast<std::size_t>(line)], style);
        }
    }

private:
    Phrase title_;
    std::string text_;
    int sheet_ = 0;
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
