#include "core/ui/screens/FrontendMenuScreen.hpp"

namespace fogwalk {

std::vector<ListScreen::Row> FrontendMenuScreen::rows(const Context& context) const {
    std::vector<Row> rows;
    rows.reserve(menu_.entries.size());
    for (const MenuEntry& entry : menu_.entries)
        rows.push_back({{entry.label, entry.detail}, {}, [&entry](auto) {
                            return Response{.next = response::Call{entry.act}, .closes = true};
                        }});
    return rows.empty() ? std::vector{backRow(context)} : rows;
}

} // namespace fogwalk
