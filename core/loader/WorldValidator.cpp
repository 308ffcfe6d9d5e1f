#include "core/loader/WorldValidator.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Fields.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// Whether the fixed words at the start of `parts` can spell exactly `words`.
bool spells(std::span<const Pattern::Part> parts, std::span<const std::string> words) {
    if (parts.empty() || parts.front().slot != Pattern::Slot::None)
        return words.empty();
    return std::ranges::any_of(parts.front().choices, [&](const std::vector<std::string>& choice) {
        return choice.size() <= words.size() && std::ranges::equal(choice, words.first(choice.size())) &&
               spells(parts.subspan(1), words.subspan(choice.size()));
    });
}

} // namespace

WorldValidator::WorldValidator(World& world, SourceMap& sourceMap, const NameResolver& names,
                               yaml::Diagnostics& diagnostics, bool whole)
    : yaml::Reader(diagnostics),
      world_(world),
      sourceMap_(sourceMap),
      names_(names),
      whole_(whole),
      kinds_(*this, names) {}

std::string WorldValidator::pathOf(const yaml::Node& node) const {
    std::vector<std::string> keys;
    for (const yaml::Node* above = node.parent; above; above = above->parent)
        if (above->isScalar())
            keys.emplace_back(above->text);
    if (!context_.section.empty()) {
        keys.resize(std::max<std::size_t>(keys.size(), 2) - 2);
        append(keys, std::array{std::string(context_.entry), std::string(context_.section)});
    }
    std::ranges::reverse(keys);
    return join(keys, "/");
}

void WorldValidator::advise(const yaml::Node& node, std::string_view message) const {
    if (sourceMap_.isDetailed() && names_.isAuthors(node, world_.mods))
        warning(node, message);
}

void WorldValidator::adviseUnless(bool works, const yaml::Fields& fields, std::string_view key,
                                  std::string_view reason) const {
    for (const yaml::Entry& entry :
         works || !sourceMap_.isDetailed() ? std::span<const yaml::Entry>() : fields.node().entries)
        if (entry.key->text == key)
            advise(*entry.key, fmt::format("`{}` never takes effect, as {}", key, reason));
}

std::vector<RoomId> WorldValidator::rooms(const yaml::Node& node) {
    std::vector<RoomId> all;
    for (const yaml::Node* each : node.isList() ? list(node) : std::vector{&node}) {
        const yaml::Node* named = kindIn(*each, static_cast<bool>(world_.rooms.find(names_.idOf(*each))));
        if (const KindId id = named ? kind(*named) : KindId(); id && world_.kinds[id].rooms.empty())
            error(*each, fmt::format("no room is of the kind `{0}`; give some `kind: {0}`", named->text));
        else if (id)
            append(all, world_.kinds[id].rooms);
        else if (const RoomId one = named ? RoomId() : room(*each))
            all.push_back(one);
    }
    if (node.isList() && node.items.empty())
        error(node, "this list is empty; name at least one room");
    return all;
}

std::vector<ThingId> WorldValidator::thingsOfKind(const yaml::Node& node) {
    const KindId id = kind(node);
    if (id && world_.kinds[id].things.empty())
        error(node, fmt::format("no thing is of the kind `{0}`; give some `kind: {0}`", node.text));
    return id ? world_.kinds[id].things : std::vector<ThingId>();
}

const yaml::Node* WorldValidator::kindIn(const yaml::Node& node, bool isTaken) const {
    if (node.isMap())
        return node.entries.size() == 1 ? node.find("kind") : nullptr;
    return !isTaken && world_.kinds.find(names_.idOf(node)) ? &node : nullptr;
}

std::optional<Direction> WorldValidator::direction(const yaml::Node& node) const {
    const std::optional<Direction> spelt = parseDirection(fold(node.text));
    return spelt ? spelt : choice(node, DIRECTIONS, "direction");
}

std::string_view WorldValidator::id(const yaml::Node& node) const {
    const std::optional<std::string_view> id = word(node, "an id");
    const std::size_t colon = id ? id->find(':') : 0;
    if (id && colon != std::string_view::npos && !names_.hasPack(id->substr(0, colon)))
        error(node, fmt::format("there is no pack `{}`; add it to `requires`", id->substr(0, colon)));
    else if (id && !isValidId(localId(*id)))
        error(node, fmt::format("`{}` is not a valid id: an id starts with a lower-case letter and has only lower-case "
                                "letters, digits and underscores (^[a-z][a-z0-9_]*$); write `{}`",
                                *id, makeId(*id)));
    return id.value_or("");
}

std::string WorldValidator::qualifiedId(const yaml::Node& node) const {
    id(node);
    return names_.idOf(node);
}

FlagId WorldValidator::flag(const yaml::Node& node) {
    const FlagId flag = world_.flags.declare(qualifiedId(node));
    if (names_.packOf(node) && localId(node.text) == node.text)
        modFlags_.emplace(flag, &node);
    return flag;
}

