#include "gfx/system_fonts.hpp"

#include "refract/io/files.hpp"

#include <dwrite_2.h>
#include <wrl/client.h>

#include <vector>

namespace refract::app {
namespace {

using Microsoft::WRL::ComPtr;

/// Returns the file that holds `font`, or nothing if it is not a local file.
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

/// Presents one letter and its language through the interface that DirectWrite reads text from. An instance
/// lives on the stack for one call, so it does not count references.
class LetterSource final : public IDWriteTextAnalysisSource {
public:
    LetterSource(char32_t letter, const std::string& language)
        : text_(std::filesystem::path{std::u32string{letter}}.native()),
          locale_(language.begin(), language.end()) {}

    [[nodiscard]] UINT32 size() const { return static_cast<UINT32>(text_.size()); }

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID /*kind*/, void** object) noexcept override {
        *object = nullptr;
        return E_NOINTERFACE;
    }
    ULONG STDMETHODCALLTYPE AddRef() noexcept override { return 1; }
    ULONG STDMETHODCALLTYPE Release() noexcept override { return 1; }

    HRESULT STDMETHODCALLTYPE GetTextAtPosition(UINT32 at, const WCHAR** text,
                                                UINT32* length) noexcept override {
        *text = at < size() ? &text_[at] : nullptr;
        *length = at < size() ? size() - at : 0;
        return S_OK;
    }
    HRESULT STDMETHODCALLTYPE GetTextBeforePosition(UINT32 at, const WCHAR** text,
                                                    UINT32* length) noexcept override {
        *length = at <= size() ? at : 0;
        *text = *length > 0 ? text_.data() : nullptr;
        return S_OK;
    }
    DWRITE_READING_DIRECTION STDMETHODCALLTYPE GetParagraphReadingDirection() noexcept override {
        return DWRITE_READING_DIRECTION_LEFT_TO_RIGHT;
    }
    HRESULT STDMETHODCALLTYPE GetLocaleName(UINT32 at, UINT32* length,
                                            const WCHAR** locale) noexcept override {
        *length = size() - at;
        *locale = locale_.c_str();
        return S_OK;
    }
    HRESULT STDMETHODCALLTYPE GetNumberSubstitution(
        UINT32 at, UINT32* length, IDWriteNumberSubstitution** substitution) noexcept override {
        *length = size() - at;
        *substitution = nullptr;
        return S_OK;
    }

private:
    std::wstring text_;
    std::wstring locale_;
};

} // namespace

FontFinder system_font_finder() {
    ComPtr<IDWriteFactory2> factory;
    ComPtr<IDWriteFontFallback> fallback;
    if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory2),
                                      reinterpret_cast<IUnknown**>(factory.GetAddressOf())))) {
        factory->GetSystemFontFallback(&fallback);
    }
    return [fallback](char32_t letter, const std::string& language) -> std::optional<FontFile> {
        LetterSource source{letter, language};
        UINT32 mapped_size = 0;
        ComPtr<IDWriteFont> font;
        FLOAT scale = 1;
        if (!fallback ||
            FAILED(fallback->MapCharacters(&source, 0, source.size(), nullptr, L"Segoe UI",
                                           DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STYLE_NORMAL,
                                           DWRITE_FONT_STRETCH_NORMAL, &mapped_size, &font, &scale)) ||
            !font) {
            return std::nullopt;
        }
        return file_of(*font.Get());
    };
}

} // namespace refract::app
