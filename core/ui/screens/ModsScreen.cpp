#include "core/ui/screens/ModsScreen.hpp"

#include "core/ui/WorldProvider.hpp"

namespace fogwalk {

std::vector<ListScreen::Row> ModsScreen::rows(const Context& context) const {
    std::vector<Row> rows;
    for (const ModOffer& mod : context.options.provider->result().offeredMods)
        rows.push_back(setting({.label = mod.title,
                                .detail = mod.tagline,
                                .options = {context.text("modOff"_msg), context.text("modOn"_msg)},
                                .selected = mod.chosen ? 1U : 0U,
                                .control = ChoiceView::Control::Switch,
                                .shown = {{0}, {1}}},
                               [id = mod.id](std::size_t value) {
                                   return Response{request::SwitchMod{id, value == 1}};
                               }));
    rows.push_back(backRow(context));
    return rows;
}

} // namespace fogwalk
