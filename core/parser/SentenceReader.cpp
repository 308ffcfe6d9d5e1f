#include "core/parser/SentenceReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Rules.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/parser/Conversation.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/OrderPhrases.hpp"
#include "core/parser/ParserMessages.hpp"
#include "core/parser/Remembered.hpp"
#include "core/parser/Typos.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

/// Only nonsense needs more forms than this to be tried.
constexpr int MOST_REREADINGS = 100;

/// What another reading of a sentence is worth, from least to most.
enum class Merit : std::uint8_t {
    None,       ///< It is no better than the first.
    Reason,     ///< It fails too, but says better why.
    Unfinished, ///< It lacks an object, and so may have lost too much.
    Whole,      ///< It is a command, but for a choice between things.
};

Merit meritOf(const Reading& other, const Reading& first) {
    if (first.isVague)
        return other.isCommand() && !other.isVague ? Merit::Whole : Merit::None;
    // A question that fails over a noun says more than one that has lost the word.
    if (first.status == Status::Refused && first.faultyPhrase && (other.isVague || other.isFailure()))
        return Merit::None;
    if (!other.isFailure())
        return other.status == Status::Ok || !other.options.empty() ? Merit::Whole : Merit::Unfinished;
    // The best reason is one about a noun, and the worst that the verb is unknown.
    const bool isTelling = other.faultyPhrase || other.status == Status::Refused || first.badToken == 0 ||
                           (!first.faultyPhrase && other.badToken != 0);
    return isTelling ? Merit::Reason : Merit::None;
}

/// Whether `parsed` changes nothing, so that it does no harm to overlook a part of it.
bool isHarmless(const StateView& view, const ParsedCommand& parsed) {
    const Action action = actionFor(view, parsed);
    const std::optional<ActionKind> kind = view[parsed.verb].action();
    return kind == ActionKind::Examine || kind == ActionKind::Read || comesToNothing(view, action);
}

/// Has the action of `reading` done in the first of `manners` that a rule can tell from others.
void adoptManner(const StateView& view, const std::vector<MannerId>& manners, Reading& reading) {
    const auto manner = std::ranges::find_first_of(manners, mannersTestedFor(view.world(), reading.command.verb));
    if (manner == manners.end())
        return;
    reading.command.manner = *manner;
    reading.isVague = reading.isVague && comesToNothing(view, actionFor(view, reading.command));
}

/// `parsed` with `place` as its next object, if a rule or a usual result makes something of that.
///
/// If it `isGoal`, it also keeps the game from assuming another.
ParsedCommand withObject(const StateView& view, const ParsedCommand& parsed, ThingId place, bool isGoal) {
    const auto takesItem = [](const Pattern& pattern) {
        return pattern.has(Pattern::Slot::Item) || pattern.has(Pattern::Slot::Items);
    };
    if (parsed.target || parsed.exit || contains(parsed.items, place) || !findIf(view[parsed.verb].patterns, takesItem))
        return parsed;
    ParsedCommand fuller = parsed;
    if (parsed.items.empty())
        fuller.items = {place};
    else
        fuller.target = place;
    const Action without = actionFor(view, parsed);
    const Action with = actionFor(view, fuller);
    const bool matters = replacementFor(view, with) != replacementFor(view, without) ||
                         concernsAnyRule(view, with) != concernsAnyRule(view, without) || comesToNothing(view, without);
    return (matters && !comesToNothing(view, with)) || (isGoal && assumesTarget(view, without)) ? fuller : parsed;
}

/// Whether `adjunct` is the object that the `first` reading failed on. In "put key in box", the box is no adjunct even
/// if it is not here.
bool isMissingObject(const Sentence& sentence, const Adjunct& adjunct, const Reading& first) {
    const Tokens phrase = Tokens(sentence.tokens).subspan(adjunct.noun, adjunct.end - adjunct.noun);
    const auto determiners = std::ranges::find_if_not(phrase, words::isDeterminer, &Token::word) - phrase.begin();
    return first.faultyPhrase > adjunct.begin &&
           first.faultyPhrase <= adjunct.noun + static_cast<std::size_t>(determiners) &&
           (adjunct.kind == Adjunct::Kind::Place || (phrase.size() == 1 && phrase.front() != "see") ||
            sentence.tokens[adjunct.begin] == "for");
}

} // namespace

SentenceReader::SentenceReader(const Game& game, const CommandRegistry& registry, const Referents& referents,
                               const Story& story, ThingId actor)
    : game_(game),
      registry_(registry),
      referents_(referents),
      story_(story),
      view_(game.view()),
      nouns_(view_, referents, actor),
      splitter_(view_, registry, nouns_),
      paraphraser_(view_, registry, nouns_, splitter_),
      lexicon_(view_, registry, nouns_, story),
      interpreter_(game, registry, nouns_),
      dryRunner_(game) {}

