#include "refract/core/text.hpp"
#include "refract/generate/endless.hpp"

namespace refract {
namespace {

constexpr std::array<std::string_view, all_difficulties.size()> difficulty_words{"easy", "medium", "hard",
                                                                                 "expert"};

} // namespace

std::string_view keyword(Difficulty difficulty) {
    return difficulty_words.at(static_cast<std::size_t>(difficulty));
}

Difficulty parse_difficulty(std::string_view word) {
    return all_difficulties.at(find_word(word, difficulty_words, "difficulty"));
}

} // namespace refract
