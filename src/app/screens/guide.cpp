#include "board/looping_board.hpp"
#include "screens/rule_example.hpp"
#include "screens/screens.hpp"

#include "refract/io/level_loading.hpp"
#include "refract/words/board_reading.hpp"

namespace refract::app {
namespace {

constexpr float tallest_page = 760;

/// A topic is a level, whose story is the explanation. Its stored solution is the demonstration, unless the
/// topic teaches a `rule` of reasoning.
struct Topic {
    Level level;
    std::optional<RouteRule> rule{};
};

/// Loads the numbered topics in `folder`, and then those that are named after a rule.
std::vector<Topic> load_topics(const std::filesystem::path& folder) {
    std::vector<Topic> topics;
    while (std::filesystem::exists(folder / level_file_name(topics.size()))) {
        topics.push_back({load_level_file(folder / level_file_name(topics.size())).level});
    }
    for (std::size_t rule = 0; rule < keywords<RouteRule>.size(); ++rule) {
        if (const auto file = folder / (std::string{keywords<RouteRule>.at(rule)} + ".json");
            std::filesystem::exists(file)) {
            topics.push_back({load_level_file(file).level, static_cast<RouteRule>(rule)});
        }
    }
    return topics;
}

/// The in-game manual. It has a tab for each campaign that has topics, then one for colors and one for
/// controls.
class Guide final : public Screen {
public:
    Guide(Navigator& screens, GuideUses uses, std::filesystem::path folder, ControlSet controls)
        : Screen(screens), uses_(uses), folder_(std::move(folder)), controls_(controls) {
        for (const Campaign& campaign : uses.campaigns) {
            if (std::filesystem::exists(folder_ / campaign.id / level_file_name(0))) {
                tabs_.push_back({campaign.id, words::title_of(campaign), campaign.theme});
            }
            // A sequel without topics of its own is explained by the campaign that leads to it.
            const bool has_tab =
                !tabs_.empty() && (tabs_.back().id == campaign.id ||
                                   std::ranges::count(uses.campaigns, campaign.id, &Campaign::leads_to) > 0);
            if (has_tab &&
                CampaignProgress{campaign, uses.profile.progress, uses.profile.preferences}.last_played()) {
                tab_ = count_tabs() - 1;
            }
        }
        tabs_.insert(tabs_.end(), {{"colors", tr("Colors")}, {"controls", tr("Controls")}});
        open_tab(tab_);
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return tab_at(tab_).theme; }

    void advance(float seconds) override {
        // With a keyboard or a controller, focusing a topic is enough to open it.
        for (std::size_t topic = 0; topic < topics_.size() && focus().shows_focus; ++topic) {
            if (focus().focused == topic_id(topic)) {
                open_topic(topic);
            }
        }
        if (rule_example_) {
            rule_example_->advance(seconds, uses_.redraw.idle());
        } else if (example_) {
            example_->advance(seconds, uses_.redraw.idle());
        }
    }

    bool on_action(Action action) override {
        if (action == Action::Guide) {
            screens().back();
        } else if (action == Action::Undo || action == Action::Redo) {
            open_tab((tab_ + (action == Action::Redo ? 1 : count_tabs() - 1)) % count_tabs());
        }
        return action == Action::Guide;
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1240, 760);
        // With large text, a narrow window needs the heading's room for the tabs.
        const Phrase heading = area.w < 56 * page.plain(type_size::small).size ? Phrase{} : tr("Guide");
        page.narrate(heading.empty() ? tr("Guide") : "");
        compose_tabs(
            page, widgets::header(page, area.cut_top(58, 14), heading, screens().going_back()).inset(0, 6));
        page.set_turn_handler(callback(this, &Guide::step_topic));
        if (example_) {
            compose_topics(page, area, *example_);
        } else if (tab_ + 1 < count_tabs()) {
            compose_color_chart(page, area.cut_top(std::min(area.h, tallest_page)));
        } else {
            compose_control_chart(page, area.cut_top(std::min(area.h, tallest_page)), uses_.input, controls_,
                                  callback(this, [](Guide& self, ControlSet set) { self.controls_ = set; }));
        }
    }

private:
    /// One tab. A campaign's tab has the campaign's id, which also names its folder of topics.
    struct Tab {
        std::string id;
        Phrase title;
        std::string theme{default_theme};
    };

    [[nodiscard]] int count_tabs() const { return static_cast<int>(tabs_.size()); }
    [[nodiscard]] const Tab& tab_at(int tab) const { return tabs_.at(static_cast<std::size_t>(tab)); }
    [[nodiscard]] static std::string topic_id(std::size_t topic) {
        return "topic " + std::to_string(topic + 1);
    }

    void open_tab(int tab) {
        tab_ = tab;
        focus().focused = "tab " + tab_at(tab).id;
        topics_ = load_topics(folder_ / tab_at(tab).id);
        example_.reset();
        rule_example_.reset();
        open_topic(0);
    }

