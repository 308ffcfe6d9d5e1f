#include "core/loader/WorldBuilder.hpp"

#include "core/loader/EntryReaders.hpp"
#include "core/loader/TextReader.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr std::string_view EVERYWHERE = "world/";
constexpr std::size_t LONGEST_WORLD_ID = 100;

template <class Key, class Definition>
void declareAll(WorldValidator& validator, Registry<Key, Definition>& registry, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
        validator.id(*entry.key);
        registry.declare(entry.key->text);
    }
}

void declareEntries(WorldValidator& validator, const Pack& base, const Pack& pack) {
    World& world = validator.world();
    world.rooms.reserve(pack[Section::Rooms].size());
    world.things.declare("player/you");
    world.events.declare("gameStarted");
    world.events.declare("turnStarted");
    for (const Entry& entry : base[Section::Messages])
        world.messages.declare(entry.key->text);
    declareAll(validator, world.things, pack[Section::Items]);
    declareAll(validator, world.verbs, pack[Section::Verbs]);
    declareAll(validator, world.endings, pack[Section::Endings]);
    for (const Entry& entry : base[Section::Verbs])
        if (const VerbId verb = world.verbs.find(entry.key->text))
            world.verbs[verb].standard = true;
    for (const Entry& entry : pack[Section::Npcs])
        declareNpc(validator, entry);
    for (const Entry& entry : pack[Section::Rooms])
        declareRoom(validator, entry);
    for (const Entry& entry : pack[Section::Regions])
        declareRegion(validator, entry);
    declareScenery(validator, EVERYWHERE, pack[Section::Scenery]);
    for (const Entry& entry : pack[Section::Quests])
        declareQuest(validator, entry);
}

void readLanguage(WorldValidator& validator, const Pack& pack) {
    World& world = validator.world();
    for (const Entry& entry : pack[Section::Words])
        readWords(validator, entry);
    for (const Entry& entry : pack[Section::Verbs])
        readVerb(validator, entry);
    for (const VerbId verb : world.verbs)
        if (VerbId& standard = world.standardVerbs[static_cast<std::size_t>(world.verbs[verb].behaviour)]; !standard)
            standard = verb;
    for (std::size_t i = 0; i < world.standardVerbs.size(); ++i)
        if (!world.standardVerbs[i])
            validator.error(pack.header(), fmt::format("the engine needs a verb that does `{}`; to hide one, give it "
                                                       "`patterns: []` instead of deleting it",
                                                       BEHAVIOURS.all[i]));
    for (const Entry& entry : pack[Section::Messages])
        if (const MessageId message = validator.entry(world.messages, *entry.key, "standard message"))
            world.messages[message].text = readText(validator, *entry.value, Braces::Blanks);
}

void readIdentity(WorldValidator& validator, Fields& fields, const PackFiles& files) {
    World& world = validator.world();
    if (const Node* format = fields.find("format"); format && validator.number(*format, 1) > WORLD_FORMAT)
        validator.error(*format, fmt::format("this world is in format {}, and this Fogwalk reads up to {}; update "
                                             "Fogwalk",
                                             format->text, WORLD_FORMAT));
    if (const Node* id = fields.find("id")) {
        world.id = validator.id(*id);
        if (world.id.size() > LONGEST_WORLD_ID)
            validator.error(*id, fmt::format("a world's id names a folder; keep it to {} letters", LONGEST_WORLD_ID));
    } else {
        world.id = makeId(files.name).substr(0, LONGEST_WORLD_ID);
        validator.diagnostics().add(Severity::Note, files.start,
                                    fmt::format("there is no `id`, so saves are filed under `{0}`; add `id: {0}` to "
                                                "keep them when the world is renamed",
                                                world.id));
    }
    world.title = readLine(fields, "title", nameFromId(world.id));
    world.tagline = readLine(fields, "tagline");
    world.author = readLine(fields, "author");
    world.version = readLine(fields, "version");
    world.licence = readLine(fields, "licence");
}

void readFormerIds(WorldValidator& validator, std::span<const Entry> kinds) {
    for (const Entry& kind : kinds) {
        const std::optional<IdKind> which = validator.choice(*kind.key, ID_KINDS, "kind of id");
        for (const Entry& rename : validator.map(*kind.value))
            if (which)
                validator.world().formerIds[static_cast<std::size_t>(*which)].emplace(validator.id(*rename.key),
                                                                                      validator.id(*rename.value));
        if (which != IdKind::Room && which != IdKind::Item && which != IdKind::Npc)
            continue;
        // A rename to something that does not exist would lose what it was meant to keep.
        for (const Entry& rename : kind.value->entries) {
            if (kind.value->find(rename.value->text))
                continue;
            if (which == IdKind::Room)
                validator.room(*rename.value);
            else
                which == IdKind::Item ? validator.item(*rename.value) : validator.npc(*rename.value);
        }
    }
}

void readHeader(WorldValidator& validator, const Pack& pack, const PackFiles& files) {
    World& world = validator.world();
    Fields fields(validator, pack.header());
    readIdentity(validator, fields, files);
    world.intro = readText(validator, fields, "intro");
    world.maxScore = fields.number("maxScore", 0, 0);
    readFormerIds(validator, fields.map("formerIds"));
    for (const Node* required : fields.list("requires"))
        if (required->text != "base")
            validator.error(*required, fmt::format("there is no pack `{}` to require", required->text));
    for (const std::string_view section : SECTIONS.all)
        fields.find(section);
    if (files.whole)
        fields.require("rooms");
    if (const Node* start = files.whole ? fields.require("startRoom") : fields.find("startRoom"))
        world.startRoom = validator.room(*start);
    const Node* player = fields.find("player");
    readPlayer(validator, player ? *player : Node{});
    world.things[PLAYER].beginning.place = world.startRoom;
}

} // namespace

Origins buildWorld(WorldValidator& validator, const Pack& base, const Pack& pack, const PackFiles& files) {
    World& world = validator.world();
    declareEntries(validator, base, pack);
    readLanguage(validator, pack);
    readHeader(validator, pack, files);

    // Rooms come before items, as an exit makes an item a door.
    Origins origins{std::vector<Location>(world.exits.size())};
    for (const Entry& entry : pack[Section::Rooms])
        readRoom(validator, entry, origins.exits);
    for (const Entry& entry : pack[Section::Scenery])
        world.scenery.push_back(readScenery(validator, EVERYWHERE, entry));
    for (const Entry& entry : pack[Section::Counters])
        world.counters[validator.counter(*entry.key)].initial = validator.number(*entry.value).value_or(0);
    using EntryReader = void (*)(WorldValidator&, const Entry&);
    for (const auto& [section, read] :
         std::initializer_list<std::pair<Section, EntryReader>>{{Section::Regions, readRegion},
                                                                {Section::Items, readItem},
                                                                {Section::Npcs, readNpc},
                                                                {Section::Combinations, readCombination},
                                                                {Section::Quests, readQuest},
                                                                {Section::Endings, readEnding},
                                                                {Section::Rules, readRule}})
        for (const Entry& entry : pack[section])
            read(validator, entry);

    validator.finish();
    if (!validator.diagnostics().failed())
        world.ruleIndex = RuleIndex(world.rules);
    return origins;
}

} // namespace fogwalk
