#include "core/parser/CommandParser.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/parser/Disambiguation.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/ParserMessages.hpp"
#include "core/parser/SpeechReader.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

/// `rest` without the "and", "then" and commas that it starts with.
std::string withoutLeadingThen(const std::string& rest) {
    const std::vector<Token> tokens = tokenise(rest);
    const Token* first = findIf(tokens, [](const Token& token) { return !token.isSeparator(); });
    return first ? rest.substr(first->begin) : "";
}

bool hasPronoun(Tokens tokens) {
    return std::ranges::any_of(tokens, [](const Token& token) { return words::isPronoun(token.word); });
}

/// What each pronoun stands for.
StyledText describePronouns(const StateView& view, const Referents& referents) {
    const auto one = [](ThingId thing) { return std::vector<ThingId>(thing ? 1 : 0, thing); };
    StyledText text;
    for (const auto& [word, things] : {std::pair("it", one(referents.it.empty() ? ThingId() : referents.it.front())),
                                       std::pair("him", one(referents.him)), std::pair("her", one(referents.her)),
                                       std::pair("them", referents.them)})
        if (!things.empty())
            text.join("\n",
                      message(view, "pronounMeans"_msg, word,
                              allOf(view, mapped(things, [&](ThingId thing) { return definiteName(view, thing); }))));
    return text.empty() ? message(view, "noPronouns"_msg) : text;
}

} // namespace

Parse CommandParser::parse(const Game& game, std::string_view line, const Story& story) {
    const SentenceReader reader(game, registry_, referents_, story);
    const StateView& view = reader.view();
    Sentence sentence = reader.splitter().first(trim(line) == "?" ? "help" : line);
    if (sentence.tokens.empty() || sentence.tokens.size() > Sentence::MOST_WORDS)
        return {Status::NotUnderstood, narrate(view, sentence.tokens.empty() ? "noWords"_msg : "tooManyWords"_msg)};

    // The story is searched only when there is a pronoun to find the meaning of.
    if (hasPronoun(sentence.tokens))
        referents_.follow(view, story);
    referents_.partner = conversation_.partner(view);
    std::optional<Exchange> exchange = question_ ? answer(reader, sentence) : std::nullopt;
    if (!exchange)
        exchange = SpeechReader(reader, registry_, conversation_).reconsider(line, reader.read(std::move(sentence)));
    exchange = repeatOrMend(reader, std::move(*exchange));

    Reading& reading = exchange->reading;
    if (reading.status == Status::Ok && !reading.slip.empty() && reader.dryRunner().costsSomething(reading.command))
        reading = askIfMeant(view, exchange->sentence, reading.slip);
    else
        reading.slip.clear();
    if (const std::optional<MetaCommand> meta = reading.isCommand() ? view[reading.command.verb].meta() : std::nullopt;
        meta == MetaCommand::Topics || meta == MetaCommand::Pronouns)
        answerOwn(view, story, reading);
    notice(reader, *exchange, story);
    return conclude(view, std::move(*exchange));
}

void CommandParser::answerOwn(const StateView& view, const Story& story, Reading& reading) {
    referents_.follow(view, story);
    const std::vector<ThingId>& people = reading.command.items;
    StyledText text;
    if (view[reading.command.verb].meta() == MetaCommand::Pronouns)
        text = describePronouns(view, referents_);
    else if (people.empty() || !view[people.front()].npc)
        text = people.empty() ? narrate(view, "nobodyForTopics"_msg) : narrate(view, "noTopics"_msg, {people.front()});
    else
        text = conversation_.offerTopics(view, people.front());
    reading = {Status::Ok, std::move(text)};
}

void CommandParser::notice(const SentenceReader& reader, const Exchange& exchange, const Story& story) {
    const StateView& view = reader.view();
    const Reading& reading = exchange.reading;
    const ParsedCommand& command = reading.command;
    if (reading.isCommand())
        conversation_.notice(view, command);
    const bool namedNothingHere = reading.faultyPhrase && !hasPronoun(exchange.sentence.tokens);
    if (command.items.empty() && !command.target && !namedNothingHere)
        return;
    // "It" must not reach back past a thing that could not be found.
    if (namedNothingHere)
        referents_.it.clear();
    referents_.notice(view, command.items, command.target);
    referents_.nextAnswer = story.last() + 1;
    referents_.lastScope.clear();
    if (reading.isCommand() && view[command.verb].isAction())
        referents_.lastScope = reader.nouns().scope();
}

