// Starts as the game does, and prints its memory once it has shown the title screen.

#include "app.hpp"
#include "memory.hpp"

#include <iostream>

// NOLINTNEXTLINE(bugprone-exception-escape): a failure should abort the benchmark.
int main() {
    using namespace refract::app;
    const Launch launch{.data_dir = "unused",
                        .size = PixelSize{1280, 720},
                        .is_still = true,
                        .surroundings = real_surroundings()};
    EarlyReading shipped{launch.resources};
    const Platform platform{Display::Real};
    App app{launch, shipped};
    app.update(0);
    app.present();
    std::cout << refract::test::resident_megabytes() << '\n' << std::flush;
}
