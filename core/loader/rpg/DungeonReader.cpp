#include "core/base/Algorithms.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/rpg/FormulaReader.hpp"
#include "core/loader/rpg/RpgReaders.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr std::array<std::string_view, 2> PROSE_TABLES{"places", "details"};

std::string sceneryOwner(std::string_view owner, std::string_view table, const yaml::Node& key) {
    return fmt::format("{}/{}/{}/", table, owner, key.text);
}

void declareTables(WorldValidator& validator, std::string_view owner, const yaml::Node& node) {
    for (const std::string_view table : PROSE_TABLES)
        for (const yaml::Entry& passage : node.entriesUnder(table))
            declareScenery(validator, sceneryOwner(owner, table, *passage.key), passage.value->entriesUnder("scenery"));
}

RoomProse readPassage(WorldValidator& validator, std::string_view owner, std::string_view table,
                      const yaml::Entry& entry) {
    const std::string words = table == "places" ? nameFromId(validator.id(*entry.key)) : "";
    RoomProse passage{join(mapped(split(words, ' '), capitalise), " ")};
    if (!entry.value->isMap()) {
        passage.text = validator.text(*entry.value);
        recordProse(validator, *entry.value, std::array{TextSegment{.text = passage.text}});
        return passage;
    }
    yaml::Fields fields(validator, *entry.value);
    if (table == "places")
        passage.name = readLine(fields, "name", passage.name);
    passage.text = fields.text("text");
    recordProse(validator, *entry.value, std::array{TextSegment{.text = passage.text}});
    for (const yaml::Entry& scenery : fields.map("scenery"))
        passage.scenery.push_back(readScenery(validator, sceneryOwner(owner, table, *entry.key), scenery));
    return passage;
}

/// Adds the tables of prose in `fields` to `floor`.
void readTables(WorldValidator& validator, std::string_view owner, yaml::Fields& fields, Floor& floor) {
    for (const std::string_view table : PROSE_TABLES)
        for (const yaml::Entry& entry : fields.map(table))
            (table == "places" ? floor.places : floor.details).push_back(readPassage(validator, owner, table, entry));
    for (const yaml::Node* adjective : fields.list("adjectives"))
        addOnce(floor.adjectives, validator.word(*adjective, "an adjective").value_or(""));
}

std::vector<ThingCount> readGroup(WorldValidator& validator, const yaml::Node& node) {
    std::vector<ThingCount> group;
    for (const yaml::Node* member : yaml::Reader::list(node))
        if (const ThingCount batch = validator.batch(*member, Section::Creatures); batch.thing)
            group.push_back(batch);
    return group;
}

/// Gives `piece` its `rooms`, each in the cell that the compass exits from the first lead to, or says what is amiss.
std::string layOut(const World& world, const std::vector<RoomId>& rooms, SetPiece& piece) {
    const auto [outEast, outSouth] = offsetOf(piece.side);
    piece.parts = {{rooms.front()}};
    for (std::size_t next = 0; next < piece.parts.size(); ++next) {
        for (const ExitId id : world.rooms[piece.parts[next].room].exits) {
            const Exit& exit = world.exits[id];
            if (next == 0 && exit.direction == piece.side)
                return fmt::format("`{}` takes the side on which the floor is to be; choose another `side`", exit.id);
            if (!exit.direction || !isCompass(*exit.direction) || !contains(rooms, exit.to) ||
                contains(mapped(piece.parts, &SetPiece::Part::room), exit.to))
                continue;
            const auto [east, south] = offsetOf(*exit.direction);
            const SetPiece::Part part{exit.to, piece.parts[next].x + east, piece.parts[next].y + south};
            if (findIf(piece.parts,
                       [&](const SetPiece::Part& other) { return other.x == part.x && other.y == part.y; }))
                return fmt::format("`{}` leads into the cell of another room", exit.id);
            if (part.x * outEast + part.y * outSouth > 0 ||
                std::max(std::abs(part.x), std::abs(part.y)) > SetPiece::EXTENT)
                return fmt::format("`{}` leads more than {} cells from the first room, or further {} than that is",
                                   exit.id, SetPiece::EXTENT, DIRECTIONS[piece.side]);
            piece.parts.push_back(part);
        }
    }
    const RoomId* apart =
        findIf(rooms, [&](RoomId room) { return !contains(mapped(piece.parts, &SetPiece::Part::room), room); });
    return apart ? fmt::format("no compass exit leads to `{}` from the other rooms", world.rooms[*apart].id) : "";
}

