#pragma once

#include "core/base/EnumNames.hpp"
#include "core/model/Direction.hpp"
#include "core/model/Text.hpp"

namespace fogwalk {

/// What the engine does for a verb when no rule replaces it. From `Look` on, none costs a turn or fires a rule.
enum class Behaviour : std::uint8_t {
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
};

/// The behaviours' names in world files.
inline constexpr EnumNames<Behaviour, 64> BEHAVIOURS{{
    "reply",    "go",        "take",   "drop",   "put",    "empty",      "throw",     "wear",
    "takeOff",  "examine",   "read",   "search", "open",   "close",      "lock",      "unlock",
    "switchOn", "switchOff", "toggle", "eat",    "enter",  "leave",      "climb",     "combine",
    "use",      "talk",      "ask",    "tell",   "give",   "follow",     "stay",      "buy",
    "sell",     "ability",   "wait",   "look",   "exits",  "inventory",  "character", "shop",
    "explore",  "map",       "note",   "score",  "quests", "help",       "hint",      "goTo",
    "find",     "goBack",    "run",    "again",  "oops",   "brief",      "verbose",   "settings",
    "set",      "undo",      "redo",   "save",   "load",   "transcript", "restart",   "quit",
}};
static_assert(BEHAVIOURS[Behaviour::Quit] == "quit");

/// Whether `behaviour` is that of a command, which costs a turn and which rules can change.
constexpr bool isCommand(Behaviour behaviour) {
    return behaviour < Behaviour::Look;
}

/// One way to type a verb, such as `(take|get) <items> from <target>`.
struct Pattern {
    /// What a part of a pattern stands for.
    enum class Slot : std::uint8_t {
        None,      ///< Fixed words.
        Item,      ///< The first object.
        Items,     ///< One or more first objects.
        Target,    ///< The second object.
        Direction, ///< One of the twelve directions.
        Words,     ///< Any words.
        Number,    ///< One whole number, which counts as the free words.
        Raw,       ///< The rest of the line exactly as typed.
    };

    /// Fixed words or a slot.
    struct Part {
        Slot slot = Slot::None;                        ///< What it stands for.
        std::vector<std::vector<std::string>> choices; ///< The runs of folded words that fit; an empty run may.
    };

    std::vector<Part> parts; ///< In order.
};

/// Something that a player can ask for.
struct Verb {
    std::string id;                         ///< Its plainest word.
    bool standard = false;                  ///< Whether it is the base pack's, which gives way to a world's own.
    Behaviour behaviour = Behaviour::Reply; ///< What the engine does for it.
    AbilityId ability;                      ///< The ability that it uses, if that is its behaviour.
    std::vector<Pattern> patterns;          ///< The ways to type it.
    std::optional<Direction> direction;     ///< If set, it is only another way to type its behaviour's verb with this.
    Text reply;                             ///< The usual answer when it has an object.
    Text replyAlone;                        ///< The usual answer when it has none.
    Text replyToPerson;                     ///< The usual answer when its first object is an NPC.
    bool secret = false;      ///< Whether it is kept out of corrections and completions, as a magic word must be.
    bool refuses = false;     ///< Whether those answers are refusals, which cost no turn.
    bool holdsItem = false;   ///< Whether the first object is taken first.
    bool holdsTarget = false; ///< Whether the second object is taken first.
    bool touches = true;      ///< Whether its objects must be in reach, not only in sight.
    bool needsLight = false;  ///< Whether it is refused in the dark.
    ThingRef::Role person = ThingRef::Role::None; ///< Which object is meant to be an NPC.
    std::vector<VerbId> similar;                  ///< Verbs whose rules serve when it would come to nothing itself.
};

/// The small words of the language, all folded. An entry may be several words.
struct Vocabulary {
    std::vector<std::string> openings;  ///< Skipped at the start of a sentence, such as "i would like to".
    std::vector<std::string> fillers;   ///< Skipped anywhere, such as "please".
    std::vector<std::string> particles; ///< May stand before or after the object, such as "up".
    std::vector<std::string> stairs;    ///< Names of things that lead up or down.
};

} // namespace fogwalk
