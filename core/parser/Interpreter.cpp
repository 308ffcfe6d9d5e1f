#include "core/parser/Interpreter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/parser/NamedExits.hpp"
#include "core/parser/ParserMessages.hpp"

#include <algorithm>

namespace fogwalk::parser {

Reading Interpreter::interpret(const Sentence& sentence) const {
    if (const ExitId exit = exitNamedBy(view_, registry_, sentence.tokens))
        return {.status = Status::Ok,
                .command = {.verb = view_.world().verbFor(ActionKind::Go), .exit = exit, .actor = nouns_.actor()}};
    const std::vector<Match> matches = registry_.match(sentence.tokens);
    const std::vector<Candidate> candidates = CandidateFinder(view_, nouns_, sentence).rankedFor(matches);
    if (candidates.empty())
        return explainNoMatch(view_, registry_, nouns_, sentence);

    const Candidate& best = candidates.front();
    if (best.completeness() == Completeness::Empty && !nouns_.actor() && takesFromShutThing(best))
        return {.status = Status::Ok,
                .command = {view_.world().verbFor(ActionKind::Empty), {best.target.first()}, PLAYER}};
    if (best.fault())
        return explainFault(view_, nouns_, sentence, best.match->verb, *best.fault());
    // A "ring" or a "file" by itself is rather the thing that is here than a verb.
    if (best.isIncomplete() && sentence.tokens.size() == 1 && nouns_.namesThingHere(sentence.tokens.front().word))
        return explainNoMatch(view_, registry_, nouns_, sentence);
    if (best.isIncomplete())
        return askWhat(view_, *best.match, verbWordsOf(view_, sentence, *best.match),
                       best.items.first() ? best.items.first() : best.target.first());
    Reading reading = likeliest(sentence, candidates);
    if (const Candidate* closer = reading.isCommand() ? closerFailure(reading, candidates) : nullptr)
        return explainFault(view_, nouns_, sentence, closer->match->verb, closer->fault().value());
    return reading;
}

const Candidate* Interpreter::closerFailure(const Reading& reading, std::span<const Candidate> candidates) const {
    const Match& best = *candidates.front().match;
    const Verb& verb = view_[reading.command.verb];
    // What is said aloud may be anything.
    if (best.words.empty() || !best.item.empty() || !verb.standard ||
        !(verb.isAction() ? verb.touches : reading.isVague))
        return nullptr;
    return findIf(candidates, [&](const Candidate& other) {
        return other.fault() && other.match->literals > best.literals && !other.isIncomplete() &&
               (verb.isAction() || other.match->words.empty());
    });
}

Reading Interpreter::likeliest(const Sentence& sentence, std::span<const Candidate> candidates) const {
    using Sense = DryRunner::Sense;
    const auto isRival = [](const Candidate& other) { return !other.fault() && !other.isIncomplete(); };
    Reading first = builder_.build(sentence, candidates.front());
    if (!first.isCommand() || std::ranges::none_of(candidates.subspan(1), isRival))
        return first;
    const Candidate* chosen = &candidates.front();
    Sense best = dryRunner_.senseOf(first.command);
    for (const Candidate& rival : candidates.subspan(1)) {
        Reading other = best != Sense::Done && isRival(rival) && mayDisplace(rival, *chosen)
                            ? builder_.build(sentence, rival)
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

bool Interpreter::takesFromShutThing(const Candidate& candidate) const {
    return view_[candidate.match->verb].action() == ActionKind::Take && candidate.target.isDefinite() &&
           candidate.match->item.size() == 1 && view_.isShut(candidate.target.first());
}

} // namespace fogwalk::parser
