#include "core/parser/Interpreter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Action.hpp"
#include "core/parser/Explanations.hpp"
#include "core/parser/Memory.hpp"
#include "core/parser/SmallWords.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

using Slot = Pattern::Slot;

/// The most readings that are tried on the game to settle one doubt.
constexpr std::size_t MOST_TRIALS = 64;

bool isDefinite(const Nouns& nouns) {
    return nouns.meanings.size() == 1 && nouns.meanings.front().candidates.size() == 1;
}

ThingId firstOf(const Nouns& nouns) {
    return nouns.meanings.empty() ? ThingId() : nouns.meanings.front().candidates.front();
}

/// The rest of the line from `offset`, unless another sentence starts there.
std::string_view rawText(std::string_view line, std::size_t offset) {
    const std::string_view raw = line.substr(offset);
    const bool chained =
        raw.starts_with(" then ") || (!raw.empty() && std::string_view(".,;!?").find(raw[0]) != std::string_view::npos);
    return chained ? "" : trim(raw.substr(raw.starts_with(':') ? 1 : 0));
}

std::vector<std::string_view> withoutArticles(const std::vector<std::string_view>& phrase) {
    std::vector<std::string_view> telling;
    std::ranges::remove_copy_if(phrase, std::back_inserter(telling), words::isDeterminer);
    return telling;
}

bool haveOneName(const Scene& scene, const std::vector<ThingId>& things) {
    return std::ranges::all_of(
        things, [&](ThingId thing) { return scene[thing].name.text == scene[things.front()].name.text; });
}

} // namespace

std::vector<Command> commandsFor(const World& world, const ParsedCommand& parsed) {
    if (parsed.exit)
        return {command::Move{.exit = parsed.exit}};
    std::vector<Command> commands;
    const bool isOneAct = world.verbs[parsed.verb].behaviour == Behaviour::Combine && parsed.items.size() > 1;
    if (isOneAct || parsed.items.empty())
        return {commandFor(world, {parsed.verb, isOneAct ? parsed.items[0] : ThingId(),
                                   isOneAct ? parsed.items[1] : parsed.target, parsed.direction, parsed.words})};
    for (const ThingId item : parsed.items)
        commands.push_back(commandFor(world, {parsed.verb, item, parsed.target, parsed.direction, parsed.words}));
    return commands;
}

std::array<int, 4> Interpreter::Candidate::rank() const {
    const bool takesAnything = !match->words.empty() || match->rawFrom;
    int standing = takesAnything ? 2 : 3;
    if (fault() || isIncomplete())
        standing = fault() ? 0 : 1;
    const int bridges = match->bridge.empty() ? 0 : -1;
    return {standing, match->literals, fault() ? -static_cast<int>(fault()->phrase.size()) : bridges,
            fault() || isIncomplete() ? 0 : items.quality + target.quality};
}

Reading Interpreter::interpret(const Sentence& sentence) const {
    if (const ExitId exit = namedExit(sentence.tokens))
        return {.status = Status::Ok, .command = {.verb = scene_.world().verbFor(Behaviour::Go), .exit = exit}};
    const std::vector<Match> matches = registry_.match(sentence.tokens);
    if (matches.empty())
        return explainNoMatch(scene_, registry_, nouns_, sentence);

    // A sentence that fits a pattern to its end is seldom meant as the start of another, so those are looked up last.
    std::vector<Candidate> candidates;
    for (const bool whole : {true, false})
        if (std::ranges::none_of(candidates, [](const Candidate& candidate) { return !candidate.fault(); }))
            for (const Match& match : matches)
                if ((match.missing == Slot::None) == whole)
                    candidates.push_back(resolve(sentence, match));
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::rank);

    const Candidate& best = candidates.front();
    if (best.fault())
        return explainFault(scene_, nouns_, sentence, best.match->verb, *best.fault());
    if (best.isIncomplete())
        return askWhat(scene_, *best.match, firstOf(best.items));
    Reading first = complete(sentence, best);
    const auto isRival = [&](const Candidate& other) { return other.rank()[0] == best.rank()[0] && &other != &best; };
    if (first.status == Status::Ok && std::ranges::any_of(candidates, isRival) && !makesSense(first.command))
        for (const Candidate& rival : candidates)
            if (Reading other = isRival(rival) ? complete(sentence, rival) : Reading();
                other.status == Status::Ok && makesSense(other.command))
                return other;
    return first;
}

