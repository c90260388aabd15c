// Finds level files, pack files and maps in the messages that people send, where they may be inside a code
// fence, between words, indented or quoted in a reply. Each is passed to its reader with as many line feeds
// before it as it had in the message, so that an error names the line that the player sees.

#include "json_outline.hpp"
#include "readers.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

bool starts_with_curly_quote(std::string_view text) {
    return text.starts_with("“") || text.starts_with("”") || text.starts_with("„");
}

/// Returns the size of the padding character that `text` starts with, or 0. Padding is any blank, and at the
/// start of a line also the ">" that a reply puts there.
std::size_t padding_size(std::string_view text, bool starts_line = true) {
    return starts_line && text.starts_with('>') ? 1 : blank_size(text);
}

std::string_view skip_padding(std::string_view text) {
    while (const std::size_t size = padding_size(text)) {
        text.remove_prefix(size);
    }
    return text;
}

std::string_view skip_comments(std::string_view text) {
    while (comment_size(text = skip_padding(text)) > 0) {
        text.remove_prefix(comment_size(text));
    }
    return text;
}

/// True if `text` looks like the middle of a JSON object, as it does after a brace that closes too early.
bool continues_json(std::string_view text) {
    text = skip_padding(text);
    text = skip_padding(text.substr(text.starts_with(',') ? 1 : 0));
    return text.starts_with(']') || text.starts_with('}') ||
           (text.starts_with('"') && skip_padding(text.substr(string_size(text))).starts_with(':'));
}

/// A file that has been cut out of a message.
struct Excerpt {
    std::size_t size = 0;
    /// The file with plain spaces in place of its padding. `size` is its size in the message.
    std::string cleaned{};
    /// The first line, counted from 0, that has a curly quote outside a string. Word processors put these in
    /// place of JSON's straight quotes.
    std::optional<std::size_t> line_of_curly_quote{};
    /// True if the file's end was found. Otherwise the excerpt may include words and codes that follow the
    /// file.
    bool is_closed = false;
};

/// Returns the size of the prefix of `text` that can be copied unchanged: strings, and ASCII that is not
/// padding to replace or the start of a comment. It ends at the end of a line.
std::size_t plain_size(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() && text[size] >= ' ' && text[size] <= 'z' && text[size] != '>' &&
           text[size] != '/') {
        size += text[size] == '"' ? string_size(text.substr(size)) : 1;
        if (text[size - 1] == '\n') {
            break;
        }
    }
    return size;
}

/// Cuts out the object that `text` starts with, and replaces the padding outside its strings and comments by
/// plain spaces. An object that is never closed takes the whole text.
Excerpt json_object(std::string_view text) {
    BracketScanner scanner{text, BracketScanner::Counts::Braces};
    bool is_closed = scanner.advance_to_close();
    // What follows a brace that closes too early is kept, so that the parser can point to the mistake.
    while (is_closed && continues_json(text.substr(scanner.position()))) {
        is_closed = scanner.advance_to_close();
    }
    Excerpt object{.size = scanner.position(), .is_closed = is_closed};
    bool starts_line = false;
    for (std::string_view rest = text.substr(0, object.size); !rest.empty();) {
        if (const std::string_view plain = rest.substr(0, plain_size(rest)); !plain.empty()) {
            object.cleaned += plain;
            starts_line = plain.back() == '\n' ||
                          (starts_line && plain.find_first_not_of(' ') == std::string_view::npos);
            rest.remove_prefix(plain.size());
            continue;
        }
        const std::size_t padding = rest.front() == '\n' ? 0 : padding_size(rest, starts_line);
        const std::size_t size = std::max({std::size_t{1}, padding, comment_size(rest)});
        if (!object.line_of_curly_quote && starts_with_curly_quote(rest)) {
            object.line_of_curly_quote = count_lines(object.cleaned);
        }
        object.cleaned += padding > 0 ? " " : rest.substr(0, size);
        starts_line = object.cleaned.back() == '\n' || (starts_line && padding > 0);
        rest.remove_prefix(size);
    }
    return object;
}

/// Finds the next JSON object at or after `start`, and moves `start` to it. Words in braces, such as
/// "{name}", are skipped. Returns nothing if there is no further object.
std::optional<Excerpt> next_json_object(std::string_view text, std::size_t& start) {
    for (; (start = text.find('{', start)) != std::string_view::npos; ++start) {
        const std::string_view inside = skip_padding(text.substr(start + 1));
        if (inside.starts_with('/') || inside.starts_with('"') || starts_with_curly_quote(inside)) {
            return json_object(text.substr(start));
        }
    }
    return std::nullopt;
}

[[noreturn]] void reject_curly_quotes(std::size_t line) {
    throw InputError(tr("line {line}: its straight quotes have been turned into curly ones; send it as a "
                        "file or as a share code",
                        line + 1));
}

/// Tells a level file from unrelated JSON, by looking for a level's keys in straight or curly quotes.
bool has_key_of_a_level(const std::string& json) {
    const std::string lower = lowercased(json);
    for (const char* const key : {"format", "size", "pieces"}) {
        for (const char* const quoted : {"\"{}\"", "“{}”", "„{}“"}) {
            if (lower.find(fmt::format(fmt::runtime(quoted), key)) != std::string::npos) {
                return true;
            }
        }
    }
    return false;
}

