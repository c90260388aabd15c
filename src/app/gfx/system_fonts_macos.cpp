#include "gfx/system_fonts.hpp"

#include "refract/core/unicode.hpp"

#include <CoreText/CoreText.h>

#include <array>
#include <memory>

namespace refract::app {
namespace {

/// Owns a Core Foundation object.
using Owned = std::unique_ptr<const void, decltype(&CFRelease)>;

/// Returns the index of `font` among the faces of `file`, or 0 if it is not found. A collection such as
/// PingFang has a face for each language.
long index_in_file(CTFontRef font, CFURLRef file) {
    const Owned name{CTFontCopyPostScriptName(font), CFRelease};
    const Owned list{CTFontManagerCreateFontDescriptorsFromURL(file), CFRelease};
    const auto faces = static_cast<CFArrayRef>(list.get());
    for (CFIndex index = 0; faces != nullptr && index < CFArrayGetCount(faces); ++index) {
        const auto face = static_cast<CTFontDescriptorRef>(CFArrayGetValueAtIndex(faces, index));
        const Owned face_name{CTFontDescriptorCopyAttribute(face, kCTFontNameAttribute), CFRelease};
        if (face_name && CFEqual(face_name.get(), name.get())) {
            return index;
        }
    }
    return 0;
}

std::optional<FontFile> find_font(char32_t letter, const std::string& language) {
    const Owned tag{CFStringCreateWithCString(nullptr, language.c_str(), kCFStringEncodingUTF8), CFRelease};
    const std::string bytes = from_code_points(std::u32string{letter});
    const Owned text{CFStringCreateWithCString(nullptr, bytes.c_str(), kCFStringEncodingUTF8), CFRelease};
    // Start from Arial Unicode, because the fallbacks of the system's interface font are in formats that
    // FreeType cannot read.
    const Owned base{CTFontCreateWithName(CFSTR("ArialUnicodeMS"), 12, nullptr), CFRelease};
    const auto string = static_cast<CFStringRef>(text.get());
    const Owned font{CTFontCreateForStringWithLanguage(static_cast<CTFontRef>(base.get()), string,
                                                       CFRangeMake(0, CFStringGetLength(string)),
                                                       static_cast<CFStringRef>(tag.get())),
                     CFRelease};
    const Owned url{CTFontCopyAttribute(static_cast<CTFontRef>(font.get()), kCTFontURLAttribute), CFRelease};
    std::array<UInt8, 1024> path{};
    if (!url || !CFURLGetFileSystemRepresentation(static_cast<CFURLRef>(url.get()), true, path.data(),
                                                  static_cast<CFIndex>(path.size()))) {
        return std::nullopt;
    }
    return FontFile{reinterpret_cast<const char*>(path.data()),
                    index_in_file(static_cast<CTFontRef>(font.get()), static_cast<CFURLRef>(url.get()))};
}

} // namespace

FontFinder system_font_finder() {
    return find_font;
}

} // namespace refract::app
