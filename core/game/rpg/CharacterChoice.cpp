#include "core/game/rpg/CharacterChoice.hpp"

#include "core/game/Copies.hpp"
#include "core/game/Effects.hpp"
#include "core/game/rpg/Stats.hpp"

namespace fogwalk {

void becomeCharacter(Turn& turn, const CharacterChoice& choice) {
    const World& world = turn.world();
    if (!world.isRpg())
        return;
    turn.set(field::CLASS, std::max(choice.role, ClassId(0)));
    turn.set(field::STORY, choice.story);
    const std::vector<int> points = choice.points.empty() ? evenPoints(world) : choice.points;
    for (const AttributeId attribute : world.attributes)
        turn.set(field::TRAINED, attribute, points.at(attribute.index()));

    const CharacterClass& role = world.classes[classOf(turn)];
    turn.set(field::MONEY, role.money);
    for (const ThingCount& batch : role.wears)
        setAspect(turn, spawn(turn, batch, PLAYER).front(), Aspect::Worn, true);
    for (const ThingCount& batch : role.items)
        spawn(turn, batch, PLAYER);
}

std::vector<int> evenPoints(const World& world) {
    std::vector<int> points(world.attributes.size());
    for (int left = world.rpg.points, round = 0; round < world.rpg.points; ++round)
        for (const AttributeId attribute : world.attributes)
            if (world.attributes[attribute].trainable && left-- > 0)
                ++points[attribute.index()];
    return points;
}

} // namespace fogwalk
