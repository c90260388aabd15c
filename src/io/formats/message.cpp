// Finds level files and maps in what people send: inside a code fence, between words, indented or quoted.
// Each is handed to its reader on the line where it stood, so that an error names the line as it is seen.

#include "readers.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

using Letters = std::u32string_view;

constexpr Letters curly_quotes = U"“”„";

std::size_t count_lines(Letters text) {
    return static_cast<std::size_t>(std::ranges::count(text, U'\n'));
}

/// A reply puts ">" before each line.
bool is_padding(char32_t letter) {
    return is_blank(letter) || letter == U'>';
}

/// How far `end` reaches from the start of `text`; all the way if it is not there.
std::size_t size_through(Letters text, Letters end, std::size_t from) {
    const std::size_t found = text.find(end, from);
    return found == Letters::npos ? text.size() : found + end.size();
}

/// Of the comment that `text` starts with, if any.
std::size_t comment_size(Letters text) {
    if (text.starts_with(U"//")) {
        return size_through(text, U"\n", 2);
    }
    return text.starts_with(U"/*") ? size_through(text, U"*/", 2) : 0;
}

Letters past_padding(Letters text) {
    return text.substr(static_cast<std::size_t>(std::ranges::find_if_not(text, is_padding) - text.begin()));
}

Letters past_comments(Letters text) {
    while (comment_size(text = past_padding(text)) > 0) {
        text.remove_prefix(comment_size(text));
    }
    return text;
}

/// Of the string that `text` starts with. One that is not closed ends with its line.
std::size_t string_size(Letters text) {
    std::size_t size = 1;
    while (size < text.size() && text[size] != U'"' && text[size] != U'\n') {
        size += text[size] == U'\\' ? 2U : 1U;
    }
    return std::min(size + 1, text.size());
}

/// True if JSON goes on here, as it does behind a brace that closes too early.
bool continues_json(Letters text) {
    text = past_padding(text);
    text = past_padding(text.substr(text.starts_with(U',') ? 1 : 0));
    return text.starts_with(U']') || text.starts_with(U'}') ||
           (text.starts_with(U'"') && past_padding(text.substr(string_size(text))).starts_with(U':'));
}

/// A stretch of the text, tidied for its reader.
struct Stretch {
    std::size_t size = 0;
    std::u32string tidy{};
    /// Counted from the stretch's first line, which is 0.
    std::optional<std::size_t> line_of_curly_quote{};
    /// It is known where it ends, so no code can be hidden in what it has taken in.
    bool is_closed = false;
};

/// The object that `text` starts with, and plain spaces for all that pads it.
Stretch json_object(Letters text) {
    Stretch object;
    bool starts_line = false;
    for (int depth = 0; object.size < text.size();) {
        const Letters rest = text.substr(object.size);
        const char32_t letter = rest.front();
        const std::size_t size =
            letter == U'"' ? string_size(rest) : std::max<std::size_t>(1, comment_size(rest));
        const bool pads = letter != U'\n' && (starts_line ? is_padding(letter) : is_blank(letter));
        if (!object.line_of_curly_quote && curly_quotes.find(letter) != Letters::npos) {
            object.line_of_curly_quote = count_lines(object.tidy);
        }
        object.tidy += pads ? U" " : rest.substr(0, size);
        object.size += size;
        starts_line = object.tidy.back() == U'\n' || (starts_line && pads);
        depth += letter == U'{' ? 1 : 0;
        if (letter == U'}' && --depth <= 0 && !continues_json(rest.substr(1))) {
            object.is_closed = true;
            break;
        }
    }
    return object;
}

/// Other JSON, and words in braces, have none of these keys.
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

class MessageReader {
public:
    explicit MessageReader(Letters text) : whole_(text), rest_(text) {}

