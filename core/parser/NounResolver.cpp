#include "core/parser/NounResolver.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/parser/AllExpansion.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk::parser {
namespace {

bool separatesList(const Token& token) {
    return token.kind == Token::Kind::Comma || token == "and" || token == "plus";
}

Tokens withoutDeterminers(Tokens phrase) {
    while (phrase.size() > 1 && words::isDeterminer(phrase.front().word))
        phrase = phrase.subspan(1);
    return phrase;
}

/// The people among `things` whom `pronoun` fits, as "they" does anyone; none if there are none.
std::optional<NounList> peopleAmong(const StateView& view, std::vector<ThingId> things, Pronoun pronoun) {
    std::erase_if(things, [&](ThingId thing) {
        return !view[thing].npc || view[thing].name.pronoun == Pronoun::It ||
               (pronoun != Pronoun::They && view[thing].name.pronoun != pronoun);
    });
    return things.empty() ? std::nullopt : std::optional(NounList{{{std::move(things)}}, NounResolver::NAMED});
}

/// The one of `things` at `position`, from 1, or the last for -1. Creatures go by the ordinals that they were given.
ThingId thingAt(const StateView& view, const std::vector<ThingId>& things, int position) {
    const auto ordinalOf = [&](ThingId thing) { return view.get(field::ORDINAL, thing); };
    if (position < 0)
        return things.back();
    if (findIf(things, ordinalOf)) {
        const auto found = std::ranges::find(things, position, ordinalOf);
        return found == things.end() || position == 0 ? ThingId() : *found;
    }
    return position > 0 && position <= std::ssize(things) ? things[static_cast<std::size_t>(position) - 1] : ThingId();
}

/// Whether `phrase` is the whole name, which must win, or a "key" could never be had beside an "iron key".
bool isWholeName(const Name& name, Tokens phrase) {
    return phrase.size() <= name.words().size() &&
           std::ranges::equal(phrase, std::span(name.words()).first(phrase.size()), {}, &Token::word,
                              &Name::Word::text) &&
           static_cast<std::size_t>(std::ranges::count(name.text, ' ')) < phrase.size();
}

} // namespace

NounResolver::NounResolver(const StateView& view, const Referents& referents, ThingId actor)
    : view_(view), referents_(referents), scope_(nameableThings(view)), actor_(actor) {}

NounList NounResolver::resolve(const Sentence& sentence, Tokens phrase, const Expectation& expectation) const {
    const auto except = std::ranges::find_if(phrase.begin() + 1, phrase.end(), [&](const Token& token) {
        return words::meansExcept(token.word) && !knows(token.word);
    });
    Tokens unwanted(except, phrase.end());
    if (unwanted.size() < 2)
        return resolveList(sentence, phrase, expectation);
    unwanted =
        unwanted.subspan(unwanted.size() > 2 && contains(std::array{"for", "from", "not"}, unwanted[1].word) ? 2 : 1);

    NounList wanted = resolveList(sentence, {phrase.begin(), except}, expectation);
    const NounList exceptions = resolveList(sentence, unwanted, {expectation.verb});
    if (wanted.fault || exceptions.fault)
        return wanted.fault ? wanted : exceptions;
    for (NounMatch& meaning : wanted.meanings)
        for (const NounMatch& exception : exceptions.meanings)
            std::erase_if(meaning.candidates, [&](ThingId thing) { return contains(exception.candidates, thing); });
    std::erase_if(wanted.meanings, [](const NounMatch& meaning) { return meaning.candidates.empty(); });
    if (wanted.meanings.empty())
        wanted.fault = {NounFault::Kind::NothingLeft, phrase, phrase};
    return wanted;
}

