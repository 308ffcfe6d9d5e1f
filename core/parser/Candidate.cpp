#include "core/parser/Candidate.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Rules.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

using Slot = Pattern::Slot;

/// Whether the free words of `verb` name a room or a thing that need not be here.
bool namesFromMemory(const Verb& verb) {
    using enum MetaCommand;
    return verb.meta() == GoTo || verb.meta() == Find || verb.meta() == Where || verb.meta() == Recall;
}

} // namespace

Completeness Candidate::completeness() const {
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

std::array<int, 4> Candidate::rank() const {
    const auto level = static_cast<int>(completeness());
    if (fault())
        return {level, match->literals, 2, -static_cast<int>(fault()->phrase.size())};
    if (isIncomplete())
        return {level, match->literals, isOwnWord ? 1 : 0,
                match->missing == Slot::Number ? -1 : (match->needsBridge() ? 0 : 1)};
    return {level, match->literals, match->needsBridge() ? 0 : 1, items.quality + target.quality};
}

std::vector<Candidate> CandidateFinder::rankedFor(std::span<const Match> matches) const {
    // A sentence that fits a pattern to its end is seldom meant as the start of another, so those are looked up last.
    std::vector<Candidate> candidates;
    for (const bool whole : {true, false})
        if (std::ranges::none_of(candidates, [](const Candidate& candidate) { return !candidate.fault(); }))
            for (const Match& match : matches)
                if ((match.missing == Slot::None) == whole && !isFalseObject(match, matches))
                    candidates.push_back(resolve(match));
    // "Heave", "retreat" and "use beam" mean what they do in any world, unless there is a use for the ability.
    const auto isSound = [&](const Candidate& each) { return !each.fault() && !isIdleAbility(each); };
    if (candidates.size() > 1 && findIf(candidates, isSound))
        std::erase_if(candidates, [&](const Candidate& each) { return isIdleAbility(each); });
    if (candidates.size() > 1)
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::rank);
    return candidates;
}

bool CandidateFinder::isIdleAbility(const Candidate& candidate) const {
    const Verb& verb = view_[candidate.match->verb];
    if (!verb.ability || verb.standard)
        return false;
    const ThingId item = candidate.items.first();
    const bool isKnown = nouns_.actor() || contains(abilitiesOf(view_, PLAYER), verb.ability);
    const bool hasUse = item ? fighterOf(view_, item) != nullptr
                             : !isHostile(view_.world().abilities[verb.ability].aim) || isFighting(view_);
    return !(isKnown && hasUse) && !concernsParticularRule(view_, {candidate.match->verb, item});
}

bool CandidateFinder::isFalseObject(const Match& match, std::span<const Match> matches) const {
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
    return view_[match.verb].standard && &match.item.front() == &sentence_.tokens[1] &&
           findIf(matches, [](const Match& other) { return other.rawFrom.has_value(); }) &&
           (!nouns_.namesThingHere(match.item.back().word) || match.item.back().kind == Token::Kind::Quoted) &&
           match.item.back() != "him" && match.item.back() != "her";
}

Candidate CandidateFinder::resolve(const Match& match) const {
    const Verb& verb = view_[match.verb];
    Candidate candidate{.match = &match, .isOwnWord = sentence_.tokens.front() == verb.id};
    candidate.isQuoted = match.rawFrom && sentence_.tokens.back().kind == Token::Kind::Quoted;
    candidate.hidesThing = match.missing == Slot::None && match.literals > 1 && !match.direction &&
                           std::ranges::any_of(Tokens(sentence_.tokens).subspan(1), [&](const Token& token) {
                               return match.isLiteral(token) && nouns_.namesThingHere(token.word);
                           });
    if (!match.words.empty() && namesFromMemory(verb))
        resolvePlace(candidate);
    if (!match.target.empty())
        candidate.target = nouns_.resolve(sentence_, match.target, {&verb});
    const ThingId target = candidate.target.isDefinite() ? candidate.target.first() : ThingId();
    if (!match.item.empty()) {
        const bool takesFrom = target && verb.action() == ActionKind::Take &&
                               (view_[target].traits.container || !view_.contents(target).empty());
        const bool named = candidate.target.quality >= NounResolver::NAMED;
        candidate.items =
            nouns_.resolve(sentence_, match.item, {&verb, takesFrom ? target : ThingId(), named ? target : ThingId()});
        if (candidate.items.fault && target)
            if (NounList same = nouns_.resolve(sentence_, match.item, {&verb});
                same.quality >= NounResolver::NAMED && same.isDefinite())
                candidate.items = std::move(same);
    }
    // "fill bowl with water" does not mean the water bowl twice, but "put chest in chest" does mean the chest.
    if (candidate.items.isDefinite() && !candidate.target.meanings.empty() &&
        contains(candidate.target.meanings.front().candidates, candidate.items.first()))
        if (NounList other = nouns_.resolve(sentence_, match.target, {&verb, {}, candidate.items.first()});
            !other.fault || candidate.target.quality < NounResolver::NAMED)
            candidate.target = std::move(other);
    assumePerson(candidate);
    return candidate;
}

void CandidateFinder::resolvePlace(Candidate& candidate) const {
    const Tokens phrase = candidate.match->words;
    candidate.rooms = destinationsCalled(view_, phrase);
    if (const auto chosen = sentence_.choices.find(phrase.back().begin); chosen != sentence_.choices.end())
        std::erase_if(candidate.rooms,
                      [&](RoomId room) { return view_[room].name != view_[RoomId(chosen->second.front())].name; });
    const std::optional<MetaCommand> meta = view_[candidate.match->verb].meta();
    const bool seeksThing = meta != MetaCommand::GoTo;
    if (!candidate.rooms.empty() && !seeksThing && isWholeNameOf(view_[candidate.rooms.front()], phrase)) {
        candidate.namesRoom = candidate.rooms.front() == view_.here();
        candidate.items.quality = NounResolver::NAMED;
        return;
    }

    NounList near = nouns_.resolve(sentence_, phrase, {&view_[candidate.match->verb]});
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
    if (const auto chosen = sentence_.choices.find(phrase.back().begin);
        chosen != sentence_.choices.end() && !far.empty())
        far = {ThingId(chosen->second.front())};
    // A question about something unknown is still understood.
    if (near.fault && isQuestion(meta.value())) {
        far.resize(near.fault->gone ? 1 : far.size(), near.fault->gone);
        near = {};
    }
    candidate.items =
        far.empty() ? std::move(near) : NounList{{{.candidates = std::move(far), .key = phrase.back().begin}}};
}

void CandidateFinder::assumePerson(Candidate& candidate) const {
    const Match& match = *candidate.match;
    const bool asItem = view_[match.verb].person == ThingRef::Role::Item;
    NounList& nouns = asItem ? candidate.items : candidate.target;
    const bool leftOut =
        match.missing == Slot::None || (!asItem && match.missing == Slot::Target && !match.item.empty());
    if (view_[match.verb].person == ThingRef::Role::None || !(asItem ? match.item : match.target).empty() || !leftOut)
        return;
    NounMatch people{.key = Sentence::UNSPOKEN};
    const auto chosen = sentence_.choices.find(people.key);
    for (const ThingId thing : nouns_.scope())
        if ((nouns_.actor() ? thing == PLAYER : view_[thing].npc != nullptr) && thing != candidate.items.first() &&
            (chosen == sentence_.choices.end() || chosen->second.front() == thing.index()))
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

} // namespace fogwalk::parser