    Message find_level_files() {
        // Comments before a file may hold anything.
        const std::size_t first = whole_.size() - past_comments(whole_).size();
        for (std::size_t start = whole_.find(U'{', first); start != Letters::npos && has_room();) {
            const Letters inside = past_padding(whole_.substr(start + 1));
            const bool is_json = inside.starts_with(U'/') || inside.starts_with(U'"') ||
                                 inside.substr(0, 1).find_first_of(curly_quotes) == 0;
            const Stretch object = is_json ? json_object(whole_.substr(start)) : Stretch{1};
            if (has_key_of_a_level(from_code_points(object.tidy))) {
                message_.starts_with_file = message_.starts_with_file || start == first;
                take(start, object, read_level_json);
            }
            start = whole_.find(U'{', start + object.size);
        }
        return finished();
    }

    Message find_maps() {
        for (std::size_t start = find_title(0); start != Letters::npos && has_room();) {
            message_.starts_with_file =
                message_.starts_with_file || past_padding(whole_).size() == whole_.size() - start;
            const std::size_t next = find_title(size_through(whole_, U"\n", start));
            const Letters up_to_next = whole_.substr(0, next).substr(start);
            const std::size_t fence = std::min(up_to_next.find(U"```"), up_to_next.find(U"\n~~~\n"));
            take(start, with_plain_spaces(up_to_next.substr(0, fence)), read_dungeon_map);
            start = next;
        }
        return finished();
    }

private:
    [[nodiscard]] bool has_room() const { return message_.files.size() <= max_levels_in_text; }

    [[nodiscard]] std::size_t find_title(std::size_t from) const {
        constexpr std::size_t enough_letters = 40;
        for (std::size_t start = whole_.find(U'#', from); start != Letters::npos;
             start = whole_.find(U'#', start + 1)) {
            if (past_padding(whole_.substr(start + 1)).substr(0, 1).find_first_of(U"Dd") != 0) {
                continue;
            }
            const std::string line =
                lowercased(from_code_points(with_plain_spaces(whole_.substr(start, enough_letters)).tidy));
            const std::vector<std::string_view> words =
                split(std::string_view{line}.substr(0, line.find('\n')), " ");
            if (words.size() > 2 && words[0] == "#" && words[1] == "dungeon" && words[2] == "mirrorpuzzle") {
                return start;
            }
        }
        return Letters::npos;
    }

    static Stretch with_plain_spaces(Letters text) {
        Stretch map{text.size(), std::u32string{text}};
        std::ranges::replace_if(map.tidy, is_space, U' ');
        return map;
    }

    void take(std::size_t start, const Stretch& stretch, LoadedLevel (*read)(std::string_view)) {
        const std::size_t lines_before = count_lines(whole_.substr(0, start));
        message_.files.push_back(
            {[=, text = from_code_points(stretch.tidy), curly = stretch.line_of_curly_quote] {
                if (curly) {
                    throw InputError(
                        fmt::format("line {}: its straight quotes have been turned into curly ones; send it "
                                    "as a file or as a share code",
                                    lines_before + *curly + 1));
                }
                return read(std::string(lines_before, '\n') + text);
            }});
        if (stretch.is_closed) {
            message_.words += from_code_points(rest_.substr(0, start - (whole_.size() - rest_.size()))) + '.';
            message_.words.append(count_lines(stretch.tidy), '\n');
            rest_ = whole_.substr(start + stretch.size);
        }
    }

    Message finished() {
        message_.words += from_code_points(rest_);
        return std::move(message_);
    }

    Letters whole_;
    /// What follows the last file.
    Letters rest_;
    Message message_;
};

} // namespace

Message take_apart(std::string_view text) {
    const std::u32string letters = code_points(text);
    Message message = MessageReader{letters}.find_level_files();
    const std::u32string rest = code_points(message.words);
    const Message maps = MessageReader{rest}.find_maps();
    message.files.insert(maps.starts_with_file ? message.files.begin() : message.files.end(),
                         maps.files.begin(), maps.files.end());
    message.starts_with_file = message.starts_with_file || maps.starts_with_file;
    return message;
}

} // namespace refract
