#include "core/parser/CommandParser.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Rules.hpp"
#include "core/parser/Disambiguation.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/OrderPhrases.hpp"
#include "core/parser/ParserMessages.hpp"
#include "core/parser/Remembered.hpp"
#include "core/parser/SentenceSplitter.hpp"
#include "core/parser/Typos.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk::parser {
namespace {

/// More slips than this in one sentence are nonsense.
constexpr int MOST_CORRECTIONS = 2;
/// A sentence of more words than this is no command.
constexpr std::size_t MOST_WORDS = 120;

/// `rest` without the "and", "then" and commas that it starts with.
std::string withoutLeadingThen(const std::string& rest) {
    const std::vector<Token> tokens = tokenise(rest);
    const Token* first =
        findIf(tokens, [](const Token& token) { return token.isWord() && token != "and" && token != "then"; });
    return first ? rest.substr(first->begin) : "";
}

bool isFailure(const Reading& reading) {
    return reading.status == Status::NotUnderstood || reading.status == Status::Refused;
}

} // namespace

/// The means to read sentences in one state of the game.
class CommandParser::Attempt {
public:
    Attempt(const Game& game, const CommandRegistry& registry, const Referents& referents, std::string_view story,
            ThingId actor = {})
        : view(game.view()),
          nouns(view, referents, actor),
          splitter(view, registry, nouns),
          game_(game),
          referents_(referents),
          registry_(registry),
          interpreter_(game, registry, nouns),
          dryRunner_(game),
          story_(story) {}

    /// Reads `sentence` as typed, else in plainer words, else with its slips corrected.
    Exchange read(Sentence sentence, int corrections = MOST_CORRECTIONS) const {
        Reading reading = interpreter_.interpret(sentence);
        if (reading.orderFrom && !nouns.actor() && reading.command.items.size() == 1 &&
            view[reading.command.items.front()].npc)
            return readOrder({std::move(sentence), std::move(reading)});
        if (!isFailure(reading))
            return {std::move(sentence), std::move(reading)};
        if (std::optional<Sentence> plain = splitter.simplified(sentence)) {
            Exchange exchange = read(std::move(*plain), corrections);
            if (!isFailure(exchange.reading) || exchange.reading.badToken != 0 || reading.badToken == 0)
                return exchange;
        }
        std::optional<Exchange> corrected =
            corrections > 0 && reading.status == Status::NotUnderstood ? correct(sentence, corrections) : std::nullopt;
        return corrected ? std::move(*corrected) : Exchange{std::move(sentence), std::move(reading)};
    }

    StateView view;
    NounResolver nouns;
    SentenceSplitter splitter;

private:
    /// Reads the order in `told`, which tells an NPC to do something.
    ///
    /// It stays a matter of telling if a rule listens for those words, or if the NPC takes no orders.
    Exchange readOrder(Exchange told) const {
        const ThingId npc = told.reading.command.items.front();
        const Attempt asNpc(game_, registry_, referents_, story_, npc);
        const OrderPhrases phrases(view, told.reading.command, [&](std::string_view words) {
            const Reading reading = asNpc.read({tokenise(words), std::string(words)}, 0).reading;
            const bool isAction = reading.status == Status::Ok && view[reading.command.verb].isAction();
            return isAction ? std::optional(reading.command) : std::nullopt;
        });
        const bool takesOrders = view[npc].traits.takesOrders;
        const Action telling{.verb = told.reading.command.verb, .item = npc, .words = phrases.words()};
        if (takesOrders ? phrases.meansAny() && concernsAnyRule(view, telling)
                        : phrases.meansAny() || !phrases.misleads()) {
            told.reading.command.words = phrases.words();
            return told;
        }
        if (phrases.isNegated())
            return {told.sentence, {Status::Refused, narrate(view, "npcRefrains"_msg, {.actor = npc})}};
        Exchange order = asNpc.readFrom(told.sentence, *told.reading.orderFrom);
        if (order.reading.status == Status::NotUnderstood && !view[npc].npc->topics.empty() && !phrases.misleads())
            return told;
        if (order.reading.status == Status::Ok && !view[order.reading.command.verb].isAction())
            order.reading = {Status::Refused, narrate(view, "npcCannot"_msg, {.actor = npc})};
        return order;
    }