std::vector<Tokens> NounResolver::partsOf(Tokens phrase, const Expectation& expectation) const {
    // "Guard's vase" is no list.
    const auto isNoun = [&](const Token& token) {
        return namesThingHere(token.word) && std::ranges::none_of(fits({&token, 1}, scope_).things, [&](ThingId thing) {
                   return view_[thing].npc != nullptr;
               });
    };
    const std::optional<ActionKind> behaviour = expectation.verb->action();
    const bool hasCommas = std::ranges::any_of(phrase, separatesList);
    const bool isBareList = phrase.size() > 1 && (behaviour == ActionKind::Take || behaviour == ActionKind::Drop) &&
                            std::ranges::all_of(phrase, isNoun);
    if ((!hasCommas && !isBareList) || !fits(withoutDeterminers(phrase), scope_).things.empty())
        return {phrase};
    std::vector<Tokens> parts;
    for (Tokens rest = phrase; !rest.empty();) {
        const Tokens part(rest.begin(), hasCommas ? std::ranges::find_if(rest, separatesList) : rest.begin() + 1);
        rest = rest.subspan(std::min(part.size() + (hasCommas ? 1 : 0), rest.size()));
        if (!part.empty())
            parts.push_back(part);
    }
    return parts;
}

NounList NounResolver::resolveList(const Sentence& sentence, Tokens phrase, const Expectation& expectation) const {
    NounList all{.quality = std::numeric_limits<int>::max()};
    for (const Tokens part : partsOf(phrase, expectation)) {
        NounList one = resolveSimple(part, expectation);
        if (one.fault)
            return one;
        NounMatch& meaning = all.meanings.emplace_back(std::move(one.meanings.front()));
        meaning.key = part.back().begin;
        if (meaning.noun.empty())
            meaning.noun = part.back().word;
        if (const auto chosen = sentence.choices.find(meaning.key); chosen != sentence.choices.end()) {
            std::vector<ThingId> still = meaning.candidates;
            std::erase_if(still, [&](ThingId thing) { return !contains(chosen->second, thing.index()); });
            if (!still.empty())
                meaning = {.candidates = still, .count = still.size() == 1 ? 1U : 0U, .quantity = meaning.quantity};
        }
        all.quality = std::min(all.quality, one.quality);
    }
    return all.meanings.empty() ? faultIn(phrase) : all;
}

NounList NounResolver::resolveSimple(Tokens phrase, const Expectation& expectation) const {
    const bool mine = phrase.front() == "my";
    const Tokens bare = withoutDeterminers(phrase);
    if (bare.size() == 1 && words::isPronoun(bare.front().word))
        return resolvePronoun(bare, expectation);
    if (phrase.size() == 2 && (phrase[0] == "this" || phrase[0] == "that") &&
        (phrase[1] == "thing" || phrase[1] == "one"))
        return resolvePronoun(phrase.first(1), expectation);

    Fits found = fitsLoosely(bare, scope_, expectation.excluded);
    // "My face" is not the clock's.
    if (found.things.empty() || (mine && !view_.isWithin(found.things.front(), PLAYER)))
        if (std::optional<NounList> body = resolveBody(phrase, expectation))
            return std::move(*body);
    if (found.things.empty() || (bare.size() == 1 && words::meansAll(bare.front().word) && found.quality < NAMED))
        return resolveUnnamed(phrase, expectation);
    // One buys what a shop has and sells what one has, whatever else goes by that name.
    const std::optional<ActionKind> behaviour = expectation.verb->action();
    const ThingId source = behaviour == ActionKind::Buy ? shopkeeperHere(view_) : expectation.source;
    const Place preferred = mine || behaviour == ActionKind::Sell ? PLAYER : source;
    const auto isElsewhere = [&](ThingId thing) { return !view_.isWithin(thing, preferred); };
    if (preferred && !std::ranges::all_of(found.things, isElsewhere))
        std::erase_if(found.things, isElsewhere);
    return {{{.candidates = std::move(found.things), .count = found.plural ? 0U : 1U, .noun = bare.back().word}},
            found.quality};
}

