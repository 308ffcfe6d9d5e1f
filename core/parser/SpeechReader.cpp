#include "core/parser/SpeechReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Topics.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

/// More words than this are no bare topic or answer.
constexpr std::size_t LONGEST_TOPIC = 4;

bool speaks(const Verb& verb) {
    return verb.action() == ActionKind::Ask || verb.action() == ActionKind::Tell;
}

bool addressesSomeone(Tokens words) {
    return std::ranges::any_of(
        words, [](const Token& token) { return token == "you" || token == "your" || token == "youre"; });
}

/// Whether `words` are all of a topic that `npc` lists, but for an article.
bool isListedTopic(const StateView& view, ThingId npc, Tokens words) {
    const Topic* topic = topicFor(view, npc, wordsOf(words), true);
    return topic && !topic->name.empty() && contains(topic->keywords, wordsOf(words));
}

/// Whether `typed` reads as a verb that is not known with an object, as "pickle the apple" does.
bool hasUnknownVerb(const NounResolver& nouns, Tokens typed) {
    return typed.size() > 1 && !nouns.knows(typed.front().word) && !words::isSmall(typed.front().word) &&
           !words::isVague(typed.front().word) &&
           (!nouns.bestFits(typed.subspan(1), nouns.scope()).empty() || words::isPronoun(typed[1].word) ||
            typed[1] == "the");
}

} // namespace

Exchange SpeechReader::reconsider(std::string_view line, Exchange exchange) const {
    Reading& reading = exchange.reading;
    const Tokens tokens = exchange.sentence.tokens;
    const ThingId partner = conversation_.partner(view_);
    // Between people, "could you" is no mere courtesy to the game.
    if (const std::vector<Token> typed = partner ? tokenise(line) : std::vector<Token>();
        typed.size() > 2 && typed[1] == "you" && contains(std::array{"can", "could", "will", "would"}, typed[0].word) &&
        reading.isCommand() && view_[reading.command.verb].isAction() &&
        view_[reading.command.verb].person == ThingRef::Role::None)
        return reader_.read(reader_.splitter().first(view_[partner].name.text + ", " + std::string(line)));
    if (reading.isCommand() && speaks(view_[reading.command.verb]) && !reading.command.actor) {
        findSubject(exchange.sentence, reading.command);
        return exchange;
    }
    if ((reading.isCommand() && !partner && !reading.isVague) ||
        (tokens.size() > 2 && tokens.front() == "tell" && tokens[1] != "me"))
        return exchange;
    if (const std::optional<int> number =
            tokens.size() == 1 && reading.isFailure() ? parseInteger(tokens[0].word) : std::nullopt)
        if (std::optional<Exchange> picked = asNumber(exchange.sentence, *number))
            return std::move(*picked);

    std::vector<ThingId> people = reader_.nouns().scope();
    std::erase_if(people, [&](ThingId thing) { return !view_[thing].npc || (partner && thing != partner); });
    if (people.size() != 1)
        return exchange;
    if (std::optional<Exchange> speech = asSpeech(line, reading, people.front(), static_cast<bool>(partner)))
        return std::move(*speech);
    address(reading, people.front());
    return exchange;
}

std::optional<Exchange> SpeechReader::asSpeech(std::string_view line, const Reading& reading, ThingId npc,
                                               bool isPartner) const {
    Sentence said = reader_.splitter().firstAsSpeech(line);
    const Tokens words = said.tokens;
    const std::optional<ParsedCommand> speech = speechTo(view_, npc, words);
    if (!speech || words.empty() || words.size() > Sentence::MOST_WORDS)
        return std::nullopt;
    const bool heeded = isHeeded(view_, *speech);
    bool isSaid = false;
    if (!isPartner) {
        // Someone who has only been met hears no more than the answer to their riddle, or a word about themselves.
        const Topic* topic = topicFor(view_, npc, speech->words, true);
        isSaid = heeded && (!topic || topic->name.empty()) && reading.status == Status::NotUnderstood &&
                 !registry_.startsCommand(words.front().word) && words.size() <= LONGEST_TOPIC;
        isSaid = isSaid || (isSpeech(words) && !isQuestion(words) && addressesSomeone(words) && reading.isFailure() &&
                            !reader_.lexicon().firstStranger(said, words));
    } else if (isSpeech(words) || (words.size() > 1 && words.front() == "dont")) {
        isSaid = (heeded || !reader_.lexicon().firstStranger(said, words)) && givesWay(reading, words, heeded);
    } else if (reading.status == Status::NotUnderstood && !reading.faultyPhrase) {
        isSaid = (heeded || !reader_.lexicon().firstStranger(said, words)) && !hasUnknownVerb(reader_.nouns(), words) &&
                 (heeded || reading.slip.empty());
    } else if (heeded) {
        const bool isPlace = reading.isCommand() && !reading.command.rooms.empty();
        const bool isListed = isListedTopic(view_, npc, words);
        const bool isPassword =
            !topicFor(view_, npc, speech->words, true) && !topicFor(view_, npc, speech->words, false);
        isSaid =
            (isListed && isPlace) || ((isListed || isPassword || words.size() == 1) && givesWay(reading, words, true));
    }
    if (!isSaid)
        return std::nullopt;
    Reading result{.status = Status::Ok, .command = *speech, .isBareSpeech = true};
    findSubject(said, result.command);
    return Exchange{std::move(said), std::move(result)};
}

