#include "core/loader/WorldBuilder.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/MediaReader.hpp"
#include "core/loader/PropertyReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/packs/Merge.hpp"
#include "core/loader/rpg/RpgReaders.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr std::string_view EVERYWHERE = "world/";

template <class Key, class Definition>
void declareAll(WorldValidator& validator, Registry<Key, Definition>& registry,
                const std::vector<yaml::Entry>& entries) {
    for (const yaml::Entry& entry : entries) {
        validator.id(*entry.key);
        registry.declare(entry.key->text);
    }
}

/// Calls `read` for each entry of `section`, with the keys of its kinds if it can have any.
template <class Read>
void forEachEntry(WorldValidator& validator, const Pack& pack, Section section, const Read& read) {
    const bool hasKinds =
        contains(std::array{Section::Rooms, Section::Items, Section::Npcs, Section::Creatures}, section);
    for (const yaml::Entry& entry : pack[section]) {
        validator.context() = {SECTIONS[section], entry.key->text};
        read(validator, hasKinds ? validator.kinds().applyTo(entry) : entry);
    }
    validator.context() = {};
}

void declareEntries(WorldValidator& validator, const Pack& base, const Pack& pack) {
    World& world = validator.world();
    validator.kinds().declare(pack[Section::Kinds]);
    forEachEntry(validator, pack, Section::Properties, readProperty);
    world.rooms.reserve(pack[Section::Rooms].size());
    world.things.declare("player/you");
    world.events.declare("gameStarted");
    world.events.declare("turnStarted");
    for (const yaml::Entry& entry : base[Section::Messages])
        world.messages.declare(entry.key->text);
    declareAll(validator, world.things, pack[Section::Items]);
    for (const yaml::Entry& entry : pack[Section::Items])
        validator.kinds().enlist(*entry.value, world.things.find(entry.key->text));
    declareAll(validator, world.verbs, pack[Section::Verbs]);
    declareAll(validator, world.endings, pack[Section::Endings]);
    for (const yaml::Entry& entry : base[Section::Verbs])
        if (const VerbId verb = world.verbs.find(entry.key->text))
            world.verbs[verb].standard = true;
    declareAll(validator, world.offers, pack[Section::Offers]);
    for (const yaml::Entry& entry : base[Section::Offers])
        if (const OfferId offer = world.offers.find(entry.key->text))
            world.offers[offer].standard = true;
    forEachEntry(validator, pack, Section::Npcs, declareNpc);
    forEachEntry(validator, pack, Section::Rooms, declareRoom);
    forEachEntry(validator, pack, Section::Regions, declareRegion);
    declareScenery(validator, EVERYWHERE, pack[Section::Scenery]);
    forEachEntry(validator, pack, Section::Quests, declareQuest);
    forEachEntry(validator, pack, Section::Questions, declareQuestion);
}

void declareRpgEntries(WorldValidator& validator, const Pack& pack) {
    World& world = validator.world();
    declareAll(validator, world.attributes, pack[Section::Attributes]);
    declareAll(validator, world.resources, pack[Section::Resources]);
    declareAll(validator, world.classes, pack[Section::Classes]);
    declareAll(validator, world.slots, pack[Section::Slots]);
    declareAll(validator, world.abilities, pack[Section::Abilities]);
    declareAll(validator, world.statuses, pack[Section::Statuses]);
    declareAll(validator, world.affixes, pack[Section::Affixes]);
    declareAll(validator, world.loot, pack[Section::Loot]);
    for (const yaml::Entry& entry : pack[Section::Creatures]) {
        validator.id(*entry.key);
        validator.kinds().enlist(*entry.value, world.things.declare(fmt::format("creature/{}", entry.key->text)));
    }
    for (const yaml::Entry& entry : pack[Section::Dungeons])
        declareDungeon(validator, entry);
}

void readLanguage(WorldValidator& validator, const Pack& pack) {
    World& world = validator.world();
    for (const yaml::Entry& entry : pack[Section::Words])
        readWords(validator, entry);
    forEachEntry(validator, pack, Section::Verbs, readVerb);
    findStandardVerbs(validator, *pack.header);
    for (const yaml::Entry& entry : pack[Section::Messages])
        if (const MessageId message = validator.part(world.messages, *entry.key, "standard message", ""))
            world.messages[message].text = readText(validator, *entry.value, Braces::Placeholders);
}

