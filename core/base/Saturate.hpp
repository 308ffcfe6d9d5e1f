#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace fogwalk {

/// The int that is nearest to `number`.
constexpr int saturate(std::int64_t number) {
    return static_cast<int>(
        std::clamp<std::int64_t>(number, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

} // namespace fogwalk
