#include "core/ui/screens/ExploreScreen.hpp"

#include "core/game/Pathfinder.hpp"
#include "core/game/Perception.hpp"
#include "core/parser/Completion.hpp"
#include "core/parser/DryRunner.hpp"
#include "core/ui/menus/ActionMenus.hpp"
#include "core/ui/record/Preamble.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/MetaCommands.hpp"
#include "core/ui/screens/ScreenTable.hpp"

namespace fogwalk {
namespace {

/// The turns that `parsed` asks for, whose verb is an action.
Series seriesFor(const World& world, const parser::ParsedCommand& parsed, Wording wording) {
    std::vector<Command> commands = parser::commandsFor(world, parsed);
    Series series =
        commands.size() == 1 ? Series::repeat(commands.front(), parsed.times) : Series::forEach(std::move(commands));
    series.setWording(std::move(wording));
    return series;
}

} // namespace

ScreenView ExploreScreen::view(const Context& context) const {
    const StateView& stateView = context.stateView;
    const ThingId npc = isInWindow(context.options) ? parser_.partner(stateView) : ThingId();
    if (!npc || screenCalledFor(stateView) != ScreenKind::Explore)
        return {.layout = layout()};

    ScreenView view{.title = narrate(stateView, "dialogTitle"_msg, {npc}).plain(),
                    .layout = {.placement = Placement::Footer, .choices = Choices::Conversation, .allowsWalking = true},
                    .picture = canSee(stateView) ? context.shown(stateView[npc].picture) : Picture()};
    const std::string name = CommandWriter(stateView).nameOf(npc);
    for (const ActionView& topic : offeredTopics(stateView, npc, context.text("commandAsk"_msg, name) + " "))
        view.choices.push_back({.label = topic.label, .command = topic.command, .isUsed = topic.isUsed});
    view.choices.push_back(
        {.label = context.text("menuOtherWords"_msg), .command = name + ", " + std::string(ActionView::ELLIPSIS)});
    return view;
}

Response ExploreScreen::type(const Context& context, std::string_view line) {
    parser::Parse parse = parser_.parse(*context.game, line, context.story);
    if (!parse.command)
        return Response::telling(std::move(parse.text), parse.status);
    Response response =
        context.stateView[parse.command->verb].isAction()
            ? askingIfPrecious(context.stateView, seriesFor(context.world, *parse.command, std::move(parse.wording)))
            : respondToMeta(context.stateView, *parse.command, [&] { return explore(*context.game); });
    if (!parse.text.empty())
        response.text = parse.text.join("\n", response.text);
    response.rest = std::move(parse.rest);
    return response;
}

Response ExploreScreen::back(const Context& /*context*/) {
    dropQuestion();
    parser_.endConversation();
    return {};
}

std::vector<std::string> ExploreScreen::complete(const Context& context, std::string_view line) const {
    return parser::completeCommand(context.stateView, parser_.registry(), parser_.partner(context.stateView), line);
}

Response ExploreScreen::explore(const Game& game) {
    if (!game.view().isCharted(game.view().here()))
        return Response::telling(narrate(game.view(), "offTheMap"_msg), Status::Refused);
    if (exhausted_ != game.state()) {
        if (const std::optional<Route> route = Pathfinder(game.view()).routeToUnexplored())
            return {Series::walk(*route)};
        exhausted_ = game.state();
    }
    return Response::telling(narrate(game.view(), "allExplored"_msg), Status::Refused);
}

} // namespace fogwalk