NounList NounResolver::resolveUnnamed(Tokens phrase, const Expectation& expectation) const {
    const bool mine = phrase.front() == "my";
    const Tokens bare = withoutDeterminers(phrase);
    std::optional<NounList> nouns = resolveLocated(mine ? phrase : bare, expectation);
    if (!nouns)
        nouns = resolveNounless(bare, expectation);
    if (!nouns && (!mine || !contains(view_.world().vocabulary.body, bare.front().word)))
        nouns = resolvePart(bare, expectation);
    return nouns ? std::move(*nouns) : resolveQuantified(bare, expectation);
}

NounList NounResolver::resolvePronoun(Tokens phrase, const Expectation& expectation) const {
    const std::string& word = phrase.front().word;
    const bool isIt = word == "it" || word == "that" || word == "this" || word == "itself";
    std::vector<ThingId> things = referentsOf(isIt ? "it" : word, expectation.excluded);
    // Two things that were taken one after the other are likelier to be dropped than a person is.
    const auto isHere = [&](ThingId thing) { return contains(scope_, thing); };
    if (!isIt && word != "him" && word != "her" && expectation.verb->person != ThingRef::Role::Item &&
        (things.empty() || !contains(referents_.them, things.front())) && referents_.lastTwo.size() == 2 &&
        std::ranges::all_of(referents_.lastTwo, isHere))
        things = referents_.lastTwo;
    if (things.empty())
        return {.fault = NounFault{NounFault::Kind::NoReferent, phrase, phrase, word == "it" ? it() : ThingId()}};
    const std::size_t count = isIt || things.size() == 1 ? 1 : 0;
    return {{{.candidates = std::move(things), .count = count, .isRanked = isIt}}, NAMED};
}

std::optional<NounList> NounResolver::resolveBody(Tokens phrase, const Expectation& expectation) const {
    const Vocabulary& vocabulary = view_.world().vocabulary;
    const bool isClothes = contains(vocabulary.clothes, phrase.back().word);
    if (!isClothes && !contains(vocabulary.body, phrase.back().word) && !contains(vocabulary.body, wordsOf(phrase)))
        return std::nullopt;
    Tokens owner = phrase.first(phrase.size() - 1);
    while (!owner.empty() &&
           contains(std::array{"left", "right", "own", "bare", "both", "the", "a", "of", "all"}, owner.back().word))
        owner = owner.first(owner.size() - 1);
    std::vector<ThingId> whose{PLAYER};
    if (owner.size() == 1 && (owner.front() == "his" || owner.front() == "her" || owner.front() == "their"))
        whose = referentsOf(owner.front() == "his" ? "him" : (owner.front() == "her" ? "her" : "them"));
    else if (!owner.empty() && (owner.size() > 1 || (owner.back() != "my" && owner.back() != "your")))
        whose = fits(withoutDeterminers(owner), scope_).things;
    else if (owner.empty() && isInView(view_, phrase))
        return std::nullopt;
    std::erase_if(whose, [&](ThingId thing) { return thing != PLAYER && !view_[thing].npc; });
    if (whose.empty())
        return std::nullopt;

    const bool dresses = expectation.verb->action() == ActionKind::Wear;
    std::vector<ThingId> garments =
        isClothes && whose.front() == PLAYER ? view_.contents(PLAYER) : std::vector<ThingId>();
    std::erase_if(garments, [&](ThingId thing) {
        return !view_[thing].traits.wearable || view_.is(thing, Aspect::Worn) == dresses;
    });
    if (!garments.empty())
        return NounList{{{.candidates = std::move(garments), .count = 0}}, NAMED};
    return NounList{{{.candidates = std::move(whose), .isBody = true}}, NAMED};
}

