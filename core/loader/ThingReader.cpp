#include "core/loader/ThingReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/MediaReader.hpp"
#include "core/loader/PropertyReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/rpg/RpgReaders.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <utility>

namespace fogwalk {
namespace {

enum class InitialState { Off, On, Open, Closed, Locked };
constexpr EnumNames<InitialState, 5> INITIAL_STATES{{"off", "on", "open", "closed", "locked"}};
constexpr EnumNames<Pronoun, 4> PRONOUNS{{"it", "he", "she", "they"}};
constexpr EnumNames<Pronoun, 4> OBJECT_PRONOUNS{{"it", "him", "her", "them"}};

/// Splits an article off the front of `name`, where an author wrote one.
std::string takeArticle(std::string& name) {
    const std::size_t space = name.find(' ');
    std::string first = fold(name.substr(0, space));
    if (space == std::string::npos || (first != "a" && first != "an" && first != "the" && first != "some"))
        return "";
    name.erase(0, space + 1);
    return first;
}

void readName(WorldValidator& validator, yaml::Fields& fields, std::string_view key, Thing& thing) {
    Name& name = thing.name;
    const bool isNpc = thing.kind == Thing::Kind::Npc;
    name.text = readLine(fields, "name", nameFromId(key));
    const std::string written = takeArticle(name.text);
    const bool proper = fields.flag("proper", isNpc && written.empty() && capitalise(name.text) == name.text);
    name.plural = fields.flag("plural", !proper && written != "a" && written != "an" && looksPlural(name.text));
    const std::string_view usual = name.plural ? "some" : indefiniteArticleFor(name.text);
    name.article = readLine(fields, "article", proper ? "" : std::string(written.empty() ? usual : written));

    name.pronoun = isNpc || name.plural ? Pronoun::They : Pronoun::It;
    if (const yaml::Node* pronoun = fields.find("pronoun")) {
        const std::optional<Pronoun> object = OBJECT_PRONOUNS.find(pronoun->text);
        name.pronoun = object ? *object : validator.choice(*pronoun, PRONOUNS, "pronoun").value_or(name.pronoun);
    }

    name.learn(name.text);
    for (const std::string& alias : readPhrases(validator, fields, "aliases"))
        name.learn(alias);
    if (name.words().empty())
        name.learn(nameFromId(key));
    fields.find("kind");
    for (const KindId kind : validator.kinds().kindsOf(fields.node()))
        for (const std::string& phrase : validator.kinds().phrasesOf(kind))
            name.learn(phrase);
    name.several = readLine(fields, "pluralName");
    name.learnPlural(name.several);
}

void readSymbol(WorldValidator& validator, yaml::Fields& fields, Symbol& symbol) {
    if (const yaml::Node* glyph = fields.find("symbol")) {
        symbol.glyph = validator.word(*glyph, "one character in quotes").value_or("");
        std::string_view rest = symbol.glyph;
        if (!rest.empty() && (displayWidth(takeCharacter(rest)) == 0 || displayWidth(rest) > 0))
            validator.error(*glyph, "a symbol is one character; shorten it");
        if (symbol.glyph.size() == 1)
            symbol.ascii = symbol.glyph.front();
    }
    if (const yaml::Node* ascii = fields.find("asciiSymbol")) {
        if (ascii->text.size() == 1 && ascii->text.front() > ' ')
            symbol.ascii = ascii->text.front();
        else
            validator.error(*ascii, "`asciiSymbol` is one 7-bit character, in quotes");
    }
    if (const yaml::Node* color = fields.find("color"))
        symbol.color = validator.choice(*color, COLOR_NAMES, "colour");
}

void readInitialState(WorldValidator& validator, const yaml::Node& node, Thing& thing) {
    // Tools that follow YAML 1.1 rewrite `on` and `off` as `true` and `false`.
    const std::optional<bool> on = yaml::parseBoolean(node.text);
    const std::optional<InitialState> state =
        on ? INITIAL_STATES.find(*on ? "on" : "off") : validator.choice(node, INITIAL_STATES, "state");
    if (!state)
        return;
    const bool isOnOrOff = state == InitialState::On || state == InitialState::Off;
    bool& trait = isOnOrOff ? thing.traits.switchable : thing.traits.openable;
    if (std::exchange(trait, true))
        validator.error(node, "give at most one of `on` and `off`, and one of `open`, `closed` and `locked`");
    thing.beginning.on |= *state == InitialState::On;
    thing.beginning.open |= *state == InitialState::Open;
    thing.beginning.locked |= *state == InitialState::Locked;
}

void readHolding(WorldValidator& validator, yaml::Fields& fields, ThingId id) {
    Thing& thing = validator.world().things[id];
    Traits& traits = thing.traits;
    const std::vector<const yaml::Node*> contents = fields.list("contains");
    for (const yaml::Node* inside : contents)
        validator.place({inside->find("id") || validator.names().isSkipped(Section::Items, *inside)
                             ? validator.batch(*inside, Section::Items)
                             : ThingCount{validator.thing(*inside)},
                         id, inside});
    traits.vehicle = fields.flag("vehicle");
    traits.enterable = fields.flag("enterable", traits.vehicle);
    traits.supporter = fields.flag("supporter");
    traits.container = fields.flag("container");
    traits.vessel = fields.flag("vessel");
    traits.narrow = traits.vessel && !std::exchange(traits.container, true);
    if (traits.container && traits.supporter)
        validator.error(fields.node(), "a thing is a `container` or a `supporter`; make the other part a second item");
    if (!traits.container && !traits.supporter && (traits.enterable || !contents.empty()))
        (traits.enterable && !traits.vehicle && !traits.openable ? traits.supporter : traits.container) = true;
    traits.transparent = fields.flag("transparent");
    validator.adviseUnless(!traits.transparent || (traits.container && traits.openable), fields, "transparent",
                           "this is no container that closes");
    thing.capacity = fields.number("capacity", 0, 1);
    if (thing.capacity > 0 && !traits.container && !traits.supporter)
        validator.error(fields.node(),
                        "this has a `capacity` but holds nothing; make it a `container` or a `supporter`");
}

/// Reads the liquid that the thing `id` is a source of. The player can call the thing by that liquid's name.
void readSource(WorldValidator& validator, yaml::Fields& fields, ThingId id) {
    const yaml::Node* named = fields.find("source");
    const ThingId liquid = named ? validator.item(*named) : ThingId();
    if (!named || !liquid)
        return;
    validator.world().things[id].source = liquid;
    validator.demand(liquid, &Traits::liquid, *named, "a liquid; give it `liquid: true`");
    validator.afterReading(
        [&things = validator.world().things, id, liquid] { things[id].name.learn(things[liquid].name.text); });
}

void readTraits(WorldValidator& validator, yaml::Fields& fields, ThingId id) {
    Thing& thing = validator.world().things[id];
    Traits& traits = thing.traits;
    for (const yaml::Node* state : fields.list("initialState"))
        readInitialState(validator, *state, thing);
    traits.switchable |= fields.flag("switchable");
    traits.openable |= fields.flag("openable") || traits.door;
    readHolding(validator, fields, id);
    traits.listed = !fields.flag("scenery", thing.kind == Thing::Kind::Scenery) && !traits.door;
    thing.fixedText = readText(validator, fields, "fixedText");
    traits.fixed = fields.flag("fixed", !traits.listed || traits.enterable || !thing.fixedText.empty());
    validator.adviseUnless(traits.fixed || fields.node().find("liquid"), fields, "fixedText", "this can be carried");
    traits.wearable = fields.flag("wearable");
    traits.edible = fields.flag("edible");
    traits.light = fields.flag("light");
    thing.fuel = fields.number("fuel", 0, 1);
    if (thing.fuel > 0)
        validator.demand(id, &Traits::switchable, fields.node(),
                         "switchable, so it cannot burn `fuel`; give it "
                         "`initialState: on` or `off`");
    thing.whenBurntOut = readEffects(validator, fields, "whenBurntOut");
    validator.adviseUnless(thing.fuel > 0, fields, "whenBurntOut", "this has no `fuel` to run out of");
    thing.readText = readText(validator, fields, "readText");
    readSource(validator, fields, id);
    readSightLines(validator, fields, id);
    if (const yaml::Node* key = fields.find("key")) {
        thing.key = validator.item(*key);
        validator.demand(id, &Traits::openable, *key, "openable, so no key fits; give it `initialState: locked`");
    }
}

} // namespace

void readAppearance(WorldValidator& validator, yaml::Fields& fields, std::string_view key, Thing& thing) {
    readName(validator, fields, key, thing);
    readSymbol(validator, fields, thing.symbol);
    thing.description = readText(validator, fields, "description");
    thing.roomText = readText(validator, fields, "roomText");
    thing.picture = readPicture(validator, fields);
    readPropertiesOf(validator, fields, thing);
}

void readSightLines(WorldValidator& validator, yaml::Fields& fields, ThingId thing) {
    World& world = validator.world();
    for (const yaml::Node* node : fields.list("seenFrom")) {
        for (const RoomId room : validator.rooms(*node))
            addOnce(world.rooms[room].distant, thing);
        world.things[thing].traits.remote = true;
        validator.afterReading([&validator, thing, node] {
            if (validator.world().things[thing].traits.common)
                validator.error(*node, "there can be many of this, so it cannot be seen from other rooms");
        });
    }
}

void declareScenery(WorldValidator& validator, std::string_view owner, std::span<const yaml::Entry> entries) {
    for (const yaml::Entry& entry : entries) {
        validator.id(*entry.key);
        const ThingId id = validator.world().things.declare(std::string(owner).append(entry.key->text));
        validator.world().things[id].kind = Thing::Kind::Scenery;
        validator.declareScenery(entry.key->text, id);
        validator.kinds().enlist(*entry.value, id);
    }
}

ThingId readScenery(WorldValidator& validator, std::string_view owner, const yaml::Entry& entry) {
    const ThingId id = validator.world().things.find(std::string(owner).append(entry.key->text));
    Thing& thing = validator.world().things[id];
    const yaml::Node noKeys;
    const bool hasKeys = entry.value->isMap() && !isTextMap(*entry.value);
    yaml::Fields fields(validator, hasKeys ? *validator.kinds().applyTo(entry).value : noKeys);
    readAppearance(validator, fields, entry.key->text, thing);
    readTraits(validator, fields, id);
    if (!hasKeys)
        thing.description = readText(validator, *entry.value);
    return id;
}

void readItem(WorldValidator& validator, const yaml::Entry& entry) {
    const ThingId id = validator.world().things.find(entry.key->text);
    yaml::Fields fields(validator, *entry.value);
    readAppearance(validator, fields, entry.key->text, validator.world().things[id]);
    readTraits(validator, fields, id);
    readGear(validator, fields, validator.world().things[id]);
    if (Thing& thing = validator.world().things[id]; fields.flag("liquid")) {
        thing.traits.liquid = thing.traits.common = thing.traits.fixed = true;
        thing.name.article = readLine(fields, "article", "some");
    }
    for (const std::string_view state : INITIAL_STATES.all)
        if (entry.value->find(state))
            validator.error(*fields.find(state), fmt::format("`{0}` is no key; write `initialState: {0}`", state));
}

void readPlayer(WorldValidator& validator, const yaml::Node& node) {
    World& world = validator.world();
    Thing& player = world.things[PLAYER];
    player.kind = Thing::Kind::Player;
    player.traits = {.fixed = true, .listed = false};
    player.name.text = "yourself";
    for (const std::string_view word : {"me", "myself", "self", "yourself"})
        player.name.learn(word);

    yaml::Fields fields(validator, node);
    player.description = readText(validator, fields, "description");
    player.capacity = fields.number("capacity", 0, 1);
    readPropertiesOf(validator, fields, player);
    for (const yaml::Node* item : fields.list("items"))
        validator.place({validator.batch(*item, Section::Items), PLAYER, item});
    for (const yaml::Node* garment : fields.list("wears")) {
        const ThingId item = validator.batch(*garment, Section::Items).thing;
        validator.place({{item}, PLAYER, garment, true});
        validator.demand(item, &Traits::wearable, *garment, "wearable; give it `wearable: true`");
    }
}

} // namespace fogwalk
