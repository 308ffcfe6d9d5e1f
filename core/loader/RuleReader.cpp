#include "core/base/Algorithms.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr EnumNames<Timing, 3> TIMINGS{{"before", "instead", "after"}};

/// Reads the NPCs under `key`, by their ids or their kinds. If `mayBePlayer`, `player` counts too.
std::vector<ThingId> readPeople(WorldValidator& validator, yaml::Fields& fields, std::string_view key,
                                bool mayBePlayer) {
    std::vector<ThingId> people;
    for (const yaml::Node* node : fields.list(key)) {
        if (const yaml::Node* kind = validator.kindIn(*node, !validator.thingsCalled(*node).empty()))
            append(people, validator.thingsOfKind(*kind));
        else
            people.push_back(mayBePlayer && node->text == "player" ? PLAYER : validator.npc(*node));
    }
    std::erase(people, ThingId());
    sortUnique(people);
    return people;
}

/// Reads a key of a `when` that can only ask for something, and not for its absence.
bool readCircumstance(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    const yaml::Node* node = fields.find(key);
    if (node && validator.boolean(*node) == false)
        validator.error(*node, fmt::format("write `except: {{{}: true}}`", key));
    return node != nullptr;
}

std::vector<VerbId> readRuleVerbs(WorldValidator& validator, yaml::Fields& fields) {
    std::vector<VerbId> verbs;
    for (const yaml::Node* node : fields.list("verb"))
        for (const VerbId verb : validator.verbs(*node)) {
            if (!validator.world().verbs[verb].isAction())
                validator.warning(*node, fmt::format("`{}` costs no turn and fires no rule; use `examine`, `go` or a "
                                                     "description that varies",
                                                     node->text));
            verbs.push_back(verb);
        }
    return verbs;
}

/// Reads the manners under `manner`, each by any of its phrases.
std::vector<MannerId> readManners(WorldValidator& validator, yaml::Fields& fields) {
    const std::vector<std::vector<std::string>>& known = validator.world().vocabulary.manners;
    std::vector<MannerId> manners;
    for (const yaml::Node* node : fields.list("manner")) {
        const std::string phrase = join(foldedWords(validator.text(*node)), " ");
        if (const auto* found = findIf(known, [&](const auto& phrases) { return contains(phrases, phrase); })) {
            manners.emplace_back(static_cast<std::size_t>(found - known.data()));
            continue;
        }
        Suggestion suggestion(phrase);
        for (const std::vector<std::string>& phrases : known)
            for (const std::string& each : phrases)
                suggestion.consider(each);
        validator.error(*node, fmt::format("there is no manner `{}`{}", node->text,
                                           suggestion.hint("; add it to `manners` under `words`")));
    }
    sortUnique(manners);
    return manners;
}

/// Reads a `when` about an action, or one of its exceptions, which has none of its own.
ActionPattern readActionPattern(WorldValidator& validator, yaml::Fields& fields, bool isException) {
    ActionPattern action;
    action.verbs = readRuleVerbs(validator, fields);
    action.items = readObjects(validator, fields, "item");
    action.targets = readObjects(validator, fields, "target");
    action.npcs = readPeople(validator, fields, "npc", false);
    action.actors = readPeople(validator, fields, "actor", true);
    action.rooms = readRooms(validator, fields);
    for (const yaml::Node* node : fields.list("direction"))
        action.directions.push_back(validator.direction(*node).value_or(Direction::In));
    action.words = readPhrases(validator, fields, "words");
    action.manners = readManners(validator, fields);
    action.inDark = readCircumstance(validator, fields, "dark");
    action.fromAfar = readCircumstance(validator, fields, "far");
    for (const yaml::Node* node : isException ? std::vector<const yaml::Node*>() : fields.list("except")) {
        if (node->isMap() && node->entries.empty())
            validator.error(*node, "this exception is empty, and so is everything; fill it in or remove it");
        yaml::Fields inner(validator, *node);
        action.exceptions.push_back(readActionPattern(validator, inner, true));
    }
    for (const yaml::Entry& entry : fields.node().entries)
        if (yaml::Reader::list(*entry.value).empty())
            validator.error(*entry.key,
                            fmt::format("`{}` is empty; fill it in, or remove it to match anything", entry.key->text));
    return action;
}

