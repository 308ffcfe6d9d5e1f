#include "core/solver/Footprint.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/Condition.hpp"
#include "core/model/Effect.hpp"

namespace fogwalk::solver {
namespace {

using Role = ThingRef::Role;

bool namesAnything(const ThingRef& ref) {
    return ref.thing || ref.role != Role::None;
}

/// Adds the footprint of each kind of condition and effect to one.
struct FootprintBuilder {
    const World& world;
    Footprint footprint;

    void reads(Subject subject, std::size_t index = 0) { footprint.reads.push_back({subject, index}); }
    void writes(Subject subject, std::size_t index = 0) { footprint.writes.push_back({subject, index}); }

    static void add(std::vector<Access>& accesses, Subject subject, const ThingRef& ref) {
        if (namesAnything(ref))
            accesses.push_back({subject, ref.thing ? ref.thing.index() : 0, ref.role});
    }
    void reads(Subject subject, const ThingRef& ref) { add(footprint.reads, subject, ref); }
    void writes(Subject subject, const ThingRef& ref) { add(footprint.writes, subject, ref); }

    void reads(const PlaceRef& place) {
        reads(Subject::Place, place.holder);
        if (place.room)
            footprint.rooms.push_back(place.room);
        else
            reads(Subject::Position);
    }

    void compares(Subject subject, std::size_t index, Range range) {
        reads(subject, index);
        footprint.comparisons.emplace_back(Access{subject, index}, range);
    }

    void readsAll(const std::vector<Condition>& parts) {
        for (const Condition& part : parts)
            std::visit(*this, part.test());
    }

    void operator()(const condition::All& all) { readsAll(all.parts); }
    void operator()(const condition::Any& any) { readsAll(any.parts); }
    void operator()(const condition::Flag& test) { reads(Subject::Flag, test.flag.index()); }
    void operator()(const condition::Has& test) { reads(Subject::Possession, test.thing); }
    void operator()(const condition::OnStage& test) { reads(Subject::Possession, test.thing); }
    void operator()(const condition::In& test) { reads(Subject::Room, test.room.index()); }
    void operator()(const condition::InRegion& /*test*/) { reads(Subject::Position); }
    void operator()(const condition::Visited& test) { reads(Subject::Visit, test.room.index()); }
    void operator()(const condition::Is& test) { reads(Subject::State, test.thing); }
    void operator()(const condition::Dark& /*test*/) { reads(Subject::Light); }
    void operator()(const condition::QuestIs& test) { reads(Subject::Quest, test.quest.index()); }
    void operator()(const condition::Ticking& test) { reads(Subject::Timer, test.timer.index()); }
    void operator()(const condition::Chance& /*test*/) { reads(Subject::Dice); }
    void operator()(const condition::OfClass& /*test*/) { reads(Subject::Class); }

    void operator()(const condition::None& none) {
        const std::size_t before = footprint.reads.size();
        readsAll(none.parts);
        append(footprint.negatedReads, std::span(footprint.reads).subspan(before));
    }

    void operator()(const condition::At& test) {
        reads(Subject::Place, test.thing);
        reads(test.place);
    }

    void operator()(const condition::Stat& test) {
        reads(Subject::State, test.fighter);
        test.attribute ? reads(Subject::Attribute, test.attribute.index()) : reads(Subject::Fight);
    }

    void operator()(const condition::Afflicted& test) {
        reads(Subject::State, test.fighter);
        reads(Subject::Fight);
    }

    void operator()(const condition::Compare& test) {
        using Source = condition::Compare::Source;
        switch (test.source) {
        case Source::Counter:
            return compares(Subject::Counter, test.counter.index(), test.range);
        case Source::Turn:
            return compares(Subject::Turn, 0, test.range);
        case Source::Score:
            return compares(Subject::Score, 0, test.range);
        case Source::Money:
            return compares(Subject::Money, 0, test.range);
        case Source::Carried:
            return reads(Subject::Load);
        case Source::Level:
            return reads(Subject::Experience);
        case Source::Foes:
            return reads(Subject::Foes);
        case Source::Depth:
            for (const FloorId floor : world.floors)
                reads(Subject::Visit, world.floors[floor].landing.index());
        }
    }

