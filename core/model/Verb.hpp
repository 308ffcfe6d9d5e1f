#pragma once

#include "core/model/Behaviour.hpp"
#include "core/model/Direction.hpp"
#include "core/model/Text.hpp"

#include <algorithm>

namespace fogwalk {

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

    /// Whether `slot` takes words that name nothing in the world.
    static constexpr bool takesFreeWords(Slot slot) {
        return slot == Slot::Words || slot == Slot::Number || slot == Slot::Raw;
    }

    /// Fixed words or a slot.
    struct Part {
        Slot slot = Slot::None;                        ///< What it stands for.
        std::vector<std::vector<std::string>> choices; ///< The runs of folded words that fit; an empty run may.
    };

    std::vector<Part> parts; ///< Its words and slots, in typing order.

    /// Whether it has `slot`.
    bool has(Slot slot) const { return std::ranges::find(parts, slot, &Part::slot) != parts.end(); }
};

/// Something that a player can ask for.
struct Verb {
    std::string id;                     ///< Its plainest word.
    bool standard = false;              ///< Whether it is the base pack's, which gives way to a world's own.
    Behaviour behaviour;                ///< What the engine does for it.
    AbilityId ability;                  ///< The ability that it uses, if that is its behaviour.
    std::vector<Pattern> patterns;      ///< The ways to type it.
    std::optional<Direction> direction; ///< If set, it is only another way to type its behaviour's verb with this.
    Text reply;                         ///< The usual answer when it has an object.
    Text replyAlone;                    ///< The usual answer when it has none.
    Text replyToPerson;                 ///< The usual answer when its first object is an NPC.
    Text replyToSelf;         ///< The usual answer when that is the player. It takes the place of the usual result.
    std::string means;        ///< The command that it is short for, if it only rephrases.
    bool secret = false;      ///< Whether it is kept out of corrections and completions, as a magic word must be.
    bool refuses = false;     ///< Whether those answers are refusals, which cost no turn.
    bool holdsItem = false;   ///< Whether the first object is taken first.
    bool holdsTarget = false; ///< Whether the second object is taken first.
    bool touches = true;      ///< Whether its objects must be in reach, not only in sight.
    bool needsLight = false;  ///< Whether it is refused in the dark.
    ThingRef::Role person = ThingRef::Role::None; ///< Which object is meant to be an NPC.
    std::vector<VerbId> similar;                  ///< Verbs whose rules serve when it would come to nothing itself.

    /// The action that it does; none if it is a meta command.
    std::optional<ActionKind> action() const {
        return isAction() ? std::optional(std::get<ActionKind>(behaviour)) : std::nullopt;
    }
    /// The meta command that it is; none if it does an action.
    std::optional<MetaCommand> meta() const {
        return isAction() ? std::nullopt : std::optional(std::get<MetaCommand>(behaviour));
    }
    /// Whether it costs a turn, and so whether rules can wait for it.
    bool isAction() const { return std::holds_alternative<ActionKind>(behaviour); }
};

/// The small words of the language, all folded. An entry may be several words.
struct Vocabulary {
    std::vector<std::string> openings;             ///< Skipped at the start of a sentence, such as "i would like to".
    std::vector<std::string> fillers;              ///< Skipped anywhere, such as "please".
    std::vector<std::string> particles;            ///< May stand before or after the object, such as "up".
    std::vector<std::string> stairs;               ///< Names of things that lead up or down.
    std::vector<std::string> body;                 ///< Parts of the body.
    std::vector<std::string> parts;                ///< Parts of things, which stand for the whole.
    std::vector<std::string> clothes;              ///< Words for all that is worn.
    std::vector<std::vector<std::string>> manners; ///< By MannerId, the phrases for a way to do something.

    /// What `manner` is usually called.
    const std::string& nameOf(MannerId manner) const { return manners[manner.index()].front(); }
};

} // namespace fogwalk
