#include "core/save/StateReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Numbers.hpp"
#include "core/base/Overloaded.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Properties.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/save/FormerIds.hpp"
#include "core/save/SavedFloors.hpp"
#include "core/save/StateRepair.hpp"
#include "core/save/StateWriter.hpp"

#include <fmt/core.h>

#include <map>

namespace fogwalk {
StateReader::StateReader(const World& world, const yaml::Reader& reader, SavedGame& game)
    : world_(world), reader_(reader), game_(game), state_(game.state), view_(world, game.state) {}

void StateReader::read(const yaml::Node& node) {
    yaml::Fields fields(reader_, node);
    const std::optional<std::uint64_t> seed = numberSpelt<std::uint64_t>(fields.text("seed"));
    if (!seed)
        reader_.error(node, "`seed` is not a number");
    state_ = GameState::beginningOf(world_, seed.value_or(0));
    state_.set(field::TURN, game_.header.turn);
    if (const yaml::Node* made = fields.find("made"))
        readMade(*made);
    for (const yaml::Entry& entry : fields.map("floors"))
        readFloor(entry);
    readFields(fields, std::nullopt, 0);
    readRooms(fields);
    for (const yaml::Entry& entry : fields.map("things"))
        readThing(entry);
    for (const yaml::Entry& entry : fields.map("exits"))
        readExit(entry);
    for (const yaml::Entry& entry : fields.map("quests"))
        readQuest(entry);
    for (const yaml::Entry& entry : fields.map("recalled"))
        readRecollections(entry);
    for (const FieldDescriptor& field : fieldDescriptors())
        for (const yaml::Entry& entry : isSection(field) ? fields.map(field.name) : std::span<const yaml::Entry>())
            if (const std::optional<std::size_t> key = findOrLose(*field.keys, entry.key->text))
                readCell(field, *key, *entry.value);
    game_.playerMoved = repairState(world_, state_, strays_);
}

StateReader::Fit StateReader::fit() const {
    std::vector<bool> isStray(view_.things().count);
    for (const ThingId thing : strays_)
        isStray[thing.index()] = true;
    Fit fit;
    for (const auto& [id, thing] : things_) {
        if (!thing)
            continue;
        const std::string& present = fit.ids[id] = savedIdOf(view_, thing);
        if (isStray[thing.index()])
            fit.strays.insert(id);
        if (present.starts_with(MADE_PREFIX) && id.find('@') != std::string::npos)
            fit.copied.insert(id);
    }
    return fit;
}

std::optional<std::size_t> StateReader::find(Domain domain, std::string_view id) const {
    const std::size_t slash = domain == Domain::Exit ? id.rfind('/') : id.size();
    const auto generated = rooms_.find(id.substr(0, slash));
    if (generated != rooms_.end() && domain == Domain::Room)
        return generated->second.index();
    if (generated != rooms_.end() && domain == Domain::Exit)
        for (const ExitId exit : view_[generated->second].exits)
            if (view_[exit].label == id.substr(slash + 1))
                return exit.index();
    return findPresent(world_, domain, id);
}

std::optional<std::size_t> StateReader::findOrLose(Domain domain, std::string_view id) {
    static const std::map<Domain, MessageKey> missed{
        {Domain::Flag, "kindFlag"_msg},       {Domain::Counter, "kindCounter"_msg},
        {Domain::Timer, "kindTimer"_msg},     {Domain::Attribute, "kindAttribute"_msg},
        {Domain::Ability, "kindAbility"_msg}, {Domain::Resource, "kindResource"_msg},
        {Domain::Status, "kindStatus"_msg},   {Domain::Floor, "kindFloor"_msg},
        {Domain::Class, "kindClass"_msg},     {Domain::Ending, "kindEnding"_msg}};
    const std::optional<std::size_t> index = find(domain, id);
    if (!index && missed.contains(domain))
        lose(missed.at(domain), id);
    return index;
}

RoomId StateReader::roomAt(const yaml::Node& node) const {
    const std::optional<std::size_t> index = find(Domain::Room, reader_.text(node));
    return index ? RoomId(*index) : RoomId();
}

ThingId StateReader::thingCalled(std::string_view id) {
    if (const auto known = things_.find(id); known != things_.end())
        return known->second;
    const ThingId thing = findPresentThing(world_, id);
    // What was the only one of its kind, or a copy from a list that has gone, lives on as a copy.
    const bool isPrototype = thing && view_[thing].traits.common && view_[thing].prototype == thing;
    return things_[std::string(id)] = isPrototype ? makeCopyOf(thing) : thing;
}

ThingId StateReader::makeCopyOf(ThingId prototype) {
    const ThingId copy(view_.things().count);
    state_.set(field::MADE, view_.get(field::MADE) + 1);
    state_.set(field::PROTOTYPE, copy, prototype);
    return copy;
}

void StateReader::lose(MessageKey kind, std::string_view id, std::string_view name) {
    game_.losses.push_back({kind, std::string(id), std::string(name == id ? "" : name)});
}

void StateReader::readCell(const FieldDescriptor& field, std::size_t index, const yaml::Node& node) {
    const auto asNumber = [](std::size_t position) { return static_cast<int>(position); };
    const int cell = std::visit(
        Overloaded{
            [&](FieldDescriptor::Boolean /*boolean*/) { return reader_.boolean(node) == true ? 1 : 0; },
            [&](Range range) { return reader_.number(node, range.least, range.most).value_or(0); },
            [&](FieldDescriptor::Names names) { return asNumber(reader_.choice(node, names, "value").value_or(0)); },
            [&](Domain domain) {
                const std::optional<std::size_t> entry = findOrLose(domain, reader_.text(node));
                return entry ? asNumber(*entry + 1) : 0;
            }},
        field.values);
    state_.exchange({field.table, static_cast<std::uint32_t>(index), cell});
}

void StateReader::readFields(yaml::Fields& fields, std::optional<Domain> domain, std::size_t index) {
    for (const FieldDescriptor& field : fieldDescriptors()) {
        const yaml::Node* node = field.keys == domain && field.isSavedByName() ? fields.find(field.name) : nullptr;
        if (node && !field.subkeys)
            readCell(field, domain ? index : field.slot, *node);
        for (const yaml::Entry& entry : node&& field.subkeys ? reader_.map(*node) : std::span<const yaml::Entry>())
            if (const std::optional<std::size_t> key = findOrLose(*field.subkeys, entry.key->text);
                key && fighterOf(view_, ThingId(index)))
                readCell(field, index * writtenCountOf(view_, *field.subkeys) + *key, *entry.value);
    }
}

void StateReader::readRecollections(const yaml::Entry& entry) {
    const ThingId thing = findPresentThing(world_, entry.key->text);
    for (const yaml::Node* node : thing ? yaml::Reader::list(*entry.value) : std::vector<const yaml::Node*>())
        for (const yaml::Entry& one : reader_.map(*node))
            if (const auto kind = reader_.choice(*one.key, RECOLLECTION_KINDS, "kind of recollection"))
                state_.exchange(state_.keepRecollection(thing, {*kind, std::string(reader_.text(*one.value))}));
}

void StateReader::readMade(const yaml::Node& prototypes) {
    const auto make = [&](std::string id, const yaml::Node& node) {
        const ThingId prototype = findPresentPrototype(world_, reader_.text(node));
        const bool canBeCopied =
            prototype &&
            (view_[prototype].kind == Thing::Kind::Item || view_[prototype].kind == Thing::Kind::Creature) &&
            !view_[prototype].traits.door;
        things_[std::move(id)] = canBeCopied ? makeCopyOf(view_[prototype].prototype) : ThingId();
    };
    for (const yaml::Entry& entry : prototypes.entries)
        make(std::string(entry.key->text), *entry.value);
    const std::vector<const yaml::Node*> listed =
        prototypes.isMap() ? std::vector<const yaml::Node*>() : yaml::Reader::list(prototypes);
    for (std::size_t i = 0; i < listed.size(); ++i)
        make(fmt::format("{}{}", MADE_PREFIX, i + 1), *listed[i]);
}

void StateReader::readFloor(const yaml::Entry& entry) {
    const std::optional<std::size_t> index = findOrLose(Domain::Floor, entry.key->text);
    if (!index)
        return;
    const FloorId floor(*index);
    const std::shared_ptr<const GeneratedFloor> area = fogwalk::readFloor(world_, floor, reader_, *entry.value);
    if (!area || view_.get(field::BUILT, floor))
        return reader_.error(*entry.key, "this is no list of rooms with a cell each");
    state_.keepFloor(floor, area);
    state_.set(field::BUILT, floor, true);
    for (std::size_t number = 0; number < area->roomIds().size(); ++number)
        rooms_[fmt::format("{}/{}", entry.key->text, number)] = area->roomIds()[number];
}

void StateReader::readRooms(yaml::Fields& fields) {
    state_.set(field::VISIT, world_.startRoom, 0);
    state_.set(field::VISITS, 0);
    for (const yaml::Entry& entry : fields.map("visited")) {
        if (const RoomId room = roomAt(*entry.key))
            markVisited(state_, room);
        else
            lose("kindRoom"_msg, entry.key->text, reader_.text(*entry.value));
    }
    for (const yaml::Entry& entry : fields.map("notes")) {
        if (const RoomId room = roomAt(*entry.key))
            state_.setNote(room, reader_.text(*entry.value));
        else
            lose("kindNotedRoom"_msg, entry.key->text, fmt::format("\"{}\"", reader_.text(*entry.value)));
    }
}

void StateReader::readThing(const yaml::Entry& entry) {
    const std::string_view id = entry.key->text;
    const ThingId thing = thingCalled(id);
    if (!thing) {
        const yaml::Node* name = entry.value->find("name");
        const bool isNpc = id.starts_with("npc/");
        if (name && (id.starts_with(MADE_PREFIX) || id.find('@') != std::string_view::npos))
            lose("kindThing"_msg, name->text);
        else if (isNpc || id.find('/') == std::string_view::npos || entry.value->entries.size() > 2)
            lose(isNpc ? "kindCharacter"_msg : "kindItem"_msg, id.substr(id.rfind('/') + 1), name ? name->text : "");
        return;
    }
    yaml::Fields fields(reader_, *entry.value);
    fields.find("name");
    readPlace(thing, fields);
    state_.set(field::EXTRA, thing, fields.number("count", view_.countOf(thing), 1, LARGEST_STAT + 1) - 1);
    readFields(fields, Domain::Thing, thing.index());
    for (const yaml::Entry& value : fields.map("properties"))
        if (const std::optional<std::size_t> property = find(Domain::Property, value.key->text);
            !property || !restoreProperty(world_, state_, thing, PropertyId(*property), reader_.text(*value.value)))
            lose("kindProperty"_msg, value.key->text, fmt::format("\"{}\"", reader_.text(*value.value)));
    // What the player did wins over how the thing starts now.
    if (view_.is(thing, Aspect::Open) && view_.is(thing, Aspect::Locked))
        state_.set(field::of(fields.node().find("open") ? Aspect::Locked : Aspect::Open), thing, false);
}

void StateReader::readPlace(ThingId thing, yaml::Fields& fields) {
    const yaml::Node* room = fields.find("room");
    const yaml::Node* holder = fields.find("holder");
    const bool offStage = fields.flag("offStage");
    const int arrival = fields.number("arrival", view_.get(field::ARRIVAL, thing), -LARGEST_COUNT, LARGEST_COUNT);
    if ((!room && !holder && !offStage) || view_[thing].traits.door)
        return;
    const Place place = holder ? Place(thingCalled(reader_.text(*holder))) : Place(room ? roomAt(*room) : RoomId());
    state_.set(field::ARRIVAL, thing, arrival);
    state_.set(field::PLACE, thing, place);
    state_.set(field::ARRIVALS, std::max(arrival, view_.get(field::ARRIVALS)));
    if (!offStage && (!place || (holder && view_[place.holder()].traits.door && !canHold(view_[place.holder()]))))
        strays_.push_back(thing);
}

void StateReader::readExit(const yaml::Entry& entry) {
    const std::optional<std::size_t> index = find(Domain::Exit, entry.key->text);
    if (!index) {
        if (entry.value->find("hidden"))
            lose("kindExit"_msg, entry.key->text);
        return;
    }
    const ExitId exit(*index);
    yaml::Fields fields(reader_, *entry.value);
    state_.set(field::TOGGLED, exit, fields.flag("hidden", view_[exit].hidden) != view_[exit].hidden);
    readFields(fields, Domain::Exit, *index);
    if (view_.get(field::BARRIER, exit) == Barrier::Locked && !view_[exit].door)
        state_.set(field::BARRIER, exit, Barrier::None);
}

void StateReader::readQuest(const yaml::Entry& entry) {
    yaml::Fields fields(reader_, *entry.value);
    const std::string name = fields.text("name");
    const yaml::Node* status = fields.require("status");
    const std::vector<const yaml::Node*> reached = fields.list("reached");
    const QuestId quest = findPresent(world_, world_.quests, entry.key->text, {IdKind::Quest});
    if (!quest || !status)
        return lose("kindQuest"_msg, entry.key->text, name);
    state_.set(field::QUEST_STATUS, quest,
               reader_.choice(*status, QUEST_STATUSES, "status").value_or(QuestStatus::Waiting));

    // The quest goes on at its present stage, or if that is gone, after the last one that was done.
    const std::vector<Quest::Stage>& stages = world_.quests[quest].stages;
    const auto last = static_cast<int>(stages.size()) - 1;
    int position = 0;
    for (const yaml::Node* const& stage : reached) {
        const std::array<std::optional<IdKind>, 1> kind{IdKind::Stage};
        const std::vector<std::string> ids = presentIds(world_, reader_.text(*stage), kind);
        const auto found = std::ranges::find_first_of(stages, ids, {}, &Quest::Stage::id);
        const bool isPresent = &stage == &reached.back();
        if (found != stages.end())
            position = std::min(static_cast<int>(found - stages.begin()) + (isPresent ? 0 : 1), last);
        else if (isPresent)
            lose("kindStage"_msg, stage->text);
    }
    const QuestStatus now = view_.get(field::QUEST_STATUS, quest);
    state_.set(field::QUEST_STAGE, quest,
               now == QuestStatus::Done ? last : position * (now != QuestStatus::Waiting ? 1 : 0));
}

} // namespace fogwalk
