#include "json_outline.hpp"

#include "refract/io/json_reader.hpp"

namespace refract {
namespace {

constexpr std::string_view between_parts = " \t\n,:";

/// Of the value that `text` starts with. A list or an object that is not closed takes all the rest.
std::size_t value_size(std::string_view text) {
    if (text.front() != '{' && text.front() != '[') {
        return text.front() == '"' ? string_size(text)
                                   : std::min(text.find_first_of(" \t\n,:]}", 1), text.size());
    }
    std::size_t size = 0;
    for (int depth = 0; size < text.size() && (depth > 0 || size == 0);) {
        switch (text[size]) {
        case '"': size += string_size(text.substr(size)) - 1; break;
        case '/': size += std::max<std::size_t>(comment_size(text.substr(size)), 1) - 1; break;
        case '{':
        case '[': ++depth; break;
        case '}':
        case ']': --depth; break;
        default: break;
        }
        ++size;
    }
    return size;
}

} // namespace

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
        at += is_string ? string_size(text.substr(at))
                        : std::max<std::size_t>(comment_size(text.substr(at)), 1);
        // With nothing after it, the text was rather cut off there.
        if (is_string && text[at - 1] == '\n' && text.find('"', at) != std::string_view::npos) {
            throw InputError(
                tr("line {line}: a text in quotes runs on into the next line. Either a mail program "
                   "has wrapped it, or a quote is missing; send it as a file or as a code",
                   lines_before + count_lines(text.substr(0, at))));
        }
    }
}

std::vector<std::string_view> json_elements(std::string_view text, std::size_t most) {
    std::vector<std::string_view> parts;
    for (std::size_t at = 1; parts.size() < most &&
                             (at = text.find_first_not_of(between_parts, at)) != std::string_view::npos &&
                             text[at] != ']' && text[at] != '}';) {
        const std::string_view rest = text.substr(at);
        const std::size_t comment = comment_size(rest);
        at += comment > 0 ? comment : parts.emplace_back(rest.substr(0, value_size(rest))).size();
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
