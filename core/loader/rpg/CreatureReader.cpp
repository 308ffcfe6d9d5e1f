#include "core/base/Algorithms.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/ThingReader.hpp"
#include "core/loader/rpg/RpgReaders.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

Phase readPhase(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    fields.require("if");
    Phase phase{readCondition(validator, fields, "if"), readText(validator, fields, "text", Braces::Placeholders),
                readEffects(validator, fields, "do"), readAbilityList(validator, fields, "moves")};
    if (phase.moves.empty())
        validator.error(node, "a phase needs `moves` of its own");
    return phase;
}

Weakness readWeakness(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    fields.require("text");
    return {readText(validator, fields, "text"), readAbilityList(validator, fields, "to"),
            fields.number("exposure", 150, 0, LARGEST_EXPOSURE)};
}

void readTactics(WorldValidator& validator, yaml::Fields& fields, Fighter& fighter) {
    fighter.moves = readAbilityList(validator, fields, "moves");
    for (const yaml::Entry& phase : fields.map("phases")) {
        fighter.phases.push_back(readPhase(validator, *phase.value));
        if (fighter.moves.empty())
            validator.error(*phase.key, "a phase replaces the creature's `moves`, and it has none; list them");
    }
    // Abilities that a mod adds to a creature with a pattern take their turn in it.
    for (const auto& [ability, level] : fighter.moves.empty() ? decltype(fighter.abilities)() : fighter.abilities)
        if (!contains(fighter.moves, ability))
            fighter.moves.push_back(ability);
    if (const yaml::Node* weakness = fields.find("weakness"))
        fighter.weakness = readWeakness(validator, *weakness);
    validator.world().rpg.hasWeaknesses |= fighter.weakness.has_value();
    fighter.hitText = readText(validator, fields, "hitText", Braces::Placeholders);
    fighter.missText = readText(validator, fields, "missText", Braces::Placeholders);
    fighter.hurtText = readText(validator, fields, "hurtText", Braces::Placeholders);
}

} // namespace

void readCreature(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    Thing& thing = world.things.named(fmt::format("creature/{}", entry.key->text));
    yaml::Fields fields(validator, *entry.value);
    thing.kind = Thing::Kind::Creature;
    thing.traits.fixed = thing.traits.common = true;
    thing.traits.light = fields.flag("light");
    readAppearance(validator, fields, entry.key->text, thing);

    Fighter fighter = readFighter(validator, fields);
    fighter.level = fields.number("level", 1, 1, LARGEST_STAT);
    fighter.experience = fields.number("experience", 0, 0, LARGEST_STAT);
    if (const yaml::Node* loot = fields.find("loot"))
        fighter.loot = validator.entry(world.loot, *loot, "loot table");
    fighter.hostile = readCondition(validator, fields, "hostile");
    if (looksAround(fighter.hostile))
        validator.error(*fields.find("hostile"), "whether a creature is hostile cannot depend on `fighting` or `dark`");
    fighter.whenDefeated = readEffects(validator, fields, "whenDefeated");
    readTactics(validator, fields, fighter);
    thing.fighter = std::make_shared<const Fighter>(std::move(fighter));
    if (!world.isRpg())
        validator.error(*entry.key, validator.names().hasPack("core")
                                        ? "a creature needs a class to fight it, and all are deleted"
                                        : "a creature needs the RPG rules; add `requires: [core]` to the world");
}

} // namespace fogwalk
