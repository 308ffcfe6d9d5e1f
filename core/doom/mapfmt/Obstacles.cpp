#include "core/doom/mapfmt/Obstacles.hpp"

#include "core/base/Algorithms.hpp"

#include <set>

namespace fogwalk::doom {
namespace {

/// The flags that only concern textures, sound and the automap.
constexpr unsigned COSMETIC_FLAGS = 0x1F8;
/// The bits of a sector's special that Boom leaves to Doom.
constexpr int DOOM_SECTOR_SPECIAL = 31;
/// The sector specials that close or open a door after a time.
constexpr std::array TIMED_DOORS{10, 14};
/// The line specials that open the sector behind their line, whatever its tag.
constexpr std::array MANUAL_DOORS{1, 26, 27, 28, 31, 32, 33, 34, 117, 118};
/// The line specials of Doom and Boom that also move the neighbours of the tagged sector.
constexpr std::array DONUTS{9, 146, 155, 191};
/// The line specials of Doom, Heretic and Boom that go on from the tagged sector to neighbours with the same floor.
constexpr std::array STAIRS{7, 8, 100, 106, 107, 127, 256, 257, 258, 259};

/// Whether `special` is one of Boom's generalised stairs, which may go on to any neighbour.
bool isGeneralisedStairs(int special) {
    return special >= 0x3000 && special < 0x3400;
}

/// Whether `line` may move the sector behind it. Some ports let any special without a tag do so.
bool movesItsBack(const Linedef& line) {
    const bool isGeneralisedManual = line.special >= 0x2F80 && (line.special & 6) == 6;
    return line.special != 0 && (line.args[0] == 0 || contains(MANUAL_DOORS, line.special) || isGeneralisedManual);
}

/// By sector, the sectors behind its linedefs.
std::vector<std::vector<std::uint32_t>> neighboursIn(const Level& level) {
    std::vector<std::vector<std::uint32_t>> neighbours(level.sectors.size());
    for (std::size_t line = 0; line < level.linedefs.size(); ++line) {
        const std::uint32_t front = level.sectorAt(line, 0);
        const std::uint32_t back = level.sectorAt(line, 1);
        if (front != NONE && back != NONE) {
            neighbours[front].push_back(back);
            neighbours[back].push_back(front);
        }
    }
    return neighbours;
}

/// Marks in `moves` the sectors that the lines whose special `isOfKind` reach from their tags, by steps that `spreads`
/// allows.
template <class IsOfKind, class Spreads>
void markSpread(const Level& level, IsOfKind isOfKind, Spreads spreads, std::vector<bool>& moves) {
    std::set<int> tags;
    for (const Linedef& line : level.linedefs)
        if (line.special != 0 && isOfKind(line.special))
            tags.insert(line.args[0]);
    if (tags.empty())
        return;
    const std::vector<std::vector<std::uint32_t>> neighbours = neighboursIn(level);
    std::vector<bool> reached(level.sectors.size());
    std::vector<std::uint32_t> waiting;
    for (std::uint32_t sector = 0; sector < level.sectors.size(); ++sector)
        if (tags.contains(level.sectors[sector].tag))
            waiting.push_back(sector);
    while (!waiting.empty()) {
        const std::uint32_t sector = waiting.back();
        waiting.pop_back();
        if (reached[sector])
            continue;
        reached[sector] = true;
        moves[sector] = true;
        for (const std::uint32_t next : neighbours[sector])
            if (spreads(level.sectors[sector], level.sectors[next]))
                waiting.push_back(next);
    }
}

/// By sector, whether its floor or its ceiling may move. With Hexen's specials any may, as scripts are not read.
std::vector<bool> findMovingSectors(const Level& level) {
    std::vector<bool> moves = mapped(level.sectors, [&](const Sector& sector) {
        return level.hexenSpecials || sector.tag != 0 || contains(TIMED_DOORS, sector.special & DOOM_SECTOR_SPECIAL);
    });
    for (std::size_t line = 0; line < level.linedefs.size(); ++line)
        if (const std::uint32_t back = level.sectorAt(line, 1); back != NONE && movesItsBack(level.linedefs[line]))
            moves[back] = true;
    markSpread(
        level, [](int special) { return contains(DONUTS, special); },
        [](const Sector& from, const Sector& /*to*/) { return from.tag != 0; }, moves);
    markSpread(
        level, [](int special) { return contains(STAIRS, special); },
        [](const Sector& from, const Sector& to) { return from.floorFlat == to.floorFlat; }, moves);
    markSpread(
        level, isGeneralisedStairs, [](const Sector& /*from*/, const Sector& /*to*/) { return true; }, moves);
    return moves;
}

/// By sector, whether it has a border. One without is self-referencing: its lines are steps in the sector around it.
std::vector<bool> findBorderedSectors(const Level& level) {
    std::vector<bool> bordered(level.sectors.size());
    for (std::size_t face = 0; face < 2 * level.linedefs.size(); ++face)
        if (const std::uint32_t sector = level.sectorAt(face / 2, face % 2);
            sector != NONE && sector != level.sectorAt(face / 2, 1 - face % 2))
            bordered[sector] = true;
    return bordered;
}

} // namespace

std::vector<bool> findObstacles(const Level& level) {
    const std::vector<bool> moves = findMovingSectors(level);
    const std::vector<bool> bordered = findBorderedSectors(level);
    std::vector<bool> obstacles(level.linedefs.size());
    for (std::size_t index = 0; index < obstacles.size(); ++index) {
        const Linedef& line = level.linedefs[index];
        const std::uint32_t front = level.sectorAt(index, 0);
        const std::uint32_t back = level.sectorAt(index, 1);
        if (front == NONE || back == NONE || line.special != 0 || (line.flags & ~COSMETIC_FLAGS) != Linedef::TWO_SIDED)
            obstacles[index] = level.needsSegs(index, 0) || level.needsSegs(index, 1);
        else if (front == back)
            obstacles[index] = !bordered[front];
        else
            obstacles[index] = moves[front] || moves[back] || level.sectors[front].floor != level.sectors[back].floor ||
                               level.sectors[front].ceiling != level.sectors[back].ceiling;
    }
    return obstacles;
}

} // namespace fogwalk::doom