bool is_pack_file(const Excerpt& object) {
    const std::string& json = object.cleaned;
    // An object with "pieces" is a level even if it also has a pack's keys, because a level may have unknown
    // keys and older releases opened such files.
    return find_json_member(json, "pieces").empty() &&
           (!find_json_member(json, "pack").empty() || !find_json_member(json, "levels").empty() ||
            (object.line_of_curly_quote && json.find("levels”") != std::string::npos));
}

/// Makes one pass over a text, to find either its level files or its maps.
class MessageReader {
public:
    explicit MessageReader(std::string_view text) : whole_(text), rest_(text) {}

    Message find_level_files() {
        // Comments at the start of a file are skipped, because they may contain braces.
        const std::size_t first = whole_.size() - skip_comments(whole_).size();
        std::size_t start = first;
        for (std::optional<Excerpt> object; is_within_limit() && (object = next_json_object(whole_, start));
             start += object->size) {
            if (has_key_of_a_level(object->cleaned)) {
                message_.starts_with_file = message_.starts_with_file || start == first;
                take(start, *object, [](std::string_view text) { return read_level_json(text); });
            }
        }
        return finished();
    }

    Message find_maps() {
        for (std::size_t start = find_title(0); start != std::string_view::npos && is_within_limit();) {
            message_.starts_with_file =
                message_.starts_with_file || skip_padding(whole_).size() == whole_.size() - start;
            const std::size_t next = find_title(offset_past(whole_, "\n", start));
            const std::string_view up_to_next = whole_.substr(0, next).substr(start);
            const std::size_t fence = std::min(up_to_next.find("```"), up_to_next.find("\n~~~\n"));
            take(start, with_plain_spaces(up_to_next.substr(0, fence)), read_dungeon_map);
            start = next;
        }
        return finished();
    }

private:
    [[nodiscard]] bool is_within_limit() const { return message_.files.size() <= max_levels_in_text; }

    /// Returns the offset of the next "# Dungeon MirrorPuzzle" at or after `from`, or `npos`.
    [[nodiscard]] std::size_t find_title(std::size_t from) const {
        constexpr std::size_t enough_bytes = 60;
        for (std::size_t start = whole_.find('#', from); start != std::string_view::npos;
             start = whole_.find('#', start + 1)) {
            if (skip_padding(whole_.substr(start + 1)).substr(0, 1).find_first_of("Dd") != 0) {
                continue;
            }
            const std::string line =
                lowercased(with_plain_spaces(whole_.substr(start, enough_bytes)).cleaned);
            const std::vector<std::string_view> words =
                split(std::string_view{line}.substr(0, line.find('\n')), " ");
            if (words.size() > 2 && words[0] == "#" && words[1] == "dungeon" && words[2] == "mirrorpuzzle") {
                return start;
            }
        }
        return std::string_view::npos;
    }

    static Excerpt with_plain_spaces(std::string_view text) {
        std::u32string letters = code_points(text);
        std::ranges::replace_if(letters, is_space, U' ');
        return {text.size(), from_code_points(letters)};
    }

    /// Records the file at offset `start`, and cuts it out of the words if its end is known.
    void take(std::size_t start, const Excerpt& stretch, LoadedLevel (*read)(std::string_view)) {
        const std::size_t lines_before = count_lines(whole_.substr(0, start));
        message_.files.push_back({[=, text = stretch.cleaned, curly = stretch.line_of_curly_quote] {
            if (curly) {
                reject_curly_quotes(lines_before + *curly);
            }
            return read(std::string(lines_before, '\n') + text);
        }});
        if (stretch.is_closed) {
            message_.words += rest_.substr(0, start - (whole_.size() - rest_.size()));
            message_.words += '.';
            message_.words.append(count_lines(stretch.cleaned), '\n');
            rest_ = whole_.substr(start + stretch.size);
        }
    }

    Message finished() {
        message_.words += rest_;
        return std::move(message_);
    }

    std::string_view whole_;
    /// The text after the last file that was cut out.
    std::string_view rest_;
    Message message_;
};

} // namespace

Message split_message(std::string_view text) {
    Message message = MessageReader{text}.find_level_files();
    const Message maps = MessageReader{message.words}.find_maps();
    message.files.insert(maps.starts_with_file ? message.files.begin() : message.files.end(),
                         maps.files.begin(), maps.files.end());
    message.starts_with_file = message.starts_with_file || maps.starts_with_file;
    return message;
}

PackSearch find_packs(std::string_view text) {
    PackSearch search;
    std::size_t taken = 0;
    std::size_t start = text.size() - skip_comments(text).size();
    for (std::optional<Excerpt> object; search.is_within_limit() && (object = next_json_object(text, start));
         start += object->size) {
        const bool is_pack = is_pack_file(*object);
        // A closed object is not searched for codes, because a level's story may mention one. An unclosed
        // object is searched, because it has swallowed whatever followed it.
        if (!is_pack && !object->is_closed) {
            continue;
        }
        find_pack_codes(text.substr(taken, start - taken), search);
        taken = start + object->size;
        if (!is_pack) {
            search.rest += text.substr(start, object->size);
            continue;
        }
        search.packs.emplace_back([lines_before = count_lines(text.substr(0, start)), pack = *object] {
            if (pack.line_of_curly_quote && find_json_member(pack.cleaned, "levels").empty()) {
                reject_curly_quotes(lines_before + *pack.line_of_curly_quote);
            }
            return read_pack_json(std::string(lines_before, '\n') + pack.cleaned);
        });
        search.skip_pack(text.substr(start, object->size));
    }
    find_pack_codes(text.substr(taken), search);
    return search;
}

} // namespace refract
