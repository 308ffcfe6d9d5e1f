#include "core/import/level/Looks.hpp"

#include "core/text/Strings.hpp"

namespace fogwalk::doom {
namespace {

constexpr std::array MATERIALS{
    Material{"COMP AQCOMP PLANET SPACEW", "Humming Blinking Control", "blinking computers"},
    Material{"TEK AQTECH", "Wired Cabled Ticking", "bare circuitry"},
    Material{"PIPE AQPIPE", "Piped Hissing Dripping", "close-packed pipes"},
    Material{"CRAT", "Stacked Cargo Storage", "stacked crates"},
    Material{"STARG AQPANL GRAY ICKWALL", "Grey Drab Ashen", "grey panelling"},
    Material{"STAR", "Panelled Ribbed Tan", "ribbed tan panels"},
    Material{"SILVER SHAWN LITE AQLITE", "Polished Steel Silver", "polished steel"},
    Material{"METAL SUPPORT AQMETL AQSUPP AQSECT MIDBARS", "Iron Riveted Girdered", "riveted iron"},
    Material{"BRONZE AQRUST BROWN", "Rusty Brown Plated", "rust-brown plate"},
    Material{"SLAD NUKE SLIME", "Stained Corroded Green", "corroded green metal"},
    Material{"CEMENT AQCONC MODWALL STUCCO AQTILE MC", "Concrete Pale Cracked", "poured concrete"},
    Material{"BRICK BIGBRIK BSTONE CASTLE", "Brick Crumbling Mortared", "old brick"},
    Material{"MARB GSTON GSTFONT", "Marble Carved Solemn", "green marble"},
    Material{"WOOD PAN", "Timbered Creaking Wooden", "dark timber"},
    Material{"SKIN SKSN SKSP SP_FACE SK_ SLOPPY", "Living Breathing Raw", "living flesh"},
    Material{"SP_HOT REDWALL FIRE CRACKLE ROCKRED DBRAIN", "Scorched Red Smoking", "hot red stone"},
    Material{"ROCK ASH ZIMMER TANROCK SP_ROCK STONE4 STONE5 STONE6 STONE7 CAVE FOREST SWAMP", "Rocky Craggy Broken",
             "raw rock", true},
    Material{"STONE", "Stone Cold Mossy", "dressed stone"},
    Material{"", "Bare Plain Empty", "scuffed plaster"}};

constexpr std::array LIQUIDS{
    Liquid{"NUKAGE", "Toxic", "green sludge", "It glows a little, and nothing floats in it."},
    Liquid{"LAVA X_001", "Molten", "lava", "A black skin forms on it, and tears."},
    Liquid{"BLOOD", "Crimson", "blood", "There is far too much of it to be anyone's."},
    Liquid{"SLIME01 SLIME02 SLIME03 SLIME04 SLIME05 SLIME06 SLIME07 SLIME08 X_009", "Muddy", "brown slime",
           "It moves slowly, and all one way."},
    Liquid{"FWATER WATER X_005", "Flooded", "water", "It is cold, and no deeper than your boots."}};

/// The first row of `table` that has a start of `name` among its `starts`; null if none has.
template <class Row, std::size_t Count>
const Row* rowFor(const std::array<Row, Count>& table, std::string_view Row::*starts, std::string_view name) {
    return findIf(table, [&](const Row& row) {
        const std::vector<std::string_view> all = split(row.*starts, ' ');
        return findIf(all, [&](std::string_view start) { return !start.empty() && name.starts_with(start); }) !=
               nullptr;
    });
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

    Looks finish() const {
        Looks looks = sums_;
        for (double* mean : {&looks.height, &looks.light, &looks.outdoors, &looks.harmful})
            *mean /= looks.area;
        looks.flickers = flickering_ > looks.area / 3;
        double amount = 0;
        looks.liquid = commonest(LIQUIDS, &Liquid::flats, flats_, looks.flooded);
        looks.flooded /= looks.area;
        looks.material = commonest(MATERIALS, &Material::textures, textures_, amount);
        amount /= 4;
        looks.trim = commonest(MATERIALS, &Material::textures, textures_, amount, looks.material);
        looks.material = looks.material ? looks.material : &MATERIALS.back();
        int run = 0;
        int last = *floors_.begin();
        for (const int floor : floors_) {
            const int rise = floor - last;
            run = rise > body::STEP ? 0 : run + (rise >= 6 ? 1 : 0);
            last = rise >= 6 ? floor : last;
            looks.steps = std::max(looks.steps, run);
        }
        return looks;
    }

private:
    /// The row of `table` with the largest of `amounts`, if that is more than `most`, which it then replaces.
    template <class Row, std::size_t Count>
    static const Row* commonest(const std::array<Row, Count>& table, std::string_view Row::*starts,
                                const std::map<std::string, double>& amounts, double& most,
                                const Row* except = nullptr) {
        std::map<const Row*, double> sums;
        const Row* best = nullptr;
        for (const auto& [name, amount] : amounts) {
            const Row* row = rowFor(table, starts, name);
            sums[row] += amount;
            if (row && row != except && sums[row] > most) {
                best = row;
                most = sums[row];
            }
        }
        return best;
    }

    Looks sums_;
    double flickering_ = 0;
    std::map<std::string, double> flats_;
    std::map<std::string, double> textures_;
    std::set<int> floors_;
};

} // namespace

std::vector<Looks> looksOf(const Site& site) {
    const Level& level = site.level;
    const std::vector<Polygon> shapes = regionsOf(site.tree, level.bounds()).leaves;
    std::vector<LeafSums> tallies(site.plan.rooms.size());
    const auto addLeaf = [&](LeafSums& tally, std::size_t leaf) {
        tally.addLeaf(level, level.sectors[site.tree.sectorOf(leaf, level)], shapes[leaf]);
        for (const Tree::Seg& seg : site.tree.segsOf(leaf))
            tally.addWall(level.sidedefs[level.linedefs[seg.linedef].sides[seg.side]], seg.segment.length());
    };
    for (std::size_t leaf = 0; leaf < shapes.size(); ++leaf)
        if (const std::uint32_t room = shapes[leaf].empty() ? NONE : site.roomNear(centreOf(shapes[leaf]), 24);
            room != NONE)
            addLeaf(tallies[room], leaf);
    // A room can be smaller than the leaf that it lies in.
    for (std::size_t room = 0; room < tallies.size(); ++room)
        if (tallies[room].empty())
            addLeaf(tallies[room], site.tree.leafAt(site.plan.rooms[room].centre));
    std::vector<Looks> looks = mapped(tallies, &LeafSums::finish);
    for (const MapThing& thing : level.things)
        if (const std::uint32_t room = thing.present ? site.roomNear(thing.at, 64) : NONE; room != NONE)
            looks[room].things.push_back(thing.type);
    return looks;
}

} // namespace fogwalk::doom
