#pragma once

#include <string>
#include <string_view>

namespace refract {

/// UTF-8 without a byte-order mark, from UTF-8 or UTF-16. Throws `InputError` for anything else.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// Throws `InputError`, naming the line, unless `text` is valid UTF-8.
[[nodiscard]] std::u32string code_points(std::string_view text);

[[nodiscard]] std::string to_utf8(char32_t code_point);

} // namespace refract
