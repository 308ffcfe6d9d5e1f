#include "core/doom/bsp/SplitCounts.hpp"

#include <cstring>

namespace fogwalk::doom {
namespace {

/// After so many walls, it looks whether all candidates have lost.
constexpr std::size_t STRETCH = 32;

/// The compiler's vectors, which it maps to whatever instructions the function around them may use.
struct FourLanes {
    using Floats [[gnu::vector_size(16)]] = float;
    using Counts [[gnu::vector_size(16)]] = std::int32_t;
};

struct EightLanes {
    using Floats [[gnu::vector_size(32)]] = float;
    using Counts [[gnu::vector_size(32)]] = std::int32_t;
};

template <class Lanes>
[[gnu::always_inline]] inline void countLanes(std::span<const Wall> walls, float eps, std::int32_t mostSplits,
                                              SplitCounts& counts, std::size_t first) {
    using Floats = typename Lanes::Floats;
    using Counts = typename Lanes::Counts;
    Floats x;
    Floats y;
    Floats offset;
    std::memcpy(&x, &counts.x[first], sizeof x);
    std::memcpy(&y, &counts.y[first], sizeof y);
    std::memcpy(&offset, &counts.offset[first], sizeof offset);
    Counts front{};
    Counts back{};
    Counts splits{};
    for (bool goesOn = true; goesOn;) {
        const std::span<const Wall> stretch = walls.first(std::min(walls.size(), STRETCH));
        for (const Wall& wall : stretch) {
            const Floats from = x * wall.x1 + y * wall.y1 - offset;
            const Floats to = x * wall.x2 + y * wall.y2 - offset;
            const Counts inFront = ((from > to ? from : to) > eps) & wall.segs;
            const Counts behind = ((from < to ? from : to) < -eps) & wall.segs;
            front += inFront;
            back += behind;
            splits += inFront & behind;
        }
        walls = walls.subspan(stretch.size());
        const Counts inTheRace = splits <= mostSplits;
        std::array<std::uint64_t, sizeof(Counts) / 8> words{};
        std::memcpy(words.data(), &inTheRace, sizeof inTheRace);
        goesOn = !walls.empty() && std::ranges::any_of(words, [](std::uint64_t word) { return word != 0; });
    }
    std::memcpy(&counts.front[first], &front, sizeof front);
    std::memcpy(&counts.back[first], &back, sizeof back);
    std::memcpy(&counts.splits[first], &splits, sizeof splits);
}

void countPortably(std::span<const Wall> walls, float eps, std::int32_t mostSplits, SplitCounts& counts) {
    for (const std::size_t first : {0U, 4U})
        countLanes<FourLanes>(walls, eps, mostSplits, counts, first);
}

#ifdef __x86_64__
// Without FMA, which would round differently.
[[gnu::target("avx2")]] void countWithAvx2(std::span<const Wall> walls, float eps, std::int32_t mostSplits,
                                           SplitCounts& counts) {
    countLanes<EightLanes>(walls, eps, mostSplits, counts, 0);
}
#endif

} // namespace

SplitCounter splitCounter([[maybe_unused]] bool portable) {
#ifdef __x86_64__
    if (!portable && __builtin_cpu_supports("avx2"))
        return countWithAvx2;
#endif
    return countPortably;
}

} // namespace fogwalk::doom
