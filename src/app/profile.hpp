#pragma once

#include "refract/io/save_file.hpp"

namespace refract::app {

/// The player's progress and preferences. Whoever changes either asks for a save.
struct Profile : SaveData {
    /// Nothing if all is saved.
    std::optional<float> until_save{};

    void save_soon() { until_save = until_save.value_or(0.4F); }
    /// Before the next frame.
    void save_now() { until_save = 0.F; }
};

} // namespace refract::app
