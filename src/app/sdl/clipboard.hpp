#pragma once

#include <optional>
#include <string>

namespace refract::app {

/// Nothing if there is more text than the system hands over.
[[nodiscard]] std::optional<std::string> clipboard_text();

} // namespace refract::app
