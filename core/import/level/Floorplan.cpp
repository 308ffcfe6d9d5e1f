#include "core/import/level/Floorplan.hpp"

#include "core/import/Draft.hpp"

#include <deque>
#include <set>
#include <utility>

namespace fogwalk::doom {
namespace {

constexpr std::size_t PLEASANT_ROOMS = 80;
constexpr double COARSEST = 600;
/// A cluster with less area is a room only for a reason.
constexpr double SMALLEST_ROOM = 112.0 * 112;
constexpr std::size_t MOST_ALTERNATIVES = 6;

/// For each cluster, the passages that lead there.
using Reach = std::map<std::uint32_t, std::vector<Passage>>;

/// Whether `one` is possible whenever `other` is, and is not a leap in place of something plainer.
bool outdoes(const Passage& one, const Passage& other) {
    return std::ranges::includes(other.needs, one.needs) &&
           (!skipsGround(one.traversal) || skipsGround(other.traversal));
}

/// Adds `passage` unless there is one as good, and says whether it did.
bool addAlternative(std::vector<Passage>& passages, const Passage& passage) {
    if (findIf(passages, [&](const Passage& known) {
            return outdoes(known, passage) && (known.traversal <= passage.traversal || known.needs != passage.needs);
        }))
        return false;
    std::erase_if(passages, [&](const Passage& known) { return outdoes(passage, known); });
    return passages.size() < MOST_ALTERNATIVES && (passages.push_back(passage), true);
}

/// Decides which clusters are rooms, at one coarseness.
class Planner {
public:
    Planner(const Level& level, const LevelMechanics& mechanics, const WalkableAreas& walkable, const NavGraph& graph,
            double coarseness)
        : mechanics_(mechanics),
          graph_(graph),
          clusters_(level, walkable, graph, coarseness),
          ways_(clusters_.all.size()) {
        for (std::uint32_t navNode = 0; navNode < graph.navNodes.size(); ++navNode)
            for (const NavGraph::Edge& edge : graph.navNodes[navNode].edges)
                if (clusters_.of[edge.to] != clusters_.of[navNode])
                    addAlternative(ways_[clusters_.of[navNode]][clusters_.of[edge.to]], edge.passage);
        for (std::uint32_t index = 0; index < clusters_.all.size(); ++index) {
            const Clusters::Cluster& cluster = clusters_.all[index];
            if (index == 0 || cluster.area * (isHidden(cluster) ? 8 : 1) >= SMALLEST_ROOM * coarseness)
                rooms_.insert(index);
        }
        do
            connect();
        while (!placeTasks());
    }

    std::size_t roomCount() const { return rooms_.size(); }

    void fill(Floorplan& plan) {
        std::map<std::uint32_t, std::uint32_t> numbers;
        for (const std::uint32_t cluster : rooms_)
            if (numbers.size() < Floorplan::MOST_ROOMS)
                numbers.emplace(cluster, numbers.size());
        plan.surplus = rooms_.size() - numbers.size();
        for (const Floorplan::Task& task : tasks_)
            if (const auto room = numbers.find(static_cast<std::uint32_t>(task.room));
                room != numbers.end() && isPossible(task.needs, plan))
                plan.tasks.push_back({task.unlock, task.trigger, room->second, task.needs});
        for (const auto& [cluster, number] : numbers) {
            plan.rooms.push_back({clusters_.all[cluster].centre, isHidden(clusters_.all[cluster])});
            for (auto& [to, passages] : links_[cluster]) {
                std::ranges::stable_sort(
                    passages, {}, [](const Passage& each) { return std::pair(each.needs.size(), each.traversal); });
                std::erase_if(passages, [&](const Passage& each) { return !isPossible(each.needs, plan); });
                if (numbers.contains(to) && !passages.empty())
                    plan.rooms.back().links.push_back({numbers[to], passages});
            }
        }
        plan.roomOf.assign(graph_.navNodes.size(), NONE);
        for (std::uint32_t navNode = 0; navNode < graph_.navNodes.size(); ++navNode)
            if (const auto room = numbers.find(clusters_.of[navNode] == NONE ? NONE : roomBefore(navNode));
                room != numbers.end())
                plan.roomOf[navNode] = room->second;
    }

private:
    static bool isHidden(const Clusters::Cluster& cluster) { return cluster.secretArea > cluster.area / 4; }

    /// Whether the tasks of `plan` gain all of `needs`. Those in a room that is left out do not.
    static bool isPossible(const Requirements& needs, const Floorplan& plan) {
        return std::ranges::all_of(
            needs, [&](Unlock unlock) { return contains(mapped(plan.tasks, &Floorplan::Task::unlock), unlock); });
    }

    /// The room that `navNode` is in, or else the last on the first way there.
    std::uint32_t roomBefore(std::uint32_t navNode) const {
        while (!rooms_.contains(clusters_.of[navNode]))
            navNode = graph_.navNodes[navNode].parent;
        return clusters_.of[navNode];
    }

    /// Where one gets from `start` without passing through a room.
    Reach reachFrom(std::uint32_t start) const {
        Reach reach{{start, {Passage()}}};
        for (std::deque waiting{std::pair(start, Passage())}; !waiting.empty(); waiting.pop_front()) {
            const auto& [from, so] = waiting.front();
            for (const auto& [to, passages] : ways_[from]) {
                for (const Passage& on : passages) {
                    const Passage whole{std::max(so.traversal, on.traversal), together(so.needs, on.needs),
                                        on.traversal > so.traversal ? on.trigger : so.trigger};
                    if (addAlternative(reach[to], whole) && !rooms_.contains(to))
                        waiting.emplace_back(to, whole);
                }
            }
        }
        return reach;
    }

