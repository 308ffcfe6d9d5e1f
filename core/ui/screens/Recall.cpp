#include "core/ui/screens/Recall.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Memory.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/Strings.hpp"
#include "core/ui/screens/Answers.hpp"

#include <algorithm>

namespace fogwalk::answers {
namespace {

using Kind = Recollection::Kind;

/// How many paragraphs of one sort are recalled at once.
constexpr std::size_t MOST_QUOTES = 3;

/// `mention` with where it comes from.
StyledText quoted(const StateView& view, const Mention& mention) {
    if (mention.quest)
        return message(view, "recallQuest"_msg, StyledText(view.world().quests[mention.quest].title, Style::Progress),
                       mention.text);
    const bool hasSource = mention.source && mention.source != PLAYER && mention.kind != Kind::Happened;
    return narrate(view, hasSource ? "recallFrom"_msg : "recallEvent"_msg,
                   {mention.source, {}, StyledText(mention.text)});
}

/// What the player learnt from `thing` itself: how it looked, what it read, and the last that it said or did.
std::vector<Mention> ownMentionsOf(const StateView& view, ThingId thing) {
    std::vector<Mention> mentions;
    for (const Kind kind : {Kind::Seen, Kind::Read})
        if (std::string text = lastRecollection(view, thing, kind);
            !text.empty() && (mentions.empty() || mentions.front().text.find(text) == std::string::npos))
            mentions.push_back({.text = std::move(text), .source = thing, .kind = kind});
    const std::size_t looks = mentions.size();
    for (const auto& [kind, text] : view.state().recollectionsOf(view.baseOf(thing)))
        if (thing != PLAYER && (kind == Kind::Heard || kind == Kind::Happened))
            mentions.push_back({.text = text, .source = thing, .kind = kind});
    const auto first = mentions.begin() + static_cast<std::ptrdiff_t>(looks);
    mentions.erase(first, mentions.end() - std::min<std::ptrdiff_t>(MOST_QUOTES, mentions.end() - first));
    return mentions;
}

/// The thing that is gone but that the player remembers, and that `words` name; none if there is none.
ThingId recollectedThing(const StateView& view, const std::vector<std::string>& words) {
    for (const ThingId thing : view.world().things) {
        const auto fits = [&](const std::string& word) { return view[thing].name.fit(word) != Name::Fit::None; };
        if (view.get(field::RECALLED, thing) > 0 && !words.empty() && std::ranges::all_of(words, fits) &&
            Name::names(view[thing].name.fit(words.back())))
            return thing;
    }
    return {};
}

/// What the player last saw lying in `room`.
StyledText thingsSeenIn(const StateView& view, RoomId room) {
    std::vector<StyledText> names;
    for (const ThingId thing : view.state().keysWith(field::SEEN_IN, room))
        if (view[thing].traits.listed && !view.isWithin(thing, PLAYER))
            addOnce(names, indefiniteName(view, thing));
    return names.empty() ? StyledText() : message(view, "recallThings"_msg, allOf(view, names));
}

} // namespace

StyledText recall(const StateView& view, const parser::ParsedCommand& asked) {
    std::vector<std::string> words = foldedWords(asked.words);
    std::erase_if(words, [](const std::string& word) {
        return parser::words::isSmall(word) || parser::words::isAbbreviation(word);
    });
    const ThingId thing = asked.items.empty() ? recollectedThing(view, words) : asked.items.front();
    StyledText text = asked.items.empty() && asked.rooms.empty() ? StyledText() : where(view, asked);
    if (!asked.rooms.empty() && view.hasVisited(asked.rooms.front()))
        text.join(" ", thingsSeenIn(view, asked.rooms.front()));

    std::vector<Mention> mentions = thing ? ownMentionsOf(view, thing) : std::vector<Mention>();
    const std::size_t most = mentions.size() + MOST_QUOTES;
    for (Mention& mention : thing == PLAYER ? std::vector<Mention>() : mentionsOf(view, words))
        if (mentions.size() < most && (!thing || mention.source != view.baseOf(thing)))
            mentions.push_back(std::move(mention));
    for (const Mention& mention : mentions)
        text.join("\n", mention.source == thing && mention.kind == Kind::Seen && thing ? StyledText(mention.text)
                                                                                       : quoted(view, mention));
    if (thing && mentions.empty() && isInScope(view, thing))
        text.join(" ", narrate(view, "couldExamine"_msg, {thing}));
    if (text.empty() && !words.empty() && parser::isInView(view, parser::tokenise(asked.words)))
        return narrate(view, "onlyInView"_msg);
    if (!text.empty())
        return text;
    return isName(asked.words) ? message(view, "recallNothing"_msg, asked.words) : advice(view, asked.words);
}

} // namespace fogwalk::answers
