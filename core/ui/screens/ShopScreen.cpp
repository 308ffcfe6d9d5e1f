#include "core/ui/screens/ShopScreen.hpp"

#include "core/base/Overloaded.hpp"
#include "core/game/Copies.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/ui/RpgViews.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"

#include <fmt/core.h>

namespace fogwalk {

bool ShopScreen::outlasts(const Response& response) const {
    const auto* series = std::get_if<Series>(&response.step);
    return series ? holdsOneOf<command::Buy, command::Sell>(series->first())
                  : std::holds_alternative<response::Push>(response.step);
}

ScreenView ShopScreen::heading(const Context& context) const {
    const Scene scene = context.game->scene();
    return {.title = narrate(scene, "shopTitle"_msg, {shopkeeperHere(scene)}).plain(),
            .text = StyledText("Purse: ").add(moneyText(scene, scene.get(field::MONEY))).as(Style::Note),
            .columns = {"To buy", "To sell"}};
}

std::vector<ListScreen::Row> ShopScreen::rows(const Context& context) const {
    const Scene scene = context.game->scene();
    const ThingId keeper = shopkeeperHere(scene);
    std::vector<Row> rows;
    for (const bool buys : {true, false}) {
        for (const ThingId thing : waresOf(scene, buys ? keeper : PLAYER)) {
            const int price = buys ? askingPrice(scene, keeper, thing) : offeredPrice(scene, keeper, thing);
            const int count = countWithEquals(scene, thing);
            if (price == 0)
                continue;
            const std::string verb = buys ? "Buy" : "Sell";
            ChoiceView view{
                .label = scene[thing].name.text + (count > 1 ? fmt::format(" x{}", count) : ""),
                .detail = moneyText(scene, price).plain(),
                .about = narrate(scene, scene[thing].description, {thing}).join("\n", describeGear(scene, thing)),
                .actions = count > 1 ? std::vector{verb, verb + " all"} : std::vector{verb},
                .column = buys ? 0U : 1U};
            rows.push_back({view, {}, [=](std::optional<std::size_t> action) {
                                const int number = action == 1 ? count : 1;
                                return askingIfPrecious(scene, Series(buys ? Command(command::Buy{thing, number})
                                                                           : command::Sell{thing, number}));
                            }});
        }
    }
    rows.push_back(backRow());
    return rows;
}

} // namespace fogwalk
