#include "core/import/level/LevelAnalysis.hpp"

#include "core/doom/bsp/Builder.hpp"
#include "core/import/Draft.hpp"

namespace fogwalk::doom {
namespace {

/// The last start of player 1, as any earlier one is a dummy. Hexen has one for each way into a map, the usual first.
Vec startOf(const Level& level) {
    std::vector<MapThing> starts = level.things;
    std::erase_if(starts, [](const MapThing& thing) { return thing.type != 1; });
    if (starts.empty())
        throw ImportError(level.name +
                          " has no player start, which is a thing of type 1, so there is nowhere to begin");
    return (level.format == MapFormat::Hexen ? starts.front() : starts.back()).at;
}

} // namespace

LevelAnalysis::LevelAnalysis(const Level& map, LevelMechanics::Moves moves)
    : level(map), start(startOf(map)), tree(buildTree(map, {})), mechanics(map, tree, moves) {}

bool LevelAnalysis::hasEnding() const {
    return findIf(plan.tasks, [&](const Floorplan::Task& task) { return endsLevel(mechanics, task.unlock); });
}

std::uint32_t LevelAnalysis::roomNear(Vec point, double reach) const {
    std::uint32_t navNode = graph.firstNavNodeIn(walkable.spotsNear(point, 8));
    if (navNode == NONE)
        navNode = graph.firstNavNodeIn(walkable.spotsNear(point, reach));
    return navNode == NONE ? NONE : plan.roomOf[navNode];
}

} // namespace fogwalk::doom
