#include "core/parser/Interpreter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Action.hpp"
#include "core/game/Narration.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/NamedExits.hpp"
#include "core/parser/ParserMessages.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk::parser {
namespace {

using Slot = Pattern::Slot;

bool isDefinite(const NounList& nouns) {
    return nouns.meanings.size() == 1 && nouns.meanings.front().candidates.size() == 1;
}

ThingId firstOf(const NounList& nouns) {
    return nouns.meanings.empty() ? ThingId() : nouns.meanings.front().candidates.front();
}

/// The rest of the line from `offset`, unless another sentence starts there.
std::string_view rawText(std::string_view line, std::size_t offset) {
    const std::string_view raw = line.substr(offset);
    const bool chained = raw.starts_with(" then ") || raw.starts_with(" and ") ||
                         (!raw.empty() && std::string_view(".,;!?").find(raw[0]) != std::string_view::npos);
    return chained ? "" : trim(raw.substr(raw.starts_with(':') ? 1 : 0));
}

/// Whether the free words of `verb` name a room or a thing that need not be here.
bool namesFromMemory(const Verb& verb) {
    using enum MetaCommand;
    return verb.meta() == GoTo || verb.meta() == Find || verb.meta() == Where || verb.meta() == Recall;
}

/// What was typed for the verb of `match`: the words before its objects, and a particle after the first.
std::string verbWordsOf(const StateView& view, const Sentence& sentence, const Match& match) {
    const Tokens tokens = sentence.tokens;
    const auto slot =
        std::ranges::find_if(tokens, [&](const Token& token) { return !match.isLiteral(token) || token == "the"; });
    const Tokens leading(tokens.begin(), slot);
    // "x" is no word to answer with.
    if (leading.empty() || (leading.front().word.size() < 3 && leading.front() != "go"))
        return view.wordsFor(match.verb);
    std::string words = wordsOf(leading);
    if (!match.item.empty() && &match.item.back() + 1 == &tokens.back() && match.missing == Slot::None &&
        match.isLiteral(tokens.back()) && contains(view.world().vocabulary.particles, tokens.back().word))
        words.append(" ").append(tokens.back().word);
    return words;
}

/// Has answers call the things of `meaning` what the player did, where that may be another thing than their name says.
void adoptNoun(const StateView& view, const NounMatch& meaning, Wording& wording) {
    for (const ThingId id : meaning.candidates) {
        const Thing& thing = view[id];
        if (id == PLAYER && meaning.isBody) {
            Name& part = wording.names[id];
            part.text = meaning.noun;
            part.article = "your";
            part.plural = looksPlural(part.text);
            part.pronoun = part.plural ? Pronoun::They : Pronoun::It;
        } else if (id != PLAYER && !thing.traits.listed && !thing.traits.door && !thing.npc) {
            if (std::optional<Name> alias = thing.name.aliasWith(meaning.noun))
                wording.names[id] = std::move(*alias);
        }
    }
}

/// Narrows `meaning`, which is "it", to the first thing with which something comes of `parsed`, or else to the first.
void pickReferent(const StateView& view, ParsedCommand parsed, NounMatch& meaning, bool isItem) {
    const ThingId* fitting = findIf(meaning.candidates, [&](ThingId thing) {
        if (isItem)
            parsed.items = {thing};
        else
            parsed.target = thing;
        return view[parsed.verb].isAction() && (isItem || !contains(parsed.items, thing)) &&
               !comesToNothing(view, actionFor(view, parsed));
    });
    meaning.candidates = {fitting ? *fitting : meaning.candidates.front()};
}

/// What `match` says by its own words.
Reading withoutObjects(const StateView& view, const Sentence& sentence, const Match& match) {
    const Verb& verb = view[match.verb];
    Reading reading{.status = Status::Ok, .command = {.verb = match.verb, .direction = match.direction}};
    ParsedCommand& parsed = reading.command;
    if (verb.meta() == MetaCommand::Set || verb.meta() == MetaCommand::Wonder) {
        parsed.words = wordsOf(Tokens(sentence.tokens).subspan(verb.meta() == MetaCommand::Set ? 1 : 0));
    } else {
        parsed.words = match.rawFrom ? std::string(rawText(sentence.line, *match.rawFrom)) : wordsOf(match.words);
        reading.tookRest = match.rawFrom && !parsed.words.empty();
    }
    if (const Tokens words = match.words; verb.action() == ActionKind::Tell && !words.empty() && !match.item.empty() &&
                                          &words.back() == &sentence.tokens.back() && *(words.data() - 1) == "to")
        reading.orderFrom = sentence.tokens.size() - words.size();
    if (verb.direction) {
        parsed.verb = view.world().standardVerbFor(verb);
        parsed.direction = verb.direction;
    }
    reading.wording = {match.verb, verbWordsOf(view, sentence, match)};
    return reading;
}

/// Leaves out those candidates of `meaning` that `parsed` is hardly about, unless that is all of them.
void dropUnlikely(const StateView& view, const ParsedCommand& parsed, NounMatch& meaning, const NounMatch* target) {
    const auto drop = [&](const auto& isUnlikely) {
        if (!std::ranges::all_of(meaning.candidates, isUnlikely))
            std::erase_if(meaning.candidates, isUnlikely);
    };
    // In "put treasures in case", those that are there already are not meant.
    if (target && meaning.count == 0 && view[parsed.verb].action() == ActionKind::Put)
        drop([&](ThingId thing) { return contains(target->candidates, view.placeOf(thing).holder()); });
    // What an NPC is to hand over or put away is rather their own than the player's.
    if (parsed.actor && view[parsed.verb].action() != ActionKind::Take)
        drop([&](ThingId thing) { return !view.isWithin(thing, parsed.actor); });
}

/// What the number or the plural in a phrase is about.
enum class Counting {
    Things,   ///< How many things are meant, each with a command of its own.
    Quantity, ///< How many of one thing, for one command.
    Stacks,   ///< All of each stack.
};

/// Works that out, and makes `meaning` want as many things as follows from it.
Counting countingOf(const StateView& view, const Match& match, NounMatch& meaning) {
    const std::optional<ActionKind> behaviour = view[match.verb].action();
    const bool comesInNumbers = behaviour == ActionKind::Buy || behaviour == ActionKind::Sell ||
                                view[meaning.candidates.front()].traits.stackable;
    if (meaning.quantity && (comesInNumbers || *meaning.quantity < 1)) {
        meaning.count = 1;
        meaning.indifferent = false;
        return Counting::Quantity;
    }
    if (!match.several || (behaviour == ActionKind::Buy && !meaning.everything))
        meaning.count = 1;
    return meaning.count == 0 && definitionOf(view[match.verb]).takesCount ? Counting::Stacks : Counting::Things;
}

bool haveOneName(const StateView& view, const std::vector<ThingId>& things) {
    return std::ranges::all_of(things,
                               [&](ThingId thing) { return view[thing].name.text == view[things.front()].name.text; });
}

} // namespace