Interpreter::Candidate Interpreter::resolve(const Sentence& sentence, const Match& match) const {
    const Verb& verb = scene_[match.verb];
    Candidate candidate{&match};
    if (!match.words.empty() && (verb.behaviour == Behaviour::GoTo || verb.behaviour == Behaviour::Find))
        resolvePlace(sentence, candidate);
    if (!match.target.empty())
        candidate.target = nouns_.resolve(sentence, match.target, {&verb});
    const ThingId target = isDefinite(candidate.target) ? firstOf(candidate.target) : ThingId();
    if (!match.item.empty()) {
        const bool takesFrom = target && verb.behaviour == Behaviour::Take && !scene_.contents(target).empty();
        const bool named = candidate.target.quality >= NounResolver::NAMED;
        candidate.items =
            nouns_.resolve(sentence, match.item, {&verb, takesFrom ? target : ThingId(), named ? target : ThingId()});
        if (candidate.items.fault && target)
            if (Nouns same = nouns_.resolve(sentence, match.item, {&verb});
                same.quality >= NounResolver::NAMED && isDefinite(same))
                candidate.items = std::move(same);
    }
    // "fill bowl with water" does not mean the water bowl twice, but "put chest in chest" does mean the chest.
    if (isDefinite(candidate.items) && !candidate.target.meanings.empty() &&
        contains(candidate.target.meanings.front().candidates, firstOf(candidate.items)))
        if (Nouns other = nouns_.resolve(sentence, match.target, {&verb, {}, firstOf(candidate.items)});
            !other.fault || candidate.target.quality < NounResolver::NAMED)
            candidate.target = std::move(other);
    assumePerson(sentence, candidate);
    return candidate;
}

void Interpreter::resolvePlace(const Sentence& sentence, Candidate& candidate) const {
    const Tokens phrase = candidate.match->words;
    candidate.rooms = roomsCalled(scene_, phrase);
    if (const auto chosen = sentence.choices.find(phrase.back().begin); chosen != sentence.choices.end())
        std::erase_if(candidate.rooms,
                      [&](RoomId room) { return scene_[room].name != scene_[RoomId(chosen->second.front())].name; });
    const bool seeksThing = scene_[candidate.match->verb].behaviour == Behaviour::Find;
    if (!candidate.rooms.empty() && !seeksThing && isWholeNameOf(scene_[candidate.rooms.front()], phrase))
        return;

    Nouns near = nouns_.resolve(sentence, phrase, {&scene_[candidate.match->verb]});
    std::vector<ThingId> far = nouns_.bestFits(phrase, rememberedThings(scene_));
    const bool wantsRoom =
        !candidate.rooms.empty() && (!seeksThing || isWholeNameOf(scene_[candidate.rooms.front()], phrase));
    if (wantsRoom || (far.empty() && near.fault && !candidate.rooms.empty()))
        return;
    candidate.rooms.clear();
    if (const auto chosen = sentence.choices.find(phrase.back().begin);
        chosen != sentence.choices.end() && !far.empty())
        far = {ThingId(chosen->second.front())};
    candidate.items =
        far.empty() ? std::move(near) : Nouns{{{.candidates = std::move(far), .key = phrase.back().begin}}};
}

void Interpreter::assumePerson(const Sentence& sentence, Candidate& candidate) const {
    const Match& match = *candidate.match;
    const bool asItem = scene_[match.verb].person == ThingRef::Role::Item;
    Nouns& nouns = asItem ? candidate.items : candidate.target;
    const bool leftOut = match.missing == Slot::None || (!asItem && match.missing == Slot::Target);
    if (scene_[match.verb].person == ThingRef::Role::None || !(asItem ? match.item : match.target).empty() || !leftOut)
        return;
    Meaning people{.key = Sentence::UNSPOKEN};
    const auto chosen = sentence.choices.find(people.key);
    for (const ThingId thing : nouns_.scope())
        if (scene_[thing].npc && (chosen == sentence.choices.end() || chosen->second.front() == thing.index()))
            people.candidates.push_back(thing);
    candidate.assumedPerson = !people.candidates.empty();
    if (candidate.assumedPerson)
        nouns.meanings = {std::move(people)};
}

