#include "core/parser/Trials.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Action.hpp"

namespace fogwalk {
namespace {

/// The most readings that are tried to settle one doubt.
constexpr std::size_t MOST_TRIALS = 64;
constexpr int IMPOSSIBLE = std::numeric_limits<int>::max();
/// A refusal that the author wrote is more likely to be what was meant than a standard one.
constexpr int FORESEEN = IMPOSSIBLE - 1;

std::vector<ThingId> withEffortUpTo(int most, const std::vector<ThingId>& things, const std::vector<int>& efforts) {
    std::vector<ThingId> kept;
    for (std::size_t i = 0; i < things.size(); ++i)
        if (efforts[i] <= most)
            kept.push_back(things[i]);
    return kept.empty() ? things : kept;
}

} // namespace

std::vector<Command> commandsFor(const World& world, const ParsedCommand& parsed) {
    const auto commandOn = [&](ThingId item, ThingId target) {
        const auto count = parsed.counts.find(item);
        return commandFor(world, {parsed.verb, item, target, parsed.direction, parsed.words,
                                  count == parsed.counts.end() ? std::nullopt : std::optional(count->second)});
    };
    if (parsed.exit)
        return {command::Move{.exit = parsed.exit}};
    if (parsed.items.empty())
        return {commandOn({}, parsed.target)};
    if (world.verbs[parsed.verb].action() == ActionKind::Combine && parsed.items.size() > 1)
        return {commandOn(parsed.items[0], parsed.items[1])};
    return mapped(parsed.items, [&](ThingId item) { return commandOn(item, parsed.target); });
}

bool Trials::makesSense(const ParsedCommand& parsed) const {
    return !game_.view()[parsed.verb].isAction() || play(parsed).outcome.accepted;
}

std::vector<ThingId> Trials::possible(const std::vector<ThingId>& things, const Doubt& doubt) const {
    return withEffortUpTo(FORESEEN - 1, things, effortsOf(things, doubt));
}

std::vector<ThingId> Trials::easiest(const std::vector<ThingId>& things, const Doubt& doubt) const {
    const std::vector<int> efforts = effortsOf(things, doubt);
    return withEffortUpTo(std::ranges::min(efforts), things, efforts);
}

bool Trials::areAlike(const std::vector<ThingId>& things, const Doubt& doubt) const {
    if (!isWorthTrying(things, doubt))
        return false;
    const auto isSame = [](const Result& a, const Result& b) {
        return a.state == b.state && a.outcome.events == b.outcome.events;
    };
    const std::vector<Result> first = playWith(things.front(), doubt);
    return std::all_of(things.begin() + 1, things.end(),
                       [&](ThingId thing) { return std::ranges::equal(playWith(thing, doubt), first, isSame); });
}

Trials::Result Trials::play(const ParsedCommand& parsed) const {
    Game copy(game_.snapshot());
    Outcome outcome = copy.execute(commandsFor(copy.world(), parsed).front());
    return {std::move(outcome), copy.state()};
}

std::vector<Trials::Result> Trials::playWith(ThingId thing, const Doubt& doubt) const {
    constexpr std::array<ThingId, 1> NO_OTHER{};
    return mapped(doubt.others.empty() ? NO_OTHER : doubt.others, [&](ThingId other) {
        ParsedCommand trial = doubt.command;
        trial.items = {doubt.aboutItem ? thing : other};
        trial.target = doubt.aboutItem ? other : thing;
        return play(trial);
    });
}

std::vector<int> Trials::effortsOf(const std::vector<ThingId>& things, const Doubt& doubt) const {
    return mapped(things, [&, tried = isWorthTrying(things, doubt)](ThingId thing) {
        int least = IMPOSSIBLE;
        for (const Result& result : tried ? playWith(thing, doubt) : std::vector<Result>())
            if (const Outcome& outcome = result.outcome; outcome.accepted || outcome.foreseen)
                least = std::min(least, outcome.accepted ? outcome.implicitSteps : FORESEEN);
        return least;
    });
}

bool Trials::isWorthTrying(const std::vector<ThingId>& things, const Doubt& doubt) const {
    return things.size() > 1 && things.size() * std::max<std::size_t>(doubt.others.size(), 1) <= MOST_TRIALS &&
           game_.view()[doubt.command.verb].isAction();
}

} // namespace fogwalk
