#include "board/color_marks.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"

#include <fmt/format.h>

#include <iterator>

namespace refract::app {
namespace {

void add_receiver(Page& page, Point center, float side, Color wanted, Color light) {
    page.paint([=](Canvas& canvas) { paint_receiver(canvas, {wanted}, light, center, side); });
}

void compose_mix(Page& page, Rect box, Color mix) {
    widgets::panel(page, box, page.theme().panel);
    Rect row = box.inset(18, 0);
    const TextStyle sign = page.style(type_size::lead, page.theme().muted, true, Align::Center);
    std::vector<Color> parts;
    std::ranges::copy_if(primaries, std::back_inserter(parts),
                         [mix](Color part) { return includes(mix, part); });
    for (const Color part : parts) {
        add_receiver(page, row.cut_left(50).center(), 66, part, part);
        page.label(row.cut_left(24), part == parts.back() ? "=" : "+", sign);
    }
    add_receiver(page, row.cut_left(50, 12).center(), 66, mix, mix);
    page.label(row, std::string{words::label(mix)}, page.style(type_size::lead, page.theme().text, true));
}

struct ControlRow {
    const char* what;
    const char* mouse;
    const char* touch;
    Action action;
    /// For a row that no single key stands for. Braces stand for WASD, as the layout has them.
    const char* keys = nullptr;
    const char* pad = nullptr;
};

constexpr std::array<ControlRow, 19> control_rows{{
    {"Move the cursor", "Point", "", Action::Up, "Arrows", "D-pad, stick"},
    {"Turn, or place /", "Click", "Tap", Action::Primary},
    {"Turn back, or place \\", "Right click, hold", "Hold", Action::Secondary},
    {"Remove a piece", "Its ×, middle click", "Tap its ×", Action::Remove},
    {"Take from the tray", "Drag, click", "Drag, tap", Action::Next},
    {"Move a placed piece", "Drag", "Drag", Action::Secondary},
    {"Turn it in the hand", "Wheel, right click", "Second finger", Action::Secondary},
    {"Undo", "Button", "Button", Action::Undo},
    {"Redo", "Button", "Button", Action::Redo},
    {"Hint", "Button", "Button", Action::Hint},
    {"Restart", "Button", "Button", Action::Restart},
    {"Wait for a drift", "Button", "Button", Action::Wait},
    {"Walk or drive", "Click a cell, drag", "Tap, swipe", Action::Up, "Arrows, {}", "D-pad, stick"},
    {"Select in a room", "Click", "Tap", Action::Next},
    {"Mirror on or off", "Button", "Button", Action::Toggle},
    {"Flip a mirror", "Button", "Button", Action::Flip},
    {"Press a plate", "Click yourself", "Tap yourself", Action::Press},
    {"Copy or paste a code", "Menu", "Menu", Action::Copy, "Ctrl+C, Ctrl+V", "Menu"},
    {"Menu", "Button", "Button", Action::Menu},
}};

} // namespace

void compose_color_chart(Page& page, Rect area) {
    const Theme& theme = page.theme();
    const TextStyle body = page.style(type_size::body, theme.text);
    page.paragraph(area.cut_top(62, 8),
                   "Red is a triangle, green a circle and blue a square. Where beams meet in a cell, their "
                   "colors add up, "
                   "and a mix shows the shapes of its parts.",
                   body);
    const Rect mixes = area.cut_top(196, 26);
    int index = 0;
    for (const Color mix : {Color::Yellow, Color::Magenta, Color::Cyan, Color::White}) {
        compose_mix(page, mixes.part(index++, 2, 2, widgets::gap), mix);
    }
    widgets::eyebrow(page, area.cut_top(24, 8), "Reading a receiver that wants yellow");
    index = 0;
    for (const auto& [light, caption] : {std::pair{Color::None, "Hollow shapes are still missing"},
                                         std::pair{Color::Red, "A filled shape has arrived"},
                                         std::pair{Color::White, "A struck shape is one too many"},
                                         std::pair{Color::Yellow, "Solid: it has exactly its color"}}) {
        Rect box = area.limited(area.w, 230).column(index++, 4, widgets::gap);
        box.y = area.y;
        widgets::panel(page, box, theme.panel);
        add_receiver(page, box.cut_top(140).center(), 130, Color::Yellow, light);
        page.paragraph(box.inset(12, 0), caption,
                       page.style(type_size::body, theme.muted, false, Align::Center));
    }
}

void compose_control_chart(Page& page, Rect area, const InputMapper& input) {
    const Theme& theme = page.theme();
    const auto add_row = [&page](Rect row, const std::array<std::string, 5>& cells, const TextStyle& first,
                                 const TextStyle& rest) {
        constexpr std::array shares{0.25F, 0.22F, 0.17F, 0.19F, 0.17F};
        row = row.inset(14, 0);
        const float width = row.w;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            page.fitted_label(row.cut_left(width * shares.at(column) - 6, 6), cells.at(column),
                              column == 0 ? first : rest);
        }
    };
    const TextStyle heading = page.style(type_size::small, theme.accent, true);
    add_row(area.cut_top(30), {"", "Mouse", "Touch", "Keyboard", "Controller"}, heading, heading);
    int index = 0;
    for (const ControlRow& row : control_rows) {
        const Rect box = area.row(index, control_rows.size(), 0);
        if (index++ % 2 == 0) {
            widgets::panel(page, box, theme.panel);
        }
        add_row(box,
                {row.what, row.mouse, row.touch,
                 row.keys != nullptr ? fmt::format(fmt::runtime(row.keys), input.keyboard().walking_label())
                                     : input.keyboard().label(row.action, false),
                 row.pad != nullptr ? row.pad : input.controllers().label(row.action)},
                page.style(15, theme.text), page.style(15, theme.muted));
    }
}

} // namespace refract::app
