#include "core/save/StateReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/save/FormerIds.hpp"
#include "core/save/RpgWriter.hpp"
#include "core/save/StateWriter.hpp"

#include <fmt/core.h>

#include <charconv>

namespace fogwalk {
StateReader::StateReader(const World& world, const Reader& reader, SavedGame& game)
    : world_(world), reader_(reader), game_(game), state_(game.state), scene_(world, game.state) {}

void StateReader::read(const Node& node) {
    Fields fields(reader_, node);
    const std::string digits = fields.text("seed");
    std::uint64_t seed = 0;
    if (const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
        error != std::errc() || *end != 0)
        reader_.error(node, "`seed` is not a number");
    state_ = GameState::beginningOf(world_, seed);
    state_.set(field::TURN, game_.header.turn);
    state_.set(field::SCORE, fields.number("score", 0));
    state_.set(field::ARRIVALS, fields.number("arrivals", 0, 0, LARGEST_COUNT));
    readCharacter(fields);
    if (const Node* made = fields.find("made"))
        readMade(*made);
    for (const Entry& entry : fields.map("floors"))
        readFloor(entry);
    state_.set(field::PREVIOUS_ROOM, roomAt(fields.find("previousRoom")));
    if (const std::string id = fields.text("ending"); !id.empty()) {
        state_.set(field::ENDING, findPresent(world_, world_.endings, id, {IdKind::Ending}));
        if (!scene_.isOver())
            lose("ending", id);
    }
    state_.set(field::DIALOGUE,
               findPresent(world_, world_.dialogues, fields.text("dialogue"), {IdKind::Npc, IdKind::Step}));

    readVisits(fields.map("visited"));
    for (const Entry& entry : fields.map("notes")) {
        if (const RoomId room = roomAt(entry.key))
            state_.setNote(room, reader_.text(*entry.value));
        else
            lose("room with your note", entry.key->text, fmt::format("\"{}\"", reader_.text(*entry.value)));
    }
    for (const Entry& entry : fields.map("things"))
        readThing(entry);
    for (const Entry& entry : fields.map("exits"))
        readExit(entry);
    for (const Entry& entry : fields.map("quests"))
        readQuest(entry);
    readFacts(fields);
    rescue();
    for (const ThingId thing : scene_.things())
        reconcile(thing);
}

StateReader::Fit StateReader::fit() const {
    std::vector<bool> isStray(scene_.things().count);
    for (const ThingId thing : strays_)
        isStray[thing.index()] = true;
    Fit fit;
    for (const auto& [id, thing] : things_) {
        if (!thing)
            continue;
        const std::string& present = fit.ids[id] = savedIdOf(scene_, thing);
        if (isStray[thing.index()])
            fit.strays.insert(id);
        if (present.starts_with(MADE_PREFIX) && id.find('@') != std::string::npos)
            fit.copied.insert(id);
    }
    return fit;
}

RoomId StateReader::roomAt(const Node* node) const {
    if (const auto generated = node ? rooms_.find(node->text) : rooms_.end(); generated != rooms_.end())
        return generated->second;
    return node ? findPresent(world_, world_.rooms, reader_.text(*node), {IdKind::Room}) : RoomId();
}

ExitId StateReader::exitCalled(std::string_view id) const {
    const std::size_t slash = id.rfind('/');
    if (const auto generated = rooms_.find(id.substr(0, slash)); generated != rooms_.end())
        for (const ExitId exit : scene_[generated->second].exits)
            if (scene_[exit].label == id.substr(slash + 1))
                return exit;
    return findPresent(world_, world_.exits, id, {IdKind::Room, IdKind::Exit});
}

void StateReader::lose(std::string_view kind, std::string_view id, std::string_view name) {
    addOnce(game_.losses, name.empty() || name == id ? fmt::format("the {} {}", kind, id)
                                                     : fmt::format("the {} {} ({})", kind, name, id));
}

void StateReader::readVisits(std::span<const Entry> entries) {
    state_.set(field::VISIT, world_.startRoom, 0);
    state_.set(field::VISITS, 0);
    for (const Entry& entry : entries) {
        if (const RoomId room = roomAt(entry.key))
            visit(room);
        else
            lose("room", entry.key->text, reader_.text(*entry.value));
    }
}

void StateReader::readThing(const Entry& entry) {
    const std::string_view id = entry.key->text;
    const ThingId thing = thingCalled(id);
    if (!thing) {
        const Node* name = entry.value->find("name");
        const bool isNpc = id.starts_with("npc/");
        if (name && (id.starts_with(MADE_PREFIX) || id.find('@') != std::string_view::npos))
            lose("thing", name->text);
        else if (isNpc || id.find('/') == std::string_view::npos || entry.value->entries.size() > 2)
            lose(isNpc ? "character" : "item", id.substr(id.rfind('/') + 1), name ? name->text : "");
        return;
    }
    Fields fields(reader_, *entry.value);
    fields.find("name");
    readPlace(thing, fields);
    readFighter(thing, fields);
    const int count = fields.number("count", scene_.countOf(thing), 1, LARGEST_STAT + 1);
    state_.set(field::EXTRA, thing, count - 1);
    for (std::size_t i = 0; i < ASPECTS.all.size(); ++i) {
        const auto aspect = static_cast<Aspect>(i);
        state_.set(field::of(aspect), thing, fields.flag(ASPECTS[aspect], scene_.is(thing, aspect)));
    }
    // What the player did wins over how the thing starts now.
    if (scene_.is(thing, Aspect::Open) && scene_.is(thing, Aspect::Locked))
        state_.set(field::of(fields.node().find("open") ? Aspect::Locked : Aspect::Open), thing, false);
    state_.set(field::BURNT, thing, fields.number("burnt", 0, 0, LARGEST_COUNT));
    const int step = fields.number("routeStep", scene_.get(field::ROUTE_STEP, thing), 0);
    state_.set(field::ROUTE_STEP, thing, scene_[thing].npc && step < std::ssize(scene_[thing].npc->route) ? step : 0);
    const RoomId seenIn = roomAt(fields.find("seenIn"));
    state_.set(field::SEEN_IN, thing, seenIn && scene_.hasVisited(seenIn) && thing != PLAYER ? seenIn : RoomId());
}

void StateReader::readPlace(ThingId thing, Fields& fields) {
    const Node* room = fields.find("room");
    const Node* holder = fields.find("holder");
    const bool offStage = fields.flag("offStage");
    const int arrival = fields.number("arrival", scene_.get(field::ARRIVAL, thing), -LARGEST_COUNT, LARGEST_COUNT);
    if ((!room && !holder && !offStage) || scene_[thing].traits.door)
        return;
    const Place place = holder ? Place(thingCalled(reader_.text(*holder))) : Place(roomAt(room));
    state_.set(field::ARRIVAL, thing, arrival);
    state_.set(field::PLACE, thing, place);
    state_.set(field::ARRIVALS, std::max(arrival, scene_.get(field::ARRIVALS)));
    if (!offStage && (!place || (holder && scene_[place.holder()].traits.door && !canHold(scene_[place.holder()]))))
        strays_.push_back(thing);
}

void StateReader::readExit(const Entry& entry) {
    Fields fields(reader_, *entry.value);
    const ExitId exit = exitCalled(entry.key->text);
    const Node* hidden = fields.find("hidden");
    const Node* found = fields.find("found");
    if (hidden && !exit)
        lose("exit", entry.key->text);
    if (hidden && exit)
        state_.set(field::TOGGLED, exit, reader_.boolean(*hidden) != scene_[exit].hidden);
    if (const std::optional<Barrier> barrier = found ? reader_.choice(*found, BARRIERS, "barrier") : std::nullopt;
        exit && barrier && (barrier != Barrier::Locked || scene_[exit].door))
        state_.set(field::BARRIER, exit, *barrier);
}

void StateReader::readQuest(const Entry& entry) {
    Fields fields(reader_, *entry.value);
    const std::string name = fields.text("name");
    const Node* status = fields.require("status");
    const std::vector<const Node*> reached = fields.list("reached");
    const QuestId quest = findPresent(world_, world_.quests, entry.key->text, {IdKind::Quest});
    if (!quest || !status)
        return lose("quest", entry.key->text, name);
    state_.set(field::QUEST_STATUS, quest,
               reader_.choice(*status, QUEST_STATUSES, "status").value_or(QuestStatus::Waiting));

    // The quest goes on at its present stage, or if that is gone, after the last one that was done.
    const std::vector<Quest::Stage>& stages = world_.quests[quest].stages;
    const auto last = static_cast<int>(stages.size()) - 1;
    int position = 0;
    for (const Node* const& stage : reached) {
        const std::array<std::optional<IdKind>, 1> kind{IdKind::Stage};
        const std::vector<std::string> ids = presentIds(world_, reader_.text(*stage), kind);
        const auto found = std::ranges::find_first_of(stages, ids, {}, &Quest::Stage::id);
        const bool isPresent = &stage == &reached.back();
        if (found != stages.end())
            position = std::min(static_cast<int>(found - stages.begin()) + (isPresent ? 0 : 1), last);
        else if (isPresent)
            lose("quest stage", stage->text);
    }
    const QuestStatus now = scene_.get(field::QUEST_STATUS, quest);
    state_.set(field::QUEST_STAGE, quest,
               now == QuestStatus::Done ? last : position * (now != QuestStatus::Waiting ? 1 : 0));
}

void StateReader::readFacts(Fields& fields) {
    const auto readAll = [&](std::string_view key, std::string_view kind, IdKind idKind, const auto& registry,
                             const auto& store) {
        for (const Entry& entry : fields.map(key)) {
            if (const auto id = findPresent(world_, registry, entry.key->text, {idKind}))
                store(id, *entry.value);
            else
                lose(kind, entry.key->text);
        }
    };
    readAll("flags", "flag", IdKind::Flag, world_.flags,
            [&](FlagId flag, const Node& value) { state_.set(field::FLAG, flag, reader_.boolean(value) == true); });
    readAll("counters", "counter", IdKind::Counter, world_.counters, [&](CounterId counter, const Node& value) {
        state_.set(field::COUNTER, counter, reader_.number(value).value_or(0));
    });
    readAll("timers", "timer", IdKind::Timer, world_.timers, [&](TimerId timer, const Node& value) {
        state_.set(field::TIMER, timer, reader_.number(value, 0).value_or(0));
    });
    for (const Entry& entry : fields.map("done"))
        if (const OnceId once = findPresentOnce(world_, entry.key->text))
            state_.set(field::DONE, once, reader_.boolean(*entry.value) == true);
}

void StateReader::visit(RoomId room) {
    if (scene_.hasVisited(room))
        return;
    state_.set(field::VISITS, scene_.get(field::VISITS) + 1);
    state_.set(field::VISIT, room, scene_.get(field::VISITS));
}

void StateReader::rescue() {
    // A new start can close a loop with the player's moves: the box was put in the bag, and now the bag starts in it.
    std::vector<ThingId> reachedFrom(scene_.things().count);
    for (const ThingId start : scene_.things()) {
        ThingId thing = start;
        for (; thing && !reachedFrom[thing.index()]; thing = scene_.placeOf(thing).holder())
            reachedFrom[thing.index()] = start;
        if (thing && reachedFrom[thing.index()] == start) {
            state_.set(field::PLACE, thing, Place());
            strays_.push_back(thing);
        }
    }

    if (!scene_.here()) {
        const std::vector<RoomId> visited = state_.visitedRooms();
        const RoomId previous = scene_.get(field::PREVIOUS_ROOM);
        const RoomId latest = visited.empty() ? world_.startRoom : visited.back();
        state_.set(field::PLACE, PLAYER, previous ? previous : latest);
        state_.set(field::DIALOGUE, DialogueId());
        game_.playerMoved = true;
    }
    visit(scene_.here());
    if (const RoomId previous = scene_.get(field::PREVIOUS_ROOM); previous && !scene_.hasVisited(previous))
        state_.set(field::PREVIOUS_ROOM, RoomId());
    for (const ThingId thing : strays_)
        if (thing != PLAYER && scene_[thing].traits.listed && scene_[thing].kind != Thing::Kind::Creature)
            state_.set(field::PLACE, thing, scene_.here());
}

void StateReader::reconcile(ThingId thing) {
    const Thing& definition = scene_[thing];
    const Traits& traits = definition.traits;
    if (definition.fuel > 0 && scene_.get(field::BURNT, thing) >= definition.fuel)
        state_.set(field::of(Aspect::SwitchedOn), thing, false);
    state_.set(field::BURNING, thing,
               definition.fuel > 0 && scene_.is(thing, Aspect::SwitchedOn) &&
                   !(traits.common && definition.model == thing));
    for (const auto& [aspect, fits] :
         {std::pair(Aspect::Open, traits.openable), std::pair(Aspect::Locked, traits.openable),
          std::pair(Aspect::SwitchedOn, traits.switchable),
          std::pair(Aspect::Worn, traits.wearable && scene_.holds(thing)),
          std::pair(Aspect::Following, definition.npc != nullptr)})
        if (!fits)
            state_.set(field::of(aspect), thing, false);
}

} // namespace fogwalk
