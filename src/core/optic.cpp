#include "refract/core/optic.hpp"

namespace refract {

bool is_turnable(const Optic& optic) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    const auto* prism = std::get_if<Prism>(&optic);
    return (mirror != nullptr && mirror->turnable) || (prism != nullptr && prism->turnable);
}

bool is_switchable(const Optic& optic) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    return mirror != nullptr && mirror->switchable;
}

bool drifts(const Optic& optic) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    const auto* prism = std::get_if<Prism>(&optic);
    return (mirror != nullptr && mirror->drifts) || (prism != nullptr && prism->drifts);
}

int turn_step(const Optic& optic) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    return mirror != nullptr && mirror->fine ? 45 : 90;
}

Optic turned(Optic optic, int degrees) {
    if (auto* mirror = std::get_if<Mirror>(&optic)) {
        mirror->slope = rotated(mirror->slope, degrees / 45);
    } else if (auto* prism = std::get_if<Prism>(&optic)) {
        prism->facing = rotated(prism->facing, degrees / 90);
    }
    return optic;
}

} // namespace refract
