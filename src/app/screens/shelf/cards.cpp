#include "screens/shelf/cards.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

/// Whether `text` contains `wanted`, ignoring letter case.
bool matches(const std::string& text, const std::string& wanted) {
    return wanted.empty() || uppercased(text).find(uppercased(wanted)) != std::string::npos;
}

} // namespace

void compose_card(Page& page, Rect box, std::string id, const CardFace& face,
                  std::function<void()> activate) {
    widgets::surface(page, {std::move(id), words::shown_name(face.name), box, std::move(activate),
                            ControlRole::ListItem, face.left_note});
    Rect inside = box.inset(10, 8);
    const TextStyle small = page.muted(type_size::small);
    const TextStyle bold = page.bold(15);
    Rect row = inside.cut_bottom(small.line_height());
    page.fitted_label(row.cut_right(std::min(page.width(face.right_note, small), row.w / 2), 6),
                      face.right_note, small);
    page.fitted_label(row, face.left_note, small);
    row = inside.cut_bottom(bold.line_height(), 4);
    if (face.mark) {
        widgets::icon(page, row.cut_right(18, 4).center(), 18, *face.mark);
    }
    page.label(row, words::shown_name(face.name), bold);
    if (face.picture != nullptr) {
        compose_thumbnail(page, inside, *face.picture);
    }
}

Phrase par_caption(const Solution* answer) {
    if (answer == nullptr) {
        return tr("Par …");
    }
    if (answer->status == SolveStatus::Solved) {
        return tr("Par {par}", answer->par());
    }
    return answer->status == SolveStatus::Unsolvable ? tr("Unsolvable") : tr("Par ?");
}

void LevelListScreen::show_newest() {
    set_query(Order::Newest, "");
}

void LevelListScreen::set_query(Order order, const std::string& search) {
    order_ = order;
    search_ = search;
    sheets_.turn_to(0);
    is_stale_ = true;
}

void LevelListScreen::sort() {
    if (order_ == Order::Par) {
        std::vector<Puzzle> fresh;
        for (const UserLevels::Id id : listed_) {
            if (!fingerprints_.contains(id)) {
                fingerprints_[id] = fresh.emplace_back(custom_puzzle(*uses_.levels.find(id))).fingerprint;
            }
        }
        uses_.pars.ask(fresh);
    }
    // Levels without a name or a known par sort last. The multimap keeps levels with equal keys newest first.
    std::multimap<std::tuple<bool, std::size_t, std::string>, UserLevels::Id> ranked;
    for (const UserLevels::Id id : listed_) {
        const Level& level = *uses_.levels.find(id);
        if (order_ == Order::Par) {
            const Solution* const answer = uses_.pars.find(fingerprints_.at(id));
            const bool is_known = answer != nullptr && answer->status == SolveStatus::Solved;
            ranked.emplace(std::tuple{!is_known, is_known ? answer->par() : 0, ""}, id);
        } else if (order_ == Order::Name) {
            ranked.emplace(std::tuple{level.name.empty(), 0, uppercased(level.name)}, id);
        } else {
            ranked.emplace(std::tuple{false, order_ == Order::Size ? level.size().area() : 0, ""}, id);
        }
    }
    listed_ = mapped(ranked, [](const auto& entry) { return entry.second; });
}

void LevelListScreen::arrange(const Page& /*blank*/) {
    if (!std::exchange(is_stale_, false)) {
        return;
    }
    listed_ = uses_.levels.loaded_ids();
    std::erase_if(listed_, [this](UserLevels::Id id) {
        const Level& level = *uses_.levels.find(id);
        return !matches(level.name, search_) && !matches(level.author, search_);
    });
    sort();
    sheets_.resize(listed_.size());
    cards_.clear();
    for (std::size_t index = sheets_.first(); index < sheets_.end(); ++index) {
        const Level& level = *uses_.levels.find(listed_[index]);
        cards_.push_back({fmt::format("level {}", static_cast<int>(listed_[index])), listed_[index],
                          custom_puzzle(level), BoardView{level}});
    }
    uses_.pars.ask(mapped(cards_, &Card::puzzle));
    if (const std::vector<Phrase> faults = uses_.levels.take_faults(); !faults.empty()) {
        uses_.notices.post(tr("Left out of My Levels: {cause}", words::first_and_count(faults)));
    }
}

void LevelListScreen::compose_tools(Page& page, Rect row) const {
    const std::array orders{tr_in("sort by", "Newest"), tr_in("sort by", "Name"), tr_in("sort by", "Par"),
                            tr_in("sort by", "Size")};
    const auto next_order = static_cast<Order>((static_cast<std::size_t>(order_) + 1) % orders.size());
    const auto search_for = callback(this, &LevelListScreen::set_query, order_);
    widgets::button(page, row.cut_right(180, widgets::gap),
                    {"sort", tr("Sort"), callback(this, &LevelListScreen::set_query, next_order, search_)},
                    {.detail = orders.at(static_cast<std::size_t>(order_))});
    if (!search_.empty()) {
        widgets::button(page, row.cut_right(row.h, 4),
                        {"clear-search", tr("Clear the search"), [search_for] { search_for(""); }},
                        {.icon = Sprite{"remove"}});
    }
    const auto ask = [this, search_for] {
        screens().ask(
            {Prompt::Purpose::Asking, tr("Search names and authors"), search_, max_name_bytes, search_for});
    };
    widgets::button(page, row.cut_right(search_.empty() ? 130 : 240), {"search", tr("Search"), ask},
                    {.emphasis = widgets::selected_if(!search_.empty()),
                     .detail = search_,
                     .role = ControlRole::TextField});
}

CardFace LevelListScreen::face_of(const Card& card, const Theme& theme) const {
    const std::optional<int> best = uses_.profile.progress.best(card.puzzle);
    const Solution* const answer = uses_.pars.find(card.puzzle.fingerprint);
    CardFace face{&card.view, card.puzzle.level.name, best ? tr("Best {moves}", *best) : tr("Not cleared"),
                  par_caption(answer)};
    if (best) {
        face.mark = widgets::win_mark(theme, answer != nullptr && *best <= answer->best_cost());
    }
    return face;
}

void LevelListScreen::compose_levels(Page& page, Rect tools, Rect area, Rect footer) const {
    compose_tools(page, tools);
    widgets::pager(page, footer, sheets_, callback(this, [](LevelListScreen& self, int sheet) {
                       self.sheets_.turn_to(sheet);
                       self.is_stale_ = true;
                   }));
    if (cards_.empty() && !uses_.levels.is_reading()) {
        widgets::placeholder(page, area, 560,
                             search_.empty()
                                 ? tr("Nothing here yet. Start a new level, paste a share code, or "
                                      "drop a level file on the window.")
                                 : tr("No name or author has that in it."));
    }
    for (int slot = 0; const Card& card : cards_) {
        compose_card(page, card_box(page, area, slot++), card.control_id, face_of(card, page.theme()),
                     callback(this, &LevelListScreen::choose, std::cref(card)));
    }
}

std::vector<UserLevels::Id> LevelListScreen::in_playing_order() const {
    return order_ == Order::Newest ? std::vector<UserLevels::Id>{listed_.rbegin(), listed_.rend()} : listed_;
}

const Level* LevelListScreen::highlighted_level() const {
    const auto card = std::ranges::find(cards_, focus().highlighted(), &Card::control_id);
    return card == cards_.end() ? nullptr : &card->puzzle.level;
}

} // namespace refract::app
