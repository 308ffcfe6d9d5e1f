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

/// A suggestion costs a look at every entry, so a file with very many faults gets them for the first ones only.
constexpr std::size_t MOST_SUGGESTIONS = 100;

bool isIdCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
}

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

bool isValidId(std::string_view id) {
    return !id.empty() && id[0] >= 'a' && id[0] <= 'z' && std::ranges::all_of(id, isIdCharacter);
}

std::string makeId(std::string_view text) {
    std::string spaced;
    for (const char c : text) {
        if (c >= 'A' && c <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z')
            spaced += ' ';
        spaced += c;
    }
    std::string id;
    for (const char c : join(foldedWords(spaced), "_"))
        if (isIdCharacter(c) && (c != '_' || (!id.empty() && id.back() != '_')))
            id += c;
    id.erase(id.find_last_not_of('_') + 1);
    if (id.empty())
        return "unnamed";
    return isValidId(id) ? id : "n" + id;
}

std::string nameFromId(std::string_view id) {
    std::string name(id);
    std::ranges::replace(name, '_', ' ');
    return name;
}

WorldValidator::WorldValidator(World& world, Diagnostics& diagnostics, bool whole)
    : Reader(diagnostics), world_(world), whole_(whole) {}

std::string_view WorldValidator::id(const Node& node) const {
    const std::optional<std::string_view> id = word(node, "an id");
    if (id && !isValidId(*id))
        error(node, fmt::format("`{}` is not a valid id: an id starts with a lower-case letter and has only lower-case "
                                "letters, digits and underscores (^[a-z][a-z0-9_]*$); write `{}`",
                                *id, makeId(*id)));
    return id.value_or("");
}

void WorldValidator::declareScenery(std::string_view key, ThingId thing) {
    scenery_[std::string(key)].push_back(thing);
}

ThingId WorldValidator::npc(const Node& node) {
    const Node* named = node.entries.size() == 1 ? node.find("npc") : nullptr;
    return entry(world_.things, named ? *named : node, "NPC", "npc/");
}

ThingId WorldValidator::thing(const Node& node) {
    const std::vector<ThingId> all = things(node);
    if (all.size() > 1 && world_.things[all.front()].kind == Thing::Kind::Scenery)
        error(node, fmt::format("several rooms have scenery `{0}`; write `{{room: ROOM, scenery: {0}}}`", node.text));
    return all.empty() ? ThingId() : all.front();
}

ThingRef WorldValidator::thingRef(const Node& node) {
    if (node.text == "$item" || node.text == "$target")
        return {{}, node.text == "$item" ? ThingRef::Role::Item : ThingRef::Role::Target};
    return {thing(node)};
}

std::vector<ThingId> WorldValidator::things(const Node& node) {
    if (node.isMap()) {
        Fields fields(*this, node);
        ThingId found;
        if (const Node* named = fields.find("npc")) {
            found = npc(*named);
        } else {
            const Node* owner = fields.require("room");
            const Node* key = fields.require("scenery");
            if (owner && key && room(*owner))
                found = entry(world_.things, *key, "scenery", fmt::format("room/{}/", owner->text));
        }
        return found ? std::vector{found} : std::vector<ThingId>{};
    }
    const std::optional<std::string_view> name = nameAt(node, "item");
    std::vector<ThingId> all = name ? thingsCalled(*name) : std::vector<ThingId>{};
    if (name && all.empty() && reportsUnknown()) {
        std::vector<std::string_view> known;
        for (const ThingId other : world_.things) {
            const std::string_view otherId = world_.things[other].id;
            known.push_back(otherId.substr(otherId.rfind('/') + 1));
        }
        reportUnknown(node, "item, NPC or scenery", known);
    }
    return all;
}

std::vector<ThingId> WorldValidator::thingsCalled(std::string_view name) const {
    std::vector<ThingId> all;
    if (const ThingId item = world_.things.find(name))
        all.push_back(item);
    else if (const ThingId character = world_.things.find(std::string("npc/").append(name)))
        all.push_back(character);
    if (const auto scenery = scenery_.find(name); scenery != scenery_.end())
        append(all, scenery->second);
    if (all.empty() && name == "player")
        all.push_back(PLAYER);
    return all;
}

ExitId WorldValidator::exit(const Node& room, const Node& exit) {
    if (!this->room(room))
        return {};
    const std::string prefix = fmt::format("{}/", room.text);
    const std::optional<Direction> direction = parseDirection(fold(exit.text));
    const ExitId found = direction ? world_.exits.find(std::string(prefix).append(DIRECTIONS[*direction])) : ExitId();
    return found ? found : entry(world_.exits, exit, "exit of that room called", prefix);
}

std::vector<VerbId> WorldValidator::verbs(const Node& node) {
    const std::optional<std::string_view> name = nameAt(node, "verb");
    if (!name)
        return {};
    if (const VerbId verb = world_.verbs.find(name->substr(name->starts_with("base:") ? 5 : 0)))
        return {verb};
    const std::vector<std::string> words = foldedWords(nameFromId(makeId(*name)));
    const auto spellsName = [&](const Pattern& pattern) { return spells(pattern.parts, words); };
    std::vector<VerbId> found;
    for (const VerbId verb : world_.verbs)
        if (isCommand(world_.verbs[verb].behaviour) && std::ranges::any_of(world_.verbs[verb].patterns, spellsName))
            found.push_back(verb);
    if (found.empty())
        entry(world_.verbs, node, "verb");
    return found;
}

EventId WorldValidator::event(const Node& node) {
    Suggestion suggestion(node.text);
    for (const EventId standard : {GAME_STARTED, TURN_STARTED}) {
        if (node.text == world_.events[standard].id)
            return standard;
        suggestion.consider(world_.events[standard].id);
    }
    if (suggestion.best().empty() || (isValidId(node.text) && node.text != makeId(suggestion.best())))
        return world_.events.declare(id(node));
    error(node, fmt::format("unknown event `{}`{}", node.text, suggestion.hint()));
    return GAME_STARTED;
}

void WorldValidator::place(ThingId thing, Place holder, const Node& node) {
    if (!thing)
        return;
    listings_.resize(world_.things.size());
    if (const Node* first = listings_[thing.index()]) {
        error(node, fmt::format("`{}` is listed twice: here and at {}; a thing starts in one place only", node.text,
                                first->where.text()));
        return;
    }
    listings_[thing.index()] = &node;
    world_.things[thing].beginning.place = holder;
    world_.things[thing].beginning.order = listed_++;
}

void WorldValidator::demand(ThingId thing, bool Traits::*trait, const Node& node, std::string_view what) {
    if (thing)
        demands_.push_back({thing, trait, &node, what});
}

void WorldValidator::finish() {
    for (const Demand& demand : demands_)
        if (!(world_.things[demand.thing].traits.*demand.trait))
            error(*demand.node, fmt::format("the {} is not {}", world_.things[demand.thing].name.text, demand.what));
    checkContainment();
}

void WorldValidator::checkContainment() {
    for (const ThingId thing : world_.things) {
        ThingId holder = world_.things[thing].beginning.place.holder();
        for (std::size_t depth = 1; holder && holder != thing && depth < limits::NESTING; ++depth)
            holder = world_.things[holder].beginning.place.holder();
        if (holder)
            error(
                *listings_[thing.index()],
                holder == thing
                    ? fmt::format("`{}` ends up inside itself; list it in a room", world_.things[thing].id)
                    : fmt::format("things hold each other in a loop, or deeper than the limit of {}", limits::NESTING));
    }
}

std::optional<std::string_view> WorldValidator::nameAt(const Node& node, std::string_view kind) const {
    if (node.isScalar() && !node.text.empty())
        return node.text;
    return word(node, fmt::format("the id of one {}", kind));
}

bool WorldValidator::reportsUnknown() const {
    return whole_ && diagnostics().count(Severity::Error) <= Diagnostics::LIMIT;
}

void WorldValidator::reportUnknown(const Node& node, std::string_view kind,
                                   std::span<const std::string_view> known) const {
    Suggestion suggestion(node.text);
    if (diagnostics().count(Severity::Error) < MOST_SUGGESTIONS)
        for (const std::string_view name : known)
            if (name.find('/') == std::string_view::npos)
                suggestion.consider(name);
    const bool holdsComma = node.text.find(',') != std::string_view::npos;
    error(node, fmt::format("there is no {} `{}`{}", kind, node.text,
                            holdsComma ? fmt::format("; write a list in brackets: [{}]", node.text)
                                       : suggestion.hint("; define it or correct the id")));
}

} // namespace fogwalk