std::optional<NounList> NounResolver::resolvePart(Tokens phrase, const Expectation& expectation) const {
    const auto isPart = [&](const Token& token) { return contains(view_.world().vocabulary.parts, token.word); };
    const auto of = std::ranges::find_if(phrase, [](const Token& token) { return token == "of" || token == "on"; });
    Tokens whole;
    if (of != phrase.begin() && of != phrase.end() && isPart(*(of - 1)) &&
        std::none_of(phrase.begin(), of - 1, [](const Token& token) { return words::isPreposition(token.word); }))
        whole = {of + 1, phrase.end()};
    else if (isPart(phrase.back()))
        whole = phrase.first(phrase.size() - 1);
    else
        return std::nullopt;
    NounList nouns = whole.empty() ? NounList{{NounMatch{.candidates = scope_}}} : resolveSimple(whole, expectation);
    if (nouns.fault)
        return std::nullopt;
    // By itself, only a part that goes with a trait tells which thing is meant.
    const std::string& part = phrase.back().word;
    std::erase_if(nouns.meanings.front().candidates, [&](ThingId id) {
        const Thing& thing = view_[id];
        const bool hasIt = (part == "lid" && thing.traits.openable && thing.traits.container) ||
                           ((part == "lock" || part == "keyhole") && thing.key) ||
                           (part.starts_with("page") && !thing.readText.empty());
        return whole.empty() && !hasIt;
    });
    nouns.quality = NAMED - 1;
    return nouns.meanings.front().candidates.empty() ? std::nullopt : std::optional(nouns);
}

std::optional<NounList> NounResolver::resolveNounless(Tokens phrase, const Expectation& expectation) const {
    const std::string& first = phrase.front().word;
    if (const std::optional<Pronoun> whom = words::personMeantBy(first);
        whom && (phrase.size() == 1 || first == "whoever"))
        return peopleAmong(view_, scope_, *whom);
    if (phrase.size() > 1 && words::isVague(first) && !knows(first))
        return resolveSimple(phrase.subspan(1), expectation);
    const bool endsInPlaceholder = phrase.size() > 1 && words::isPlaceholder(phrase.back().word);
    if (words::meansAll(first) &&
        (phrase.size() == 1 || (endsInPlaceholder && withoutDeterminers(phrase.subspan(1)).size() == 1))) {
        std::vector<ThingId> things = first == "both" && referents_.them.size() == 2
                                          ? referentsOf("them")
                                          : everything(view_, scope_, expectation, actor_);
        if (things.empty())
            return NounList{.fault = NounFault{NounFault::Kind::NothingLeft, phrase, phrase}};
        return NounList{{{.candidates = std::move(things), .count = 0, .everything = true}}, NAMED};
    }
    if (endsInPlaceholder) {
        NounList nouns = resolveSimple(phrase.first(phrase.size() - 1), expectation);
        if (!nouns.fault && contains(std::array{"ones", "things"}, phrase.back().word))
            nouns.meanings.front().count = 0;
        return nouns;
    }
    if (phrase.size() == 2 && words::isPronoun(first) && words::meansAll(phrase.back().word))
        return resolveSimple(first == "it" ? phrase.subspan(1) : phrase.first(1), expectation);
    if (const std::vector<ThingId> others = othersOfItsKind();
        phrase.size() == 1 && first == "other" && !others.empty())
        return NounList{{{others}}, NAMED};
    return std::nullopt;
}

NounList NounResolver::resolveQuantified(Tokens phrase, const Expectation& expectation) const {
    const std::string& first = phrase.front().word;
    const bool all = words::meansAll(first);
    const std::optional<int> count = words::cardinal(first);
    // "Rat 2" is the second rat.
    const std::optional<int> label = all || count ? std::nullopt : parseInteger(phrase.back().word);
    const std::optional<int> position = label > 0 ? label : words::ordinal(first);
    const bool quantifies = all || count || position || words::meansAny(first) || first == "other";
    if (phrase.size() == 1 || !quantifies)
        return faultIn(phrase);

    NounList nouns = resolveSimple(phrase.subspan(label > 0 ? 0 : 1, phrase.size() - 1), expectation);
    if (nouns.fault)
        return nouns;
    NounMatch& meaning = nouns.meanings.front();
    std::vector<ThingId>& things = meaning.candidates;
    const auto size = static_cast<int>(things.size());
    if (position && !thingAt(view_, things, *position))
        return {.fault = NounFault{NounFault::Kind::NoSuchThing, phrase, phrase}};
    if (position)
        things = {thingAt(view_, things, *position)};
    else if (first == "other" && size > 1)
        std::erase(things, it());
    meaning.count = all ? 0 : static_cast<std::size_t>(std::max(count.value_or(1), 1));
    meaning.quantity = count;
    meaning.indifferent = count || words::meansAny(first);
    return nouns;
}

