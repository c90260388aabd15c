#pragma once

#include "redraw_scheduler.hpp"
#include "sdl/audio.hpp"
#include "ui/widgets.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace refract::app {

/// The console that types out a level's story, and reports its locks and drifts.
class StoryConsole {
public:
    explicit StoryConsole(Phrase story)
        : story_(std::move(story)), english_(trimmed(printable(story_.english()))) {}

    [[nodiscard]] bool has_story() const { return !english_.empty(); }
    [[nodiscard]] bool is_typing() const { return typed_ < static_cast<float>(english_.size()); }

    void advance(float seconds, Audio& audio, RedrawScheduler& redraw) {
        if (!report_.empty()) {
            report_age_ += seconds;
            report_ = report_age_ < report_seconds ? report_ : "";
            redraw.keep_drawing(0);
        }
        if (!is_typing()) {
            return;
        }
        redraw.keep_drawing(0.1F);
        const auto length = static_cast<float>(english_.size());
        const auto before = static_cast<std::size_t>(typed_);
        typed_ = redraw.idle().reduced_motion
                     ? length
                     : std::min(length, typed_ + seconds * std::max(letters_per_second,
                                                                    length / longest_typing_seconds));
        if (const auto now = static_cast<std::size_t>(typed_);
            is_typing() && now / letters_per_pip != before / letters_per_pip) {
            audio.play_pip(static_cast<unsigned char>(english_[now]));
        }
    }

    /// True once the player has changed the board on this visit, or has pressed the console after the story
    /// was typed. Until then the drift clock stands still.
    [[nodiscard]] bool has_started() const { return has_started_; }
    /// The first press shows the whole story, and the second starts.
    void skip() {
        has_started_ = has_started_ || !is_typing();
        show_whole_story();
    }
    void show_whole_story() { typed_ = static_cast<float>(english_.size()); }
    void start() {
        show_whole_story();
        has_started_ = true;
    }

    /// Shows `line` under the story for a few seconds, in place of the last.
    void report(Phrase line) {
        report_ = std::move(line);
        report_age_ = 0;
    }

    /// Adds the console at the bottom of `area`, and cuts the room for it off. Returns its box, or nothing if
    /// it has nothing to say or no room. With `holds_clock`, it says that the drift clock has yet to be
    /// started.
    std::optional<Rect> compose(Page& page, Rect& area, bool with_story, bool holds_clock) const {
        const Theme& theme = page.theme();
        const TextStyle style = page.plain(type_size::small);
        const float width = area.w - 3 * margin;
        Phrase status = report_.empty() ? "" : tr_in("the console", "> {line}", report_);
        if (is_typing() && with_story) {
            status = tr("Press here, or move, to skip");
        } else if (holds_clock && !has_started_) {
            status = tr("Make a move, or press here, to start the clock.");
        }
        const std::vector<std::string> story =
            with_story && has_story() ? page.wrap(story_, width, style) : std::vector<std::string>{};
        const float status_height = status.empty() ? 0 : page.height(status, width, style);
        const float story_height = style.line_height() * static_cast<float>(story.size());
        const float gap = story.empty() || status.empty() ? 0 : 6;
        if (story_height + status_height == 0 || area.h < status_height + style.line_height() + 2 * margin) {
            return std::nullopt;
        }
        const Rect box =
            area.cut_bottom(std::min(area.h, story_height + gap + status_height + 2 * margin), 8);
        widgets::card(page, box);
        Rect inside = box.inset(1.5F * margin, margin);
        page.paragraph(inside.cut_bottom(status_height, gap), status,
                       page.style(type_size::small, is_typing() ? theme.muted : theme.gold));
        compose_story(page, inside, story, style);
        return box;
    }

private:
    /// Adds as much of the story as has been typed, or the end of that if it does not fit.
    void compose_story(Page& page, Rect inside, const std::vector<std::string>& story,
                       const TextStyle& style) const {
        // The whole story is wrapped before it is cut, so that a word never jumps lines as it is typed.
        std::vector<std::string> lines;
        std::size_t left = is_typing()
                               ? static_cast<std::size_t>(typed_) * page.say(story_).size() / english_.size()
                               : std::string::npos;
        for (const std::string& line : story) {
            if (left >= line.size()) {
                lines.push_back(line);
            } else if (left > 0) {
                const std::vector<std::size_t> ends = grapheme_ends(line);
                lines.push_back(line.substr(0, *std::ranges::lower_bound(ends, left)));
            }
            left -= std::min(left, line.size() + 1);
        }
        const auto room = static_cast<std::size_t>(std::max(0.F, inside.h + 1) / style.line_height());
        for (std::size_t index = lines.size() - std::min(lines.size(), room); index < lines.size(); ++index) {
            page.label(inside.cut_top(style.line_height()), lines[index], style);
        }
    }

    static constexpr float letters_per_second = 42;
    /// A long story is typed faster, so that it too is done before the screen settles.
    static constexpr float longest_typing_seconds = 6;
    static constexpr std::size_t letters_per_pip = 3;
    static constexpr float report_seconds = 2.8F;
    static constexpr float margin = 10;

    Phrase story_;
    /// The English story sets the pace of typing in every language.
    std::string english_;
    /// How many bytes of `english_` have been typed.
    float typed_ = 0;
    bool has_started_ = false;
    Phrase report_;
    float report_age_ = 0;
};

} // namespace refract::app
