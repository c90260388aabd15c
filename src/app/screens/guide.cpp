#include "board/looping_board.hpp"
#include "screens/guide_charts.hpp"
#include "screens/screens.hpp"
#include "ui/widgets.hpp"

#include "refract/io/level_loading.hpp"

namespace refract::app {
namespace {

/// Each topic is a level in `assets/guide/<campaign>`: its story explains, and its stored moves demonstrate.
std::vector<Level> load_topics(const std::filesystem::path& folder) {
    std::vector<Level> topics;
    while (std::filesystem::exists(folder / level_file_name(topics.size()))) {
        topics.push_back(load_level_file(folder / level_file_name(topics.size())).level);
    }
    return topics;
}

/// A tab for each campaign's pieces, and then one for colors and one for controls.
class Guide final : public Screen {
public:
    explicit Guide(Context& context) : Screen(context) {
        for (const Campaign& campaign : context.campaigns()) {
            tabs_.push_back(campaign.title);
            if (context.progress().last_played.starts_with(campaign.id + "/")) {
                tab_ = tabs_.size() - 1;
            }
        }
        tabs_.insert(tabs_.end(), {"Colors", "Controls"});
        open_tab(tab_);
    }

    [[nodiscard]] std::optional<std::string> theme() const override {
        return tab_ < context().campaigns().size() ? context().campaigns()[tab_].theme
                                                   : std::string{default_theme};
    }

    void advance(float seconds) override {
        // For keys and controllers, the example follows the focus.
        if (const auto topic = std::ranges::find(topics_, attention().focused, &Level::name);
            topic != topics_.end() && attention().shows_focus) {
            open_topic(*topic);
        }
        if (example_) {
            example_->advance(seconds, context().ambience());
        }
    }

    bool on_action(Action action) override {
        if (action == Action::Guide) {
            context().pop();
        } else if (action == Action::Undo || action == Action::Redo) {
            open_tab((tab_ + (action == Action::Redo ? 1 : tabs_.size() - 1)) % tabs_.size());
        }
        return action == Action::Guide;
    }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(1240, 760).inset(32, 20);
        const Rect top = widgets::header(page, area.cut_top(58, 14), "Guide", [this] { context().pop(); });
        for (std::size_t tab = 0; tab < tabs_.size(); ++tab) {
            widgets::button(
                page,
                top.limited(top.w, 46).column(static_cast<int>(tab), static_cast<int>(tabs_.size()),
                                              widgets::gap),
                {.caption = tabs_[tab],
                 .activate = [this, tab] { open_tab(tab); },
                 .emphasis = tab == tab_ ? widgets::Emphasis::Selected : widgets::Emphasis::Normal,
                 .id = "tab " + tabs_[tab]});
        }
        if (example_) {
            compose_topics(page, area, *example_);
        } else if (tab_ + 1 < tabs_.size()) {
            compose_color_chart(page, area);
        } else {
            compose_control_chart(page, area, context().input());
        }
    }

private:
    void open_tab(std::size_t tab) {
        tab_ = tab;
        attention().focused = "tab " + tabs_[tab];
        topics_.clear();
        example_.reset();
        if (tab < context().campaigns().size()) {
            topics_ = load_topics(context().resources() / "assets" / "guide" / context().campaigns()[tab].id);
            open_topic(topics_.at(0));
        }
    }

    void open_topic(const Level& topic) {
        if (!example_ || example_->level().name != topic.name) {
            example_.emplace(topic);
        }
    }

    void compose_topics(Page& page, Rect area, const LoopingBoard& example) {
        const Theme& theme = page.theme();
        Rect list = area.cut_left(250, 24);
        const float pitch = std::min(50.F, list.h / static_cast<float>(topics_.size()));
        for (const Level& topic : topics_) {
            const bool is_open = topic.name == example.level().name;
            const Rect row = list.cut_top(pitch - 3, 3);
            if (is_open) {
                widgets::panel(page, row, theme.button_hot, theme.accent);
            }
            widgets::button(page, row,
                            {.caption = topic.name,
                             .activate = [this, &topic] { open_topic(topic); },
                             .emphasis = widgets::Emphasis::Quiet});
        }
        widgets::panel(page, area, theme.panel);
        area = area.inset(28, 22);
        page.label(area.cut_top(46, 4), example.level().name,
                   page.style(type_size::figure, theme.text, true));
        const TextStyle body = page.style(18, theme.text);
        page.paragraph(area.cut_top(page.height(example.level().story, area.w, body), 6),
                       example.level().story, body);
        page.paint([this, area, &example](Canvas& canvas) {
            example.paint(canvas, area, context().ambience(), BoardView::Style::Full);
        });
    }

    std::vector<std::string> tabs_;
    std::size_t tab_ = 0;
    std::vector<Level> topics_;
    std::optional<LoopingBoard> example_;
};

} // namespace

std::unique_ptr<Screen> make_guide(Context& context) {
    return std::make_unique<Guide>(context);
}

} // namespace refract::app
