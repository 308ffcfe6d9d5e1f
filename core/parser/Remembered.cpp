#include "core/parser/Remembered.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/game/Perception.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk::parser {
namespace {

std::vector<std::string> tellingWords(std::string_view text) {
    std::vector<std::string> telling;
    for (Token& token : tokenise(text))
        if (token.isWord() && !words::isDeterminer(token.word))
            telling.push_back(std::move(token.word));
    return telling;
}

/// How well `typed` fits one `name` of a room: 3 for all of it, 2 with its last word, 1 for other words of it.
int fitOf(const std::vector<std::string>& typed, std::string_view name) {
    const std::vector<std::string> own = tellingWords(name);
    // "Cooper" finds Cooper's Corner, whose apostrophe has been folded away.
    const auto isOwn = [&](const std::string& word) { return contains(own, word) || contains(own, word + "s"); };
    if (typed.empty() || !std::ranges::all_of(typed, isOwn))
        return 0;
    if (typed == own)
        return 3;
    return contains(typed, own.back()) ? 2 : 1;
}

int fitOf(const std::vector<std::string>& typed, const Room& room) {
    int best = fitOf(typed, room.name);
    for (const std::string& alias : room.aliases)
        best = std::max(best, fitOf(typed, alias));
    return best;
}

} // namespace

std::vector<ThingId> rememberedThings(const StateView& view) {
    std::vector<ThingId> things;
    for (const RoomId room : view.state().visitedRooms())
        append(things, view.state().keysWith(field::SEEN_IN, room));
    return things;
}

std::vector<RoomId> roomsCalled(const StateView& view, Tokens phrase) {
    const std::vector<std::string> typed = tellingWords(wordsOf(phrase));
    std::vector<RoomId> rooms;
    int best = 1;
    for (const RoomId room : view.state().visitedRooms()) {
        const int fit = fitOf(typed, view[room]);
        if (fit > best)
            rooms.clear();
        if (fit >= best)
            rooms.push_back(room);
        best = std::max(best, fit);
    }
    return rooms;
}

std::vector<RoomId> destinationsCalled(const StateView& view, Tokens phrase) {
    const std::vector<std::string> typed = tellingWords(wordsOf(phrase));
    std::vector<RoomId> known = roomsCalled(view, phrase);
    const int toBeat = std::max(known.empty() ? 0 : fitOf(typed, view[known.front()]), 1);
    std::vector<RoomId> beyond;
    for (const ExitId exit : view[view.here()].exits)
        if (const RoomId to = view[exit].to; fitOf(typed, view[to]) > toBeat && isUsable(view, exit))
            addOnce(beyond, to);
    return beyond.size() == 1 ? beyond : known;
}

bool isWholeNameOf(const Room& room, Tokens phrase) {
    return fitOf(tellingWords(wordsOf(phrase)), room) == 3;
}

bool canMean(Tokens phrase, const Room& room) {
    return fitOf(tellingWords(wordsOf(phrase)), room) >= 2;
}

bool isInView(const StateView& view, Tokens phrase) {
    if (phrase.size() > 2 && phrase[1] == "of" && contains(view.world().vocabulary.parts, phrase[0].word))
        return isInView(view, phrase.subspan(2));
    const std::vector<std::string> inView = wordsInView(view);
    const auto isThere = [&](const Token& token) {
        return words::isDeterminer(token.word) || contains(inView, token.word) || contains(inView, token.word + "s") ||
               (token.word.ends_with('s') && contains(inView, token.word.substr(0, token.word.size() - 1)));
    };
    return canMean(phrase, view[view.here()]) ||
           (!words::isSmall(phrase.back().word) && std::ranges::all_of(phrase, isThere));
}

std::vector<std::string> rememberedWords(const StateView& view) {
    std::vector<std::string> all;
    for (const RoomId room : view.state().visitedRooms())
        append(all, tellingWords(view[room].name));
    for (const ThingId thing : rememberedThings(view))
        for (const Name::Word& word : view[thing].name.words())
            all.push_back(word.text);
    sortUnique(all);
    return all;
}

std::vector<std::string> wordsInView(const StateView& view) {
    if (!canSee(view))
        return {};
    const Room& room = view[view.here()];
    StyledText prose = narrate(view, room.description);
    for (const ThingId thing : view.contents(view.here()))
        if (view.get(field::ARRIVAL, thing) < 0)
            prose.join(" ", narrate(view, view[thing].roomText, {thing}));
    return foldedWords(prose.plain());
}

} // namespace fogwalk::parser
