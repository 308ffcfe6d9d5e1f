#include "core/ui/screens/ConfirmScreen.hpp"

#include "core/game/Action.hpp"

namespace fogwalk {

ScreenView ConfirmScreen::heading(const Context& /*context*/) const {
    return {.text = StyledText(question_)};
}

std::vector<ListScreen::Row> ConfirmScreen::rows(const Context& context) const {
    const auto yes = [this](auto) {
        return std::visit([](const auto& step) { return Response{.next = step, .closes = true}; }, onYes_);
    };
    const auto no = [text = message(context.stateView, "declined"_msg)](auto) {
        return Response{response::Pop{}, Status::Ok, text};
    };
    return {{{.label = context.text("choiceYes"_msg), .hotkey = 'y', .command = "yes"},
             {"y", "yes", "ok", "sure", "yeah", "yep", "yes please"},
             yes},
            {{.label = context.text("choiceNo"_msg), .hotkey = 'n', .command = "no"},
             {"n", "no", "cancel", "back", "nope", "no thanks"},
             no}};
}

Response confirming(const StyledText& question, ConfirmScreen::OnYes onYes) {
    Response response = Response::opening<ConfirmScreen>(question.plain(), std::move(onYes));
    response.status = Status::Question;
    return response;
}

Response askingIfPrecious(const StateView& stateView, Series series) {
    for (const Command& command : series.commands()) {
        const ThingId item = preciousAtStake(stateView, command);
        if (!item)
            continue;
        const bool sells = stateView[actionOf(stateView, command).verb].action() == ActionKind::Sell;
        const MessageKey selling = stateView[item].traits.precious ? "reallySell"_msg : "reallySellEquipped"_msg;
        return confirming(narrate(stateView, sells ? selling : "reallyDrop"_msg, {item}), std::move(series));
    }
    return {std::move(series)};
}

} // namespace fogwalk
