#include "core/game/Descriptions.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Perception.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

void addInventoryLines(const StateView& view, ThingId holder, std::size_t indent, StyledText& text) {
    for (const ThingId thing : view.contents(holder)) {
        if (holder != PLAYER && !view[thing].traits.listed)
            continue;
        text.add("\n")
            .add(std::string(indent, ' '))
            .add(view[thing].symbol)
            .add(describeEntry(view, thing, view.countOf(thing)));
        if (view.showsContents(thing))
            addInventoryLines(view, thing, indent + 2, text);
    }
}

/// What a thing says for itself in a room's description; empty if it goes in a list.
StyledText ownSentence(const StateView& view, ThingId thing) {
    const bool inPlace = view[thing].npc ? !view.is(thing, Aspect::Following) : view.get(field::ARRIVAL, thing) < 0;
    return inPlace && !isSpeechless(view, thing) ? narrate(view, view[thing].roomText, {thing}) : StyledText();
}

void addDoors(const StateView& view, RoomView& shown) {
    std::vector<ThingId> doors;
    for (const ExitId id : view[view.here()].exits) {
        const Exit& exit = view[id];
        if (!exit.door || !view.isShown(id) || contains(doors, exit.door))
            continue;
        doors.push_back(exit.door);
        shown.things.join(" ", narrate(view, view[exit.door].roomText,
                                       view.isShut(exit.door) ? "doorClosed"_msg : "doorOpen"_msg,
                                       {exit.door, {}, StyledText(exit.label, Style::Exit)}));
    }
}

/// The creatures that have no sentence of their own. Foes are noticed even in the dark.
void addCreatures(const StateView& view, RoomView& shown) {
    std::vector<ThingId> creatures = view.contents(view.here());
    std::erase_if(creatures, [&](ThingId thing) {
        return view[thing].kind != Thing::Kind::Creature || (!shown.dark && !ownSentence(view, thing).empty());
    });
    const std::vector<ThingId> foes = creatures.empty() ? creatures : foesHere(view);
    for (const bool hostile : {false, true}) {
        std::vector<ThingId> side = creatures;
        std::erase_if(side, [&](ThingId creature) { return contains(foes, creature) != hostile; });
        if (!side.empty() && (hostile || !shown.dark))
            shown.things.join(
                "\n", narrate(view, hostile ? "creaturesHere"_msg : "youSee"_msg, {.first = listThings(view, side)}));
    }
}

/// What is said of an NPC who has no sentence of their own.
StyledText usualSentence(const StateView& view, ThingId npc) {
    if (isSpeechless(view, npc))
        return narrate(view, "companionDown"_msg, {npc});
    const MessageKey usual = view.is(npc, Aspect::Following) ? "npcWithYou"_msg : "npcHere"_msg;
    return narrate(view, usual, {npc});
}

void addThings(const StateView& view, Place place, RoomView& shown) {
    const std::vector<ThingId> contents = view.contents(place);
    std::vector<ThingId> loose;
    StyledText people;
    for (const ThingId thing : contents) {
        const StyledText own = ownSentence(view, thing);
        if (own.empty())
            shown.things.add(own); // A form that says nothing has had its turn too.

        if (view[thing].npc) {
            people.join(" ", own.empty() ? usualSentence(view, thing) : own);
        } else if (!own.empty()) {
            shown.things.join(" ", own);
        } else if (view[thing].traits.listed && view[thing].kind != Thing::Kind::Creature &&
                   !view.isWithin(PLAYER, thing)) {
            loose.push_back(thing);
        }
    }
    if (!loose.empty())
        shown.things.join(" ", narrate(view, "youSee"_msg, {.first = listThings(view, loose)}));
    for (const ThingId thing : contents)
        if (thing != PLAYER && (!view[thing].npc || view[thing].npc->shop))
            (view[thing].npc ? people : shown.things).join(" ", describeContents(view, thing));
    if (place.room())
        addDoors(view, shown);
    shown.things.join("\n", people);
}

/// The picture of the player's region, if they have seen none of its other rooms.
Picture pictureOfNewRegion(const StateView& view) {
    const RegionId region = view[view.here()].region;
    if (!region || !view.world().regions[region].picture)
        return {};
    const Unobserved onlyPicture(view.observer());
    const auto isSeenBefore = [&](RoomId room) {
        return room && room != view.here() && view[room].region == region && view.hasVisited(room);
    };
    if (isSeenBefore(view.get(field::PREVIOUS_ROOM)))
        return {};
    for (const RoomId room : view.world().rooms)
        if (isSeenBefore(room))
            return {};
    return view.world().regions[region].picture;
}

} // namespace

