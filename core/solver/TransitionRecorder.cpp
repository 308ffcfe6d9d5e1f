#include "core/solver/TransitionRecorder.hpp"

#include "core/game/Game.hpp"
#include "core/game/Turn.hpp"
#include "core/model/Condition.hpp"

#include <fmt/format.h>

namespace fogwalk::solver {
namespace {

/// What one turn of the real rules costs, in the steps of a Budget.
constexpr std::size_t COST_OF_A_TURN = 80;
/// The most ways in which the dice of one turn are followed.
constexpr std::size_t MOST_WAYS = 2000;

} // namespace

TransitionRecorder::TransitionRecorder(const StateVariables& variables, Budget& budget)
    : variables_(variables),
      relevance_(variables.relevance()),
      budget_(budget),
      journal_(variables.base().state),
      followsFights_(relevance_.matters(Subject::Fight)),
      notes_(variables.size()) {
    const World& world = variables.world();
    for (const Table table : {Table::StatusEnd, Table::ReadyAt})
        append(countdowns_, variables.inTable(table));
    for (const QuestId id : world.quests) {
        const Quest& quest = world.quests[id];
        Wait& wait = quests_.emplace_back();
        for (const Condition& condition :
             {quest.starts, quest.fails, Condition{condition::QuestIs{id, QuestStatus::Active}}})
            extend(wait, condition);
        for (const Quest::Stage& stage : quest.stages)
            extend(wait, stage.until);
    }
    for (const EndingId id : world.endings)
        extend(endings_.emplace_back(), world.endings[id].reached);
}

void TransitionRecorder::admitStart(const Situation& situation) {
    const GameState state = variables_.stateOf(situation);
    const World& world = variables_.world();
    for (const EndingId id : world.endings)
        endings_[id.index()].always |= holds(StateView(world, state), world.endings[id].reached);
}

void TransitionRecorder::extend(Wait& wait, const Condition& condition) const {
    for (const Access& access : footprintOf(variables_.world(), condition).reads) {
        if (isAboutThing(access.subject))
            extendByThing(wait, access);
        else if (access.subject == Subject::Room)
            wait.rooms.emplace_back(access.index);
        else if (access.subject == Subject::Position)
            wait.anyWalk = true;
        else if (access.subject == Subject::Quest)
            extend(wait, {Table::QuestStatus, Table::QuestStage}, access.index);
        else if (access.subject == Subject::Flag || access.subject == Subject::Visit)
            extend(wait, {access.subject == Subject::Flag ? Table::Flag : Table::Visit}, access.index);
        else if (access.subject == Subject::Counter)
            extend(wait, {Table::Counter}, access.index);
        else if (access.subject == Subject::Score)
            extend(wait, {Table::Single}, field::SCORE.slot);
        else
            wait.always = true;
    }
    sortUnique(wait.variables);
}

void TransitionRecorder::extend(Wait& wait, std::initializer_list<Table> tables, std::size_t index) const {
    for (const Table table : tables)
        if (const std::optional<VariableId> variable = variables_.find(table, index))
            wait.variables.push_back(*variable);
}

void TransitionRecorder::extendByThing(Wait& wait, const Access& access) const {
    const StateView view = variables_.base().view();
    const ThingId kind(access.index);
    if (access.role != ThingRef::Role::None || view.isPattern(kind)) {
        wait.always = true;
    } else if (access.subject == Subject::State) {
        extend(wait, {Table::Open, Table::Locked, Table::SwitchedOn, Table::Worn, Table::Following}, access.index);
    } else {
        // A thing also moves with whatever holds it, and a door comes and goes with its exit.
        for (const VariableId place : variables_.inTable(Table::Place))
            if (const ThingId thing = variables_.thingOf(place);
                thing == kind || (thing != PLAYER && canHold(view[thing])))
                wait.variables.push_back(place);
        wait.anyWalk |= access.subject == Subject::Place;
        if (view[kind].traits.door)
            append(wait.variables, variables_.inTable(Table::Toggled));
    }
}

bool TransitionRecorder::heeds(QuestId quest) const {
    return has(Table::QuestStatus, quest.index()) && (isOpening_ || isOver(quests_[quest.index()]));
}

bool TransitionRecorder::isOver(const Wait& wait) const {
    return wait.always || (result_.rooms.size() > 1 && (wait.anyWalk || overlaps(result_.rooms, wait.rooms))) ||
           findIf(touched_, [&](VariableId variable) {
               return notes_[variable].isWritten && std::ranges::binary_search(wait.variables, variable);
           });
}

void TransitionRecorder::begin(const Situation& situation) {
    for (const VariableId variable : std::exchange(tested_, {})) {
        notes_[variable].test = Clause::Test::Any;
        notes_[variable].excluded.clear();
    }
    comparedRooms_.clear();
    factual_ = &situation;
}

std::vector<TransitionRecorder::Result> TransitionRecorder::play(const Attempt& attempt,
                                                                 const std::vector<Assignment>& premise) {
    Situation wanted = *factual_;
    for (const auto& [variable, value] : premise) {
        wanted.values[variable] = value;
        depend(variable);
    }
    if (wanted != before_) {
        before_ = std::move(wanted);
        variables_.show(before_, journal_);
    }
    std::vector<Result> results;
    lastReads_.clear();
    script_.clear();
    // A depth-first walk through the tree of throws: each play takes the last one that has a way left to its next.
    do {
        Result result = playOnce(attempt);
        auto* same = findIf(results, [&](const Result& other) {
            return std::tie(other.accepted, other.to, other.ending, other.writes, other.certainty) ==
                   std::tie(result.accepted, result.to, result.ending, result.writes, result.certainty);
        });
        same ? void(same->odds += result.odds) : results.push_back(std::move(result));
        while (!script_.empty() && ++script_.back().result == script_.back().count)
            script_.pop_back();
    } while (!script_.empty());
    sortUnique(lastReads_);
    std::ranges::stable_sort(results, std::greater(), &Result::odds);
    return results;
}

TransitionRecorder::Result TransitionRecorder::playOnce(const Attempt& attempt) {
    budget_.spend(COST_OF_A_TURN + variables_.size() / 16);
    result_ = {.to = before_.room, .rooms = {before_.room}};
    thrown_ = 0;
    chances_.clear();
    isOpening_ = attempt.kind == Attempt::Kind::Opening;
    read(Table::Single, field::TURN.slot);
    Turn turn(variables_.world(), journal_, journal_.state().get(field::TURN) + (isOpening_ ? 0 : 1), this);
    const auto* move = std::get_if<command::Move>(&attempt.command);
    if (attempt.kind == Attempt::Kind::Question) {
        result_.accepted = holds(turn, *attempt.question);
    } else if (!move || !move->exit || turn.isShown(move->exit)) { // An exit that is not shown cannot be named.
        isOpening_ ? playOpening(turn)
                   : playTurn(turn, attempt.kind == Attempt::Kind::IdleTurn ? nullptr : &attempt.command);
        result_.accepted = !turn.refused();
        if (result_.accepted)
            conclude();
    }
    journal_.rollBack();
    for (const VariableId variable : touched_) {
        if (notes_[variable].test != Clause::Test::Any)
            lastReads_.push_back(variable);
        notes_[variable].isWritten = notes_[variable].isTouched = false;
    }
    touched_.clear();
    append(comparedRooms_, result_.rooms);
    return std::move(result_);
}

void TransitionRecorder::conclude() {
    const StateView view(variables_.world(), journal_.state());
    result_.to = view.here();
    result_.ending = view.get(field::ENDING);
    addOnce(result_.rooms, result_.to);
    for (const VariableId variable : countdowns_)
        read(variable);
    // Every command breaks off a talk. With a test for whether there was one, most are seen to change nothing by that.
    if (const std::optional<VariableId> talk = variables_.find(Table::Single, field::DIALOGUE.slot);
        talk && notes_[*talk].isWritten)
        before_.values[*talk] == 0 ? depend(*talk) : exclude(*talk, 0);
    // An NPC's place is `BESIDE` only while they follow.
    const bool hasWalked = result_.to != before_.room;
    for (const VariableId following : variables_.inTable(Table::Following)) {
        const std::optional<VariableId> place = variables_.find(Table::Place, variables_[following].index);
        if (!place || !view[variables_.thingOf(following)].npc)
            continue;
        if (hasWalked || notes_[*place].isTouched)
            read(following);
        if (notes_[following].isWritten || (hasWalked && before_.values[following] != 0))
            read(*place);
    }
    std::ranges::sort(touched_);
    for (const VariableId variable : touched_) {
        const std::int32_t value = variables_.valueIn(view, variable);
        if (!notes_[variable].isWritten && value == before_.values[variable])
            continue;
        result_.writes.emplace_back(variable, value);
        if (!variables_.isFollowed(variable, value))
            doubt(Transition::Certainty::Unknown,
                  fmt::format("Play can take {} further and further, and it is not followed that far.",
                              variables_.nameOf(variable)));
    }
    for (std::size_t index = variables_.base().view().things().count; index < view.things().count; ++index)
        if (const ThingId copy(index); view.placeOf(copy) && relevance_.matters(view.baseOf(copy)))
            doubt(Transition::Certainty::Unknown,
                  fmt::format("Play can make more copies or heaps of `{}` than are followed.", view.writtenId(copy)));
}

std::vector<Clause> TransitionRecorder::clausesOf(const Result& result) const {
    std::vector<Clause> clauses;
    for (const VariableId variable : tested_) {
        const Note& note = notes_[variable];
        const std::int32_t value = factual_->values[variable];
        Clause& clause = clauses.emplace_back(
            Clause{variable, note.test, note.test == Clause::Test::Is ? std::vector{value} : note.excluded});
        // The rules compare a thing's room only with the player's and with those that the files name.
        const RoomId room =
            variables_[variable].table == Table::Place ? placeFrom(value, factual_->room).room() : RoomId();
        if (note.test == Clause::Test::Is && room && !contains(comparedRooms_, room) && room != factual_->room &&
            !relevance_.namedRooms().contains(room)) {
            clause = {variable, Clause::Test::OtherRoom, mapped(relevance_.namedRooms(), valueOf)};
            append(clause.values, mapped(comparedRooms_, valueOf));
        }
        sortUnique(clause.values);
    }
    for (const auto& [variable, value] : result.writes) {
        Clause* clause = findIf(clauses, [&, id = variable](const Clause& each) { return each.variable == id; });
        if (!clause)
            clauses.push_back({variable, Clause::Test::Any, {}, value});
        else if (clause->test != Clause::Test::Is || clause->values.front() != value)
            clause->result = value;
    }
    // What the player holds is never put down, so testing for that would only split the cases.
    for (Clause& clause : clauses) {
        const auto [table, index, isLoad] = variables_[clause.variable];
        const std::optional<VariableId> place =
            table == Table::PutDown ? variables_.find(Table::Place, index) : std::nullopt;
        if (place && notes_[*place].test == Clause::Test::Is && factual_->values[*place] == valueOf(PLAYER))
            clause = {.variable = clause.variable, .result = clause.result};
    }
    std::erase_if(clauses, [](const Clause& clause) { return clause.test == Clause::Test::Any && !clause.result; });
    std::ranges::sort(clauses, {}, &Clause::variable);
    return clauses;
}

TransitionRecorder::Note& TransitionRecorder::touch(VariableId variable) {
    if (!std::exchange(notes_[variable].isTouched, true))
        touched_.push_back(variable);
    return notes_[variable];
}

void TransitionRecorder::depend(VariableId variable) {
    if (std::exchange(notes_[variable].test, Clause::Test::Is) == Clause::Test::Any)
        tested_.push_back(variable);
}

void TransitionRecorder::exclude(VariableId variable, std::int32_t value) {
    Note& note = touch(variable);
    if (note.test == Clause::Test::Is)
        return;
    if (std::exchange(note.test, Clause::Test::IsNot) == Clause::Test::Any)
        tested_.push_back(variable);
    addOnce(note.excluded, value);
}

void TransitionRecorder::read(VariableId variable) {
    if (!touch(variable).isWritten)
        depend(variable);
}

void TransitionRecorder::read(Table table, std::size_t index) {
    if (const std::optional<VariableId> variable = variables_.find(table, index))
        read(*variable);
    else if (!variables_.isExempt(table, index))
        doubt(Transition::Certainty::Unknown,
              fmt::format("A turn in `{}` depends on state that the solver does not follow.",
                          variables_.base().view()[before_.room].id));
}

void TransitionRecorder::listed(Place place, const ThingFilter& filter) {
    const StateView view = variables_.base().view();
    if (place.room())
        comparedRooms_.push_back(place.room());
    for (const VariableId variable : variables_.inTable(Table::Place)) {
        const Thing& thing = view[variables_.thingOf(variable)];
        if (notes_[variable].isWritten || !filter(thing))
            continue;
        if (placeFrom(before_.values[variable], before_.room) == place) {
            read(variable);
            continue;
        }
        exclude(variable, valueOf(place));
        if (place == before_.room)
            exclude(variable, BESIDE);
    }
}

void TransitionRecorder::weighed(ThingId holder) {
    if (const std::optional<VariableId> load = variables_.loadOf(holder))
        read(*load);
    else
        doubt(Transition::Certainty::Unknown, "A turn reads a load that the solver does not follow.");
}

void TransitionRecorder::searched(Table table) {
    if (table == Table::Arrival)
        doubt(Transition::Certainty::Unknown,
              "A turn depends on the order of things, which the solver does not follow.");
    for (const VariableId variable : variables_.inTable(table))
        read(variable);
}

void TransitionRecorder::shiftLoad(Place place) {
    if (const std::optional<VariableId> load = place.holder() ? variables_.loadOf(place.holder()) : std::nullopt)
        read(*load);
}

void TransitionRecorder::wrote(const Change& change) {
    const std::optional<VariableId> variable = variables_.find(change.table, change.index);
    if (change.table == Table::Single && change.index == field::PREVIOUS_ROOM.slot)
        addOnce(result_.rooms, std::bit_cast<RoomId>(change.value));
    if (!variable)
        return;
    const ThingId thing(change.index);
    if (change.table == Table::Place || change.table == Table::Worn) {
        // A load follows from the last one and from what comes and goes.
        const Place from = journal_.state().get(field::PLACE, thing);
        const Place to = change.table == Table::Place ? std::bit_cast<Place>(change.value) : from;
        if (variables_.loadOf(from.holder()) || variables_.loadOf(to.holder())) {
            read(Table::Place, thing.index());
            read(Table::Worn, thing.index());
            shiftLoad(from);
            shiftLoad(to);
        }
        if (change.table == Table::Place && to.room()) {
            comparedRooms_.push_back(to.room());
            if (StateView(variables_.world(), journal_.state()).isWithin(PLAYER, thing) || thing == PLAYER)
                addOnce(result_.rooms, to.room());
        }
    }
    touch(*variable).isWritten = true;
}

void TransitionRecorder::spared() {
    if (relevance_.matters(Subject::Harm))
        doubt(Transition::Certainty::Unsure, "Some damage outside a fight is survived only on story difficulty.");
}

void TransitionRecorder::doubt(Transition::Certainty certainty, std::string why) {
    if (certainty <= result_.certainty)
        return;
    result_.certainty = certainty;
    result_.doubt = std::move(why);
}

bool TransitionRecorder::luck(const condition::Chance& chance, int turn) {
    if (chance.percent <= 0 || chance.percent >= 100 || !isListening())
        return chance.percent >= 100;
    const std::pair key(chance.salt, turn);
    if (const auto* known = findIf(chances_, [&](const auto& each) { return each.first == key; }))
        return known->second;
    const bool hits = choose(2) == 0;
    result_.odds *= (hits ? chance.percent : 100 - chance.percent) / 50.0;
    return chances_.emplace_back(key, hits).second;
}

std::size_t TransitionRecorder::choose(std::size_t count) {
    if (count == 1)
        return 0;
    if (thrown_ == script_.size()) {
        std::size_t ways = count;
        for (const Throw& earlier : script_)
            ways = std::min(ways * earlier.count, MOST_WAYS + 1);
        if (ways > MOST_WAYS) {
            doubt(Transition::Certainty::Unknown, "The dice of one turn can fall in more ways than are followed.");
            return 0;
        }
        script_.push_back({0, count});
    }
    result_.odds /= static_cast<double>(count);
    return script_[thrown_++].result;
}

} // namespace fogwalk::solver
