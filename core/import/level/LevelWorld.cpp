#include "core/import/level/LevelWorld.hpp"

#include "core/import/level/LevelDraft.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

#include <memory>

namespace fogwalk::doom {
namespace {

constexpr int SECRET_POINTS = 10;

void addRoomRules(LevelDraft& output) {
    int secrets = 0;
    for (std::size_t index = 0; index < output.rooms.size(); ++index) {
        const LevelDraft::Room& room = output.rooms[index];
        const yaml::Value onEntering = yaml::Value::map({{"enter", room.id}});
        if (output.analysis.plan.rooms[index].secret && index > 0) {
            ++secrets;
            output.addRule("find " + room.id,
                           yaml::Value::map({{"when", onEntering},
                                             {"once", true},
                                             {"do", yaml::Value::map({{"say", output.book.say("secretFound")},
                                                                      {"score", SECRET_POINTS}})}}));
        }
        if (room.hurts)
            output.addRule(
                "wade " + room.id,
                yaml::Value::map({{"when", onEntering}, {"do", yaml::Value::map({{"damage", 1}})}, {"ambient", true}}));
    }
    if (secrets > 0)
        output.draft.header.add("maxScore", secrets * SECRET_POINTS);
}

std::vector<std::string> notesOn(const LevelAnalysis& analysis) {
    std::vector<std::string> notes;
    const auto note = [&](bool applies, std::string text) {
        if (applies)
            notes.push_back(std::move(text));
    };
    const auto isTimed = [&](const Floorplan::Task& task) {
        return !isKey(task.unlock) && analysis.mechanics.mechanisms[mechanismOf(task.unlock)].returns;
    };
    const auto keys = std::ranges::count_if(
        analysis.graph.objectives, [](const NavGraph::Objective& objective) { return isKey(objective.unlock); });
    std::vector<int> unknown = mapped(analysis.mechanics.unfollowed,
                                      [&](std::uint32_t line) { return analysis.level.linedefs[line].special; });
    sortUnique(unknown);
    if (!analysis.hasEnding())
        notes.push_back(impasseOf(analysis));
    note(analysis.level.hexenSpecials, "Scripts are not followed, and nor are polyobjects, slopes or jumping.");
    note(!unknown.empty(), fmt::format("These line specials are not followed: {}.", fmt::join(unknown, ", ")));
    note(movesByTextures(analysis.level) && analysis.level.textureHeights.empty(),
         "A floor moves by the height of a texture that this file does not define, so the usual height is assumed.");
    note(!analysis.mechanics.mechanisms.empty(),
         "A way that is open stays open: doors that shut, floors that take a way away and crushers are left out.");
    const auto hasGap = [](const WalkableAreas::Spot& spot) {
        return !spot.contacts.empty() && spot.contacts.back().gap > 0;
    };
    note(std::ranges::any_of(analysis.walkable.spots(), hasGap),
         "A gap can be jumped only where the level cannot be finished without that.");
    note(std::ranges::any_of(analysis.plan.tasks, isTimed),
         "A door or a lift that is worked from afar waits for the player, however long they take.");
    note(keys >
             std::ranges::count_if(analysis.plan.tasks, [](const Floorplan::Task& task) { return isKey(task.unlock); }),
         "Of several keys of one kind, only the first that can be reached is there.");
    note(analysis.graph.hasPits, "Pits and other places from which no way leads on to an exit are left out.");
    note(analysis.plan.surplus > 0,
         fmt::format("The last {} would be too many, and are left out.", counted(analysis.plan.surplus, "room")));
    return notes;
}

} // namespace

LevelDraft::LevelDraft(const LevelAnalysis& analysed) : analysis(analysed) {
    IdMaker roomId;
    for (const RoomWords& prose : proseOf(analysis, book))
        rooms.push_back({prose, roomId(prose.name)});
}

const std::string& LevelDraft::idOf(Unlock unlock) {
    const auto [entry, isNew] = unlockIds.try_emplace(unlock);
    if (isNew && isKey(unlock))
        entry->second = draft.itemId(fmt::format("{} key", KEY_KINDS.at(unlock).name));
    else if (isNew)
        entry->second = flagId(opens.contains(unlock) ? rooms[opens[unlock]].id + " opened" : "cover moved");
    return entry->second;
}

yaml::Value LevelDraft::conditionFor(const Requirements& needs) {
    std::vector<std::string> keys;
    std::vector<std::string> flags;
    for (const Unlock unlock : needs)
        (isKey(unlock) ? keys : flags).push_back(idOf(unlock));
    const auto oneOrAll = [](const std::vector<std::string>& ids) {
        return ids.size() == 1 ? yaml::Value(ids.front()) : yaml::Value::list(ids);
    };
    return yaml::Value::map({{"has", oneOrAll(keys)}, {"flag", oneOrAll(flags)}});
}

Draft draftOf(const Level& level) {
    // Later moves multiply the switches, so they are followed only where the level needs them.
    auto analysed = std::make_unique<const LevelAnalysis>(level, LevelMechanics::Moves::First);
    if (!analysed->hasEnding())
        if (auto again = std::make_unique<const LevelAnalysis>(level, LevelMechanics::Moves::Later); again->hasEnding())
            analysed = std::move(again);
    const LevelAnalysis& analysis = *analysed;
    LevelDraft output(analysis);
    output.draft.notes = notesOn(analysis);
    output.draft.header =
        yaml::Value::map({{"requires", yaml::Value::list({"core"})},
                          {"intro", output.book.say(analysis.hasEnding() ? "intro" : "introWithoutExit")},
                          {"startRoom", output.rooms.front().id}});
    addRoomRules(output);
    addWays(output);
    addTasks(output);
    addPopulation(output);
    for (const LevelDraft::Room& room : output.rooms) {
        std::vector<yaml::Value> texts{room.description};
        append(texts, room.fixtures);
        output.draft.rooms.add(
            room.id, yaml::Value::map({{"name", room.name},
                                       {"description", texts.size() > 1 ? yaml::Value::list(texts) : texts.front()},
                                       {"terrain", room.terrain},
                                       {"scenery", room.scenery},
                                       {"items", room.items},
                                       {"creatures", room.creatures},
                                       {"exits", room.exits}}));
    }
    output.draft.roomCount = output.rooms.size();
    return std::move(output.draft);
}

} // namespace fogwalk::doom
