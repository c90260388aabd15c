#pragma once

#include "refract/play/game/history.hpp"

#include <algorithm>
#include <cstdint>

namespace refract {

/// The model of a text that is being edited, with its caret, selection and undo history. It draws nothing;
/// see `TextBox`.
///
/// Positions are byte offsets into the UTF-8 text. They always lie between letters as a reader sees them
/// (grapheme clusters).
class TextField {
public:
    /// The caret starts at the end. Edits never make the text longer than `most_bytes`.
    TextField(const std::string& text, std::size_t most_bytes)
        : history_({text, text.size(), text.size()}), state_(history_.present()), most_bytes_(most_bytes) {}

    [[nodiscard]] const std::string& text() const { return state_.text; }
    [[nodiscard]] std::size_t caret() const { return state_.caret; }
    /// Returns the start and the end of the selection, which are equal if nothing is selected.
    [[nodiscard]] std::pair<std::size_t, std::size_t> selection() const {
        return std::minmax(state_.caret, state_.anchor);
    }
    [[nodiscard]] bool has_selection() const { return state_.caret != state_.anchor; }
    [[nodiscard]] std::string selected() const;

    /// These return the offset one letter, or one word, from the caret. They stop at the ends of the text.
    [[nodiscard]] std::size_t next_letter(bool is_forward) const;
    [[nodiscard]] std::size_t next_word(bool is_forward) const;

    /// Moves the caret, and drops the selection. Here and below, `offset` must lie between letters.
    void move_to(std::size_t offset);
    /// Moves the caret, and keeps the other end of the selection where it is.
    void select_to(std::size_t offset);

    /// These replace the selection with as much of `letters` as fits, and return false if not all of it did.
    /// Consecutive typing is undone in one step, but each paste is a step of its own.
    bool type(std::string_view letters) { return replace(letters, EditKind::Typing); }
    bool paste(std::string_view letters) { return replace(letters, EditKind::None); }
    /// Erases the selection, or if there is none, the text between the caret and `offset`.
    void erase_to(std::size_t offset);

    void undo();
    void redo();

private:
    /// One state in the undo history.
    struct Snapshot {
        std::string text;
        std::size_t caret;
        /// The end of the selection that the caret is not at.
        std::size_t anchor;
    };

    /// Consecutive edits of the same kind are undone together. An edit of kind None always stands alone.
    enum class EditKind : std::uint8_t { None, Typing, Erasing };

    bool replace(std::string_view letters, EditKind kind);

    History<Snapshot> history_;
    Snapshot state_;
    std::size_t most_bytes_;
    EditKind last_edit_kind_ = EditKind::None;
};

} // namespace refract