    void operator()(const effect::Say& /*say*/) {}
    void operator()(const effect::Refuse& /*refuse*/) { writes(Subject::Refusal); }
    void operator()(const effect::SetFlag& set) { writes(Subject::Flag, set.flag.index()); }
    void operator()(const effect::Score& /*score*/) { writes(Subject::Score); }
    void operator()(const effect::Reveal& reveal) { writes(Subject::Exit, reveal.exit.index()); }
    void operator()(const effect::SetTimer& set) { writes(Subject::Timer, set.timer.index()); }
    void operator()(const effect::Raise& raise) { writes(Subject::Event, raise.event.index()); }
    void operator()(const effect::SetQuest& set) { writes(Subject::Quest, set.quest.index()); }
    void operator()(const effect::End& /*end*/) { writes(Subject::Ending); }
    void operator()(const effect::Refuel& refuel) { writes(Subject::State, refuel.thing); }
    void operator()(const effect::Remove& remove) { writes(Subject::Place, remove.thing); }
    void operator()(const effect::DropLoot& loot) { writes(Subject::Loot, loot.table.index()); }

    void operator()(const effect::Move& move) {
        writes(Subject::Place, move.thing);
        if (move.thing.thing != PLAYER || !move.place.room)
            reads(move.place);
    }

    void operator()(const effect::Count& count) {
        writes(Subject::Counter, count.counter.index());
        if (count.amount)
            return;
        reads(Subject::Number);
        reads(Subject::Counter, count.counter.index());
        writes(Subject::Refusal);
    }

    void operator()(const effect::SetAspect& set) {
        writes(Subject::State, set.thing);
        if (set.aspect == Aspect::Worn && set.value)
            writes(Subject::Place, set.thing);
    }

    void operator()(const effect::Perform& other) {
        reads(Subject::Possession, other.item);
        reads(Subject::Possession, other.target);
        writes(Subject::Action, other.verb.index());
    }

    void operator()(const effect::Branch& branch) {
        std::visit(*this, branch.test.test());
        append(footprint.consequences, std::array{std::cref(branch.then), std::cref(branch.otherwise)});
    }

    void operator()(const effect::Adjust& change) {
        reads(Subject::State, change.fighter);
        reads(Subject::Fight);
        writes(Subject::Fight);
        if (!change.harms)
            return;
        writes(Subject::Harm);
        if (namesAnything(change.fighter))
            writes(Subject::Place, change.fighter); // It may be defeated.
    }

    void operator()(const effect::Inflict& set) {
        reads(Subject::State, set.fighter);
        reads(Subject::Fight);
        writes(Subject::Fight);
        if (!set.turns)
            return;
        footprint.consequences.push_back(std::cref(world.statuses[set.status].eachTurn));
        if (world.statuses[set.status].stuns)
            writes(Subject::Stun);
    }

    void operator()(const effect::Pay& pay) {
        reads(Subject::Money);
        writes(Subject::Money);
        if (pay.amount < 0)
            writes(Subject::Refusal);
    }

    void operator()(const effect::Teach& lesson) {
        if (lesson.attribute)
            writes(Subject::Attribute, lesson.attribute.index());
        else
            writes(lesson.ability ? Subject::Fight : Subject::Experience);
    }

    void operator()(const effect::Escape& /*escape*/) {
        reads(Subject::Origin);
        writes(Subject::Position);
    }
};

} // namespace

bool Footprint::uses(Role role) const {
    const auto hasRole = [role](const Access& access) { return access.role == role; };
    return findIf(reads, hasRole) || findIf(writes, hasRole);
}

Footprint footprintOf(const World& world, const Condition& condition) {
    FootprintBuilder builder{world};
    std::visit(builder, condition.test());
    return std::move(builder.footprint);
}

Footprint footprintOf(const World& world, const Effect& effect) {
    FootprintBuilder builder{world};
    std::visit(builder, effect.change());
    return std::move(builder.footprint);
}

Footprint footprintOf(const ActionDefinition& action) {
    return {action.reads, action.writes};
}

} // namespace fogwalk::solver
