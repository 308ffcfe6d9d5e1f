#include "tests/support/Arena.hpp"

#include "core/game/rpg/Stats.hpp"
#include "core/game/rpg/Trade.hpp"
#include "tests/support/Fixtures.hpp"

namespace fogwalk {

std::shared_ptr<const World> arena() {
    static const std::shared_ptr<const World> world = worldAt(fixturePath("worlds/arena"));
    return world;
}

Arena::Arena(std::uint64_t seed, std::shared_ptr<const World> world)
    : world_(std::move(world)), seed_(seed), game_(world_, GameState::beginningOf(*world_, seed)) {
    game_.start();
}

void Arena::begin(const CharacterChoice& character) {
    game_ = Game(world_, GameState::beginningOf(*world_, seed_));
    game_.start(character);
}

ThingId Arena::within(std::string_view item, Place place) const {
    for (const ThingId thing : view().contents(place))
        if (view()[view().baseOf(thing)].id == item)
            return thing;
    return {};
}

ThingId Arena::trader() const {
    return shopkeeperHere(view());
}

int Arena::attribute(std::string_view id) const {
    return attributeOf(view(), PLAYER, world_->attributes.find(id));
}

int Arena::health(ThingId fighter) const {
    return amountOf(view(), fighter, world_->rpg.vital);
}

} // namespace fogwalk
