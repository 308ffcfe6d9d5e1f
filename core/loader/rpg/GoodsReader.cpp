#include "core/base/Algorithms.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/rpg/FormulaReader.hpp"
#include "core/loader/rpg/RpgReaders.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

Thing withAffix(Thing item, const Affix& affix) {
    item.id += "+" + affix.id;
    item.gear.variants.clear();
    append(item.gear.modifiers, affix.modifiers);
    item.gear.value = item.gear.value == 0 ? 0 : std::clamp(item.gear.value + affix.value, 1, LARGEST_STAT);
    item.name.qualify(affix.prefix, affix.suffix);
    return item;
}

} // namespace

void readSlot(WorldValidator& validator, const yaml::Entry& entry) {
    EquipmentSlot& slot = validator.world().slots.named(entry.key->text);
    yaml::Fields fields(validator, *entry.value);
    slot.name = readLine(fields, "name", nameFromId(slot.id));
}

void readAffix(WorldValidator& validator, const yaml::Entry& entry) {
    Affix& affix = validator.world().affixes.named(entry.key->text);
    yaml::Fields fields(validator, *entry.value);
    affix.suffix = readLine(fields, "suffix");
    affix.prefix = readLine(fields, "prefix", affix.suffix.empty() ? nameFromId(affix.id) : "");
    for (const yaml::Node* slot : fields.list("slots"))
        affix.slots.push_back(validator.entry(validator.world().slots, *slot, "slot"));
    affix.modifiers = readModifiers(validator, fields);
    affix.value = fields.number("value", 0, -LARGEST_STAT, LARGEST_STAT);
}

void readLoot(WorldValidator& validator, const yaml::Entry& entry) {
    LootTable& table = validator.world().loot.named(entry.key->text);
    yaml::Fields fields(validator, *entry.value);
    if (const yaml::Node* money = fields.find("money"))
        table.money = readSpread(validator, *money, {0, LARGEST_STAT});
    table.rolls = fields.number("rolls", 1, 0, 100);
    table.chance = fields.number("chance", 100, 0, 100);
    table.affixChance = fields.number("affixChance", 0, 0, 100);
    for (const yaml::Entry& drop : fields.map("drops"))
        if (const ThingId item = validator.batch(*drop.key, Section::Items).thing)
            validator.makeCommon(
                table.drops.emplace_back(item, validator.number(*drop.value, 1, 1000).value_or(1)).first);
}

void readGear(WorldValidator& validator, yaml::Fields& fields, Thing& item) {
    Gear& gear = item.gear;
    Traits& traits = item.traits;
    gear.value = fields.number("value", 0, 0, LARGEST_STAT);
    if (const yaml::Node* slot = fields.find("slot"))
        gear.slot = validator.entry(validator.world().slots, *slot, "slot");
    traits.wearable |= static_cast<bool>(gear.slot);
    gear.modifiers = readModifiers(validator, fields);
    if (!gear.modifiers.empty() && !traits.wearable)
        validator.error(*fields.find("modifiers"), "modifiers count only while an item is worn; give it a `slot`");
    if (const yaml::Node* use = fields.find("use")) {
        yaml::Fields keys(validator, *use);
        Ability ability{.name = item.name.text, .aim = use->find("damage") ? Aim::Foe : Aim::Self};
        readAbilityBody(validator, keys, ability);
        for (const yaml::Node* verb : keys.list("verbs"))
            append(gear.usedBy, validator.verbs(*verb));
        gear.use = std::make_shared<const Ability>(std::move(ability));
    }
    traits.precious = fields.flag("precious");
    traits.essential = fields.flag("essential");
    traits.stackable = fields.flag("stackable");
    traits.common |= fields.flag("common") || traits.stackable;
    if (traits.stackable && (traits.wearable || traits.switchable || traits.openable || traits.container ||
                             traits.supporter || traits.fixed))
        validator.error(*fields.find("stackable"),
                        "only equal items stack, so this one cannot be worn, have a slot, be fixed, hold things or "
                        "have a state; give it `common: true` instead");
}

std::optional<Shop> readShop(WorldValidator& validator, const yaml::Node& node) {
    Shop shop;
    if (const std::optional<bool> yes = node.isScalar() ? yaml::parseBoolean(node.text) : std::nullopt)
        return *yes ? std::optional(shop) : std::nullopt;
    yaml::Fields fields(validator, node);
    shop.sellsAt = fields.number("sellsAt", shop.sellsAt, 100, 10'000);
    shop.buysAt = fields.number("buysAt", shop.buysAt, 0, 100);
    shop.open = readCondition(validator, fields, "if");
    shop.closedText = readText(validator, fields, "closedText");
    validator.adviseUnless(validator.world().isRpg() || fields.node().find("if"), fields, "closedText",
                           "no `if` ever closes this shop");
    return shop;
}

void addAffixedItems(World& world) {
    const std::size_t most = world.things.size() + yaml::limits::ENTRIES;
    for (const ThingId item : world.things) {
        for (const AffixId id : world.affixes) {
            const Affix& affix = world.affixes[id];
            const SlotId slot = world.things[item].gear.slot;
            if (!slot || !world.things[item].traits.common || (!affix.slots.empty() && !contains(affix.slots, slot)) ||
                world.things.size() == most)
                continue;
            Thing variant = withAffix(world.things[item], affix);
            const ThingId prototype = variant.prototype = world.things.declare(variant.id);
            world.things[prototype] = std::move(variant);
            world.things[item].gear.variants.push_back(prototype);
        }
    }
}

} // namespace fogwalk
