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
    const auto* series = std::get_if<Series>(&response.next);
    return series ? holdsOneOf<command::Buy, command::Sell>(series->first())
                  : std::holds_alternative<response::Push>(response.next);
}

ScreenView ShopScreen::heading(const Context& context) const {
    const StateView stateView = context.stateView;
    return {.title = narrate(stateView, "shopTitle"_msg, {shopkeeperHere(stateView)}).plain(),
            .text = message(stateView, "purse"_msg, moneyText(stateView, stateView.get(field::MONEY))).as(Style::Note),
            .columns = {context.text("toBuy"_msg), context.text("toSell"_msg)}};
}

template <class Deal>
ListScreen::Row ShopScreen::rowFor(const StateView& stateView, ThingId thing, const std::string& verb, int price) {
    const int count = countWithEquals(stateView, thing);
    ChoiceView view{
        .label = stateView[thing].name.text + (count > 1 ? fmt::format(" x{}", count) : ""),
        .detail = moneyText(stateView, price).plain(),
        .about = narrate(stateView, stateView[thing].description, {thing}).join("\n", describeGear(stateView, thing)),
        .actions =
            count > 1 ? std::vector{verb, message(stateView, "actionOnAll"_msg, verb).plain()} : std::vector{verb}};
    return {std::move(view), {}, [=](std::optional<std::size_t> action) {
                return askingIfPrecious(stateView, Series(Deal{thing, action == 1 ? count : 1}));
            }};
}

std::vector<ListScreen::Row> ShopScreen::rows(const Context& context) const {
    const StateView stateView = context.stateView;
    const ThingId keeper = shopkeeperHere(stateView);
    std::vector<Row> rows;
    for (const ThingId thing : waresOf(stateView, keeper))
        rows.push_back(rowFor<command::Buy>(stateView, thing, context.text("actionBuy"_msg),
                                            askingPrice(stateView, keeper, thing)));
    for (const ThingId thing : waresOf(stateView, PLAYER))
        if (const int price = offeredPrice(stateView, keeper, thing); price > 0)
            rows.emplace_back(rowFor<command::Sell>(stateView, thing, context.text("actionSell"_msg), price))
                .view.column = 1;
    append(rows.emplace_back(backRow(context)).words,
           std::vector<std::string>{"leave", "leave shop", "leave the shop", "bye", "goodbye"});
    return rows;
}

} // namespace fogwalk
