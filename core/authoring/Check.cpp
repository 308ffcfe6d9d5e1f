#include "core/authoring/Check.hpp"

#include "core/map/MapLayout.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// The room that stands where `exit` points, if it is not the one that the exit leads to.
RoomId roomInTheWay(const MapLayout& layout, const Exit& exit) {
    const Cell& from = layout.cellOf(exit.from);
    const Point wanted = from.at + stepOf(*exit.direction);
    const std::vector<RoomId> there = layout.roomsIn({wanted, wanted}, from.level + riseOf(*exit.direction));
    return there.empty() ? RoomId() : there.front();
}

} // namespace

LoadResult checkWorld(std::string_view world, LoadOptions options) {
    options.inspect = noteUntrueExits;
    return loadWorld(world, options);
}

void noteUntrueExits(const World& world, const Origins& origins, Diagnostics& diagnostics) {
    const MapLayout layout(world);
    for (const ExitId id : world.exits) {
        const Exit& exit = world.exits[id];
        if (layout.isTrue(exit))
            continue;
        std::string reason =
            fmt::format("`{}` lies elsewhere; check the directions around it", world.rooms[exit.to].id);
        if (exit.to == exit.from)
            reason = "it leads back into its own room";
        else if (const RoomId other = roomInTheWay(layout, exit))
            reason = fmt::format("`{}` collides with `{}`, which has that cell", world.rooms[exit.to].id,
                                 world.rooms[other].id);
        diagnostics.add(Severity::Note, origins.exits[id.index()],
                        fmt::format("the map cannot draw the exit {} from `{}` true: {}", exit.label,
                                    world.rooms[exit.from].id, reason));
    }
}

} // namespace fogwalk