Interpreter::Completeness Interpreter::Candidate::completeness() const {
    if (fault())
        return fault()->kind == NounFault::Kind::NothingLeft && !isIncomplete() ? Completeness::Empty
                                                                                : Completeness::Failed;
    // Free words fit anything, so they say nothing for a sentence that is not even finished, unless they are a number.
    if (isIncomplete())
        return match->words.empty() || parseInteger(match->words.front().word) ? Completeness::Unfinished
                                                                               : Completeness::Failed;
    return (!match->words.empty() && !namesRoom) || (match->rawFrom && !isQuoted) || hidesThing ? Completeness::Loose
                                                                                                : Completeness::Exact;
}

std::array<int, 4> Interpreter::Candidate::rank() const {
    const auto level = static_cast<int>(completeness());
    if (fault())
        return {level, match->literals, 2, -static_cast<int>(fault()->phrase.size())};
    if (isIncomplete())
        return {level, match->literals, isOwnWord ? 1 : 0,
                match->missing == Slot::Number ? -1 : (match->needsBridge() ? 0 : 1)};
    return {level, match->literals, match->needsBridge() ? 0 : 1, items.quality + target.quality};
}

Reading Interpreter::interpret(const Sentence& sentence) const {
    if (const ExitId exit = exitNamedBy(view_, registry_, sentence.tokens))
        return {.status = Status::Ok,
                .command = {.verb = view_.world().verbFor(ActionKind::Go), .exit = exit, .actor = nouns_.actor()}};
    const std::vector<Match> matches = registry_.match(sentence.tokens);
    if (matches.empty())
        return explainNoMatch(view_, registry_, nouns_, sentence);

    // A sentence that fits a pattern to its end is seldom meant as the start of another, so those are looked up last.
    std::vector<Candidate> candidates;
    for (const bool whole : {true, false})
        if (std::ranges::none_of(candidates, [](const Candidate& candidate) { return !candidate.fault(); }))
            for (const Match& match : matches)
                if ((match.missing == Slot::None) == whole && !isFalseObject(sentence, match, matches))
                    candidates.push_back(resolve(sentence, match));
    if (candidates.empty())
        return explainNoMatch(view_, registry_, nouns_, sentence);
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::rank);

    const Candidate& best = candidates.front();
    if (best.completeness() == Completeness::Empty && !nouns_.actor() && takesFromShutThing(best))
        return {.status = Status::Ok,
                .command = {view_.world().verbFor(ActionKind::Empty), {firstOf(best.target)}, PLAYER}};
    if (best.fault())
        return explainFault(view_, nouns_, sentence, best.match->verb, *best.fault());
    // A "ring" or a "file" by itself is rather the thing that is here than a verb.
    if (best.isIncomplete() && sentence.tokens.size() == 1 && nouns_.namesThingHere(sentence.tokens.front().word))
        return explainNoMatch(view_, registry_, nouns_, sentence);
    if (best.isIncomplete())
        return askWhat(view_, *best.match, verbWordsOf(view_, sentence, *best.match),
                       firstOf(best.items) ? firstOf(best.items) : firstOf(best.target));
    Reading reading = likeliest(sentence, candidates);
    if (!reading.isCommand() || best.match->words.empty() || !best.match->item.empty())
        return reading;
    // "Is the gate open?" is about a gate and "type 5 on keypad" about a keypad, even if there is none. Speech is free.
    const Verb& verb = view_[reading.command.verb];
    const Candidate* closer = findIf(candidates, [&](const Candidate& other) {
        return other.fault() && other.match->literals > best.match->literals && !other.isIncomplete() &&
               (verb.isAction() || other.match->words.empty());
    });
    if (closer && verb.standard && (verb.isAction() ? verb.touches : reading.isVague))
        return explainFault(view_, nouns_, sentence, closer->match->verb, *closer->fault());
    return reading;
}