class DungeonReader {
public:
    DungeonReader(WorldValidator& validator, std::vector<yaml::Location>& sourceMap)
        : validator_(validator), world_(validator.world()), sourceMap_(sourceMap) {}

    void read(const yaml::Entry& entry) {
        Dungeon& dungeon = world_.dungeons.named(entry.key->text);
        yaml::Fields fields(validator_, *entry.value);
        Floor shared;
        readTables(validator_, dungeon.id, fields, shared);
        const yaml::Node* entrance = fields.require("entrance");
        RoomId above = entrance ? validator_.room(*entrance) : RoomId();
        const yaml::Node* bottom = fields.find("bottom");
        dungeon.bottom = bottom ? validator_.room(*bottom) : RoomId();
        dungeon.outfit = readEffects(validator_, fields, "outfit");
        if (const yaml::Node* floors = fields.require("floors"); floors && floors->entries.empty())
            validator_.error(*floors, "a dungeon needs at least one floor, by a key of its own");

        for (const yaml::Entry& written : fields.map("floors")) {
            Floor& floor = world_.floors.named(fmt::format("{}/{}", dungeon.id, written.key->text));
            floor.places = shared.places;
            floor.details = shared.details;
            floor.adjectives = shared.adjectives;
            readFloor(written, floor, above);
            above = floor.stairs;
        }
        if (bottom && dungeon.bottom) {
            join(*bottom, above, dungeon.bottom, Direction::Down);
            if (!world_.exits.find(world_.rooms[dungeon.bottom].id + "/up"))
                join(*bottom, dungeon.bottom, above, Direction::Up);
        }
    }

private:
    void readFloor(const yaml::Entry& entry, Floor& floor, RoomId above) {
        yaml::Fields fields(validator_, *entry.value);
        readTables(validator_, floor.id, fields, floor);
        if (floor.places.empty())
            validator_.error(*entry.key, "this floor has no `places` to make rooms from; give it or its dungeon some");
        const yaml::Node* rooms = fields.find("rooms");
        floor.rooms = rooms ? readSpread(validator_, *rooms, {2, Floor::MOST_ROOMS}) : Range{8, 12};
        for (const yaml::Node* group : fields.list("encounters"))
            floor.encounters.push_back(readGroup(validator_, *group));
        floor.fights =
            fields.number("fights", floor.encounters.empty() ? 0 : floor.rooms.least / 2, 0, Floor::MOST_ROOMS);
        if (const yaml::Node* guardians = fields.find("guardians"))
            floor.guardians = readGroup(validator_, *guardians);
        if (const yaml::Node* loot = fields.find("loot"))
            floor.loot = validator_.entry(world_.loot, *loot, "loot table");
        floor.treasures = fields.number("treasures", floor.rooms.least / 3, 0, Floor::MOST_ROOMS);

        const yaml::Node* region = fields.find("region");
        const std::string name = readLine(fields, "name", nameFromId(entry.key->text));
        for (const RoomId id : {floor.landing, floor.stairs}) {
            Room& room = world_.rooms[id];
            room.name = name + (id == floor.landing ? ", landing" : ", stairs");
            room.region = region ? validator_.entry(world_.regions, *region, "region") : RegionId();
            room.dark = fields.flag("dark") ? Condition() : Condition::never();
        }
        Exit down{.passable = readCondition(validator_, fields, "if"),
                  .blockedText = readText(validator_, fields, "blockedText"),
                  .travelText = readText(validator_, fields, "text")};
        join(*entry.key, above, floor.landing, Direction::Down, std::move(down));
        join(*entry.key, floor.landing, above, Direction::Up);
        join(*entry.key, floor.landing, floor.stairs, Direction::In);
        join(*entry.key, floor.stairs, floor.landing, Direction::Out);
        for (const yaml::Node* piece : fields.list("setPieces"))
            readSetPiece(*piece, floor);
    }