std::optional<NounList> NounResolver::resolveLocated(Tokens phrase, const Expectation& expectation) const {
    // "The goat's key" is the key that the goat has.
    if (const Fits owners =
            phrase.size() > 1 && phrase.front().word.ends_with('s') ? fits(phrase.first(1), scope_) : Fits();
        !owners.things.empty() && view_[owners.things.front()].npc)
        if (NounList owned =
                resolveSimple(phrase.subspan(1), {expectation.verb, owners.things.front(), expectation.excluded});
            !owned.fault && view_.isWithin(owned.meanings.front().candidates.front(), owners.things.front()))
            return owned;
    const auto link = std::ranges::find_if(phrase, [](const Token& token) { return words::isLocative(token.word); });
    if (link == phrase.begin() || phrase.end() - link < 2)
        return std::nullopt;
    const Fits holders = fits(withoutDeterminers({link + 1, phrase.end()}), scope_);
    if (holders.things.empty())
        return std::nullopt;
    const ThingId holder = holders.things.front();
    // Scenery holds nothing, but "the clock on the wall" and "the key on the floor" are fair to say.
    const bool holds = view_[holder].traits.container || view_[holder].traits.supporter || view_[holder].npc;
    NounList nouns =
        resolveSimple({phrase.begin(), link}, {expectation.verb, holds ? holder : ThingId(), expectation.excluded});
    if (!nouns.fault && (nouns.meanings.front().isBody ||
                         (holds ? !view_.isWithin(nouns.first(), holder) : view_.holds(nouns.first()))))
        return std::nullopt;
    nouns.quality = std::min(nouns.quality, NAMED);
    return nouns;
}

std::vector<ThingId> NounResolver::referentsOf(std::string_view pronoun, ThingId excluded) const {
    std::vector<ThingId> things = referents_.them;
    Pronoun kind = Pronoun::They;
    if (pronoun == "him" || pronoun == "her") {
        kind = pronoun == "him" ? Pronoun::He : Pronoun::She;
        things = {pronoun == "him" ? referents_.him : referents_.her};
    } else if (pronoun == "it") {
        kind = Pronoun::It;
        things = referents_.it;
        if (things.size() > 1 || referents_.itBefore)
            std::erase(things, excluded);
        if (things.empty())
            things = {referents_.itBefore};
    }
    std::erase_if(things, [&](ThingId thing) { return !contains(scope_, thing); });
    if (!things.empty())
        return things;
    if (kind == Pronoun::It)
        return isFighting(view_) ? std::vector{foesHere(view_).front()} : things;
    for (const ThingId thing : scope_)
        if (view_[thing].npc && answersTo(view_[thing], kind))
            things.push_back(thing);
    return things.size() == 1 ? things : std::vector<ThingId>{};
}

std::vector<ThingId> NounResolver::othersOfItsKind() const {
    std::vector<ThingId> others;
    if (!it())
        return others;
    for (const ThingId thing : scope_)
        for (const Name::Word& word : view_[it()].name.words())
            if (thing != it() && word.fit == Name::Fit::Noun && view_[thing].name.fit(word.text) == word.fit)
                addOnce(others, thing);
    return others;
}

