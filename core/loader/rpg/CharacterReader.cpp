#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/ThingReader.hpp"
#include "core/loader/rpg/FormulaReader.hpp"
#include "core/loader/rpg/RpgReaders.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

std::vector<ThingCount> readKit(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    std::vector<ThingCount> kit;
    for (const yaml::Node* node : fields.list(key)) {
        if (const ThingCount batch = validator.batch(*node, Section::Items); batch.thing) {
            validator.makeCommon(kit.emplace_back(batch).thing);
            if (key == "wears")
                validator.demand(batch.thing, &Traits::wearable, *node, "wearable; give it a `slot`");
        }
    }
    return kit;
}

} // namespace

void readAttribute(WorldValidator& validator, const yaml::Entry& entry) {
    Attribute& attribute = validator.world().attributes.named(entry.key->text);
    yaml::Fields fields(validator, *entry.value);
    attribute.name = readLine(fields, "name", nameFromId(attribute.id));
    attribute.description = readLine(fields, "description");
    attribute.base = fields.number("base", 0, -LARGEST_STAT, LARGEST_STAT);
    attribute.trainable = fields.flag("trainable", true);
}

void readResource(WorldValidator& validator, const yaml::Entry& entry) {
    Resource& resource = validator.world().resources.named(entry.key->text);
    yaml::Fields fields(validator, *entry.value);
    resource.name = readLine(fields, "name", nameFromId(resource.id));
    if (const yaml::Node* most = fields.require("most"))
        resource.most = readFormula(validator, *most, Terms::Own);
    resource.regain = fields.number("regain", 0, 0, LARGEST_STAT);
    if (const yaml::Node* color = fields.find("color"))
        resource.color = validator.choice(*color, COLOR_NAMES, "colour");
}

void readStatus(WorldValidator& validator, const yaml::Entry& entry) {
    TimedStatus& status = validator.world().statuses.named(entry.key->text);
    yaml::Fields fields(validator, *entry.value);
    status.name = readLine(fields, "name", nameFromId(status.id));
    status.modifiers = readModifiers(validator, fields);
    status.eachTurn = readEffects(validator, fields, "eachTurn");
    status.stuns = fields.flag("stuns");
    status.exposure = fields.number("exposure", 100, 0, LARGEST_EXPOSURE);
    status.quiet = fields.flag("quiet");
}

std::vector<Modifier> readModifiers(WorldValidator& validator, yaml::Fields& fields) {
    std::vector<Modifier> modifiers;
    for (const yaml::Entry& entry : fields.map("modifiers"))
        modifiers.push_back({validator.entry(validator.world().attributes, *entry.key, "attribute"),
                             validator.number(*entry.value, -LARGEST_STAT, LARGEST_STAT).value_or(0)});
    return modifiers;
}

std::vector<AbilityId> readAbilityList(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    std::vector<AbilityId> abilities;
    for (const yaml::Node* node : fields.list(key))
        if (const AbilityId ability = validator.entry(validator.world().abilities, *node, "ability"))
            abilities.push_back(ability);
    return abilities;
}

Fighter readFighter(WorldValidator& validator, yaml::Fields& fields) {
    const World& world = validator.world();
    Fighter fighter;
    for (const yaml::Entry& entry : fields.map("attributes"))
        fighter.attributes.emplace_back(validator.entry(world.attributes, *entry.key, "attribute"),
                                        readFormula(validator, *entry.value, Terms::Level));
    for (const yaml::Entry& entry : fields.map("resources"))
        fighter.resources.emplace_back(validator.entry(world.resources, *entry.key, "resource"),
                                       readFormula(validator, *entry.value, Terms::Own));
    for (const yaml::Node* ability : fields.list("abilities"))
        fighter.abilities.emplace_back(validator.entry(world.abilities, *ability, "ability"), 1);
    return fighter;
}

void readClass(WorldValidator& validator, const yaml::Entry& entry) {
    CharacterClass& role = validator.world().classes.named(entry.key->text);
    yaml::Fields fields(validator, *entry.value);
    role.name = readLine(fields, "name", nameFromId(role.id));
    role.description = readLine(fields, "description");
    role.fighter = readFighter(validator, fields);
    for (const yaml::Node* ability : fields.list("abilities"))
        validator.playerAbility(*ability);
    for (const yaml::Entry& lesson : fields.map("learns"))
        role.fighter.abilities.emplace_back(validator.playerAbility(*lesson.key),
                                            validator.number(*lesson.value, 1).value_or(1));
    role.items = readKit(validator, fields, "items");
    role.wears = readKit(validator, fields, "wears");
    role.money = fields.number("money", 0, 0, LARGEST_STAT);
}

void readRpgRules(WorldValidator& validator, std::span<const yaml::Entry> entries, const yaml::Node& header) {
    World& world = validator.world();
    const yaml::Node section{.kind = yaml::Node::Kind::Map,
                             .where = entries.empty() ? header.where : entries.front().key->where,
                             .entries = entries};
    yaml::Fields fields(validator, section);
    const auto needed = [&](std::string_view key) { return world.isRpg() ? fields.require(key) : fields.find(key); };
    if (world.isRpg() && entries.empty())
        validator.error(header, "classes need the RPG rules; add `requires: [core]`");
    if (const yaml::Node* vital = needed("vital"))
        world.rpg.vital = validator.entry(world.resources, *vital, "resource");
    if (const yaml::Node* defeat = needed("defeat"))
        world.rpg.defeat = validator.entry(world.endings, *defeat, "ending");
    for (const yaml::Node* ability : fields.list("abilities"))
        world.rpg.abilities.push_back(validator.playerAbility(*ability));
    for (const yaml::Node* level : fields.list("levels")) {
        const int least = world.rpg.levels.empty() ? 1 : world.rpg.levels.back() + 1;
        world.rpg.levels.push_back(validator.number(*level, least, LARGEST_STAT).value_or(least));
    }
    if (const yaml::Node* training = fields.find("training"))
        for (const VerbId verb : validator.verbs(*training))
            world.rpg.training = verb;
    world.rpg.points = fields.number("points", 0, 0, 20);
}

} // namespace fogwalk
