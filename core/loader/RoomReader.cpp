#include "core/base/Algorithms.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/MediaReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// The direction that an exit's key spells, as in `N`, `North` or `north-east`.
std::optional<Direction> directionOf(const yaml::Node& key) {
    if (const std::optional<Direction> exact = DIRECTIONS.find(key.text))
        return exact;
    return parseDirection(join(foldedWords(key.text), ""));
}

std::string exitIdOf(std::string_view room, const yaml::Node& key) {
    const std::optional<Direction> direction = directionOf(key);
    return std::string(room).append("/").append(direction ? DIRECTIONS[*direction] : key.text);
}

/// Whether the exit leads to a room of a mod that has been skipped. It is then left out too.
bool leadsNowhere(const WorldValidator& validator, const yaml::Entry& exit) {
    const yaml::Node* to = exit.value->find("to");
    return validator.names().isSkipped(Section::Rooms, to ? *to : *exit.value);
}

void reportUnknownDirection(const WorldValidator& validator, const yaml::Node& key) {
    Suggestion suggestion(key.text);
    for (const std::string_view name : DIRECTIONS.all)
        suggestion.consider(name);
    validator.error(key, fmt::format("unknown direction `{}`{}", key.text,
                                     suggestion.hint(fmt::format("; use {}, or give the exit a `name`",
                                                                 alternatives(DIRECTIONS.all)))));
}

/// The room's own scenery with that key, or else the thing with that id.
ThingId readVia(WorldValidator& validator, std::string_view room, const yaml::Node& node) {
    const ThingId own = validator.world().things.find(fmt::format("room/{}/{}", room, node.text));
    return own ? own : validator.thing(node);
}

void readExitDetails(WorldValidator& validator, const yaml::Entry& entry, Exit& exit) {
    World& world = validator.world();
    yaml::Fields fields(validator, *entry.value);
    if (const yaml::Node* to = fields.require("to"))
        exit.to = validator.room(*to);
    if (const yaml::Node* door = fields.find("door"))
        exit.door = validator.item(*door);
    if (exit.door)
        world.things[exit.door].traits.door = true;
    if (const yaml::Node* via = fields.find("via"))
        exit.via = readVia(validator, world.rooms[exit.from].id, *via);
    else if (!exit.direction)
        exit.via = world.things.find(fmt::format("room/{}", exit.id));

    const std::string name = readLine(fields, "name");
    exit.phrases = readPhrases(validator, fields, "aliases");
    if (!name.empty())
        exit.phrases.push_back(join(foldedWords(name), " "));
    if (!exit.direction)
        exit.label = name;
    exit.passable = readCondition(validator, fields, "if");
    exit.blockedText = readText(validator, fields, "blockedText");
    validator.adviseUnless(!exit.passable.isAlways(), fields, "blockedText", "no `if` ever blocks this exit");
    exit.travelText = readText(validator, fields, "text");
    validator.adviseUnless(!exit.passable.isNever(), fields, "text", "this exit can never be taken; use `blockedText`");
    exit.hidden = fields.flag("hidden");
}

void readExit(WorldValidator& validator, RoomId room, const yaml::Entry& entry,
              std::vector<yaml::Location>& exitLocations) {
    World& world = validator.world();
    const ExitId id = world.exits.find(exitIdOf(world.rooms[room].id, *entry.key));
    Exit& exit = world.exits[id];
    if (exit.from) {
        validator.error(*entry.key, fmt::format("this direction is given twice: here and at {}; remove one",
                                                exitLocations[id.index()].text()));
        return;
    }
    exitLocations[id.index()] = entry.key->where;
    world.rooms[room].exits.push_back(id);
    exit.from = room;
    exit.direction = directionOf(*entry.key);
    if (exit.direction)
        exit.label = DIRECTIONS[*exit.direction];

    if (entry.value->isMap())
        readExitDetails(validator, entry, exit);
    else
        exit.to = validator.room(*entry.value);
    if (exit.label.empty())
        reportUnknownDirection(validator, *entry.key);
    else if (!exit.direction)
        validator.id(*entry.key);
}

