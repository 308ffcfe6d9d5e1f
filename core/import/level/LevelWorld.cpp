#include "core/import/level/LevelWorld.hpp"

#include "core/import/level/Stage.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

constexpr int SECRET_POINTS = 10;

void addRoomRules(Stage& stage) {
    int secrets = 0;
    for (std::size_t index = 0; index < stage.rooms.size(); ++index) {
        const Stage::Room& room = stage.rooms[index];
        const Value onEntering = Value::map({{"enter", room.id}});
        if (stage.site.plan.rooms[index].secret && index > 0) {
            ++secrets;
            stage.addRule(
                "find " + room.id,
                Value::map({{"when", onEntering},
                            {"once", true},
                            {"do", Value::map({{"say", stage.book.say("secretFound")}, {"score", SECRET_POINTS}})}}));
        }
        if (room.hurts)
            stage.addRule("wade " + room.id,
                          Value::map({{"when", onEntering}, {"do", Value::map({{"damage", 1}})}, {"ambient", true}}));
    }
    if (secrets > 0)
        stage.draft.header.add("maxScore", secrets * SECRET_POINTS);
}

bool hasEnding(const Site& site) {
    return findIf(site.plan.tasks, [&](const Floorplan::Task& task) { return endsLevel(site.machinery, task.boon); });
}

std::vector<std::string> notesOn(const Site& site) {
    std::vector<std::string> notes;
    const auto note = [&](bool applies, std::string text) {
        if (applies)
            notes.push_back(std::move(text));
    };
    const auto isTimed = [&](const Floorplan::Task& task) {
        return !isKey(task.boon) && site.machinery.mechanisms[mechanismOf(task.boon)].returns;
    };
    const auto keys =
        std::ranges::count_if(site.routes.errands, [](const Routes::Errand& errand) { return isKey(errand.boon); });
    note(!hasEnding(site),
         "No exit can be reached from the start by what is followed, so the world cannot be won yet.");
    note(site.level.hexenSpecials, "Scripts are not followed, and nor are polyobjects, slopes or jumping.");
    note(!site.machinery.unknown.empty(),
         fmt::format("These line specials are not followed: {}.", fmt::join(site.machinery.unknown, ", ")));
    note(!site.machinery.mechanisms.empty(),
         "A way that is open stays open: doors that shut, floors that take a way away and crushers are left out.");
    const auto hasGap = [](const Footing::Spot& spot) {
        return !spot.contacts.empty() && spot.contacts.back().gap > 0;
    };
    note(std::ranges::any_of(site.footing.spots(), hasGap),
         "A gap can be jumped only where the level cannot be finished without that.");
    note(std::ranges::any_of(site.plan.tasks, isTimed),
         "A door or a lift that is worked from afar waits for the player, however long they take.");
    note(keys > std::ranges::count_if(site.plan.tasks, [](const Floorplan::Task& task) { return isKey(task.boon); }),
         "Of several keys of one colour, only the first that can be reached is there.");
    note(site.routes.hasPits, "Pits and other places from which no way leads on to an exit are left out.");
    note(site.plan.surplus > 0,
         fmt::format("The last {} would be too many, and are left out.", counted(site.plan.surplus, "room")));
    return notes;
}

} // namespace

Stage::Stage(const Site& surveyed) : site(surveyed) {
    IdMaker roomId;
    for (const RoomWords& prose : proseOf(site, book))
        rooms.push_back({prose, roomId(prose.name)});
}

const std::string& Stage::idOf(Boon boon) {
    const auto [entry, isNew] = boonIds.try_emplace(boon);
    if (isNew && isKey(boon))
        entry->second = draft.itemId(fmt::format("{} key", KEY_COLOURS.all.at(boon)));
    else if (isNew)
        entry->second = flagId(opens.contains(boon) ? rooms[opens[boon]].id + " opened" : "cover moved");
    return entry->second;
}

Value Stage::conditionFor(const Needs& needs) {
    std::vector<std::string> keys;
    std::vector<std::string> flags;
    for (const Boon boon : needs)
        (isKey(boon) ? keys : flags).push_back(idOf(boon));
    const auto oneOrAll = [](const std::vector<std::string>& ids) {
        return ids.size() == 1 ? Value(ids.front()) : Value::list(ids);
    };
    return Value::map({{"has", oneOrAll(keys)}, {"flag", oneOrAll(flags)}});
}

Draft draftOf(const Level& level) {
    const Site site(level);
    Stage stage(site);
    stage.draft.notes = notesOn(site);
    stage.draft.header = Value::map({{"requires", Value::list({"core"})},
                                     {"intro", stage.book.say(hasEnding(site) ? "intro" : "introWithoutExit")},
                                     {"startRoom", stage.rooms.front().id}});
    addRoomRules(stage);
    addWays(stage);
    addTasks(stage);
    addPopulation(stage);
    for (const Stage::Room& room : stage.rooms)
        stage.draft.rooms.add(room.id, Value::map({{"name", room.name},
                                                   {"description", room.description},
                                                   {"scenery", room.scenery},
                                                   {"items", room.items},
                                                   {"creatures", room.creatures},
                                                   {"exits", room.exits}}));
    stage.draft.roomCount = stage.rooms.size();
    return std::move(stage.draft);
}

} // namespace fogwalk::doom
