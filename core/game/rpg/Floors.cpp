#include "core/game/rpg/Floors.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Copies.hpp"
#include "core/game/rpg/Vitals.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <numeric>

namespace fogwalk {
namespace {

using FloorRooms = std::vector<GeneratedFloor::FloorRoom>;

/// North, south, east and west, so that a side's opposite differs in the lowest bit.
constexpr std::array SIDES{offsetOf(Direction::North), offsetOf(Direction::South), offsetOf(Direction::East),
                           offsetOf(Direction::West)};

/// Hands out each of some options once, in a random order, before any comes again.
class ShuffleBag {
public:
    explicit ShuffleBag(std::size_t size) : cards_(size) { std::iota(cards_.begin(), cards_.end(), 0); }

    std::size_t draw(Random& dice) {
        if (drawn_ % cards_.size() == 0)
            dice.shuffle(cards_);
        return cards_[drawn_++ % cards_.size()];
    }

private:
    std::vector<std::size_t> cards_;
    std::size_t drawn_ = 0;
};

/// Grows a tree, mostly from its newest rooms so that it winds.
FloorRooms dig(std::size_t count, Random& dice) {
    FloorRooms floorRooms(1);
    while (floorRooms.size() < count) {
        const std::size_t from =
            floorRooms.size() - 1 -
            dice.below(dice.chance(70) ? std::min<std::size_t>(floorRooms.size(), 2) : floorRooms.size());
        const std::size_t side = dice.below(SIDES.size());
        const int x = floorRooms[from].x + SIDES[side].first;
        const int y = floorRooms[from].y + SIDES[side].second;
        const auto to = static_cast<std::size_t>(
            std::ranges::find_if(floorRooms,
                                 [&](const GeneratedFloor::FloorRoom& other) { return other.x == x && other.y == y; }) -
            floorRooms.begin());
        if (std::max(std::abs(x), std::abs(y)) > Floor::RADIUS || to < floorRooms.size())
            continue;
        floorRooms.push_back({.x = x, .y = y});
        floorRooms[from].beyond[side] = static_cast<int>(to);
        floorRooms[to].beyond[side ^ 1] = static_cast<int>(from);
    }
    return floorRooms;
}

/// Opens walls between neighbours, one for every six rooms, and says whether there were that many.
bool openLoops(FloorRooms& floorRooms, Random& dice) {
    std::vector<std::array<std::size_t, 3>> walls;
    for (std::size_t from = 0; from < floorRooms.size(); ++from)
        for (std::size_t to = 0; to < from; ++to)
            for (std::size_t side = 0; side < SIDES.size(); ++side)
                if (floorRooms[from].beyond[side] < 0 &&
                    std::pair(floorRooms[to].x - floorRooms[from].x, floorRooms[to].y - floorRooms[from].y) ==
                        SIDES[side])
                    walls.push_back({from, to, side});
    dice.shuffle(walls);
    const std::size_t wanted = floorRooms.size() / 6;
    for (const auto& [from, to, side] : std::span(walls).first(std::min(wanted, walls.size()))) {
        floorRooms[from].beyond[side] = static_cast<int>(to);
        floorRooms[to].beyond[side ^ 1] = static_cast<int>(from);
    }
    return walls.size() >= wanted;
}

/// Whether some room but the landing and the stairs leads nowhere else.
bool hasSideWay(const FloorRooms& floorRooms) {
    return std::any_of(floorRooms.begin() + 2, floorRooms.end(), [](const GeneratedFloor::FloorRoom& floorRoom) {
        return std::ranges::count(floorRoom.beyond, -1) == 3;
    });
}

/// Makes the room that is farthest from the first the second.
void placeStairs(FloorRooms& floorRooms) {
    std::vector<int> order{0};
    for (std::size_t next = 0; next < order.size(); ++next)
        for (const int other : floorRooms[static_cast<std::size_t>(order[next])].beyond)
            if (other >= 0)
                addOnce(order, other);
    const int farthest = order.back();
    std::swap(floorRooms[1], floorRooms[static_cast<std::size_t>(farthest)]);
    for (GeneratedFloor::FloorRoom& floorRoom : floorRooms)
        for (int& other : floorRoom.beyond)
            other = other == 1 || other == farthest ? 1 + farthest - other : other;
}

std::string unusedName(const FloorRooms& floorRooms, const Floor& floor, const std::string& plain, Random& dice) {
    const std::size_t adjectives = floor.adjectives.size();
    const std::size_t first = adjectives == 0 ? 0 : dice.below(adjectives);
    for (std::size_t attempt = 0;; ++attempt) {
        std::string name = capitalise(plain);
        if (attempt > adjectives)
            name += fmt::format(" {}", attempt - adjectives + 1);
        else if (attempt > 0)
            name = fmt::format("{} {}", capitalise(floor.adjectives[(first + attempt) % adjectives]), name);
        if (std::ranges::find(floorRooms, name, &GeneratedFloor::FloorRoom::name) == floorRooms.end())
            return name;
    }
}

void describe(FloorRooms& floorRooms, const Floor& floor, Random& dice) {
    ShuffleBag places(floor.places.size());
    ShuffleBag details(floor.details.size());
    for (GeneratedFloor::FloorRoom& floorRoom : floorRooms) {
        const RoomProse& place = floor.places[places.draw(dice)];
        floorRoom.name = unusedName(floorRooms, floor, place.name, dice);
        floorRoom.description = place.text;
        floorRoom.scenery = place.scenery;
        if (floor.details.empty())
            continue;
        const RoomProse& detail = floor.details[details.draw(dice)];
        floorRoom.description.append(floorRoom.description.empty() ? "" : " ").append(detail.text);
        append(floorRoom.scenery, detail.scenery);
    }
}

} // namespace

FloorRooms generateFloor(const Floor& floor, Random& dice) {
    constexpr int MOST_TRIES = 200;
    const auto count = static_cast<std::size_t>(dice.between(floor.rooms.least, floor.rooms.most));
    FloorRooms floorRooms;
    for (int tries = 0; tries < MOST_TRIES; ++tries) {
        floorRooms = dig(count, dice);
        const bool hasLoops = openLoops(floorRooms, dice);
        placeStairs(floorRooms);
        if (count < 6 || (hasLoops && hasSideWay(floorRooms)))
            break;
    }
    describe(floorRooms, floor, dice);
    return floorRooms;
}

void buildFloor(Turn& turn, FloorId floor) {
    if (turn.get(field::BUILT, floor))
        return;
    const Floor& plan = turn.world().floors[floor];
    Random dice(turn.state().seed(), stableHash(plan.id));
    const auto area = std::make_shared<const GeneratedFloor>(turn.world(), floor, generateFloor(plan, dice));
    turn.keepFloor(floor, area);
    turn.set(field::BUILT, floor, true);

    const auto someRooms = [&](int count) {
        std::vector<RoomId> rooms(area->roomIds().begin() + 2, area->roomIds().end());
        dice.shuffle(rooms);
        rooms.resize(std::min(rooms.size(), static_cast<std::size_t>(count)));
        return rooms;
    };
    ShuffleBag encounters(plan.encounters.size());
    for (const RoomId room : someRooms(plan.encounters.empty() ? 0 : plan.fights))
        for (const ThingCount& batch : plan.encounters[encounters.draw(dice)])
            spawn(turn, batch, room, CopyIds::Fresh);
    for (const ThingCount& batch : plan.guardians)
        spawn(turn, batch, plan.stairs, CopyIds::Fresh);
    for (const RoomId room : someRooms(plan.loot ? plan.treasures : 0))
        rollItems(turn, Dice(dice), plan.loot, room, CopyIds::Fresh);
}

} // namespace fogwalk