Reading Interpreter::likeliest(const Sentence& sentence, std::span<const Candidate> candidates) const {
    using Sense = DryRunner::Sense;
    const auto isRival = [](const Candidate& other) { return !other.fault() && !other.isIncomplete(); };
    Reading first = complete(sentence, candidates.front());
    if (!first.isCommand() || std::ranges::none_of(candidates.subspan(1), isRival))
        return first;
    const Candidate* chosen = &candidates.front();
    Sense best = dryRunner_.senseOf(first.command);
    for (const Candidate& rival : candidates.subspan(1)) {
        Reading other = best != Sense::Done && isRival(rival) && mayDisplace(rival, *chosen) ? complete(sentence, rival)
                                                                                             : Reading();
        if (!other.isCommand())
            continue;
        // A reading that accounts for less of the sentence needs the world on its side.
        const Sense sense = dryRunner_.senseOf(other.command);
        if (sense > best && (rival.isPeerOf(*chosen) || (sense != Sense::Hindered && sense != Sense::Idle &&
                                                         sense != Sense::Answered && best != Sense::Foreseen))) {
            chosen = &rival;
            best = sense;
            first = std::move(other);
        }
    }
    return first;
}

bool Interpreter::mayDisplace(const Candidate& rival, const Candidate& chosen) const {
    const Verb& verb = view_[chosen.match->verb];
    if (!view_[rival.match->verb].standard)
        return true;
    if (const std::optional<MetaCommand> meta = verb.meta())
        return isQuestion(*meta) && rival.match->literals >= chosen.match->literals;
    return verb.action() == ActionKind::Reply || rival.isPeerOf(chosen);
}