    /// Whether plain links lead from one room to another within so many `steps`, under no more than those `needs`.
    bool hasDetour(std::uint32_t from, std::uint32_t to, const Requirements& needs, std::size_t steps) const {
        const auto isPlain = [&](const Passage& each) {
            return !skipsGround(each.traversal) && std::ranges::includes(needs, each.needs);
        };
        std::set seen{from};
        for (std::vector ring{from}; steps > 0 && !ring.empty() && !seen.contains(to); --steps)
            for (const std::uint32_t room : std::exchange(ring, {}))
                for (const auto& [next, passages] : links_.at(room))
                    if (std::pair(room, next) != std::pair(from, to) && findIf(passages, isPlain) &&
                        seen.insert(next).second)
                        ring.push_back(next);
        return seen.contains(to);
    }

    /// Finds the links, without leaps and moved floors that only repeat a way that is there.
    void connect() {
        reaches_.clear();
        links_.clear();
        for (const std::uint32_t room : rooms_) {
            links_[room] = reaches_[room] = reachFrom(room);
            std::erase_if(links_[room],
                          [&](const auto& link) { return link.first == room || !rooms_.contains(link.first); });
        }
        for (auto& entry : links_) {
            for (auto& link : entry.second) {
                std::erase_if(link.second, [&](const Passage& passage) {
                    const bool isDoubtful = passage.traversal == Traversal::Leap ||
                                            ((isWalking(passage.traversal) || passage.traversal == Traversal::Lift) &&
                                             !passage.needs.empty());
                    return isDoubtful && hasDetour(entry.first, link.first, passage.needs,
                                                   passage.traversal == Traversal::Leap ? rooms_.size() : 2);
                });
            }
            std::erase_if(entry.second, [](const auto& link) { return link.second.empty(); });
        }
    }

    /// `objective` as done from a room; none if the player could not come back to that from where it is done.
    std::optional<Floorplan::Task> taskFor(const NavGraph::Objective& objective) {
        const NavGraph::Objective::Approach& approach = objective.approaches.front();
        const std::uint32_t place = clusters_.of[approach.navNode];
        const std::uint32_t room = roomBefore(approach.navNode);
        const std::vector<Passage> back = reachFrom(place)[room];
        const auto isEarlier = [&](Unlock unlock) {
            return findIf(graph_.objectives, [&](const auto& other) { return other.unlock == unlock; })->rank <
                   objective.rank;
        };
        for (const Passage& there : reaches_[room][place]) {
            const Requirements needs = together(there.needs, approach.needs);
            const Requirements afterwards = together(needs, {objective.unlock});
            const auto isOpen = [&](const Passage& each) { return std::ranges::includes(afterwards, each.needs); };
            if (std::ranges::all_of(needs, isEarlier) && there.traversal != Traversal::Teleport && findIf(back, isOpen))
                return Floorplan::Task{objective.unlock, objective.trigger, room, needs};
        }
        return std::nullopt;
    }

    std::set<Unlock> unlocksOnLinks() const {
        std::set<Unlock> unlocks;
        for (const auto& [room, links] : links_)
            for (const auto& [to, passages] : links)
                for (const Passage& passage : passages)
                    unlocks.insert(passage.needs.begin(), passage.needs.end());
        return unlocks;
    }

    /// Finds a room for each objective that matters. If it has to make new rooms for that, it says no.
    bool placeTasks() {
        std::set<Unlock> wanted = unlocksOnLinks();
        const std::size_t before = rooms_.size();
        tasks_.clear();
        // Backwards, as what an objective needs is gained before it.
        for (std::size_t index = graph_.objectives.size(); index-- > 0;) {
            const NavGraph::Objective& objective = graph_.objectives[index];
            const bool isFirst = findIf(graph_.objectives, [&](const auto& other) {
                                     return other.unlock == objective.unlock;
                                 }) == &objective;
            if (isKey(objective.unlock)
                    ? !isFirst
                    : !wanted.contains(objective.unlock) && !endsLevel(mechanics_, objective.unlock))
                continue;
            if (const std::optional<Floorplan::Task> task = taskFor(objective)) {
                std::erase_if(tasks_, [&](const auto& later) {
                    return later.unlock == task->unlock && later.room == task->room;
                });
                tasks_.push_front(*task);
                wanted.insert(task->needs.begin(), task->needs.end());
            } else if (isFirst) {
                rooms_.insert(clusters_.of[objective.approaches.front().navNode]);
            }
        }
        return rooms_.size() == before;
    }

    const LevelMechanics& mechanics_;
    const NavGraph& graph_;
    Clusters clusters_;
    std::vector<Reach> ways_;                ///< By cluster, its neighbours.
    std::set<std::uint32_t> rooms_;          ///< The clusters that are rooms.
    std::map<std::uint32_t, Reach> reaches_; ///< By room, the clusters that it reaches.
    std::map<std::uint32_t, Reach> links_;   ///< By room, the other rooms that it reaches.
    std::deque<Floorplan::Task> tasks_;      ///< With clusters for rooms.
};

} // namespace

Floorplan::Floorplan(const Level& level, const LevelMechanics& mechanics, const WalkableAreas& walkable,
                     const NavGraph& graph) {
    for (double coarseness = 1;;) {
        Planner planner(level, mechanics, walkable, graph, coarseness);
        const double excess = static_cast<double>(planner.roomCount()) / PLEASANT_ROOMS;
        if (excess <= 1 || coarseness > COARSEST) {
            planner.fill(*this);
            return;
        }
        coarseness *= std::max(excess * excess, 1.4);
    }
}

} // namespace fogwalk::doom
