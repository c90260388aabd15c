#pragma once

#include <string>
#include <string_view>

namespace refract {

/// UTF-8 without a byte-order mark, from UTF-8 or UTF-16. Throws `InputError` for anything else.
[[nodiscard]] std::string decode_text(std::string_view bytes);

} // namespace refract
