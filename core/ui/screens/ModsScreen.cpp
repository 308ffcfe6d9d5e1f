#include "core/ui/screens/ModsScreen.hpp"

#include "core/ui/WorldProvider.hpp"

namespace fogwalk {

std::vector<ListScreen::Row> ModsScreen::rows(const Context& context) const {
    std::vector<Row> rows;
    for (const ModOffer& mod : context.options.provider->result().offeredMods)
        rows.push_back(setting(
            {mod.title, mod.tagline, {context.text("modOff"_msg), context.text("modOn"_msg)}, mod.chosen ? 1U : 0U},
            [id = mod.id](std::size_t value) {
                return Response{request::SwitchMod{id, value == 1}};
            }));
    rows.push_back(backRow(context));
    return rows;
}

} // namespace fogwalk
