#include "core/solver/NumberDomain.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace fogwalk::solver {
namespace {

/// How many times all of its additions a number may stray beyond its bounds.
constexpr std::int64_t MOST_STRIDES = 8;
/// The most sums of what is added right after a number is set that are told apart.
constexpr int MOST_OFFSETS = 200;

} // namespace

void NumberDomain::compareWith(Range range) {
    if (range.least > std::numeric_limits<int>::min())
        bounds_.insert({range.least - 1, range.least});
    if (range.most < std::numeric_limits<int>::max())
        bounds_.insert({range.most, range.most + 1});
    for (const int bound : bounds_)
        admit(bound);
}

void NumberDomain::startAt(int value) {
    admit(value);
    if (typedAdditions_ == 1 && strides_ == 0 && !isSet_ && !isTyped_) {
        // Its only change is as good as setting it to the typed number and adding where it starts.
        compareWith({value, value});
        offsets_ = {value};
    } else if (typedAdditions_ > 0) {
        add(1);
        add(-1);
    }
    isTyped_ |= typedAdditions_ > 0;
}

void NumberDomain::setTo(int value) {
    isSet_ = true;
    admit(value);
}

void NumberDomain::admit(int value) {
    known_ = {std::min(known_.least, value), std::max(known_.most, value)};
}

void NumberDomain::add(int amount, bool afterSetting) {
    if (afterSetting && std::ssize(offsets_) <= MOST_OFFSETS) {
        for (const std::int64_t offset : std::set(offsets_))
            offsets_.insert(offset + amount);
        return;
    }
    strides_ += std::abs(std::int64_t{amount});
    rises_ |= amount > 0;
    falls_ |= amount < 0;
}

int NumberDomain::canonical(int value) const {
    if (isOperand_)
        return value;
    if (bounds_.empty() || (rises_ && falls_))
        return bounds_.empty() ? 0 : value;
    if (rises_ || falls_)
        return rises_ ? std::min(value, *bounds_.rbegin()) : std::max(value, *bounds_.begin());
    const auto above = bounds_.upper_bound(value);
    return above == bounds_.begin() ? *above : *std::prev(above);
}

bool NumberDomain::isFollowed(int value) const {
    const std::int64_t margin = MOST_STRIDES * strides_ + std::max(-*offsets_.begin(), *offsets_.rbegin());
    return !(isOperand_ || (rises_ && falls_)) || (known_.least - margin <= value && value <= known_.most + margin);
}

std::set<int> NumberDomain::numbersToType() const {
    std::set<int> numbers;
    for (const int bound : isTyped_ ? bounds_ : std::set<int>())
        for (const std::int64_t offset : offsets_)
            if (std::in_range<int>(bound - offset))
                numbers.insert(static_cast<int>(bound - offset));
    return numbers;
}

} // namespace fogwalk::solver
