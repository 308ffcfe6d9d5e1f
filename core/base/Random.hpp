#pragma once

#include "core/base/Hash.hpp"

#include <iterator>

namespace fogwalk {

/// A small generator that gives the same numbers with every library, as the standard distributions do not.
class Random {
public:
    /// Starts the sequence that `seed` and `salt` stand for.
    Random(std::uint64_t seed, std::uint64_t salt) : state_(scramble(scramble(seed) + salt)) {}

    /// A number from 0 to `count` - 1.
    std::size_t below(std::size_t count) { return scramble(state_++) % count; }

    /// A number from `least` to `most`, which is not less.
    int between(int least, int most) {
        return static_cast<int>(
            least + static_cast<std::int64_t>(below(static_cast<std::size_t>(std::int64_t{most} - least + 1))));
    }

    /// True in `percent` of a hundred throws.
    bool chance(int percent) { return between(1, 100) <= percent; }

    /// One of `options`, which must have some.
    template <class Range>
    const auto& pick(const Range& options) {
        return options[below(std::size(options))];
    }

    /// Puts `list` in a random order.
    template <class List>
    void shuffle(List& list) {
        for (std::size_t size = list.size(); size > 1; --size)
            std::swap(list[size - 1], list[below(size)]);
    }

private:
    std::uint64_t state_; ///< Counts up.
};

} // namespace fogwalk
