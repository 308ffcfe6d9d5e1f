#include "core/ui/screens/MetaCommands.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/game/Perception.hpp"
#include "core/map/Geometry.hpp"
#include "core/text/Strings.hpp"
#include "core/ui/screens/ActionsScreen.hpp"
#include "core/ui/screens/Answers.hpp"
#include "core/ui/screens/EndingScreen.hpp"
#include "core/ui/screens/Recall.hpp"
#include "core/ui/screens/SaveListScreen.hpp"
#include "core/ui/screens/SettingsScreen.hpp"

namespace fogwalk {
namespace {

/// Opens a screen.
Response opening(request::Open::What what) {
    return {request::Open{what}};
}

/// Walks to the room that was named, or to where the thing was last seen.
Response seek(const StateView& stateView, const parser::ParsedCommand& parsed) {
    if (parsed.items.empty())
        return walkTo(stateView, parsed.rooms);
    const ThingId thing = parsed.items.front();
    const RoomId room = stateView.get(field::SEEN_IN, thing);
    if (thing == PLAYER || stateView.isWithin(thing, PLAYER))
        return Response::telling(
            narrate(stateView, thing == PLAYER ? "alreadyInRoom"_msg : "foundCarried"_msg, {thing}));
    if (isInScope(stateView, thing))
        return Response::telling(
            narrate(stateView, isDistant(stateView, thing) ? "tooFar"_msg : "foundHere"_msg, {thing}));
    if (!room || room == stateView.here())
        return Response::telling(narrate(stateView, "outOfSight"_msg, {thing}), Status::Refused);
    Response walk = walkTo(stateView, std::array{room});
    walk.text = narrate(stateView, "headingFor"_msg, {thing, {}, StyledText(stateView[room].name, Style::RoomName)})
                    .as(Style::Note)
                    .join("\n", walk.text);
    return walk;
}

/// Walks to the room that the player came from.
Response goBack(const StateView& stateView) {
    const RoomId previous = stateView.get(field::PREVIOUS_ROOM);
    return previous ? walkTo(stateView, std::array{previous})
                    : Response::telling(narrate(stateView, "nowhereBack"_msg), Status::Refused);
}

/// Shows the part of the map that `words` ask for.
Response showMap(const StateView& stateView, std::string_view words) {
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
            return Response::telling(narrate(stateView, "mapUsage"_msg), Status::NotUnderstood);
    }
    query.levelsUp *= levels;
    return {request::ShowMap{query}};
}

/// Writes or removes the note on this room, or without a `text` lists the notes.
Response takeNote(const StateView& stateView, const std::string& text) {
    if (!text.empty())
        return {request::Note{stateView.here(),
                              contains(std::array{"off", "clear", "delete", "remove"}, text) ? "" : text}};
    StyledText notes;
    for (const RoomId room : stateView.state().visitedRooms())
        if (const std::string& note = stateView.state().noteOn(room); !note.empty())
            notes.join("\n", StyledText(stateView[room].name, Style::RoomName).add(": ").add(note));
    return Response::telling(notes.join("\n", narrate(stateView, "noteUsage"_msg).as(Style::Note)));
}

} // namespace

Response respondToMeta(const StateView& stateView, const parser::ParsedCommand& parsed,
                       const std::function<Response()>& explore) {
    using What = request::Open::What;
    const ThingId item = parsed.items.empty() ? ThingId() : parsed.items.front();
    const auto ownWords = [&] {
        return narrate(stateView, stateView[parsed.verb].reply, {item, parsed.target, StyledText(parsed.words)});
    };
    // Without a case here, a new meta command does not compile.
    // clang-format off
    switch (stateView[parsed.verb].meta().value()) {
    case MetaCommand::Look:       return {request::Look{}};
    case MetaCommand::Exits:      return Response::telling(ownWords().join(" ", describeExits(stateView)));
    case MetaCommand::Inventory:  return opening(What::Inventory);
    case MetaCommand::Character:  return opening(What::CharacterSheet);
    case MetaCommand::Shop:       return opening(What::Shop);
    case MetaCommand::Explore:    return explore();
    case MetaCommand::Map:        return showMap(stateView, parsed.words);
    case MetaCommand::Note:       return takeNote(stateView, parsed.words);
    case MetaCommand::Score:      return Response::telling(describeScore(stateView).join("\n", statusLineOf(stateView)));
    case MetaCommand::Quests:     return opening(What::QuestLog);
    case MetaCommand::Journal:    return opening(What::Journal);
    case MetaCommand::Actions:    return openActions(stateView, item);
    case MetaCommand::Help:       return {request::Help{}};
    case MetaCommand::Hint:       return {request::Hint{parsed.words}};
    case MetaCommand::GoTo:
    case MetaCommand::Find:       return seek(stateView, parsed);
    case MetaCommand::GoBack:     return goBack(stateView);
    case MetaCommand::Run:        return {Series::run(parsed.direction.value_or(Direction::Out))};
    case MetaCommand::Brief:      return {request::ChangeSetting{"descriptions", "brief"}};
    case MetaCommand::Verbose:    return {request::ChangeSetting{"descriptions", "verbose"}};
    case MetaCommand::Settings:   return opening(What::Settings);
    case MetaCommand::Set:        return {settingChangeFor(stateView, parsed.words)};
    case MetaCommand::Undo:       return {request::Undo{}};
    case MetaCommand::Redo:       return {request::Redo{}};
    case MetaCommand::Save:       return {saveRequestFor(parsed.words)};
    case MetaCommand::Load:       return {loadRequestFor(parsed.words)};
    case MetaCommand::Transcript: return {request::Transcript{parsed.words}};
    case MetaCommand::Restart:    return opening(What::ConfirmRestart);
    case MetaCommand::Quit:       return opening(What::ConfirmQuit);
    case MetaCommand::Inform:     return Response::telling(ownWords());
    case MetaCommand::About:      return Response::telling(answers::credits(stateView));
    case MetaCommand::Diagnose:   return Response::telling(answers::health(stateView));
    case MetaCommand::Recall:     return Response::telling(answers::recall(stateView, parsed));
    case MetaCommand::Where:      return Response::telling(answers::where(stateView, parsed));
    case MetaCommand::Beyond:     return Response::telling(answers::beyond(stateView, parsed));
    case MetaCommand::State:      return Response::telling(answers::state(stateView, item ? item : PLAYER));
    case MetaCommand::Price:      return Response::telling(answers::price(stateView, item));
    case MetaCommand::Count:      return Response::telling(answers::count(stateView, parsed));
    case MetaCommand::Wonder:     return Response::telling(answers::advice(stateView, parsed.words));
    case MetaCommand::Again: // The parser has answered these, or replaced them with the sentence that they stand for.
    case MetaCommand::Oops:
    case MetaCommand::Rephrase:
    case MetaCommand::Pronouns:
    case MetaCommand::Topics:     break;
    }
    // clang-format on
    return {};
}

Response walkTo(const StateView& stateView, std::span<const RoomId> rooms) {
    const std::optional<Route> way = Pathfinder(stateView).routeTo(rooms);
    if (way && !way->empty())
        return {Series::walk(*way)};
    const auto isCharted = [&](RoomId room) { return stateView.isCharted(room); };
    MessageKey reason = way ? "alreadyInRoom"_msg : "noKnownWay"_msg;
    if (!way && !isCharted(stateView.here()))
        reason = "offTheMap"_msg;
    else if (!way && !rooms.empty() && std::ranges::none_of(rooms, isCharted))
        reason = "notOnTheMap"_msg;
    return Response::telling(narrate(stateView, reason), Status::Refused);
}

} // namespace fogwalk