bool Interpreter::isFalseObject(const Sentence& sentence, const Match& match, std::span<const Match> matches) const {
    if (match.item.empty())
        return false;
    // "ask old man" does not ask the old one about a man.
    if (!match.words.empty() && match.words.data() == &match.item.back() + 1) {
        const Tokens longer(match.item.data(), match.item.size() + 1);
        return longer.back().isWord() && !words::isSmall(longer.back().word) &&
               !nouns_.bestFits(longer, nouns_.scope()).empty() &&
               (!nouns_.namesThingHere(match.item.back().word) || match.words.size() == 1);
    }
    // "save cat" is about the cat, but "save red" or "save all" about the game.
    return view_[match.verb].standard && &match.item.front() == &sentence.tokens[1] &&
           findIf(matches, [](const Match& other) { return other.rawFrom.has_value(); }) &&
           (!nouns_.namesThingHere(match.item.back().word) || match.item.back().kind == Token::Kind::Quoted) &&
           match.item.back() != "him" && match.item.back() != "her";
}

void Interpreter::assumeKeypad(Reading& reading) const {
    ParsedCommand& parsed = reading.command;
    const Verb& verb = view_[parsed.verb];
    const auto takesBoth = [](const Pattern& pattern) { return pattern.has(Slot::Item) && pattern.has(Slot::Words); };
    if (!findIf(verb.patterns, takesBoth) || verb.person != ThingRef::Role::None ||
        contains(view_[view_.world().verbFor(ActionKind::Tell)].similar, parsed.verb))
        return;
    // Which thing it is must not depend on the code, or that would tell a right one from a wrong one.
    const auto listens = [&](RuleId rule) {
        const auto& when = std::get<ActionPattern>(view_.world().rules[rule].when);
        return contains(when.verbs, parsed.verb) || overlaps(when.verbs, verb.similar);
    };
    std::vector<ThingId> takers = nouns_.scope();
    std::erase_if(takers,
                  [&](ThingId thing) { return !findIf(view_.world().ruleIndex.naming(view_.baseOf(thing)), listens); });
    if (takers.size() != 1)
        return;
    parsed.items = takers;
    reading.text.join(" ", narrate(view_, "assumed"_msg, {takers.front()}).as(Style::Note));
}

bool Interpreter::takesFromShutThing(const Candidate& candidate) const {
    return view_[candidate.match->verb].action() == ActionKind::Take && isDefinite(candidate.target) &&
           candidate.match->item.size() == 1 && view_.isShut(firstOf(candidate.target));
}

Interpreter::Candidate Interpreter::resolve(const Sentence& sentence, const Match& match) const {
    const Verb& verb = view_[match.verb];
    Candidate candidate{.match = &match, .isOwnWord = sentence.tokens.front() == verb.id};
    candidate.isQuoted = match.rawFrom && sentence.tokens.back().kind == Token::Kind::Quoted;
    candidate.hidesThing = match.missing == Slot::None && match.literals > 1 && !match.direction &&
                           std::ranges::any_of(Tokens(sentence.tokens).subspan(1), [&](const Token& token) {
                               return match.isLiteral(token) && nouns_.namesThingHere(token.word);
                           });
    if (!match.words.empty() && namesFromMemory(verb))
        resolvePlace(sentence, candidate);
    if (!match.target.empty())
        candidate.target = nouns_.resolve(sentence, match.target, {&verb});
    const ThingId target = isDefinite(candidate.target) ? firstOf(candidate.target) : ThingId();
    if (!match.item.empty()) {
        const bool takesFrom = target && verb.action() == ActionKind::Take &&
                               (view_[target].traits.container || !view_.contents(target).empty());
        const bool named = candidate.target.quality >= NounResolver::NAMED;
        candidate.items =
            nouns_.resolve(sentence, match.item, {&verb, takesFrom ? target : ThingId(), named ? target : ThingId()});
        if (candidate.items.fault && target)
            if (NounList same = nouns_.resolve(sentence, match.item, {&verb});
                same.quality >= NounResolver::NAMED && isDefinite(same))
                candidate.items = std::move(same);
    }
    // "fill bowl with water" does not mean the water bowl twice, but "put chest in chest" does mean the chest.
    if (isDefinite(candidate.items) && !candidate.target.meanings.empty() &&
        contains(candidate.target.meanings.front().candidates, firstOf(candidate.items)))
        if (NounList other = nouns_.resolve(sentence, match.target, {&verb, {}, firstOf(candidate.items)});
            !other.fault || candidate.target.quality < NounResolver::NAMED)
            candidate.target = std::move(other);
    assumePerson(sentence, candidate);
    return candidate;
}

