#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

#include <deque>

namespace refract {

/// Looks for wins that take few kinds of piece. Each kind in a tray multiplies the work of a proof, though a
/// win with a part of the tray is a win with all of it. So this tries the tray's first kind, which is its
/// mirrors if it has any, alone and with every one or two of the others.
class ThinTrayScout {
public:
    explicit ThinTrayScout(const Level& level);

    /// The best board of at most `limit` moves that it finds before the budget is spent or nothing is left to
    /// try. The next call goes on from there.
    [[nodiscard]] std::optional<Board> run(int limit, Budget& budget);

private:
    struct Attempt {
        Tray tray;
        std::int64_t nodes = 0;
    };

    /// With the tray of the last attempt.
    Level level_;
    std::deque<Attempt> attempts_;
};

} // namespace refract
