#include "core/game/Pathfinder.hpp"

#include "core/game/Conditions.hpp"

#include <map>
#include <set>

namespace fogwalk {

std::optional<std::vector<ExitId>> Pathfinder::wayTo(std::span<const RoomId> goals) const {
    const std::set<RoomId> wanted(goals.begin(), goals.end());
    return search([&](RoomId room, ExitId /*by*/) { return wanted.contains(room); });
}

std::optional<std::vector<ExitId>> Pathfinder::wayToUnexplored() const {
    const auto isNew = [&](RoomId room, ExitId /*by*/) { return !scene_.hasVisited(room); };
    const auto way = search([&](RoomId room, ExitId by) {
        return isNew(room, by) && scene_[by].direction != Direction::Up && scene_[by].direction != Direction::Down;
    });
    return way ? way : search(isNew);
}

std::optional<std::vector<ExitId>> Pathfinder::search(const std::function<bool(RoomId, ExitId)>& isGoal) const {
    std::map<RoomId, ExitId> arrivedBy{{scene_.here(), ExitId()}};
    std::vector<RoomId> queue{scene_.here()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const RoomId room = queue[next];
        if (isGoal(room, arrivedBy[room])) {
            std::vector<ExitId> way;
            for (ExitId exit = arrivedBy[room]; exit; exit = arrivedBy[scene_[exit].from])
                way.push_back(exit);
            std::ranges::reverse(way);
            return way;
        }
        if (!scene_.hasVisited(room))
            continue;
        for (const ExitId exit : scene_[room].exits)
            if (isUsable(scene_, exit) && arrivedBy.emplace(scene_[exit].to, exit).second)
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
