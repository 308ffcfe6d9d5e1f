#pragma once

#include "core/base/EnumNames.hpp"

#include <cstdint>
#include <variant>

namespace fogwalk {

/// What the player can do in the world. It costs a turn, and rules can change it. Each has a row in ActionTable.cpp.
enum class ActionKind : std::uint8_t {
    Reply,
    Go,
    Take,
    Drop,
    Put,
    Empty,
    Throw,
    Wear,
    TakeOff,
    Examine,
    Read,
    Search,
    Open,
    Close,
    Lock,
    Unlock,
    SwitchOn,
    SwitchOff,
    Toggle,
    Eat,
    Drink,
    Fill,
    Pour,
    Douse,
    Enter,
    Leave,
    Climb,
    Combine,
    Use,
    Talk,
    Ask,
    Tell,
    Give,
    Follow,
    Stay,
    Buy,
    Sell,
    Ability,
    Wait,
};

/// What the player can ask of the program. It fires no rule, and costs no turn unless it is a walk. Each has a
/// response in MetaCommands.cpp.
enum class MetaCommand : std::uint8_t {
    Look,
    Exits,
    Inventory,
    Character,
    Shop,
    Explore,
    Map,
    Note,
    Score,
    Quests,
    Help,
    Hint,
    GoTo,
    Find,
    GoBack,
    Run,
    Again,
    Oops,
    Brief,
    Verbose,
    Settings,
    Set,
    Undo,
    Redo,
    Save,
    Load,
    Transcript,
    Restart,
    Quit,
    Inform,
    Rephrase,
    About,

    Pronouns,
    Topics,
    Diagnose,
    Recall,
    Where,
    Beyond,
    State,
    Price,
    Count,
    Wonder,
    Actions,
    Journal,
};

/// What the engine does for a verb. A default one only gives the verb's reply.
using Behaviour = std::variant<ActionKind, MetaCommand>;

/// What a verb's `does` calls the meta commands.
inline constexpr EnumNames<MetaCommand, 44> META_COMMANDS{
    {"look",    "exits",   "inventory", "character", "shop",    "explore",  "map",     "note",     "score",
     "quests",  "help",    "hint",      "goTo",      "find",    "goBack",   "run",     "again",    "oops",
     "brief",   "verbose", "settings",  "set",       "undo",    "redo",     "save",    "load",     "transcript",
     "restart", "quit",    "inform",    "rephrase",  "about",   "pronouns", "topics",  "diagnose", "recall",
     "where",   "beyond",  "state",     "price",     "howMany", "wonder",   "actions", "journal"}};

/// Whether `command` is a question about the world, which could also be put to someone.
constexpr bool isQuestion(MetaCommand command) {
    using enum MetaCommand;
    return command == Inform || command == Diagnose || command == Recall || command == Where || command == Beyond ||
           command == State || command == Price || command == Count || command == Wonder;
}

/// Whether the engine ever looks for the verb of `command`, so that a world cannot do without one.
constexpr bool isNeeded(MetaCommand command) {
    using enum MetaCommand;
    return command == GoTo || command == Help || command == Hint || command == Undo || command == Redo ||
           command == Save || command == Load || command == Restart || command == Quit || command == Settings;
}

} // namespace fogwalk
