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

ClassId classOf(const StateView& view) {
    return std::max(view.get(field::CLASS), ClassId(0));
}

const Fighter* fighterOf(const StateView& view, ThingId thing) {
    if (!thing || !view.world().isRpg())
        return nullptr;
    return thing == PLAYER ? &view.world().classes[classOf(view)].fighter : view[thing].fighter.get();
}

int levelOf(const StateView& view, ThingId fighter) {
    if (view[fighter].kind == Thing::Kind::Creature)
        return view[fighter].fighter->level;
    const std::vector<int>& levels = view.world().rpg.levels;
    return static_cast<int>(std::ranges::upper_bound(levels, view.get(field::EXPERIENCE)) - levels.begin()) + 1;
}

int attributeOf(const StateView& view, ThingId fighter, AttributeId attribute) {
    const World& world = view.world();
    const Fighter* numbers = fighterOf(view, fighter);
    const Formula* own = numbers ? formulaFor(numbers->attributes, attribute) : nullptr;
    std::int64_t value = own ? evaluate(view, *own, fighter) : world.attributes[attribute].base;
    if (fighter == PLAYER) {
        value += view.get(field::TRAINED, attribute);
        for (const ThingId thing :
             view.contents(PLAYER, [&](const Thing& gear) { return sumFor(gear.gear.modifiers, attribute) != 0; }))
            value += view.is(thing, Aspect::Worn) ? sumFor(view[thing].gear.modifiers, attribute) : 0;
    }
    for (const StatusId status : world.statuses)
        if (const std::int64_t change = sumFor(world.statuses[status].modifiers, attribute);
            change != 0 && view.get(field::STATUS_END, view.stat(fighter, status)) != 0)
            value += change;
    return bounded(value);
}

int evaluate(const StateView& view, const Formula& formula, ThingId user, ThingId target) {
    std::int64_t sum = 0;
    for (const Formula::Term& term : formula.terms) {
        const ThingId whose = term.ofTarget && target ? target : user;
        std::int64_t value = 1;
        if (term.source != Formula::Term::Source::One)
            value = term.attribute ? attributeOf(view, whose, term.attribute) : levelOf(view, whose);
        sum += bounded(value * term.times / term.over);
    }
    return bounded(sum);
}

Range rangeOf(const StateView& view, const Amount& amount, ThingId user, ThingId target, int floor) {
    const int least = std::max(evaluate(view, amount.least, user, target), floor);
    return {least, std::max(evaluate(view, amount.most, user, target), least)};
}

int maximumOf(const StateView& view, ThingId fighter, ResourceId resource) {
    const Fighter* numbers = fighterOf(view, fighter);
    if (!numbers)
        return 0;
    const Formula* own = formulaFor(numbers->resources, resource);
    return std::max(evaluate(view, own ? *own : view.world().resources[resource].most, fighter),
                    resource == view.world().rpg.vital ? 1 : 0);
}

int amountOf(const StateView& view, ThingId fighter, ResourceId resource) {
    const int left = maximumOf(view, fighter, resource) - view.get(field::SPENT, view.stat(fighter, resource));
    return std::max(left, resource == view.world().rpg.vital && !isDown(view, fighter) ? 1 : 0);
}

bool isDown(const StateView& view, ThingId fighter) {
    return view.world().isRpg() &&
           view.get(field::SPENT, view.stat(fighter, view.world().rpg.vital)) == field::ALL_SPENT;
}

bool isSpeechless(const StateView& view, ThingId thing) {
    if (!thing || !view[thing].npc || !view[thing].fighter)
        return false;
    const Unobserved ifNumbersMatter(view.observer(), FightNumbers());
    return isDown(view, thing);
}

std::vector<StatusId> statusesOf(const StateView& view, ThingId fighter) {
    std::vector<StatusId> statuses;
    for (const StatusId status : view.world().statuses)
        if (view.get(field::STATUS_END, view.stat(fighter, status)) != 0)
            statuses.push_back(status);
    return statuses;
}

bool isStunned(const StateView& view, ThingId fighter) {
    return std::ranges::any_of(statusesOf(view, fighter),
                               [&](StatusId status) { return view.world().statuses[status].stuns; });
}

std::vector<AbilityId> abilitiesOf(const StateView& view, ThingId fighter) {
    const Fighter* numbers = fighterOf(view, fighter);
    if (!numbers)
        return {};
    const std::span<const AbilityId> shared = view.world().rpg.abilities;
    const std::span<const AbilityId> usual = shared.first(std::min<std::size_t>(shared.size(), 1));
    std::vector<AbilityId> abilities;
    if (fighter == PLAYER)
        append(abilities, usual);
    for (const auto& [ability, level] : numbers->abilities)
        if (level <= levelOf(view, fighter))
            addOnce(abilities, ability);
    std::vector<AbilityId> learnt;
    for (const AbilityId ability : view.world().abilities)
        if (fighter == PLAYER && view.get(field::LEARNT, ability))
            learnt.push_back(ability);
    std::ranges::stable_sort(learnt, {}, [&](AbilityId one) { return view.state().get(field::LEARNT_AS, one); });
    for (const AbilityId ability : learnt)
        addOnce(abilities, ability);
    for (const AbilityId ability : fighter == PLAYER ? shared : usual)
        addOnce(abilities, ability);
    return abilities;
}

int depthReached(const StateView& view) {
    int depth = 0;
    for (const FloorId id : view.world().floors)
        if (const Floor& floor = view.world().floors[id]; view.hasVisited(floor.landing))
            depth = std::max(depth, floor.depth);
    return depth;
}

} // namespace fogwalk