Exchange SentenceReader::read(Sentence sentence, int corrections) const {
    Reading reading = interpret(sentence);
    if (std::optional<Exchange> plain = withoutCourtesy(sentence, reading))
        return std::move(*plain);
    if (reading.orderFrom && !nouns_.actor() && reading.command.items.size() == 1 &&
        view_[reading.command.items.front()].npc)
        return readOrder({std::move(sentence), std::move(reading)});
    if (!reading.isFailure() && !reading.isVague)
        return {std::move(sentence), std::move(reading)};
    std::optional<Exchange> other = reread(sentence, reading);
    const Status status = other ? other->reading.status : reading.status;
    if (std::optional<Exchange> corrected =
            corrections > 0 && status == Status::NotUnderstood ? correct(sentence, corrections) : std::nullopt)
        return std::move(*corrected);
    return other ? std::move(*other) : Exchange{std::move(sentence), std::move(reading)};
}

Reading SentenceReader::interpret(const Sentence& sentence) const {
    Reading reading = interpreter_.interpret(sentence);
    const Verb* verb = reading.status == Status::Ok ? &view_[reading.command.verb] : nullptr;
    if (verb && verb->meta() == MetaCommand::Rephrase) {
        // One step only, so that two verbs cannot stand for each other.
        const Sentence meant{tokenise(verb->means), verb->means};
        reading = meant.tokens.empty() ? Reading() : interpreter_.interpret(meant);
        reading.badToken.reset();
    }
    if (verb && verb->isAction() && registry_.hasMannerRules()) {
        // A pattern or its free words may have taken in a manner too.
        std::vector<MannerId> manners = sentence.manners;
        append(manners,
               mapped(adjunctsIn(view_.world().vocabulary, registry_, nouns_, sentence.tokens), &Adjunct::manner));
        adoptManner(view_, manners, reading);
    }
    // A polite answer must not hide that a word meant nothing.
    const bool takesAnything = verb && reading.isVague && !verb->isAction();
    if (const Token* stranger =
            takesAnything ? lexicon_.firstStranger(sentence, Tokens(sentence.tokens).subspan(1)) : nullptr)
        return explainStranger(view_, sentence, *stranger);
    // A question about something that is not here has been understood.
    if (reading.faultyPhrase && isQuestion(sentence.tokens) && !lexicon_.firstStranger(sentence, sentence.tokens))
        reading.status = Status::Refused;
    return reading;
}

std::optional<Exchange> SentenceReader::withoutCourtesy(const Sentence& sentence, const Reading& first) const {
    const ParsedCommand& command = first.command;
    if (!first.isCommand() || command.words.empty() || sentence.tokens.size() < (first.tookRest ? 3 : 2) ||
        !contains(view_.world().vocabulary.fillers, sentence.tokens.back().word))
        return std::nullopt;
    Sentence shorter = sentence;
    shorter.cut(shorter.tokens.size() - 1, shorter.tokens.size());
    const Reading plain = interpret(shorter);
    const bool isListenedFor = view_[command.verb].isAction() && replacementFor(view_, actionFor(view_, command));
    return plain.isCommand() && plain.command.words.empty() && !isListenedFor ? std::optional(Exchange{sentence, plain})
                                                                              : std::nullopt;
}

std::optional<Exchange> SentenceReader::reread(const Sentence& sentence, const Reading& first) const {
    std::optional<Exchange> best;
    Merit bestMerit = Merit::None;
    const auto consider = [&](const auto& attempt) {
        std::optional<Exchange> exchange =
            bestMerit != Merit::Whole && ++rereadings_ <= MOST_REREADINGS ? attempt() : std::nullopt;
        if (const Merit merit = exchange ? meritOf(exchange->reading, first) : Merit::None; merit > bestMerit) {
            best = std::move(exchange);
            bestMerit = merit;
        }
    };
    const std::vector<Adjunct> adjuncts = adjunctsIn(view_.world().vocabulary, registry_, nouns_, sentence.tokens);
    const auto tails = std::ranges::find_if(adjuncts, [](const Adjunct& adjunct) { return !adjunct.manner; });
    for (const Adjunct& manner : std::span(adjuncts.begin(), tails))
        consider([&] { return readWithout(sentence, manner, first); });
    consider([&] {
        std::optional<Sentence> plain = paraphraser_.plainer(sentence);
        return plain ? std::optional(read(std::move(*plain), 0)) : std::nullopt;
    });
    for (const Adjunct& tail : std::span(tails, adjuncts.end()))
        consider([&] { return readWithout(sentence, tail, first); });
    return best;
}

