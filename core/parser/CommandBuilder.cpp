#include "core/parser/CommandBuilder.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/parser/ParserMessages.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

/// The rest of the line from `offset`, unless another sentence starts there.
std::string_view rawText(std::string_view line, std::size_t offset) {
    const std::string_view raw = line.substr(offset);
    const bool chained = raw.starts_with(" then ") || raw.starts_with(" and ") ||
                         (!raw.empty() && std::string_view(".,;!?").find(raw[0]) != std::string_view::npos);
    return chained ? "" : trim(raw.substr(raw.starts_with(':') ? 1 : 0));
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

/// Whether the second object of `candidate` is a tool that is only a part of the player, as in "with my hands".
bool isBareHanded(const Candidate& candidate) {
    const NounList& tool = candidate.target;
    return tool.meanings.size() == 1 && tool.meanings.front().isBody && tool.first() == PLAYER &&
           contains(std::array{"with", "using"}, (candidate.match->target.data() - 1)->word);
}

} // namespace

std::string verbWordsOf(const StateView& view, const Sentence& sentence, const Match& match) {
    const Tokens tokens = sentence.tokens;
    const auto slot =
        std::ranges::find_if(tokens, [&](const Token& token) { return !match.isLiteral(token) || token == "the"; });
    const Tokens leading(tokens.begin(), slot);
    // "x" is no word to answer with.
    if (leading.empty() || (leading.front().word.size() < 3 && leading.front() != "go"))
        return view.wordsFor(match.verb);
    std::string words = wordsOf(leading);
    if (!match.item.empty() && &match.item.back() + 1 == &tokens.back() && match.missing == Pattern::Slot::None &&
        match.isLiteral(tokens.back()) && contains(view.world().vocabulary.particles, tokens.back().word))
        words.append(" ").append(tokens.back().word);
    return words;
}

Reading CommandBuilder::build(const Sentence& sentence, Candidate candidate) const {
    const Match& match = *candidate.match;
    const auto isCalledOtherwise = [&](RoomId room) { return view_[room].name != view_[candidate.rooms[0]].name; };
    if (std::ranges::any_of(candidate.rooms, isCalledOtherwise))
        return askWhichRoom(view_, match.words.back().begin, candidate.rooms);
    // Hands are no tool, unless the game would then pick one up.
    if (isBareHanded(candidate) && !assumesTarget(view_, {match.verb, candidate.items.first()}))
        candidate.target = {};
    if (candidate.target.meanings.size() > 1 || (!match.several && candidate.items.meanings.size() > 1))
        return {Status::Refused, narrate(view_, "oneAtATime"_msg)};

    Reading reading = withoutObjects(view_, sentence, match);
    reading.command.rooms = std::move(candidate.rooms);
    reading.command.actor = nouns_.actor();
    NounMatch* target = candidate.target.meanings.empty() ? nullptr : &candidate.target.meanings.front();
    for (NounMatch& meaning : candidate.items.meanings)
        if (!addItems(match, meaning, target, reading))
            return askWhichThing(view_, meaning);
    if (target && !setTarget(*target, reading))
        return askWhichThing(view_, *target);
    if (!match.words.empty())
        weighWords(reading);
    return reading;
}

bool CommandBuilder::addItems(const Match& match, NounMatch& meaning, const NounMatch* target, Reading& reading) const {
    ParsedCommand& parsed = reading.command;
    if (meaning.isRanked) {
        ParsedCommand trial = parsed;
        trial.target = target ? target->candidates.front() : ThingId();
        pickReferent(view_, std::move(trial), meaning, true);
    }
    dropUnlikely(view_, parsed, meaning, target);
    const Counting counting = countingOf(view_, match, meaning);
    if (!settle(meaning, {parsed, true, target ? std::span(target->candidates) : std::span<const ThingId>()},
                reading.text))
        return false;
    adoptNoun(view_, meaning, reading.wording);
    for (const ThingId item : meaning.candidates) {
        addOnce(parsed.items, item);
        if (counting != Counting::Things)
            parsed.counts[item] = counting == Counting::Quantity ? meaning.quantity.value() : view_.countOf(item);
    }
    return true;
}

bool CommandBuilder::setTarget(NounMatch& meaning, Reading& reading) const {
    ParsedCommand& parsed = reading.command;
    meaning.count = 1;
    if (meaning.isRanked)
        pickReferent(view_, parsed, meaning, false);
    if (!settle(meaning, {parsed, false, parsed.items}, reading.text))
        return false;
    parsed.target = meaning.candidates.front();
    adoptNoun(view_, meaning, reading.wording);
    return true;
}

bool CommandBuilder::settle(NounMatch& meaning, const DryRunner::Ambiguity& ambiguity, StyledText& assumptions) const {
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

void CommandBuilder::weighWords(Reading& reading) const {
    const ParsedCommand& parsed = reading.command;
    if (const std::optional<MetaCommand> meta = view_[parsed.verb].meta()) {
        reading.isVague = isQuestion(*meta) && parsed.items.empty() && parsed.rooms.empty();
        return;
    }
    if (parsed.items.empty() && comesToNothing(view_, actionFor(view_, parsed)))
        assumeKeypad(reading);
    reading.isVague = comesToNothing(view_, actionFor(view_, parsed));
}

void CommandBuilder::assumeKeypad(Reading& reading) const {
    ParsedCommand& parsed = reading.command;
    const Verb& verb = view_[parsed.verb];
    const auto takesBoth = [](const Pattern& pattern) {
        return pattern.has(Pattern::Slot::Item) && pattern.has(Pattern::Slot::Words);
    };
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

} // namespace fogwalk::parser
