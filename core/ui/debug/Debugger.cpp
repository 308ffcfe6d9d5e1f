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
std::string hindranceTo(const Scene& scene, const Rule& rule, Objects objects) {
    if (rule.once && scene.get(field::DONE, rule.once))
        return "it is `once`, and has fired";
    const Condition* unmet = unmetPartOf(scene, rule.test, objects);
    return unmet ? fmt::format("`{}` does not hold", conditionText(scene, *unmet)) : "";
}

std::string misfitText(const Scene& scene, const ActionPattern& when, Misfit misfit) {
    const auto things = [&](const std::vector<ThingId>& ids) {
        return mapped(ids, [&](ThingId id) { return scene.writtenId(id); });
    };
    const auto wanting = [](std::string_view key, const std::vector<std::string>& values) {
        return fmt::format("it waits for `{}: {}`", key, join(values, " or "));
    };
    switch (misfit) {
    case Misfit::Verb:
        return wanting("verb", mapped(when.verbs, [&](VerbId verb) { return scene[verb].id; }));
    case Misfit::Item:
        return wanting("item", things(when.items));
    case Misfit::Target:
        return wanting("target", things(when.targets));
    case Misfit::Npc:
        return wanting("npc", things(when.npcs));
    case Misfit::Room:
        return wanting("room", mapped(when.rooms, [&](RoomId room) { return scene[room].id; }));
    case Misfit::Direction:
        return wanting("direction", {std::string(DIRECTIONS[when.direction.value_or(Direction::In)])});
    case Misfit::Words:
        return wanting("words", when.words);
    case Misfit::Overtaken:
        return "an earlier rule replaces the action";
    case Misfit::None:
        break;
    }
    return "";
}

std::string fateOf(const Scene& scene, RuleId id, Misfit misfit, Objects objects) {
    const Rule& rule = scene.world().rules[id];
    const std::string cause = misfit == Misfit::None ? hindranceTo(scene, rule, objects)
                                                     : misfitText(scene, std::get<ActionPattern>(rule.when), misfit);
    return cause.empty() ? fmt::format("`{}` fires.", rule.id) : fmt::format("`{}` does not fire: {}.", rule.id, cause);
}

std::string explainRule(const Scene& scene, std::string_view name) {
    const auto& rules = scene.world().rules;
    const Rule& rule = rules[entryCalled(name, "rule", rules, [&](RuleId id) { return rules[id].id; })];
    const std::string cause = hindranceTo(scene, rule, {});
    return cause.empty() ? fmt::format("`{}` is ready, and waits only for its `when`.", rule.id)
                         : fmt::format("`{}` cannot fire now: {}.", rule.id, cause);
}

Outcome teleportTo(Game& game, std::string_view name) {
    const Scene scene = game.scene();
    const RoomId room = entryCalled(name, "room", scene.rooms(), [&](RoomId id) { return scene[id].id; });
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
            presenter.print(stateText(game.scene()), Style::Note);
        } else if (verb == "fog") {
            liftsFog_ = !liftsFog_;
            presenter.print(liftsFog_ ? "The fog is lifted from the map." : "The fog is back.", Style::Note);
        } else if (verb == "trace") {
            presenter.print(switchTrace(name, game), Style::Note);
        } else if (verb == "why") {
            presenter.print(explainRule(game.scene(), name), Style::Note);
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
    game.trace([this, filter = *traced_](const Scene& scene, RuleId rule, Misfit misfit, Objects objects) {
        if (scene.world().rules[rule].id.find(filter) != std::string::npos)
            trace_.push_back(fateOf(scene, rule, misfit, objects));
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
