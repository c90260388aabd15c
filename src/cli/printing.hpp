#pragma once

#include "commands.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace refract::cli {

using Json = nlohmann::ordered_json;

inline void print(const Options& options, const Console& console, const Json& value,
                  const std::string& for_people) {
    console.out << (options.json ? value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'
                                 : for_people);
}

} // namespace refract::cli
