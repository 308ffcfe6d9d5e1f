#include "core/game/Conditions.hpp"

#include "core/base/Hash.hpp"
#include "core/game/Perception.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/model/Condition.hpp"

namespace fogwalk {
namespace {

/// Answers each kind of condition.
struct Judge {
    const Scene& scene;
    Objects objects;

    bool operator()(const Condition& part) const { return std::visit(*this, part.test()); }
    bool operator()(const condition::All& all) const { return std::ranges::all_of(all.parts, *this); }
    bool operator()(const condition::Any& any) const { return std::ranges::any_of(any.parts, *this); }
    bool operator()(const condition::None& none) const { return std::ranges::none_of(none.parts, *this); }
    bool operator()(const condition::Flag& flag) const { return scene.get(field::FLAG, flag.flag); }
    bool operator()(const condition::In& in) const { return scene.here() == in.room; }
    bool operator()(const condition::InRegion& in) const { return scene[scene.here()].region == in.region; }
    bool operator()(const condition::Visited& visited) const { return scene.hasVisited(visited.room); }
    bool operator()(const condition::Dark& /*dark*/) const { return !canSee(scene); }
    bool operator()(const condition::Ticking& ticking) const { return scene.get(field::TIMER, ticking.timer) != 0; }

    bool operator()(const condition::Has& has) const {
        return static_cast<bool>(scene.findWithin(objects[has.thing], PLAYER));
    }

    bool operator()(const condition::At& at) const {
        const ThingId thing = objects[at.thing];
        const Place place = resolve(scene, at.place, objects);
        return thing && place && (scene.findWithin(thing, place) || isBackdropOf(scene, thing, place.room()));
    }

    bool operator()(const condition::OnStage& on) const {
        const ThingId thing = scene.atHand(objects[on.thing]);
        return thing && (scene.roomOf(thing) || scene[thing].traits.door);
    }

    bool operator()(const condition::Is& is) const {
        const ThingId thing = objects[is.thing];
        if (thing && is.aspect == Aspect::Worn && scene.isPattern(thing))
            return std::ranges::any_of(scene.contents(PLAYER, [&](const Thing& held) { return held.base == thing; }),
                                       [&](ThingId held) { return scene.is(held, is.aspect); });
        return thing && scene.is(scene.atHand(thing), is.aspect);
    }

    bool operator()(const condition::Compare& compare) const { return compare.range.contains(numberFor(compare)); }

    int numberFor(const condition::Compare& compare) const {
        using enum condition::Compare::Source;
        // clang-format off
        switch (compare.source) {
        case Counter: return scene.get(field::COUNTER, compare.counter);
        case Turn:    return scene.get(field::TURN);
        case Score:   return scene.get(field::SCORE);
        case Carried: return scene.loadOf(PLAYER);
        case Money:   return scene.get(field::MONEY);
        case Level:   return levelOf(scene, PLAYER);
        case Depth:   return depthReached(scene);
        case Foes:    return static_cast<int>(foesHere(scene).size());
        }
        // clang-format on
        return 0;
    }

    bool operator()(const condition::Stat& stat) const {
        const ThingId fighter = scene.atHand(objects[stat.fighter]);
        if (!fighterOf(scene, fighter))
            return false;
        if (stat.attribute)
            return stat.range.contains(attributeOf(scene, fighter, stat.attribute));
        const std::int64_t most = maximumOf(scene, fighter, stat.resource);
        return stat.range.contains(
            most == 0 ? 100 : static_cast<int>(std::int64_t{100} * amountOf(scene, fighter, stat.resource) / most));
    }

    bool operator()(const condition::Afflicted& afflicted) const {
        const ThingId fighter = scene.atHand(objects[afflicted.fighter]);
        return fighter && scene.get(field::STATUS_END, scene.stat(fighter, afflicted.status)) != 0;
    }

    bool operator()(const condition::OfClass& of) const { return classOf(scene) == of.role; }

    bool operator()(const condition::QuestIs& is) const {
        return scene.get(field::QUEST_STATUS, is.quest) == is.status &&
               (is.stage < 0 || scene.get(field::QUEST_STAGE, is.quest) == is.stage);
    }

    bool operator()(const condition::Chance& chance) const {
        if (scene.watcher())
            return scene.watcher()->luck(chance, scene.state().get(field::TURN));
        const auto turn = static_cast<std::uint64_t>(scene.get(field::TURN));
        const std::uint64_t throwOfDice = scramble(scramble(scramble(scene.state().seed()) + turn) ^ chance.salt);
        return static_cast<int>(throwOfDice % 100) < chance.percent;
    }
};

} // namespace

Place resolve(const Scene& scene, const PlaceRef& ref, Objects objects) {
    if (ref.holder.thing || ref.holder.role != ThingRef::Role::None)
        return scene.atHand(objects[ref.holder]);
    return ref.room ? ref.room : scene.here();
}

bool holds(const Scene& scene, const Condition& condition, Objects objects) {
    return Judge{scene, objects}(condition);
}

} // namespace fogwalk
