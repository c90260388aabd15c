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

    /// Shows `line` under the story, in place of the last.
    void report(Phrase line) { report_ = std::move(line); }

    /// The number of lines that the story takes at this width, up to `most`.
    [[nodiscard]] std::size_t count_lines(const Page& page, float width, std::size_t most) const {
        return std::min(most, page.wrap(story_, width - 3 * margin, text_style(page, {})).size());
    }

    [[nodiscard]] static float height_for(const Page& page, std::size_t lines) {
        return static_cast<float>(lines) * text_style(page, {}).line_height() + 2 * margin;
    }

    /// With `holds_clock`, the console says that the drift clock has yet to be started.
    void compose(Page& page, Rect box, bool holds_clock) const {
        const Theme& theme = page.theme();
        widgets::card(page, box);
        Rect inside = box.inset(1.5F * margin, margin);
        const TextStyle style = text_style(page, theme.accent);
        const Phrase rest = holds_clock && !has_started_
                                ? tr("Make a move, or press here, to start the clock.")
                                : tr("Ready.");
        const Phrase status = is_typing()
                                  ? tr("Press here, or move, to skip")
                                  : tr_in("the console", "> {line}", report_.empty() ? rest : report_);
        // A report of many cells takes its second line from the story, which has been read by then.
        const float status_height = std::min(page.height(status, inside.w, style),
                                             (inside.w < 300 ? 3.F : 2.F) * style.line_height());
        page.paragraph(inside.cut_bottom(status_height), status,
                       text_style(page, is_typing() ? theme.muted : theme.gold));

        // The whole story is wrapped before it is cut, so that a word never jumps lines as it is typed.
        std::vector<std::string> lines;
        std::size_t left = is_typing()
                               ? static_cast<std::size_t>(typed_) * page.say(story_).size() / english_.size()
                               : std::string::npos;
        for (const std::string& line : page.wrap(story_, inside.w, style)) {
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

private:
    static constexpr float letters_per_second = 42;
    /// A long story is typed faster, so that it too is done before the screen settles.
    static constexpr float longest_typing_seconds = 6;
    static constexpr std::size_t letters_per_pip = 3;
    static constexpr float margin = 10;
    static TextStyle text_style(const Page& page, Rgba color) { return page.style(14.5F, color); }

    Phrase story_;
    /// The English story sets the pace of typing in every language.
    std::string english_;
    /// How many bytes of `english_` have been typed.
    float typed_ = 0;
    bool has_started_ = false;
    Phrase report_;
};

} // namespace refract::app