    /// Reads the tokens of `whole` from the position `first` on. What comes of it still has those before.
    Exchange readFrom(const Sentence& whole, std::size_t first) const {
        const auto cut = static_cast<std::ptrdiff_t>(first);
        Sentence part = whole;
        part.tokens.erase(part.tokens.begin(), part.tokens.begin() + cut);
        Exchange exchange = read(std::move(part));
        exchange.sentence.tokens.insert(exchange.sentence.tokens.begin(), whole.tokens.begin(),
                                        whole.tokens.begin() + cut);
        if (exchange.reading.badToken)
            *exchange.reading.badToken += first;
        exchange.reading.orderFrom = first;
        return exchange;
    }

    /// The words that the player could know here, for the word at `position`.
    std::vector<std::string> knownWords(std::size_t position, const std::vector<std::string>& remembered) const {
        std::vector<std::string> known = position == 0 ? registry_.publicVerbs() : remembered;
        if (position > 0) {
            for (const ThingId thing : nouns.scope())
                for (const Name::Word& word : view[thing].name.words())
                    known.push_back(word.text);
            append(known, registry_.publicParticles());
            append(known, std::array{"everything", "except", "the"});
        }
        for (const ExitId exit : view.exitsOf(view.here()))
            append(known, foldedWords(view[exit].label));
        return known;
    }

    /// Corrects the first unknown word, if exactly one correction makes a sentence, or exactly one makes sense.
    std::optional<Exchange> correct(const Sentence& sentence, int corrections) const {
        const std::vector<std::string> remembered = rememberedWords(view);
        std::vector<std::string> inView = wordsInView(view);
        append(inView, foldedWords(story_));
        const Token* unknown = findIf(sentence.tokens, [&](const Token& token) {
            const std::string& word = token.word;
            if (&token == sentence.tokens.data())
                return !registry_.startsCommand(word) && !nouns.knows(word);
            return !nouns.knows(word) && !words::isSmall(word) && !parseDirection(word) && !contains(inView, word) &&
                   !std::ranges::binary_search(registry_.publicParticles(), word) &&
                   !std::ranges::binary_search(remembered, word);
        });
        if (!unknown)
            return std::nullopt;

        const auto position = static_cast<std::size_t>(unknown - sentence.tokens.data());
        std::vector<Exchange> readings;
        for (const std::string& word : likelyMeant(unknown->word, knownWords(position, remembered))) {
            Sentence mended = sentence;
            mended.tokens[position].word = word;
            Exchange exchange = read(std::move(mended), corrections - 1);
            const auto isSame = [&](const Exchange& other) {
                return other.reading.command == exchange.reading.command;
            };
            if (exchange.reading.status == Status::NotUnderstood || std::ranges::any_of(readings, isSame))
                continue;
            const MessageArgs args{.first = StyledText(sentence.typed({unknown, 1})), .second = StyledText(word)};
            exchange.reading.text =
                narrate(view, "corrected"_msg, args).as(Style::Note).join("\n", exchange.reading.text);
            readings.push_back(std::move(exchange));
        }
        if (readings.size() > 1)
            std::erase_if(readings, [&](const Exchange& each) {
                return each.reading.status != Status::Ok || !dryRunner_.makesSense(each.reading.command);
            });
        if (readings.size() > 1)
            std::erase_if(readings, [&](const Exchange& each) {
                return view[each.reading.command.verb].action() == ActionKind::Reply;
            });
        return readings.size() == 1 ? std::optional(std::move(readings.front())) : std::nullopt;
    }

    const Game& game_;
    const Referents& referents_;
    const CommandRegistry& registry_;
    Interpreter interpreter_;
    DryRunner dryRunner_;
    std::string_view story_;
};

Parse CommandParser::parse(const Game& game, std::string_view line, std::string_view story) {
    const Attempt attempt(game, registry_, referents_, story);
    const StateView& view = attempt.view;
    Sentence sentence = attempt.splitter.first(trim(line) == "?" ? "help" : line);
    if (sentence.tokens.empty() || sentence.tokens.size() > MOST_WORDS)
        return {Status::NotUnderstood, narrate(view, sentence.tokens.empty() ? "noWords"_msg : "tooManyWords"_msg)};

    std::optional<Exchange> answered = question_ ? answer(attempt, sentence) : std::nullopt;
    Exchange exchange = repeatOrMend(attempt, answered ? std::move(*answered) : attempt.read(std::move(sentence)));
    question_.reset();
    failure_.reset();
    Reading& reading = exchange.reading;
    Parse parse{reading.status, reading.text};
    if (reading.status == Status::Question) {
        question_ = std::move(exchange);
    } else if (reading.status != Status::Ok) {
        if (reading.badToken)
            failure_ = std::move(exchange);
    } else if (reading.command.verb) {
        referents_.notice(view, std::span(&reading.command.target, reading.command.target ? 1 : 0));
        referents_.notice(view, reading.command.items);
        if (!reading.tookRest)
            parse.rest = exchange.sentence.rest;
        // In "robot, take the key and go north", both are the robot's.
        if (const Sentence& said = exchange.sentence; reading.command.actor && said.runsOn && !trim(parse.rest).empty())
            parse.rest =
                said.typed(Tokens(said.tokens).first(reading.orderFrom.value())) + " " + withoutLeadingThen(parse.rest);
        // What costs no turn cannot be a series of turns, so it is asked for again instead.
        for (Sentence& done = exchange.sentence; done.times > 1 && !view[reading.command.verb].isAction(); --done.times)
            parse.rest.insert(0, "again. ");
        parse.command = std::move(reading.command);
        parse.command->times = exchange.sentence.times;
        last_ = std::move(exchange.sentence);
    }
    return parse;
}

