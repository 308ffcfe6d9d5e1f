#include "core/ui/menus/ThingLists.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Perception.hpp"
#include "core/ui/menus/Features.hpp"
#include "core/ui/menus/NameMarker.hpp"

#include <set>

namespace fogwalk {
namespace {

constexpr std::array GROUPS{"groupWorn"_msg, "groupEquipment"_msg, "groupSupplies"_msg, "groupReading"_msg,
                            "groupOther"_msg};

/// The position among GROUPS of the one that `thing` is listed in.
std::size_t groupOf(const StateView& view, ThingId thing) {
    const Thing& item = view[thing];
    const std::array belongs{view.is(thing, Aspect::Worn), item.traits.wearable, item.gear.use || item.traits.edible,
                             !item.readText.empty(), true};
    return static_cast<std::size_t>(std::ranges::find(belongs, true) - belongs.begin());
}

/// One entry for each of `things`, but one for all that are copies of the same, look alike and lie together.
std::vector<ThingView> counted(const StateView& view, const std::vector<ThingId>& things) {
    std::vector<ThingView> entries;
    std::map<std::tuple<ThingId, ThingId, std::string>, std::size_t> positions;
    for (const ThingId thing : things) {
        const bool standsAlone =
            view[thing].kind == Thing::Kind::Creature || (canHold(view[thing]) && !view.isEmpty(thing));
        const auto [position, isNew] =
            positions.try_emplace({standsAlone ? thing : view[thing].prototype, view.placeOf(thing).holder(),
                                   view[thing].traits.common ? describeEntry(view, thing, 1).plain() : ""},
                                  entries.size());
        if (isNew)
            entries.push_back({.thing = thing, .count = 0});
        entries[position->second].count += view.countOf(thing);
    }
    for (ThingView& entry : entries) {
        const ThingId thing = entry.thing;
        entry.name.add(view[thing].symbol)
            .add(entry.count == 1 ? bareName(view, thing) : countedName(view, thing, entry.count))
            .join(" ", describeTags(view, thing).as(Style::Note));
    }
    return entries;
}

/// Adds `things`, and after each what can be seen in it, to the `list`.
void addNested(const StateView& view, const std::vector<ThingId>& things, const ThingView& like,
               std::vector<ThingView>& list) {
    for (ThingView& entry : counted(view, things)) {
        entry.group = like.group;
        entry.depth = like.depth;
        list.push_back(entry);
        if (view.showsContents(entry.thing))
            addNested(view, listedIn(view, entry.thing), {.group = like.group, .depth = like.depth + 1}, list);
    }
}

/// Whether the player is told of `thing` just by having it in scope.
bool isAnnounced(const StateView& view, ThingId thing) {
    if (isDistant(view, thing))
        return false;
    return view[thing].traits.listed || view[thing].traits.door || view.isWithin(PLAYER, thing);
}

/// The things in `scope` that the player has read of: in the room's prose, or in what they recall of one of them.
std::set<ThingId> mentionedAmong(const StateView& view, const std::vector<ThingId>& scope) {
    const NameMarker marker(view);
    std::set<ThingId> mentioned;
    const auto note = [&](const StyledText& text) {
        for (const Span& span : text.spans())
            mentioned.emplace(span.thing);
    };
    const RoomView room = marker.marked(describeRoom(view));
    note(room.description);
    note(room.things);
    for (const ThingId thing : scope) {
        for (const Recollection& recollection : view.state().recollectionsOf(view.baseOf(thing))) {
            // What was learnt of the sky elsewhere says nothing of what is here.
            if (view.placeOf(thing) && recollection.kind != Recollection::Kind::Heard)
                note(marker.marked(StyledText(recollection.text)));
            if (view.placeOf(thing))
                mentioned.insert(thing);
        }
    }
    return mentioned;
}

} // namespace

std::vector<ThingView> thingsAround(const StateView& view) {
    std::vector<ThingId> scope = thingsInScope(view);
    std::erase_if(scope, [&](ThingId thing) {
        return thing == PLAYER || view.isWithin(thing, PLAYER) || hasFeature(view, thing, Feature::Stock);
    });
    const std::set<ThingId> mentioned = mentionedAmong(view, scope);
    std::erase_if(scope, [&](ThingId thing) { return !isAnnounced(view, thing) && !mentioned.contains(thing); });
    std::ranges::stable_sort(scope, {}, [&](ThingId thing) {
        return std::pair(hasFeature(view, thing, Feature::Thing), !view[thing].traits.listed);
    });
    std::vector<ThingView> things = counted(view, scope);
    things.resize(std::min(things.size(), MOST_LISTED));
    return things;
}

std::vector<ThingView> inventoryOf(const StateView& view) {
    std::array<std::vector<ThingId>, GROUPS.size()> groups;
    for (const ThingId thing : view.contents(PLAYER))
        groups[groupOf(view, thing)].push_back(thing);
    std::vector<ThingView> list;
    // A heading for the rest means nothing where there is nothing but that.
    const bool hasHeadings = groups.back().size() < view.contents(PLAYER).size();
    for (std::size_t group = 0; group < groups.size(); ++group)
        addNested(view, groups[group], {.group = hasHeadings ? message(view, GROUPS[group]).plain() : ""}, list);
    return list;
}

} // namespace fogwalk