std::optional<Terrain> readTerrain(const WorldValidator& validator, yaml::Fields& fields) {
    const yaml::Node* terrain = fields.find("terrain");
    return terrain ? validator.choice(*terrain, TERRAINS, "terrain") : std::nullopt;
}

void readOccupants(WorldValidator& validator, yaml::Fields& fields, RoomId room) {
    for (const Section section : {Section::Items, Section::Npcs, Section::Creatures})
        for (const yaml::Node* node : fields.list(SECTIONS[section]))
            validator.place({validator.batch(*node, section), room, node});
}

} // namespace

void declareRoom(WorldValidator& validator, const yaml::Entry& entry) {
    validator.id(*entry.key);
    const std::string_view id = entry.key->text;
    validator.kinds().enlist(*entry.value, validator.world().rooms.declare(id));
    for (const yaml::Entry& exit : entry.value->entriesUnder("exits"))
        if (!leadsNowhere(validator, exit))
            validator.world().exits.declare(exitIdOf(id, *exit.key));
    if (const std::span<const yaml::Entry> scenery = entry.value->entriesUnder("scenery"); !scenery.empty())
        declareScenery(validator, fmt::format("room/{}/", id), scenery);
}

void readRoom(WorldValidator& validator, const yaml::Entry& entry, std::vector<yaml::Location>& exitOrigins) {
    World& world = validator.world();
    const RoomId id = world.rooms.find(entry.key->text);
    Room& room = world.rooms[id];
    yaml::Fields fields(validator, *entry.value);
    fields.find("kind");
    room.name = readLine(fields, "name", nameFromId(room.id));
    room.aliases = readPhrases(validator, fields, "aliases");
    room.description = readText(validator, fields, "description");
    room.dark = readCondition(validator, fields, "dark", Condition::never());
    if (looksAround(room.dark))
        validator.error(*fields.find("dark"),
                        "whether a room is dark cannot depend on `dark` or `fighting`; test something else");
    if (const yaml::Node* region = fields.find("region"))
        room.region = validator.entry(world.regions, *region, "region");
    room.music = readMusic(validator, fields, "music");
    room.picture = readPicture(validator, fields);
    room.terrain = readTerrain(validator, fields);
    if (const yaml::Node* landmark = fields.find("landmark"))
        room.landmark = validator.choice(*landmark, LANDMARKS, "landmark");

    readOccupants(validator, fields, id);
    for (const yaml::Entry& scenery : fields.map("scenery"))
        validator.place({{readScenery(validator, fmt::format("room/{}/", room.id), scenery)}, id, scenery.key});
    for (const yaml::Entry& exit : fields.map("exits"))
        if (!leadsNowhere(validator, exit))
            readExit(validator, id, exit, exitOrigins);
}

void declareRegion(WorldValidator& validator, const yaml::Entry& entry) {
    validator.id(*entry.key);
    validator.world().regions.declare(entry.key->text);
    declareScenery(validator, fmt::format("region/{}/", entry.key->text), entry.value->entriesUnder("scenery"));
}

void readRegion(WorldValidator& validator, const yaml::Entry& entry) {
    Region& region = validator.world().regions[validator.world().regions.find(entry.key->text)];
    yaml::Fields fields(validator, *entry.value);
    region.name = readLine(fields, "name", nameFromId(region.id));
    region.music = readMusic(validator, fields, "music");
    region.picture = readPicture(validator, fields);
    region.terrain = readTerrain(validator, fields);
    region.uncharted = fields.flag("uncharted");
    for (const yaml::Entry& scenery : fields.map("scenery"))
        region.scenery.push_back(readScenery(validator, fmt::format("region/{}/", region.id), scenery));
}

} // namespace fogwalk