/// Gives the things that `when` names the traits that follow from that.
void markThings(World& world, const ActionPattern& when) {
    for (const ThingId actor : when.actors)
        world.things[actor].traits.takesOrders |= world.things[actor].kind == Thing::Kind::Npc;
    for (const std::vector<ThingId>* named : {&when.items, &when.targets, &when.npcs})
        for (const ThingId thing : *named)
            world.things[thing].traits.groped |= when.inDark;
}

std::variant<ActionPattern, Triggers> readWhen(WorldValidator& validator, const yaml::Node& node) {
    if (node.isEmpty() || (node.isMap() && node.entries.empty()))
        validator.error(node, "`when` needs a key such as `verb`, `enter` or `event`");
    yaml::Fields fields(validator, node);
    const auto trigger = [&](Trigger::Kind kind, auto ids) {
        for (const yaml::Entry& entry : node.entries.subspan(1)) {
            fields.find(entry.key->text);
            validator.error(*entry.key, "`enter`, `leave`, `event` and `timer` stand alone in a `when`; put the rest "
                                        "under `if`");
        }
        fields.find(node.entries.front().key->text);
        sortUnique(ids);
        return mapped(ids, [&](auto id) { return Trigger{kind, id ? id.index() : 0}; });
    };
    if (const yaml::Node* room = fields.find("enter"))
        return trigger(Trigger::Kind::Enter, validator.rooms(*room));
    if (const yaml::Node* room = fields.find("leave"))
        return trigger(Trigger::Kind::Leave, validator.rooms(*room));
    if (const yaml::Node* event = fields.find("event")) {
        const EventId id = validator.event(*event);
        return trigger(Trigger::Kind::Event, std::vector{id > TURN_STARTED ? validator.needed(id, *event) : id});
    }
    if (const yaml::Node* timer = fields.find("timer"))
        return trigger(Trigger::Kind::Timer, std::vector{validator.needed(validator.timer(*timer), *timer)});
    return readActionPattern(validator, fields, false);
}

} // namespace

std::vector<ThingId> readObjects(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    std::vector<ThingId> things;
    for (const yaml::Node* node : fields.list(key))
        if (const yaml::Node* kind = validator.kindIn(*node, !validator.thingsCalled(*node).empty()))
            append(things, validator.thingsOfKind(*kind));
        else
            append(things, validator.things(*node));
    sortUnique(things);
    return things;
}

std::vector<RoomId> readRooms(WorldValidator& validator, yaml::Fields& fields) {
    const World& world = validator.world();
    std::vector<RoomId> rooms;
    for (const yaml::Node* node : fields.list("room"))
        append(rooms, validator.rooms(*node));
    for (const yaml::Node* node : fields.list("region")) {
        const std::size_t before = rooms.size();
        const RegionId region = validator.entry(world.regions, *node, "region");
        for (const RoomId room : world.rooms)
            if (region && world.rooms[room].region == region)
                rooms.push_back(room);
        if (region && rooms.size() == before)
            validator.error(*node, fmt::format("no room is in `{0}`; give some `region: {0}`", node->text));
    }
    std::ranges::sort(rooms);
    return rooms;
}

void readRule(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    validator.id(*entry.key);
    Rule& rule = world.rules[world.rules.declare(entry.key->text)];
    yaml::Fields fields(validator, *entry.value);
    if (const yaml::Node* when = fields.require("when"))
        rule.when = readWhen(validator, *when);
    auto* action = std::get_if<ActionPattern>(&rule.when);
    validator.context().action = action;
    validator.context().hasObjects = action != nullptr;
    if (action)
        markThings(world, *action);
    if (const yaml::Node* timing = fields.find("timing")) {
        if (action)
            action->timing = validator.choice(*timing, TIMINGS, "timing").value_or(Timing::Instead);
        else
            validator.error(*timing, "only a rule about an action has a `timing`; remove it");
    }
    rule.test = readCondition(validator, fields, "if");
    fields.require("do");
    rule.effects = readEffects(validator, fields, "do");
    if (fields.flag("once"))
        rule.once = world.onces.declare("rule/" + rule.id);
    rule.ambient = fields.flag("ambient");
}

} // namespace fogwalk
