#include "core/parser/Explanations.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/parser/Memory.hpp"
#include "core/parser/SmallWords.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

namespace fogwalk {
namespace {

/// The most columns of the player's own words that an error repeats.
constexpr int LONGEST_QUOTE = 60;

Blanks quoting(const Sentence& sentence, Tokens first, Tokens second = {}) {
    const auto quote = [&](Tokens part) { return StyledText(fitting(sentence.typed(part), LONGEST_QUOTE)); };
    return {.first = quote(first), .second = quote(second)};
}

std::size_t positionOf(const Sentence& sentence, Tokens word) {
    return static_cast<std::size_t>(word.data() - sentence.tokens.data());
}

/// A verb's id as words, such as "take off".
StyledText nameOf(const Verb& verb) {
    std::string name = verb.id;
    std::ranges::replace(name, '_', ' ');
    return StyledText(name);
}

/// Whether the player can read all of `phrase` in the description of their room.
bool isInView(const Scene& scene, Tokens phrase) {
    const std::vector<std::string> inView = wordsInView(scene);
    return !words::isSmall(phrase.back().word) && std::ranges::all_of(phrase, [&](const Token& token) {
        return words::isDeterminer(token.word) || contains(inView, token.word) || contains(inView, token.word + "s");
    });
}

/// What blocks an exit here, if that speaks of `noun`. A chained gate is no mere scenery, even if it is no thing.
StyledText obstacleCalled(const Scene& scene, std::string_view noun) {
    for (const ExitId exit : scene.exitsOf(scene.here()))
        if (StyledText text = narrate(scene, scene[exit].blockedText);
            contains(foldedWords(text.plain()), noun) && !holds(scene, scene[exit].passable))
            return text;
    return {};
}

Reading explainElsewhere(const Scene& scene, ThingId thing) {
    const RoomId room = scene.get(field::SEEN_IN, thing);
    const MessageKey outOfSight = canSee(scene) ? "outOfSight"_msg : "tooDark"_msg;
    if (!room || room == scene.here())
        return {Status::Refused, narrate(scene, outOfSight, {thing})};
    return {Status::Refused,
            narrate(scene, "lastSeenIn"_msg, {thing, {}, StyledText(scene[room].name, Style::RoomName)})};
}

std::optional<Reading> explainAbsence(const Scene& scene, const NounResolver& nouns, const Sentence& sentence,
                                      const NounFault& fault) {
    if (isInView(scene, fault.phrase)) {
        const StyledText obstacle = obstacleCalled(scene, fault.phrase.back().word);
        return Reading{Status::Refused, obstacle.empty()
                                            ? narrate(scene, "onlyScenery"_msg, quoting(sentence, fault.phrase))
                                            : obstacle};
    }
    std::vector<ThingId> elsewhere = rememberedThings(scene);
    std::erase_if(elsewhere, [&](ThingId thing) { return contains(nouns.scope(), thing); });
    const std::vector<ThingId> remembered = nouns.bestFits(fault.phrase, elsewhere);
    return remembered.empty() ? std::nullopt : std::optional(explainElsewhere(scene, remembered.front()));
}

} // namespace

Reading explainNoMatch(const Scene& scene, const CommandRegistry& registry, const NounResolver& nouns,
                       const Sentence& sentence) {
    const Tokens tokens = sentence.tokens;
    if (const std::vector<RoomId> rooms = roomsCalled(scene, tokens);
        !rooms.empty() && isWholeNameOf(scene[rooms.front()], tokens))
        return {.status = Status::Ok, .command = {.verb = scene.world().verbFor(MetaCommand::GoTo), .rooms = rooms}};
    if (const std::vector<ThingId> things = nouns.bestFits(tokens, nouns.scope()); !things.empty())
        return {.text = narrate(scene, "noVerb"_msg, {things.front()})};
    if (!registry.startsCommand(tokens.front().word))
        return {.text = narrate(scene, "unknownVerb"_msg, quoting(sentence, tokens.first(1))), .badToken = 0};

    std::size_t understood = tokens.size() - 1;
    while (understood > 1 && registry.match(tokens.first(understood)).empty())
        --understood;
    if (understood == 0)
        return {.text = narrate(scene, "unfinished"_msg, quoting(sentence, tokens)), .badToken = 0};
    return {.text = narrate(scene, "understoodOnly"_msg,
                            quoting(sentence, tokens.first(understood), tokens.subspan(understood))),
            .badToken = understood};
}

Reading explainFault(const Scene& scene, const NounResolver& nouns, const Sentence& sentence, VerbId verb,
                     const NounFault& fault) {
    if (fault.kind == NounFault::Kind::NothingLeft)
        return {Status::Refused, narrate(scene, "nothingForAll"_msg, {.first = nameOf(scene[verb])})};
    if (fault.gone)
        return explainElsewhere(scene, fault.gone);
    if (fault.kind == NounFault::Kind::NoReferent)
        return {.text = narrate(scene, "noReferent"_msg, quoting(sentence, fault.word)),
                .badToken = positionOf(sentence, fault.word)};

    const bool seeksPlace = scene[verb].meta() == MetaCommand::GoTo || scene[verb].meta() == MetaCommand::Find;
    if (seeksPlace && isInView(scene, fault.phrase))
        return {Status::Refused, narrate(scene, "wayNotFound"_msg, {.first = describeExits(scene)})};
    std::optional<Reading> reading = seeksPlace ? std::nullopt : explainAbsence(scene, nouns, sentence, fault);
    if (!reading) {
        const MessageKey unseen = canSee(scene) ? "unknownNoun"_msg : "unknownInDark"_msg;
        // A wrong last word is quoted with its adjectives, so that "red xyzzy" does not become "red".
        const Tokens quoted = fault.word.data() == &fault.phrase.back() || seeksPlace ? fault.word : fault.phrase;
        reading = {.text = narrate(scene, seeksPlace ? "unknownPlace"_msg : unseen, quoting(sentence, quoted))};
    }
    reading->badToken = positionOf(sentence, fault.word.last(1));
    return std::move(*reading);
}

Reading askWhat(const Scene& scene, const Match& match, ThingId item) {
    const Verb& verb = scene[match.verb];
    const Blanks blanks{item, {}, nameOf(verb), StyledText(match.preposition)};
    MessageKey question = item ? "askWhatElse"_msg : "askWhat"_msg;
    if (!item && !match.words.empty())
        question = "askWhereTo"_msg;
    if (verb.meta() == MetaCommand::Oops)
        question = "askWhichWord"_msg;
    if (match.missing == Pattern::Slot::Direction || verb.meta() == MetaCommand::GoTo)
        question = "askWhere"_msg;
    return {.status = Status::Question,
            .text = narrate(scene, question, blanks),
            .missing = match.missing,
            .bridge = match.bridge};
}

Reading askWhichThing(const Scene& scene, const Meaning& meaning) {
    std::vector<Option> options;
    for (const ThingId thing : meaning.candidates) {
        Option& option = options.emplace_back(Option{thing.index(), definiteName(scene, thing)});
        for (const Name::Word& word : scene[thing].name.words())
            option.words.push_back(word.text);
    }
    return askWhich(scene, meaning.key, std::move(options));
}

Reading askWhichRoom(const Scene& scene, std::size_t key, std::span<const RoomId> rooms) {
    std::vector<Option> options;
    for (const RoomId room : rooms)
        if (const std::string& name = scene[room].name;
            !findIf(options, [&](const Option& o) { return o.label.plain() == name; }))
            options.push_back({room.index(), StyledText(name, Style::RoomName), foldedWords(name)});
    return askWhich(scene, key, std::move(options));
}

Reading askWhich(const Scene& scene, std::size_t key, std::vector<Option> options) {
    const auto labels = mapped(options, [&](const Option& option) {
        const std::string number = std::to_string(&option - options.data() + 1);
        return StyledText("(").add(number, Style::Command).add(") ").add(option.label.plain());
    });
    return {.status = Status::Question,
            .text = narrate(scene, "askWhich"_msg, {.first = oneOf(scene, labels)}),
            .choiceKey = key,
            .options = std::move(options)};
}

} // namespace fogwalk
