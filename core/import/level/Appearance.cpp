#include "core/import/level/Appearance.hpp"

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
        for (double* mean : {&appearance.height, &appearance.light, &appearance.outdoors, &appearance.harmful})
            *mean /= appearance.area;
        appearance.flickers = flickering_ > appearance.area / 3;
        double amount = 0;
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

} // namespace

std::vector<Appearance> appearancesOf(const LevelAnalysis& analysis, const Phrasebook& book) {
    const Level& level = analysis.level;
    const std::vector<Polygon> shapes = regionsOf(analysis.tree, level.bounds()).leaves;
    std::vector<LeafSums> sums(analysis.plan.rooms.size());
    const auto addLeaf = [&](LeafSums& roomSums, std::size_t leaf) {
        roomSums.addLeaf(level, level.sectors[analysis.tree.sectorOf(leaf, level)], shapes[leaf]);
        for (const Tree::Seg& seg : analysis.tree.segsOf(leaf))
            roomSums.addWall(level.sidedefs[level.linedefs[seg.linedef].sides[seg.side]], seg.segment.length());
    };
    for (std::size_t leaf = 0; leaf < shapes.size(); ++leaf)
        if (const std::uint32_t room = shapes[leaf].empty() ? NONE : analysis.roomNear(centreOf(shapes[leaf]), 24);
            room != NONE)
            addLeaf(sums[room], leaf);
    // A room can be smaller than the leaf that it lies in.
    for (std::size_t room = 0; room < sums.size(); ++room)
        if (sums[room].empty())
            addLeaf(sums[room], analysis.tree.leafAt(analysis.plan.rooms[room].centre));
    std::vector<Appearance> appearance = mapped(sums, [&](const LeafSums& each) { return each.finish(book); });
    for (const MapThing& thing : level.things)
        if (const std::uint32_t room = thing.present ? analysis.roomNear(thing.at, 64) : NONE; room != NONE)
            appearance[room].things.push_back(thing.type);
    return appearance;
}

} // namespace fogwalk::doom