void checkFormat(const yaml::Reader& reader, yaml::Fields& fields) {
    if (const yaml::Node* format = fields.find("format"); format && reader.number(*format, 1) > WORLD_FORMAT)
        reader.error(*format, fmt::format("this is in format {}, and this Fogwalk reads up to {}; update Fogwalk",
                                          format->text, WORLD_FORMAT));
    fields.find("requires");
    for (const std::string_view section : SECTIONS.all)
        fields.find(section);
}

void readIdentity(WorldValidator& validator, yaml::Fields& fields, const Pack& pack) {
    World& world = validator.world();
    world.id = pack.uniqueId();
    world.packId = pack.id;
    const yaml::Node* id = fields.find("id");
    if (id && validator.id(*id).size() > yaml::limits::PACK_ID_BYTES)
        validator.error(*id,
                        fmt::format("a world's id names a folder; keep it to {} letters", yaml::limits::PACK_ID_BYTES));
    if (!id)
        validator.diagnostics().add(Severity::Note, pack.files.start,
                                    fmt::format("there is no `id`, so saves are filed under `{0}`; add `id: {0}` to "
                                                "keep them when the world is renamed",
                                                world.id));
    world.title = readLine(fields, "title", nameFromId(pack.id));
    world.tagline = readLine(fields, "tagline");
    world.author = readLine(fields, "author");
    world.version = readLine(fields, "version");
    world.licence = readLine(fields, "licence");
}

/// A rename to something that does not exist would lose what it was meant to keep.
void checkRenames(WorldValidator& validator, IdKind which, const yaml::Node& renames) {
    for (const yaml::Entry& rename : renames.entries) {
        if (renames.find(rename.value->text))
            continue;
        if (which == IdKind::Room)
            validator.room(*rename.value);
        else if (which == IdKind::Item)
            validator.item(*rename.value);
        else if (which == IdKind::Npc)
            validator.npc(*rename.value);
    }
}

void readFormerIds(WorldValidator& validator, std::span<const yaml::Entry> kinds) {
    for (const yaml::Entry& kind : kinds) {
        const std::optional<IdKind> which = validator.choice(*kind.key, ID_KINDS, "kind of id");
        const bool isNested = which && isPartOfAnEntry(*which);
        const auto idAt = [&](const yaml::Node& node) {
            return isNested ? std::string(validator.id(node)) : validator.qualifiedId(node);
        };
        for (const yaml::Entry& rename : validator.map(*kind.value))
            if (which)
                validator.world().formerIds[static_cast<std::size_t>(*which)].emplace(idAt(*rename.key),
                                                                                      idAt(*rename.value));
        if (which)
            checkRenames(validator, *which, *kind.value);
    }
}

void readHeader(WorldValidator& validator, const Pack& pack) {
    World& world = validator.world();
    const PackFiles& files = pack.files;
    yaml::Fields fields(validator, *pack.header);
    readIdentity(validator, fields, pack);
    world.intro = readText(validator, fields, "intro");
    world.maxScore = fields.number("maxScore", 0, 0);
    world.statusLine = readText(validator, fields, "statusLine");
    world.computedHints = fields.flag("computedHints", true);
    world.cover = readPicture(validator, fields, "cover");
    world.music = readMusic(validator, fields, "music");
    world.combatMusic = readMusic(validator, fields, "combatMusic");
    readFormerIds(validator, fields.map("formerIds"));
    checkFormat(validator, fields);
    if (const yaml::Node* required = pack.header->find("requires");
        files.whole && required && !fields.find("startRoom"))
        validator.error(*required, "without a `startRoom`, this is no world; if it is a mod, load it with `--mod`");
    if (files.whole)
        fields.require("rooms");
    if (const yaml::Node* start = files.whole ? fields.require("startRoom") : fields.find("startRoom"))
        world.startRoom = validator.room(*start);
    const yaml::Node* player = fields.find("player");
    readPlayer(validator, player ? *player : yaml::Node{});
    world.things[PLAYER].beginning.place = world.startRoom;
}

