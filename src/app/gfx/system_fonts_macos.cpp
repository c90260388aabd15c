#include "gfx/system_fonts.hpp"

#include "refract/core/unicode.hpp"

#include <CoreText/CoreText.h>

#include <array>
#include <memory>

namespace refract::app {
namespace {

using Owned = std::unique_ptr<const void, decltype(&CFRelease)>;

std::optional<FontFile> find_font(char32_t letter) {
    const std::string bytes = from_code_points(std::u32string{letter});
    const Owned text{CFStringCreateWithCString(nullptr, bytes.c_str(), kCFStringEncodingUTF8), CFRelease};
    // The system's own faces for its interface are in formats that FreeType cannot read.
    const Owned base{CTFontCreateWithName(CFSTR("ArialUnicodeMS"), 12, nullptr), CFRelease};
    const auto string = static_cast<CFStringRef>(text.get());
    const Owned font{CTFontCreateForString(static_cast<CTFontRef>(base.get()), string,
                                           CFRangeMake(0, CFStringGetLength(string))),
                     CFRelease};
    const Owned url{CTFontCopyAttribute(static_cast<CTFontRef>(font.get()), kCTFontURLAttribute), CFRelease};
    std::array<UInt8, 1024> path{};
    if (!url || !CFURLGetFileSystemRepresentation(static_cast<CFURLRef>(url.get()), true, path.data(),
                                                  static_cast<CFIndex>(path.size()))) {
        return std::nullopt;
    }
    return FontFile{reinterpret_cast<const char*>(path.data())};
}

} // namespace

FontFinder system_font_finder() {
    return find_font;
}

} // namespace refract::app
