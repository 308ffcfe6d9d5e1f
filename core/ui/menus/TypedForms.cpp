#include "core/ui/menus/TypedForms.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/ui/menus/ActionMenus.hpp"
#include "core/ui/screens/ScreenTable.hpp"

namespace fogwalk {
namespace {

std::string typedChoice(const ScreenView& top, const input::Choose& choice) {
    if (choice.index >= top.choices.size())
        return "";
    const ChoiceView& row = top.choices[choice.index];
    return choice.option && *choice.option < row.commands.size() ? row.commands[*choice.option] : row.command;
}

std::string typedRequest(const StateView& view, const Request& request) {
    using enum request::Open::What;
    const std::string name(traitsOf(request).name);
    return std::visit(
        Overloaded{[&](const request::WalkTo& walk) {
                       return contains(view.rooms(), walk.room) ? CommandWriter(view).toReach(walk.room) : "";
                   },
                   [&](const request::Open& open) {
                       constexpr std::array IN_THE_STORY{Inventory, CharacterSheet, Shop, QuestLog, Journal};
                       return contains(IN_THE_STORY, open.what) ? name : "";
                   },
                   [&](const auto& /*other*/) {
                       return holdsOneOf<request::Undo, request::Redo, request::Look, request::Help, request::Hint,
                                         request::ShowMap>(request)
                                  ? name
                                  : "";
                   }},
        request);
}

} // namespace

std::string typedFormOf(const Context& context, const ScreenView& top, const Input& input) {
    if (const auto* line = std::get_if<input::Line>(&input))
        return line->text;
    if (!context.game)
        return "";
    if (const auto* choice = std::get_if<input::Choose>(&input))
        return typedChoice(top, *choice);
    const auto* request = std::get_if<Request>(&input);
    return request ? typedRequest(context.stateView, *request) : "";
}

std::vector<std::string> offeredCommands(const Context& context, const ScreenView& top) {
    if (top.awaitsWords)
        return {std::string(ActionView::ELLIPSIS)};
    std::vector<std::string> commands;
    for (const ChoiceView& choice : top.choices) {
        if (choice.enabled && top.kind != ScreenKind::Actions) {
            commands.push_back(choice.command);
            append(commands, choice.commands);
        }
    }
    if (context.game && top.kind != ScreenKind::Confirm && top.layout.placement != ScreenLayout::Placement::Page)
        append(commands, ActionMenus(context.stateView).commands());
    StringSet taken{""};
    std::erase_if(commands, [&](const std::string& command) { return !taken.insert(command).second; });
    return commands;
}

} // namespace fogwalk
