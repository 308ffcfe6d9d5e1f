#include "core/import/level/Appearance.hpp"

#include <set>

namespace fogwalk::doom {
namespace {

/// The first row of `table` that has a start of `name` in its list under `starts`; null if none has.
const yaml::Node* rowFor(const yaml::Node& table, std::string_view starts, std::string_view name) {
    for (const yaml::Node* row : table.items)
        for (const yaml::Node* start :
             row->find(starts) ? row->find(starts)->items : std::span<const yaml::Node* const>())
            if (name.starts_with(start->text))
                return row;
    return nullptr;
}

/// Sums up the leaves of one room.
class LeafSums {
public:
    void addLeaf(const Level& level, const Sector& sector, const Polygon& shape) {
        constexpr std::array HARMFUL{4, 5, 7, 11, 16};
        constexpr std::array FLICKERING{1, 2, 3, 4, 12, 13, 17};
        const double area = std::max(areaOf(shape), 1.0);
        sums_.area += area;
        for (const Vec corner : shape)
            sums_.box.add(corner);
        sums_.height += area * std::max(sector.ceiling - sector.floor, body::HEIGHT);
        sums_.floor += area * sector.floor;
        sums_.light += area * sector.light;
        sums_.outdoors += isOutdoors(sector) ? area : 0;
        sums_.harmful += !level.hexenSpecials && contains(HARMFUL, sector.special) ? area : 0;
        flickering_ += !level.hexenSpecials && contains(FLICKERING, sector.special) ? area : 0;
        flats_[sector.floorFlat] += area;
        floors_.insert(sector.floor);
    }

    void addWall(const Sidedef& side, double length) {
        for (const std::string* texture : {&side.middle, &side.lower, &side.upper})
            if (texture->size() > 1)
                textures_[*texture] += length * (texture == &side.middle ? 1 : 0.25);
    }

    bool empty() const { return floors_.empty(); }

    Appearance finish(const Phrasebook& book) const {
        Appearance appearance = sums_;
        for (double* mean :
             {&appearance.floor, &appearance.height, &appearance.light, &appearance.outdoors, &appearance.harmful})
            *mean /= appearance.area;
        appearance.flickers = flickering_ > appearance.area / 3;
        double amount = appearance.area / 2;
        appearance.ground = commonest(book["grounds"], "flats", flats_, amount);
        amount = 0;
        appearance.liquid = commonest(book["liquids"], "flats", flats_, appearance.flooded);
        appearance.flooded /= appearance.area;
        appearance.material = commonest(book["materials"], "textures", textures_, amount);
        amount /= 4;
        appearance.trim = commonest(book["materials"], "textures", textures_, amount, appearance.material);
        appearance.material = appearance.material ? appearance.material : book["materials"].items.back();
        int run = 0;
        int last = *floors_.begin();
        for (const int floor : floors_) {
            const int rise = floor - last;
            run = rise > body::STEP ? 0 : run + (rise >= 6 ? 1 : 0);
            last = rise >= 6 ? floor : last;
            appearance.steps = std::max(appearance.steps, run);
        }
        return appearance;
    }

private:
    /// The row of `table` with the largest of `amounts`, if that is more than `most`, which it then replaces.
    static const yaml::Node* commonest(const yaml::Node& table, std::string_view starts,
                                       const std::map<std::string, double>& amounts, double& most,
                                       const yaml::Node* except = nullptr) {
        std::map<const yaml::Node*, double> sums;
        const yaml::Node* best = nullptr;
        for (const auto& [name, amount] : amounts) {
            const yaml::Node* row = rowFor(table, starts, name);
            sums[row] += amount;
            if (row && row != except && sums[row] > most) {
                best = row;
                most = sums[row];
            }
        }
        return best;
    }

