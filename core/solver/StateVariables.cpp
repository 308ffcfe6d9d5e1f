#include "core/solver/StateVariables.hpp"

#include "core/game/FieldDescriptors.hpp"
#include "core/game/Properties.hpp"
#include "core/game/Turn.hpp"
#include "core/game/rpg/Floors.hpp"

#include <fmt/format.h>

#include <numeric>

namespace fogwalk::solver {
namespace {

/// Paces with a longer common period than this make a search that would not end anyway.
constexpr std::int64_t LONGEST_PERIOD = 1'000'000'000;
/// How many copies of a kind are followed beyond those that one effect makes.
constexpr int SPARE_COPIES = 3;
/// Into how many parts a stack can be split.
constexpr int MOST_PARTS = 5;
/// How far a stack or a trained attribute may grow beyond its start.
constexpr int MOST_GROWTH = 24;

/// The things that were made in play, by their prototype.
std::map<ThingId, std::vector<ThingId>> copiesIn(const StateView& view) {
    std::map<ThingId, std::vector<ThingId>> copies;
    for (std::size_t index = view.world().things.size(); index < view.things().count; ++index)
        copies[view[ThingId(index)].prototype].emplace_back(index);
    return copies;
}

/// How many cells of `field` each thing has; 0 if its keys are not things.
std::size_t cellsPerThing(const StateView& view, const FieldDescriptor& field) {
    if (field.keys != Domain::Thing)
        return 0;
    return field.subkeys ? writtenCountOf(view, *field.subkeys) : 1;
}

} // namespace

StateVariables::StateVariables(Snapshot start, const Interests& interests)
    : base_(std::move(start)), relevance_(*base_.world, interests), byTable_(TABLE_COUNT), at_(TABLE_COUNT) {
    base_.state = prepared(base_.state);
    addSpares();
    const StateView view = base_.view();
    for (const ThingId thing : view.things())
        addThing(thing);
    addStory();
    addOnces();
    start_.room = view.here();
    for (VariableId variable = 0; variable < size(); ++variable)
        start_.values.push_back(valueIn(view, variable));
}

std::optional<VariableId> StateVariables::loadOf(ThingId holder) const {
    const auto found = loads_.find(holder);
    return found == loads_.end() ? std::nullopt : std::optional(found->second);
}

bool StateVariables::isClock(VariableId variable) const {
    const auto [table, index, isLoad] = cells_[variable];
    return descriptorOf(table, index).clock != FieldDescriptor::Clock::None;
}

bool StateVariables::isExempt(Table table, std::size_t index) const {
    const StateView view = base_.view();
    if (table == Table::Place || descriptorOf(table, index).fits) {
        // What matters has a variable for all that can change about it. The rest is only ever found to be out of the
        // way.
        const ThingId thing(index);
        return table == Table::Place || table == Table::Extra || index >= view.things().count ||
               relevance_.matters(view.baseOf(thing)) || view[thing].npc || table == Table::Worn ||
               table == Table::PutDown;
    }
    if (table == Table::Flag) // A question that has no variable is never due.
        return findIf(world().questions, [&](DialogueId id) { return world().dialogues[id].due == FlagId(index); });
    if (table == Table::Single)
        return index == field::TURN.slot || index == field::ENDING.slot || index == field::MADE.slot ||
               index == field::STORY.slot || index == field::DIALOGUE.slot || index == field::CLASS.slot;
    return table == Table::Prototype || table == Table::Property || table == Table::Built || table == Table::Toggled;
}

std::int32_t StateVariables::valueIn(const StateView& view, VariableId variable) const {
    const auto [table, index, isLoad] = cells_[variable];
    const ThingId thing(index);
    if (isLoad)
        return view.loadOf(thing);
    const std::int32_t value = view.state().cell(table, index);
    if (table == Table::Place)
        return (thing == PLAYER || (view[thing].npc && view.is(thing, Aspect::Following))) &&
                       value == valueOf(view.here())
                   ? BESIDE
                   : value;
    if (table == Table::Visit)
        return std::min(value, 1);
    if (table == Table::Property) {
        const PropertyId property = propertyIn(variable);
        const int number = propertyOf(view, thingOf(variable), property);
        const bool isNumber = world().properties[property].type == Property::Type::Number;
        return isNumber ? relevance_.domainOf(Subject::Property, property.index()).canonical(number) : number;
    }
    if (const FieldDescriptor& field = descriptorOf(table, index); field.holdsTurn() && value != 0)
        return std::max(value - view.get(field::TURN), field.clock == FieldDescriptor::Clock::Deadline ? 1 : 0);
    if (table == Table::Counter)
        return relevance_.domainOf(Subject::Counter, index).canonical(value);
    return table == Table::Single ? singleIn(view, index) : value;
}

std::int32_t StateVariables::singleIn(const StateView& view, std::uint32_t slot) const {
    const std::int32_t value = view.state().cell(Table::Single, slot);
    if (slot == field::TURN.slot) {
        // The turn counts on in rounds of the period once it has passed the last test.
        const int last = std::max(relevance_.domainOf(Subject::Turn).lastBound(), 0);
        return value <= last ? value : last + static_cast<int>((value - last) % period_);
    }
    if (slot == field::SCORE.slot || slot == field::MONEY.slot)
        return relevance_.domainOf(slot == field::SCORE.slot ? Subject::Score : Subject::Money).canonical(value);
    if (slot == field::EXPERIENCE.slot)
        return std::min(value, world().rpg.levels.empty() ? 0 : world().rpg.levels.back());
    if (slot == field::PREVIOUS_ROOM.slot)
        return arenas_.contains(view.here()) || arenas_.contains({}) ? value : 0;
    return value;
}

bool StateVariables::isFollowed(VariableId variable, std::int32_t value) const {
    const auto [table, index, isLoad] = cells_[variable];
    if (table == Table::Counter)
        return relevance_.domainOf(Subject::Counter, index).isFollowed(value);
    if (table == Table::Property && world().properties[propertyIn(variable)].type == Property::Type::Number)
        return relevance_.domainOf(Subject::Property, propertyIn(variable).index()).isFollowed(value);
    if (table == Table::Single && (index == field::SCORE.slot || index == field::MONEY.slot))
        return relevance_.domainOf(index == field::SCORE.slot ? Subject::Score : Subject::Money).isFollowed(value);
    if (table == Table::Trained)
        return std::abs(value - start_.values[variable]) <= MOST_GROWTH;
    if (table != Table::Extra)
        return true;
    std::int64_t most = MOST_GROWTH;
    for (const VariableId other : inTable(Table::Extra))
        most += start_.values[other];
    return value <= most;
}

std::string StateVariables::nameOf(VariableId variable) const {
    const auto [table, index, isLoad] = cells_[variable];
    if (table == Table::Counter)
        return fmt::format("`{}`", world().counters[CounterId(index)].id);
    if (table == Table::Property)
        return fmt::format("`{}`", world().properties[propertyIn(variable)].id);
    if (table == Table::Trained)
        return fmt::format("`{}`", world().attributes[AttributeId(index)].id);
    if (table == Table::Single)
        return index == field::SCORE.slot ? "the score" : "the player's money";
    return fmt::format("`{}`", base_.view().writtenId(thingOf(variable)));
}

void StateVariables::show(const Situation& situation, Journal& journal) const {
    const std::optional<VariableId> clock = find(Table::Single, field::TURN.slot);
    const int turn = clock ? situation.values[*clock] : base_.state.get(field::TURN);
    for (VariableId variable = 0; variable < size(); ++variable) {
        const auto [table, index, isLoad] = cells_[variable];
        std::int32_t value = situation.values[variable];
        if (table == Table::Place)
            value = valueOf(placeFrom(value, situation.room));
        else if (table == Table::Property)
            value ^= world().startOf(base_.view()[thingOf(variable)], propertyIn(variable)).number;
        else if (value != 0 && descriptorOf(table, index).holdsTurn())
            value += turn;
        if (!isLoad && journal.state().cell(table, index) != value)
            journal.apply({table, index, value});
    }
    journal.amend();
}

GameState StateVariables::stateOf(const Situation& situation) const {
    Journal journal(base_.state);
    show(situation, journal);
    return journal.state();
}

std::optional<Situation> StateVariables::situationOf(const GameState& state) const {
    const GameState ready = prepared(state);
    const StateView real(world(), ready);
    const StateView base = base_.view();
    // The copies of one prototype correspond in the order in which they were made.
    std::map<ThingId, std::vector<ThingId>> slots = copiesIn(base);
    std::map<ThingId, ThingId> slotOf;
    std::map<ThingId, ThingId> copyIn;
    for (const auto& [prototype, copies] : copiesIn(real))
        for (std::size_t i = 0; i < copies.size(); ++i)
            if (i < slots[prototype].size())
                copyIn[slotOf[copies[i]] = slots[prototype][i]] = copies[i];
            else if (real.placeOf(copies[i]))
                return std::nullopt;

    Journal journal(base_.state);
    for (const auto [table, index, isLoad] : cells_) {
        const std::size_t stride = isLoad ? 0 : cellsPerThing(base, descriptorOf(table, index));
        std::int32_t value = ready.cell(table, index);
        if (stride > 0 && index / stride >= world().things.size()) {
            const ThingId copy = copyIn[ThingId(index / stride)];
            value = copy ? ready.cell(table, copy.index() * stride + index % stride) : 0;
        }
        if (table == Table::Place && slotOf.contains(std::bit_cast<Place>(value).holder()))
            value = valueOf(slotOf[std::bit_cast<Place>(value).holder()]);
        if (!isLoad)
            journal.apply({table, index, value});
    }
    journal.apply(GameState::change(field::TURN, ready.get(field::TURN)));
    if (findIf(fixtures_, [&](ThingId thing) { return real.placeOf(thing) != base.placeOf(thing); }))
        return std::nullopt;
    const StateView view(world(), journal.state());
    Situation situation{view.here()};
    for (VariableId variable = 0; variable < size(); ++variable)
        situation.values.push_back(valueIn(view, variable));
    return situation;
}

ThingId StateVariables::counterpartOf(ThingId thing, const StateView& real) const {
    if (!thing || thing.index() < world().things.size())
        return thing;
    const ThingId prototype = base_.view()[thing].prototype;
    const std::vector<ThingId> slots = copiesIn(base_.view())[prototype];
    const std::vector<ThingId> copies = copiesIn(real)[prototype];
    const auto position = static_cast<std::size_t>(std::ranges::find(slots, thing) - slots.begin());
    return position < copies.size() ? copies[position] : ThingId();
}

GameState StateVariables::prepared(const GameState& state) const {
    Journal journal(state);
    Turn turn(world(), journal, 0);
    turn.set(field::STORY, world().isRpg());
    for (const FloorId floor : world().floors)
        buildFloor(turn, floor);
    for (const DialogueId id : world().questions) {
        if (relevance_.matters(Subject::Flag, world().dialogues[id].due.index()))
            continue;
        turn.set(field::FLAG, world().dialogues[id].due, false);
        if (turn.get(field::DIALOGUE) == id)
            turn.set(field::DIALOGUE, DialogueId());
    }
    for (const ThingId thing : turn.things()) {
        const Thing& definition = turn[thing];
        if (relevance_.matters(definition.base) &&
            !(relevance_.isMereObstacle(definition.base) && turn.roomOf(thing) && turn[turn.roomOf(thing)].floor))
            continue;
        turn.set(field::BURNING, thing, false);
        turn.set(field::of(Aspect::Following), thing, false);
        if (definition.traits.common || definition.traits.walker)
            turn.set(field::PLACE, thing, Place());
    }
    return journal.state();
}

std::map<ThingId, int> StateVariables::sparesWanted() const {
    std::map<ThingId, int> wanted;
    const auto want = [&](ThingId prototype, int count) {
        const Thing& thing = world().things[prototype];
        wanted[prototype] =
            std::max(wanted[prototype], thing.traits.stackable ? std::min(count, MOST_PARTS) + 1 : count);
    };
    for (const auto& [prototype, count] : relevance_.spawned())
        want(prototype, count + SPARE_COPIES);
    for (const ClassId role : world().classes)
        for (const std::vector<ThingCount>* batches : {&world().classes[role].items, &world().classes[role].wears})
            for (const ThingCount& batch : *batches)
                want(batch.thing, batch.count);
    for (const LootId table : world().loot) {
        const int copies = relevance_.matters(Subject::Loot, table.index()) ? SPARE_COPIES : 0;
        for (const auto& [item, weight] : world().loot[table].drops) {
            want(item, copies);
            for (const ThingId variant : world().things[item].gear.variants)
                want(variant, world().loot[table].affixChance > 0 ? wanted[item] : 0);
        }
    }
    std::map<ThingId, int> stacked;
    for (const ThingId thing : base_.view().things())
        if (const StateView view = base_.view(); view[thing].traits.stackable && view.placeOf(thing))
            want(view[thing].prototype, stacked[view[thing].prototype] += std::min(view.countOf(thing), MOST_PARTS));
    return wanted;
}

void StateVariables::addSpares() {
    for (const auto& [prototype, count] : sparesWanted()) {
        for (int spare = 0; spare < count && relevance_.matters(world().things[prototype].base); ++spare) {
            base_.state.set(field::PROTOTYPE, ThingId(base_.view().things().count), prototype);
            base_.state.set(field::MADE, base_.state.get(field::MADE) + 1);
        }
    }
}

void StateVariables::addThing(ThingId thing) {
    const StateView view = base_.view();
    const Thing& definition = view[thing];
    const Traits& traits = definition.traits;
    const bool isPrototype = traits.common && definition.prototype == thing;
    const bool matters = relevance_.matters(definition.base);
    if (isPrototype || (!matters && (traits.common || definition.kind != Thing::Kind::Item)))
        return;
    const bool moves = !traits.door && (!traits.fixed || traits.common || traits.vehicle || definition.npc ||
                                        thing == PLAYER || relevance_.isMoved(definition.base));
    if (moves)
        add(Table::Place, thing.index());
    else if (matters)
        fixtures_.push_back(thing);
    if (matters)
        addStates(thing);
}

void StateVariables::addStates(ThingId thing) {
    const Thing& definition = base_.view()[thing];
    const bool isChanged = relevance_.isChanged(definition.base);
    for (const FieldDescriptor& field : fieldDescriptors())
        if (field.fits && (field.fits(definition) || (field.setByEffects && isChanged)))
            add(field.table, thing.index());
    if (definition.capacity > 0 || (thing == PLAYER && relevance_.matters(Subject::Load))) {
        loads_[thing] = static_cast<VariableId>(cells_.size());
        cells_.push_back({Table::Prototype, static_cast<std::uint32_t>(thing.index()), true});
    }
    for (const PropertyId property : world().properties)
        if (relevance_.matters(Subject::Property, property.index()) && relevance_.isChanged(definition.base, property))
            add(Table::Property, base_.view().stat(thing, property).index());
    if (definition.traits.walker)
        period_ = std::min(std::lcm<std::int64_t>(period_, definition.npc->pace), LONGEST_PERIOD);
    if (world().isRpg() && (definition.fighter || thing == PLAYER))
        addFighter(thing);
}

void StateVariables::addFighter(ThingId fighter) {
    const StateView view = base_.view();
    const bool isCreature = view[fighter].kind == Thing::Kind::Creature;
    if (isCreature)
        arenas_.insert(relevance_.isMoved(view.baseOf(fighter)) ? RoomId() : view.roomOf(fighter));
    if (!relevance_.matters(Subject::Fight)) {
        if (isCreature)
            add(Table::Spent, view.stat(fighter, world().rpg.vital).index());
        return;
    }
    if (isCreature && !view[fighter].fighter->moves.empty()) {
        add(Table::Move, fighter.index());
        add(Table::Phase, fighter.index());
    }
    for (const ResourceId resource : world().resources)
        add(Table::Spent, view.stat(fighter, resource).index());
    for (const StatusId status : world().statuses)
        add(Table::StatusEnd, view.stat(fighter, status).index());
    for (const AbilityId ability : world().abilities) {
        if (world().abilities[ability].cooldown > 0)
            add(Table::ReadyAt, view.stat(fighter, ability).index());
        if (fighter == PLAYER)
            add(Table::Learnt, ability.index());
    }
}

void StateVariables::addStory() {
    // The fields of one entry stand together, as they change together.
    std::map<Domain, std::vector<const FieldDescriptor*>> byDomain;
    for (const FieldDescriptor& field : fieldDescriptors())
        if (field.subject && field.keys)
            byDomain[*field.keys].push_back(&field);
    for (const auto& [domain, fields] : byDomain)
        for (std::size_t index = 0; index < writtenCountOf(base_.view(), domain); ++index)
            for (const FieldDescriptor* field : fields)
                if (relevance_.matters(*field->subject, index))
                    add(field->table, index);
    for (const FieldDescriptor& field : fieldDescriptors())
        if (field.subject && !field.keys && relevance_.matters(*field.subject))
            add(Table::Single, field.slot);
    if (relevance_.matters(Subject::Turn) || period_ > 1)
        add(Table::Single, field::TURN.slot);
    if (world().dialogues.size() > 0)
        add(Table::Single, field::DIALOGUE.slot);
    if (relevance_.escapesOutsideFights())
        arenas_.insert(RoomId());
}

void StateVariables::addOnces() {
    const auto addOnce = [this](OnceId once, bool matters) {
        if (once && matters && !find(Table::Done, once.index()))
            add(Table::Done, once.index());
    };
    for (const RuleId id : world().rules)
        addOnce(world().rules[id].once, relevance_.matters(id));
    for (const ThingId thing : world().things)
        if (const Npc* npc = world().things[thing].npc.get())
            for (const Topic& topic : npc->topics)
                addOnce(topic.reply.once, relevance_.isActive(topic.reply.effects));
    for (const DialogueId id : world().dialogues) {
        const Dialogue& step = world().dialogues[id];
        addOnce(step.opening.once, relevance_.isActive(step.opening.effects));
        for (const Answer& answer : step.answers) {
            addOnce(answer.reply.once, relevance_.isActive(answer.reply.effects));
            addOnce(answer.given, relevance_.hasActiveDialogue(step.speaker));
        }
    }
}

void StateVariables::add(Table table, std::size_t index) {
    std::vector<std::optional<VariableId>>& variables = at_[static_cast<std::size_t>(table)];
    variables.resize(std::max(variables.size(), index + 1));
    variables[index] = byTable_[static_cast<std::size_t>(table)].emplace_back(cells_.size());
    cells_.push_back({table, static_cast<std::uint32_t>(index)});
}

} // namespace fogwalk::solver
