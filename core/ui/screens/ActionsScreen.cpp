#include "core/ui/screens/ActionsScreen.hpp"

#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/menus/ActionMenus.hpp"

namespace fogwalk {
namespace {

Response typing(std::string line) {
    return {.next = response::Type{std::move(line)}, .closes = true};
}

/// `command` with three stops for its ellipsis, which every glyph mode can show.
std::string withPlainEllipsis(std::string command) {
    const std::string gap = " " + std::string(ActionView::ELLIPSIS);
    if (const std::size_t at = command.find(gap); at != std::string::npos)
        command.replace(at, gap.size(), "...");
    return command;
}

/// What the list calls `entry`: its command, so that choosing teaches typing.
std::string rowTextOf(const ActionView& entry) {
    return entry.command.empty() ? entry.label + "..." : withPlainEllipsis(entry.command);
}

} // namespace

Response ActionsScreen::type(const Context& context, std::string_view line) {
    if (!path_.back().entries.empty())
        return ListScreen::type(context, line);
    return trim(line).empty() ? leave() : typing(stemOf(path_.back().command).append(trim(line)));
}

Response ActionsScreen::back(const Context& /*context*/) {
    return leave();
}

ScreenView ActionsScreen::heading(const Context& context) const {
    const ActionView& menu = path_.back();
    ScreenView view{.title = menu.command.empty() ? menu.label : withPlainEllipsis(menu.command)};
    view.awaitsWords = menu.entries.empty();
    view.prompt = view.awaitsWords ? context.text("typeTheRest"_msg) : "";
    return view;
}

std::vector<ListScreen::Row> ActionsScreen::rows(const Context& context) const {
    std::vector<Row> rows;
    for (std::size_t i = 0; i < path_.back().entries.size(); ++i) {
        const ActionView& entry = path_.back().entries[i];
        rows.push_back({{.label = rowTextOf(entry), .command = std::to_string(i + 1), .isUsed = entry.isUsed},
                        {},
                        [this, i](auto) { return follow(path_.back().entries[i]); }});
    }
    if (!rows.empty())
        rows.emplace_back(backRow(context)).act = [this](auto) { return leave(); };
    return rows;
}

Response ActionsScreen::follow(ActionView entry) const {
    if (entry.entries.empty() && !asksForWords(entry.command))
        return typing(entry.command);
    path_.push_back(std::move(entry));
    return {.status = path_.back().entries.empty() ? Status::Question : Status::Ok};
}

Response ActionsScreen::leave() const {
    if (path_.size() == 1)
        return {response::Pop{}};
    path_.pop_back();
    return {};
}

Response openActions(const StateView& stateView, ThingId thing) {
    const ActionMenus menus(stateView);
    ActionView menu = thing && thing != PLAYER ? menus.forThing(thing) : menus.whole();
    if (menu.entries.empty())
        return Response::telling(message(stateView, stateView.isOver() ? "gameOver"_msg : "noActions"_msg),
                                 Status::Refused);
    return Response::opening<ActionsScreen>(std::move(menu));
}

} // namespace fogwalk
