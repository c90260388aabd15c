#include "board/color_marks.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"

#include <iterator>

// The guide's page on how colors mix, and on how to read a receiver.

namespace refract::app {
namespace {

void add_receiver(Page& page, Point center, float side, Color wanted, Color light) {
    page.paint([=](Canvas& canvas) { paint_receiver(canvas, {wanted}, light, center, side); });
}

/// Adds a panel that shows `mix` as the sum of its primary colors.
void compose_mix(Page& page, Rect box, Color mix) {
    widgets::panel(page, box, page.theme().panel);
    Rect row = box.inset(18, 0);
    const TextStyle sign = page.style(type_size::lead, page.theme().muted, true, Align::Center);
    std::vector<Color> parts;
    std::ranges::copy_if(primaries, std::back_inserter(parts),
                         [mix](Color part) { return includes(mix, part); });
    for (const Color part : parts) {
        add_receiver(page, row.cut_left(50).center(), 66, part, part);
        page.label(row.cut_left(24), untranslated(part == parts.back() ? "=" : "+"), sign);
    }
    add_receiver(page, row.cut_left(50, 12).center(), 66, mix, mix);
    page.label(row, words::label(mix), page.bold(type_size::lead));
}

} // namespace

void compose_color_chart(Page& page, Rect area) {
    const Theme& theme = page.theme();
    const TextStyle body = page.plain(type_size::body);
    page.paragraph(area.cut_top(62, 8),
                   tr("Red is a diamond, green a circle and blue a square. A receiver adds up the beams that "
                      "reach it, and a mix shows the shapes of its parts."),
                   body);
    const Rect mixes = area.cut_top(196, 26);
    int index = 0;
    for (const Color mix : {Color::Yellow, Color::Magenta, Color::Cyan, Color::White}) {
        std::vector<Phrase> parts;
        for (const Color part : primaries) {
            parts.insert(parts.end(), includes(mix, part) ? 1 : 0, words::label(part));
        }
        page.narrate(with_location(words::label(mix), join_with_commas(parts)));
        page.silently([&] { compose_mix(page, mixes.part(index++, 2, 2, widgets::gap), mix); });
    }
    widgets::eyebrow(page, area.cut_top(24, 8), tr("Reading a receiver that wants yellow"));
    index = 0;
    for (const auto& [light, caption] :
         {std::pair{Color::None, tr("Hollow shapes are still missing")},
          std::pair{Color::Red, tr("A filled shape has arrived")},
          std::pair{Color::White, tr("A shape with a cross is an unwanted color")},
          std::pair{Color::Yellow, tr("Solid: it has exactly its color")}}) {
        Rect box = area.limited(area.w, 230).column(index++, 4, widgets::gap);
        box.y = area.y;
        widgets::panel(page, box, theme.panel);
        add_receiver(page, box.cut_top(140, 12).center(), 130, Color::Yellow, light);
        page.paragraph(box.inset(12, 0), caption, page.muted(type_size::body, Align::Center));
    }
}

} // namespace refract::app
