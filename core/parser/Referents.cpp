#include "core/parser/Referents.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

bool canBeIt(const Thing& thing) {
    return !thing.npc || answersTo(thing, Pronoun::It);
}

/// The things in scope that `text` names: by their whole names, or by a noun that is part of no such name.
std::vector<ThingId> namedIn(const StateView& view, std::string_view text) {
    const std::string words = join(foldedWords(text), " ");
    std::vector<ThingId> whole;
    std::vector<std::pair<ThingId, std::string_view>> partly;
    for (const ThingId thing : thingsInScope(view)) {
        const Name& name = view[thing].name;
        const Name::Word* noun =
            findIf(name.words(), [](const Name::Word& word) { return word.fit == Name::Fit::Noun; });
        if (thing == PLAYER || !noun || contains(view.world().scenery, thing) || !mentionsPhrase(words, noun->text))
            continue;
        if (mentionsPhrase(words, join(foldedWords(name.text), " ")))
            whole.push_back(thing);
        else
            partly.emplace_back(thing, noun->text);
    }
    std::vector<ThingId> named = whole;
    for (const auto& entry : partly)
        if (!findIf(whole, [&](ThingId other) { return view[other].name.fit(entry.second) != Name::Fit::None; }))
            named.push_back(entry.first);
    return named;
}

/// Lets "him", "her" and "them" stand for those of `named` that they fit, and leaves those that can be "it".
void assignPeople(const StateView& view, std::vector<ThingId>& named, Referents& referents) {
    for (const ThingId thing : named) {
        if (view[thing].name.pronoun == Pronoun::He && !(referents.him && isInScope(view, referents.him)))
            referents.him = thing;
        if (view[thing].name.pronoun == Pronoun::She && !(referents.her && isInScope(view, referents.her)))
            referents.her = thing;
    }
    std::erase_if(named, [&](ThingId thing) { return !canBeIt(view[thing]); });
}

/// Adds what the answer to the player's own command has named. What it has brought to light comes before its objects.
void followOwnAnswer(const StateView& view, const Story::Answer& answer, Referents& referents) {
    std::vector<ThingId> named = namedIn(view, answer.said);
    assignPeople(view, named, referents);
    std::erase_if(named, [&](ThingId thing) { return contains(referents.it, thing); });
    const auto known = std::ranges::stable_partition(
        named, [&](ThingId thing) { return !answer.showsRoom && !contains(referents.lastScope, thing); });
    if (named.size() > 1 || (named.size() == 1 && view[named.front()].name.plural))
        if (referents.them.empty() || known.begin() != named.begin())
            referents.them.assign(named.begin(), known.begin() == named.begin() ? named.end() : known.begin());
    if (!referents.it.empty() && !isInScope(view, referents.it.front()))
        referents.it.resize(named.empty() ? 1 : 0);
    referents.it.insert(referents.it.begin(), named.begin(), known.begin());
    append(referents.it, known);
}

/// Puts what a later answer has named first. An obstacle that it has named takes the place of all else.
void followLaterAnswer(const StateView& view, const Story::Answer& answer, Referents& referents) {
    std::vector<ThingId> named = namedIn(view, answer.said.substr(0, answer.said.find('\n')));
    assignPeople(view, named, referents);
    if (named.empty())
        return;
    referents.itBefore = referents.it.empty() ? ThingId() : referents.it.front();
    for (const ThingId earlier : answer.isRefusal ? std::vector<ThingId>() : referents.it)
        addOnce(named, earlier);
    referents.it = std::move(named);
}

/// Lets "it" stand for the one thing that a room has just listed, unless what it stood for has come along.
void followRoom(const StateView& view, Referents& referents) {
    std::vector<ThingId> listed = canSee(view) ? listedIn(view, view.here()) : std::vector<ThingId>();
    std::erase_if(listed, [&](ThingId thing) { return thing == PLAYER || !canBeIt(view[thing]); });
    if (listed.size() == 1 && (referents.it.empty() || !isInScope(view, referents.it.front())))
        referents.it = listed;
}

} // namespace

bool answersTo(const Thing& thing, Pronoun pronoun) {
    return thing.name.pronoun == pronoun ||
           (thing.npc && thing.name.pronoun == Pronoun::They && pronoun != Pronoun::It);
}

void Referents::notice(const StateView& view, std::span<const ThingId> things, ThingId target) {
    bool isFirst = true;
    itBefore = {};
    if (things.size() == 1 && things.front() == PLAYER)
        it.clear();
    // The first object comes last, as it has the last word.
    for (const ThingId id : {target, things.empty() ? ThingId() : things.back()}) {
        if (!id || id == PLAYER)
            continue;
        const Thing& thing = view[id];
        if (answersTo(thing, Pronoun::He))
            him = id;
        if (answersTo(thing, Pronoun::She))
            her = id;
        if (answersTo(thing, Pronoun::They))
            them = {id};
        if (canBeIt(thing) && std::exchange(isFirst, false))
            it.clear();
        if (canBeIt(thing))
            it.insert(it.begin(), id);
    }
    if (things.size() > 1)
        them.assign(things.begin(), things.end());
    if (!isFirst && (lastTwo.empty() || lastTwo.back() != it.front())) {
        if (lastTwo.size() == 2)
            lastTwo.erase(lastTwo.begin());
        lastTwo.push_back(it.front());
    }
}

void Referents::follow(const StateView& view, const Story& story) {

    const std::size_t oldest = story.last() < Story::KEPT ? 0 : story.last() - Story::KEPT + 1;
    for (std::size_t number = std::max(nextAnswer, oldest); number <= story.last(); ++number) {
        const Story::Answer& answer = story[number];
        if (number == nextAnswer && !lastScope.empty())
            followOwnAnswer(view, answer, *this);
        else if (!answer.showsRoom)
            followLaterAnswer(view, answer, *this);
        if (answer.showsRoom)
            followRoom(view, *this);
    }
    if (!it.empty() && !isInScope(view, it.front()))
        it.resize(1);
    nextAnswer = story.last() + 1;
    lastScope.clear();
}

} // namespace fogwalk::parser
