#include "core/ui/menus/CommandWriter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Pathfinder.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/menus/Features.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

/// How far before its end a walk is searched for a room whose name tells it from all others.
constexpr std::size_t MOST_SPELT_STEPS = 12;

/// Whether it makes no difference which of the two a command is about.
bool areInterchangeable(const StateView& view, ThingId one, ThingId other) {
    const auto traitsOf = [&](ThingId thing) {
        return std::tuple(view[thing].prototype, view.placeOf(thing), view.is(thing, Aspect::Worn),
                          view.is(thing, Aspect::Open), view.is(thing, Aspect::SwitchedOn));
    };
    return one == other || (traitsOf(one) == traitsOf(other) && view[one].kind != Thing::Kind::Creature &&
                            view.isEmpty(one) && view.isEmpty(other));
}

} // namespace

const std::string& CommandWriter::nameOf(ThingId thing) const {
    const auto [entry, isNew] = names_.try_emplace(thing);
    if (isNew)
        entry->second = findName(thing);
    return entry->second;
}

std::string CommandWriter::toDo(std::string_view label, ThingId thing, int count) const {
    return count == 1 ? fmt::format("{} {}", fold(label), nameOf(thing))
                      : fmt::format("{} {} {}", fold(label), count, view_[thing].name.pluralText());
}

std::string CommandWriter::toUse(const Ability& ability, ThingId target) const {
    const std::vector<Pattern>& patterns = view_[ability.verb].patterns;
    if (patterns.empty() || patterns.front().parts.front().choices.empty())
        return "";
    const std::vector<std::vector<std::string>>& runs = patterns.front().parts.front().choices;
    const std::vector<std::string> own = foldedWords(ability.name);
    const std::string verb = join(contains(runs, own) ? own : runs.front(), " ");
    return target ? verb + " " + nameOf(target) : verb;
}

std::string CommandWriter::toReach(RoomId room) const {
    const auto goingTo = [&](RoomId goal) { return message(view_, "commandGoTo"_msg, view_[goal].name).plain(); };
    const Pathfinder paths(view_);
    std::optional<std::vector<ExitId>> way = paths.wayTo(std::array{room});
    if (const ExitId last = way ? ExitId() : paths.entranceTo(room)) {
        way = paths.wayTo(std::array{view_[last].from});
        if (way)
            way->push_back(last);
    }
    if (!way || way->empty())
        return view_.hasVisited(room) ? goingTo(room) : "";

    const auto isNamedAlone = [&](RoomId each) {
        return view_.hasVisited(each) &&
               parser::destinationsCalled(view_, parser::tokenise(view_[each].name)) == std::vector{each};
    };
    std::vector<std::string> steps;
    for (std::size_t left = way->size(); left > 0; --left) {
        const Exit& exit = view_[(*way)[left - 1]];
        const bool isByName = left > 1 && steps.size() < MOST_SPELT_STEPS && isNamedAlone(exit.to);
        steps.push_back(isByName ? goingTo(exit.to) : exit.label);
        if (isByName)
            break;
    }
    std::ranges::reverse(steps);
    return join(steps, ". ");
}

std::string CommandWriter::findName(ThingId thing) const {
    const Name& name = view_[thing].name;
    if (!contains(nouns_.scope(), thing) || view_.get(field::ORDINAL, thing) > 0 ||
        hasFeature(view_, thing, Feature::Stock))
        return bareName(view_, thing).plain();

    std::vector<std::string> phrases{name.text};
    for (const Name::Word& word : name.words())
        if (word.fit == Name::Fit::Noun)
            phrases.push_back(word.text);
    const auto isLike = [&](ThingId other) { return areInterchangeable(view_, thing, other); };
    for (const std::string& phrase : phrases)
        if (const std::vector<ThingId> meant = thingsCalled(phrase);
            !meant.empty() && std::ranges::all_of(meant, isLike))
            return phrase;

    for (const std::string& phrase : phrases) {
        const std::vector<ThingId> meant = thingsCalled(phrase);
        if (!contains(meant, thing))
            continue;
        const auto isRivalInHand = [&](ThingId other) { return view_.isWithin(other, PLAYER) && !isLike(other); };
        if (view_.isWithin(thing, PLAYER) && !findIf(meant, isRivalInHand))
            return "my " + phrase;
        return fmt::format("{} {}", phrase, std::ranges::find(meant, thing) - meant.begin() + 1);
    }
    return name.text;
}

std::vector<ThingId> CommandWriter::thingsCalled(std::string_view phrase) const {
    const std::vector<parser::Token> tokens = parser::tokenise(phrase);
    return tokens.empty() ? std::vector<ThingId>() : nouns_.bestFits(tokens, nouns_.scope());
}

} // namespace fogwalk
