#pragma once

#include "refract/search/reasoning.hpp"

namespace refract::reasoning {

/// A sentence has room to name this many settled cells.
inline constexpr std::size_t most_settled = 3;

/// The claim in one sentence of at most 110 characters.
[[nodiscard]] std::string sentence_for(const Claim& claim, const Board& board);

} // namespace refract::reasoning
