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
        const bool sells = std::holds_alternative<command::Sell>(command);
        const ThingId item =
            sells || std::holds_alternative<command::Drop>(command) ? actionOf(scene, command).item : ThingId();
        if (!item || !scene[item].traits.precious || !scene.isWithin(item, PLAYER))
            continue;
        const std::string question = narrate(scene, sells ? "reallySell"_msg : "reallyDrop"_msg, {item}).plain();
        return {response::Push{std::make_unique<ConfirmScreen>(question, std::move(series))}, Status::Question};
    }
    return {std::move(series)};
}

} // namespace fogwalk
