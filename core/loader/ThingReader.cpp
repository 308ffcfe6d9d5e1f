#include "core/loader/ThingReader.hpp"

#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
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
    if (traits.container && traits.supporter)
        validator.error(fields.node(), "a thing is a `container` or a `supporter`; make the other part a second item");
    if (!traits.container && !traits.supporter && (traits.enterable || !contents.empty()))
        (traits.enterable && !traits.vehicle && !traits.openable ? traits.supporter : traits.container) = true;
    traits.transparent = fields.flag("transparent");
    thing.capacity = fields.number("capacity", 0, 1);
    if (thing.capacity > 0 && !traits.container && !traits.supporter)
        validator.error(fields.node(),
                        "this has a `capacity` but holds nothing; make it a `container` or a `supporter`");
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
    traits.wearable = fields.flag("wearable");
    traits.edible = fields.flag("edible");
    traits.light = fields.flag("light");
    thing.fuel = fields.number("fuel", 0, 1);
    if (thing.fuel > 0)
        validator.demand(id, &Traits::switchable, fields.node(),
                         "switchable, so it cannot burn `fuel`; give it "
                         "`initialState: on` or `off`");
    thing.whenBurntOut = readEffects(validator, fields, "whenBurntOut");
    thing.readText = readText(validator, fields, "readText");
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
}

void declareScenery(WorldValidator& validator, std::string_view owner, std::span<const yaml::Entry> entries) {
    for (const yaml::Entry& entry : entries) {
        validator.id(*entry.key);
        const ThingId id = validator.world().things.declare(std::string(owner).append(entry.key->text));
        validator.world().things[id].kind = Thing::Kind::Scenery;
        validator.declareScenery(entry.key->text, id);
    }
}

ThingId readScenery(WorldValidator& validator, std::string_view owner, const yaml::Entry& entry) {
    const ThingId id = validator.world().things.find(std::string(owner).append(entry.key->text));
    Thing& thing = validator.world().things[id];
    const yaml::Node noKeys;
    yaml::Fields fields(validator, entry.value->isMap() ? *entry.value : noKeys);
    readAppearance(validator, fields, entry.key->text, thing);
    readTraits(validator, fields, id);
    if (!entry.value->isMap())
        thing.description = readText(validator, *entry.value);
    return id;
}

void readItem(WorldValidator& validator, const yaml::Entry& entry) {
    const ThingId id = validator.world().things.find(entry.key->text);
    yaml::Fields fields(validator, *entry.value);
    readAppearance(validator, fields, entry.key->text, validator.world().things[id]);
    readTraits(validator, fields, id);
    readGear(validator, fields, validator.world().things[id]);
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
    for (const yaml::Node* item : fields.list("items"))
        validator.place({validator.batch(*item, Section::Items), PLAYER, item});
    for (const yaml::Node* garment : fields.list("wears")) {
        const ThingId item = validator.batch(*garment, Section::Items).thing;
        validator.place({{item}, PLAYER, garment, true});
        validator.demand(item, &Traits::wearable, *garment, "wearable; give it `wearable: true`");
    }
}

} // namespace fogwalk
