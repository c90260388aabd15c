#pragma once

#include "refract/core/input_error.hpp"
#include "refract/core/phrase.hpp"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

/// A thin layer over nlohmann/json for reading files that people edit by hand. It enforces limits, accepts
/// keys in any letter case, and reports errors in words that name the place and the expected value.
namespace refract {

class JsonObject;

/// A view of one value in a `JsonDocument`, which must outlive it. Each accessor throws `InputError` if the
/// value has another type or is out of range.
class JsonValue {
public:
    explicit JsonValue(const nlohmann::json& value) : value_(&value) {}

    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool flag() const;
    /// Accepts a whole number of up to a billion either side of zero, even if it is written as 3.0.
    [[nodiscard]] int integer() const;
    [[nodiscard]] int integer(int low, int high) const;
    [[nodiscard]] double number() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::vector<JsonValue> list() const;
    [[nodiscard]] std::vector<std::string> texts() const;
    /// Returns an object's members, except those whose value is null. They are sorted by key, and the keys
    /// are spelled as in the text.
    [[nodiscard]] std::vector<std::pair<std::string, JsonValue>> members() const;
    [[nodiscard]] JsonObject object() const;
    /// Returns the value as compact JSON text.
    [[nodiscard]] std::string as_json() const;

private:
    [[noreturn]] void reject(const Phrase& wanted) const;

    const nlohmann::json* value_;
};

/// Looks up an object's keys in any letter case. It remembers which keys were asked for, so that the others
/// can be reported as unknown. A member whose value is null counts as absent.
class JsonObject {
public:
    explicit JsonObject(const JsonValue& value);

    /// Returns what `read` makes of the value under `key`, or nothing if the key is absent. An `InputError`
    /// from `read` is prefixed with the key.
    template <class Read>
    auto optional(std::string_view key, const Read& read) {
        using Result = std::decay_t<std::invoke_result_t<Read, JsonValue>>;
        const std::optional<JsonValue> value = find(key);
        if (!value) {
            return std::optional<Result>{};
        }
        return std::optional<Result>{
            at_location('"' + std::string{key} + '"', [&]() -> Result { return std::invoke(read, *value); })};
    }

    /// Returns what `read` makes of the value under `key`. Throws `InputError` if the key is absent.
    template <class Read>
    auto required(std::string_view key, const Read& read) {
        auto result = optional(key, read);
        if (!result) {
            reject_missing(key);
        }
        return *std::move(result);
    }

    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) {
        return optional(key, &JsonValue::flag).value_or(fallback);
    }
    /// Returns the string under `key`, or an empty string if the key is absent.
    [[nodiscard]] std::string text(std::string_view key) {
        return optional(key, &JsonValue::text).value_or("");
    }
    [[nodiscard]] int integer(std::string_view key, int low, int high, int fallback);
    /// Returns the items of the list under `key`, or no items if the key is absent.
    [[nodiscard]] std::vector<JsonValue> list(std::string_view key) {
        return optional(key, &JsonValue::list).value_or(std::vector<JsonValue>{});
    }

    /// Returns the members that have not been asked for so far.
    [[nodiscard]] std::vector<std::pair<std::string, JsonValue>> unknown_members() const;
    /// Returns a warning for each unknown member, which suggests the intended key if one is similar.
    [[nodiscard]] std::vector<Phrase> unknown_keys() const;

private:
    /// One member of the object. `key` is spelled as in the file, and `plain` is its normalized form.
    struct Member {
        std::string key;
        std::string plain;
        JsonValue value;
        bool asked_for = false;
    };

    std::optional<JsonValue> find(std::string_view key);
    [[noreturn]] void reject_missing(std::string_view key) const;

    std::vector<Member> members_;
    std::vector<std::string> asked_;
};

/// A parsed JSON text, which may contain comments.
class JsonDocument {
public:
    static constexpr int max_depth = 16;
    /// This is more values than fit in a level file of the largest allowed size.
    static constexpr std::size_t default_max_values = 1'000'000;

    /// Throws `InputError` for bad syntax, a repeated key, nesting deeper than `max_depth` or more than
    /// `max_values` values. `lines_before` is added to the line numbers in errors.
    explicit JsonDocument(std::string_view text, std::size_t lines_before = 0,
                          std::size_t max_values = default_max_values);

    [[nodiscard]] JsonValue root() const { return JsonValue{*root_}; }

private:
    std::shared_ptr<const nlohmann::json> root_;
};

/// Returns the form in which keys are compared: trimmed, in lower case, and with "colour" spelled "color".
[[nodiscard]] std::string normalized_key(std::string_view key);

/// Returns `text` as a JSON string, quotes included.
[[nodiscard]] std::string json_string(std::string_view text);

} // namespace refract
