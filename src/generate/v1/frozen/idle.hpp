// A frozen definition of an idle piece, for this generator's few kinds of piece. Drafts with an idle piece
// were dropped, so its results must never change. Improvements belong in the editor's version,
// src/author/idle.hpp.

#pragma once

#include "refract/core/level.hpp"

namespace refract::v1 {

/// Returns the cells whose pieces do nothing: blockers and sockets that light can never reach, and other
/// pieces, receivers apart, that start as they are in `solved` and that `solved` wins without.
[[nodiscard]] std::vector<Cell> idle_pieces(const Level& level, const Board& solved);

} // namespace refract::v1
