#include "core/game/Descriptions.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Perception.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

void addInventoryLines(const Scene& scene, ThingId holder, std::size_t indent, StyledText& text) {
    for (const ThingId thing : scene.contents(holder)) {
        if (holder != PLAYER && !scene[thing].traits.listed)
            continue;
        text.add("\n").add(std::string(indent, ' ')).add(describeEntry(scene, thing, scene.countOf(thing)));
        if (scene.showsContents(thing))
            addInventoryLines(scene, thing, indent + 2, text);
    }
}

/// What a thing says for itself in a room's description; empty if it goes in a list.
StyledText ownSentence(const Scene& scene, ThingId thing) {
    const bool inPlace = scene[thing].npc ? !scene.is(thing, Aspect::Following) : scene.get(field::ARRIVAL, thing) < 0;
    return inPlace ? narrate(scene, scene[thing].roomText, {thing}) : StyledText();
}

void addDoors(const Scene& scene, RoomView& view) {
    std::vector<ThingId> doors;
    for (const ExitId id : scene[scene.here()].exits) {
        const Exit& exit = scene[id];
        if (!exit.door || !scene.isShown(id) || contains(doors, exit.door))
            continue;
        doors.push_back(exit.door);
        view.things.join(" ", narrate(scene, scene[exit.door].roomText,
                                      scene.isShut(exit.door) ? "doorClosed"_msg : "doorOpen"_msg,
                                      {exit.door, {}, StyledText(exit.label, Style::Exit)}));
    }
}

/// The creatures that have no sentence of their own. Foes are noticed even in the dark.
void addCreatures(const Scene& scene, RoomView& view) {
    std::vector<ThingId> creatures = scene.contents(scene.here());
    std::erase_if(creatures, [&](ThingId thing) {
        return scene[thing].kind != Thing::Kind::Creature || (!view.dark && !ownSentence(scene, thing).empty());
    });
    const std::vector<ThingId> foes = creatures.empty() ? creatures : foesHere(scene);
    for (const bool hostile : {false, true}) {
        std::vector<ThingId> side = creatures;
        std::erase_if(side, [&](ThingId creature) { return contains(foes, creature) != hostile; });
        if (!side.empty() && (hostile || !view.dark))
            view.things.join(
                "\n", narrate(scene, hostile ? "creaturesHere"_msg : "youSee"_msg, {.first = listThings(scene, side)}));
    }
}

/// Adds the nouns of a thing that the prose speaks of, so that a frontend can link them.
void addNouns(const Thing& thing, RoomView& view) {
    for (const Name::Word& word : thing.name.words())
        if (word.fit == Name::Fit::Noun)
            view.nouns.push_back(word.text);
}

/// What is said of an NPC who has no sentence of their own.
StyledText usualSentence(const Scene& scene, ThingId npc) {
    const MessageKey usual = scene.is(npc, Aspect::Following) ? "npcWithYou"_msg : "npcHere"_msg;
    return StyledText().add(scene[npc].symbol).add(narrate(scene, usual, {npc}));
}

void addThings(const Scene& scene, Place place, RoomView& view) {
    const std::vector<ThingId> contents = scene.contents(place);
    std::vector<ThingId> loose;
    StyledText people;
    for (const ThingId thing : contents) {
        const StyledText own = ownSentence(scene, thing);
        if (thing != PLAYER && (!own.empty() || !scene[thing].traits.listed))
            addNouns(scene[thing], view);
        if (scene[thing].npc) {
            people.join(" ", own.empty() ? usualSentence(scene, thing) : own);
        } else if (!own.empty()) {
            view.things.join(" ", own);
        } else if (scene[thing].traits.listed && scene[thing].kind != Thing::Kind::Creature &&
                   !scene.isWithin(PLAYER, thing)) {
            loose.push_back(thing);
        }
    }
    if (!loose.empty())
        view.things.join(" ", narrate(scene, "youSee"_msg, {.first = listThings(scene, loose)}));
    for (const ThingId thing : contents)
        if (thing != PLAYER && (!scene[thing].npc || scene[thing].npc->shop))
            (scene[thing].npc ? people : view.things).join(" ", describeContents(scene, thing));
    if (place.room())
        addDoors(scene, view);
    view.things.join("\n", people);
}

} // namespace

