#include "core/game/actions/ActionTable.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/rpg/FormulaReader.hpp"
#include "core/loader/rpg/RpgReaders.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// A new verb that is typed as the ability's name or one of its `aliases`.
VerbId makeVerbFor(WorldValidator& validator, const yaml::Node& key, const Ability& ability,
                   std::vector<std::string> aliases) {
    World& world = validator.world();
    const VerbId id = world.verbs.declare(world.verbs.find(ability.id) ? "ability/" + ability.id : ability.id);
    aliases.push_back(join(foldedWords(ability.name), " "));
    for (const std::string_view object : {"", " [on|at] <item>"})
        for (const std::string_view lead : {"", "(use|cast) "})
            addPattern(validator, key, fmt::format("{}({}){}", lead, join(aliases, "|"), object), world.verbs[id]);
    return id;
}

} // namespace

void readAbilityBody(WorldValidator& validator, yaml::Fields& fields, Ability& ability) {
    if (const yaml::Node* aim = fields.find("aim"))
        ability.aim = validator.choice(*aim, AIMS, "aim").value_or(ability.aim);
    ability.usable = readCondition(validator, fields, "if");
    ability.blockedText = readText(validator, fields, "blockedText");
    validator.adviseUnless(fields.node().find("if"), fields, "blockedText", "no `if` ever blocks this");
    if (const yaml::Node* chance = fields.find("chance"))
        ability.chance = readFormula(validator, *chance, Terms::Both);
    if (const yaml::Node* limits = fields.find("chanceLimits"))
        ability.chanceLimits = readSpread(validator, *limits, {0, 100});
    if (const yaml::Node* damage = fields.find("damage"))
        ability.damage = readAmount(validator, *damage);
    ability.text = readText(validator, fields, "text", Braces::Placeholders);
    ability.missText = readText(validator, fields, "missText", Braces::Placeholders);
    ability.effects = readEffects(validator, fields, "do");
    ability.pierces = fields.flag("pierces");
    ability.ranged = fields.flag("ranged");
}

void readAbility(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    const AbilityId id = world.abilities.find(entry.key->text);
    Ability& ability = world.abilities[id];
    yaml::Fields fields(validator, *entry.value);
    ability.name = readLine(fields, "name", nameFromId(ability.id));
    ability.description = readLine(fields, "description");
    readAbilityBody(validator, fields, ability);
    for (const yaml::Entry& cost : fields.map("costs"))
        ability.costs.emplace_back(validator.entry(world.resources, *cost.key, "resource"),
                                   validator.number(*cost.value, 0, LARGEST_STAT).value_or(0));
    ability.cooldown = fields.number("cooldown", 0, 0, LARGEST_STAT);
    ability.tell = readText(validator, fields, "tell", Braces::Placeholders);
    ability.exposure = fields.number("exposure", 100, 0, LARGEST_EXPOSURE);
    ability.unstoppable = fields.flag("unstoppable");
    ability.counter = readEffects(validator, fields, "counter");

    const std::vector<std::string> aliases = readPhrases(validator, fields, "aliases");
    const yaml::Node* named = fields.find("verb");
    const std::vector<VerbId> verbs =
        named ? validator.verbs(*named) : std::vector{makeVerbFor(validator, *entry.key, ability, aliases)};
    if (verbs.empty())
        return;
    Verb& verb = world.verbs[ability.verb = verbs.front()];
    const yaml::Node& where = named ? *named : *entry.key;
    if (verb.action() == ActionKind::Ability)
        validator.error(where, fmt::format("the ability `{}` has that verb; change that one instead, or delete it",
                                           world.abilities[verb.ability].id));
    else if (verb.action() != ActionKind::Reply && !definitionOf(verb).isOptional)
        validator.error(where,
                        fmt::format("the verb `{}` does something already; choose one that only has a reply", verb.id));
    verb.behaviour = ActionKind::Ability;
    verb.ability = id;
}

} // namespace fogwalk
