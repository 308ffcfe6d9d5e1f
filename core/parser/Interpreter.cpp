#include "core/parser/Interpreter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Action.hpp"
#include "core/game/Narration.hpp"
#include "core/game/actions/ActionTable.hpp"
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
    const bool chained =
        raw.starts_with(" then ") || (!raw.empty() && std::string_view(".,;!?").find(raw[0]) != std::string_view::npos);
    return chained ? "" : trim(raw.substr(raw.starts_with(':') ? 1 : 0));
}

/// What `match` says by its own words.
Reading withoutObjects(const StateView& view, const Sentence& sentence, const Match& match) {
    const Verb& verb = view[match.verb];
    Reading reading{.status = Status::Ok, .command = {.verb = match.verb, .direction = match.direction}};
    ParsedCommand& parsed = reading.command;
    if (verb.meta() == MetaCommand::Set) {
        parsed.words = wordsOf(Tokens(sentence.tokens).subspan(1));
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
    return (!match->words.empty() && !namesRoom) || match->rawFrom || hidesThing ? Completeness::Loose
                                                                                 : Completeness::Exact;
}

std::array<int, 4> Interpreter::Candidate::rank() const {
    const auto level = static_cast<int>(completeness());
    if (fault())
        return {level, match->literals, 2, -static_cast<int>(fault()->phrase.size())};
    if (isIncomplete())
        return {level, match->literals, isOwnWord ? 1 : 0, match->bridge.empty() ? 1 : 0};
    return {level, match->literals, match->bridge.empty() ? 1 : 0, items.quality + target.quality};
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
                if ((match.missing == Slot::None) == whole)
                    candidates.push_back(resolve(sentence, match));
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::rank);

    const Candidate& best = candidates.front();
    if (best.completeness() == Completeness::Empty && !nouns_.actor() && takesFromShutThing(best))
        return {.status = Status::Ok,
                .command = {view_.world().verbFor(ActionKind::Empty), {firstOf(best.target)}, PLAYER}};
    if (best.fault())
        return explainFault(view_, nouns_, sentence, best.match->verb, *best.fault());
    if (best.isIncomplete())
        return askWhat(view_, *best.match, firstOf(best.items));
    Reading first = complete(sentence, best);
    const auto isRival = [&](const Candidate& other) {
        return &other != &best && (other.completeness() == best.completeness() || (other.hidesThing && !other.fault()));
    };
    if (first.status == Status::Ok && std::ranges::any_of(candidates, isRival) && !dryRunner_.makesSense(first.command))
        for (const Candidate& rival : candidates)
            if (Reading other = isRival(rival) ? complete(sentence, rival) : Reading();
                other.status == Status::Ok && dryRunner_.makesSense(other.command))
                return other;
    return first;
}

bool Interpreter::takesFromShutThing(const Candidate& candidate) const {
    return view_[candidate.match->verb].action() == ActionKind::Take && isDefinite(candidate.target) &&
           candidate.match->item.size() == 1 && view_.isShut(firstOf(candidate.target));
}

Interpreter::Candidate Interpreter::resolve(const Sentence& sentence, const Match& match) const {
    const Verb& verb = view_[match.verb];
    Candidate candidate{.match = &match, .isOwnWord = sentence.tokens.front() == verb.id};
    const Token& last = sentence.tokens.back();
    candidate.hidesThing = match.missing == Slot::None && sentence.tokens.size() > 1 && !match.direction &&
                           match.preposition == last.word && nouns_.namesThingHere(last.word);
    if (!match.words.empty() && (verb.meta() == MetaCommand::GoTo || verb.meta() == MetaCommand::Find))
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
    const bool seeksThing = view_[candidate.match->verb].meta() == MetaCommand::Find;
    if (!candidate.rooms.empty() && !seeksThing && isWholeNameOf(view_[candidate.rooms.front()], phrase)) {
        candidate.namesRoom = candidate.rooms.front() == view_.here();
        candidate.items.quality = NounResolver::NAMED;
        return;
    }

    NounList near = nouns_.resolve(sentence, phrase, {&view_[candidate.match->verb]});
    std::vector<ThingId> far = nouns_.bestFits(phrase, rememberedThings(view_));
    const bool wantsRoom =
        !candidate.rooms.empty() && (!seeksThing || isWholeNameOf(view_[candidate.rooms.front()], phrase));
    if (wantsRoom || (far.empty() && near.fault && !candidate.rooms.empty()))
        return;
    candidate.rooms.clear();
    if (const auto chosen = sentence.choices.find(phrase.back().begin);
        chosen != sentence.choices.end() && !far.empty())
        far = {ThingId(chosen->second.front())};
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
    if (candidate.target.meanings.size() > 1 || (!match.several && candidate.items.meanings.size() > 1))
        return {Status::Refused, narrate(view_, "oneAtATime"_msg)};

    Reading reading = withoutObjects(view_, sentence, match);
    ParsedCommand& parsed = reading.command;
    parsed.rooms = candidate.rooms;
    parsed.actor = nouns_.actor();
    NounMatch* target = candidate.target.meanings.empty() ? nullptr : &candidate.target.meanings.front();
    for (NounMatch& meaning : candidate.items.meanings) {
        dropUnlikely(view_, parsed, meaning, target);
        const Counting counting = countingOf(view_, match, meaning);
        if (!settle(meaning, {parsed, true, target ? std::span(target->candidates) : std::span<ThingId>()},
                    reading.text))
            return askWhichThing(view_, meaning);
        for (const ThingId item : meaning.candidates) {
            addOnce(parsed.items, item);
            if (counting != Counting::Things)
                parsed.counts[item] = counting == Counting::Quantity ? *meaning.quantity : view_.countOf(item);
        }
    }
    if (target) {
        target->count = 1;
        if (!settle(*target, {parsed, false, parsed.items}, reading.text))
            return askWhichThing(view_, *target);
        parsed.target = target->candidates.front();
    }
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
