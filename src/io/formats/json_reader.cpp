#include "refract/io/json_reader.hpp"

#include "json_outline.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>
#include <sstream>

namespace refract {
namespace {

using PlainJson = nlohmann::json;

/// Returns the library's message without its error code or its excerpt of the input, and with `lines_before`
/// added to the line number.
Phrase plain_message(const PlainJson::exception& error, std::size_t lines_before) {
    std::string_view message = error.what();
    message.remove_prefix(std::min(message.size(), message.find("] ") + 2));
    message = message.substr(0, std::min<std::size_t>(message.find("; last read"), 215));
    constexpr std::string_view lead = "parse error at line ";
    if (!message.starts_with(lead)) {
        return printable(message);
    }
    const std::size_t comma = message.find(',');
    const int line = to_number(message.substr(lead.size(), comma - lead.size())).value_or(1);
    const std::string_view rest = message.substr(comma + std::string_view{", column "}.size());
    // TRANSLATORS: {detail} is the JSON library's own account of the syntax error, in English.
    return tr("line {line}, column {column}: {detail}", lines_before + static_cast<std::size_t>(line),
              rest.substr(0, rest.find(':')), printable(rest.substr(rest.find(':') + 2)));
}

/// A first pass over a text, which builds nothing and throws if the text is too deep or too large, or repeats
/// a key. The library's parser callback could check these, but takes quadratic time over a list of objects.
class JsonChecker final : public PlainJson::json_sax_t {
public:
    JsonChecker(std::string_view text, std::size_t lines_before, std::size_t max_values)
        : text_(text), lines_before_(lines_before), max_values_(max_values), stream_(std::string{text}) {}

    void run() { PlainJson::sax_parse(stream_, this, PlainJson::input_format_t::json, true, true); }

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        if (!keys_.back().insert(normalized_key(key)).second) {
            reject(tr("the key {key} is given twice in one object", in_quotes(key)));
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const PlainJson::exception& error) override {
        // The library would report a wrapped line as a control character, which does not help the player.
        if (position > 0 && position <= text_.size() && text_[position - 1] == '\n') {
            require_unbroken_strings(text_, lines_before_);
        }
        throw InputError(plain_message(error, lines_before_));
    }

private:
    bool count() {
        if (++values_ > max_values_) {
            reject(tr("the JSON has more than {most} values", max_values_));
        }
        return true;
    }

    bool open() {
        if (std::ssize(keys_) == JsonDocument::max_depth) {
            reject(tr("the JSON is nested more than {depth} deep", JsonDocument::max_depth));
        }
        keys_.emplace_back();
        return count();
    }

    bool close() {
        keys_.pop_back();
        return true;
    }

    [[noreturn]] void reject(const Phrase& cause) {
        const std::string_view read = text_.substr(0, static_cast<std::size_t>(stream_.tellg()));
        throw InputError(with_location(tr("line {line}", lines_before_ + 1 + count_lines(read)), cause));
    }

