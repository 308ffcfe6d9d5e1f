#include "core/ui/debug/Debugger.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/Effect.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/debug/ConditionText.hpp"
#include "core/ui/debug/StateText.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace fogwalk {
namespace {

constexpr std::string_view DEBUG_USAGE = "debug teleport ROOM: go there\n"
                                         "debug fetch ITEM: hold it\n"
                                         "debug state: all that has changed since the start\n"
                                         "debug fog: lift the fog from the map, or bring it back\n"
                                         "debug trace: say after each turn which rules fired, and why others did not\n"
                                         "debug trace WORD: only the rules with that in their id; off stops it\n"
                                         "debug why RULE: what keeps it from firing now";

/// The author has named something that is not there.
struct UnknownEntry : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The one of `entries` that has the id `wanted`, in any case and with spaces for underscores. Throws UnknownEntry.
template <class Entries, class IdOf>
auto entryCalled(std::string_view wanted, std::string_view kind, const Entries& entries, IdOf idOf) {
    std::string id = fold(wanted);
    std::ranges::replace(id, ' ', '_');
    Suggestion suggestion(id);
    for (const auto entry : entries) {
        if (idOf(entry) == id)
            return entry;
        suggestion.consider(idOf(entry));
    }
    throw UnknownEntry(wanted.empty() ? fmt::format("Add the id of the {}.", kind)
                                      : fmt::format("There is no {} `{}`{}", kind, wanted, suggestion.hint(".")));
}

/// Why `rule` is not ready; empty if it is.
std::string hindranceTo(const StateView& stateView, const Rule& rule, Objects objects) {
    if (rule.once && stateView.get(field::DONE, rule.once))
        return "it is `once`, and has fired";
    const Condition* unmet = unmetPartOf(stateView, rule.test, objects);
    return unmet ? fmt::format("`{}` does not hold", conditionText(stateView, *unmet)) : "";
}

std::string mismatchText(const StateView& stateView, const ActionPattern& when, Mismatch mismatch) {
    const auto things = [&](const std::vector<ThingId>& ids) {
        return mapped(ids, [&](ThingId id) { return stateView.writtenId(id); });
    };
    const auto wanting = [](std::string_view key, const std::vector<std::string>& values) {
        return fmt::format("it waits for `{}: {}`", key, join(values, " or "));
    };
    switch (mismatch) {
    case Mismatch::Verb:
        return wanting("verb", mapped(when.verbs, [&](VerbId verb) { return stateView[verb].id; }));
    case Mismatch::Item:
        return wanting("item", things(when.items));
    case Mismatch::Target:
        return wanting("target", things(when.targets));
    case Mismatch::Npc:
        return wanting("npc", things(when.npcs));
    case Mismatch::Room:
        return wanting("room", mapped(when.rooms, [&](RoomId room) { return stateView[room].id; }));
    case Mismatch::Direction:
        return wanting("direction",
                       mapped(when.directions, [](Direction way) { return std::string(DIRECTIONS[way]); }));
    case Mismatch::Actor:
        return wanting("actor", things(when.actors.empty() ? std::vector{PLAYER} : when.actors));
    case Mismatch::Dark:
        return wanting("dark", {"true"});
    case Mismatch::Distance:
        return wanting("far", {"true"});
    case Mismatch::Exception:
        return "the command is one of its exceptions";
    case Mismatch::Words:
        return wanting("words", when.words);
    case Mismatch::Manner:
        return wanting("manner", mapped(when.manners,
                                        [&](MannerId manner) { return stateView.world().vocabulary.nameOf(manner); }));
    case Mismatch::Overtaken:
        return "an earlier rule replaces the action";
    case Mismatch::None:
        break;
    }
    return "";
}

std::string fateOf(const StateView& stateView, RuleId id, Mismatch mismatch, Objects objects) {
    const Rule& rule = stateView.world().rules[id];
    const std::string cause = mismatch == Mismatch::None
                                  ? hindranceTo(stateView, rule, objects)
                                  : mismatchText(stateView, std::get<ActionPattern>(rule.when), mismatch);
    return cause.empty() ? fmt::format("`{}` fires.", rule.id) : fmt::format("`{}` does not fire: {}.", rule.id, cause);
}

std::string explainRule(const StateView& stateView, std::string_view name) {
    const auto& rules = stateView.world().rules;
    const Rule& rule = rules[entryCalled(name, "rule", rules, [&](RuleId id) { return rules[id].id; })];
    const std::string cause = hindranceTo(stateView, rule, {});
    return cause.empty() ? fmt::format("`{}` is ready, and waits only for its `when`.", rule.id)
                         : fmt::format("`{}` cannot fire now: {}.", rule.id, cause);
}

Outcome teleportTo(Game& game, std::string_view name) {
    const StateView stateView = game.view();
    const RoomId room = entryCalled(name, "room", stateView.rooms(), [&](RoomId id) { return stateView[id].id; });
    return game.apply({{effect::Move{{PLAYER}, {room}}}});
}

Outcome fetchItem(Game& game, std::string_view name) {
    const auto& things = game.world().things;
    const ThingId item = entryCalled(name, "item", things, [&](ThingId id) {
        return things[id].kind == Thing::Kind::Item && !things[id].traits.door ? things[id].id : "?";
    });
    Outcome outcome = game.apply({{effect::Move{{item}, {{}, {PLAYER}}, 1}}});
    outcome.events.emplace(outcome.events.begin(),
                           StyledText(fmt::format("You hold `{}`.", things[item].id), Style::Note));
    return outcome;
}

/// The first word of `text`, folded, and the rest.
std::pair<std::string, std::string_view> headAndRest(std::string_view text) {
    const std::string_view head = trim(text).substr(0, trim(text).find(' '));
    return {fold(head), trim(trim(text).substr(head.size()))};
}

} // namespace

