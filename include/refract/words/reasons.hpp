#pragma once

#include "refract/author/puzzle_maker.hpp"
#include "refract/author/verdict.hpp"
#include "refract/play/game.hpp"
#include "refract/play/remark.hpp"

/// The engine answers with data. Here that is put into words, always as whole sentences.
namespace refract::words {

[[nodiscard]] std::string sentence_for(Refusal refusal);
[[nodiscard]] std::string sentence_for(const Objection& objection);
/// At most 110 characters.
[[nodiscard]] std::string sentences_for(const Claim& claim, const Board& board);

[[nodiscard]] std::string sentences_for(const Remark& remark, const Game& game);
[[nodiscard]] std::string sentence_for(const Verdict& verdict, const Level& level);

} // namespace refract::words