void Interpreter::resolvePlace(const Sentence& sentence, Candidate& candidate) const {
    const Tokens phrase = candidate.match->words;
    candidate.rooms = destinationsCalled(view_, phrase);
    if (const auto chosen = sentence.choices.find(phrase.back().begin); chosen != sentence.choices.end())
        std::erase_if(candidate.rooms,
                      [&](RoomId room) { return view_[room].name != view_[RoomId(chosen->second.front())].name; });
    const std::optional<MetaCommand> meta = view_[candidate.match->verb].meta();
    const bool seeksThing = meta != MetaCommand::GoTo;
    if (!candidate.rooms.empty() && !seeksThing && isWholeNameOf(view_[candidate.rooms.front()], phrase)) {
        candidate.namesRoom = candidate.rooms.front() == view_.here();
        candidate.items.quality = NounResolver::NAMED;
        return;
    }

    NounList near = nouns_.resolve(sentence, phrase, {&view_[candidate.match->verb]});
    std::vector<ThingId> far = nouns_.bestFits(phrase, rememberedThings(view_));
    // The way to the office does not lead to the office key.
    const auto isOnlyDescribed = [&](ThingId thing) {
        return !view_[thing].npc && view_[thing].name.fit(phrase.back().word) == Name::Fit::Adjective;
    };
    if (meta == MetaCommand::Where && std::erase_if(far, isOnlyDescribed) > 0 && far.empty() &&
        near.quality < NounResolver::NAMED)
        return;
    const bool wantsRoom =
        !candidate.rooms.empty() && (!seeksThing || isWholeNameOf(view_[candidate.rooms.front()], phrase));
    if (wantsRoom || (far.empty() && near.fault && !candidate.rooms.empty()))
        return;
    candidate.rooms.clear();
    if (const auto chosen = sentence.choices.find(phrase.back().begin);
        chosen != sentence.choices.end() && !far.empty())
        far = {ThingId(chosen->second.front())};
    // A question about something unknown is still understood.
    if (near.fault && isQuestion(meta.value())) {
        far.resize(near.fault->gone ? 1 : far.size(), near.fault->gone);
        near = {};
    }
    candidate.items =
        far.empty() ? std::move(near) : NounList{{{.candidates = std::move(far), .key = phrase.back().begin}}};
}

void Interpreter::assumePerson(const Sentence& sentence, Candidate& candidate) const {
    const Match& match = *candidate.match;
    const bool asItem = view_[match.verb].person == ThingRef::Role::Item;
    NounList& nouns = asItem ? candidate.items : candidate.target;
    const bool leftOut =
        match.missing == Slot::None || (!asItem && match.missing == Slot::Target && !match.item.empty());
    if (view_[match.verb].person == ThingRef::Role::None || !(asItem ? match.item : match.target).empty() || !leftOut)
        return;
    NounMatch people{.key = Sentence::UNSPOKEN};
    const auto chosen = sentence.choices.find(people.key);
    for (const ThingId thing : nouns_.scope())
        if ((nouns_.actor() ? thing == PLAYER : view_[thing].npc != nullptr) && thing != firstOf(candidate.items) &&
            (chosen == sentence.choices.end() || chosen->second.front() == thing.index()))
            people.candidates.push_back(thing);
    if (contains(people.candidates, nouns_.partner()) && view_[match.verb].action() != ActionKind::Stay)
        people.candidates = {nouns_.partner()};
    // Only a follower can be told to stay, so the others are no reason to ask.
    const auto follows = [&](ThingId npc) { return view_.is(npc, Aspect::Following); };
    if (view_[match.verb].action() == ActionKind::Stay)
        std::erase_if(people.candidates, std::not_fn(follows));
    candidate.assumedPerson = !people.candidates.empty();
    if (candidate.assumedPerson)
        nouns.meanings = {std::move(people)};
}

