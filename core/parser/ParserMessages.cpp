#include "core/parser/ParserMessages.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/model/IdText.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/English.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

namespace fogwalk::parser {
namespace {

/// The most columns of the player's own words that an error repeats.
constexpr int LONGEST_QUOTE = 60;

MessageArgs quoting(const Sentence& sentence, Tokens first, Tokens second = {}) {
    const auto quote = [&](Tokens part) { return StyledText(fitting(sentence.typed(part), LONGEST_QUOTE)); };
    return {.first = quote(first), .second = quote(second)};
}

std::size_t positionOf(const Sentence& sentence, Tokens word) {
    return static_cast<std::size_t>(word.data() - sentence.tokens.data());
}

/// Whether the last word of `phrase` is the very noun of `thing`. Scenery also goes by the names of what is near it.
bool reallyNames(const StateView& view, Tokens phrase, ThingId thing) {
    const std::string& noun = phrase.back().word;
    const Name& name = view[thing].name;
    return name.fit(noun) == Name::Fit::Noun
               ? view[thing].kind != Thing::Kind::Scenery || !name.aliasWith(noun)
               : view[thing].npc && name.fit(noun) == Name::Fit::Adjective && name.article.empty();
}

/// What blocks an exit here, if that speaks of `noun`. A chained gate is no mere scenery, even if it is no thing.
///
/// Unless that word `isInView`, the player must have come up against it.
StyledText obstacleCalled(const StateView& view, const std::string& noun, bool isInView) {
    const auto isForm = [&](const std::string& word) { return word == noun || contains(stemsOf(word), noun); };
    for (const ExitId exit : view.exitsOf(view.here()))
        if (StyledText text = narrate(view, view[exit].blockedText);
            (isInView || view.get(field::BARRIER, exit) == Barrier::Blocked) && !words::isSmall(noun) &&
            std::ranges::any_of(foldedWords(text.plain()), isForm) && !holds(view, view[exit].passable))
            return text;
    return {};
}

Reading explainElsewhere(const StateView& view, ThingId thing) {
    const RoomId room = view.get(field::SEEN_IN, thing);
    const MessageKey outOfSight = canSee(view) ? "outOfSight"_msg : "tooDark"_msg;
    if (!room || room == view.here())
        return {Status::Refused, narrate(view, outOfSight, {thing})};
    return {Status::Refused,
            narrate(view, "lastSeenIn"_msg, {thing, {}, StyledText(view[room].name, Style::RoomName)})};
}

std::optional<Reading> explainAbsence(const StateView& view, const NounResolver& nouns, const Sentence& sentence,
                                      const NounFault& fault) {
    const bool isThere = isInView(view, fault.phrase);
    if (const StyledText obstacle = obstacleCalled(view, fault.phrase.back().word, isThere);
        isThere || !obstacle.empty())
        return Reading{Status::Refused,
                       obstacle.empty() ? narrate(view, "onlyScenery"_msg, quoting(sentence, fault.phrase)) : obstacle};
    std::vector<ThingId> elsewhere = rememberedThings(view);
    std::erase_if(elsewhere, [&](ThingId thing) { return contains(nouns.scope(), thing); });
    std::erase_if(elsewhere, [&](ThingId thing) { return !reallyNames(view, fault.phrase, thing); });
    const std::vector<ThingId> remembered = nouns.bestFits(fault.phrase, elsewhere);
    const auto isAnother = [&](ThingId thing) { return view[thing].name.text != view[remembered.front()].name.text; };
    if (remembered.empty() || std::ranges::any_of(remembered, isAnother))
        return std::nullopt;
    Reading reading = explainElsewhere(view, remembered.front());
    reading.command.items = {remembered.front()};
    return reading;
}

} // namespace

Reading explainNoMatch(const StateView& view, const CommandRegistry& registry, const NounResolver& nouns,
                       const Sentence& sentence) {
    const Tokens tokens = sentence.tokens;
    if (const std::vector<RoomId> rooms = roomsCalled(view, tokens);
        !rooms.empty() && isWholeNameOf(view[rooms.front()], tokens))
        return {.status = Status::Ok, .command = {.verb = view.world().verbFor(MetaCommand::GoTo), .rooms = rooms}};
    if (const std::vector<ThingId> things = nouns.bestFits(tokens, nouns.scope()); !things.empty())
        return {.text = narrate(view, "noVerb"_msg, {things.front()}), .command = {.items = {things.front()}}};
    if (isSpeech(tokens) && !isQuestion(tokens) &&
        std::ranges::all_of(tokens, [](const Token& token) { return !token.isWord() || isEnglishWord(token.word); }))
        return {.text = narrate(view, "onlyRemark"_msg), .badToken = 0};
    if (!registry.startsCommand(tokens.front().word))
        return {.text = narrate(view, "unknownVerb"_msg, quoting(sentence, tokens.first(1))), .badToken = 0};

    std::size_t understood = tokens.size() - 1;
    while (understood > 1 && registry.match(tokens.first(understood)).empty())
        --understood;
    if (understood == 0)
        return {.text = narrate(view, "unfinished"_msg, quoting(sentence, tokens)), .badToken = 0};
    return explainRest(view, sentence, understood);
}

Reading explainRest(const StateView& view, const Sentence& sentence, std::size_t understood) {
    const Tokens tokens = sentence.tokens;
    return {.text = narrate(view, "understoodOnly"_msg,
                            quoting(sentence, tokens.first(understood), tokens.subspan(understood))),
            .badToken = understood};
}

Reading explainFault(const StateView& view, const NounResolver& nouns, const Sentence& sentence, VerbId verb,
                     const NounFault& fault) {
    if (fault.kind == NounFault::Kind::NothingLeft)
        return {Status::Refused,
                narrate(view, "nothingForAll"_msg, {.first = StyledText(nameFromId(localId(view[verb].id)))})};
    if (fault.gone)
        return explainElsewhere(view, fault.gone);
    if (fault.kind == NounFault::Kind::NoReferent)
        return {.text = narrate(view, "noReferent"_msg, quoting(sentence, fault.word)),
                .badToken = positionOf(sentence, fault.word)};

    const bool seeksPlace = view[verb].meta() == MetaCommand::GoTo || view[verb].meta() == MetaCommand::Find;
    if (seeksPlace && isInView(view, fault.phrase))
        return {Status::Refused, narrate(view, "wayNotFound"_msg, {.first = describeExits(view)})};
    std::optional<Reading> reading = seeksPlace ? std::nullopt : explainAbsence(view, nouns, sentence, fault);
    if (!reading) {
        const MessageKey unseen = canSee(view) ? "unknownNoun"_msg : "unknownInDark"_msg;
        // A wrong last word is quoted with its adjectives, so that "red xyzzy" does not become "red".
        const Tokens quoted = fault.word.data() == &fault.phrase.back() || seeksPlace ? fault.word : fault.phrase;
        MessageArgs args = quoting(sentence, quoted);
        // "Broken oar" may be the player's own way to put it, but it may as well be another oar.
        const std::vector<ThingId> alike =
            !seeksPlace && quoted.size() == 2 && !words::isPreposition(quoted.front().word)
                ? nouns.bestFits(quoted.last(1), nouns.scope())
                : std::vector<ThingId>();
        args.second = allOf(view, mapped(alike, [&](ThingId thing) { return definiteName(view, thing); }));
        reading = {.text = narrate(
                       view, seeksPlace ? "unknownPlace"_msg : (alike.empty() ? unseen : "unknownButAlike"_msg), args)};
    }
    reading->badToken = positionOf(sentence, fault.word.last(1));
    reading->faultyPhrase = positionOf(sentence, fault.phrase);
    return std::move(*reading);
}

Reading explainStranger(const StateView& view, const Sentence& sentence, const Token& word) {
    return {.text = narrate(view, "unknownWord"_msg, quoting(sentence, {&word, 1})),
            .badToken = positionOf(sentence, {&word, 1})};
}

Reading askIfMeant(const StateView& view, const Sentence& sentence, const std::string& slip) {
    return {.text = message(view, "askIfMeant"_msg, slip, StyledText(wordsOf(sentence.tokens), Style::Command)),
            .slip = slip};
}

Reading askWhat(const StateView& view, const Match& match, const std::string& verbWords, ThingId object) {
    const Verb& verb = view[match.verb];
    // Before the first object, the words that are still to come are part of the verb: "listen to".
    const bool isBare = !object && match.words.empty();
    const std::string words(trim(isBare ? verbWords + " " + match.bridge() : verbWords));
    const MessageArgs args{object, {}, StyledText(words), StyledText(match.preposition)};
    MessageKey question =
        verb.person == ThingRef::Role::Item && match.missing == Pattern::Slot::Item ? "askWhom"_msg : "askWhat"_msg;
    if (object)
        question = match.preposition.empty() ? "askWhatFor"_msg : "askWhatElse"_msg;
    if (!object && !match.words.empty())
        question = "askWhereTo"_msg;
    if (verb.meta() == MetaCommand::Oops)
        question = "askWhichWord"_msg;
    if (match.missing == Pattern::Slot::Direction || verb.meta() == MetaCommand::GoTo)
        question = "askWhere"_msg;
    return {.status = Status::Question,
            .text = narrate(view, question, args),
            .missing = match.missing,
            .bridge = match.bridge()};
}

Reading askWhichThing(const StateView& view, const NounMatch& meaning) {
    std::vector<Option> options;
    for (const ThingId thing : meaning.candidates) {
        Option& option = options.emplace_back(Option{thing.index(), definiteName(view, thing)});
        for (const Name::Word& word : view[thing].name.words())
            option.words.push_back(word.text);
    }
    return askWhich(view, meaning.key, std::move(options));
}

Reading askWhichRoom(const StateView& view, std::size_t key, std::span<const RoomId> rooms) {
    std::vector<Option> options;
    for (const RoomId room : rooms)
        if (const std::string& name = view[room].name;
            !findIf(options, [&](const Option& o) { return o.label.plain() == name; }))
            options.push_back({room.index(), StyledText(name, Style::RoomName), foldedWords(name)});
    return askWhich(view, key, std::move(options));
}

Reading askWhich(const StateView& view, std::size_t key, std::vector<Option> options) {
    const auto labels = mapped(options, [&](const Option& option) {
        const std::string number = std::to_string(&option - options.data() + 1);
        return StyledText("(").add(number, Style::Command).add(") ").add(option.label.plain());
    });
    return {.status = Status::Question,
            .text = narrate(view, "askWhich"_msg, {.first = oneOf(view, labels)}),
            .choiceKey = key,
            .options = std::move(options)};
}

} // namespace fogwalk::parser
