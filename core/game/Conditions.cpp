#include "core/game/Conditions.hpp"

#include "core/base/Hash.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Selections.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/model/Condition.hpp"

namespace fogwalk {
namespace {

/// Answers each kind of condition.
struct ConditionEvaluator {
    const StateView& view;
    Objects objects;

    /// A kind without an overload would convert to a Condition, and recurse for ever.
    bool operator()(const auto& kind) const = delete;

    bool operator()(const Condition& part) const { return std::visit(*this, part.test()); }
    bool operator()(const condition::All& all) const { return std::ranges::all_of(all.parts, *this); }
    bool operator()(const condition::Any& any) const { return std::ranges::any_of(any.parts, *this); }
    bool operator()(const condition::None& none) const { return std::ranges::none_of(none.parts, *this); }
    bool operator()(const condition::Flag& flag) const { return view.get(field::FLAG, flag.flag); }
    bool operator()(const condition::In& in) const { return view.here() == in.room; }
    bool operator()(const condition::InRegion& in) const { return view[view.here()].region == in.region; }
    bool operator()(const condition::Visited& visited) const { return view.hasVisited(visited.room); }
    bool operator()(const condition::Dark& /*dark*/) const { return !canSee(view); }
    bool operator()(const condition::Ticking& ticking) const { return view.get(field::TIMER, ticking.timer) != 0; }

    bool operator()(const condition::Has& has) const {
        return static_cast<bool>(view.findWithin(objects[has.thing], PLAYER));
    }

    bool operator()(const condition::At& at) const {
        const ThingId thing = objects[at.thing];
        const Place place = resolve(view, at.place, objects);
        return thing && place && (view.findWithin(thing, place) || isBackdropOf(view, thing, place.room()));
    }

    bool operator()(const condition::OnStage& on) const {
        const ThingId thing = view.atHand(objects[on.thing]);
        return thing && (view.roomOf(thing) || view[thing].traits.door);
    }

    bool operator()(const condition::Is& is) const {
        const ThingId thing = objects[is.thing];
        if (thing && is.aspect == Aspect::Worn && view.isPattern(thing))
            return std::ranges::any_of(view.contents(PLAYER, [&](const Thing& held) { return held.base == thing; }),
                                       [&](ThingId held) { return view.is(held, is.aspect); });
        return thing && view.is(view.atHand(thing), is.aspect);
    }

    bool operator()(const condition::Compare& compare) const { return compare.range.contains(numberFor(compare)); }

    bool operator()(const condition::Measure& measure) const {
        const std::optional<int> value = evaluate(view, measure.quantity, objects);
        return value && measure.range.contains(*value);
    }

    int numberFor(const condition::Compare& compare) const {
        using enum condition::Compare::Source;
        // clang-format off
        switch (compare.source) {
        case Counter: return view.get(field::COUNTER, compare.counter);
        case Turn:    return view.get(field::TURN);
        case Score:   return view.get(field::SCORE);
        case Carried: return view.loadOf(PLAYER);
        case Money:   return view.get(field::MONEY);
        case Level:   return levelOf(view, PLAYER);
        case Depth:   return depthReached(view);
        case Foes:    return static_cast<int>(foesHere(view).size());
        }
        // clang-format on
        return 0;
    }

    bool operator()(const condition::Stat& stat) const {
        const ThingId fighter = view.atHand(objects[stat.fighter]);
        if (!fighterOf(view, fighter))
            return false;
        if (stat.attribute)
            return stat.range.contains(attributeOf(view, fighter, stat.attribute));
        const std::int64_t most = maximumOf(view, fighter, stat.resource);
        return stat.range.contains(
            most == 0 ? 100 : static_cast<int>(std::int64_t{100} * amountOf(view, fighter, stat.resource) / most));
    }

    bool operator()(const condition::Afflicted& afflicted) const {
        const ThingId fighter = view.atHand(objects[afflicted.fighter]);
        return fighter && view.get(field::STATUS_END, view.stat(fighter, afflicted.status)) != 0;
    }

    bool operator()(const condition::OfClass& of) const { return classOf(view) == of.role; }

    bool operator()(const condition::QuestIs& is) const {
        return view.get(field::QUEST_STATUS, is.quest) == is.status &&
               (is.stage < 0 || view.get(field::QUEST_STAGE, is.quest) == is.stage);
    }

    bool operator()(condition::Chance chance) const {
        if (objects.each)
            chance.salt ^= scramble(objects.each.index());
        if (view.observer())
            return view.observer()->luck(chance, view.state().get(field::TURN));
        const auto turn = static_cast<std::uint64_t>(view.get(field::TURN));
        const std::uint64_t throwOfDice = scramble(scramble(scramble(view.state().seed()) + turn) ^ chance.salt);
        return static_cast<int>(throwOfDice % 100) < chance.percent;
    }
};

} // namespace

Place resolve(const StateView& view, const PlaceRef& ref, Objects objects) {
    if (ref.holder.isGiven())
        return view.atHand(objects[ref.holder]);
    if (ref.beside.isGiven()) {
        const ThingId thing = view.atHand(objects[ref.beside]);
        return thing ? view.locate(thing) : RoomId();
    }
    return ref.room ? ref.room : view.here();
}

bool holds(const StateView& view, const Condition& condition, Objects objects) {
    return ConditionEvaluator{view, objects}(condition);
}

} // namespace fogwalk
