// Starts up as the game does, for window.cpp to time. It prints its resident memory in megabytes after the
// first frame, and again once the title screen is complete.
// Usage: refract-first-frame [DATA_DIR]
#include "app.hpp"
#include "memory.hpp"

#include <iostream>

// NOLINTNEXTLINE(bugprone-exception-escape): a failure should abort the benchmark.
int main(int argc, char** argv) {
    using namespace refract::app;
    const Launch launch{.data_dir = argc > 1 ? argv[1] : "unused",
                        .size = PixelSize{1280, 720},
                        .environment = host_environment()};
    const Platform platform{Display::Real};
    App app{launch};
    app.present();
    std::cout << refract::test::resident_megabytes() << '\n' << std::flush;
    app.finish_starting();
    app.update(0);
    app.present();
    std::cout << refract::test::resident_megabytes() << '\n' << std::flush;
}