    void open_topic(std::size_t topic) {
        if (topic < topics_.size() && (!example_ || topic != topic_)) {
            topic_ = topic;
            const auto& [level, rule] = topics_[topic];
            const State start = start_state(level);
            example_text_ = with_location(tr("Example"),
                                          words::read_board({level, start, light_cases(level, start.board)}));
            example_.emplace(level);
            rule_example_ = rule ? std::optional{RuleExample{level, *rule, uses_.tasks}} : std::nullopt;
        }
    }

    /// Goes to the next or the previous topic, for a `by` of 1 or -1. At the end of a tab it goes on to the
    /// adjacent tab.
    void step_topic(int by) {
        if (const int topic = static_cast<int>(topic_) + by;
            example_ && topic >= 0 && topic < std::ssize(topics_)) {
            open_topic(static_cast<std::size_t>(topic));
        } else if (tab_ + by >= 0 && tab_ + by < count_tabs()) {
            open_tab(tab_ + by);
            open_topic(by < 0 && example_ ? topics_.size() - 1 : 0);
        }
        if (example_) {
            focus().focused = topic_id(topic_);
        }
    }

    /// Adds all tabs if there are at most seven. Otherwise it adds the open tab, its neighbors and a pager.
    void compose_tabs(Page& page, Rect row) const {
        const int shown = count_tabs() > 7 ? 3 : count_tabs();
        if (shown < count_tabs()) {
            widgets::pager(page, row, {.items = count_tabs(), .sheet = tab_},
                           callback(this, &Guide::open_tab));
            row.cut_right(widgets::gap);
        }
        const int first = std::clamp(tab_ - 1, 0, count_tabs() - shown);
        const std::vector<Phrase> titles = mapped(tabs_, &Tab::title);
        const std::vector<Rect> boxes = widgets::split_by_captions(
            page, row, {titles.begin() + first, titles.begin() + first + shown}, widgets::gap);
        for (int tab = first; tab < first + shown; ++tab) {
            widgets::button(
                page, boxes.at(static_cast<std::size_t>(tab - first)),
                {"tab " + tab_at(tab).id, tab_at(tab).title, callback(this, &Guide::open_tab, tab)},
                {.emphasis = widgets::selected_if(tab == tab_),
                 .role = ControlRole::Option,
                 .group = tr("Guide")});
        }
    }

    void compose_topics(Page& page, Rect area, const LoopingBoard& example) const {
        const Theme& theme = page.theme();
        const int columns = page.is_upright() ? 3 : 1;
        const int rows = (static_cast<int>(topics_.size()) + columns - 1) / columns;
        const float height = std::min(50 * static_cast<float>(rows), area.h);
        const Rect list =
            page.is_upright() ? area.cut_top(height, 24) : area.cut_left(250, 24).cut_top(height);
        for (std::size_t topic = 0; topic < topics_.size(); ++topic) {
            const Rect row = list.part(static_cast<int>(topic), columns, rows, 3);
            if (topic == topic_) {
                widgets::panel(page, row, theme.button_hot, theme.accent);
            }
            widgets::button(page, row,
                            {topic_id(topic), words::shipped_name(topics_[topic].level),
                             callback(this, &Guide::open_topic, topic)},
                            {.emphasis = widgets::Quiet, .role = ControlRole::ListItem});
        }
        area.h = std::min(area.h, tallest_page);
        widgets::panel(page, area, theme.panel);
        area = area.inset(28, 22);
        page.label(area.cut_top(46, 4), words::shipped_name(example.level()), page.bold(type_size::figure));
        const TextStyle body = page.plain(18);
        const Phrase story = words::level_text(example.level().story);
        page.paragraph(area.cut_top(page.height(story, area.w, body), 30), story, body);
        page.narrate(example_text_);
        if (rule_example_) {
            const TextStyle quoted = page.style(15, theme.gold);
            const Phrase hint = rule_example_->text();
            page.paragraph(area.cut_bottom(page.height(hint, area.w, quoted), 14), hint, quoted);
        }
        // The board keeps a margin for the trees and the shallows of an island.
        area = area.limited(640, 380);

        if (rule_example_) {
            rule_example_->compose(page, area, uses_.redraw.idle());
            return;
        }
        page.paint(
            [this, area, &example](Canvas& canvas) { example.paint(canvas, area, uses_.redraw.idle()); });
    }

    GuideUses uses_;
    std::filesystem::path folder_;
    ControlSet controls_;
    std::vector<Tab> tabs_;
    int tab_ = 0;
    std::size_t topic_ = 0;
    std::vector<Topic> topics_;
    /// The open topic's board, as it is spoken.
    Phrase example_text_;
    /// The open topic's board. It is empty on the tabs for colors and controls.
    std::optional<LoopingBoard> example_;
    /// It is shown in place of that board if the topic is a rule of reasoning.
    std::optional<RuleExample> rule_example_;
};

} // namespace

ScreenPtr make_guide(Navigator& screens, GuideUses uses, std::filesystem::path folder, ControlSet controls) {
    return std::make_unique<Guide>(screens, uses, std::move(folder), controls);
}

} // namespace refract::app
