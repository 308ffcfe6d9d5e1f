#include "core/game/rpg/Stats.hpp"
#include "core/save/FormerIds.hpp"
#include "core/save/RpgWriter.hpp"
#include "core/save/StateReader.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

#include <set>

// The parts of StateReader that read what RpgWriter writes.

namespace fogwalk {

template <class Key, class Definition, class Store>
void StateReader::readNumbers(std::span<const Entry> entries, const Registry<Key, Definition>& registry, IdKind kind,
                              std::string_view what, Range range, Store store) {
    for (const Entry& entry : entries) {
        if (const Key key = findPresent(world_, registry, entry.key->text, {kind}))
            store(key, reader_.number(*entry.value, range.least, range.most).value_or(0));
        else
            lose(what, entry.key->text);
    }
}

void StateReader::readCharacter(Fields& fields) {
    state_.set(field::MONEY, fields.number("money", 0, 0, LARGEST_STAT));
    state_.set(field::STORY, fields.flag("story"));
    state_.set(field::EXPERIENCE, fields.number("experience", 0, 0, LARGEST_STAT));
    if (const std::string id = fields.text("class"); !id.empty()) {
        state_.set(field::CLASS, findPresent(world_, world_.classes, id, {IdKind::Class}));
        if (!scene_.get(field::CLASS))
            lose("class", id);
    }
    readNumbers(fields.map("trained"), world_.attributes, IdKind::Attribute, "attribute", {-LARGEST_STAT, LARGEST_STAT},
                [&](AttributeId id, int value) { state_.set(field::TRAINED, id, value); });
    for (const Entry& entry : fields.map("learnt")) {
        if (const AbilityId ability = findPresent(world_, world_.abilities, entry.key->text, {IdKind::Ability}))
            state_.set(field::LEARNT, ability, reader_.boolean(*entry.value) == true);
        else
            lose("ability", entry.key->text);
    }
}

void StateReader::readFighter(ThingId thing, Fields& fields) {
    const auto storeIn = [&](Field<StatCell, int> field) {
        return [&, field](auto id, int value) {
            state_.set(field, scene_.stat(thing, id), fighterOf(scene_, thing) ? value : 0);
        };
    };
    readNumbers(fields.map("spent"), world_.resources, IdKind::Resource, "resource", {0, field::ALL_SPENT},
                storeIn(field::SPENT));
    readNumbers(fields.map("statuses"), world_.statuses, IdKind::Status, "status", {.least = 0},
                storeIn(field::STATUS_END));
    readNumbers(fields.map("readyAt"), world_.abilities, IdKind::Ability, "ability", {.least = 0},
                storeIn(field::READY_AT));
}

ThingId StateReader::makeCopyOf(ThingId model) {
    const ThingId copy(scene_.things().count);
    state_.set(field::MADE, scene_.get(field::MADE) + 1);
    state_.set(field::MODEL, copy, model);
    return copy;
}

void StateReader::readMade(const Node& models) {
    const auto make = [&](std::string id, const Node& node) {
        const ThingId model = findPresentModel(world_, reader_.text(node));
        const bool canBeCopied =
            model && (scene_[model].kind == Thing::Kind::Item || scene_[model].kind == Thing::Kind::Creature) &&
            !scene_[model].traits.door;
        things_[std::move(id)] = canBeCopied ? makeCopyOf(scene_[model].model) : ThingId();
    };
    for (const Entry& entry : models.entries)
        make(std::string(entry.key->text), *entry.value);
    const std::vector<const Node*> listed = models.isMap() ? std::vector<const Node*>() : Reader::list(models);
    for (std::size_t i = 0; i < listed.size(); ++i)
        make(fmt::format("{}{}", MADE_PREFIX, i + 1), *listed[i]);
}

ThingId StateReader::thingCalled(std::string_view id) {
    if (const auto known = things_.find(id); known != things_.end())
        return known->second;
    const ThingId thing = findPresentThing(world_, id);
    // What was the only one of its kind, or a copy from a list that has gone, lives on as a copy.
    const bool isModel = thing && scene_[thing].traits.common && scene_[thing].model == thing;
    return things_[std::string(id)] = isModel ? makeCopyOf(thing) : thing;
}

Area::Chamber StateReader::readChamber(const Node& node, std::size_t count) {
    Fields fields(reader_, node);
    Area::Chamber chamber{fields.text("name", "?"), fields.text("description"),
                          fields.number("x", 0, -Floor::RADIUS, Floor::RADIUS),
                          fields.number("y", 0, -Floor::RADIUS, Floor::RADIUS)};
    for (const Node* id : fields.list("scenery"))
        if (const ThingId thing = world_.things.find(id->text); thing && scene_[thing].kind == Thing::Kind::Scenery)
            chamber.scenery.push_back(thing);
    for (const Entry& exit : fields.map("exits"))
        if (const auto side =
                reader_.choice(*exit.key, std::span(DIRECTIONS.all).first(chamber.beyond.size()), "direction"))
            chamber.beyond[*side] = reader_.number(*exit.value, 0, static_cast<int>(count) - 1).value_or(-1);
    return chamber;
}

void StateReader::readFloor(const Entry& entry) {
    const FloorId floor = findPresent(world_, world_.floors, entry.key->text, {IdKind::Dungeon, IdKind::Floor});
    if (!floor)
        return lose("floor", entry.key->text);
    std::vector<Area::Chamber> chambers;
    std::set<std::pair<int, int>> cells;
    for (const Node* node : entry.value->items) {
        const Area::Chamber& chamber = chambers.emplace_back(readChamber(*node, entry.value->items.size()));
        cells.emplace(chamber.x, chamber.y);
    }
    if (chambers.size() < 2 || chambers.size() > Area::ROOM_IDS || cells.size() != chambers.size() ||
        scene_.get(field::BUILT, floor))
        return reader_.error(*entry.key, "this is no list of rooms with a cell each");
    state_.keepArea(floor, std::make_shared<const Area>(world_, floor, std::move(chambers)));
    state_.set(field::BUILT, floor, true);
    for (const RoomId& room : state_.areaOf(floor)->roomIds())
        rooms_[fmt::format("{}/{}", entry.key->text, &room - state_.areaOf(floor)->roomIds().data())] = room;
}

} // namespace fogwalk