Reading Interpreter::complete(const Sentence& sentence, Candidate candidate) const {
    const Match& match = *candidate.match;
    const Behaviour behaviour = scene_[match.verb].behaviour;
    Reading reading{.status = Status::Ok, .command = {.verb = match.verb, .direction = match.direction}};
    ParsedCommand& parsed = reading.command;
    if (behaviour == Behaviour::Set)
        parsed.words = wordsOf(Tokens(sentence.tokens).subspan(1));
    else
        parsed.words = match.rawFrom ? std::string(rawText(sentence.line, *match.rawFrom)) : wordsOf(match.words);
    reading.tookRest = match.rawFrom && !parsed.words.empty() && behaviour != Behaviour::Set;
    if (const std::optional<Direction> implied = scene_[match.verb].direction) {
        parsed.verb = scene_.world().verbFor(behaviour);
        parsed.direction = implied;
    }
    parsed.rooms = candidate.rooms;
    if (std::ranges::any_of(parsed.rooms,
                            [&](RoomId room) { return scene_[room].name != scene_[parsed.rooms.front()].name; }))
        return askWhichRoom(scene_, match.words.back().begin, parsed.rooms);
    if (candidate.target.meanings.size() > 1 || (!match.several && candidate.items.meanings.size() > 1))
        return {Status::Refused, narrate(scene_, "oneAtATime"_msg)};

    // Settles one phrase, and says whether that was possible without asking.
    const auto settle = [&](Meaning& meaning, bool asItem, std::span<const ThingId> others) {
        std::vector<ThingId>& things = meaning.candidates;
        if (meaning.count != 1 && !(asItem && match.several))
            meaning.count = 1;
        const bool inDoubt = things.size() > 1 && meaning.count == 1 && !haveOneName(scene_, things);
        narrow(meaning, parsed, asItem, others);
        if (things.size() > 1 && meaning.count == 1 && !meaning.indifferent && !haveOneName(scene_, things))
            return false;
        things.resize(meaning.count == 0 ? things.size() : std::min(things.size(), meaning.count));
        if (inDoubt || (meaning.everything && things.size() == 1) ||
            (meaning.key == Sentence::UNSPOKEN && candidate.assumedPerson))
            reading.text.join(" ", narrate(scene_, "assumed"_msg, {things.front()}).as(Style::Note));
        return true;
    };
    Meaning* target = candidate.target.meanings.empty() ? nullptr : &candidate.target.meanings.front();
    for (Meaning& meaning : candidate.items.meanings) {
        if (!settle(meaning, true, target ? std::span(target->candidates) : std::span<ThingId>()))
            return askWhichThing(scene_, meaning);
        for (const ThingId item : meaning.candidates)
            addOnce(parsed.items, item);
    }
    if (target && !settle(*target, false, std::vector(parsed.items)))
        return askWhichThing(scene_, *target);
    parsed.target = target ? target->candidates.front() : ThingId();
    return reading;
}

void Interpreter::narrow(Meaning& meaning, const ParsedCommand& parsed, bool asItem,
                         std::span<const ThingId> others) const {
    const std::array<ThingId, 1> none{};
    others = others.empty() ? none : others;
    const Verb& verb = scene_[parsed.verb];
    if (meaning.everything || meaning.candidates.size() < 2 ||
        meaning.candidates.size() * others.size() > MOST_TRIALS || !isCommand(verb.behaviour) ||
        (verb.behaviour == Behaviour::Combine && meaning.count != 1))
        return;
    std::vector<ThingId> best;
    int least = std::numeric_limits<int>::max();
    for (const ThingId thing : meaning.candidates) {
        for (const ThingId other : others) {
            ParsedCommand trial = parsed;
            trial.items = {asItem ? thing : other};
            trial.target = asItem ? other : thing;
            std::optional<int> effort = effortOf(trial);
            if (effort && meaning.count != 1)
                effort = 0;
            if (effort && *effort < least)
                best.clear();
            if (effort && *effort <= least) {
                least = *effort;
                addOnce(best, thing);
            }
        }
    }
    if (!best.empty())
        meaning.candidates = std::move(best);
}

std::optional<int> Interpreter::effortOf(const ParsedCommand& parsed) const {
    const Outcome outcome = game_.preview(commandsFor(scene_.world(), parsed).front());
    return outcome.accepted ? std::optional(outcome.implicitSteps) : std::nullopt;
}

bool Interpreter::makesSense(const ParsedCommand& parsed) const {
    return !isCommand(scene_[parsed.verb].behaviour) || effortOf(parsed);
}

ExitId Interpreter::namedExit(Tokens tokens) const {
    for (const ExitId exit : scene_[scene_.here()].exits) {
        if (scene_[exit].phrases.empty() || !scene_.isShown(exit))
            continue;
        const std::string all = wordsOf(tokens);
        const std::vector<std::string_view> typed = withoutArticles(split(all, ' '));
        const bool goes = typed.size() > 1 && registry_.areSynonyms(typed.front(), "walk");
        for (const std::string& phrase : scene_[exit].phrases) {
            const std::vector<std::string_view> own = withoutArticles(split(phrase, ' '));
            if (own.empty() || typed.empty())
                continue;
            const std::span<const std::string_view> object = std::span(typed).subspan(1);
            const bool sameObject = own.size() > 1 && std::ranges::equal(object, std::span(own).subspan(1));
            if (typed == own || (goes && std::ranges::equal(object, own)) ||
                (sameObject && (goes || registry_.areSynonyms(typed.front(), own.front()))))
                return exit;
        }
    }
    return {};
}

} // namespace fogwalk
