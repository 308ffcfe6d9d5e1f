#include "core/game/rpg/GearText.hpp"

#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

std::string describeModifiers(const World& world, const std::vector<Modifier>& modifiers) {
    std::vector<std::string> parts;
    for (const AttributeId attribute : world.attributes) {
        std::int64_t sum = 0;
        for (const Modifier& modifier : modifiers)
            sum += modifier.attribute == attribute ? modifier.by : 0;
        if (sum != 0)
            parts.push_back(fmt::format("{:+} {}", sum, world.attributes[attribute].name));
    }
    return join(parts, ", ");
}

} // namespace

StyledText describeGear(const Scene& scene, ThingId item) {
    const World& world = scene.world();
    const Gear& gear = scene[item].gear;
    StyledText text;
    if (const std::string modifiers = describeModifiers(world, gear.modifiers); gear.slot)
        text.add(StyledText(world.slots[gear.slot].name + (modifiers.empty() ? "" : ": " + modifiers), Style::Progress)
                     .capitalised());
    else
        text.add(modifiers, Style::Progress);
    if (const ThingId worn = wornInSlotOf(scene, item); worn && worn != item)
        text.join("\n", message(scene, "gearReplaces"_msg, scene[worn].name.text,
                                describeModifiers(world, scene[worn].gear.modifiers))
                            .as(Style::Note));
    if (gear.value > 0)
        text.join("\n", message(scene, "gearWorth"_msg, moneyText(scene, gear.value)).as(Style::Note));
    return text;
}

} // namespace fogwalk
