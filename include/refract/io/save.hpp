#pragma once

#include "refract/core/phrase.hpp"
#include "refract/play/preferences.hpp"
#include "refract/play/progress.hpp"

#include <stdexcept>

namespace refract {

inline constexpr int save_format = 1;

struct SaveData {
    Progress progress;
    Preferences preferences;

    friend bool operator==(const SaveData&, const SaveData&) = default;
};

/// The save is sound as far as anyone knows, but a later release wrote it.
class NewerSaveError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What a save holds and this version cannot read: keys with their JSON, by the keys that lead to their
/// object.
using Unread = std::map<std::vector<std::string>, std::map<std::string, std::string>>;

struct SaveFile {
    SaveData data{};
    Unread unread{};
    /// For each setting that has fallen back to its default, what was wrong with it.
    std::vector<Phrase> faults{};
};

/// A bad entry costs only itself. Throws `NewerSaveError`, or `InputError` if the whole is damaged.
[[nodiscard]] SaveFile parse_save(std::string_view bytes);

/// What is `unread` is written back, if its object is still there and has no such key now.
[[nodiscard]] std::string write_save(const SaveData& data, const Unread& unread = {});

} // namespace refract
