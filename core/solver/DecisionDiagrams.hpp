#pragma once

#include "core/solver/Sifting.hpp"
#include "core/solver/Transition.hpp"

#include <map>
#include <set>
#include <span>
#include <unordered_map>

namespace fogwalk::solver {

/// Sets of situations in one room, as reduced, ordered, multi-valued decision diagrams (MDDs) with shared nodes.
///
/// A node branches on one variable. A variable that a path skips has its value of the start, so variables that nothing
/// has changed cost nothing. Equal sets are the same node, and independent variables add to the size of a set instead
/// of multiplying it.
class DecisionDiagrams {
public:
    using Set = std::uint32_t;      ///< A set, by its top node.
    using Relation = std::uint32_t; ///< Clauses, in the order of the diagrams.

    /// How much of an answer is wanted.
    enum class Extent : std::uint8_t { All, Some };

    static constexpr Set EMPTY = 0;         ///< The set of nothing.
    static constexpr Set START = 1;         ///< The set of the start alone.
    static constexpr Relation IDENTITY = 0; ///< No clause at all.

    /// Orders the variables as in `order`, and any other beside one that it first comes up with. Spends `budget`, also
    /// on memory.
    DecisionDiagrams(std::vector<std::int32_t> start, const std::vector<VariableId>& order, Budget& budget);

    /// The relation of `clauses`, with or without their results.
    Relation relationOf(std::vector<Clause> clauses, bool withResults);
    /// The set of one situation.
    Set setOf(const std::vector<std::int32_t>& values);

    Set unite(Set one, Set other);                                              ///< What is in either.
    Set intersect(Set one, Set other) { return sources(one, IDENTITY, other); } ///< What is in both.
    Set subtract(Set one, Set other);                                           ///< What is in the first only.
    Set image(Set set, Relation relation); ///< What `relation` makes of the members that pass its tests.
    /// The members of `set` that pass the tests of none of `relations`, or only as many as it takes to find one.
    Set outside(Set set, std::vector<Relation> relations, Extent extent = Extent::All) {
        return outside(set, bundleOf(std::move(relations)), extent);
    }
    /// The members of `set` that `relation` takes into `goal`.
    Set sources(Set set, Relation relation, Set goal);

    /// One member of a set that is not empty, with the values of the start wherever there is a choice.
    std::vector<std::int32_t> pick(Set set) const;
    /// Whether `values` are a member.
    bool has(Set set, const std::vector<std::int32_t>& values) const;
    /// How many members there are.
    double count(Set set) const;
    /// By variable, its value of the start and every other value that it has in some member.
    std::vector<std::vector<std::int32_t>> valuesIn(Set set) const;

    /// `set` written out, with a layer for each variable that it branches on.
    std::vector<Layer> layersOf(Set set) const;
    /// How many nodes `set` has.
    std::size_t sizeOf(Set set) const { return partsOf(set).size(); }
    /// How many nodes have been made.
    std::size_t size() const { return nodes_.size(); }

private:
    /// The rest of a set for one value of a variable.
    struct Edge {
        std::int32_t value; ///< The value.
        Set rest;           ///< The rest.

        auto operator<=>(const Edge&) const = default; ///< Orders by value.
    };
    /// A set that branches.
    struct Node {
        std::uint32_t level; ///< The position of its variable in the order.
        std::uint32_t first; ///< Its first edge.
        std::uint32_t count; ///< How many it has.
    };
    /// A place in the unique table. With the hash at hand, a probe need not fetch the node.
    struct Slot {
        std::uint32_t hash = 0; ///< That of the node's level and edges.
        Set set = EMPTY;        ///< The node; EMPTY if the place is free.
    };
    /// One clause of a relation, with those that follow.
    struct Link {
        Clause clause;       ///< The clause.
        std::uint32_t level; ///< The position of its variable.
        Relation rest;       ///< Those that follow.

