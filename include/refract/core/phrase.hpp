#pragma once

#include "refract/core/catalog.hpp"

#include <concepts>
#include <span>
#include <stdexcept>

namespace refract {

/// Something to be read, in no language yet. It is put into one only where it is shown, so no code that makes
/// one needs to know the language, and a change of language reaches what was said before.
class Phrase {
public:
    Phrase() = default;
    /// From "". Any other literal must go through `tr`.
    Phrase(const char (& /*nothing*/)[1]) {} // NOLINT(modernize-avoid-c-arrays)
    /// A player's text, a number or a cell's name, which is the same in every language.
    Phrase(std::string verbatim) : text_(std::move(verbatim)) {}

    /// An entry of the catalog. `context` and `plural` must be literals.
    [[nodiscard]] static Phrase entry(const char* context, std::string english, const char* plural = nullptr,
                                      std::uint64_t count = 1);

    /// With a value for `{name}`, which must be a literal. Braces in the value stay as they are.
    template <class Value>
    [[nodiscard]] Phrase with(std::string_view name, const Value& value) const {
        Phrase filled = *this;
        filled.bind(name, value);
        return filled;
    }

    /// Gives the placeholders of `pattern` these values, in the order that they first come. `{count}` of a
    /// plural has its own.
    template <class... Values>
    void bind_in_order([[maybe_unused]] std::string_view pattern, const Values&... values) {
        (bind(next_unbound(pattern), values), ...);
    }

    [[nodiscard]] bool empty() const { return text_.empty(); }
    [[nodiscard]] bool is_verbatim() const { return context_ == nullptr; }
    [[nodiscard]] std::string in(const Catalog& catalog) const;
    [[nodiscard]] std::string english() const { return in({}); }

    friend Phrase capitalized(Phrase phrase) {
        phrase.is_capitalized_ = true;
        return phrase;
    }

private:
    template <class Value>
    void bind(std::string_view name, const Value& value) {
        names_.push_back(name);
        if constexpr (std::integral<Value>) {
            values_.emplace_back(std::to_string(value));
        } else if constexpr (std::same_as<Value, std::string_view>) {
            values_.emplace_back(std::string{value});
        } else {
            values_.push_back(value);
        }
    }

    [[nodiscard]] std::string_view next_unbound(std::string_view pattern) const;
    [[nodiscard]] std::string_view pattern_in(const Catalog& catalog) const;

    std::string text_;
    const char* context_ = nullptr;
    const char* plural_ = nullptr;
    std::uint64_t count_ = 1;
    bool is_capitalized_ = false;
    std::vector<std::string_view> names_;
    std::vector<Phrase> values_;
};

/// A literal that does not compile unless it has one name in braces for each of so many values. Without
/// values it may have any, for `Phrase::with`.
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

// `scripts/catalogs` gathers the literals that these are given.

/// For a text that has more than one sense.
template <class... Values>
[[nodiscard]] Phrase tr_in(const char* context, Pattern<sizeof...(Values)> english, const Values&... values) {
    Phrase phrase = Phrase::entry(context, english.text);
    phrase.bind_in_order(english.text, values...);
    return phrase;
}

template <class... Values>
[[nodiscard]] Phrase tr(Pattern<sizeof...(Values)> english, const Values&... values) {
    return tr_in("", english, values...);
}

/// The form that suits `count`, which stands for `{count}`.
template <class... Values>
[[nodiscard]] Phrase tr_n(std::integral auto count, const char* one, Pattern<sizeof...(Values), true> many,
                          const Values&... values) {
    Phrase phrase = Phrase::entry("", one, many.text, static_cast<std::uint64_t>(count)).with("count", count);
    phrase.bind_in_order(many.text, values...);
    return phrase;
}

/// Has a text gathered that is looked up later, by `Phrase::entry`.
constexpr const char* tr_later(const char* /*context*/, const char* english) {
    return english;
}

/// For the command line alone, or for someone who builds the game.
[[nodiscard]] inline Phrase untranslated(std::string english) {
    return {std::move(english)};
}

/// Whole sentences, one after another. Empty ones are left out.
[[nodiscard]] Phrase in_turn(const std::vector<Phrase>& sentences);
/// With commas between them.
[[nodiscard]] Phrase listed(std::span<const Phrase> items);

} // namespace refract
