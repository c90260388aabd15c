#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace refract {

inline constexpr char32_t first_surrogate = 0xD800;
inline constexpr char32_t last_surrogate = 0xDFFF;

/// Takes the first letter off `text`, which is not empty. If it is not valid UTF-8, takes one byte.
[[nodiscard]] std::optional<char32_t> take_code_point(std::string_view& text);

/// Throws `InputError`, naming the line, unless `text` is valid UTF-8.
[[nodiscard]] std::u32string code_points(std::string_view text);

[[nodiscard]] std::string to_utf8(char32_t code_point);

} // namespace refract
