// The least that an SDL program can do, as a yardstick. Prints its memory once it has shown a frame.

#include "memory.hpp"

#include <SDL.h>

#include <iostream>

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* const window = SDL_CreateWindow("Bare", 0, 0, 1280, 720, SDL_WINDOW_RESIZABLE);
    SDL_Renderer* const renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer == nullptr) {
        std::cerr << SDL_GetError() << '\n';
        return 1;
    }
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    std::cout << refract::test::resident_megabytes() << '\n' << std::flush;
    SDL_Quit();
}
