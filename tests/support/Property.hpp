#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace fogwalk {

/// The random numbers of one case of a property. Once they are used up, every throw is 0.
///
/// A failing case is shrunk by making the numbers fewer and smaller, so let 0 stand for the simplest choice.
class Draws {
public:
    /// Throws `numbers` in order.
    explicit Draws(std::span<const std::uint32_t> numbers) : numbers_(numbers) {}

    /// A number from 0 to `count` - 1.
    std::size_t below(std::size_t count);

    /// Whether a throw of one in `count` came up.
    bool oneIn(std::size_t count) { return below(count) == count - 1; }

    /// One of `options`.
    template <class Range>
    const auto& pick(const Range& options) {
        return options[below(std::size(options))];
    }

    /// Whether any numbers are left.
    bool hasMore() const { return !numbers_.empty(); }

private:
    std::span<const std::uint32_t> numbers_; ///< Those not yet thrown.
};

/// Tries `property` on seeded `cases` of up to `throws` numbers, and fails the test with the smallest that throws.
void checkProperty(int cases, int throws, const std::function<void(Draws&)>& property);

/// Fails a case of a property with `complaint` unless `holds`.
void require(bool holds, std::string_view complaint);

} // namespace fogwalk
