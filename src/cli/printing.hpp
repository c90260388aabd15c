#pragma once

#include "commands.hpp"

#include "refract/solve/solver.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace refract::cli {

using Json = nlohmann::ordered_json;

inline void warn(const Console& console, const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        console.err << "refract-cli: warning: " << warning << '\n';
    }
}

/// For a par that is unknown.
inline Json findings_of(const Solution& solution) {
    const auto& found = solution.best_found;
    return {{"lower_bound", solution.lower_bound},
            {"best_moves", found ? Json(cost(*found)) : Json{}},
            {"best_solution", found ? Json(mapped(*found, to_text)) : Json{}}};
}

inline void print(const Options& options, const Console& console, const Json& value,
                  const std::string& for_people) {
    console.out << (options.json ? value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'
                                 : for_people);
}

} // namespace refract::cli
