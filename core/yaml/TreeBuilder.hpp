#pragma once

#include "core/yaml/Diagnostics.hpp"
#include "core/yaml/NodeArena.hpp"
#include "core/yaml/SyntaxAdvice.hpp"

#include <unordered_map>

namespace fogwalk::yaml {

/// Builds the trees of one file from the values that a parser meets, in their order and within the limits.
///
/// It resolves aliases and merges, and reports keys that are given twice. An anchor is a number, and 0 stands for none.
/// Where the file cannot be read on, a method throws SyntaxError.
class TreeBuilder {
public:
    /// Keeps its nodes in `arena`, and adds to the running count of `values`.
    TreeBuilder(NodeArena& arena, Diagnostics& diagnostics, std::size_t& values)
        : arena_(arena), diagnostics_(diagnostics), values_(values) {}

    /// Adds a copy of `scalar`, which is a text or an empty value.
    void addScalar(const Node& scalar, std::size_t anchor);
    /// Adds the value that has `anchor` once more.
    void addAlias(std::size_t anchor, const Location& where);
    /// Starts a list or a map.
    void open(Node::Kind kind, const Location& where, std::size_t anchor, bool bracketed);
    /// Ends the innermost list or map.
    void close();
    /// Takes back the pending key, and reports that no colon followed it.
    void dropKey();

    /// Whether the next value is the key of a map.
    bool expectsKey() const;
    /// The key that the next value belongs to; null if it belongs to none.
    const Node* pendingKey() const;
    /// The innermost open list or map, if that is written in brackets; otherwise null.
    const Node* innermostBracketed() const;
    /// The documents that were read, without empty ones.
    const std::vector<const Node*>& roots() const { return roots_; }

    /// The error for passing the limit on nesting.
    static SyntaxError tooDeep(const Location& where);
    /// The error for passing the limit on values.
    static SyntaxError tooMany(const Location& where);

private:
    /// A finished value.
    struct Subtree {
        const Node* node = nullptr; ///< The value; null while an anchored one is still open.
        std::size_t weight = 1;     ///< What it counts towards the limit on values.
        std::size_t height = 0;     ///< How many lists and maps are nested in it.
    };

    /// A list or map whose end has not been seen.
    struct Open {
        Node* node;               ///< The list or map.
        std::size_t anchor;       ///< Its anchor, or 0.
        bool bracketed;           ///< Whether it is written in brackets.
        std::size_t firstChild;   ///< Where its children start on the stack.
        std::size_t valuesBefore; ///< The running count at its start.
        std::size_t height = 1;   ///< How many lists and maps are nested in it, itself included.
    };

    /// The entries of a map with these keys and values, merges applied and duplicates reported.
    std::vector<Entry> entriesOf(std::span<const Node* const> children);
    /// Hands a finished value to its list, map or document, and files it under its `anchor`.
    void attach(const Subtree& subtree, std::size_t anchor);
    /// A lasting copy of `node` that knows its parent.
    Node* makeNode(Node node);
    /// Adds to the running count of values.
    void spend(std::size_t weight, const Location& where);

    NodeArena& arena_;                                 ///< Keeps the nodes.
    Diagnostics& diagnostics_;                         ///< Receives the faults that do not stop the run.
    std::size_t& values_;                              ///< The running count of values.
    std::vector<Open> open_;                           ///< Outermost first.
    std::vector<const Node*> children_;                ///< The finished children of all that is open.
    std::unordered_map<std::size_t, Subtree> anchors_; ///< What each anchor stands for, by its number.
    std::vector<const Node*> roots_;                   ///< The finished documents.
};

} // namespace fogwalk::yaml
