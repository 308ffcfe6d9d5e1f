#include "core/game/Conditions.hpp"

#include "core/base/Hash.hpp"
#include "core/game/Perception.hpp"

namespace fogwalk {
namespace {

/// Answers each kind of condition.
struct Judge {
    const Scene& scene;
    Objects objects;

    bool operator()(const Condition& part) const { return std::visit(*this, part.test); }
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
        const ThingId thing = objects[has.thing];
        return thing && scene.isWithin(thing, PLAYER);
    }

    bool operator()(const condition::At& at) const {
        const ThingId thing = objects[at.thing];
        const Place place = resolve(scene, at.place, objects);
        return thing && place && (scene.isWithin(thing, place) || isBackdropOf(scene, thing, place.room()));
    }

    bool operator()(const condition::OnStage& on) const {
        const ThingId thing = objects[on.thing];
        return thing && (scene.roomOf(thing) || scene[thing].traits.door);
    }

    bool operator()(const condition::Is& is) const {
        const ThingId thing = objects[is.thing];
        return thing && scene.is(thing, is.aspect);
    }

    bool operator()(const condition::Compare& compare) const {
        using Source = condition::Compare::Source;
        if (compare.source == Source::Counter)
            return compare.range.contains(scene.get(field::COUNTER, compare.counter));
        if (compare.source == Source::Carried)
            return compare.range.contains(loadOf(scene, PLAYER));
        return compare.range.contains(scene.get(compare.source == Source::Turn ? field::TURN : field::SCORE));
    }

    bool operator()(const condition::QuestIs& is) const {
        return scene.get(field::QUEST_STATUS, is.quest) == is.status &&
               (is.stage < 0 || scene.get(field::QUEST_STAGE, is.quest) == is.stage);
    }

    bool operator()(const condition::Chance& chance) const {
        const auto turn = static_cast<std::uint64_t>(scene.get(field::TURN));
        const std::uint64_t throwOfDice = scramble(scramble(scramble(scene.state().seed()) + turn) ^ chance.salt);
        return static_cast<int>(throwOfDice % 100) < chance.percent;
    }
};

} // namespace

Place resolve(const Scene& scene, const PlaceRef& ref, Objects objects) {
    if (ref.holder.thing || ref.holder.role != ThingRef::Role::None)
        return objects[ref.holder];
    return ref.room ? ref.room : scene.here();
}

bool holds(const Scene& scene, const Condition& condition, Objects objects) {
    return Judge{scene, objects}(condition);
}

} // namespace fogwalk
