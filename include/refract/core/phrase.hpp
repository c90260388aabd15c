#pragma once

#include "refract/core/catalog.hpp"

#include <concepts>
#include <span>
#include <stdexcept>

/// Translatable text. Code makes a `Phrase` with `tr` or one of its variants, as in `tr("move {number}", 3)`.
namespace refract {

/// A text with its placeholders' values, not yet translated. It is translated only when it is shown. So the
/// code that makes a phrase need not know the language, and a change of language also applies to existing
/// phrases.
class Phrase {
public:
    Phrase() = default;
    /// Allows the literal "" for an empty phrase. Any other literal must go through `tr`.
    Phrase(const char (& /*nothing*/)[1]) {} // NOLINT(modernize-avoid-c-arrays)
    /// Makes a phrase that is never translated, such as a player's own text, a number or a cell's name.
    Phrase(std::string verbatim);
    // These are not inline, because phrases are made and dropped in thousands of places, and a copy of this
    // code in each would slow the build.
    Phrase(const Phrase& other);
    Phrase(Phrase&& other) noexcept;
    Phrase& operator=(const Phrase& other);
    Phrase& operator=(Phrase&& other) noexcept;
    ~Phrase();

    /// Makes a phrase that is looked up in the catalog. `context` and `plural` are not copied, so they must
    /// be literals. A `count` other than 1 requires a `plural`.
    [[nodiscard]] static Phrase entry(const char* context, std::string_view english,
                                      const char* plural = nullptr, std::uint64_t count = 1);

    /// Returns a copy in which `{name}` stands for `value`, unless that placeholder has a value already.
    /// `name` must be a literal. Braces inside the value are not treated as placeholders.
    template <class Value>
    [[nodiscard]] Phrase with(std::string_view name, const Value& value) const {
        Phrase filled = *this;
        filled.bind(name, value);
        return filled;
    }

    /// Assigns the values to the placeholders of `pattern`, in order of first appearance. A placeholder that
    /// already has a value, such as a plural's `{count}`, is skipped.
    template <class... Values>
    void bind_in_order([[maybe_unused]] std::string_view pattern, const Values&... values) {
        (bind(next_unbound(pattern), values), ...);
    }

    [[nodiscard]] bool empty() const { return text_.empty(); }
    [[nodiscard]] bool is_verbatim() const { return context_ == nullptr; }
    /// Returns the text in the catalog's language, or in English if the catalog has no translation for it.
    [[nodiscard]] std::string in(const Catalog& catalog) const;
    [[nodiscard]] std::string english() const { return in({}); }

    /// Returns a phrase whose first letter is capitalized after translation.
    friend Phrase capitalized(Phrase phrase) {
        phrase.is_capitalized_ = true;
        return phrase;
    }

private:
    template <class Value>
    void bind(std::string_view name, const Value& value) {
        if constexpr (std::integral<Value>) {
            bind_phrase(name, std::to_string(value));
        } else if constexpr (std::same_as<Value, std::string_view>) {
            bind_phrase(name, std::string{value});
        } else {
            bind_phrase(name, value);
        }
    }
    void bind_phrase(std::string_view name, const Phrase& value);

    /// Returns the name of the first placeholder in `pattern` that has no value. There must be one.
    [[nodiscard]] std::string_view next_unbound(std::string_view pattern) const;
    /// Returns the translated text in the right plural form, with its placeholders still in it.
    [[nodiscard]] std::string_view pattern_in(const Catalog& catalog) const;

    std::string text_;
    const char* context_ = nullptr;
    const char* plural_ = nullptr;
    std::uint64_t count_ = 1;
    bool is_capitalized_ = false;
    std::vector<std::string_view> names_;
    std::vector<Phrase> values_;
};

/// A string literal that is checked at compile time to have exactly `Values` distinct placeholders. If
/// `Values` is 0 it may have any number, which `Phrase::with` fills in later.
template <std::size_t Values, bool IsPlural = false>
struct Pattern {
    consteval Pattern(const char* literal) : text(literal) {
        const std::string_view all = literal;
        std::size_t names = 0;
        for (std::size_t open = 0; open < all.size(); ++open) {
            if (all[open] == '{') {
                const std::string_view name = all.substr(open, all.find('}', open) + 1 - open);
                names += all.find(name) == open && !(IsPlural && name == "{count}") ? 1U : 0U;
            }
        }
        if (Values != 0 && names != Values) {
            throw std::logic_error("the placeholders and the values differ in number");
        }
    }

    const char* text;
};

// `scripts/catalogs` extracts the literals that are passed to `tr`, `tr_in`, `tr_n` and `tr_later`.

/// Makes a translatable phrase with a context, which tells apart the meanings of an ambiguous English text.
template <class... Values>
[[nodiscard]] Phrase tr_in(const char* context, Pattern<sizeof...(Values)> english, const Values&... values) {
    Phrase phrase = Phrase::entry(context, english.text);
    phrase.bind_in_order(english.text, values...);
    return phrase;
}

/// Makes a translatable phrase. The values fill the placeholders in order of first appearance.
template <class... Values>
[[nodiscard]] Phrase tr(Pattern<sizeof...(Values)> english, const Values&... values) {
    return tr_in("", english, values...);
}

/// Makes a translatable phrase whose plural form depends on `count`. The placeholder `{count}` is filled in
/// automatically.
template <class... Values>
[[nodiscard]] Phrase tr_n(std::integral auto count, const char* one, Pattern<sizeof...(Values), true> many,
                          const Values&... values) {
    Phrase phrase = Phrase::entry("", one, many.text, static_cast<std::uint64_t>(count)).with("count", count);
    phrase.bind_in_order(many.text, values...);
    return phrase;
}

/// Marks a text for extraction and returns it unchanged. Pass it to `Phrase::entry` later to translate it.
constexpr const char* tr_later(const char* /*context*/, const char* english) {
    return english;
}

/// Makes a phrase that stays in English. Use it for texts that only the command line or a developer sees.
[[nodiscard]] inline Phrase untranslated(std::string english) {
    return {std::move(english)};
}

/// Joins whole sentences into one text, leaving out empty ones.
[[nodiscard]] Phrase join_sentences(const std::vector<Phrase>& sentences);
/// Joins items into a list, with the language's comma between them.
[[nodiscard]] Phrase join_with_commas(std::span<const Phrase> items);

} // namespace refract