RoomView describeRoom(const StateView& view) {
    const Room& room = view[view.here()];
    RoomView shown{
        .title = StyledText(room.name, Style::RoomName), .exits = describeExits(view), .dark = !canSee(view)};
    if (const ThingId seat = view.placeOf(PLAYER).holder())
        shown.title.add(" ").add(narrate(view, "titleInside"_msg, {seat}));
    if (shown.dark) {
        shown.description = narrate(view, "darkness"_msg);
        addCreatures(view, shown);
        return shown;
    }
    const Place place = surroundings(view);
    shown.description =
        place.room() ? narrate(view, room.description, "plainRoom"_msg) : narrate(view, "shutIn"_msg, {place.holder()});
    if (place.room())
        shown.picture = room.picture ? room.picture : pictureOfNewRegion(view);
    addThings(view, place, shown);
    addCreatures(view, shown);
    return shown;
}

StyledText statusLineOf(const StateView& view) {
    return narrate(view, view.world().statusLine);
}

StyledText describeExits(const StateView& view) {
    const Unobserved onlyText(view.observer());
    StyledText list;
    for (const ExitId id : view.exitsOf(view.here())) {
        const Exit& exit = view[id];
        list.add(list.empty() ? "" : ", ").add(exit.label, Style::Exit);
        if (view.hasVisited(exit.to) && view.isCharted(exit.from) && view.isCharted(exit.to))
            list.add(" (").add(view[exit.to].name).add(")");
    }
    return list.empty() ? narrate(view, "noExits"_msg) : narrate(view, "exits"_msg, {.first = std::move(list)});
}

StyledText describeTags(const StateView& view, ThingId thing) {
    StyledText entry;
    const auto tag = [&](bool applies, MessageKey message) {
        if (applies)
            entry.join(" ", narrate(view, message));
    };
    tag(view.is(thing, Aspect::Worn), view[thing].gear.slot ? "tagEquipped"_msg : "tagWorn"_msg);
    tag(view.is(thing, Aspect::SwitchedOn), view[thing].traits.light ? "tagLit"_msg : "tagOn"_msg);
    tag(view[thing].traits.container && view.isShut(thing), "tagClosed"_msg);
    return entry;
}

StyledText describeEntry(const StateView& view, ThingId thing, int count) {
    StyledText entry = countedName(view, thing, count);
    entry.join(" ", describeTags(view, thing));
    return entry;
}

StyledText describeInventory(const StateView& view) {
    const Unobserved onlyText(view.observer());
    if (view.contents(PLAYER).empty())
        return narrate(view, "carryingNothing"_msg);
    StyledText text = narrate(view, "carrying"_msg);
    addInventoryLines(view, PLAYER, 2, text);
    return text;
}

StyledText describeContents(const StateView& view, ThingId holder) {
    const Unobserved onlyText(view.observer());
    StyledText text;
    if (!view.showsContents(holder))
        return text;
    const std::vector<ThingId> listed = listedIn(view, holder);
    if (view[holder].npc && view[holder].npc->shop)
        return narrate(view, "keepsShop"_msg, {holder});
    if (!listed.empty()) {
        const bool one = listed.size() == 1 && !view[listed.front()].name.plural && view.countOf(listed.front()) == 1;
        const MessageKey held = one ? "holdsOne"_msg : "holdsSeveral"_msg;
        text = narrate(view, view[holder].npc ? "npcHas"_msg : held, {holder, {}, listThings(view, listed)});
    }
    for (const ThingId thing : view.contents(holder))
        if (thing != PLAYER)
            text.join(" ", describeContents(view, thing));
    return text;
}

std::vector<ThingId> listedIn(const StateView& view, Place place) {
    const Unobserved onlyText(view.observer());
    std::vector<ThingId> things = view.contents(place);
    std::erase_if(things, [&](ThingId thing) { return !view[thing].traits.listed; });
    return things;
}

StyledText listThings(const StateView& view, const std::vector<ThingId>& things) {
    const Unobserved onlyText(view.observer());
    std::vector<ThingCount> batches;
    for (const ThingId thing : things) {
        const auto looksTheSame = [&](const ThingCount& batch) {
            return describeEntry(view, batch.thing, 1).plain() == describeEntry(view, thing, 1).plain();
        };
        if (ThingCount* same = view[thing].traits.common ? findIf(batches, looksTheSame) : nullptr)
            same->count += view.countOf(thing);
        else
            batches.push_back({thing, view.countOf(thing)});
    }
    return allOf(
        view, mapped(batches, [&](const ThingCount& batch) { return describeEntry(view, batch.thing, batch.count); }));
}

} // namespace fogwalk
