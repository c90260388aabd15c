// A minimal SDL program: the baseline for the game's start-up time and memory. It shows one frame, and then
// prints its resident memory in megabytes.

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