void WorldValidator::checkFlags() {
    for (const auto& [flag, node] : modFlags_)
        for (const yaml::Node* required : names_.packOf(*node)->requirements())
            if (world_.flags.find(names_.idIn(required->text, node->text)))
                warning(*node, fmt::format("`{0}` is this mod's own flag, but `{1}` has one of that name too; write "
                                           "`{1}:{0}` for that one, or rename this one",
                                           node->text, required->text));
}

void WorldValidator::declareScenery(std::string_view key, ThingId thing) {
    scenery_[std::string(key)].push_back(thing);
}

ThingId WorldValidator::npc(const yaml::Node& node) {
    const yaml::Node* named = node.entries.size() == 1 ? node.find("npc") : nullptr;
    return entry(world_.things, named ? *named : node, "NPC", "npc/");
}

ThingId WorldValidator::thing(const yaml::Node& node) {
    const std::vector<ThingId> all = things(node);
    if (all.size() > 1 && world_.things[all.front()].kind == Thing::Kind::Scenery)
        error(node, fmt::format("several rooms have scenery `{0}`; write `{{room: ROOM, scenery: {0}}}`", node.text));
    return all.empty() ? ThingId() : all.front();
}

ThingRef WorldValidator::thingRef(const yaml::Node& node) {
    const auto part = node.text.starts_with('$') ? ROLES.find(node.text.substr(1)) : std::nullopt;
    return part ? role(*part, node) : ThingRef{thing(node)};
}

ThingRef WorldValidator::actorRef(const yaml::Node& node) {
    if (node.text.starts_with('$'))
        return thingRef(node);
    return {node.text == "player" ? PLAYER : npc(node)};
}

ThingRef WorldValidator::role(ThingRef::Role role, const yaml::Node& node) const {
    if (role == ThingRef::Role::Each && context_.selections == 0)
        error(node, "`each` stands for a thing only inside a selection or under the effect `each`; name the thing");
    if (!context_.hasObjects && (role == ThingRef::Role::Item || role == ThingRef::Role::Target))
        advise(node, fmt::format("`{}` never stands for anything here, as this is no part of a command; name the thing",
                                 ROLES[role]));
    return {{}, role};
}

std::vector<ThingId> WorldValidator::things(const yaml::Node& node) {
    if (node.isMap()) {
        yaml::Fields fields(*this, node);
        ThingId found;
        if (const yaml::Node* named = fields.find("npc")) {
            found = npc(*named);
        } else {
            const yaml::Node* owner = fields.require("room");
            const yaml::Node* key = fields.require("scenery");
            if (owner && key && room(*owner))
                found = part(world_.things, *key, "scenery", fmt::format("room/{}/", names_.idOf(*owner)));
        }
        return found ? std::vector{found} : std::vector<ThingId>{};
    }
    const std::optional<std::string_view> name = nameAt(node, "item");
    std::vector<ThingId> all = name ? thingsCalled(node) : std::vector<ThingId>{};
    if (name && all.empty() && reportsUnknown()) {
        std::vector<std::string_view> known;
        for (const ThingId other : world_.things) {
            const std::string_view otherId = world_.things[other].id;
            known.push_back(otherId.substr(otherId.rfind('/') + 1));
        }
        reportUnknown(node, "item, NPC or scenery", known);
    }
    for (const ThingId thing : all)
        sourceMap_.record(Reference::Mentions, thing, node.where);
    return all;
}

std::vector<ThingId> WorldValidator::thingsCalled(const yaml::Node& node) const {
    const std::string_view name = node.text;
    const std::string own = names_.idOf(node);
    std::vector<ThingId> all;
    for (const std::string_view kind : {"", "npc/", "creature/"})
        if (const ThingId thing = all.empty() ? world_.things.find(std::string(kind).append(own)) : ThingId())
            all.push_back(thing);
    if (const auto scenery = scenery_.find(name); scenery != scenery_.end())
        append(all, scenery->second);
    if (all.empty() && name == "player")
        all.push_back(PLAYER);
    return all;
}

ExitId WorldValidator::exit(const yaml::Node& room, const yaml::Node& exit) {
    if (!this->room(room))
        return {};
    const std::string prefix = fmt::format("{}/", names_.idOf(room));
    const std::optional<Direction> direction = parseDirection(fold(exit.text));
    const ExitId found = direction ? world_.exits.find(std::string(prefix).append(DIRECTIONS[*direction])) : ExitId();
    return found ? found : part(world_.exits, exit, "exit of that room called", prefix);
}

