#include "core/ui/screens/ShopScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/game/Copies.hpp"
#include "core/game/rpg/GearText.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/RpgViews.hpp"

#include <fmt/core.h>

namespace fogwalk {

bool ShopScreen::outlasts(const Response& response) const {
    const auto* series = std::get_if<Series>(&response.step);
    return series ? holdsOneOf<command::Buy, command::Sell>(series->first())
                  : std::holds_alternative<response::Push>(response.step);
}

ScreenView ShopScreen::heading(const Context& context) const {
    const Scene scene = context.scene;
    return {.title = narrate(scene, "shopTitle"_msg, {shopkeeperHere(scene)}).plain(),
            .text = message(scene, "purse"_msg, moneyText(scene, scene.get(field::MONEY))).as(Style::Note),
            .columns = {context.text("toBuy"_msg), context.text("toSell"_msg)}};
}

template <class Deal>
ListScreen::Row ShopScreen::rowFor(const Scene& scene, ThingId thing, const std::string& verb, int price) {
    const int count = countWithEquals(scene, thing);
    ChoiceView view{.label = scene[thing].name.text + (count > 1 ? fmt::format(" x{}", count) : ""),
                    .detail = moneyText(scene, price).plain(),
                    .about = narrate(scene, scene[thing].description, {thing}).join("\n", describeGear(scene, thing)),
                    .actions = count > 1 ? std::vector{verb, message(scene, "actionOnAll"_msg, verb).plain()}
                                         : std::vector{verb}};
    return {std::move(view), {}, [=](std::optional<std::size_t> action) {
                return askingIfPrecious(scene, Series(Deal{thing, action == 1 ? count : 1}));
            }};
}

std::vector<ListScreen::Row> ShopScreen::rows(const Context& context) const {
    const Scene scene = context.scene;
    const ThingId keeper = shopkeeperHere(scene);
    std::vector<Row> rows;
    for (const ThingId thing : waresOf(scene, keeper))
        rows.push_back(
            rowFor<command::Buy>(scene, thing, context.text("actionBuy"_msg), askingPrice(scene, keeper, thing)));
    for (const ThingId thing : waresOf(scene, PLAYER))
        if (const int price = offeredPrice(scene, keeper, thing); price > 0)
            rows.emplace_back(rowFor<command::Sell>(scene, thing, context.text("actionSell"_msg), price)).view.column =
                1;
    append(rows.emplace_back(backRow(context)).words,
           std::vector<std::string>{"leave", "leave shop", "leave the shop", "bye", "goodbye"});
    return rows;
}

} // namespace fogwalk
