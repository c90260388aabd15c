#include "gfx/system_fonts.hpp"

#include "refract/io/files.hpp"

#include <dwrite.h>
#include <wrl/client.h>

#include <vector>

namespace refract::app {
namespace {

using Microsoft::WRL::ComPtr;

std::optional<FontFile> file_of(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    UINT32 files = 1;
    const void* key = nullptr;
    UINT32 key_size = 0;
    std::wstring path(1024, L'\0');
    if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&files, &file)) ||
        FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) ||
        FAILED(loader.As(&local)) ||
        FAILED(local->GetFilePathFromKey(key, key_size, path.data(), static_cast<UINT32>(path.size())))) {
        return std::nullopt;
    }
    return FontFile{to_utf8(std::filesystem::path{path.c_str()}), static_cast<long>(face->GetIndex())};
}

} // namespace

FontFinder system_font_finder() {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> families;
    std::vector<ComPtr<IDWriteFont>> fonts;
    if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                      reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) &&
        SUCCEEDED(factory->GetSystemFontCollection(&families, FALSE))) {
        for (UINT32 index = 0; index < families->GetFontFamilyCount(); ++index) {
            ComPtr<IDWriteFontFamily> family;
            if (ComPtr<IDWriteFont> font;
                SUCCEEDED(families->GetFontFamily(index, &family)) &&
                SUCCEEDED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
                                                       DWRITE_FONT_STYLE_NORMAL, &font))) {
                fonts.push_back(font);
            }
        }
    }
    return [fonts](char32_t letter) -> std::optional<FontFile> {
        for (const ComPtr<IDWriteFont>& font : fonts) {
            if (BOOL has_it = FALSE; SUCCEEDED(font->HasCharacter(letter, &has_it)) && has_it) {
                return file_of(*font.Get());
            }
        }
        return std::nullopt;
    };
}

} // namespace refract::app
