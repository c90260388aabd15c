#pragma once

#include <string>
#include <vector>

namespace refract {

/// The arguments after the program's name, in UTF-8 on every platform.
[[nodiscard]] std::vector<std::string> utf8_arguments(int argc, char** argv);

/// Makes the standard streams carry bytes unchanged, to and from the terminal that started the program.
/// Returns whether standard output is a terminal that can show color.
bool prepare_terminal();

} // namespace refract
