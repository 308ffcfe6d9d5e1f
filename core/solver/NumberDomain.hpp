#pragma once

#include "core/model/Logic.hpp"
#include "core/model/Place.hpp"
#include "core/model/States.hpp"

#include <optional>
#include <set>

namespace fogwalk::solver {

/// The values of one number of a game that can be told apart, given how it is tested and changed.
///
/// A number that is only ever set is known by the range between two bounds that it lies in. One that only rises stops
/// at the last bound, and one that only falls at the first. Any other is followed exactly, within limits,
/// and so is one from which another number is worked out.
class NumberDomain {
public:
    /// Notes a test for `range`.
    void compareWith(Range range);
    /// Notes that its very value is used.
    void followExactly() { isOperand_ = true; }

    /// Notes that it may start at `value`. All changes must have been noted.
    void startAt(int value);
    /// Widens the limits to span `value`.
    void admit(int value);

    /// Notes that it may be set to `value`.
    void setTo(int value);
    /// Notes that it may be set to a number that the player types.
    void setToTyped() { isTyped_ = true; }
    /// Notes that a number that the player types may be added, `once` or else again and again.
    void addTyped(bool once) { typedAdditions_ += once ? 1 : 2; }
    /// Notes that `amount` may be added: to any value, or only right `afterSetting` it.
    void add(int amount, bool afterSetting = false);

    /// The one value that stands for `value` and all that behave as it does.
    int canonical(int value) const;
    /// Whether `value` is within the limits.
    bool isFollowed(int value) const;
    /// Whether `value` lies between the first bound and the last.
    bool isAmongBounds(int value) const {
        return !bounds_.empty() && *bounds_.begin() <= value && value <= *bounds_.rbegin();
    }
    /// The last value at which a test changes its answer; 0 if there is none.
    int lastBound() const { return bounds_.empty() ? 0 : *bounds_.rbegin(); }

    /// The numbers that are worth typing.
    std::set<int> numbersToType() const;
    /// Whether typing any other number comes to the same as typing one of those.
    bool coversAllTyping() const { return !isTyped_ || (!isOperand_ && (bounds_.empty() || strides_ == 0)); }

private:
    std::set<int> bounds_;              ///< The values on both sides of each bound of each test.
    std::set<std::int64_t> offsets_{0}; ///< What may be added right after it is set.
    Range known_{0, 0};                 ///< Spans its bounds and the values that it is set to.
    std::int64_t strides_ = 0;          ///< The sum of the sizes of all other additions.
    int typedAdditions_ = 0; ///< How often a typed number may be added; 2 or more stands for any number of times.
    bool isSet_ = false;     ///< Whether it may be set to a number that the files give.
    bool rises_ = false;     ///< Whether an addition is positive.
    bool falls_ = false;     ///< Whether one is negative.
    bool isTyped_ = false;   ///< Whether the player can set it.
    bool isOperand_ = false; ///< Whether its very value is used.
};

} // namespace fogwalk::solver