std::optional<std::string_view> Debugger::commandIn(std::string_view line) {
    const auto [head, rest] = headAndRest(line);
    return head == "debug" ? std::optional(rest) : std::nullopt;
}

Status Debugger::run(std::string_view command, Game& game, Presenter& presenter) {
    const auto [verb, name] = headAndRest(command);
    try {
        if (verb == "teleport" || verb == "fetch") {
            presenter.show((verb == "fetch" ? fetchItem(game, name) : teleportTo(game, name)).events);
        } else if (verb == "state") {
            presenter.print(stateText(game.view()), Style::Note);
        } else if (verb == "fog") {
            liftsFog_ = !liftsFog_;
            presenter.print(liftsFog_ ? "The fog is lifted from the map." : "The fog is back.", Style::Note);
        } else if (verb == "trace") {
            presenter.print(switchTrace(name, game), Style::Note);
        } else if (verb == "why") {
            presenter.print(explainRule(game.view(), name), Style::Note);
        } else {
            presenter.print(DEBUG_USAGE, Style::Note);
            return verb.empty() ? Status::Ok : Status::NotUnderstood;
        }
    } catch (const UnknownEntry& error) {
        presenter.print(error.what(), Style::Warning);
        return Status::NotUnderstood;
    }
    return Status::Ok;
}

void Debugger::attachTo(Game& game) {
    if (!traced_)
        return game.trace(nullptr);
    game.trace([this, filter = *traced_](const StateView& stateView, RuleId rule, Mismatch mismatch, Objects objects) {
        if (stateView.world().rules[rule].id.find(filter) != std::string::npos)
            trace_.push_back(fateOf(stateView, rule, mismatch, objects));
    });
}

StyledText Debugger::takeTrace() {
    if (!traced_)
        return {};
    return StyledText(trace_.empty() ? "No rule is about that." : join(std::exchange(trace_, {}), "\n"), Style::Note);
}

std::string Debugger::switchTrace(std::string_view filter, Game& game) {
    const bool stops = filter == "off" || (filter.empty() && traced_);
    traced_ = stops ? std::nullopt : std::optional(filter == "on" ? "" : fold(filter));
    attachTo(game);
    return stops ? "Rules are no longer traced." : "Rules are traced.";
}

} // namespace fogwalk
