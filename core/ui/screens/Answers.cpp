#include "core/ui/screens/Answers.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Topics.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/RpgViews.hpp"

#include <algorithm>

namespace fogwalk::answers {
namespace {

StyledText roomName(const StateView& view, RoomId room) {
    return StyledText(view[room].name, Style::RoomName);
}

/// The exits that lead to the nearest of `rooms`, which are not here.
StyledText directionsTo(const StateView& view, std::span<const RoomId> rooms) {
    constexpr std::size_t MOST_STEPS = 12;
    const std::optional<Route> route = Pathfinder(view).routeTo(rooms);
    if (!route || route->empty())
        return narrate(view, view.isCharted(view.here()) ? "noKnownWay"_msg : "offTheMap"_msg);
    const StyledText name = roomName(view, route->back().to);
    const std::optional<std::vector<ExitId>> exits = Pathfinder(view).wayTo(rooms);
    if (!exits || exits->size() > MOST_STEPS)
        return message(view, "longWayTo"_msg, name, route->size(), StyledText("go to " + name.plain(), Style::Command));
    StyledText steps;
    for (const ExitId exit : *exits)
        steps.join(", ", StyledText(view[exit].label, steps.empty() ? Style::Exit : Style::Plain));
    return message(view, "wayTo"_msg, name, steps);
}

StyledText whereIs(const StateView& view, ThingId thing) {
    const ThingId holder = view.placeOf(thing).holder();
    if (thing == PLAYER)
        return message(view, "youAreIn"_msg, roomName(view, view.here()));
    if (isInScope(view, thing) && holder && holder != PLAYER)
        return narrate(view, view[holder].npc ? "foundWith"_msg : "foundInside"_msg, {thing, holder});
    if (isInScope(view, thing) && !holder)
        return narrate(view, isDistant(view, thing) ? "tooFar"_msg : "foundHere"_msg, {thing});
    if (holder == PLAYER)
        return narrate(view, "foundCarried"_msg, {thing});
    const RoomId room = view.get(field::SEEN_IN, thing);
    if (!room || room == view.here())
        return narrate(view, room ? "lastSeenHere"_msg : "outOfSight"_msg, {thing});
    return narrate(view, "lastSeenIn"_msg, {thing, {}, roomName(view, room)})
        .join(" ", directionsTo(view, std::array{room}));
}

/// Whether it is open, closed or locked; empty if it is none of those.
StyledText closureOf(const StateView& view, ThingId thing) {
    // Trying a lock costs nothing, so it is no secret from someone who could.
    if (view.is(thing, Aspect::Locked) && !isDistant(view, thing) && !barrierTo(view, thing))
        return narrate(view, "isLocked"_msg, {thing});
    if (!view[thing].traits.openable)
        return {};
    const bool couldBeLocked = view[thing].key && !isDistant(view, thing) && !barrierTo(view, thing);
    if (!view.isShut(thing))
        return narrate(view, "stateOpen"_msg, {thing});
    return narrate(view, couldBeLocked ? "stateUnlocked"_msg : "stateClosed"_msg, {thing});
}

} // namespace

bool isName(std::string_view words) {
    const std::vector<std::string> all = foldedWords(words);
    return all.size() <= 4 && std::ranges::none_of(all, [&](const std::string& word) {
               return parser::words::isPreposition(word) || parser::words::opensPurpose(word) ||
                      parser::words::personMeantBy(word) || parser::words::isPlaceholder(word) ||
                      word.ends_with("thing") || (all.size() > 2 && word == all.back() && word.ends_with("ing")) ||
                      word == "of" || word.starts_with("you") ||
                      contains(std::array{"he", "she", "they", "it", "we", "my", "there"}, word);
           });
}

StyledText where(const StateView& view, const parser::ParsedCommand& asked) {
    StyledText text;
    for (const ThingId thing : asked.items)
        text.join("\n", whereIs(view, thing));
    if (!text.empty())
        return text;
    if (contains(asked.rooms, view.here()))
        return narrate(view, "alreadyInRoom"_msg);
    if (!asked.rooms.empty())
        return directionsTo(view, asked.rooms);
    const std::vector<parser::Token> words = parser::tokenise(asked.words);
    if (!words.empty() && parser::isInView(view, words))
        return narrate(view, "onlyInView"_msg).join(" ", describeExits(view));
    return isName(asked.words) ? message(view, "neverSeen"_msg, asked.words) : advice(view, asked.words);
}

StyledText beyond(const StateView& view, const parser::ParsedCommand& asked) {
    const ExitId exit = asked.direction ? view.exitToward(*asked.direction)
                                        : (asked.items.empty() ? ExitId() : view.exitThrough(asked.items.front()));
    if (!exit && asked.direction)
        return narrate(view, "noWay"_msg, {.first = describeExits(view)});
    if (!exit)
        return narrate(view, "onlyInView"_msg).join(" ", describeExits(view));
    const StyledText label(view[exit].label, Style::Exit);
    const bool isKnown = view.hasVisited(view[exit].to) && view.isCharted(view.here()) && view.isCharted(view[exit].to);
    return isKnown ? message(view, "leadsTo"_msg, label, roomName(view, view[exit].to))
                   : message(view, "leadsToUnknown"_msg, label);
}

StyledText state(const StateView& view, ThingId thing) {
    const Traits& traits = view[thing].traits;
    if (isGuessedAt(view, thing))
        return narrate(view, "tooDark"_msg);
    StyledText text = closureOf(view, thing);
    if (const bool isOn = view.is(thing, Aspect::SwitchedOn); traits.switchable && traits.light)
        text.join(" ", narrate(view, isOn ? "stateLit"_msg : "stateUnlit"_msg, {thing}));
    else if (traits.switchable)
        text.join(" ", narrate(view, isOn ? "stateOn"_msg : "stateOff"_msg, {thing}));
    if (traits.wearable && !ownerOf(view, thing))
        text.join(" ", narrate(view, view.is(thing, Aspect::Worn) ? "stateWorn"_msg : "notWorn"_msg, {thing}));
    if (view[thing].npc && view.is(thing, Aspect::Following))
        text.join(" ", narrate(view, "npcWithYou"_msg, {thing}));
    const bool showsInside =
        (traits.container || traits.supporter) && view.showsContents(thing) && !isDistant(view, thing);
    if (const StyledText contents = showsInside ? describeContents(view, thing) : StyledText(); showsInside)
        text.join(" ", contents.empty() && traits.container ? narrate(view, "isEmpty"_msg, {thing}) : contents);
    const StyledText look("examine " + view[thing].name.text, Style::Command);
    return text.empty() ? narrate(view, "cannotTell"_msg, {thing, {}, look}) : text;
}

StyledText price(const StateView& view, ThingId thing) {
    if (!thing) {
        const int money = view.get(field::MONEY);
        return money > 0 || view.world().isRpg() ? message(view, "purse"_msg, moneyText(view, money))
                                                 : describeInventory(view);
    }
    const ThingId keeper = shopkeeperHere(view);
    if (keeper && !holds(view, view[keeper].npc->shop->open))
        return narrate(view, "shopClosed"_msg, {keeper});
    if (keeper && view[thing].gear.value > 0 && view.placeOf(thing) == keeper)
        return narrate(view, "askingPrice"_msg, {thing, keeper, moneyText(view, askingPrice(view, keeper, thing))});
    if (!keeper || !view.isWithin(thing, PLAYER))
        return narrate(view, "noPrice"_msg, {thing});
    const int offer = offeredPrice(view, keeper, thing);
    return narrate(view, offer > 0 ? "offeredPrice"_msg : "notWanted"_msg, {thing, keeper, moneyText(view, offer)});
}

StyledText count(const StateView& view, const parser::ParsedCommand& asked) {
    int all = 0;
    int held = 0;
    for (const ThingId thing : asked.items) {
        all += view.countOf(thing);
        held += view.isWithin(thing, PLAYER) ? view.countOf(thing) : 0;
    }
    // One piece of scenery may stand for any number.
    if (asked.items.empty() || (all == 1 && view[asked.items.front()].name.plural))
        return narrate(view, "cannotCount"_msg);
    return message(view, held > 0 ? "countedHeld"_msg : "counted"_msg, all, held);
}

StyledText health(const StateView& view) {
    if (view.isOver() || !view.world().isRpg())
        return narrate(view, view.isOver() ? "gameOver"_msg : "alive"_msg);
    StyledText text;
    for (const MeterView& meter : metersOf(view, PLAYER))
        text.join(" ", message(view, "meterReads"_msg, capitalise(meter.label), meter.value, meter.most));
    const std::string statuses = statusNamesOf(view, PLAYER);
    return text.join(" ", statuses.empty()
                              ? StyledText()
                              : narrate(view, "statusBegins"_msg, {.first = StyledText(statuses), .user = PLAYER}));
}

StyledText advice(const StateView& view, std::string_view words) {
    const std::vector<ThingId> scope = thingsInScope(view);
    const std::vector<std::string> asked = foldedWords(words);
    const ThingId* named = findIf(scope, [&](ThingId thing) {
        return thing != PLAYER &&
               findIf(asked, [&](const std::string& word) { return Name::names(view[thing].name.fit(word)); });
    });
    const ThingId* person =
        findIf(scope, [&](ThingId thing) { return view[thing].npc && !listedTopics(view, thing).empty(); });
    // "How do I light this?" is answered by trying.
    if (words.starts_with("how do i ") || words.starts_with("how can i "))
        return message(view, "justTry"_msg, StyledText(words.substr(words.find(" i ") + 3), Style::Command))
            .join(" ", narrate(view, "couldHint"_msg));
    StyledText text = narrate(view, "mustFindOut"_msg);
    if (named && !view[*named].npc)
        text.join(" ", narrate(view, "couldExamine"_msg, {*named}));
    if (person || (named && view[*named].npc))
        text.join(" ", narrate(view, "couldAsk"_msg, {named && view[*named].npc ? *named : *person}));
    return text.join(" ", narrate(view, "couldHint"_msg));
}

StyledText credits(const StateView& view) {
    const World& world = view.world();
    StyledText text(world.title, Style::Heading);
    text.join("\n", StyledText(world.tagline));
    for (const auto& [key, value] :
         {std::pair("creditAuthor"_msg, &world.author), std::pair("creditVersion"_msg, &world.version),
          std::pair("creditLicence"_msg, &world.licence)})
        text.join("\n", value->empty() ? StyledText() : message(view, key, *value));
    if (!world.mods.empty())
        text.join("\n", message(view, "creditMods"_msg, join(world.mods, ", ")));
    return text.join("\n", message(view, "creditEngine"_msg, FOGWALK_VERSION));
}

} // namespace fogwalk::answers
