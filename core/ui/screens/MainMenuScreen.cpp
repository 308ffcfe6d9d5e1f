#include "core/ui/screens/MainMenuScreen.hpp"

#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/WorldProvider.hpp"
#include "core/ui/screens/SaveListScreen.hpp"
#include "core/ui/screens/SettingsScreen.hpp"

namespace fogwalk {

Response MainMenuScreen::type(const Context& context, std::string_view line) {
    line = trim(line);
    const std::string_view verb = line.substr(0, line.find(' '));
    const std::string_view rest = trim(line.substr(verb.size()));
    if (!rest.empty() && (fold(verb) == "load" || fold(verb) == "restore"))
        return {loadRequestFor(rest)};
    Response response = ListScreen::type(context, line);
    if (!std::holds_alternative<response::Pass>(response.next))
        return response;
    if (!rest.empty() && fold(verb) == "set")
        return {settingChangeFor(context.stateView, rest)};
    return Response::telling(message(context.stateView, "menuNotUnderstood"_msg), Status::NotUnderstood);
}

ScreenView MainMenuScreen::heading(const Context& context) const {
    const World& world = context.world;
    const WorldProvider* provider = context.options.provider.get();
    const StyledText notice =
        provider && provider->notice() ? message(context.stateView, *provider->notice()) : StyledText();
    return {.title = world.title,
            .text = StyledText(world.tagline)
                        .join("\n", StyledText(world.author.empty() ? "" : context.text("byAuthor"_msg, world.author),
                                               Style::Note))
                        .join("\n", notice.as(Style::Warning)),
            .picture = context.shown(world.cover)};
}

std::vector<ListScreen::Row> MainMenuScreen::rows(const Context& context) const {
    using Open = request::Open;
    std::vector<Row> rows;
    if (const std::optional<SlotInfo> slot = context.saves.inspect(SaveService::AUTOSAVE))
        rows.push_back(asking(context.text("choiceContinue"_msg), {"c", "resume"}, request::Load{slot->name},
                              describeSlot(context.stateView, *slot)));
    rows.push_back(
        asking(context.text("choiceNewGame"_msg), {"new", "n", "start", "begin", "play"}, request::NewGame{}));
    if (!context.saves.isEmpty())
        rows.push_back(asking(context.text("choiceLoad"_msg), {"l", "restore", "saves"}, Open{Open::What::LoadList}));
    if (context.options.provider && !context.options.provider->result().offeredMods.empty())
        rows.push_back(asking(context.text("modsTitle"_msg), {"m"}, Open{Open::What::Mods}));
    rows.push_back(asking(context.text("settingsTitle"_msg), {"s", "options"}, Open{Open::What::Settings}));
    for (const MenuEntry& entry : context.options.menuEntries)
        rows.push_back(
            {{entry.label, entry.detail}, {}, [&entry](auto) { return Response{response::Call{entry.act}}; }});
    rows.push_back({{context.text("choiceQuit"_msg)}, {"q", "exit"}, [](auto) { return Response{response::Quit{}}; }});
    return rows;
}

} // namespace fogwalk
