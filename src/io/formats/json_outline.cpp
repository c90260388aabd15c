#include "json_outline.hpp"

#include "refract/io/json_reader.hpp"

namespace refract {
namespace {

constexpr std::string_view between_parts = " \t\n,:";

/// Returns the size of the string or comment that `text` starts with, or else 1.
std::size_t token_size(std::string_view text) {
    return text.front() == '"' ? string_size(text) : std::max<std::size_t>(comment_size(text), 1);
}

/// Returns the size of the value that `text` starts with. An unclosed list or object takes the whole text.
std::size_t value_size(std::string_view text) {
    if (text.front() == '{' || text.front() == '[') {
        BracketScanner scanner{text, BracketScanner::Counts::AllBrackets};
        scanner.advance_to_close();
        return scanner.position();
    }
    if (text.front() == '"') {
        return string_size(text);
    }
    return std::min(text.find_first_of(" \t\n,:]}", 1), text.size());
}

} // namespace

bool BracketScanner::advance_to_close() {
    const bool counts_square = counts_ == Counts::AllBrackets;
    while (position_ < text_.size()) {
        const char letter = text_[position_];
        position_ += letter == '"' || letter == '/' ? token_size(text_.substr(position_)) : 1;
        if (letter == '{' || (counts_square && letter == '[')) {
            ++depth_;
        } else if (letter == '}' || (counts_square && letter == ']')) {
            --depth_;
            if (depth_ <= 0) {
                return true;
            }
        }
    }
    return false;
}

std::size_t offset_past(std::string_view text, std::string_view end, std::size_t from) {
    const std::size_t found = text.find(end, from);
    return found == std::string_view::npos ? text.size() : found + end.size();
}

std::size_t comment_size(std::string_view text) {
    if (text.starts_with("//")) {
        return offset_past(text, "\n", 2);
    }
    return text.starts_with("/*") ? offset_past(text, "*/", 2) : 0;
}

std::size_t string_size(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && text[size] != '"' && text[size] != '\n') {
        size += text[size] == '\\' ? 2U : 1U;
    }
    return std::min(size + 1, text.size());
}

void require_unbroken_strings(std::string_view text, std::size_t lines_before) {
    for (std::size_t at = 0; (at = text.find_first_of("\"/", at)) != std::string_view::npos;) {
        const bool is_string = text[at] == '"';
        at += token_size(text.substr(at));
        // If no quote follows, the text was cut off rather than wrapped.
        if (is_string && text[at - 1] == '\n' && text.find('"', at) != std::string_view::npos) {
            throw InputError(
                tr("line {line}: a text in quotes runs on into the next line. Either a mail program "
                   "has wrapped it, or a quote is missing; send it as a file or as a code",
                   lines_before + count_lines(text.substr(0, at))));
        }
    }
}

std::vector<std::string_view> json_elements(std::string_view text, std::size_t max_count) {
    std::vector<std::string_view> parts;
    std::size_t at = 1;
    while (parts.size() < max_count) {
        at = text.find_first_not_of(between_parts, at);
        if (at == std::string_view::npos || text[at] == ']' || text[at] == '}') {
            break;
        }
        const std::string_view rest = text.substr(at);
        if (const std::size_t comment = comment_size(rest); comment > 0) {
            at += comment;
        } else {
            parts.push_back(rest.substr(0, value_size(rest)));
            at += parts.back().size();
        }
    }
    return parts;
}

std::string_view find_json_member(std::string_view text, std::string_view key) {
    const std::vector<std::string_view> parts = json_elements(text, text.starts_with('{') ? 200 : 0);
    for (std::size_t index = 0; index + 1 < parts.size(); index += 2) {
        const std::string_view name = parts[index];
        if (name.size() > 2 && name.front() == '"' &&
            normalized_key(name.substr(1, name.size() - 2)) == key) {
            return parts[index + 1];
        }
    }
    return {};
}

} // namespace refract