    void readSetPiece(const yaml::Node& node, Floor& floor) {
        yaml::Fields fields(validator_, node);
        SetPiece piece;
        if (const yaml::Node* side = fields.find("side"))
            piece.side = static_cast<Direction>(
                validator_.choice(*side, std::span(DIRECTIONS.all).first(4), "side").value_or(0));
        fields.require("rooms");
        std::vector<RoomId> rooms;
        for (const yaml::Node* named : fields.list("rooms")) {
            const RoomId room = validator_.room(*named);
            if (room && world_.rooms[room].floor)
                validator_.error(*named, fmt::format("`{}` is on a floor already", named->text));
            else if (room)
                world_.rooms[rooms.emplace_back(room)].floor = world_.rooms[floor.landing].floor;
        }
        if (rooms.empty())
            return;
        if (const std::string fault = layOut(world_, rooms, piece); !fault.empty())
            return validator_.error(node, fault);
        if (floor.setPieces.size() == Floor::MOST_SET_PIECES ||
            findIf(floor.setPieces, [&](const SetPiece& other) { return other.side == piece.side; }))
            return validator_.error(
                node, fmt::format("a floor takes {} set pieces, each with another `side`", Floor::MOST_SET_PIECES));
        floor.setPieces.push_back(piece);
        add(node, {.id = fmt::format("{}/{}", world_.rooms[floor.landing].id, world_.rooms[rooms.front()].id),
                   .from = floor.landing,
                   .to = rooms.front(),
                   .label = world_.rooms[rooms.front()].name});
        add(node, {.id = fmt::format("{}/{}", world_.rooms[rooms.front()].id, floor.id),
                   .from = rooms.front(),
                   .to = floor.landing,
                   .label = world_.rooms[floor.landing].name});
    }

    void join(const yaml::Node& cause, RoomId from, RoomId to, Direction direction, Exit exit = {}) {
        if (!from || !to)
            return;
        exit.id = fmt::format("{}/{}", world_.rooms[from].id, DIRECTIONS[direction]);
        if (world_.exits.find(exit.id))
            return validator_.error(
                cause,
                fmt::format("`{}` has an exit `down` already, and the dungeon needs that one", world_.rooms[from].id));
        exit.from = from;
        exit.to = to;
        exit.direction = direction;
        exit.label = DIRECTIONS[direction];
        add(cause, std::move(exit));
    }

    void add(const yaml::Node& cause, Exit exit) {
        const ExitId id = world_.rooms[exit.from].exits.emplace_back(world_.exits.declare(exit.id));
        world_.exits[id] = std::move(exit);
        sourceMap_.push_back(cause.where);
    }

    WorldValidator& validator_;
    World& world_;
    std::vector<yaml::Location>& sourceMap_;
};

} // namespace

void declareDungeon(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    validator.id(*entry.key);
    const DungeonId dungeon = world.dungeons.declare(entry.key->text);
    declareTables(validator, entry.key->text, *entry.value);
    for (const yaml::Entry& written : entry.value->entriesUnder("floors")) {
        validator.id(*written.key);
        const FloorId id = world.floors.declare(fmt::format("{}/{}", entry.key->text, written.key->text));
        Floor& floor = world.floors[id];
        world.dungeons[dungeon].floors.push_back(id);
        floor.dungeon = dungeon;
        floor.depth = static_cast<int>(world.dungeons[dungeon].floors.size());
        floor.landing = world.rooms.declare(floor.id + "/0");
        floor.stairs = world.rooms.declare(floor.id + "/1");
        world.rooms[floor.landing].floor = world.rooms[floor.stairs].floor = id;
        declareTables(validator, floor.id, *written.value);
    }
}

void readDungeon(WorldValidator& validator, const yaml::Entry& entry, std::vector<yaml::Location>& exitOrigins) {
    DungeonReader(validator, exitOrigins).read(entry);
}

} // namespace fogwalk
