// Starts as the game does, on the data folder that it is given. It prints its memory once it has shown its
// first frame, and again once the title is whole.
#include "app.hpp"
#include "memory.hpp"

#include <iostream>

// NOLINTNEXTLINE(bugprone-exception-escape): a failure should abort the benchmark.
int main(int argc, char** argv) {
    using namespace refract::app;
    const Launch launch{.data_dir = argc > 1 ? argv[1] : "unused",
                        .size = PixelSize{1280, 720},
                        .surroundings = real_surroundings()};
    const Platform platform{Display::Real};
    App app{launch};
    app.present();
    std::cout << refract::test::resident_megabytes() << '\n' << std::flush;
    app.finish_starting();
    app.update(0);
    app.present();
    std::cout << refract::test::resident_megabytes() << '\n' << std::flush;
}
