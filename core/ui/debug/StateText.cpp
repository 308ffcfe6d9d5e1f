#include "core/ui/debug/StateText.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace fogwalk {
namespace {

std::string placeText(const Scene& scene, Place place) {
    if (place.room())
        return "in " + scene[place.room()].id;
    return place.holder() ? "with " + scene.writtenId(place.holder()) : "off stage";
}

std::vector<std::string> changedThings(const Scene& scene) {
    constexpr std::array<std::array<std::string_view, 2>, 6> ASPECTS{{{"closed", "open"},
                                                                      {"unlocked", "locked"},
                                                                      {"off", "on"},
                                                                      {"not worn", "worn"},
                                                                      {"staying", "following"},
                                                                      {"", "put down"}}};
    const GameState beginning = GameState::beginningOf(scene.world(), 0);
    const Scene start(scene.world(), beginning);
    std::vector<std::string> things;
    for (const ThingId thing : scene.things()) {
        const bool isNew = thing.index() >= start.things().count;
        std::vector<std::string> changes;
        if (scene.placeOf(thing) != (isNew ? Place() : start.placeOf(thing)))
            changes.push_back(placeText(scene, scene.placeOf(thing)));
        for (std::size_t aspect = 0; aspect < ASPECTS.size(); ++aspect)
            if (const bool value = scene.is(thing, static_cast<Aspect>(aspect));
                value != (!isNew && start.is(thing, static_cast<Aspect>(aspect))))
                changes.emplace_back(ASPECTS.at(aspect).at(value ? 1 : 0));
        if (thing != PLAYER && !changes.empty())
            things.push_back(fmt::format("{} ({})", scene.writtenId(thing), join(changes, ", ")));
    }
    return things;
}

std::string questText(const Scene& scene, QuestId id) {
    const Quest& quest = scene.world().quests[id];
    const QuestStatus status = scene.get(field::QUEST_STATUS, id);
    const auto stage = static_cast<std::size_t>(scene.get(field::QUEST_STAGE, id));
    return status == QuestStatus::Active && stage < quest.stages.size()
               ? fmt::format("{} (at {})", quest.id, quest.stages[stage].id)
               : fmt::format("{} ({})", quest.id, QUEST_STATUSES[status]);
}

} // namespace

std::string stateText(const Scene& scene) {
    const World& world = scene.world();
    const int turn = scene.get(field::TURN);
    std::string text =
        fmt::format("Room: {}, on turn {}, with a score of {}", scene[scene.here()].id, turn, scene.get(field::SCORE));
    const auto list = [&](std::string_view label, std::vector<std::string> entries) {
        std::erase(entries, "");
        if (!entries.empty())
            text += fmt::format("\n{}: {}", label, join(entries, ", "));
    };
    list("Things", changedThings(scene));
    list("Flags", mapped(world.flags, [&](FlagId id) { return scene.get(field::FLAG, id) ? world.flags[id].id : ""; }));
    list("Counters", mapped(world.counters, [&](CounterId id) {
             return fmt::format("{} = {}", world.counters[id].id, scene.get(field::COUNTER, id));
         }));
    list("Timers", mapped(world.timers, [&](TimerId id) {
             const int due = scene.get(field::TIMER, id);
             return due != 0 ? fmt::format("{} ({} to go)", world.timers[id].id, due - turn) : "";
         }));
    list("Quests", mapped(world.quests, [&](QuestId id) { return questText(scene, id); }));
    list("Used up",
         mapped(world.onces, [&](OnceId id) { return scene.get(field::DONE, id) ? world.onces[id].id : ""; }));
    return text;
}

} // namespace fogwalk
