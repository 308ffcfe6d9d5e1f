#include "core/ui/screens/ExploreScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/game/Perception.hpp"
#include "core/parser/Completion.hpp"
#include "core/parser/Trials.hpp"
#include "core/text/Strings.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/EndingScreen.hpp"
#include "core/ui/screens/SaveListScreen.hpp"
#include "core/ui/screens/SettingsScreen.hpp"

namespace fogwalk {
namespace {

Response telling(StyledText text, Status status = Status::Ok) {
    return {.status = status, .text = std::move(text)};
}

Response opening(request::Open::What what) {
    return {request::Open{what}};
}

Response seek(const Scene& scene, const ParsedCommand& parsed) {
    if (parsed.items.empty())
        return walkTo(scene, parsed.rooms);
    const ThingId thing = parsed.items.front();
    const RoomId room = scene.get(field::SEEN_IN, thing);
    if (thing == PLAYER || scene.isWithin(thing, PLAYER))
        return telling(narrate(scene, thing == PLAYER ? "alreadyInRoom"_msg : "foundCarried"_msg, {thing}));
    if (isInScope(scene, thing))
        return telling(narrate(scene, "foundHere"_msg, {thing}));
    if (room == scene.here())
        return telling(narrate(scene, "outOfSight"_msg, {thing}), Status::Refused);
    Response walk = walkTo(scene, std::array{room});
    walk.text = narrate(scene, "headingFor"_msg, {thing, {}, StyledText(scene[room].name, Style::RoomName)})
                    .as(Style::Note)
                    .join("\n", walk.text);
    return walk;
}

Response goBack(const Scene& scene) {
    const RoomId previous = scene.get(field::PREVIOUS_ROOM);
    return previous ? walkTo(scene, std::array{previous}) : telling(narrate(scene, "nowhereBack"_msg), Status::Refused);
}

Response showMap(const Scene& scene, std::string_view words) {
    MapQuery query;
    int levels = 1;
    for (const std::string_view word : split(words, ' ')) {
        if (word == "all" || word == "everything")
            query.all = true;
        else if (const std::optional<Direction> direction = parseDirection(word); direction && riseOf(*direction) != 0)
            query.levelsUp = riseOf(*direction);
        else if (const std::optional<int> number = parseInteger(word))
            levels = *number;
        else if (!word.empty())
            return telling(narrate(scene, "mapUsage"_msg), Status::NotUnderstood);
    }
    query.levelsUp *= levels;
    return {request::ShowMap{query}};
}

Response takeNote(const Scene& scene, const std::string& text) {
    if (!text.empty())
        return {
            request::Note{scene.here(), contains(std::array{"off", "clear", "delete", "remove"}, text) ? "" : text}};
    StyledText notes;
    for (const RoomId room : scene.state().visitedRooms())
        if (const std::string& note = scene.state().noteOn(room); !note.empty())
            notes.join("\n", StyledText(scene[room].name, Style::RoomName).add(": ").add(note));
    return telling(notes.join("\n", narrate(scene, "noteUsage"_msg).as(Style::Note)));
}

Series seriesFor(const World& world, const ParsedCommand& parsed) {
    std::vector<Command> commands = commandsFor(world, parsed);
    return commands.size() == 1 ? Series::repeat(commands.front(), parsed.times) : Series::forEach(std::move(commands));
}

Response respondTo(const Scene& scene, const ParsedCommand& parsed) {
    using What = request::Open::What;
    switch (scene[parsed.verb].behaviour) {
    case Behaviour::Look:
        return {request::Look{}};
    case Behaviour::Exits:
        return telling(describeExits(scene));
    case Behaviour::Inventory:
        return opening(What::Inventory);
    case Behaviour::Character:
        return opening(What::CharacterSheet);
    case Behaviour::Shop:
        return opening(What::Shop);
    case Behaviour::Score:
        return telling(describeScore(scene));
    case Behaviour::Help:
        return {request::Help{}};
    case Behaviour::Hint:
        return {request::Hint{parsed.words}};
    case Behaviour::Map:
        return showMap(scene, parsed.words);
    case Behaviour::Note:
        return takeNote(scene, parsed.words);
    case Behaviour::GoTo:
    case Behaviour::Find:
        return seek(scene, parsed);
    case Behaviour::GoBack:
        return goBack(scene);
    case Behaviour::Run:
        return {Series::run(parsed.direction.value_or(Direction::Out))};
    case Behaviour::Brief:
        return {request::ChangeSetting{"descriptions", "brief"}};
    case Behaviour::Verbose:
        return {request::ChangeSetting{"descriptions", "verbose"}};
    case Behaviour::Set:
        return {settingChangeFor(parsed.words)};
    case Behaviour::Undo:
        return {request::Undo{}};
    case Behaviour::Redo:
        return {request::Redo{}};
    case Behaviour::Save:
        return {saveRequestFor(parsed.words)};
    case Behaviour::Load:
        return {loadRequestFor(parsed.words)};
    case Behaviour::Transcript:
        return {request::Transcript{parsed.words}};
    case Behaviour::Quests:
        return opening(What::QuestLog);
    case Behaviour::Settings:
        return opening(What::Settings);
    case Behaviour::Restart:
        return opening(What::ConfirmRestart);
    case Behaviour::Quit:
        return opening(What::ConfirmQuit);
    default:
        return askingIfPrecious(scene, seriesFor(scene.world(), parsed));
    }
}

} // namespace

Response ExploreScreen::type(const Context& context, std::string_view line) {
    Parse parse = parser_.parse(*context.game, line, context.story);
    if (!parse.command)
        return telling(std::move(parse.text), parse.status);
    const Scene scene = context.game->scene();
    Response response = scene[parse.command->verb].behaviour == Behaviour::Explore ? explore(*context.game)
                                                                                   : respondTo(scene, *parse.command);
    if (!parse.text.empty())
        response.text = parse.text.join("\n", response.text);
    response.rest = std::move(parse.rest);
    return response;
}

Response ExploreScreen::back(const Context& /*context*/) {
    parser_.dropQuestion();
    return {};
}

std::vector<std::string> ExploreScreen::complete(const Context& context, std::string_view line) const {
    return completeCommand(context.game->scene(), parser_.registry(), line);
}

Response ExploreScreen::explore(const Game& game) {
    if (exhausted_ != game.state()) {
        if (const std::optional<Route> route = Pathfinder(game.scene()).routeToUnexplored())
            return {Series::walk(*route)};
        exhausted_ = game.state();
    }
    return telling(narrate(game.scene(), "allExplored"_msg), Status::Refused);
}

Response walkTo(const Scene& scene, std::span<const RoomId> rooms) {
    const std::optional<Route> way = Pathfinder(scene).routeTo(rooms);
    if (way && !way->empty())
        return {Series::walk(*way)};
    return telling(narrate(scene, way ? "alreadyInRoom"_msg : "noKnownWay"_msg), Status::Refused);
}

} // namespace fogwalk
