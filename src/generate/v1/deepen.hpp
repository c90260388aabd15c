#pragma once

#include "steps.hpp"
#include "tiers.hpp"

namespace refract::v1 {

/// Adds decoys until the draft's grade lies in the tier's band; false if it never does.
/// Few drafts are deep by chance, so this is much faster than waiting for one.
[[nodiscard]] bool deepen(Draft& draft, const Tier& tier, Random& random);

} // namespace refract::v1
