#pragma once

#include <string>
#include <string_view>

namespace refract {

inline constexpr char32_t first_surrogate = 0xD800;
inline constexpr char32_t last_surrogate = 0xDFFF;

/// Throws `InputError`, naming the line, unless `text` is valid UTF-8.
void require_utf8(std::string_view text);

/// Each byte that is not valid becomes U+FFFD.
[[nodiscard]] std::u32string code_points(std::string_view text);

[[nodiscard]] std::string to_utf8(char32_t code_point);

} // namespace refract