/// Records where the entries of the world and its mods are defined.
void recordDefinitions(WorldValidator& validator, const Pack& pack) {
    const World& world = validator.world();
    const auto record = [&](const auto& registry, Section section, std::string_view prefix = "") {
        for (const yaml::Entry& entry : pack[section])
            if (const Pack* owner = validator.names().packOf(*entry.key); !owner || contains(world.mods, owner->id))
                validator.sourceMap().record(
                    Reference::Defines, registry.find(std::string(prefix).append(entry.key->text)), entry.key->where);
    };
    record(world.rooms, Section::Rooms);
    record(world.regions, Section::Regions);
    record(world.things, Section::Items);
    record(world.things, Section::Npcs, "npc/");
    record(world.things, Section::Creatures, "creature/");
    record(world.abilities, Section::Abilities);
    record(world.statuses, Section::Statuses);
    record(world.loot, Section::Loot);
    record(world.kinds, Section::Kinds);
    record(world.properties, Section::Properties);
    record(world.dialogues, Section::Questions, QUESTION_PREFIX);
    record(world.rules, Section::Rules);
    record(world.quests, Section::Quests);
    record(world.endings, Section::Endings);
    record(world.hints, Section::Hints);
    record(world.secrets, Section::Secrets);
}

} // namespace

void checkModHeader(const yaml::Reader& reader, const Pack& mod) {
    yaml::Fields fields(reader, *mod.header);
    for (const std::string_view key : {"id", "title", "tagline", "author", "version", "licence"})
        fields.text(key);
    for (const std::string_view key : PATCHABLE_KEYS)
        fields.find(key);
    checkFormat(reader, fields);
}

void buildWorld(WorldValidator& validator, const Pack& base, const Pack& pack) {
    World& world = validator.world();
    declareEntries(validator, base, pack);
    declareRpgEntries(validator, pack);
    for (const ThingId thing : world.things)
        world.things[thing].base = world.things[thing].prototype = thing;
    readLanguage(validator, pack);
    forEachEntry(validator, pack, Section::Abilities, readAbility);
    readHeader(validator, pack);

    // Rooms come before items, as an exit makes an item a door.
    std::vector<yaml::Location>& exitOrigins = validator.sourceMap().exits();
    exitOrigins.resize(world.exits.size());
    forEachEntry(validator, pack, Section::Rooms,
                 [&](WorldValidator& each, const yaml::Entry& entry) { readRoom(each, entry, exitOrigins); });
    for (const yaml::Entry& entry : pack[Section::Dungeons])
        readDungeon(validator, entry, exitOrigins);
    for (const yaml::Entry& entry : pack[Section::Scenery])
        world.scenery.push_back(readScenery(validator, EVERYWHERE, entry));
    for (const yaml::Entry& entry : pack[Section::Counters])
        world.counters[validator.counter(*entry.key)].initial = validator.number(*entry.value).value_or(0);
    using EntryReader = void (*)(WorldValidator&, const yaml::Entry&);
    for (const auto& [section, read] :
         std::initializer_list<std::pair<Section, EntryReader>>{{Section::Regions, readRegion},
                                                                {Section::Items, readItem},
                                                                {Section::Npcs, readNpc},
                                                                {Section::Combinations, readCombination},
                                                                {Section::Quests, readQuest},
                                                                {Section::Endings, readEnding},
                                                                {Section::Hints, readHint},
                                                                {Section::Secrets, readSecret},
                                                                {Section::Offers, readOffer},
                                                                {Section::Lists, readList},
                                                                {Section::Questions, readQuestion},
                                                                {Section::IntendedDeadEnds, readIntendedDeadEnd},
                                                                {Section::Attributes, readAttribute},
                                                                {Section::Resources, readResource},
                                                                {Section::Classes, readClass},
                                                                {Section::Slots, readSlot},
                                                                {Section::Statuses, readStatus},
                                                                {Section::Affixes, readAffix},
                                                                {Section::Creatures, readCreature},
                                                                {Section::Loot, readLoot},
                                                                {Section::Rules, readRule}})
        forEachEntry(validator, pack, section, read);
    readRpgRules(validator, pack[Section::Rpg], *pack.header);
    addAffixedItems(world);
    offerOwnVerbs(world);
    validator.finish();
    if (!validator.diagnostics().failed())
        world.ruleIndex = RuleIndex(world.rules);
    recordDefinitions(validator, pack);
}

} // namespace fogwalk
