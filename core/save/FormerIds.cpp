#include "core/save/FormerIds.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

/// The most renames of one id that are followed.
constexpr std::size_t LONGEST_HISTORY = 8;

/// `part`, and then each id that it was renamed to.
std::vector<std::string_view> historyOf(const World& world, std::string_view part, std::optional<IdKind> kind) {
    std::vector<std::string_view> history{part};
    while (kind && history.size() <= LONGEST_HISTORY) {
        const StringMap<std::string>& renames = world.formerIds[static_cast<std::size_t>(*kind)];
        const auto next = renames.find(history.back());
        if (next == renames.end() || contains(history, next->second))
            break;
        history.emplace_back(next->second);
    }
    return history;
}

/// The copy of `prototype` whose id has the `parts` "prototype@place" or "prototype@place@number".
ThingId findPresentCopy(const World& world, ThingId prototype, const std::vector<std::string_view>& parts) {
    std::string place;
    if (const ThingId holder = findPresentThing(world, parts[1]))
        place = world.things[holder].id;
    else if (const RoomId room =
                 findPresent(world, world.rooms, parts[1].substr(parts[1].find('/') + 1), {IdKind::Room}))
        place = "room/" + world.rooms[room].id;
    return world.things.find(world.things[prototype].id + "@" + place +
                             (parts.size() > 2 ? "@" + std::string(parts[2]) : ""));
}

/// What `id`, which happens only once, stands for now, if anything.
OnceId presentOnce(const World& world, std::string_view id) {
    if (id.starts_with("rule/"))
        return findPresent(world, world.onces, id, {std::nullopt, IdKind::Rule});
    const IdKind owner = id.find("/topic/") != std::string_view::npos ? IdKind::Topic : IdKind::DialogueStep;
    return findPresent(world, world.onces, id, {std::nullopt, IdKind::Npc, std::nullopt, owner, IdKind::Answer});
}

} // namespace

std::vector<std::string> presentIds(const World& world, std::string_view id,
                                    std::span<const std::optional<IdKind>> kinds) {
    std::vector<std::string> paths{""};
    const std::vector<std::string_view> parts = split(id, '/');
    for (std::size_t i = 0; i < parts.size(); ++i) {
        std::vector<std::string> longer;
        for (const std::string& path : paths)
            for (const std::string_view part : historyOf(world, parts[i], i < kinds.size() ? kinds[i] : std::nullopt))
                longer.push_back(std::string(path).append(i > 0 ? "/" : "").append(part));
        paths = std::move(longer);
    }
    return paths;
}

ThingId findPresentPrototype(const World& world, std::string_view id) {
    if (id.starts_with("creature/"))
        return findPresent(world, world.things, id, {std::nullopt, IdKind::Creature});
    const std::vector<std::string_view> parts = split(id, '+');
    const ThingId item = findPresent(world, world.things, parts.front(), {IdKind::Item});
    const AffixId affix =
        item && parts.size() > 1 ? findPresent(world, world.affixes, parts[1], {IdKind::Affix}) : AffixId();
    const ThingId variant =
        affix ? world.things.find(world.things[item].id + "+" + world.affixes[affix].id) : ThingId();
    return variant ? variant : item;
}

ThingId findPresentThing(const World& world, std::string_view id) {
    const auto& things = world.things;
    if (const std::vector<std::string_view> parts = split(id, '@'); parts.size() > 1) {
        const ThingId prototype = findPresentPrototype(world, parts[0]);
        const ThingId copy = prototype ? findPresentCopy(world, prototype, parts) : ThingId();
        return copy ? copy : prototype;
    }
    if (id.starts_with("npc/"))
        return findPresent(world, things, id, {std::nullopt, IdKind::Npc});
    if (id.starts_with("world/"))
        return findPresent(world, things, id, {std::nullopt, IdKind::Scenery});
    if (id.starts_with("room/") || id.starts_with("region/"))
        return findPresent(world, things, id,
                           {std::nullopt, id[1] == 'o' ? IdKind::Room : IdKind::Region, IdKind::Scenery});
    return findPresentPrototype(world, id);
}

std::optional<std::size_t> findPresent(const World& world, Domain domain, std::string_view id) {
    const auto position = [](auto key) { return key ? std::optional(key.index()) : std::nullopt; };
    const auto in = [&](const auto& registry, std::initializer_list<std::optional<IdKind>> kinds) {
        return position(findPresent(world, registry, id, kinds));
    };
    // clang-format off
    switch (domain) {
    case Domain::Thing:     return position(findPresentThing(world, id));
    case Domain::Once:      return position(presentOnce(world, id));
    case Domain::Exit:      return in(world.exits, {IdKind::Room, IdKind::Exit});
    case Domain::Room:      return in(world.rooms, {IdKind::Room});
    case Domain::Flag:      return in(world.flags, {IdKind::Flag});
    case Domain::Counter:   return in(world.counters, {IdKind::Counter});
    case Domain::Timer:     return in(world.timers, {IdKind::Timer});
    case Domain::Quest:     return in(world.quests, {IdKind::Quest});
    case Domain::Attribute: return in(world.attributes, {IdKind::Attribute});
    case Domain::Ability:   return in(world.abilities, {IdKind::Ability});
    case Domain::Resource:  return in(world.resources, {IdKind::Resource});
    case Domain::Status:    return in(world.statuses, {IdKind::Status});
    case Domain::Floor:     return in(world.floors, {IdKind::Dungeon, IdKind::Floor});
    case Domain::Class:     return in(world.classes, {IdKind::Class});
    case Domain::Ending:    return in(world.endings, {IdKind::Ending});
    case Domain::Dialogue:  return in(world.dialogues, {IdKind::Npc, IdKind::DialogueStep});
    case Domain::Property:  return in(world.properties, {IdKind::Property});
    case Domain::Variation: return in(world.variations, {std::nullopt, ID_KINDS.find(id.substr(0, id.find('/')))});
    }
    // clang-format on
    return std::nullopt;
}

} // namespace fogwalk
