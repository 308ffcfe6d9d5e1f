#include "core/ui/screens/ShopScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/game/Copies.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/rpg/GearText.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/menus/CommandWriter.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/RpgViews.hpp"

#include <fmt/core.h>

#include <set>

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

ListScreen::Row ShopScreen::rowFor(const Context& context, const Shelf& shelf, ThingId thing) {
    const StateView stateView = context.stateView;
    const bool buys = shelf.column == 0;
    const std::string verb = context.text(buys ? "actionBuy"_msg : "actionSell"_msg);
    if (!thing)
        return {{.label = shelf.name,
                 .detail = context.text("noneLeft"_msg),
                 .actions = {verb},
                 .column = shelf.column,
                 .enabled = false},
                {},
                [text = message(stateView, "nothingToTrade"_msg)](auto) {
                    return Response::telling(text, Status::Refused);
                }};

    const ThingId keeper = shopkeeperHere(stateView);
    const int count = countWithEquals(stateView, thing);
    const int price = buys ? askingPrice(stateView, keeper, thing) : offeredPrice(stateView, keeper, thing);
    ChoiceView view{
        .label = StyledText(shelf.name + (count > 1 ? fmt::format(" x{}", count) : ""))
                     .join(" ", describeTags(stateView, thing))
                     .plain(),
        .detail = moneyText(stateView, price).plain(),
        .about = narrate(stateView, stateView[thing].description, {thing}).join("\n", describeGear(stateView, thing)),
        .actions = {verb},
        .column = shelf.column,
        .commands = {fmt::format("{} {}", fold(verb), shelf.name)}};
    if (count > 1) {
        view.actions.push_back(context.text("actionOnAll"_msg, verb));
        view.commands.push_back(CommandWriter(stateView).toDo(verb, thing, count));
    }
    return {std::move(view), {}, [=](std::optional<std::size_t> action) {
                const int many = action == 1 ? count : 1;
                return askingIfPrecious(stateView,
                                        Series(buys ? Command(command::Buy{thing, many}) : command::Sell{thing, many}));
            }};
}

std::vector<ListScreen::Row> ShopScreen::rows(const Context& context) const {
    const StateView stateView = context.stateView;
    const ThingId keeper = shopkeeperHere(stateView);
    std::array wares{waresOf(stateView, keeper), waresOf(stateView, PLAYER)};
    std::erase_if(wares.back(), [&](ThingId thing) { return offeredPrice(stateView, keeper, thing) <= 0; });

    std::map<std::pair<std::size_t, ThingId>, std::vector<ThingId>> stock;
    std::set<std::tuple<std::size_t, ThingId, int>> shelved;
    for (const Shelf& shelf : shelves_)
        shelved.emplace(shelf.column, shelf.prototype, shelf.namesake);
    for (std::size_t column = 0; column < wares.size(); ++column) {
        for (const ThingId thing : wares[column]) {
            std::vector<ThingId>& alike = stock[{column, stateView[thing].prototype}];
            const Shelf shelf{column, stateView[thing].prototype, static_cast<int>(alike.size()),
                              stateView[thing].name.text};
            alike.push_back(thing);
            if (!shelved.contains({column, shelf.prototype, shelf.namesake}))
                shelves_.push_back(shelf);
        }
    }

    std::vector<Row> rows = mapped(shelves_, [&](const Shelf& shelf) {
        const std::vector<ThingId>& alike = stock[{shelf.column, shelf.prototype}];
        return rowFor(context, shelf,
                      shelf.namesake < std::ssize(alike) ? alike[static_cast<std::size_t>(shelf.namesake)] : ThingId());
    });
    append(rows.emplace_back(backRow(context)).words,
           std::vector<std::string>{"leave", "leave shop", "leave the shop", "bye", "goodbye"});
    return rows;
}

} // namespace fogwalk
