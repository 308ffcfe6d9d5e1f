#include "core/game/Descriptions.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/game/rpg/GearText.hpp"

namespace fogwalk {
namespace {

/// What is plain to see about a thing beyond its description.
StyledText describeState(const StateView& view, ThingId thing) {
    const Traits& traits = view[thing].traits;
    StyledText text;
    if (traits.openable)
        text = narrate(view, view.isShut(thing) ? "isClosed"_msg : "isOpen"_msg, {thing});
    if (traits.switchable && view.is(thing, Aspect::SwitchedOn))
        text.join(" ", narrate(view, traits.light ? "isLit"_msg : "isOn"_msg, {thing}));
    else if (traits.switchable)
        text.join(" ", narrate(view, traits.light ? "isUnlit"_msg : "isOff"_msg, {thing}));
    return thing == PLAYER || isDistant(view, thing) ? text : text.join(" ", describeContents(view, thing));
}

} // namespace

void routine::examine(Turn& turn, const Action& action) {
    const Thing& thing = turn[action.item];
    if (action.item == PLAYER && turn.nameOf(PLAYER).text != thing.name.text)
        return turn.say("plainThing"_msg, {PLAYER}); // It is only a part of them.
    turn.show(thing.picture);
    if (!thing.readText.empty() && thing.description.empty())
        return performAs(turn, ActionKind::Read, action.item);
    if (turn.observer())
        return; // The rest is only text.
    StyledText text = narrate(turn, thing.description, {action.item});
    if (thing.fighter && thing.fighter->weakness) {
        text.join(" ", narrate(turn, thing.fighter->weakness->text, {action.item}));
        turn.set(field::STUDIED, turn.baseOf(action.item), true);
    }
    // Writing that a rule has a say in is left for the player to read.
    const Action reading{turn.world().verbFor(ActionKind::Read), action.item};
    if (!thing.readText.empty() && concernsAnyRule(turn, reading))
        text.join(" ", narrate(turn, "hasWriting"_msg, {action.item}));
    else if (const StyledText writing = narrate(turn, thing.readText, {action.item}); !writing.empty())
        text.join("\n", narrate(turn, "itReads"_msg, {action.item, {}, writing}));
    text.join(" ", describeState(turn, action.item));
    if (text.empty())
        text = narrate(turn, action.item == PLAYER ? "plainSelf"_msg : "plainThing"_msg, {action.item});
    turn.say(std::move(text.join("\n", thing.gear.slot ? describeGear(turn, action.item) : StyledText())));
}

void routine::read(Turn& turn, const Action& action) {
    if (turn[action.item].readText.empty())
        return performAs(turn, ActionKind::Examine, action.item);
    turn.say(narrate(turn, turn[action.item].readText, "nothingToRead"_msg, {action.item}));
}

void routine::search(Turn& turn, const Action& action) {
    const ThingId thing = action.item;
    if (turn[thing].npc)
        return turn.refuse("searchPerson"_msg, {thing});
    // Opening it has said what is inside, if anything is.
    if (!turn.showsContents(thing) && (!openFirst(turn, thing) || !listedIn(turn, thing).empty()))
        return;
    StyledText found = thing == PLAYER ? describeInventory(turn) : describeContents(turn, thing);
    turn.say(found.empty() ? narrate(turn, turn[thing].traits.container ? "isEmpty"_msg : "foundNothing"_msg, {thing})
                           : std::move(found));
}

} // namespace fogwalk
