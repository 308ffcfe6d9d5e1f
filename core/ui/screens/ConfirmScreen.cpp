#include "core/ui/screens/ConfirmScreen.hpp"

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

} // namespace fogwalk
