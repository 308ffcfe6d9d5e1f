#include "core/game/Pathfinder.hpp"

#include "core/game/Conditions.hpp"

#include <map>
#include <set>

namespace fogwalk {

std::optional<std::vector<ExitId>> Pathfinder::wayTo(std::span<const RoomId> goals) const {
    const std::set<RoomId> wanted(goals.begin(), goals.end());
    std::map<RoomId, ExitId> arrivedBy{{scene_.here(), ExitId()}};
    std::vector<RoomId> queue{scene_.here()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const RoomId room = queue[next];
        if (wanted.contains(room)) {
            std::vector<ExitId> way;
            for (ExitId exit = arrivedBy[room]; exit; exit = arrivedBy[scene_[exit].from])
                way.push_back(exit);
            std::ranges::reverse(way);
            return way;
        }
        if (!scene_.hasVisited(room))
            continue;
        for (const ExitId exit : scene_[room].exits)
            if (isUsable(exit) && arrivedBy.emplace(scene_[exit].to, exit).second)
                queue.push_back(scene_[exit].to);
    }
    return std::nullopt;
}

bool Pathfinder::isUsable(ExitId exit) const {
    const ThingId door = scene_[exit].door;
    const bool lockedOut =
        door && scene_.is(door, Aspect::Locked) && !(scene_[door].key && scene_.isWithin(scene_[door].key, PLAYER));
    return scene_.isShown(exit) && !lockedOut && holds(scene_, scene_[exit].passable);
}

} // namespace fogwalk
