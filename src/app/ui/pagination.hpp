#pragma once

#include <algorithm>

namespace refract::app {

/// Splits a list into sheets, and remembers which sheet is shown. A sheet is as much of a list as is shown at
/// once; it is not called a page, because a `Page` is a whole screen. Sheets and items count from 0.
struct Pagination {
    int per_sheet = 1;
    int items = 0;
    int sheet = 0;

    /// Sets the length of the list. If the sheet that was shown no longer exists, the last one is shown.
    void resize(std::size_t count) {
        items = static_cast<int>(count);
        turn_to(sheet);
    }
    /// Shows the given sheet, or the nearest one that exists.
    void turn_to(int wanted) { sheet = std::clamp(wanted, 0, std::max(sheet_count(), 1) - 1); }
    /// Turns forward by `steps`, or back if that is negative, and stops at either end.
    void turn_by(int steps) { turn_to(sheet + steps); }
    /// Turns by 1 or -1, and wraps around at the ends. The list must not be empty.
    void cycle(int step) { sheet = (sheet + step + sheet_count()) % sheet_count(); }
    /// Shows the sheet that has the item with this index.
    void show_item(std::size_t index) { turn_to(static_cast<int>(index) / per_sheet); }

    [[nodiscard]] int sheet_count() const { return (items + per_sheet - 1) / per_sheet; }
    /// The index of the first item that is shown.
    [[nodiscard]] std::size_t first() const {
        return static_cast<std::size_t>(std::min(items, sheet * per_sheet));
    }
    /// The index after the last item that is shown.
    [[nodiscard]] std::size_t end() const {
        return static_cast<std::size_t>(std::min(items, (sheet + 1) * per_sheet));
    }
    /// The position that the item with this index has on its own sheet.
    [[nodiscard]] int slot_of(std::size_t index) const { return static_cast<int>(index) % per_sheet; }
};

} // namespace refract::app
