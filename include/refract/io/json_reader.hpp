#pragma once

#include "refract/core/input_error.hpp"
#include "refract/core/phrase.hpp"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace refract {

class JsonObject;

/// A view of one value in a `JsonDocument`. Each accessor throws `InputError` if it is of another type.
class JsonValue {
public:
    explicit JsonValue(const nlohmann::json& value) : value_(&value) {}

    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] int integer() const;
    [[nodiscard]] int integer(int low, int high) const;
    [[nodiscard]] double number() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::vector<JsonValue> list() const;
    [[nodiscard]] std::vector<std::string> texts() const;
    [[nodiscard]] std::vector<std::pair<std::string, JsonValue>> members() const;
    [[nodiscard]] JsonObject object() const;
    [[nodiscard]] std::string as_json() const;

private:
    [[noreturn]] void reject(const Phrase& wanted) const;

    const nlohmann::json* value_;
};

/// Reads an object's keys in any letter case, and remembers which it was asked for. A null counts as absent.
class JsonObject {
public:
    explicit JsonObject(const JsonValue& value);

    /// `read` turns the value into the result; its errors are prefixed with the key.
    template <class Read>
    auto optional(std::string_view key, const Read& read) {
        using Result = std::decay_t<std::invoke_result_t<Read, JsonValue>>;
        const std::optional<JsonValue> value = find(key);
        if (!value) {
            return std::optional<Result>{};
        }
        return std::optional<Result>{
            at_place('"' + std::string{key} + '"', [&]() -> Result { return std::invoke(read, *value); })};
    }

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
    [[nodiscard]] std::string text(std::string_view key) {
        return optional(key, &JsonValue::text).value_or("");
    }
    [[nodiscard]] int integer(std::string_view key, int low, int high, int fallback);
    /// The items of a list that may be absent.
    [[nodiscard]] std::vector<JsonValue> list(std::string_view key) {
        return optional(key, &JsonValue::list).value_or(std::vector<JsonValue>{});
    }

    /// The members that nobody asked for.
    [[nodiscard]] std::vector<std::pair<std::string, JsonValue>> unknown_members() const;
    /// A warning for each of those.
    [[nodiscard]] std::vector<Phrase> unknown_keys() const;

private:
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

/// Parsed JSON, comments allowed. Throws `InputError` for bad syntax, a repeated key or a passed limit.
class JsonDocument {
public:
    static constexpr int max_depth = 16;
    /// More than any level file can hold.
    static constexpr std::size_t default_max_values = 1'000'000;

    /// Errors count lines as if so many came before the text.
    explicit JsonDocument(std::string_view text, std::size_t lines_before = 0,
                          std::size_t max_values = default_max_values);

    [[nodiscard]] JsonValue root() const { return JsonValue{*root_}; }

private:
    std::shared_ptr<const nlohmann::json> root_;
};

/// The same for all the ways to write one key.
[[nodiscard]] std::string normalized_key(std::string_view key);

/// `text` as a JSON string, quotes included.
[[nodiscard]] std::string json_string(std::string_view text);

} // namespace refract
