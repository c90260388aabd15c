// A frozen copy of what an idle piece is, for this generator's few kinds of piece. Drafts with one were
// dropped, so the Lab's verdict could never become sharper if the two were shared. Never improve this one.

#pragma once

#include "refract/core/level.hpp"

namespace refract::v1 {

/// Blockers and sockets that light can never reach, and pieces that start right and `solved` wins without.
[[nodiscard]] std::vector<Cell> idle_pieces(const Level& level, const Board& solved);

} // namespace refract::v1
