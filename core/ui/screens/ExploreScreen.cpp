#include "core/ui/screens/ExploreScreen.hpp"

#include "core/game/Pathfinder.hpp"
#include "core/parser/Completion.hpp"
#include "core/parser/DryRunner.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/MetaCommands.hpp"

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
