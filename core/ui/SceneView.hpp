#pragma once

#include "core/model/Ids.hpp"
#include "core/text/StyledText.hpp"

#include <memory>
#include <string>
#include <vector>

namespace fogwalk {

struct Snapshot;

/// One entry of a menu of actions: a command to type, or a menu of its own.
struct ActionView {
    /// Ends a command that the player is to finish with words of their own.
    static constexpr std::string_view ELLIPSIS = "…";

    std::string label;               ///< What the menu calls it.
    std::string command;             ///< What is typed; for a menu, what its commands have in common, if anything.
    std::vector<ActionView> entries; ///< What it leads to, if it is a menu.
    bool isUsed = false;             ///< Whether it is a topic that has been asked about.

    bool operator==(const ActionView&) const = default; ///< Compares all fields.
};

/// Whether the player is to finish `command` with words of their own.
inline bool asksForWords(std::string_view command) {
    return command.ends_with(ActionView::ELLIPSIS);
}

/// What stands before the player's words in a `command` that asks for some.
inline std::string stemOf(std::string_view command) {
    return std::string(command.substr(0, command.size() - ActionView::ELLIPSIS.size()));
}

/// A thing, or several equal ones, in a list.
struct ThingView {
    ThingId thing;         ///< The thing, or the first of them.
    StyledText name;       ///< Its sign, its name, how many there are, and what is plain to see about its state.
    std::string group;     ///< The heading that it stands under; may be empty.
    std::size_t depth = 0; ///< How many of the things before it it is inside of.
    int count = 1;         ///< How many there are.

    bool operator==(const ThingView&) const = default; ///< Compares all fields.
};

/// A way out of the player's room.
struct ExitView {
    std::string command;  ///< What is typed to take it.
    bool isOnMap = false; ///< Whether the map shows which way it leads.

    bool operator==(const ExitView&) const = default; ///< Compares all fields.
};

/// What the player has at hand at one moment, and what they can do. It is cheap to make; the work is done when it is
/// read.
///
/// It holds only what the player has been shown, and no rule has a say in it.
class SceneView {
public:
    /// Shows `snapshot`.
    explicit SceneView(Snapshot snapshot);

    /// The people and things around the player that they have been told of.
    std::vector<ThingView> here() const;
    /// What the player has, in groups.
    std::vector<ThingView> carried() const;
    /// The ways out; none while nothing but an answer is taken.
    std::vector<ExitView> exits() const;
    /// What can be done with `thing`, under its name. It is empty for a thing that the player does not know of.
    ActionView menuFor(ThingId thing) const;
    /// All that can be done: the ways out, what needs no thing, and the menu of each thing.
    ActionView menu() const;

private:
    std::shared_ptr<const Snapshot> snapshot_; ///< What is shown.
};

} // namespace fogwalk
