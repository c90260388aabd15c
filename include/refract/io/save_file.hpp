#pragma once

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

/// Throws `NewerSaveError`, or `InputError` if the save is damaged.
[[nodiscard]] SaveData parse_save(std::string_view bytes);
[[nodiscard]] std::string write_save(const SaveData& data);

} // namespace refract
