#pragma once

#include <memory>
#include <vector>

// Conditions and effects as the rest of the model holds them. Only code that looks inside needs their kinds, so a
// new kind rebuilds little.

namespace fogwalk {

namespace condition {

struct Chance;
struct Test;

/// Is found by argument-dependent lookup for the kinds of condition, and for nothing else.
void declaresCondition(const auto& kind);

} // namespace condition

namespace effect {

struct Adjust;
struct Change;
struct Count;
struct Teach;

/// Is found by argument-dependent lookup for the kinds of effect, and for nothing else.
void declaresEffect(const auto& kind);

} // namespace effect

/// A question about the state of a game. It never changes, so copies share it.
class Condition {
public:
    /// A condition that always holds.
    Condition() = default;
    /// A condition of one of the kinds in Condition.hpp.
    template <class Kind>
        requires requires(const Kind& kind) { declaresCondition(kind); }
    Condition(Kind kind);

    /// A condition that never holds.
    static Condition never();

    /// The question.
    const condition::Test& test() const { return test_ ? *test_ : always(); }
    /// Whether it is written so that it never holds.
    bool isNever() const;
    /// Whether it is written so that it always holds.
    bool isAlways() const;

    /// The condition that holds when this one does not.
    Condition negated() const;

private:
    /// The test that always holds.
    static const condition::Test& always();

    std::shared_ptr<const condition::Test> test_; ///< Null if it always holds.
};

/// A change that content makes to a game. It never changes itself, so copies share it.
class Effect {
public:
    /// An effect of one of the kinds in Effect.hpp.
    template <class Kind>
        requires requires(const Kind& kind) { declaresEffect(kind); }
    Effect(Kind kind);

    /// The change.
    const effect::Change& change() const { return *change_; }

private:
    std::shared_ptr<const effect::Change> change_; ///< Never null.
};

/// Effects that are applied in order.
using Effects = std::vector<Effect>;

} // namespace fogwalk