std::vector<VerbId> WorldValidator::verbs(const yaml::Node& node) {
    const std::optional<std::string_view> name = nameAt(node, "verb");
    if (!name)
        return {};
    if (const VerbId own = world_.verbs.find(names_.idOf(node)))
        return {own};
    if (const VerbId standard = world_.verbs.find(*name); standard && world_.verbs[standard].standard)
        return {standard};
    const std::vector<std::string> words = foldedWords(nameFromId(makeId(*name)));
    const auto spellsName = [&](const Pattern& pattern) { return spells(pattern.parts, words); };
    std::vector<VerbId> found;
    for (const VerbId verb : world_.verbs)
        if (world_.verbs[verb].isAction() && std::ranges::any_of(world_.verbs[verb].patterns, spellsName))
            found.push_back(verb);
    if (found.empty())
        entry(world_.verbs, node, "verb");
    return found;
}

EventId WorldValidator::event(const yaml::Node& node) {
    Suggestion suggestion(node.text);
    for (const EventId standard : {GAME_STARTED, TURN_STARTED}) {
        if (node.text == world_.events[standard].id)
            return standard;
        suggestion.consider(world_.events[standard].id);
    }
    if (suggestion.best().empty() || (isValidId(node.text) && node.text != makeId(suggestion.best())))
        return world_.events.declare(qualifiedId(node));
    error(node, fmt::format("unknown event `{}`{}", node.text, suggestion.hint()));
    return GAME_STARTED;
}

ThingCount WorldValidator::batch(const yaml::Node& node, Section section) {
    constexpr int MOST_COPIES = 1000;
    if (node.isMap() && section != Section::Npcs) {
        yaml::Fields fields(*this, node);
        const yaml::Node* id = fields.require("id");
        const ThingCount several{id && !id->isMap() ? batch(*id, section).thing : ThingId(),
                                 fields.number("count", 1, 1, MOST_COPIES)};
        if (several.count > 1)
            makeCommon(several.thing);
        return several;
    }
    if (names_.isSkipped(section, node))
        return {};
    if (section == Section::Creatures)
        return {entry(world_.things, node, "creature", "creature/")};
    return {section == Section::Items ? item(node) : npc(node)};
}

AbilityId WorldValidator::playerAbility(const yaml::Node& node) {
    const AbilityId ability = entry(world_.abilities, node, "ability");
    if (ability)
        world_.abilities[ability].forPlayer = true;
    return ability;
}

void WorldValidator::makeCommon(ThingId thing) {
    if (thing)
        world_.things[thing].traits.common = true;
}

void WorldValidator::demand(ThingId thing, bool Traits::*trait, const yaml::Node& node, std::string_view what) {
    if (thing)
        demands_.push_back({thing, trait, &node, what});
}

void WorldValidator::finish() {
    for (const std::function<void()>& task : tasks_)
        task();
    for (const Requirement& demand : demands_)
        if (!(world_.things[demand.thing].traits.*demand.trait))
            error(*demand.node, fmt::format("the {} is not {}", world_.things[demand.thing].name.text, demand.what));
    for (const AbilityId id : world_.abilities)
        if (const Ability& ability = world_.abilities[id];
            ability.verb && !ability.forPlayer && !ability.isOrdered && !world_.verbs[ability.verb].standard)
            world_.verbs[ability.verb].patterns.clear();
    startPlaces_.settle(world_, *this);
    checkFlags();
}

std::optional<std::string_view> WorldValidator::nameAt(const yaml::Node& node, std::string_view kind) const {
    if (node.isScalar() && !node.text.empty())
        return node.text;
    return word(node, fmt::format("the id of one {}", kind));
}

bool WorldValidator::reportsUnknown() const {
    return whole_ && diagnostics().count(Severity::Error) <= yaml::Diagnostics::LIMIT;
}

void WorldValidator::reportUnknown(const yaml::Node& node, std::string_view kind,
                                   std::span<const std::string_view> known) const {
    Suggestion suggestion(node.text);
    const Pack* own = names_.packOf(node);
    for (const std::string_view name :
         diagnostics().count(Severity::Error) < yaml::Diagnostics::MOST_SUGGESTIONS ? known : known.first(0)) {
        if (name.find('/') != std::string_view::npos)
            continue;
        // As this file would have to spell it.
        std::string spelt =
            own && localId(name) == name ? fmt::format("{}:{}", world_.packId, name) : std::string(name);
        if (own && spelt == names_.idIn(own->id, localId(name)))
            spelt = localId(name);
        if (localId(name) == node.text)
            return error(node,
                         fmt::format("there is no {} `{}` in this pack; did you mean `{}`?", kind, node.text, spelt));
        suggestion.consider(spelt);
    }
    const bool holdsComma = node.text.find(',') != std::string_view::npos;
    error(node, fmt::format("there is no {} `{}`{}", kind, node.text,
                            holdsComma ? fmt::format("; write a list in brackets: [{}]", node.text)
                                       : suggestion.hint("; define it or correct the id")));
}

} // namespace fogwalk