std::optional<Exchange> SentenceReader::readWithout(const Sentence& sentence, const Adjunct& adjunct,
                                                    const Reading& first) const {
    const Tokens phrase = Tokens(sentence.tokens).subspan(adjunct.noun, adjunct.end - adjunct.noun);
    const bool isManner = adjunct.kind == Adjunct::Kind::Manner;
    if (!isManner && (isMissingObject(sentence, adjunct, first) ||
                      (adjunct.kind == Adjunct::Kind::Purpose && lexicon_.firstStranger(sentence, phrase))))
        return std::nullopt;
    Sentence shorter = sentence;
    shorter.cut(adjunct.begin, adjunct.end);
    shorter.manners.push_back(adjunct.manner);
    if (shorter.tokens.empty())
        return std::nullopt;
    Exchange exchange = read(std::move(shorter), 0);
    Reading& reading = exchange.reading;
    if (reading.isFailure())
        return (isManner ? adjunct.end == sentence.tokens.size() || words::isAdverb(phrase.back().word)
                         : reading.faultyPhrase.has_value())
                   ? std::optional(std::move(exchange))
                   : std::nullopt;
    if (reading.status == Status::Question && reading.options.empty() &&
        (!isManner || exchange.sentence.tokens.size() < 2))
        return std::nullopt;

    // "Look for matches" is no way to say "look".
    ParsedCommand& command = reading.command;
    if (first.isVague && !isManner && command.verb != first.command.verb)
        return std::nullopt;
    const bool acts = reading.status == Status::Ok && view_[command.verb].isAction();
    if (reading.status == Status::Ok && !acts && adjunct.kind == Adjunct::Kind::Place &&
        sentence.tokens[adjunct.begin] != "with")
        return std::nullopt;

    // A condition cannot be checked, and so must not be overlooked where that matters.
    if (acts && words::opensCondition(sentence.tokens[adjunct.begin].word) && !isHarmless(view_, command)) {
        reading = explainRest(view_, sentence, adjunct.begin);
        reading.faultyPhrase = adjunct.begin;
    }
    if (acts && adjunct.kind == Adjunct::Kind::Place)
        reading = withPlace(sentence, adjunct, std::move(reading));
    // A later answer or `again` reads the whole sentence anew.
    exchange.sentence.tokens = sentence.tokens;
    exchange.sentence.line = sentence.line;
    exchange.sentence.manners = sentence.manners;
    return exchange;
}

Reading SentenceReader::withPlace(const Sentence& sentence, const Adjunct& adjunct, Reading reading) const {
    const Tokens phrase = Tokens(sentence.tokens).subspan(adjunct.noun);
    ParsedCommand& command = reading.command;
    const NounList place = nouns_.resolve(sentence, phrase, {&view_[command.verb]});
    if (!place.fault) {
        const bool isGoal =
            contains(std::array{"in", "into", "on", "onto", "over", "against"}, sentence.tokens[adjunct.noun - 1].word);
        for (const ThingId thing : place.meanings.front().candidates)
            command = withObject(view_, command, thing, isGoal && thing == place.meanings.front().candidates.back());
        // A stock answer would not show that the place was understood.
        const Tokens preposition = Tokens(sentence.tokens).subspan(adjunct.begin, adjunct.noun - adjunct.begin);
        if (const NounMatch& meaning = place.meanings.front();
            !meaning.isBody && comesToNothing(view_, actionFor(view_, command)))
            reading.text.join(" ", narrate(view_, "assumedPlace"_msg,
                                           {meaning.candidates.front(), {}, StyledText(wordsOf(preposition))})
                                       .as(Style::Note));
        return reading;
    }
    const bool canDoWithout = (command.items.empty() ? command.direction.has_value() : isHarmless(view_, command)) &&
                              !lexicon_.firstStranger(sentence, phrase);
    return canDoWithout || isInView(view_, phrase) ? reading
                                                   : explainFault(view_, nouns_, sentence, command.verb, *place.fault);
}

