#include "core/game/Pathfinder.hpp"

#include "core/game/Conditions.hpp"

#include <map>
#include <set>

namespace fogwalk {

std::optional<std::vector<ExitId>> Pathfinder::wayTo(std::span<const RoomId> goals) const {
    const std::set<RoomId> wanted(goals.begin(), goals.end());
    return search([&](RoomId room) { return wanted.contains(room); }, Stairs::Taken);
}

std::optional<std::vector<ExitId>> Pathfinder::wayToUnexplored() const {
    const auto isNew = [&](RoomId room) { return !scene_.hasVisited(room); };
    const auto way = search(isNew, Stairs::Avoided);
    return way ? way : search(isNew, Stairs::Taken);
}

std::optional<std::vector<ExitId>> Pathfinder::search(const std::function<bool(RoomId)>& isGoal, Stairs stairs) const {
    const auto isAllowed = [&](ExitId exit) {
        const bool climbs = scene_[exit].direction == Direction::Up || scene_[exit].direction == Direction::Down;
        return (stairs == Stairs::Taken || !climbs) && isUsable(scene_, exit);
    };
    std::map<RoomId, ExitId> arrivedBy{{scene_.here(), ExitId()}};
    std::vector<RoomId> queue{scene_.here()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const RoomId room = queue[next];
        if (isGoal(room)) {
            std::vector<ExitId> way;
            for (ExitId exit = arrivedBy[room]; exit; exit = arrivedBy[scene_[exit].from])
                way.push_back(exit);
            std::ranges::reverse(way);
            return way;
        }
        if (!scene_.hasVisited(room))
            continue;
        for (const ExitId exit : scene_[room].exits)
            if (isAllowed(exit) && arrivedBy.emplace(scene_[exit].to, exit).second)
                queue.push_back(scene_[exit].to);
    }
    return std::nullopt;
}

bool isUsable(const Scene& scene, ExitId exit) {
    const ThingId door = scene[exit].door;
    const bool lockedOut = door && scene.is(door, Aspect::Locked) && !scene.findWithin(scene[door].key, PLAYER);
    return scene.isShown(exit) && !lockedOut && holds(scene, scene[exit].passable);
}

} // namespace fogwalk
