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

StyledText describeGear(const StateView& view, ThingId item) {
    const World& world = view.world();
    const Gear& gear = view[item].gear;
    StyledText text;
    if (const std::string modifiers = describeModifiers(world, gear.modifiers); gear.slot)
        text.add(StyledText(world.slots[gear.slot].name + (modifiers.empty() ? "" : ": " + modifiers), Style::Progress)
                     .capitalised());
    else
        text.add(modifiers, Style::Progress);
    if (const ThingId worn = wornInSlotOf(view, item); worn && worn != item)
        text.join("\n", message(view, "gearReplaces"_msg, view[worn].name.text,
                                describeModifiers(world, view[worn].gear.modifiers))
                            .as(Style::Note));
    if (gear.value > 0)
        text.join("\n", message(view, "gearWorth"_msg, moneyText(view, gear.value)).as(Style::Note));
    return text;
}

} // namespace fogwalk