RoomView describeRoom(const Scene& scene) {
    const Room& room = scene[scene.here()];
    RoomView view{
        .title = StyledText(room.name, Style::RoomName), .exits = describeExits(scene), .dark = !canSee(scene)};
    if (const ThingId seat = scene.placeOf(PLAYER).holder())
        view.title.add(" ").add(narrate(scene, "titleInside"_msg, {seat}));
    if (view.dark) {
        view.description = narrate(scene, "darkness"_msg);
        addCreatures(scene, view);
        return view;
    }
    const Place place = surroundings(scene);
    view.description = place.room() ? narrate(scene, room.description, "plainRoom"_msg)
                                    : narrate(scene, "shutIn"_msg, {place.holder()});
    addThings(scene, place, view);
    addCreatures(scene, view);
    for (const ThingId thing : room.scenery)
        append(view.nouns, foldedWords(scene[thing].name.text));
    return view;
}

StyledText describeExits(const Scene& scene) {
    const Unwatched onlyText(scene.watcher());
    StyledText list;
    for (const ExitId id : scene.exitsOf(scene.here())) {
        const Exit& exit = scene[id];
        list.add(list.empty() ? "" : ", ").add(exit.label, Style::Exit);
        if (scene.hasVisited(exit.to))
            list.add(" (").add(scene[exit.to].name).add(")");
    }
    return list.empty() ? narrate(scene, "noExits"_msg) : narrate(scene, "exits"_msg, {.first = std::move(list)});
}

StyledText describeEntry(const Scene& scene, ThingId thing, int count) {
    StyledText entry;
    entry.add(scene[thing].symbol).add(countedName(scene, thing, count));
    const auto tag = [&](bool applies, MessageKey message) {
        if (applies)
            entry.add(" ").add(narrate(scene, message));
    };
    tag(scene.is(thing, Aspect::Worn), scene[thing].gear.slot ? "tagEquipped"_msg : "tagWorn"_msg);
    tag(scene.is(thing, Aspect::SwitchedOn), scene[thing].traits.light ? "tagLit"_msg : "tagOn"_msg);
    tag(scene[thing].traits.container && scene.isShut(thing), "tagClosed"_msg);
    return entry;
}

StyledText describeInventory(const Scene& scene) {
    const Unwatched onlyText(scene.watcher());
    if (scene.contents(PLAYER).empty())
        return narrate(scene, "carryingNothing"_msg);
    StyledText text = narrate(scene, "carrying"_msg);
    addInventoryLines(scene, PLAYER, 2, text);
    return text;
}

StyledText describeContents(const Scene& scene, ThingId holder) {
    const Unwatched onlyText(scene.watcher());
    StyledText text;
    if (!scene.showsContents(holder))
        return text;
    const std::vector<ThingId> listed = listedIn(scene, holder);
    if (scene[holder].npc && scene[holder].npc->shop)
        return narrate(scene, "keepsShop"_msg, {holder});
    if (!listed.empty()) {
        const bool one = listed.size() == 1 && !scene[listed.front()].name.plural && scene.countOf(listed.front()) == 1;
        const MessageKey held = one ? "holdsOne"_msg : "holdsSeveral"_msg;
        text = narrate(scene, scene[holder].npc ? "npcHas"_msg : held, {holder, {}, listThings(scene, listed)});
    }
    for (const ThingId thing : scene.contents(holder))
        if (thing != PLAYER)
            text.join(" ", describeContents(scene, thing));
    return text;
}

std::vector<ThingId> listedIn(const Scene& scene, Place place) {
    const Unwatched onlyText(scene.watcher());
    std::vector<ThingId> things = scene.contents(place);
    std::erase_if(things, [&](ThingId thing) { return !scene[thing].traits.listed; });
    return things;
}

StyledText listThings(const Scene& scene, const std::vector<ThingId>& things) {
    const Unwatched onlyText(scene.watcher());
    std::vector<Batch> batches;
    for (const ThingId thing : things) {
        const auto looksTheSame = [&](const Batch& batch) {
            return describeEntry(scene, batch.thing, 1) == describeEntry(scene, thing, 1);
        };
        if (Batch* same = scene[thing].traits.common ? findIf(batches, looksTheSame) : nullptr)
            same->count += scene.countOf(thing);
        else
            batches.push_back({thing, scene.countOf(thing)});
    }
    return allOf(scene,
                 mapped(batches, [&](const Batch& batch) { return describeEntry(scene, batch.thing, batch.count); }));
}

} // namespace fogwalk
