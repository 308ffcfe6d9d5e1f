#include "core/authoring/Check.hpp"

#include "core/authoring/Lint.hpp"
#include "core/authoring/MediaLint.hpp"
#include "core/authoring/RuleLint.hpp"
#include "core/map/MapLayout.hpp"
#include "core/model/World.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// For each exit, the room that already has the cell that it leads to if every exit is one step long.
///
/// Rooms are placed breadth-first. One that collides or has no direction starts a grid of its own.
std::vector<RoomId> collisionsIn(const World& world) {
    using Place = std::pair<RoomId, Cell>; // The first room of a grid, and a cell in that.
    std::vector<RoomId> collisions(world.exits.size());
    std::vector<Place> places(world.rooms.size());
    std::map<Place, RoomId> owners;
    std::vector<RoomId> queue;
    const auto put = [&](RoomId room, const Place& place) {
        owners[places[room.index()] = place] = room;
        queue.push_back(room);
    };
    put(world.startRoom, {world.startRoom, {}});
    for (std::size_t next = 0; next < queue.size();) {
        const RoomId room = queue[next++];
        const auto [grid, cell] = places[room.index()];
        for (const ExitId id : world.rooms[room].exits) {
            const Exit& exit = world.exits[id];
            if (places[exit.to.index()].first || !world.isCharted(world.rooms[exit.to]))
                continue;
            const Direction direction = exit.direction.value_or(Direction::In);
            const Place wanted{grid, {cell.at + stepOf(direction), cell.level + riseOf(direction)}};
            const auto owner = owners.find(wanted);
            if (owner != owners.end() && owner->second != exit.from)
                collisions[id.index()] = owner->second;
            put(exit.to, owner == owners.end() ? wanted : Place{exit.to, {}});
        }
    }
    return collisions;
}

} // namespace

LoadResult checkWorld(std::string_view world, LoadOptions options, bool scenery) {
    options.inspect = [scenery, own = options.inspect](const World& loaded, const SourceMap& sourceMap,
                                                       yaml::Diagnostics& diagnostics) {
        if (own)
            own(loaded, sourceMap, diagnostics);
        lintWorld(loaded, sourceMap, diagnostics);
        lintRules(loaded, sourceMap, diagnostics);
        lintMedia(sourceMap, diagnostics);
        noteMapFindings(loaded, sourceMap, diagnostics);
        if (scenery)
            noteMissingScenery(loaded, sourceMap, diagnostics);
    };
    return loadWorld(world, options);
}

void noteMapFindings(const World& world, const SourceMap& sourceMap, yaml::Diagnostics& diagnostics) {
    const map::MapLayout layout(world);
    const std::vector<RoomId> collisions = collisionsIn(world);
    for (const ExitId id : world.exits) {
        const Exit& exit = world.exits[id];
        const RoomId rival = collisions[id.index()];
        if ((layout.isTrue(exit) && !rival) || !world.isCharted(world.rooms[exit.from]) || world.crossesMapEdge(exit))
            continue;
        const std::string& from = world.rooms[exit.from].id;
        const std::string& to = world.rooms[exit.to].id;
        std::string finding = fmt::format("`{}` lies elsewhere; check the directions around it", to);
        if (exit.to == exit.from)
            finding = "it leads back into its own room";
        else if (rival)
            finding = fmt::format("`{}` collides with `{}`", to, world.rooms[rival].id);
        diagnostics.add(
            Severity::Note, sourceMap.exits()[id.index()],
            layout.isTrue(exit)
                ? fmt::format("one step {} from `{}`, {}, so the map makes a corridor longer", exit.label, from,
                              finding)
                : fmt::format("the map cannot draw the exit {} from `{}` true: {}", exit.label, from, finding));
    }
}

} // namespace fogwalk
