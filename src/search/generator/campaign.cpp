#include "refract/search/generator.hpp"
#include "refract/search/random.hpp"

#include <stdexcept>

namespace refract {
namespace {

/// Records belong to a level's content, so neither this nor a recipe may change once released.
constexpr std::uint64_t campaign_seed = 0x5EED'0F'11'6487;

struct Stage {
    std::string_view name;
    std::string_view lesson;
    Recipe recipe;
};

std::vector<Stage> stages() {
    using enum Color;
    // clang-format off
    return {
        {"First light", "Turn the mirror to send the beam into the ring.",
         {.emitters = {Red}, .turned = 1, .candidates = 60}},
        {"An empty socket", "A socket takes a mirror of either slope. Bolted mirrors never move.",
         {.emitters = {Green}, .placed = 1, .locked = 1, .candidates = 60}},
        {"One, then two", "",
         {.emitters = {Blue}, .turned = 1, .placed = 1, .locked = 1, .candidates = 80}},
        {"The long way round", "Blockers stop light. Find a way around.",
         {.emitters = {Red}, .turned = 2, .placed = 1, .locked = 1, .blockers = 1, .point = Point::Detour, .candidates = 20}},
        {"To each its own", "Each receiver asks for one color. Beams cross without harm.",
         {.emitters = {Green, Blue}, .turned = 1, .placed = 1, .locked = 1, .max_receivers = 2, .candidates = 100}},
        {"Where beams meet", "Colors mix where they meet: red and green make yellow.",
         {.emitters = {Red, Green}, .turned = 1, .placed = 1, .locked = 1, .mixes = {Yellow}, .candidates = 60}},
        {"Twilight", "Red and blue make magenta.",
         {.emitters = {Red, Blue}, .turned = 2, .placed = 1, .locked = 1, .blockers = 1, .max_receivers = 3, .mixes = {Magenta}, .effort = 20, .candidates = 40}},
        {"Three ways", "A splitter sends light straight on, left and right.",
         {.emitters = {Green}, .turned = 1, .placed = 2, .splitters = 1, .max_receivers = 3, .effort = 20, .candidates = 80}},
        {"Lagoon", "Green and blue make cyan.",
         {.emitters = {Blue, Green}, .turned = 2, .placed = 2, .splitters = 1, .max_receivers = 4, .mixes = {Cyan}, .effort = 40, .candidates = 40}},
        {"Stained glass", "Glass shifts color: red to green, green to blue, blue to red.",
         {.emitters = {Red}, .turned = 2, .placed = 1, .locked = 1, .glasses = 1, .max_receivers = 2, .effort = 15, .candidates = 80}},
        {"Its own echo", "",
         {.emitters = {Blue}, .turned = 2, .placed = 2, .locked = 1, .glasses = 1, .max_receivers = 2, .mixes = {Magenta}, .effort = 35, .candidates = 40}},
        {"Through the door", "Light that enters a portal leaves its partner, going the same way.",
         {.emitters = {Green}, .turned = 2, .placed = 2, .portal_pairs = 1, .max_receivers = 2, .effort = 25, .candidates = 60}},
        {"Less is more", "Not every socket needs a mirror.",
         {.emitters = {Blue}, .turned = 1, .placed = 2, .locked = 1, .decoys = 3, .max_receivers = 2, .effort = 80, .min_outcomes = 50, .candidates = 30}},
        {"Two-faced", "A mirror reflects on both of its faces.",
         {.emitters = {Red, Blue}, .turned = 2, .placed = 2, .decoys = 2, .max_receivers = 3, .point = Point::BothFaces, .effort = 80, .min_outcomes = 50, .candidates = 12}},
        {"Uninvited", "A receiver wants its color and nothing more. Keep other light out.",
         {.emitters = {Green, Red}, .turned = 2, .placed = 2, .decoys = 2, .max_receivers = 3, .point = Point::KeepOut, .effort = 60, .min_outcomes = 50, .candidates = 8}},
        {"Daylight", "All three colors together make white.",
         {.emitters = {Yellow, Blue}, .turned = 2, .placed = 2, .locked = 1, .blockers = 1, .decoys = 2, .max_receivers = 3, .mixes = {White}, .effort = 100, .min_outcomes = 50, .resists_greed = true, .candidates = 20}},
        {"Back door", "",
         {.emitters = {Red, Green}, .turned = 2, .placed = 3, .portal_pairs = 1, .decoys = 1, .max_receivers = 3, .mixes = {Yellow}, .effort = 120, .min_outcomes = 50, .resists_greed = true, .candidates = 20}},
        {"Branch line", "",
         {.emitters = {Red}, .turned = 3, .placed = 2, .splitters = 1, .glasses = 1, .blockers = 1, .decoys = 2, .max_receivers = 4, .effort = 140, .min_outcomes = 50, .resists_greed = true, .candidates = 20}},
        {"Second coat", "Glass shifts every part of a mix: yellow becomes cyan.",
         {.emitters = {Yellow, Blue}, .turned = 2, .placed = 3, .glasses = 1, .decoys = 2, .max_receivers = 3, .mixes = {White}, .effort = 170, .min_outcomes = 50, .resists_greed = true, .candidates = 20}},
        {"Three's a crowd", "",
         {.emitters = {Red, Green, Blue}, .turned = 3, .placed = 2, .blockers = 1, .decoys = 3, .max_receivers = 4, .mixes = {Cyan}, .point = Point::KeepOut, .effort = 200, .min_outcomes = 50, .resists_greed = true, .candidates = 6}},
        {"Crossed wires", "",
         {.emitters = {Blue, Red}, .turned = 3, .placed = 3, .portal_pairs = 1, .blockers = 1, .decoys = 2, .max_receivers = 4, .mixes = {Magenta}, .point = Point::BothFaces, .effort = 250, .min_outcomes = 50, .resists_greed = true, .candidates = 12}},
        {"River delta", "",
         {.emitters = {Green, Blue}, .turned = 3, .placed = 3, .splitters = 1, .decoys = 2, .max_receivers = 5, .mixes = {Cyan}, .effort = 300, .min_outcomes = 50, .resists_greed = true, .candidates = 20}},
        {"Rose window", "",
         {.emitters = {Red, Green}, .turned = 3, .placed = 3, .glasses = 2, .decoys = 4, .max_receivers = 4, .mixes = {Magenta}, .effort = 400, .min_outcomes = 1000, .resists_greed = true, .candidates = 6}},
        {"Elsewhere", "",
         {.emitters = {Cyan, Red}, .turned = 3, .placed = 3, .portal_pairs = 1, .decoys = 4, .max_receivers = 4, .mixes = {White}, .effort = 480, .min_outcomes = 1000, .resists_greed = true, .candidates = 6}},
        {"Primary school", "",
         {.emitters = {Red, Green, Blue}, .turned = 3, .placed = 3, .blockers = 1, .decoys = 3, .max_receivers = 5, .mixes = {Yellow, Magenta}, .effort = 560, .min_outcomes = 1000, .resists_greed = true, .candidates = 6}},
        {"Hall of mirrors", "",
         {.emitters = {Green, Red}, .turned = 3, .placed = 4, .locked = 2, .decoys = 3, .max_receivers = 4, .mixes = {Yellow}, .point = Point::BothFaces, .effort = 660, .min_outcomes = 1000, .resists_greed = true, .candidates = 6}},
        {"Fork in the dark", "",
         {.emitters = {Blue, Red}, .turned = 3, .placed = 4, .splitters = 1, .portal_pairs = 1, .decoys = 3, .max_receivers = 5, .mixes = {Magenta}, .effort = 800, .min_outcomes = 1000, .resists_greed = true, .candidates = 6}},
        {"Kaleidoscope", "",
         {.emitters = {Green, Blue}, .turned = 3, .placed = 4, .splitters = 1, .glasses = 1, .decoys = 3, .max_receivers = 5, .mixes = {Cyan}, .effort = 950, .min_outcomes = 1000, .resists_greed = true, .candidates = 6}},
        {"Aurora", "",
         {.emitters = {Red, Green, Blue}, .turned = 3, .placed = 4, .glasses = 1, .portal_pairs = 1, .decoys = 3, .max_receivers = 5, .mixes = {Cyan, Yellow}, .effort = 1150, .min_outcomes = 1000, .resists_greed = true, .candidates = 6}},
        {"Full spectrum", "",
         {.emitters = {Magenta, Green}, .turned = 3, .placed = 4, .splitters = 1, .glasses = 1, .portal_pairs = 1, .blockers = 1, .decoys = 4, .max_receivers = 6, .mixes = {White}, .effort = 1500, .min_outcomes = 1000, .resists_greed = true, .candidates = 6}},
    };
    // clang-format on
}

} // namespace

std::vector<Level> generate_campaign() {
    Random seeds{campaign_seed};
    std::vector<Level> levels;
    for (const Stage& stage : stages()) {
        std::optional<Level> level = generate(stage.recipe, seeds.next(), levels.empty() ? nullptr : &levels.back());
        if (!level) {
            throw std::logic_error("the recipe for " + std::string{stage.name} + " yields no level");
        }
        level->name = stage.name;
        level->lesson = stage.lesson;
        levels.push_back(std::move(*level));
    }
    return levels;
}

} // namespace refract
