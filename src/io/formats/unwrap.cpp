#include "readers.hpp"

#include "refract/core/unicode.hpp"

namespace refract {

std::string unwrapped(std::string_view text) {
    const std::u32string letters = code_points(text);
    std::u32string joined;
    for (std::size_t next = 0; next < letters.size();) {
        const char32_t letter = letters[next++];
        if (letter == U'\n' || letter == U'\r') {
            joined.erase(joined.find_last_not_of(U' ') + 1);
            // The next line may be indented, or quoted as in a reply.
            next = letters.find_first_not_of(U"\r\n\t >", next);
        } else if (letter == U' ' || letter == U'\t') {
            joined += U' ';
        } else if (!is_blank(letter)) {
            // Chat programs and mailers slip the other blanks into a long word.
            joined += letter;
        }
    }
    return from_code_points(joined);
}

} // namespace refract
