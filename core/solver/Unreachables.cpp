#include "core/solver/Unreachables.hpp"

#include "core/solver/InitialStates.hpp"

namespace fogwalk::solver {
namespace {

/// Whether `id` is of a pack that the world requires, which may well hold more than the world uses.
bool isBundled(const World& world, const std::string& id) {
    const std::size_t colon = id.find(':');
    return colon != std::string::npos && !contains(world.mods, id.substr(0, colon));
}

/// Whether `thing` may be with the player or in one of `rooms`, if each variable has only those `values`.
bool mayBeMet(const StateVariables& variables, const TransitionSystem::ValueSets& values, const std::set<RoomId>& rooms,
              ThingId thing) {
    const StateView view = variables.base().view();
    std::vector<ThingId> chain{thing};
    for (std::size_t next = 0; next < chain.size(); ++next) {
        const ThingId link = chain[next];
        const std::optional<VariableId> variable = variables.find(Table::Place, link.index());
        // Backdrops and walkers that decide nothing have no place here.
        // What is in sight from elsewhere may be fetched, and so may anything that an NPC can get at.
        if (link == PLAYER || view[link].traits.remote ||
            (!variable && !view.placeOf(link) && view[link].kind != Thing::Kind::Item))
            return true;
        for (const std::int32_t value : variable ? values[*variable] : std::vector{valueOf(view.placeOf(link))}) {
            if (value == BESIDE || rooms.contains(placeFrom(value, {}).room()) ||
                (value != 0 && variables.relevance().hasActors()))
                return true;
            if (const ThingId holder = placeFrom(value, {}).holder())
                addOnce(chain, holder);
        }
    }
    return false;
}

} // namespace

Verdict::Unreachable unreachableIn(Search& search) {
    const StateVariables& variables = search.system().variables();
    const World& world = variables.world();
    const TransitionSystem::ValueSets values = search.values();
    const std::set<RoomId>& entered = search.system().roomsEntered();
    std::set<ThingId> doors;
    Verdict::Unreachable lost;
    for (const RoomId room : world.rooms) {
        if (!entered.contains(room))
            lost.rooms.push_back(world.rooms[room].id);
        for (const ExitId exit : entered.contains(room) ? world.rooms[room].exits : std::vector<ExitId>())
            doors.insert(world.exits[exit].door);
    }
    for (const ThingId id : world.things)
        if (const Thing& thing = world.things[id]; thing.kind == Thing::Kind::Item && !thing.traits.common &&
                                                   !isBundled(world, thing.id) && !doors.contains(id) &&
                                                   !mayBeMet(variables, values, entered, id))
            lost.items.push_back(thing.id);
    for (const EndingId ending : world.endings)
        if (!search.endings().contains(ending) && ending != world.rpg.defeat)
            lost.endings.push_back(world.endings[ending].id);
    return lost;
}

std::vector<QuestId> neverFinished(const std::shared_ptr<const World>& world, std::vector<QuestId> quests,
                                   Budget& budget) {
    if (quests.empty())
        return quests;
    try {
        const StateVariables variables(beforeOpening(world), {quests});
        TransitionSystem system(variables, TransitionSystem::Purpose::Proof, budget);
        const InitialStates initialStates(system);
        Search search(system, initialStates.situations());
        search.explore(Search::Goal::Everything);
        const TransitionSystem::ValueSets values = search.values();
        std::erase_if(quests, [&](QuestId quest) {
            return search.hasMetUnknown() || !variables.relevance().gaps().empty() ||
                   contains(values[variables.find(Table::QuestStatus, quest.index()).value()],
                            static_cast<std::int32_t>(QuestStatus::Done));
        });
        return quests;
    } catch (const Budget::Spent&) {
        return {};
    }
}

} // namespace fogwalk::solver