    Appearance sums_;
    double flickering_ = 0;
    std::map<std::string, double> flats_;
    std::map<std::string, double> textures_;
    std::set<int> floors_;
};

/// By room, how much of its edge is open to each other room. `roomOf` gives the room of each leaf.
std::vector<std::map<std::uint32_t, double>> openingsOf(const LevelAnalysis& analysis,
                                                        std::span<const std::uint32_t> roomOf) {
    constexpr int LEAST_GAP = 24;
    const Level& level = analysis.level;
    std::vector<std::map<std::uint32_t, double>> openings(analysis.plan.rooms.size());
    for (std::size_t leaf = 0; leaf < roomOf.size(); ++leaf) {
        for (const Tree::Seg& seg : analysis.tree.segsOf(leaf)) {
            if (roomOf[leaf] == NONE || !level.needsSegs(seg.linedef, 1 - seg.side))
                continue;
            const Sector& own = level.sectors[level.sectorAt(seg.linedef, seg.side)];
            const Sector& beyond = level.sectors[level.sectorAt(seg.linedef, 1 - seg.side)];
            const Vec outwards = level.segmentOf(seg.linedef, 1 - seg.side).line().along.unit().right();
            const std::uint32_t other = roomOf[analysis.tree.leafAt(seg.segment.at(0.5) + outwards)];
            if (other != NONE && other != roomOf[leaf] &&
                std::min(own.ceiling, beyond.ceiling) - std::max(own.floor, beyond.floor) >= LEAST_GAP)
                openings[roomOf[leaf]][other] += seg.segment.length();
        }
    }
    return openings;
}

/// The room with the widest of the `openings` of `room` that is no way; NONE if none is as wide as a window.
std::uint32_t overlookedFrom(const Floorplan::Room& room, const std::map<std::uint32_t, double>& openings) {
    std::pair<double, std::uint32_t> best{60, NONE};
    for (const auto& [other, width] : openings)
        if (width > best.first && !contains(mapped(room.links, &Floorplan::Link::to), other))
            best = {width, other};
    return best.second;
}

} // namespace

Shape Appearance::shape() const {
    const Vec size = box.size();
    const double length = std::max(size.x, size.y);
    const double breadth = area / std::max(length, 1.0);
    if (steps >= 4 && area < 400 * 400)
        return Shape::Stairs;
    if (area < 170 * 170)
        return Shape::Nook;
    if (area < 0.42 * size.x * size.y && breadth < 330)
        return Shape::Winding;
    if (length > 2.6 * breadth && breadth < 300)
        return Shape::Passage;
    if (area < 440 * 440)
        return Shape::Small;
    return area < 850 * 850 ? Shape::Large : Shape::Vast;
}

std::vector<Appearance> appearancesOf(const LevelAnalysis& analysis, const Phrasebook& book) {
    const Level& level = analysis.level;
    const std::vector<Polygon> shapes = regionsOf(analysis.tree, level.bounds()).leaves;
    std::vector<LeafSums> sums(analysis.plan.rooms.size());
    const auto addLeaf = [&](LeafSums& roomSums, std::size_t leaf) {
        roomSums.addLeaf(level, level.sectors[analysis.tree.sectorOf(leaf, level)], shapes[leaf]);
        for (const Tree::Seg& seg : analysis.tree.segsOf(leaf))
            roomSums.addWall(level.sidedefs[level.linedefs[seg.linedef].sides[seg.side]], seg.segment.length());
    };
    const std::vector<std::uint32_t> roomOf = mapped(
        shapes, [&](const Polygon& shape) { return shape.empty() ? NONE : analysis.roomNear(centreOf(shape), 24); });
    for (std::size_t leaf = 0; leaf < shapes.size(); ++leaf)
        if (roomOf[leaf] != NONE)
            addLeaf(sums[roomOf[leaf]], leaf);
    // A room can be smaller than the leaf that it lies in.
    for (std::size_t room = 0; room < sums.size(); ++room)
        if (sums[room].empty())
            addLeaf(sums[room], analysis.tree.leafAt(analysis.plan.rooms[room].centre));
    std::vector<Appearance> appearance = mapped(sums, [&](const LeafSums& each) { return each.finish(book); });
    const std::vector<std::map<std::uint32_t, double>> openings = openingsOf(analysis, roomOf);
    for (std::size_t room = 0; room < appearance.size(); ++room)
        appearance[room].overlooks = overlookedFrom(analysis.plan.rooms[room], openings[room]);
    for (const MapThing& thing : level.things)
        if (const std::uint32_t room =
                thing.present && !analysis.mechanics.keys.isHexen() ? analysis.roomNear(thing.at, 64) : NONE;
            room != NONE)
            appearance[room].things.push_back(thing.type);
    return appearance;
}

} // namespace fogwalk::doom
