#include "core/save/SavedFloors.hpp"

#include "core/base/Algorithms.hpp"
#include "core/yaml/Fields.hpp"

#include <set>

namespace fogwalk {
namespace {

/// One generated room, on one line.
yaml::Value writeFloorRoom(const StateView& view, const GeneratedFloor::FloorRoom& floorRoom) {
    yaml::Value exits;
    for (std::size_t side = 0; side < floorRoom.beyond.size(); ++side)
        if (floorRoom.beyond[side] >= 0)
            exits.put(DIRECTIONS.all[side], floorRoom.beyond[side]);
    yaml::Value room =
        yaml::Value::map({{"name", yaml::Value::quoted(floorRoom.name)}, {"x", floorRoom.x}, {"y", floorRoom.y}});
    room.put("exits", exits);
    room.put("description", yaml::Value::quoted(floorRoom.description));
    room.put("scenery", yaml::Value::list(mapped(floorRoom.scenery,
                                                 [&](ThingId thing) { return yaml::Value::quoted(view[thing].id); })));
    return room.onOneLine();
}

/// One of the `count` rooms of a floor.
GeneratedFloor::FloorRoom readFloorRoom(const World& world, const yaml::Reader& reader, const yaml::Node& node,
                                        std::size_t count) {
    yaml::Fields fields(reader, node);
    GeneratedFloor::FloorRoom floorRoom{fields.text("name", "?"), fields.text("description"),
                                        fields.number("x", 0, -Floor::RADIUS, Floor::RADIUS),
                                        fields.number("y", 0, -Floor::RADIUS, Floor::RADIUS)};
    for (const yaml::Node* id : fields.list("scenery"))
        if (const ThingId thing = world.things.find(id->text);
            thing && world.things[thing].kind == Thing::Kind::Scenery)
            floorRoom.scenery.push_back(thing);
    for (const yaml::Entry& exit : fields.map("exits"))
        if (const auto side =
                reader.choice(*exit.key, std::span(DIRECTIONS.all).first(floorRoom.beyond.size()), "direction"))
            floorRoom.beyond[*side] = reader.number(*exit.value, 0, static_cast<int>(count) - 1).value_or(-1);
    return floorRoom;
}

} // namespace

yaml::Value writeFloors(const StateView& view) {
    yaml::Value floors;
    for (const FloorId floor : view.world().floors) {
        if (!view.get(field::BUILT, floor))
            continue;
        const auto write = [&](const GeneratedFloor::FloorRoom& floorRoom) { return writeFloorRoom(view, floorRoom); };
        floors.put(view.world().floors[floor].id,
                   yaml::Value::list(mapped(view.state().generatedFloor(floor)->floorRooms(), write)).asBlock());
    }
    return std::move(floors).asBlock();
}

std::shared_ptr<const GeneratedFloor> readFloor(const World& world, FloorId floor, const yaml::Reader& reader,
                                                const yaml::Node& node) {
    std::vector<GeneratedFloor::FloorRoom> floorRooms;
    std::set<std::pair<int, int>> cells;
    for (const yaml::Node* item : node.items) {
        const GeneratedFloor::FloorRoom& floorRoom =
            floorRooms.emplace_back(readFloorRoom(world, reader, *item, node.items.size()));
        cells.emplace(floorRoom.x, floorRoom.y);
    }
    if (floorRooms.size() < 2 || floorRooms.size() > GeneratedFloor::ROOM_IDS || cells.size() != floorRooms.size())
        return nullptr;
    return std::make_shared<const GeneratedFloor>(world, floor, std::move(floorRooms));
}

} // namespace fogwalk