bool SpeechReader::givesWay(const Reading& reading, Tokens words, bool isHeeded) const {
    if (!reading.isCommand())
        return reading.options.empty();
    const ParsedCommand& command = reading.command;
    const std::optional<MetaCommand> meta = view_[command.verb].meta();
    const bool asksThem = addressesSomeone(words);
    if (meta && !fogwalk::isQuestion(*meta))
        return meta == MetaCommand::Help || meta == MetaCommand::Hint ? asksThem || (isHeeded && words.size() > 1)
                                                                      : asksThem && isHeeded;
    if (meta) {
        // What the player can see for themselves is answered without asking.
        const bool isAtHand = !command.items.empty() && contains(reader_.nouns().scope(), command.items.front());
        return meta == MetaCommand::Wonder || asksThem || (isHeeded && !isAtHand) || reading.isVague;
    }
    // "Who is Nan?" is for them to say, if they have something to say about her.
    if (view_[command.verb].action() == ActionKind::Examine && isQuestion(words))
        return isHeeded && command.items.front() != PLAYER;
    const DryRunner::Sense sense = reader_.dryRunner().senseOf(command);
    return sense == DryRunner::Sense::Refused || sense == DryRunner::Sense::Hindered ||
           sense == DryRunner::Sense::Idle || (isHeeded && sense == DryRunner::Sense::OwnReply);
}

std::optional<Exchange> SpeechReader::asNumber(const Sentence& sentence, int number) const {
    Sentence typed = sentence;
    typed.replace(0, 0, "type");
    Exchange code = reader_.read(std::move(typed), 0);
    const bool isCode =
        code.reading.isCommand() && view_[code.reading.command.verb].isAction() &&
        (!code.reading.command.items.empty() || !comesToNothing(view_, actionFor(view_, code.reading.command)));
    const ThingId partner = conversation_.partner(view_);
    // The number may itself be the answer to a riddle.
    const std::optional<ParsedCommand> speech = partner ? speechTo(view_, partner, sentence.tokens) : std::nullopt;
    const std::optional<ParsedCommand> said =
        speech && isHeeded(view_, *speech) ? speech : conversation_.pickTopic(view_, number);
    if (said)
        return Exchange{sentence, {.status = Status::Ok, .command = *said, .isBareSpeech = true}};
    if (isCode)
        return code;
    if (partner && !listedTopics(view_, partner).empty())
        return Exchange{sentence, {Status::NotUnderstood, narrate(view_, "noSuchTopic"_msg, {partner})}};
    return std::nullopt;
}

void SpeechReader::address(Reading& reading, ThingId npc) const {
    const ParsedCommand& command = reading.command;
    const VerbId tell = view_.world().verbFor(ActionKind::Tell);
    if (!reading.isCommand() || !reading.isVague || !command.items.empty() ||
        !contains(view_[tell].similar, command.verb))
        return;
    const std::optional<ParsedCommand> speech = speechTo(view_, npc, tokenise(command.words));
    if (speech && (conversation_.partner(view_) || isHeeded(view_, *speech)))
        reading = {.status = Status::Ok, .text = reading.text, .command = *speech, .isBareSpeech = true};
}

void SpeechReader::findSubject(const Sentence& sentence, ParsedCommand& speech) const {
    if (speech.items.empty() || speech.target || speech.words.empty() || isHeeded(view_, speech))
        return;
    const std::vector<Token> words = tokenise(speech.words);
    // The subject is all that is said, or what it ends in.
    for (Tokens phrase = words; !phrase.empty(); phrase = phrase.subspan(1)) {
        const NounList near = reader_.nouns().resolve(sentence, phrase, {&view_[speech.verb]});
        std::vector<ThingId> things = reader_.nouns().bestFits(phrase, rememberedThings(view_));
        if (!near.fault)
            things = near.quality >= NounResolver::NAMED && !near.meanings.front().everything
                         ? near.meanings.front().candidates
                         : std::vector<ThingId>();
        else if (near.fault->gone)
            things = {near.fault->gone};
        for (const ThingId thing : things) {
            ParsedCommand about = speech;
            about.words = thing == PLAYER ? "" : join(foldedWords(view_[thing].name.text), " ");
            if (!about.words.empty() && (phrase.size() == words.size() || !words::isPronoun(phrase.back().word)) &&
                isHeeded(view_, about)) {
                speech = std::move(about);
                return;
            }
        }
    }
}

} // namespace fogwalk::parser
