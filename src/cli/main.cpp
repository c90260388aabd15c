#include "commands.hpp"

#include "refract/io/system.hpp"

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv) {
    using namespace refract;
    try {
        const char* const refusal = std::getenv("NO_COLOR"); // NOLINT(concurrency-mt-unsafe): one thread.
        const bool has_color =
            refract::system::prepare_terminal() && (refusal == nullptr || *refusal == '\0');
        return static_cast<int>(
            cli::run(refract::system::utf8_arguments(argc, argv),
                     {std::cin, std::cout, std::cerr, has_color, refract::system::shows_errors_on_terminal(),
                      refract::system::local_date()}));
    } catch (const std::exception& error) {
        std::cerr << "refract-cli: " << error.what() << '\n';
        return static_cast<int>(cli::Exit::BadInput);
    }
}