        bool operator==(const Link&) const = default; ///< Compares all fields.
    };
    /// Hashes a link.
    struct LinkHash {
        std::size_t operator()(const Link& link) const; ///< The hash.
    };
    /// Relations that are tested side by side.
    struct Bundle {
        std::vector<Relation> relations; ///< In ascending order.
        std::uint32_t level;             ///< That of the first variable that any of them tests.
        std::map<std::int32_t, std::uint32_t>
            rest; ///< The bundles that values of that variable have been found to leave.
    };
    /// An operation with its operands.
    struct Question {
        Set one;           ///< The first set.
        Set other;         ///< The second, if any.
        Relation relation; ///< The relation, or a number that stands for the operation.

        bool operator==(const Question&) const = default; ///< Compares all fields.
    };
    /// One that was answered.
    struct Memo {
        Question question{}; ///< The operation.
        Set answer = EMPTY;  ///< What came of it.
    };

    /// Gives `variable` the first free level from `wanted` on, unless it has one.
    void enrol(VariableId variable, std::size_t wanted);
    /// A level after all others, with some left free before it.
    std::size_t newLevel() const { return order_.size() + 7; }
    /// The number of the bundle of `relations`.
    std::uint32_t bundleOf(std::vector<Relation> relations);
    /// The bundle of what remains to be tested once the first variable of `bundle` has that `value`.
    std::uint32_t bundleAfter(std::uint32_t bundle, std::int32_t value);
    /// The members of `set` that pass the tests of no relation of `bundle`.
    Set outside(Set set, std::uint32_t bundle, Extent extent);
    /// The nodes of `set`.
    std::vector<Set> partsOf(Set set) const;
    /// How many edges `set` has when it is taken to branch at `level`.
    std::uint32_t edgeCount(Set set, std::uint32_t level) const {
        return nodes_[set].level == level ? nodes_[set].count : 1;
    }
    /// The edge at `position` among those that `edgeCount` counts.
    Edge edgeAt(Set set, std::uint32_t level, std::uint32_t position) const;
    /// The rest of `set` for that `value` at `level`.
    Set restOf(Set set, std::uint32_t level, std::int32_t value) const;
    /// The set of the edges that were pushed since `mark`, which it pops. It may well be one of the `operands`.
    Set finish(std::uint32_t level, std::size_t mark, std::initializer_list<Set> operands = {});
    /// Whether `set` branches at `level` with those sorted `edges`.
    bool isNode(Set set, std::uint32_t level, std::span<const Edge> edges) const;
    /// The one set that does, which is made if need be.
    Set nodeFor(std::uint32_t level, std::span<const Edge> edges);
    /// Doubles `table_`, and `memos_` up to its limit.
    void growTables();
    /// The remembered answer to `question`, or else that of `answer`.
    template <class Answer>
    Set remembered(const Question& question, const Answer& answer);

    std::vector<std::int32_t> start_; ///< By variable, its value at the start of the game.
    std::vector<VariableId>
        order_; ///< The variable at each level. Levels are left free for variables that come up later.
    std::set<VariableId> anchors_;                           ///< The variables that later ones have been put beside.
    std::vector<std::uint32_t> levels_;                      ///< By variable, its level in `order_`.
    std::vector<Node> nodes_;                                ///< By set, its root node.
    std::vector<Edge> edges_;                                ///< Of all nodes.
    std::vector<Edge> pending_;                              ///< Of the nodes that are being made.
    std::vector<Slot> table_;                                ///< The unique table, which finds a node by its edges.
    std::vector<Memo> memos_;                                ///< The computed table of recent answers.
    std::vector<Link> links_;                                ///< By relation, its first link.
    std::unordered_map<Link, Relation, LinkHash> relations_; ///< The relation of each link in `links_`.
    Budget& budget_;                                         ///< Limits the work.

    std::vector<Bundle> bundles_;                                  ///< Relations that are applied together, by number.
    std::map<std::vector<Relation>, std::uint32_t> bundleNumbers_; ///< The number of each bundle in `bundles_`.
};

} // namespace fogwalk::solver
