#pragma once

#include "core/base/StringMap.hpp"
#include "core/yaml/Diagnostics.hpp"
#include "core/yaml/NodeArena.hpp"
#include "core/yaml/SyntaxAdvice.hpp"

#include <optional>

struct yaml_event_s;

namespace fogwalk {

/// Builds the trees of one file from libyaml's events, within the limits.
///
/// It resolves aliases and merges, and reports the slips that are valid YAML but never meant: a key given twice, a
/// comma that ended a text, a quote that swallowed the next lines.
class TreeBuilder {
public:
    /// Prepares to read `text`, whose lines are those of `file`, adding to the running count of `values`.
    TreeBuilder(const SourceFile& file, std::string_view text, NodeArena& arena, Diagnostics& diagnostics,
                std::size_t& values);

    /// Reads the text, and says why if that had to stop early.
    std::optional<SyntaxError> build();
    /// The documents that were read, without empty ones.
    const std::vector<const Node*>& roots() const { return roots_; }

private:
    /// A finished value.
    struct Value {
        const Node* node = nullptr; ///< The value; null while an anchored one is still open.
        std::size_t weight = 1;     ///< What it counts towards the limit on values.
        std::size_t height = 0;     ///< How many lists and maps are nested in it.
    };

    /// A list or map whose end has not been seen.
    struct Open {
        Node* node;               ///< The list or map.
        std::string anchor;       ///< Its anchor, if any.
        bool bracketed;           ///< Whether it is written in brackets.
        std::size_t firstChild;   ///< Where its children start on the stack.
        std::size_t valuesBefore; ///< The running count at its start.
        std::size_t height = 1;   ///< How many lists and maps are nested in it, itself included.
    };

    /// Handles one event.
    void handle(const yaml_event_s& event);
    /// Handles a text.
    void addScalar(const yaml_event_s& event);
    /// Handles `*name`.
    void addAlias(std::string_view name, const Location& where);
    /// Starts a list or map.
    void open(Node::Kind kind, const Location& where, std::string_view anchor, bool bracketed);
    /// Ends the innermost list or map.
    void close();
    /// The entries of a map with these keys and values, merges applied and duplicates reported.
    std::vector<Entry> entriesOf(std::span<const Node* const> children);
    /// Hands a finished value to its list, map or document.
    void attach(const Value& value);
    /// Makes a node that knows its parent.
    Node* makeNode(Node::Kind kind, const Location& where);
    /// Adds to the running count of values.
    void spend(std::size_t weight, const Location& where);
    /// Stops the run.
    void fail(SyntaxError::Kind kind, const Location& where, std::string problem);
    /// Whether the next value is the key of a map.
    bool expectsKey() const;
    /// The text from the character with that index on.
    std::string_view textFrom(std::size_t characterIndex);

    const SourceFile& file_;            ///< What nodes point to.
    std::string_view text_;             ///< What is read.
    NodeArena& arena_;                  ///< Keeps the nodes.
    Diagnostics& diagnostics_;          ///< Receives the faults that do not stop the run.
    std::size_t& values_;               ///< The running count of values.
    std::vector<Open> open_;            ///< Outermost first.
    std::vector<const Node*> children_; ///< The finished children of all that is open.
    StringMap<Value> anchors_;          ///< By name.
    std::vector<const Node*> roots_;    ///< The finished documents.
    std::optional<SyntaxError> error_;  ///< Why the run stopped.
    bool dropsValue_ = false;           ///< Whether the next value belongs to a key that was dropped.
    std::size_t cursorCharacter_ = 0;   ///< The index last asked for in `textFrom`.
    std::size_t cursorByte_ = 0;        ///< The offset of that character.
};

} // namespace fogwalk
