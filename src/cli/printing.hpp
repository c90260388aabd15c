#pragma once

#include "commands.hpp"

#include "refract/solve/solver.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ostream>

/// Output helpers that the commands share. They print only English.
namespace refract::cli {

using Json = nlohmann::ordered_json;

/// Formats `one` if `count` is 1, and otherwise `many`. `count` is the format's first argument.
template <class... More>
[[nodiscard]] std::string plural(std::ptrdiff_t count, std::string_view one, std::string_view many,
                                 const More&... more) {
    return fmt::format(fmt::runtime(count == 1 ? one : many), count, more...);
}

inline void warn(const Console& console, const std::vector<Phrase>& warnings) {
    for (const Phrase& warning : warnings) {
        console.err << "refract-cli: warning: " << warning.english() << '\n';
    }
}

/// Returns what a search that ended without proving par has found: its lower bound and its best win.
inline Json partial_result_json(const Solution& solution) {
    const auto& found = solution.best_found;
    return {{"lower_bound", solution.lower_bound},
            {"best_moves", found ? Json(cost(*found)) : Json{}},
            {"best_solution", found ? Json(mapped(*found, to_text)) : Json{}}};
}

/// Prints `value` if --json was given, and otherwise `for_people`.
inline void print(const Options& options, const Console& console, const Json& value,
                  const std::string& for_people) {
    console.out << (options.json ? value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'
                                 : for_people);
}

} // namespace refract::cli
