#include "core/save/SavedFloors.hpp"

#include "core/base/Algorithms.hpp"
#include "core/yaml/Fields.hpp"

#include <set>

namespace fogwalk {
namespace {

/// One generated room, on one line.
Value writeChamber(const Scene& scene, const Area::Chamber& chamber) {
    Value exits;
    for (std::size_t side = 0; side < chamber.beyond.size(); ++side)
        if (chamber.beyond[side] >= 0)
            exits.put(DIRECTIONS.all[side], chamber.beyond[side]);
    Value room = Value::map({{"name", Value::quoted(chamber.name)}, {"x", chamber.x}, {"y", chamber.y}});
    room.put("exits", exits);
    room.put("description", Value::quoted(chamber.description));
    room.put("scenery",
             Value::list(mapped(chamber.scenery, [&](ThingId thing) { return Value::quoted(scene[thing].id); })));
    return room.onOneLine();
}

/// One of the `count` rooms of a floor.
Area::Chamber readChamber(const World& world, const Reader& reader, const Node& node, std::size_t count) {
    Fields fields(reader, node);
    Area::Chamber chamber{fields.text("name", "?"), fields.text("description"),
                          fields.number("x", 0, -Floor::RADIUS, Floor::RADIUS),
                          fields.number("y", 0, -Floor::RADIUS, Floor::RADIUS)};
    for (const Node* id : fields.list("scenery"))
        if (const ThingId thing = world.things.find(id->text);
            thing && world.things[thing].kind == Thing::Kind::Scenery)
            chamber.scenery.push_back(thing);
    for (const Entry& exit : fields.map("exits"))
        if (const auto side =
                reader.choice(*exit.key, std::span(DIRECTIONS.all).first(chamber.beyond.size()), "direction"))
            chamber.beyond[*side] = reader.number(*exit.value, 0, static_cast<int>(count) - 1).value_or(-1);
    return chamber;
}

} // namespace

Value writeFloors(const Scene& scene) {
    Value floors;
    for (const FloorId floor : scene.world().floors) {
        if (!scene.get(field::BUILT, floor))
            continue;
        const auto write = [&](const Area::Chamber& chamber) { return writeChamber(scene, chamber); };
        floors.put(scene.world().floors[floor].id,
                   Value::list(mapped(scene.state().areaOf(floor)->chambers(), write)).asBlock());
    }
    return std::move(floors).asBlock();
}

std::shared_ptr<const Area> readFloor(const World& world, FloorId floor, const Reader& reader, const Node& node) {
    std::vector<Area::Chamber> chambers;
    std::set<std::pair<int, int>> cells;
    for (const Node* item : node.items) {
        const Area::Chamber& chamber = chambers.emplace_back(readChamber(world, reader, *item, node.items.size()));
        cells.emplace(chamber.x, chamber.y);
    }
    if (chambers.size() < 2 || chambers.size() > Area::ROOM_IDS || cells.size() != chambers.size())
        return nullptr;
    return std::make_shared<const Area>(world, floor, std::move(chambers));
}

} // namespace fogwalk
