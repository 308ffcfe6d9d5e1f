#include "core/solver/DecisionDiagrams.hpp"

#include "tests/support/Matchers.hpp"
#include "tests/support/Property.hpp"

#include <set>

namespace fogwalk::solver {
namespace {

using Values = std::vector<std::int32_t>;
using Members = std::set<Values>;

constexpr VariableId VARIABLES = 4;
constexpr std::int32_t VALUES_EACH = 3;

/// Diagrams beside plain sets of the same members, which are the oracle.
class Comparison {
public:
    /// Draws a start, and an order of the variables.
    explicit Comparison(Draws& draws) : draws_(draws), sets(drawValues(), drawOrder(), budget_) {}

    /// Draws a set.
    std::pair<DecisionDiagrams::Set, Members> drawSet() {
        Members members;
        for (std::size_t count = draws_.below(12); count > 0; --count)
            members.insert(drawValues());
        return {setOf(members), members};
    }

    /// Draws tests and results for some of the variables.
    std::vector<Clause> drawClauses() {
        std::vector<Clause> clauses;
        for (VariableId variable = 0; variable < VARIABLES; ++variable) {
            if (!draws_.oneIn(2))
                continue;
            Clause clause{variable, draws_.pick(std::array{Clause::Test::Any, Clause::Test::Is, Clause::Test::IsNot})};
            if (clause.test != Clause::Test::Any)
                clause.values = {drawValue()};
            if (draws_.oneIn(2))
                clause.result = drawValue();
            clauses.push_back(clause);
        }
        return clauses;
    }

    /// Requires `set` to have just the `members`, and to be the one node for them.
    void check(DecisionDiagrams::Set set, const Members& members, const std::string& operation) {
        require(sets.count(set) == static_cast<double>(members.size()), operation + " has the wrong size");
        for (const Values& member : members)
            require(sets.has(set, member), operation + " lacks a member");
        require(members.empty() || members.contains(sets.pick(set)), operation + " has a stranger");
        require(set == setOf(members), operation + " is not canonical");
    }

private:
    /// Draws the value of one variable.
    std::int32_t drawValue() { return static_cast<std::int32_t>(draws_.below(VALUES_EACH)); }

    /// Draws a value for each variable.
    Values drawValues() { return {drawValue(), drawValue(), drawValue(), drawValue()}; }

    /// Draws an order of the variables.
    std::vector<VariableId> drawOrder() {
        return draws_.pick(std::array<std::vector<VariableId>, 3>{{{0, 1, 2, 3}, {3, 1, 0, 2}, {2, 3, 1, 0}}});
    }

    /// The diagram of `members`.
    DecisionDiagrams::Set setOf(const Members& members) {
        DecisionDiagrams::Set set = DecisionDiagrams::EMPTY;
        for (const Values& member : members)
            set = sets.unite(set, sets.setOf(member));
        return set;
    }

    Draws& draws_;           ///< The case.
    Budget budget_{nullptr}; ///< Has no limit.

public:
    DecisionDiagrams sets; ///< What is tested.
};

/// What `clauses` make of `values`; none if those fail a test.
std::optional<Values> successorOf(Values values, const std::vector<Clause>& clauses) {
    for (const Clause& clause : clauses) {
        std::int32_t& value = values[clause.variable];
        if (clause.test != Clause::Test::Any && (value == clause.values.front()) != (clause.test == Clause::Test::Is))
            return std::nullopt;
        value = clause.result.value_or(value);
    }
    return values;
}

TEST(DecisionDiagramsTest, setOperations_onRandomSets_agreeWithPlainSets) {
    checkProperty(300, 200, [](Draws& draws) {
        Comparison both(draws);
        const auto [one, first] = both.drawSet();
        const auto [other, second] = both.drawSet();
        Members either = second;
        Members common;
        Members onlyFirst;
        for (const Values& member : first) {
            either.insert(member);
            (second.contains(member) ? common : onlyFirst).insert(member);
        }
        both.check(both.sets.unite(one, other), either, "the union");
        both.check(both.sets.intersect(one, other), common, "the intersection");
        both.check(both.sets.subtract(one, other), onlyFirst, "the difference");
    });
}

TEST(DecisionDiagramsTest, relations_onRandomSets_agreeWithApplyingThemToEachMember) {
    checkProperty(300, 240, [](Draws& draws) {
        Comparison both(draws);
        const std::vector<Clause> clauses = both.drawClauses();
        const std::vector<Clause> others = both.drawClauses();
        const auto [set, members] = both.drawSet();
        const auto [goal, wanted] = both.drawSet();
        Members image;
        Members sources;
        Members outside;
        for (const Values& member : members) {
            const std::optional<Values> next = successorOf(member, clauses);
            if (next)
                image.insert(*next);
            if (next && wanted.contains(*next))
                sources.insert(member);
            if (!next && !successorOf(member, others))
                outside.insert(member);
        }
        DecisionDiagrams& sets = both.sets;
        both.check(sets.image(set, sets.relationOf(clauses, true)), image, "the image");
        both.check(sets.sources(set, sets.relationOf(clauses, true), goal), sources, "the preimage");
        both.check(sets.outside(set, {sets.relationOf(clauses, false), sets.relationOf(others, false)}), outside,
                   "the rest");
    });
}

TEST(DecisionDiagramsTest, sizeOf_independentVariables_growsWithTheirNumber) {
    constexpr VariableId SWITCHES = 40;
    Budget budget(nullptr);
    DecisionDiagrams sets(Values(SWITCHES), {}, budget);
    DecisionDiagrams::Set set = DecisionDiagrams::START;
    for (VariableId variable = 0; variable < SWITCHES; ++variable)
        set = sets.unite(set, sets.image(set, sets.relationOf({{.variable = variable, .result = 1}}, true)));
    EXPECT_EQ(sets.count(set), 0x1p40);
    EXPECT_LE(sets.sizeOf(set), SWITCHES + 1);
}

} // namespace
} // namespace fogwalk::solver
