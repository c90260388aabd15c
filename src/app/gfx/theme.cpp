#include "gfx/theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace refract::app {
namespace {

std::uint8_t blend(std::uint8_t from, std::uint8_t to, float share) {
    return static_cast<std::uint8_t>(std::lround(
        std::lerp(static_cast<float>(from), static_cast<float>(to), std::clamp(share, 0.F, 1.F))));
}

} // namespace

Rgba Rgba::faded(float share) const {
    return {r, g, b, blend(0, a, share)};
}

Rgba Rgba::toward(Rgba other, float share) const {
    return {blend(r, other.r, share), blend(g, other.g, share), blend(b, other.b, share),
            blend(a, other.a, share)};
}

std::string Rgba::hex() const {
    return fmt::format("#{:02x}{:02x}{:02x}", r, g, b);
}

} // namespace refract::app