    std::string_view text_;
    std::size_t lines_before_;
    std::size_t max_values_;
    std::istringstream stream_;
    std::size_t values_ = 0;
    /// The keys seen so far in each list or object that is open, outermost first.
    std::vector<std::set<std::string>> keys_;
};

} // namespace

bool JsonValue::is_object() const {
    return value_->is_object();
}

bool JsonValue::flag() const {
    if (!value_->is_boolean()) {
        reject(tr_in("JSON", "true or false"));
    }
    return value_->get<bool>();
}

int JsonValue::integer() const {
    if (!value_->is_number() || number() != std::floor(number()) || std::abs(number()) > 1e9) {
        reject(tr_in("JSON", "a whole number"));
    }
    return static_cast<int>(number());
}

int JsonValue::integer(int low, int high) const {
    const int value = integer();
    if (value < low || value > high) {
        reject(tr_in("JSON", "{low} to {high}", low, high));
    }
    return value;
}

double JsonValue::number() const {
    if (!value_->is_number()) {
        reject(tr_in("JSON", "a number"));
    }
    return value_->get<double>();
}

const std::string& JsonValue::text() const {
    if (!value_->is_string()) {
        reject(tr_in("JSON", "text in quotes"));
    }
    return value_->get_ref<const std::string&>();
}

std::vector<JsonValue> JsonValue::list() const {
    if (!value_->is_array()) {
        reject(tr_in("JSON", "a list"));
    }
    return mapped(*value_, [](const PlainJson& item) { return JsonValue{item}; });
}

std::vector<std::string> JsonValue::texts() const {
    return mapped(list(), &JsonValue::text);
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
    if (!is_object()) {
        reject(tr_in("JSON", "an object"));
    }
    std::vector<std::pair<std::string, JsonValue>> found;
    for (auto member = value_->begin(); member != value_->end(); ++member) {
        if (!member->is_null()) {
            found.emplace_back(member.key(), *member);
        }
    }
    return found;
}

JsonObject JsonValue::object() const {
    return JsonObject{*this};
}

std::string JsonValue::as_json() const {
    return value_->dump();
}

void JsonValue::reject(const Phrase& wanted) const {
    Phrase found = value_->is_array() ? tr_in("JSON", "a list") : tr_in("JSON", "an object");
    if (!value_->is_structured()) {
        found = value_->is_string() ? in_quotes(value_->get_ref<const std::string&>()) : value_->dump();
    }
    throw InputError(tr("expected {wanted}, found {found}", wanted, found));
}

JsonObject::JsonObject(const JsonValue& value)
    : members_(mapped(value.members(), [](const auto& entry) {
          return Member{entry.first, normalized_key(entry.first), entry.second};
      })) {}

int JsonObject::integer(std::string_view key, int low, int high, int fallback) {
    return optional(key, [=](JsonValue value) { return value.integer(low, high); }).value_or(fallback);
}

std::vector<std::pair<std::string, JsonValue>> JsonObject::unknown_members() const {
    std::vector<std::pair<std::string, JsonValue>> unknown;
    for (const Member& member : members_) {
        if (!member.asked_for) {
            unknown.emplace_back(member.key, member.value);
        }
    }
    return unknown;
}

std::vector<Phrase> JsonObject::unknown_keys() const {
    const std::vector<std::string_view> known{asked_.begin(), asked_.end()};
    std::vector<Phrase> warnings;
    for (const auto& [key, value] : unknown_members()) {
        const auto nearest = nearest_word(normalized_key(key), known);
        warnings.push_back(nearest ? tr("unknown key {key} is ignored; did you mean {nearest}?",
                                        in_quotes(key), in_quotes(*nearest))
                                   : tr("unknown key {key} is ignored", in_quotes(key)));
    }
    return warnings;
}

std::optional<JsonValue> JsonObject::find(std::string_view key) {
    const std::string& wanted = asked_.emplace_back(normalized_key(key));
    for (Member& member : members_) {
        if (member.plain == wanted) {
            member.asked_for = true;
            return member.value;
        }
    }
    return std::nullopt;
}

void JsonObject::reject_missing(std::string_view key) const {
    for (const Member& member : members_) {
        if (!member.asked_for && nearest_word(member.plain, std::array{key})) {
            throw InputError(
                tr("{key} is missing; is {nearest} a misspelling?", in_quotes(key), in_quotes(member.key)));
        }
    }
    throw InputError(tr("{key} is missing", in_quotes(key)));
}

JsonDocument::JsonDocument(std::string_view text, std::size_t lines_before, std::size_t max_values) {
    JsonChecker{text, lines_before, max_values}.run();
    root_ = std::make_shared<PlainJson>(PlainJson::parse(text, nullptr, true, true));
}

std::string normalized_key(std::string_view key) {
    std::string lower = lowercased(trimmed(key));
    return lower == "colour" || lower == "colours" ? "color" + lower.substr(std::string_view{"colour"}.size())
                                                   : lower;
}

std::string json_string(std::string_view text) {
    return PlainJson(text).dump(-1, ' ', false, PlainJson::error_handler_t::replace);
}

} // namespace refract