Parse CommandParser::conclude(const StateView& view, Exchange exchange) {
    question_.reset();
    failure_.reset();
    Reading& reading = exchange.reading;
    Sentence& said = exchange.sentence;
    Parse parse{reading.status, std::move(reading.text)};
    if (!reading.isCommand()) {
        if (reading.status == Status::Question || !reading.slip.empty())
            question_ = std::move(exchange);
        else if (reading.badToken)
            failure_ = std::move(exchange);
        return parse;
    }
    if (!reading.tookRest)
        parse.rest = said.rest;
    // In "robot, take the key and go north", both are the robot's.
    if (reading.command.actor && said.runsOn && !trim(parse.rest).empty())
        parse.rest =
            said.typed(Tokens(said.tokens).first(reading.orderFrom.value())) + " " + withoutLeadingThen(parse.rest);
    // What costs no turn cannot be a series of turns, so it is asked for again instead.
    for (; said.times > 1 && !view[reading.command.verb].isAction(); --said.times)
        parse.rest.insert(0, "again. ");
    parse.command = reading.isBareSpeech ? reading.command : std::move(reading.command);
    parse.command->times = said.times;
    parse.wording = std::move(reading.wording);
    last_ = std::move(exchange);
    return parse;
}

std::optional<Exchange> CommandParser::answer(const SentenceReader& reader, const Sentence& sentence) const {
    const Reading& question = question_->reading;
    Sentence asked = question_->sentence;
    asked.rest += sentence.rest.empty() ? "" : ". " + sentence.rest;
    if (withdraws(sentence.tokens))
        return Exchange{sentence, {Status::Ok, narrate(reader.view(), "withdrawn"_msg)}};

    // The question was "did you mean?".
    if (!question.slip.empty())
        return agrees(sentence.tokens) ? std::optional(reader.read(std::move(asked), 0)) : std::nullopt;

    // The question was "which?". A line that reads better as a new command is no answer.
    if (question.missing == Pattern::Slot::None) {
        AnswerMatch pick = pickAmong(question.options, sentence.tokens);
        const auto isNamed = [&](const Option& option) { return contains(option.words, sentence.tokens.front().word); };
        const bool isPosition = sentence.tokens.front() == "i" || words::ordinal(sentence.tokens.front().word);
        if (pick.options.empty() || (reader.splitter().beginsCommand(sentence.tokens) && !isPosition &&
                                     std::ranges::none_of(pick.options, isNamed)))
            return std::nullopt;
        if (!pick.decided)
            return Exchange{asked, askWhich(reader.view(), question.choiceKey, std::move(pick.options))};
        std::vector<std::size_t>& chosen = asked.choices[question.choiceKey] = {};
        for (const Option& option : pick.options)
            chosen.push_back(option.index);
        return reader.read(std::move(asked));
    }

    // The question was for a missing object, which is appended, with a preposition unless it brings its own.
    const std::string& first = sentence.tokens.front().word;
    const bool bringsBridge = sentence.tokens.size() > 1 && !question.bridge.empty() && registry_.knows(first) &&
                              (words::isLocative(first) || !registry_.startsCommand(first)) &&
                              !words::isDeterminer(first);
    const bool isDirection = question.missing == Pattern::Slot::Direction && parseDirection(first);
    if (!bringsBridge && !isDirection && reader.splitter().beginsCommand(sentence.tokens))
        return std::nullopt;
    asked.replace(asked.tokens.size(), 0, (bringsBridge ? "" : question.bridge) + sentence.typed(sentence.tokens));
    return reader.read(std::move(asked));
}

Exchange CommandParser::repeatOrMend(const SentenceReader& reader, Exchange exchange) const {
    const ParsedCommand& command = exchange.reading.command;
    const std::optional<MetaCommand> behaviour =
        exchange.reading.status == Status::Ok && command.verb ? reader.view()[command.verb].meta() : std::nullopt;
    if (behaviour != MetaCommand::Again && behaviour != MetaCommand::Oops)
        return exchange;
    if (behaviour == MetaCommand::Again ? !last_ : !failure_)
        return {{},
                {Status::Refused, narrate(reader.view(), behaviour == MetaCommand::Again ? "nothingToRepeat"_msg
                                                                                         : "nothingToMend"_msg)}};

    Sentence earlier = behaviour == MetaCommand::Again ? last_->sentence : failure_->sentence;
    if (behaviour == MetaCommand::Again)
        earlier.rest.clear();
    else
        earlier.replace(*failure_->reading.badToken, 1, command.words);
    earlier.rest += exchange.sentence.rest.empty() ? "" : ". " + exchange.sentence.rest;
    if (behaviour == MetaCommand::Again && last_->reading.isBareSpeech)
        return {std::move(earlier), last_->reading};
    Exchange redone = reader.read(std::move(earlier));
    const VerbId verb = redone.reading.command.verb;
    // What costs no turn is repeated by `again`, which must not start the count afresh.
    if (behaviour == MetaCommand::Again && verb && !reader.view()[verb].isAction())
        redone.sentence.times = 1;
    if (verb && (reader.view()[verb].meta() == MetaCommand::Again || reader.view()[verb].meta() == MetaCommand::Oops))
        return {{}, {Status::Refused, narrate(reader.view(), "nothingToMend"_msg)}};
    return redone;
}

} // namespace fogwalk::parser
