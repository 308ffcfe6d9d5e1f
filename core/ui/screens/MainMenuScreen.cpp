#include "core/ui/screens/MainMenuScreen.hpp"

#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/Launcher.hpp"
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
    if (!std::holds_alternative<response::Pass>(response.step))
        return response;
    if (!rest.empty() && fold(verb) == "set")
        return {settingChangeFor(rest)};
    return {.status = Status::NotUnderstood,
            .text = StyledText("No game has begun yet. Type the number of a choice, or ")
                        .add("new", Style::Command)
                        .add(" to begin.")};
}

ScreenView MainMenuScreen::heading(const Context& context) const {
    const World& world = context.world;
    return {.title = world.title,
            .text = StyledText(world.tagline)
                        .join("\n", StyledText(world.author.empty() ? "" : "by " + world.author, Style::Note))
                        .join("\n", StyledText(context.launcher ? context.launcher->notice() : "", Style::Warning))};
}

std::vector<ListScreen::Row> MainMenuScreen::rows(const Context& context) const {
    using Open = request::Open;
    std::vector<Row> rows;
    if (const std::optional<SlotInfo> slot = context.saves.inspect(SaveService::AUTOSAVE))
        rows.push_back(asking("Continue", {"c", "resume"}, request::Load{slot->name}, describeSlot(*slot)));
    rows.push_back(asking("New game", {"new", "n", "start", "begin", "play"}, request::NewGame{}));
    if (!context.saves.isEmpty())
        rows.push_back(asking("Load", {"l", "restore", "saves"}, Open{Open::What::LoadList}));
    if (context.launcher && !context.launcher->result().offeredMods.empty())
        rows.push_back(asking("Mods", {"m"}, Open{Open::What::Mods}));
    rows.push_back(asking("Settings", {"s", "options"}, Open{Open::What::Settings}));
    rows.push_back({{"Quit"}, {"q", "exit"}, [](auto) { return Response{response::Quit{}}; }});
    return rows;
}

} // namespace fogwalk
