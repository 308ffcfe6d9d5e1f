#include "core/base/Algorithms.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr EnumNames<Timing, 3> TIMINGS{{"before", "instead", "after"}};

std::vector<ThingId> readObjects(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    std::vector<ThingId> things;
    for (const yaml::Node* node : fields.list(key))
        append(things, validator.things(*node));
    std::ranges::sort(things);
    return things;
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

std::vector<RoomId> readRuleRooms(WorldValidator& validator, yaml::Fields& fields) {
    const World& world = validator.world();
    std::vector<RoomId> rooms;
    for (const yaml::Node* node : fields.list("room"))
        if (const RoomId room = validator.room(*node))
            rooms.push_back(room);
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

ActionPattern readActionPattern(WorldValidator& validator, yaml::Fields& fields) {
    ActionPattern action;
    action.verbs = readRuleVerbs(validator, fields);
    action.items = readObjects(validator, fields, "item");
    action.targets = readObjects(validator, fields, "target");
    for (const yaml::Node* node : fields.list("npc"))
        if (const ThingId npc = validator.npc(*node))
            action.npcs.push_back(npc);
    std::ranges::sort(action.npcs);
    action.rooms = readRuleRooms(validator, fields);
    if (const yaml::Node* direction = fields.find("direction")) {
        action.direction = parseDirection(fold(direction->text));
        if (!action.direction)
            action.direction = validator.choice(*direction, DIRECTIONS, "direction");
    }
    action.words = readPhrases(validator, fields, "words");
    for (const yaml::Entry& entry : fields.node().entries)
        if (yaml::Reader::list(*entry.value).empty())
            validator.error(*entry.key,
                            fmt::format("`{}` is empty; fill it in, or remove it to match anything", entry.key->text));
    return action;
}

std::variant<ActionPattern, Trigger> readWhen(WorldValidator& validator, const yaml::Node& node) {
    if (node.isEmpty() || (node.isMap() && node.entries.empty()))
        validator.error(node, "`when` needs a key such as `verb`, `enter` or `event`");
    yaml::Fields fields(validator, node);
    const auto trigger = [&](Trigger::Kind kind, auto id) {
        for (const yaml::Entry& entry : node.entries.subspan(1)) {
            fields.find(entry.key->text);
            validator.error(*entry.key, "`enter`, `leave`, `event` and `timer` stand alone in a `when`; put the rest "
                                        "under `if`");
        }
        fields.find(node.entries.front().key->text);
        return Trigger{kind, id ? id.index() : 0};
    };
    if (const yaml::Node* room = fields.find("enter"))
        return trigger(Trigger::Kind::Enter, validator.room(*room));
    if (const yaml::Node* room = fields.find("leave"))
        return trigger(Trigger::Kind::Leave, validator.room(*room));
    if (const yaml::Node* event = fields.find("event")) {
        const EventId id = validator.event(*event);
        return trigger(Trigger::Kind::Event, id > TURN_STARTED ? validator.needed(id, *event) : id);
    }
    if (const yaml::Node* timer = fields.find("timer"))
        return trigger(Trigger::Kind::Timer, validator.needed(validator.timer(*timer), *timer));
    return readActionPattern(validator, fields);
}

} // namespace

void readRule(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    validator.id(*entry.key);
    Rule& rule = world.rules[world.rules.declare(entry.key->text)];
    yaml::Fields fields(validator, *entry.value);
    if (const yaml::Node* when = fields.require("when"))
        rule.when = readWhen(validator, *when);
    if (const yaml::Node* timing = fields.find("timing")) {
        if (auto* action = std::get_if<ActionPattern>(&rule.when))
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
