#include "core/save/RpgWriter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/SyntaxAdvice.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// `{id: value, ...}` for the entries of `registry` whose value is not 0; empty if there are none.
template <class Key, class Definition, class ValueOf>
std::string numbersBy(const Registry<Key, Definition>& registry, ValueOf valueOf) {
    std::vector<std::string> entries;
    for (const Key key : registry)
        if (const auto value = valueOf(key))
            entries.push_back(fmt::format("{}: {}", yamlQuoted(registry[key].id), value));
    return entries.empty() ? "" : fmt::format("{{{}}}", join(entries, ", "));
}

std::string writeChamber(const Scene& scene, const Area::Chamber& chamber) {
    std::vector<std::string> exits;
    for (std::size_t side = 0; side < chamber.beyond.size(); ++side)
        if (chamber.beyond[side] >= 0)
            exits.push_back(fmt::format("{}: {}", DIRECTIONS.all[side], chamber.beyond[side]));
    return fmt::format("      - {{name: {}, x: {}, y: {}, exits: {{{}}}, description: {}, scenery: [{}]}}\n",
                       yamlQuoted(chamber.name), chamber.x, chamber.y, join(exits, ", "),
                       yamlQuoted(chamber.description),
                       join(mapped(chamber.scenery, [&](ThingId thing) { return yamlQuoted(scene[thing].id); }), ", "));
}

} // namespace

std::string savedIdOf(const Scene& scene, ThingId thing) {
    const std::size_t written = scene.world().things.size();
    return thing.index() < written ? scene[thing].id : fmt::format("{}{}", MADE_PREFIX, thing.index() - written + 1);
}

std::string writeRpgState(const Scene& scene) {
    const World& world = scene.world();
    std::string text;
    const auto add = [&](std::string_view key, const std::string& value) {
        text += value.empty() || value == "0" ? "" : fmt::format("  {}: {}\n", key, value);
    };
    add("money", std::to_string(scene.get(field::MONEY)));
    add("class", scene.get(field::CLASS) ? yamlQuoted(world.classes[classOf(scene)].id) : "");
    add("story", scene.get(field::STORY) ? "true" : "");
    add("experience", std::to_string(scene.get(field::EXPERIENCE)));
    add("trained", numbersBy(world.attributes, [&](AttributeId id) { return scene.get(field::TRAINED, id); }));
    add("learnt", numbersBy(world.abilities, [&](AbilityId id) { return scene.get(field::LEARNT, id); }));

    for (std::size_t index = world.things.size(); index < scene.things().count; ++index)
        text += fmt::format("{}    - {}\n", index == world.things.size() ? "  made:\n" : "",
                            yamlQuoted(scene[ThingId(index)].id));
    std::string floors;
    for (const FloorId floor : world.floors) {
        if (!scene.get(field::BUILT, floor))
            continue;
        floors += fmt::format("    {}:\n", world.floors[floor].id);
        for (const Area::Chamber& chamber : scene.state().areaOf(floor)->chambers())
            floors += writeChamber(scene, chamber);
    }
    return floors.empty() ? text : text + "  floors:\n" + floors;
}

std::vector<std::string> fighterKeysOf(const Scene& scene, ThingId thing) {
    std::vector<std::string> keys;
    const auto add = [&](std::string_view key, const auto& registry, Field<StatCell, int> field) {
        if (const std::string values =
                numbersBy(registry, [&](auto id) { return scene.get(field, scene.stat(thing, id)); });
            !values.empty())
            keys.push_back(fmt::format("{}: {}", key, values));
    };
    if (fighterOf(scene, thing)) {
        add("spent", scene.world().resources, field::SPENT);
        add("statuses", scene.world().statuses, field::STATUS_END);
        add("readyAt", scene.world().abilities, field::READY_AT);
    }
    return keys;
}

} // namespace fogwalk
