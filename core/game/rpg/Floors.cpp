#include "core/game/rpg/Floors.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Copies.hpp"
#include "core/game/rpg/Vitals.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <numeric>

namespace fogwalk {
namespace {

using Chambers = std::vector<Area::Chamber>;

/// North, south, east and west, so that a side's opposite differs in the lowest bit.
constexpr std::array<std::pair<int, int>, 4> SIDES{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}};

/// Hands out each of some options once, in a random order, before any comes again.
class Deck {
public:
    explicit Deck(std::size_t size) : cards_(size) { std::iota(cards_.begin(), cards_.end(), 0); }

    std::size_t draw(Random& dice) {
        if (drawn_ % cards_.size() == 0)
            dice.shuffle(cards_);
        return cards_[drawn_++ % cards_.size()];
    }

private:
    std::vector<std::size_t> cards_;
    std::size_t drawn_ = 0;
};

/// Grows a tree, mostly from its newest rooms so that it winds, and opens some more walls to make loops.
Chambers dig(std::size_t count, Random& dice) {
    Chambers chambers(1);
    while (chambers.size() < count) {
        const std::size_t from =
            chambers.size() - 1 -
            dice.below(dice.chance(70) ? std::min<std::size_t>(chambers.size(), 2) : chambers.size());
        const std::size_t side = dice.below(SIDES.size());
        const int x = chambers[from].x + SIDES[side].first;
        const int y = chambers[from].y + SIDES[side].second;
        const auto to = static_cast<std::size_t>(
            std::ranges::find_if(chambers, [&](const Area::Chamber& other) { return other.x == x && other.y == y; }) -
            chambers.begin());
        if (std::max(std::abs(x), std::abs(y)) > Floor::RADIUS || (to < chambers.size() && !dice.chance(25)))
            continue;
        if (to == chambers.size())
            chambers.push_back({.x = x, .y = y});
        chambers[from].beyond[side] = static_cast<int>(to);
        chambers[to].beyond[side ^ 1] = static_cast<int>(from);
    }
    return chambers;
}

/// Makes the room that is farthest from the first the second.
void placeStairs(Chambers& chambers) {
    std::vector<int> order{0};
    for (std::size_t next = 0; next < order.size(); ++next)
        for (const int other : chambers[static_cast<std::size_t>(order[next])].beyond)
            if (other >= 0)
                addOnce(order, other);
    const int farthest = order.back();
    std::swap(chambers[1], chambers[static_cast<std::size_t>(farthest)]);
    for (Area::Chamber& chamber : chambers)
        for (int& other : chamber.beyond)
            other = other == 1 || other == farthest ? 1 + farthest - other : other;
}

std::string unusedName(const Chambers& chambers, const Floor& floor, const std::string& plain, Random& dice) {
    const std::size_t adjectives = floor.adjectives.size();
    const std::size_t first = adjectives == 0 ? 0 : dice.below(adjectives);
    for (std::size_t attempt = 0;; ++attempt) {
        std::string name = capitalise(plain);
        if (attempt > adjectives)
            name += fmt::format(" {}", attempt - adjectives + 1);
        else if (attempt > 0)
            name = fmt::format("{} {}", capitalise(floor.adjectives[(first + attempt) % adjectives]), name);
        if (std::ranges::find(chambers, name, &Area::Chamber::name) == chambers.end())
            return name;
    }
}

void describe(Chambers& chambers, const Floor& floor, Random& dice) {
    Deck places(floor.places.size());
    Deck details(floor.details.size());
    for (Area::Chamber& chamber : chambers) {
        const RoomProse& place = floor.places[places.draw(dice)];
        chamber.name = unusedName(chambers, floor, place.name, dice);
        chamber.description = place.text;
        chamber.scenery = place.scenery;
        if (floor.details.empty())
            continue;
        const RoomProse& detail = floor.details[details.draw(dice)];
        chamber.description.append(chamber.description.empty() ? "" : " ").append(detail.text);
        append(chamber.scenery, detail.scenery);
    }
}

} // namespace

Chambers generateFloor(const Floor& floor, Random& dice) {
    Chambers chambers = dig(static_cast<std::size_t>(dice.between(floor.rooms.least, floor.rooms.most)), dice);
    placeStairs(chambers);
    describe(chambers, floor, dice);
    return chambers;
}

void buildFloor(Turn& turn, FloorId floor) {
    if (turn.get(field::BUILT, floor))
        return;
    const Floor& plan = turn.world().floors[floor];
    Random dice(turn.state().seed(), stableHash(plan.id));
    const auto area = std::make_shared<const Area>(turn.world(), floor, generateFloor(plan, dice));
    turn.keepArea(floor, area);
    turn.set(field::BUILT, floor, true);

    const auto someRooms = [&](int count) {
        std::vector<RoomId> rooms(area->roomIds().begin() + 2, area->roomIds().end());
        dice.shuffle(rooms);
        rooms.resize(std::min(rooms.size(), static_cast<std::size_t>(count)));
        return rooms;
    };
    Deck encounters(plan.encounters.size());
    for (const RoomId room : someRooms(plan.encounters.empty() ? 0 : plan.fights))
        for (const Batch& batch : plan.encounters[encounters.draw(dice)])
            spawn(turn, batch, room, CopyIds::Fresh);
    for (const Batch& batch : plan.guardians)
        spawn(turn, batch, plan.stairs, CopyIds::Fresh);
    for (const RoomId room : someRooms(plan.loot ? plan.treasures : 0))
        rollItems(turn, Dice(dice), plan.loot, room, CopyIds::Fresh);
}

} // namespace fogwalk