Reading Interpreter::complete(const Sentence& sentence, Candidate candidate) const {
    const Match& match = *candidate.match;
    const auto isCalledOtherwise = [&](RoomId room) { return view_[room].name != view_[candidate.rooms[0]].name; };
    if (std::ranges::any_of(candidate.rooms, isCalledOtherwise))
        return askWhichRoom(view_, match.words.back().begin, candidate.rooms);
    // Hands are no tool.
    if (candidate.target.meanings.size() == 1 && candidate.target.meanings.front().isBody &&
        firstOf(candidate.target) == PLAYER &&
        (*(match.target.data() - 1) == "with" || *(match.target.data() - 1) == "using"))
        candidate.target = {};
    if (candidate.target.meanings.size() > 1 || (!match.several && candidate.items.meanings.size() > 1))
        return {Status::Refused, narrate(view_, "oneAtATime"_msg)};

    Reading reading = withoutObjects(view_, sentence, match);
    ParsedCommand& parsed = reading.command;
    parsed.rooms = candidate.rooms;
    parsed.actor = nouns_.actor();
    NounMatch* target = candidate.target.meanings.empty() ? nullptr : &candidate.target.meanings.front();
    for (NounMatch& meaning : candidate.items.meanings) {
        if (meaning.isRanked) {
            ParsedCommand trial = parsed;
            trial.target = target ? target->candidates.front() : ThingId();
            pickReferent(view_, std::move(trial), meaning, true);
        }
        dropUnlikely(view_, parsed, meaning, target);
        const Counting counting = countingOf(view_, match, meaning);
        if (!settle(meaning, {parsed, true, target ? std::span(target->candidates) : std::span<ThingId>()},
                    reading.text))
            return askWhichThing(view_, meaning);
        adoptNoun(view_, meaning, reading.wording);
        for (const ThingId item : meaning.candidates) {
            addOnce(parsed.items, item);
            if (counting != Counting::Things)
                parsed.counts[item] = counting == Counting::Quantity ? *meaning.quantity : view_.countOf(item);
        }
    }
    if (target) {
        target->count = 1;
        if (target->isRanked)
            pickReferent(view_, parsed, *target, false);
        if (!settle(*target, {parsed, false, parsed.items}, reading.text))
            return askWhichThing(view_, *target);
        parsed.target = target->candidates.front();
        adoptNoun(view_, *target, reading.wording);
    }
    const Verb& verb = view_[parsed.verb];
    if (match.words.empty() || (verb.meta() && !isQuestion(*verb.meta())))
        return reading;
    if (verb.isAction() && parsed.items.empty() && comesToNothing(view_, actionFor(view_, parsed)))
        assumeKeypad(reading);
    reading.isVague = verb.isAction() ? comesToNothing(view_, actionFor(view_, parsed))
                                      : parsed.items.empty() && parsed.rooms.empty();
    return reading;
}

bool Interpreter::settle(NounMatch& meaning, const DryRunner::Ambiguity& ambiguity, StyledText& assumptions) const {
    std::vector<ThingId>& things = meaning.candidates;
    const bool inDoubt = meaning.count == 1 && !haveOneName(view_, things);
    if (meaning.count == 1 && things.size() > 1 && !meaning.everything)
        things = dryRunner_.easiest(things, ambiguity);
    else if (things.size() > 1 && !meaning.everything && view_[ambiguity.command.verb].action() != ActionKind::Combine)
        things = dryRunner_.possible(things, ambiguity);
    const bool stillInDoubt = inDoubt && !meaning.indifferent && !haveOneName(view_, things);
    if (stillInDoubt && !dryRunner_.areAlike(things, ambiguity))
        return false;
    things.resize(meaning.count == 0 ? things.size() : std::min(things.size(), meaning.count));
    if ((inDoubt && !stillInDoubt) || (meaning.everything && things.size() == 1) || meaning.key == Sentence::UNSPOKEN)
        assumptions.join(" ", narrate(view_, "assumed"_msg, {things.front()}).as(Style::Note));
    return true;
}

} // namespace fogwalk::parser
