#include "readers.hpp"

#include <algorithm>

namespace refract {
namespace {

/// In UTF-8: what chat programs and mailers slip into a long word, or put beside it.
constexpr std::array<std::string_view, 15> fillers{
    "\xC2\x85",     // next line
    "\xC2\xA0",     // no-break space
    "\xC2\xAD",     // soft hyphen
    "\xE2\x80\x87", // figure space
    "\xE2\x80\x8B", // zero-width space
    "\xE2\x80\x8C", // zero-width non-joiner
    "\xE2\x80\x8D", // zero-width joiner
    "\xE2\x80\x8E", // left-to-right mark
    "\xE2\x80\x8F", // right-to-left mark
    "\xE2\x80\xA8", // line separator
    "\xE2\x80\xA9", // paragraph separator
    "\xE2\x80\xAF", // narrow no-break space
    "\xE2\x81\xA0", // word joiner
    "\xE1\xA0\x8E", // Mongolian vowel separator
    "\xEF\xBB\xBF", // zero-width no-break space
};

std::size_t filler_size(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) < 0x80U) {
        return 0;
    }
    const auto found =
        std::ranges::find_if(fillers, [text](std::string_view filler) { return text.starts_with(filler); });
    return found == fillers.end() ? 0 : found->size();
}

} // namespace

std::string unwrapped(std::string_view text) {
    std::string joined;
    while (!text.empty()) {
        if (const std::size_t size = filler_size(text); size > 0) {
            text.remove_prefix(size);
        } else if (text.front() == '\n' || text.front() == '\r') {
            joined.erase(joined.find_last_not_of(' ') + 1);
            // The next line may be indented, or quoted as in a reply.
            text.remove_prefix(std::min(text.find_first_not_of("\r\n\t >"), text.size()));
        } else {
            joined += text.front() == '\t' ? ' ' : text.front();
            text.remove_prefix(1);
        }
    }
    return joined;
}

} // namespace refract
