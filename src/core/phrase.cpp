#include "refract/core/phrase.hpp"

#include "refract/core/text.hpp"

#include <algorithm>

namespace refract {
namespace {

/// Joins the parts with `joint`, a pattern with the placeholders `{first}` and `{second}`. It splits the list
/// in half each time, so that the phrases nest only to a logarithmic depth.
Phrase joined(std::span<const Phrase> parts, const Phrase& joint) {
    if (parts.size() < 2) {
        return parts.empty() ? Phrase{} : parts.front();
    }
    const std::size_t half = parts.size() / 2;
    return joint.with("first", joined(parts.first(half), joint))
        .with("second", joined(parts.subspan(half), joint));
}

} // namespace

Phrase::Phrase(std::string verbatim) : text_(std::move(verbatim)) {}
Phrase::Phrase(const Phrase& other) = default;
Phrase::Phrase(Phrase&& other) noexcept = default;
Phrase& Phrase::operator=(const Phrase& other) = default;
Phrase& Phrase::operator=(Phrase&& other) noexcept = default;
Phrase::~Phrase() = default;

void Phrase::bind_phrase(std::string_view name, const Phrase& value) {
    names_.push_back(name);
    values_.push_back(value);
}

Phrase Phrase::entry(const char* context, std::string_view english, const char* plural, std::uint64_t count) {
    Phrase phrase{std::string{english}};
    phrase.context_ = context;
    phrase.plural_ = plural;
    phrase.count_ = count;
    return phrase;
}

std::string_view Phrase::next_unbound(std::string_view pattern) const {
    std::string_view name;
    do {
        pattern.remove_prefix(pattern.find('{') + 1);
        name = pattern.substr(0, pattern.find('}'));
    } while (std::ranges::count(names_, name) > 0);
    return name;
}

std::string_view Phrase::pattern_in(const Catalog& catalog) const {
    if (!is_verbatim() && !empty()) {
        const auto found = catalog.forms.find(Catalog::key_for(context_, text_));
        const std::size_t form = plural_ != nullptr ? catalog.plural(count_) : 0;
        if (found != catalog.forms.end() && form < found->second.size()) {
            return found->second[form];
        }
    }
    return count_ == 1 ? std::string_view{text_} : plural_;
}

std::string Phrase::in(const Catalog& catalog) const {
    std::string text;
    for (std::string_view rest = pattern_in(catalog); !rest.empty();) {
        const std::size_t open = names_.empty() ? rest.size() : std::min(rest.find('{'), rest.size());
        const std::size_t close = std::min(rest.find('}', open), rest.size());
        const std::string_view braced = rest.substr(open, close + 1 - open);
        const auto name = braced.ends_with('}')
                              ? std::ranges::find(names_, braced.substr(1, braced.size() - 2))
                              : names_.end();
        text += rest.substr(0, open);
        text += name == names_.end() ? std::string{braced}
                                     : values_[static_cast<std::size_t>(name - names_.begin())].in(catalog);
        rest.remove_prefix(open + braced.size());
    }
    return is_capitalized_ ? capitalized(text) : text;
}

Phrase join_sentences(const std::vector<Phrase>& sentences) {
    std::vector<Phrase> kept = sentences;
    std::erase_if(kept, [](const Phrase& sentence) { return sentence.empty(); });
    return joined(kept, tr_in("two sentences", "{first} {second}"));
}

Phrase join_with_commas(std::span<const Phrase> items) {
    return joined(items, tr_in("two items of a list", "{first}, {second}"));
}

} // namespace refract
