#include "core/parser/Explanations.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/parser/Memory.hpp"
#include "core/parser/SmallWords.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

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

std::optional<Reading> explainAbsence(const Scene& scene, const NounResolver& nouns, const Sentence& sentence,
                                      const NounFault& fault) {
    const std::vector<std::string> inView = wordsInView(scene);
    const auto isInView = [&](const Token& token) {
        return words::isDeterminer(token.word) || contains(inView, token.word) || contains(inView, token.word + "s");
    };
    if (!words::isSmall(fault.phrase.back().word) && std::ranges::all_of(fault.phrase, isInView))
        return Reading{Status::Refused, narrate(scene, "onlyScenery"_msg, quoting(sentence, fault.phrase))};

    std::vector<ThingId> elsewhere = rememberedThings(scene);
    std::erase_if(elsewhere, [&](ThingId thing) { return contains(nouns.scope(), thing); });
    const std::vector<ThingId> remembered = nouns.bestFits(fault.phrase, elsewhere);
    if (remembered.empty())
        return std::nullopt;
    const RoomId room = scene.get(field::SEEN_IN, remembered.front());
    const MessageKey outOfSight = canSee(scene) ? "outOfSight"_msg : "tooDark"_msg;
    return Reading{Status::Refused, narrate(scene, room == scene.here() ? outOfSight : "lastSeenIn"_msg,
                                            {remembered.front(), {}, StyledText(scene[room].name, Style::RoomName)})};
}

} // namespace

Reading explainNoMatch(const Scene& scene, const CommandRegistry& registry, const NounResolver& nouns,
                       const Sentence& sentence) {
    const Tokens tokens = sentence.tokens;
    if (const std::vector<RoomId> rooms = roomsCalled(scene, tokens);
        !rooms.empty() && isWholeNameOf(scene[rooms.front()], tokens))
        return {.status = Status::Ok, .command = {.verb = scene.world().verbFor(Behaviour::GoTo), .rooms = rooms}};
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
    if (fault.kind == NounFault::Kind::NoReferent)
        return {.text = narrate(scene, "noReferent"_msg, quoting(sentence, fault.word)),
                .badToken = positionOf(sentence, fault.word)};

    const bool seeksPlace = scene[verb].behaviour == Behaviour::GoTo || scene[verb].behaviour == Behaviour::Find;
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
    if (match.missing == Pattern::Slot::Direction || verb.behaviour == Behaviour::GoTo)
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
    std::vector<StyledText> labels;
    for (const Option& option : options)
        labels.push_back(
            StyledText("(").add(std::to_string(labels.size() + 1), Style::Command).add(") ").add(option.label.plain()));
    return {.status = Status::Question,
            .text = narrate(scene, "askWhich"_msg, {.first = oneOf(scene, labels)}),
            .choiceKey = key,
            .options = std::move(options)};
}

} // namespace fogwalk
