#pragma once

#include "refract/play/history.hpp"

#include <algorithm>
#include <cstdint>

namespace refract::app {

/// Text that is being edited: its caret, its selection and its undo. Places in it are offsets between
/// letters.
class TextField {
public:
    TextField(const std::string& text, std::size_t most_bytes)
        : history_({text, text.size(), text.size()}), now_(history_.present()), most_bytes_(most_bytes) {}

    [[nodiscard]] const std::string& text() const { return now_.text; }
    [[nodiscard]] std::size_t caret() const { return now_.caret; }
    [[nodiscard]] std::pair<std::size_t, std::size_t> selection() const {
        return std::minmax(now_.caret, now_.anchor);
    }
    [[nodiscard]] bool has_selection() const { return now_.caret != now_.anchor; }
    [[nodiscard]] std::string selected() const;

    /// The place one letter from the caret, or past the next word.
    [[nodiscard]] std::size_t next_letter(bool is_forward) const;
    [[nodiscard]] std::size_t next_word(bool is_forward) const;

    void move_to(std::size_t place);
    void select_to(std::size_t place);

    /// Each replaces the selection. False if not all of it had room.
    bool type(std::string_view letters) { return replace(letters, Run::Typing); }
    bool paste(std::string_view letters) { return replace(letters, Run::None); }
    /// The selection; without one, all from the caret to `place`.
    void erase_to(std::size_t place);

    void undo();
    void redo();

private:
    struct Snapshot {
        std::string text;
        std::size_t caret;
        /// The other end of the selection.
        std::size_t anchor;
    };

    /// Changes of one run are undone together.
    enum class Run : std::uint8_t { None, Typing, Erasing };

    bool replace(std::string_view letters, Run run);

    History<Snapshot> history_;
    Snapshot now_;
    std::size_t most_bytes_;
    Run run_ = Run::None;
};

} // namespace refract::app
