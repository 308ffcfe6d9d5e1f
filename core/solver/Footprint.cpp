#include "core/solver/Footprint.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/Condition.hpp"
#include "core/model/Effect.hpp"
#include "core/model/Selection.hpp"

namespace fogwalk::solver {
namespace {

using Role = ThingRef::Role;

/// The counter or the property that `term` is a multiple of, or a sum of.
Access numberIn(const Quantity::Term& term) {
    return term.counter ? Access{Subject::Counter, term.counter.index()}
                        : Access{Subject::Property, term.property.index()};
}

/// Adds the footprint of each kind of condition and effect to one.
struct FootprintBuilder {
    const World& world;
    Footprint footprint;

    void reads(Subject subject, std::size_t index = 0) { footprint.reads.push_back({subject, index}); }
    void writes(Subject subject, std::size_t index = 0) { footprint.writes.push_back({subject, index}); }

    static void add(std::vector<Access>& accesses, Subject subject, const ThingRef& ref) {
        if (ref.isGiven())
            accesses.push_back({subject, ref.thing ? ref.thing.index() : 0, ref.role});
    }
    void reads(Subject subject, const ThingRef& ref) { add(footprint.reads, subject, ref); }
    void writes(Subject subject, const ThingRef& ref) { add(footprint.writes, subject, ref); }

    void reads(const PlaceRef& place) {
        reads(Subject::Place, place.holder);
        reads(Subject::Place, place.beside);
        if (place.room)
            footprint.rooms.push_back(place.room);
        else
            reads(Subject::Position);
    }

    /// The things that `selection` may pick, and that can add to a sum of `summed` if that is given.
    std::vector<ThingRef> candidatesOf(const Selection& selection, PropertyId summed) const {
        if (!selection.same.empty())
            return {selection.same.front()};
        std::vector<ThingRef> things;
        for (const ThingId id : world.things)
            if (const Thing& thing = world.things[id];
                thing.base == id && selection.admits(thing) && (!summed || world.addsTo(summed, thing)))
                things.push_back({id});
        return things;
    }

    /// Adds what it takes to tell which of the `candidates` are picked. More of them may be as bad as fewer.
    void reads(const Selection& selection, const std::vector<ThingRef>& candidates) {
        const std::size_t before = footprint.reads.size();
        for (const ThingRef& ref : selection.same)
            reads(Subject::State, ref);
        for (const ThingRef& ref : candidates)
            reads(selection.place ? Subject::Place : Subject::Possession, ref);
        if (selection.place)
            reads(*selection.place);
        const Footprint test = footprintOf(world, selection.test);
        for (const Access& access : test.reads) {
            if (access.role != Role::Each)
                footprint.reads.push_back(access);
            for (const ThingRef& ref : access.role == Role::Each ? std::span(candidates) : std::span<const ThingRef>())
                reads(access.subject, ref);
        }
        append(footprint.negatedReads, std::span(footprint.reads).subspan(before));
        append(footprint.comparisons, test.comparisons);
        append(footprint.operands, test.operands);
        append(footprint.rooms, test.rooms);
    }

    /// Adds what it takes to work out `quantity`.
    void reads(const Quantity& quantity) {
        for (const Quantity::Term& term : quantity.terms) {
            reads(Subject::State, term.thing);
            footprint.weighsLoad |= term.selection.place && term.selection.place->holder.thing == PLAYER;
            if (term.source == Quantity::Term::Source::Count || term.source == Quantity::Term::Source::Sum) {
                footprint.tallies = true;
                reads(term.selection, candidatesOf(term.selection, term.property));
            }
            if (term.source != Quantity::Term::Source::Count) {
                footprint.reads.push_back(numberIn(term));
                footprint.operands.push_back(numberIn(term));
            }
        }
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

    void operator()(const condition::Measure& test) {
        const std::vector<Quantity::Term>& terms = test.quantity.terms;
        if (terms.size() != 1 || terms.front().times != 1 || test.quantity.constant != 0 ||
            (!terms.front().counter && terms.front().source != Quantity::Term::Source::Property))
            return reads(test.quantity);
        reads(Subject::State, terms.front().thing);
        compares(numberIn(terms.front()).subject, numberIn(terms.front()).index, test.range);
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
    void operator()(const effect::Show& /*show*/) {}
    void operator()(const effect::Play& /*play*/) {}
    void operator()(const effect::Refuse& /*refuse*/) { writes(Subject::Refusal); }
    void operator()(const effect::SetFlag& set) { writes(Subject::Flag, set.flag.index()); }
    void operator()(const effect::Continue& /*onward*/) { writes(Subject::Refusal); }
    void operator()(const effect::Send& send) { writes(Subject::State, ThingRef{send.npc}); }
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
        if (!move.rooms.empty()) {
            reads(Subject::Dice);
            append(footprint.rooms, move.rooms);
        } else if (move.thing.thing != PLAYER || !move.place.room) {
            reads(move.place);
        }
    }

    void operator()(const effect::Count& count) {
        footprint.writes.push_back(numberChangedBy(count));
        reads(Subject::State, count.thing);
        if (count.amount)
            return reads(*count.amount);
        reads(Subject::Number);
        footprint.reads.push_back(numberChangedBy(count));
        writes(Subject::Refusal);
    }

    void operator()(const effect::Write& write) {
        writes(Subject::Property, write.property.index());
        reads(Subject::State, write.thing);
        if (!write.text)
            reads(Subject::Number);
    }

    void operator()(const effect::Each& each) {
        reads(each.selection, footprint.each.emplace(candidatesOf(each.selection, {})));
        footprint.consequences.push_back(std::cref(each.effects));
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
        reads(Subject::State, other.actor);
        if (other.actor.thing != PLAYER)
            writes(Subject::Place, other.actor);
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
        if (change.fighter.isGiven())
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

Access numberChangedBy(const effect::Count& count) {
    if (count.store == effect::Count::Store::Score)
        return {Subject::Score};
    return count.counter ? Access{Subject::Counter, count.counter.index()}
                         : Access{Subject::Property, count.property.index()};
}

void gatherFootprint(const World& world, const Effects& effects, const std::function<bool(const Effect&)>& isActive,
                     Footprint& all) {
    if (findIf(all.consequences, [&](const Effects& known) { return &known == &effects; }))
        return;
    all.consequences.push_back(std::cref(effects));
    for (const Effect& effect : effects) {
        if (!isActive(effect))
            continue;
        const Footprint own = footprintOf(world, effect);
        append(all.reads, own.reads);
        append(all.writes, own.writes);
        for (const Effects& further : own.consequences)
            gatherFootprint(world, further, isActive, all);
    }
}

bool Footprint::readsWhatIsTyped() const {
    return findIf(reads, [](const Access& access) { return access.subject == Subject::Number; });
}

bool Footprint::performs() const {
    return findIf(writes, [](const Access& access) { return access.subject == Subject::Action; });
}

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
