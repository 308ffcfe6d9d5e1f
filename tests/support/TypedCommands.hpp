#pragma once

#include "core/game/Command.hpp"
#include "core/game/StateView.hpp"
#include "tests/support/WorldLogic.hpp"

namespace fogwalk {

/// Lists every command that a typed line can come to, from the patterns of a world's verbs.
///
/// Free words and numbers are endless, so some stand for the rest: each phrase that the world listens for, each pair of
/// those, the numbers that it names and their neighbours, and a word and a number that mean nothing. A count is listed
/// only where it can make a difference, from 1 to one more than there are. A line that plays several turns, such as
/// `take all` or `go to`, is a series of these commands.
class TypedCommands {
public:
    /// Lists those of `world`, which must outlive it and has that `logic`.
    TypedCommands(const World& world, const WorldLogic& logic);

    /// All that can be typed in `view`.
    std::vector<Command> in(const StateView& view) const;

    /// What is put in a `<words>` slot. It includes the numbers.
    const std::vector<std::string>& phrases() const { return phrases_; }
    /// What is put in a `<number>` slot.
    const std::vector<std::string>& numbers() const { return numbers_; }

private:
    /// The slots of a pattern. Patterns with the same slots give the same commands.
    struct Shape {
        VerbId verb;                               ///< The verb.
        bool item = false;                         ///< Whether it has a first object.
        bool target = false;                       ///< Whether it has a second.
        bool direction = false;                    ///< Whether it has a direction.
        Pattern::Slot words = Pattern::Slot::None; ///< The slot that gives its free words, if one does.

        bool operator==(const Shape&) const = default; ///< Compares all fields.
    };

    /// Notes the shape of `pattern`, also with the tool that may follow it.
    void addShapes(VerbId verb, const Pattern& pattern);
    /// Adds each of `commands` again as an order to each NPC in `scope` who may carry one out.
    void addOrders(const StateView& view, const std::vector<ThingId>& scope, std::vector<Command>& commands) const;

    /// Adds each way to fill `shape` with the things in `scope`.
    void fill(const StateView& view, const Shape& shape, const std::vector<ThingId>& scope,
              std::vector<Command>& commands) const;
    /// Adds `typed` with each direction, phrase and count that `shape` takes.
    void addVariants(const StateView& view, const Shape& shape, command::Interact typed,
                     std::vector<Command>& commands) const;

    const World& world_;               ///< The definitions.
    std::vector<Shape> shapes_;        ///< Of all verbs that cost a turn.
    std::vector<std::string> phrases_; ///< See `phrases`.
    std::vector<MannerId> manners_;    ///< Those that any rule names.
    std::vector<std::string> numbers_; ///< See `numbers`.
    bool takesFrom_ = false;           ///< Whether "take all from" can be typed.
};

/// `command` in ids, for a person to read.
std::string describeCommand(const StateView& view, const Command& command);

} // namespace fogwalk