std::optional<CommandParser::Exchange> CommandParser::answer(const Attempt& attempt, const Sentence& sentence) const {
    const Reading& question = question_->reading;
    Sentence asked = question_->sentence;
    asked.rest += sentence.rest.empty() ? "" : ". " + sentence.rest;
    if (withdraws(sentence.tokens))
        return Exchange{sentence, {Status::Ok, narrate(attempt.view, "withdrawn"_msg)}};

    // The question was "which?". A line that reads better as a new command is no answer.
    if (question.missing == Pattern::Slot::None) {
        AnswerMatch pick = pickAmong(question.options, sentence.tokens);
        const auto isNamed = [&](const Option& option) { return contains(option.words, sentence.tokens.front().word); };
        if (pick.options.empty() || (attempt.splitter.beginsCommand(sentence.tokens) &&
                                     sentence.tokens.front() != "i" && std::ranges::none_of(pick.options, isNamed)))
            return std::nullopt;
        if (!pick.decided)
            return Exchange{asked, askWhich(attempt.view, question.choiceKey, std::move(pick.options))};
        std::vector<std::size_t>& chosen = asked.choices[question.choiceKey] = {};
        for (const Option& option : pick.options)
            chosen.push_back(option.index);
        return attempt.read(std::move(asked));
    }

    // The question was for a missing object, which is appended, with a preposition unless it brings its own.
    const std::string& first = sentence.tokens.front().word;
    const bool bringsBridge = sentence.tokens.size() > 1 && !question.bridge.empty() && registry_.knows(first) &&
                              (words::isLocative(first) || !registry_.startsCommand(first)) &&
                              !words::isDeterminer(first);
    const bool isDirection = question.missing == Pattern::Slot::Direction && parseDirection(first);
    if (!bringsBridge && !isDirection && attempt.splitter.beginsCommand(sentence.tokens))
        return std::nullopt;
    asked.replace(asked.tokens.size(), 0, (bringsBridge ? "" : question.bridge) + sentence.typed(sentence.tokens));
    return attempt.read(std::move(asked));
}

CommandParser::Exchange CommandParser::repeatOrMend(const Attempt& attempt, Exchange exchange) const {
    const ParsedCommand& command = exchange.reading.command;
    const std::optional<MetaCommand> behaviour =
        exchange.reading.status == Status::Ok && command.verb ? attempt.view[command.verb].meta() : std::nullopt;
    if (behaviour != MetaCommand::Again && behaviour != MetaCommand::Oops)
        return exchange;
    if (behaviour == MetaCommand::Again ? !last_ : !failure_)
        return {{},
                {Status::Refused,
                 narrate(attempt.view, behaviour == MetaCommand::Again ? "nothingToRepeat"_msg : "nothingToMend"_msg)}};

    Sentence earlier = behaviour == MetaCommand::Again ? *last_ : failure_->sentence;
    if (behaviour == MetaCommand::Again)
        earlier.rest.clear();
    else
        earlier.replace(*failure_->reading.badToken, 1, command.words);
    earlier.rest += exchange.sentence.rest.empty() ? "" : ". " + exchange.sentence.rest;
    Exchange redone = attempt.read(std::move(earlier));
    const VerbId verb = redone.reading.command.verb;
    if (verb && (attempt.view[verb].meta() == MetaCommand::Again || attempt.view[verb].meta() == MetaCommand::Oops))
        return {{}, {Status::Refused, narrate(attempt.view, "nothingToMend"_msg)}};
    return redone;
}

} // namespace fogwalk::parser
