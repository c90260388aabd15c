#include "steps.hpp"

#include "refract/generate/puzzles.hpp"

#include <stdexcept>

namespace refract {
namespace {

using v1::Motif;
using v1::Recipe;

/// Records are keyed by a level's content, so neither this seed nor any recipe may change.
constexpr std::uint64_t campaign_seed = 0x5EED'0F'11'6487;

/// One level of the campaign: its texts, and the recipe for its board.
struct Stage {
    std::string_view name;
    std::string_view lesson;
    Recipe recipe;
};

std::vector<Stage> stages() {
    using enum Color;
    // clang-format off
    return {
        {"First light", "Turn the mirror to send the beam into the red jewel. That is a receiver.",
         {.emitters = {Red}, .turned = 1, .candidates = 100}},
        {"An empty socket", "A socket takes a mirror of either slope. Bolted mirrors never move.",
         {.emitters = {Green}, .placed = 1, .bolted = 1, .candidates = 200}},
        {"One, then two", "",
         {.emitters = {Blue}, .turned = 1, .placed = 1, .bolted = 1, .candidates = 200}},
        {"The long way round", "Blockers stop light. Find a way around.",
         {.emitters = {Red}, .turned = 2, .placed = 1, .bolted = 1, .blockers = 1, .motif = Motif::Detour,
          .candidates = 60}},
        {"To each its own", "Each receiver asks for one color. Beams that cross keep their own colors.",
         {.emitters = {Green, Blue}, .turned = 1, .placed = 1, .bolted = 2, .max_receivers = 2, .effort = 10,
          .candidates = 300}},
        {"Where beams meet", "A receiver adds up the beams that reach it: red and green make yellow.",
         {.emitters = {Red, Green}, .turned = 1, .placed = 1, .bolted = 1, .mixes = {Yellow}, .effort = 10,
          .candidates = 300}},
        {"Twilight", "In a receiver, red and blue make magenta.",
         {.emitters = {Red, Blue}, .turned = 2, .placed = 1, .bolted = 1, .blockers = 1, .waypoints = 1,
          .max_receivers = 3, .mixes = {Magenta}, .effort = 20, .candidates = 40}},
        {"Three ways", "A splitter sends light straight on, left and right.",
         {.emitters = {Green}, .turned = 1, .placed = 2, .splitters = 1, .max_receivers = 3, .effort = 22,
          .candidates = 300}},
        {"Lagoon", "In a receiver, green and blue make cyan.",
         {.emitters = {Blue, Green}, .turned = 2, .placed = 2, .splitters = 1, .max_receivers = 4,
          .mixes = {Cyan}, .effort = 40, .candidates = 300}},
        {"Stained glass", "Glass shifts color: red to green, green to blue, blue to red.",
         {.emitters = {Red}, .turned = 2, .placed = 1, .bolted = 1, .glasses = 1, .waypoints = 1,
          .max_receivers = 2, .motif = Motif::Recolor, .effort = 12, .candidates = 100}},
        {"Its own echo", "",
         {.emitters = {Blue}, .turned = 2, .placed = 2, .bolted = 1, .glasses = 1, .waypoints = 1,
          .max_receivers = 3, .mixes = {Magenta}, .effort = 25, .candidates = 300}},
        {"Through the door", "Light that enters a portal comes out of its partner, heading the same way.",
         {.emitters = {Green}, .turned = 2, .placed = 2, .portal_pairs = 1, .waypoints = 1,
          .max_receivers = 2, .effort = 25, .candidates = 300}},
        {"Less is more", "Not every socket needs a mirror.",
         {.emitters = {Red, Blue}, .turned = 1, .placed = 2, .decoys = 3, .max_receivers = 2, .effort = 70,
          .min_outcomes = 50, .candidates = 40}},
        {"Two-faced", "A mirror reflects on both of its faces.",
         {.emitters = {Green, Blue}, .turned = 2, .placed = 2, .bolted = 1, .decoys = 2, .max_receivers = 3,
          .motif = Motif::BothFaces, .effort = 80, .min_outcomes = 50, .resists_greed = true,
          .candidates = 25}},
        {"Uninvited", "A receiver wants its color and nothing more. Keep other light out.",
         {.emitters = {Green, Red}, .turned = 2, .placed = 2, .decoys = 2, .max_receivers = 3,
          .motif = Motif::KeepOut, .effort = 80, .min_outcomes = 50, .candidates = 20}},
        {"Daylight", "All three colors together make white.",
         {.emitters = {Yellow, Blue}, .turned = 2, .placed = 2, .blockers = 1, .decoys = 2, .waypoints = 1,
          .max_receivers = 3, .mixes = {White}, .effort = 100, .min_outcomes = 50, .resists_greed = true,
          .candidates = 15}},
        {"Back door", "",
         {.emitters = {Red, Green}, .turned = 2, .placed = 3, .portal_pairs = 1, .decoys = 1, .waypoints = 1,
          .max_receivers = 3, .mixes = {Yellow}, .effort = 130, .min_outcomes = 50, .resists_greed = true,
          .candidates = 80}},
        {"Branch line", "",
         {.emitters = {Red}, .turned = 3, .placed = 2, .splitters = 1, .glasses = 1, .blockers = 1,
          .decoys = 2, .max_receivers = 4, .effort = 170, .min_outcomes = 50, .resists_greed = true,
          .candidates = 15}},
        {"Second coat", "Glass shifts every part of a mix: yellow becomes cyan.",
         {.emitters = {Yellow, Blue}, .turned = 2, .placed = 3, .glasses = 1, .decoys = 3, .waypoints = 1,
          .max_receivers = 4, .motif = Motif::Recolor, .effort = 220, .min_outcomes = 50,
          .resists_greed = true, .candidates = 100}},
        {"Three's a crowd", "",
         {.emitters = {Red, Green, Blue}, .turned = 3, .placed = 2, .decoys = 3, .max_receivers = 4,
          .mixes = {Cyan}, .motif = Motif::KeepOut, .effort = 260, .min_outcomes = 50, .resists_greed = true,
          .candidates = 15}},
        {"Looking glass", "",
         {.emitters = {Blue, Red}, .turned = 3, .placed = 3, .portal_pairs = 1, .blockers = 1, .decoys = 3,
          .waypoints = 1, .max_receivers = 4, .mixes = {Magenta}, .motif = Motif::BothFaces, .effort = 340,
          .min_outcomes = 50, .resists_greed = true, .candidates = 20}},
        {"River delta", "",
         {.emitters = {Green, Blue}, .turned = 3, .placed = 3, .splitters = 1, .blockers = 1, .decoys = 3,
          .max_receivers = 5, .mixes = {Cyan}, .effort = 480, .min_outcomes = 50, .resists_greed = true,
          .candidates = 20}},
        {"Rose window", "",
         {.emitters = {Red, Blue, Green}, .turned = 3, .placed = 3, .glasses = 2, .decoys = 4,
          .max_receivers = 5, .mixes = {Magenta}, .effort = 650, .min_outcomes = 1000, .resists_greed = true,
          .candidates = 10}},
        {"Elsewhere", "",
         {.emitters = {Cyan, Red, Green}, .turned = 3, .placed = 3, .portal_pairs = 1, .decoys = 4,
          .max_receivers = 4, .mixes = {White}, .effort = 750, .min_outcomes = 1000, .resists_greed = true,
          .candidates = 12}},
        {"Primary school", "",
         {.emitters = {Red, Green, Blue}, .turned = 3, .placed = 3, .decoys = 4, .max_receivers = 5,
          .mixes = {Yellow, Magenta}, .effort = 850, .min_outcomes = 1000, .resists_greed = true,
          .candidates = 10}},
        {"Hall of mirrors", "",
         {.emitters = {Green, Red, Blue}, .turned = 3, .placed = 4, .bolted = 1, .decoys = 3,
          .max_receivers = 4, .mixes = {Yellow}, .motif = Motif::BothFaces, .effort = 1000,
          .min_outcomes = 1000, .resists_greed = true, .candidates = 15}},
        {"Fork in the dark", "",
         {.emitters = {Blue, Red}, .turned = 3, .placed = 4, .splitters = 1, .portal_pairs = 1, .decoys = 3,
          .max_receivers = 5, .mixes = {Magenta}, .effort = 1200, .min_outcomes = 1000,
          .resists_greed = true, .candidates = 15}},
        {"Kaleidoscope", "",
         {.emitters = {Green, Blue}, .turned = 3, .placed = 4, .splitters = 1, .glasses = 1, .decoys = 3,
          .max_receivers = 5, .mixes = {Cyan}, .effort = 1450, .min_outcomes = 1000, .resists_greed = true,
          .candidates = 15}},
        {"Aurora", "",
         {.emitters = {Red, Green, Blue}, .turned = 3, .placed = 4, .glasses = 1, .portal_pairs = 1,
          .decoys = 4, .max_receivers = 5, .mixes = {Cyan, Yellow}, .effort = 1800, .min_outcomes = 1000,
          .resists_greed = true, .candidates = 25}},
        {"Full spectrum", "",
         {.emitters = {Magenta, Green}, .turned = 3, .placed = 4, .splitters = 1, .glasses = 1,
          .portal_pairs = 1, .blockers = 1, .decoys = 4, .max_receivers = 6, .mixes = {White},
          .effort = 2400, .min_outcomes = 1000, .resists_greed = true, .candidates = 10}},
    };
    // clang-format on
}

} // namespace

std::vector<Level> generate_campaign() {
    Random seeds{campaign_seed};
    std::vector<Level> levels;
    bool has_taught_both_faces = false;
    for (Stage& stage : stages()) {
        has_taught_both_faces = has_taught_both_faces || stage.recipe.motif == Motif::BothFaces;
        stage.recipe.single_faced = !has_taught_both_faces;
        std::optional<Level> level =
            generate(stage.recipe, seeds.next(), levels.empty() ? nullptr : &levels.back());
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
