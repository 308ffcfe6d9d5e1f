#include "core/import/level/Clusters.hpp"

#include <numeric>
#include <queue>

namespace fogwalk::doom {
namespace {

/// Two groups are one place if their border is this long, beside the width of the smaller.
constexpr double OPENNESS = 0.55;
/// A group with less area is no place by itself.
constexpr double SMALLEST_PLACE = 128.0 * 128;
/// An open space is parted once it has more.
constexpr double LARGEST_PLACE = 900.0 * 900;
/// From this coarseness on, doors and lifts no longer part places.
constexpr double COARSE = 16;

/// Joins the most open pair of neighbouring groups, again and again.
class Merger {
public:
    Merger(const Level& level, const WalkableAreas& walkable, const NavGraph& graph, double coarseness)
        : coarseness_(coarseness), groups_(graph.navNodes.size()), leaders_(graph.navNodes.size()) {
        std::iota(leaders_.begin(), leaders_.end(), 0);
        const std::vector<std::uint32_t> zones = graph.zones([&](const NavGraph::Edge& edge) {
            return isOnFoot(edge) ||
                   (coarseness >= COARSE && edge.passage.needs.empty() && !skipsGround(edge.passage.traversal));
        });
        for (std::uint32_t index = 0; index < groups_.size(); ++index) {
            const NavGraph::NavNode& navNode = graph.navNodes[index];
            const WalkableAreas::Spot& spot = walkable.spots()[navNode.spot];
            Group& group = groups_[index];
            const double area = graph.firstNavNodeIn({&navNode.spot, 1}) == index ? spot.area : 0.01;
            group.cluster = {area, isSecret(level, spot.home) ? area : 0, spot.centre, navNode.rank};
            group.outdoors = isOutdoors(level.sectors[spot.home]) ? area : 0;
            for (const NavGraph::Edge& edge : navNode.edges) {
                // The edge of a drop is seen as a border, and the edge of a tile is not seen at all.
                const bool isSeamless = walkable.spots()[graph.navNodes[edge.to].spot].sectors == spot.sectors;
                const double weight = edge.passage.traversal == Traversal::Walk ? 0.5 : 0.1;
                if (zones[edge.to] == zones[index] && edge.to != index && !skipsGround(edge.passage.traversal))
                    groups_[edge.to].borders[index] = group.borders[edge.to] +=
                        edge.width * weight * (isSeamless ? 1.5 : 1) + 0.01;
            }
        }
    }

    void run() {
        for (std::uint32_t group = 0; group < groups_.size(); ++group)
            offerBordersOf(group);
        while (!offers_.empty()) {
            const auto [offered, one, other] = offers_.top();
            offers_.pop();
            if (leaders_[one] != one || leaders_[other] != other)
                continue;
            // An offer is only brought up to date when its turn comes.
            if (const double now = opennessOf(one, other); now >= offered)
                join(one, other);
            else
                offer(one, other);
        }
    }

    std::uint32_t leaderOf(std::uint32_t navNode) {
        while (leaders_[navNode] != navNode)
            navNode = leaders_[navNode] = leaders_[leaders_[navNode]];
        return navNode;
    }

    const Clusters::Cluster& clusterOf(std::uint32_t leader) const { return groups_[leader].cluster; }

private:
    struct Group {
        Clusters::Cluster cluster;
        double outdoors = 0;
        std::map<std::uint32_t, double> borders;
    };

    double opennessOf(std::uint32_t one, std::uint32_t other) const {
        const Group& a = groups_[one];
        const Group& b = groups_[other];
        const double smaller = std::min(a.cluster.area, b.cluster.area);
        const double unlike = std::abs(a.outdoors / a.cluster.area - b.outdoors / b.cluster.area) +
                              std::abs(a.cluster.secretArea / a.cluster.area - b.cluster.secretArea / b.cluster.area);
        const double openness = a.borders.at(other) / std::sqrt(smaller) / (1 + unlike);
        const bool isTooLarge = a.cluster.area + b.cluster.area > LARGEST_PLACE * coarseness_;
        if (smaller < SMALLEST_PLACE * coarseness_)
            return openness;
        return openness * std::sqrt(coarseness_) < OPENNESS || (isTooLarge && smaller > LARGEST_PLACE / 8) ? 0
                                                                                                           : openness;
    }

    void offer(std::uint32_t one, std::uint32_t other) {
        if (const double openness = opennessOf(one, other); openness > 0)
            offers_.emplace(openness, one, other);
    }

    void offerBordersOf(std::uint32_t group) {
        for (const auto& [other, length] : groups_[group].borders)
            if (other > group)
                offer(group, other);
    }

    void join(std::uint32_t kept, std::uint32_t gone) {
        if (groups_[kept].borders.size() < groups_[gone].borders.size())
            std::swap(kept, gone);
        Group& group = groups_[kept];
        const Group old = std::move(groups_[gone]);
        const double area = group.cluster.area + old.cluster.area;
        group.cluster = {area, group.cluster.secretArea + old.cluster.secretArea,
                         (group.cluster.centre * group.cluster.area + old.cluster.centre * old.cluster.area) *
                             (1 / area),
                         std::min(group.cluster.rank, old.cluster.rank)};
        group.outdoors += old.outdoors;
        leaders_[gone] = kept;
        group.borders.erase(gone);
        for (const auto& [other, length] : old.borders) {
            if (other == kept)
                continue;
            groups_[other].borders.erase(gone);
            groups_[other].borders[kept] = group.borders[other] += length;
            offer(kept, other);
        }
    }

    double coarseness_;
    std::vector<Group> groups_;
    std::vector<std::uint32_t> leaders_;
    std::priority_queue<std::tuple<double, std::uint32_t, std::uint32_t>> offers_;
};

} // namespace

Clusters::Clusters(const Level& level, const WalkableAreas& walkable, const NavGraph& graph, double coarseness)
    : of(graph.navNodes.size(), NONE) {
    Merger merger(level, walkable, graph, coarseness);
    merger.run();
    std::vector<std::uint32_t> reached;
    for (std::uint32_t navNode = 0; navNode < of.size(); ++navNode)
        if (graph.navNodes[navNode].rank != NONE)
            reached.push_back(navNode);
    std::ranges::sort(reached, {}, [&](std::uint32_t navNode) { return graph.navNodes[navNode].rank; });
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (const std::uint32_t navNode : reached) {
        const auto [entry, isNew] = numbers.try_emplace(merger.leaderOf(navNode), all.size());
        if (isNew)
            all.push_back(merger.clusterOf(entry->first));
        of[navNode] = entry->second;
    }
}

bool isSecret(const Level& level, std::uint32_t sector) {
    const int special = level.sectors[sector].special;
    return level.hexenSpecials ? (special & 1024) != 0 : special == 9 || (special & 128) != 0;
}

} // namespace fogwalk::doom