NounResolver::Fits NounResolver::fitsLoosely(Tokens phrase, std::span<const ThingId> things, ThingId excluded) const {
    Fits found = fits(phrase, things, excluded);
    if (!found.things.empty())
        return found;
    if (phrase.size() == 1 && phrase.front() == "light") {
        std::ranges::copy_if(things, std::back_inserter(found.things),
                             [&](ThingId thing) { return view_[thing].traits.light && thing != excluded; });
        return {std::move(found.things), NAMED};
    }
    if (const std::optional<Direction> way = phrase.size() > 1 ? parseDirection(phrase.front().word) : std::nullopt) {
        found = fits(phrase.subspan(1), things, excluded);
        const ExitId exit = view_.exitToward(*way);
        std::erase_if(found.things,
                      [&](ThingId thing) { return !exit || (view_[exit].door != thing && view_[exit].via != thing); });
        if (!found.things.empty())
            return found;
    }
    // A word that picks out something else, as "red" does the red ball, is not lent to this thing by its prose.
    const Token& first = phrase.front();
    if (phrase.size() == 1 || knows(first.word) || words::isSmall(first.word) || words::isPreposition(first.word) ||
        !canSee(view_))
        return found;
    found = fitsLoosely(phrase.subspan(1), things, excluded);
    const std::vector<std::string> inView = wordsInView(view_);
    std::erase_if(found.things, [&](ThingId thing) {
        const bool inRoom = view_[thing].traits.listed ? mentionsPhrase(join(inView, " "), wordsOf(phrase))
                                                       : contains(inView, first.word);
        // What has rust on it is rusty.
        return !inRoom &&
               std::ranges::none_of(foldedWords(narrate(view_, view_[thing].description, {thing}).plain()),
                                    [&](const std::string& word) { return first == word || first == word + "y"; });
    });
    found.quality = std::min(found.quality, NAMED);
    return found;
}

NounResolver::Fits NounResolver::fits(Tokens phrase, std::span<const ThingId> things, ThingId excluded) const {
    Fits best;
    for (const ThingId thing : things) {
        const Name& name = view_[thing].name;
        Name::Fit strongest = Name::Fit::None;
        const bool allFit = thing != excluded && std::ranges::all_of(phrase, [&](const Token& token) {
                                const Name::Fit fit = name.fit(token.word);
                                strongest =
                                    std::max(strongest, words::isDeterminer(token.word) ? Name::Fit::None : fit);
                                return fit != Name::Fit::None ||
                                       (&token != &phrase.back() && (token == "of" || token == "the" || token == ","));
                            });
        if (!allFit || strongest == Name::Fit::None)
            continue;
        // The whole name beats a noun, that a plural, and that an adjective. Of equals, the backdrop loses.
        const int rank =
            isWholeName(name, phrase) && strongest == Name::Fit::Noun && view_[thing].kind != Thing::Kind::Scenery
                ? static_cast<int>(Name::Fit::Noun) + 1
                : static_cast<int>(strongest);
        const int quality = rank * 2 + (view_.placeOf(thing) || view_[thing].traits.door ? 1 : 0);
        if (quality > best.quality)
            best = {{}, quality, strongest == Name::Fit::Plural};
        if (quality == best.quality)
            best.things.push_back(thing);
    }
    return best;
}

std::vector<ThingId> NounResolver::bestFits(Tokens phrase, std::span<const ThingId> things) const {
    return fitsLoosely(withoutDeterminers(phrase), things).things;
}

bool NounResolver::namesThingHere(std::string_view word) const {
    return std::ranges::any_of(scope_, [&](ThingId thing) {
        return view_.placeOf(thing) && thing != PLAYER && Name::names(view_[thing].name.fit(word));
    });
}

bool NounResolver::knows(std::string_view word) const {
    return std::ranges::any_of(scope_, [&](ThingId thing) { return view_[thing].name.fit(word) != Name::Fit::None; });
}

NounList NounResolver::faultIn(Tokens phrase) const {
    const Token* unknown =
        findIf(phrase, [&](const Token& token) { return !knows(token.word) && !words::isSmall(token.word); });
    return {.fault = unknown ? NounFault{NounFault::Kind::UnknownWord, phrase, {unknown, 1}}
                             : NounFault{NounFault::Kind::NoSuchThing, phrase, phrase}};
}

} // namespace fogwalk::parser
