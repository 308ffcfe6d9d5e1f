#include "core/parser/DryRunner.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Action.hpp"
#include "core/game/Rules.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/parser/Conversation.hpp"

namespace fogwalk::parser {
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
        command::Interact typed{
            parsed.verb,      item,         target,
            parsed.direction, parsed.words, count == parsed.counts.end() ? std::nullopt : std::optional(count->second),
            parsed.manner};
        return parsed.actor ? Command(command::Order{std::move(typed), parsed.actor, parsed.exit})
                            : commandFor(world, std::move(typed));
    };
    if (parsed.exit && !parsed.actor)
        return {command::Move{.exit = parsed.exit, .manner = parsed.manner}};
    if (parsed.items.empty())
        return {commandOn({}, parsed.target)};
    if (world.verbs[parsed.verb].action() == ActionKind::Combine && parsed.items.size() > 1)
        return {commandOn(parsed.items[0], parsed.items[1])};
    return mapped(parsed.items, [&](ThingId item) { return commandOn(item, parsed.target); });
}

Action actionFor(const StateView& view, const ParsedCommand& parsed) {
    return actionOf(view, commandsFor(view.world(), parsed).front());
}

DryRunner::Sense DryRunner::senseOf(const ParsedCommand& parsed) const {
    const StateView view = game_.view();
    const Verb& verb = view[parsed.verb];
    if (!verb.isAction())
        return Sense::Answered;
    const Outcome outcome = play(parsed).outcome;
    const bool borrows =
        verb.standard && verb.action() == ActionKind::Reply && !concernsParticularRule(view, actionFor(view, parsed));
    if (!outcome.accepted && outcome.foreseen)
        return borrows ? Sense::Borrowed : Sense::Foreseen;
    const bool speaks = (verb.action() == ActionKind::Ask || verb.action() == ActionKind::Tell) && !parsed.actor;
    const bool isIdle = speaks ? !isHeeded(view, parsed)
                               : verb.action() == ActionKind::Reply && comesToNothing(view, actionFor(view, parsed));
    if (!verb.standard)
        return outcome.accepted ? Sense::Done : Sense::OwnReply;
    if (!outcome.accepted)
        return hasUsualResult(view, actionFor(view, parsed)) ? Sense::Hindered : Sense::Refused;
    if (isIdle)
        return Sense::Idle;
    return borrows ? Sense::Borrowed : Sense::Done;
}

bool DryRunner::costsSomething(const ParsedCommand& parsed) const {
    const StateView before = game_.view();
    if (!before[parsed.verb].isAction())
        return false;
    Game copy(game_.snapshot());
    for (const Command& command : commandsFor(copy.world(), parsed))
        copy.execute(command);
    const StateView after = copy.view();
    std::vector<ThingId> held = before.contents(PLAYER);
    for (std::size_t next = 0; next < held.size(); ++next)
        append(held, before.contents(held[next]));
    // What is picked up only to be eaten or thrown away is lost as well.
    std::ranges::copy_if(parsed.items, std::back_inserter(held), [&](ThingId item) {
        return !before[item].traits.fixed && !before[item].fighter && !after.roomOf(item) &&
               !before[item].traits.stackable;
    });
    const auto isLost = [&](ThingId thing) {
        return !after.isWithin(thing, PLAYER) || after.countOf(thing) < before.countOf(thing);
    };
    return std::ranges::any_of(held, isLost) || after.get(field::MONEY) < before.get(field::MONEY);
}

std::vector<ThingId> DryRunner::possible(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const {
    return withEffortUpTo(FORESEEN - 1, things, effortsOf(things, ambiguity));
}

std::vector<ThingId> DryRunner::easiest(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const {
    std::vector<int> efforts = effortsOf(things, ambiguity);
    // Where nothing would come of it with any of them, the author's refusal also goes before a standard reply.
    const auto doesSomething = [&](ThingId thing) {
        return findIf(playWith(thing, ambiguity),
                      [](const Result& result) { return result.outcome.accepted && !result.isIdle; }) != nullptr;
    };
    if (contains(efforts, FORESEEN) && std::ranges::none_of(things, doesSomething))
        std::ranges::replace_if(
            efforts, [](int effort) { return effort != FORESEEN; }, IMPOSSIBLE);
    return withEffortUpTo(std::ranges::min(efforts), things, efforts);
}

bool DryRunner::areAlike(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const {
    if (!isWorthTrying(things, ambiguity))
        return false;
    const auto isSame = [](const Result& a, const Result& b) {
        return a.state == b.state && a.outcome.events == b.outcome.events;
    };
    const std::vector<Result> first = playWith(things.front(), ambiguity);
    return std::all_of(things.begin() + 1, things.end(),
                       [&](ThingId thing) { return std::ranges::equal(playWith(thing, ambiguity), first, isSame); });
}

DryRunner::Result DryRunner::play(const ParsedCommand& parsed) const {
    Game copy(game_.snapshot());
    Outcome outcome = copy.execute(commandsFor(copy.world(), parsed).front());
    return {std::move(outcome), copy.state()};
}

std::vector<DryRunner::Result> DryRunner::playWith(ThingId thing, const Ambiguity& ambiguity) const {
    constexpr std::array<ThingId, 1> NO_OTHER{};
    return mapped(ambiguity.others.empty() ? NO_OTHER : ambiguity.others, [&](ThingId other) {
        ParsedCommand trial = ambiguity.command;
        trial.items = {ambiguity.aboutItem ? thing : other};
        trial.target = ambiguity.aboutItem ? other : thing;
        Result result = play(trial);
        const StateView view = game_.view();
        result.isIdle = view[trial.verb].action() == ActionKind::Reply && comesToNothing(view, actionFor(view, trial));
        return result;
    });
}

std::vector<int> DryRunner::effortsOf(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const {
    return mapped(things, [&, tried = isWorthTrying(things, ambiguity)](ThingId thing) {
        int least = IMPOSSIBLE;
        for (const Result& result : tried ? playWith(thing, ambiguity) : std::vector<Result>())
            if (const Outcome& outcome = result.outcome; outcome.accepted || outcome.foreseen)
                least = std::min(least, outcome.accepted ? outcome.implicitSteps : FORESEEN);
        return least;
    });
}

bool DryRunner::isWorthTrying(const std::vector<ThingId>& things, const Ambiguity& ambiguity) const {
    return things.size() > 1 && things.size() * std::max<std::size_t>(ambiguity.others.size(), 1) <= MOST_TRIALS &&
           game_.view()[ambiguity.command.verb].isAction();
}

} // namespace fogwalk::parser
