#include "core/ui/screens/ConfirmScreen.hpp"

#include "core/game/Action.hpp"

namespace fogwalk {

ScreenView ConfirmScreen::heading(const Context& /*context*/) const {
    return {.text = StyledText(question_)};
}

std::vector<ListScreen::Row> ConfirmScreen::rows(const Context& /*context*/) const {
    const auto yes = [this](auto) {
        return std::visit([](const auto& step) { return Response{.step = step, .closes = true}; }, onYes_);
    };
    const auto no = [](auto) { return Response{response::Pop{}, Status::Ok, StyledText("All right.")}; };
    return {{{"Yes"}, {"y", "ok", "sure", "yeah", "yep", "yes please"}, yes},
            {{"No"}, {"n", "cancel", "back", "nope", "no thanks"}, no}};
}

Response askingIfPrecious(const Scene& scene, Series series) {
    for (const Command& command : series.commands()) {
        const ThingId item = preciousAtStake(scene, command);
        if (!item)
            continue;
        const bool sells = scene[actionOf(scene, command).verb].behaviour == Behaviour::Sell;
        const std::string question = narrate(scene, sells ? "reallySell"_msg : "reallyDrop"_msg, {item}).plain();
        return {response::Push{std::make_unique<ConfirmScreen>(question, std::move(series))}, Status::Question};
    }
    return {std::move(series)};
}

} // namespace fogwalk
