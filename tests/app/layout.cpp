#include "app/layout.hpp"

namespace refract::test {
namespace {

using app::Label;
using app::Rect;

/// The part of its box that a label's letters take up.
Rect ink_of(const app::Page& page, const Label& label) {
    const float width = page.width(label.text, label.style);
    const float spare = label.style.align == app::Align::Left ? 0 : label.box.w - width;
    return {label.box.x + (label.style.align == app::Align::Center ? spare / 2 : spare),
            label.box.center().y - label.style.size * 0.55F, width, label.style.size * 1.1F};
}

bool overlap(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

bool is_inside(Rect inner, Rect outer) {
    outer = outer.inset(-1);
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom();
}

} // namespace

std::string layout_faults(Rig& rig) {
    const app::Page page = rig.game().page();
    const std::vector<Label> labels = page.labels();
    std::string faults;
    std::vector<Rect> earlier_inks;
    for (auto label = labels.begin(); label != labels.end(); ++label) {
        const Rect ink = ink_of(page, *label);
        const auto straddles = [ink](const app::Control& control) {
            return overlap(ink, control.box) && !is_inside(ink, control.box);
        };
        if (label->is_cut || !is_inside(ink, label->box) || !is_inside(ink, page.bounds()) ||
            std::ranges::any_of(page.controls(), straddles)) {
            faults +=
                "clipped: " + label->text + ", on the page that starts with " + labels.front().text + "\n";
        }
        if (std::lround(label->style.size * page.pixels_per_unit()) < 12) {
            faults += "under 12 pixels: " + label->text + "\n";
        }
        for (std::size_t other = 0; other < earlier_inks.size(); ++other) {
            if (overlap(ink, earlier_inks[other])) {
                faults += "overlap: " + label->text + " / " + labels[other].text + "\n";
            }
        }
        earlier_inks.push_back(ink);
    }
    for (const app::Control& control : page.controls()) {
        const bool is_read = std::ranges::count(labels, control.id, &Label::text) > 0;
        if (page.find(control.id) != &control || is_read || !is_inside(control.box, page.bounds())) {
            faults += "bad control: " + control.id + "\n";
        }
        if (page.say(control.name).empty()) {
            faults += "control without a name: " + control.id + "\n";
        }
    }
    return faults;
}

std::vector<std::string> control_ids(Rig& rig) {
    std::vector<std::string> ids;
    const app::Page page = rig.game().page();
    std::ranges::transform(page.controls(), std::back_inserter(ids), &app::Control::id);
    return ids;
}

Preferences cramped() {
    return {.text_size = Preferences::largest_text, .reduced_motion = true, .drift_timer = false};
}

} // namespace refract::test
