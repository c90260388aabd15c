#include "ui/widgets.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/input_error.hpp"
#include "refract/core/unicode.hpp"

#include <numeric>

namespace refract::app::widgets {
namespace {

constexpr float padding = 16;

/// Draws `key` as a key cap, which it cuts off the right of `row`. Does nothing if that would leave less than
/// `caption_width`.
void key_cap(Page& page, Rect& row, const Phrase& key, float caption_width, bool on_accent) {
    const Theme& theme = page.theme();
    const TextStyle style =
        page.style(type_size::small, on_accent ? theme.accent : theme.text, true, Align::Center);
    const float height = style.size * 1.65F;
    const float width = std::max(height, page.width(key, style) + 12);
    if (key.empty() || width + caption_width + 4 > row.w) {
        return;
    }
    const Rect cap = row.cut_right(width, 4).limited(width, height);
    page.paint(
        [cap, color = on_accent ? theme.ink : theme.edge](Canvas& canvas) { canvas.rounded(cap, 6, color); });
    page.label(cap, key, style);
}

} // namespace

void panel(Page& page, Rect box, Rgba fill, std::optional<Rgba> edge) {
    page.paint([=](Canvas& canvas) {
        canvas.rounded(box, corner, fill);
        if (edge) {
            canvas.outline(box, corner, 1.2F, *edge);
        }
    });
}

void card(Page& page, Rect box, std::optional<Rgba> edge) {
    const Theme& theme = page.theme();
    panel(page, box, theme.ink.toward(theme.palette.at("ground"), 0.7F).faded(0.88F),
          !edge && theme.is_high_contrast ? theme.edge : edge);
}

void surface(Page& page, Control control, Emphasis emphasis) {
    control.is_selected = control.is_selected || emphasis == Emphasis::Selected;
    page.add(control);
    const std::string& id = control.id;
    const Rect box = control.box;
    const Theme& theme = page.theme();
    const FocusState& focus = page.focus();
    const bool is_focused = focus.shows_focus && focus.focused == id;
    const bool is_hot = is_focused || focus.hovered == id;
    const bool stands_out = is_hot || emphasis == Emphasis::Selected;
    const bool has_bright_edge = stands_out || emphasis == Emphasis::Outlined;
    Rgba fill = stands_out ? theme.button_hot : theme.button.faded(0.93F);
    if (emphasis == Emphasis::Primary) {
        fill = theme.accent.toward(pure_white, is_hot ? 0.25F : 0);
    }
    if (emphasis != Emphasis::Quiet || is_hot) {
        panel(page, box, focus.pressed == id ? fill.toward(theme.ink, 0.2F) : fill,
              has_bright_edge ? theme.accent : theme.edge.faded(theme.is_high_contrast ? 1 : 0.45F));
    }
    if (is_focused) {
        page.paint([ring = box.inset(-2), color = theme.text](Canvas& canvas) {
            canvas.halo(ring, corner + 2, 7, color.faded(0.3F));
            canvas.outline(ring, corner + 2, 2, color);
        });
    }
}

void button(Page& page, Rect box, const Choice& choice, ButtonLook look) {
    const Theme& theme = page.theme();
    const bool is_primary = look.emphasis == Emphasis::Primary;
    const Rgba usual_color = look.enabled ? theme.text : theme.muted;
    const Rgba color = is_primary ? theme.ink : usual_color;
    if (look.enabled) {
        const Phrase name = look.group.empty() ? choice.caption : with_location(look.group, choice.caption);
        Control control{choice.id, name, box, choice.act, look.role, look.detail};
        control.focusable = look.focusable;
        control.key = look.shortcut;
        if (const Phrase key = look.shortcut ? page.prompt(*look.shortcut) : "";
            look.icon && look.has_tooltip) {
            control.tooltip = key.empty()
                                  ? choice.caption
                                  : tr_in("a button and its key", "{name} ({key})", choice.caption, key);
        }
        surface(page, std::move(control), look.emphasis);
    } else {
        panel(page, box, theme.panel.faded(look.emphasis == Emphasis::Quiet ? 0 : 0.5F));
        page.reserve(box);
    }
    if (look.icon) {
        look.icon->tint = look.enabled ? color : theme.edge.toward(theme.muted, 0.3F);
        icon(page, box.center(), 24, *look.icon);
        return;
    }
    Rect row = box.inset(std::min(padding, box.w / 11), 0);
    TextStyle style = page.style(type_size::body, color,
                                 look.emphasis != Emphasis::Normal && look.emphasis != Emphasis::Quiet);
    const float full_width = row.w;
    if (!look.detail.empty()) {
        const TextStyle detail =
            page.style(type_size::small, is_primary ? theme.ink : theme.muted, false, Align::Right);
        const float room = std::max(
            row.w * 0.25F, row.w - page.width(choice.caption, page.fitted(choice.caption, 0, style)) - gap);
        page.label(row.cut_right(std::min(room, page.width(look.detail, detail)), gap), look.detail, detail);
    } else if (look.shortcut) {
        key_cap(page, row, page.prompt(*look.shortcut), page.width(choice.caption, style) * 0.9F, is_primary);
    }
    style.align = row.w < full_width || look.role == ControlRole::ListItem ? Align::Left : Align::Center;
    page.caption(row, choice.caption, style);
}

void quiet_icon(Page& page, Rect box, const Choice& choice, const Sprite& icon, ButtonLook look) {
    look.emphasis = Emphasis::Quiet;
    look.icon = icon;
    button(page, box.limited(icon_side, icon_side), choice, std::move(look));
}

void tooltip(Page& page) {
    // A finger cannot hover, so it reads a name by resting on the button. Sliding off then does nothing.
    const FocusState& focus = page.focus();
    const bool is_touch = page.device() == Device::Touch;
    const Control* const control = page.find(is_touch ? focus.pressed : focus.active());
    if (control == nullptr || control->tooltip.empty() || (!is_touch && focus.pressed == control->id)) {
        return;
    }
    const TextStyle style = page.plain(type_size::small, Align::Center);
    const Rect room = page.bounds().inset(4);
    Rect tip = Rect::around(control->box.center(), page.width(control->tooltip, style) + 20,
                            style.line_height() + 10);
    tip.x = std::max(room.x, std::min(tip.x, room.right() - tip.w));
    const float clearance = is_touch ? 30 : 6;
    const float above = control->box.y - tip.h - clearance;
    tip.y = above < room.y ? control->box.bottom() + clearance : above;
    panel(page, tip, page.theme().ink, page.theme().edge);
    page.label(tip, control->tooltip, style);
}

void option(Page& page, Rect box, const Choice& choice, bool is_selected) {
    button(page, box, choice, {.emphasis = selected_if(is_selected), .role = ControlRole::Option});
}

void arrow_button(Page& page, Rect box, const Choice& choice, Direction direction, bool enabled) {
    button(
        page, box, choice,
        {.enabled = enabled, .icon = Sprite{.name = "arrow", .degrees = 90 * static_cast<int>(direction)}});
}

std::vector<Rect> split_by_captions(const Page& page, Rect row, std::span<const Phrase> captions,
                                    float spacing) {
    const TextStyle style = page.style(type_size::body, {}, true);
    const std::vector<float> needs =
        mapped(captions, [&](const Phrase& caption) { return page.width(caption, style) + 1.5F * padding; });
    const auto count = static_cast<float>(needs.size());
    const float room = row.w - spacing * (count - 1);
    const float needed = std::accumulate(needs.begin(), needs.end(), 0.F);
    const float longest = std::ranges::max(needs);
    // The bias goes from 0 for equal widths to 1 for widths in proportion to the captions. It is just large
    // enough for the longest caption to fit.
    const float bias = longest <= room / count
                           ? 0
                           : std::min(1.F, (longest - room / count) /
                                               std::max(0.01F, longest * room / needed - room / count));
    return mapped(needs, [&](float need) {
        return row.cut_left(std::lerp(room / count, need * room / needed, bias), spacing);
    });
}

void button_row(Page& page, Rect row, const std::vector<Choice>& choices, Emphasis emphasis) {
    const std::vector<Rect> boxes = split_by_captions(page, row, mapped(choices, &Choice::caption), gap);
    for (std::size_t index = 0; index < choices.size(); ++index) {
        button(page, boxes[index], choices[index], {.emphasis = emphasis});
    }
}

void toggle(Page& page, Rect box, const Choice& choice, bool is_on) {
    const Theme& theme = page.theme();
    const Phrase value = is_on ? tr_in("switch", "On") : tr_in("switch", "Off");
    surface(page, {choice.id, choice.caption, box, choice.act, ControlRole::Switch, value, is_on});
    Rect row = box.inset(padding, 0);
    const Rect track = row.cut_right(48, 12).limited(48, 26);
    page.paint([=, on = theme.accent, off = theme.muted, ink = theme.ink](Canvas& canvas) {
        canvas.rounded(track, 13, is_on ? on : ink);
        canvas.outline(track, 13, 1.5F, is_on ? on : off);
        canvas.rounded(Rect::around({is_on ? track.right() - 13 : track.x + 13, track.center().y}, 18), 9,
                       is_on ? ink : off);
    });
    page.label(row.cut_right(50), value, page.muted(type_size::body, Align::Right));
    page.caption(row, choice.caption, page.plain(type_size::body));
}

void slider(Page& page, Rect box, const Slider& slider) {
    const Theme& theme = page.theme();
    Rect row = box.inset(padding, 0);
    const Rect figure = row.cut_right(68, padding);
    const Rect track = row.cut_right(row.w * 0.52F, padding).limited(box.w, 6);
    const auto range = static_cast<float>(slider.high - slider.low);
    const auto set = [slider](int value) {
        if (const int kept = std::clamp(value, slider.low, slider.high); kept != slider.value) {
            slider.change(kept);
        }
    };
    const Phrase value =
        slider.unit.empty() ? std::to_string(slider.value) : slider.unit.with("number", slider.value);
    Control control{slider.id, slider.caption, box, {}, ControlRole::Slider, value};
    control.nudge = [=](int steps) { set(slider.value + steps * slider.step); };
    control.slide = [=](float share) {
        const auto steps = static_cast<int>(std::lround(share * range / static_cast<float>(slider.step)));
        set(slider.low + steps * slider.step);
    };
    control.track = track;
    surface(page, std::move(control));
    page.label(figure, value, page.muted(type_size::body, Align::Right));
    page.caption(row, slider.caption, page.plain(type_size::body));
    const float share = std::clamp(static_cast<float>(slider.value - slider.low) / range, 0.F, 1.F);
    bar(page, track, 1, theme.ink);
    bar(page, track, share, theme.accent);
    page.paint([knob = Rect::around({track.x + track.w * share, track.center().y}, 20)](Canvas& canvas) {
        canvas.rounded(knob, 10, canvas.theme().text);
    });
}

void pager(Page& page, Rect& row, const Pagination& pagination, const std::function<void(int)>& turn_to) {
    const int sheet = pagination.sheet;
    const int sheets = pagination.sheet_count();
    if (sheets < 2) {
        return;
    }
    page.set_turn_handler([=](int by) { turn_to(std::clamp(sheet + by, 0, sheets - 1)); });
    arrow_button(page, row.cut_right(56), {"next-sheet", tr("Next page"), [=] { turn_to(sheet + 1); }},
                 Direction::Right, sheet + 1 < sheets);
    page.label(row.cut_right(pager_width - 2 * 56), tr_in("page", "{number} of {total}", sheet + 1, sheets),
               page.muted(type_size::body, Align::Center));
    arrow_button(page, row.cut_right(56),
                 {"previous-sheet", tr("Previous page"), [=] { turn_to(sheet - 1); }}, Direction::Left,
                 sheet > 0);
}

void bar(Page& page, Rect track, float share, Rgba color) {
    track.w *= share;
    page.paint([=](Canvas& canvas) { canvas.rounded(track, track.h / 2, color); });
}

void icon(Page& page, Point center, float side, const Sprite& sprite) {
    page.paint([=](Canvas& canvas) { canvas.sprite(sprite, center, side); });
}

void eyebrow(Page& page, Rect box, const Phrase& text, Align align) {
    page.fitted_label(box, text, page.style(type_size::small, page.theme().muted, true, align));
}

void counter(Page& page, Rect& row, const Phrase& caption, const Phrase& value,
             const std::optional<Sprite>& mark) {
    const TextStyle small = page.plain(type_size::small, Align::Right);
    const TextStyle large = page.bold(type_size::lead, Align::Right);
    const float value_width = page.width(value, large);
    const float width = std::max(page.width(caption, small), value_width + (mark ? 28.F : 0.F));
    if (width > row.w) {
        return;
    }
    Rect box = row.cut_right(width, 24);
    box = Rect::around(box.center(), width, small.line_height() + large.line_height());
    page.narrate(with_location(caption, value));
    page.silently([&] {
        page.label(box.cut_top(small.line_height()), caption, small);
        page.label(box, value, large);
    });
    if (mark) {
        icon(page, {box.right() - value_width - 16, box.center().y}, 20, *mark);
    }
}

void figure(Page& page, Rect box, const Phrase& caption, const Phrase& value, Rgba color) {
    panel(page, box, page.theme().panel);
    Rect inside = box.inset(14, 9);
    const TextStyle small = page.muted(type_size::small);
    page.narrate(with_location(caption, value));
    page.silently([&] {
        page.fitted_label(inside.cut_top(small.line_height()), caption, small);
        page.fitted_label(inside, value, page.style(type_size::figure, color, true));
    });
}

void placeholder(Page& page, Rect area, float width, const Phrase& text) {
    page.paragraph(area.limited(width, 90), text, page.muted(18, Align::Center));
}

DialogLayout lay_out_dialog(const Page& page, float width, float height, DialogPlace place) {
    const float title_height = page.bold(type_size::figure).line_height();
    Rect inside = Rect::around(page.bounds().center(), width, title_height + 12 + height);
    if (place == DialogPlace::Top) {
        inside.y = 44;
    }
    const Rect whole = inside.inset(-28);
    const Rect title = inside.cut_top(title_height, 12);
    return {whole, title, inside};
}

Rect dialog_frame(Page& page, const Phrase& title, const DialogLayout& layout) {
    page.fill(page.bounds(), page.theme().ink.faded(0.78F));
    panel(page, layout.panel, page.theme().panel, page.theme().edge);
    page.fitted_label(layout.title, title, page.bold(type_size::figure, Align::Center));
    return layout.content;
}

void two_line_title(Page& page, Rect box, const Phrase& over, const Phrase& title) {
    if (const TextStyle small = page.plain(type_size::small); !over.empty()) {
        page.fitted_label(box.cut_top(small.line_height()), over, small);
    }
    page.fitted_label(box, title, page.bold(type_size::figure));
}

float two_line_title_height(const Page& page) {
    return page.plain(type_size::small).line_height() + page.bold(type_size::figure).line_height();
}

Rect header(Page& page, Rect row, const Phrase& title, std::function<void()> back, float reserved) {
    arrow_button(page, row.cut_left(52, 20).limited(52, 46), {"back", tr("Back"), std::move(back)},
                 Direction::Left);
    const TextStyle style = page.bold(type_size::heading);
    page.fitted_label(row.cut_left(std::min(page.width(title, style), row.w - reserved - 24), 24), title,
                      style);
    return row;
}

} // namespace refract::app::widgets