Exchange SentenceReader::readOrder(Exchange told) const {
    const ThingId npc = told.reading.command.items.front();
    const Tokens words = Tokens(told.sentence.tokens).subspan(told.reading.orderFrom.value());
    const std::optional<ParsedCommand> speech = speechTo(view_, npc, words);
    if (speech && isSpeech(words)) {
        told.reading.command = *speech;
        return told;
    }
    const SentenceReader asNpc(game_, registry_, referents_, story_, npc);
    const OrderPhrases phrases(view_, told.reading.command, [&](std::string_view phrase) {
        const Reading reading = asNpc.read({tokenise(phrase), std::string(phrase)}, 0).reading;
        const bool isAction = reading.status == Status::Ok && view_[reading.command.verb].isAction();
        return isAction ? std::optional(reading.command) : std::nullopt;
    });
    if (!ordersFor(view_, npc).empty() && isFighting(view_))
        if (Exchange order = asNpc.readFrom(told.sentence, *told.reading.orderFrom);
            order.reading.status == Status::Ok && view_[order.reading.command.verb].ability)
            return order;
    const bool takesOrders = view_[npc].traits.takesOrders;
    const Action telling{.verb = told.reading.command.verb, .item = npc, .words = phrases.words()};
    const auto tell = [&] {
        told.reading.command.words = phrases.words();
        if (speech && !phrases.meansAny() && !isHeeded(view_, told.reading.command) && isHeeded(view_, *speech))
            told.reading.command = *speech;
        return told;
    };
    if (takesOrders ? phrases.meansAny() && concernsAnyRule(view_, telling) : phrases.meansAny() || !phrases.misleads())
        return tell();
    if (phrases.isNegated())
        return {told.sentence, {Status::Refused, narrate(view_, "npcRefrains"_msg, {.actor = npc})}};
    Exchange order = asNpc.readFrom(told.sentence, *told.reading.orderFrom);
    const bool isTopic = order.reading.status == Status::NotUnderstood ||
                         (order.reading.missing != Pattern::Slot::None && speech && isHeeded(view_, *speech));
    if (isTopic && !view_[npc].npc->topics.empty() && !phrases.misleads())
        return tell();
    if (order.reading.status == Status::Ok && !view_[order.reading.command.verb].isAction())
        order.reading = {Status::Refused, narrate(view_, "npcCannot"_msg, {.actor = npc})};
    return order;
}

Exchange SentenceReader::readFrom(const Sentence& whole, std::size_t first) const {
    Sentence part = whole;
    part.cut(0, first);
    Exchange exchange = read(std::move(part));
    exchange.sentence.tokens.insert(exchange.sentence.tokens.begin(), whole.tokens.begin(),
                                    whole.tokens.begin() + static_cast<std::ptrdiff_t>(first));
    if (exchange.reading.badToken)
        *exchange.reading.badToken += first;
    exchange.reading.orderFrom = first;
    return exchange;
}

std::optional<Exchange> SentenceReader::correct(const Sentence& sentence, int corrections) const {
    const Token* unknown = findIf(sentence.tokens, [&](const Token& token) {
        return token.isWord() && !registry_.startsCommand(token.word) && !lexicon_.has(token.word);
    });
    if (!unknown)
        return std::nullopt;

    // The verb may follow a word such as "carefully".
    const auto position = static_cast<std::size_t>(unknown - sentence.tokens.data());
    const bool isVerb = std::ranges::none_of(Tokens(sentence.tokens).first(position), [&](const Token& token) {
        return token != "i" && registry_.startsCommand(token.word);
    });
    std::vector<Exchange> readings;
    for (const std::string& word : likelyMeant(unknown->word, lexicon_.corrections(isVerb))) {
        Sentence mended = sentence;
        mended.tokens[position].word = word;
        Exchange exchange = read(std::move(mended), corrections - 1);
        const auto isSame = [&](const Exchange& other) { return other.reading.command == exchange.reading.command; };
        if (exchange.reading.status == Status::NotUnderstood || std::ranges::any_of(readings, isSame))
            continue;
        const MessageArgs args{.first = StyledText(sentence.typed({unknown, 1})), .second = StyledText(word)};
        exchange.reading.text = narrate(view_, "corrected"_msg, args).as(Style::Note).join("\n", exchange.reading.text);
        exchange.reading.slip = args.first.plain();
        readings.push_back(std::move(exchange));
    }
    const auto senseOf = [&](const Exchange& each) {
        if (each.reading.status != Status::Ok)
            return 0;
        // Of two that come to nothing, the verb that the engine can do is the commoner.
        return static_cast<int>(dryRunner_.senseOf(each.reading.command)) * 2 +
               (view_[each.reading.command.verb].action() == ActionKind::Reply ? 0 : 1);
    };
    const std::vector<int> senses = readings.size() > 1 ? mapped(readings, senseOf) : std::vector<int>(readings.size());
    const auto best = std::ranges::max_element(senses);
    if (best == senses.end() || std::ranges::count(senses, *best) > 1)
        return std::nullopt;
    return std::move(readings[static_cast<std::size_t>(best - senses.begin())]);
}

} // namespace fogwalk::parser
