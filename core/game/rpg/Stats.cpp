#include "core/game/rpg/Stats.hpp"

#include "core/base/Algorithms.hpp"

namespace fogwalk {
namespace {

template <class Key>
const Formula* formulaFor(const std::vector<std::pair<Key, Formula>>& own, Key key) {
    const auto found = std::ranges::find(own, key, &std::pair<Key, Formula>::first);
    return found == own.end() ? nullptr : &found->second;
}

std::int64_t sumFor(const std::vector<Modifier>& modifiers, AttributeId attribute) {
    std::int64_t sum = 0;
    for (const Modifier& modifier : modifiers)
        sum += modifier.attribute == attribute ? modifier.by : 0;
    return sum;
}

} // namespace

int bounded(std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, -LARGEST_STAT, LARGEST_STAT));
}

ClassId classOf(const Scene& scene) {
    return std::max(scene.get(field::CLASS), ClassId(0));
}

const Fighter* fighterOf(const Scene& scene, ThingId thing) {
    if (!thing || !scene.world().isRpg())
        return nullptr;
    return thing == PLAYER ? &scene.world().classes[classOf(scene)].fighter : scene[thing].fighter.get();
}

int levelOf(const Scene& scene, ThingId fighter) {
    if (scene[fighter].kind == Thing::Kind::Creature)
        return scene[fighter].fighter->level;
    const std::vector<int>& levels = scene.world().rpg.levels;
    return static_cast<int>(std::ranges::upper_bound(levels, scene.get(field::EXPERIENCE)) - levels.begin()) + 1;
}

int attributeOf(const Scene& scene, ThingId fighter, AttributeId attribute) {
    const World& world = scene.world();
    const Fighter* numbers = fighterOf(scene, fighter);
    const Formula* own = numbers ? formulaFor(numbers->attributes, attribute) : nullptr;
    std::int64_t value = own ? evaluate(scene, *own, fighter) : world.attributes[attribute].base;
    if (fighter == PLAYER) {
        value += scene.get(field::TRAINED, attribute);
        for (const ThingId thing :
             scene.contents(PLAYER, [&](const Thing& gear) { return sumFor(gear.gear.modifiers, attribute) != 0; }))
            value += scene.is(thing, Aspect::Worn) ? sumFor(scene[thing].gear.modifiers, attribute) : 0;
    }
    for (const StatusId status : world.statuses)
        if (const std::int64_t change = sumFor(world.statuses[status].modifiers, attribute);
            change != 0 && scene.get(field::STATUS_END, scene.stat(fighter, status)) != 0)
            value += change;
    return bounded(value);
}

int evaluate(const Scene& scene, const Formula& formula, ThingId user, ThingId target) {
    std::int64_t sum = 0;
    for (const Formula::Term& term : formula.terms) {
        const ThingId whose = term.ofTarget && target ? target : user;
        std::int64_t value = 1;
        if (term.source != Formula::Term::Source::One)
            value = term.attribute ? attributeOf(scene, whose, term.attribute) : levelOf(scene, whose);
        sum += bounded(value * term.times / term.over);
    }
    return bounded(sum);
}

Range rangeOf(const Scene& scene, const Amount& amount, ThingId user, ThingId target, int floor) {
    const int least = std::max(evaluate(scene, amount.least, user, target), floor);
    return {least, std::max(evaluate(scene, amount.most, user, target), least)};
}

int maximumOf(const Scene& scene, ThingId fighter, ResourceId resource) {
    const Fighter* numbers = fighterOf(scene, fighter);
    if (!numbers)
        return 0;
    const Formula* own = formulaFor(numbers->resources, resource);
    return std::max(evaluate(scene, own ? *own : scene.world().resources[resource].most, fighter),
                    resource == scene.world().rpg.vital ? 1 : 0);
}

int amountOf(const Scene& scene, ThingId fighter, ResourceId resource) {
    const int left = maximumOf(scene, fighter, resource) - scene.get(field::SPENT, scene.stat(fighter, resource));
    return std::max(left, resource == scene.world().rpg.vital && !isDown(scene, fighter) ? 1 : 0);
}

bool isDown(const Scene& scene, ThingId fighter) {
    return scene.world().isRpg() &&
           scene.get(field::SPENT, scene.stat(fighter, scene.world().rpg.vital)) == field::ALL_SPENT;
}

std::vector<StatusId> statusesOf(const Scene& scene, ThingId fighter) {
    std::vector<StatusId> statuses;
    for (const StatusId status : scene.world().statuses)
        if (scene.get(field::STATUS_END, scene.stat(fighter, status)) != 0)
            statuses.push_back(status);
    return statuses;
}

bool isStunned(const Scene& scene, ThingId fighter) {
    return std::ranges::any_of(statusesOf(scene, fighter),
                               [&](StatusId status) { return scene.world().statuses[status].stuns; });
}

std::vector<AbilityId> abilitiesOf(const Scene& scene, ThingId fighter) {
    const Fighter* numbers = fighterOf(scene, fighter);
    if (!numbers)
        return {};
    const std::span<const AbilityId> shared = scene.world().rpg.abilities;
    const std::span<const AbilityId> usual = shared.first(std::min<std::size_t>(shared.size(), 1));
    std::vector<AbilityId> abilities;
    if (fighter == PLAYER)
        append(abilities, usual);
    for (const auto& [ability, level] : numbers->abilities)
        if (level <= levelOf(scene, fighter))
            addOnce(abilities, ability);
    for (const AbilityId ability : scene.world().abilities)
        if (fighter == PLAYER && scene.get(field::LEARNT, ability))
            addOnce(abilities, ability);
    for (const AbilityId ability : fighter == PLAYER ? shared : usual)
        addOnce(abilities, ability);
    return abilities;
}

int depthReached(const Scene& scene) {
    int depth = 0;
    for (const FloorId id : scene.world().floors)
        if (const Floor& floor = scene.world().floors[id]; scene.hasVisited(floor.landing))
            depth = std::max(depth, floor.depth);
    return depth;
}

} // namespace fogwalk
