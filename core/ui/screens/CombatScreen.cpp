#include "core/ui/screens/CombatScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Perception.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Moves.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/model/Effect.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/menus/CommandWriter.hpp"
#include "core/ui/screens/RpgViews.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

std::string withCommas(std::vector<std::string> parts) {
    std::erase(parts, "");
    return join(parts, ", ");
}

std::string fighterName(const StateView& stateView, ThingId fighter) {
    return bareName(stateView, fighter).capitalised().plain();
}

bool stuns(const World& world, const Ability& ability) {
    return std::ranges::any_of(ability.effects, [&](const Effect& effect) {
        const auto* status = std::get_if<effect::Inflict>(&effect.change());
        return status && status->turns && world.statuses[status->status].stuns;
    });
}

std::string threatOf(const StateView& stateView, ThingId foe) {
    const Ability* intent = isStunned(stateView, foe) ? nullptr : intentOf(stateView, foe);
    if (!intent)
        return "";
    const auto noted = [&](bool holds, MessageKey note) {
        return holds ? message(stateView, note, intent->exposure).plain() : "";
    };
    const bool isAnnounced = announcedMove(stateView, foe);
    const std::string odds =
        withCommas({isHostile(intent->aim) ? describeForecast(stateView, foe, *intent, PLAYER) : "",
                    intent->tell.empty() ? "" : intent->description, noted(intent->pierces, "movePierces"_msg),
                    noted(isAnnounced && intent->unstoppable, "moveUnstoppable"_msg),
                    noted(isAnnounced && intent->exposure != 100, "moveExposure"_msg),
                    noted(isAnnounced && !intent->counter.empty(), "moveCounters"_msg)});
    return intent->name + (odds.empty() ? "" : ": ") + odds;
}

} // namespace

ScreenView CombatScreen::heading(const Context& context) const {
    const StateView stateView = context.stateView;
    takeStock(stateView);
    ScreenView view{.title = context.text("fightTitle"_msg), .meters = metersOf(stateView, PLAYER)};
    view.explainsChoices = stateView.get(field::TURN) == firstTurn_;
    view.meters.front().detail = statusNamesOf(stateView, PLAYER);
    const auto addFighter = [&](ThingId fighter) -> MeterView& {
        MeterView& meter = view.meters.emplace_back(meterOf(stateView, fighter, context.world.rpg.vital));
        meter.label = fighterName(stateView, fighter);
        meter.detail = statusNamesOf(stateView, fighter);
        return meter;
    };
    for (const ThingId follower : stateView.thingsWith(field::of(Aspect::Following)))
        if (stateView[follower].fighter && stateView.roomOf(follower) == stateView.here())
            addFighter(follower);

    const std::vector<ThingId> present = foesHere(stateView);
    for (const ThingId foe : foes_) {
        MeterView& meter = addFighter(foe);
        meter.column = 1;
        meter.warning.clear();
        meter.isGone = !contains(present, foe);
        meter.isAimedAt = foe == targetOf(stateView, Ability());
        meter.about = canSee(stateView) ? narrate(stateView, stateView[foe].description, {foe}).plain() : "";
        if (knowsWeakness(stateView, foe))
            meter.about = narrate(stateView, stateView[foe].fighter->weakness.value().text, {foe}).plain();
        meter.picture = canSee(stateView) ? context.shown(stateView[foe].picture) : Picture();
        meter.intent = meter.isGone ? "" : threatOf(stateView, foe);
    }
    return view;
}

std::vector<ListScreen::Row> CombatScreen::rows(const Context& context) const {
    const StateView stateView = context.stateView;
    takeStock(stateView);
    std::vector<Row> rows;
    std::vector<AbilityId> listed;
    const auto addAbility = [&](AbilityId id, int level) {
        if (!contains(listed, id))
            rows.push_back(abilityRow(context, listed.emplace_back(id), level));
    };
    const std::vector<AbilityId>& shared = context.world.rpg.abilities;
    if (!shared.empty())
        addAbility(shared.front(), 1);
    for (const auto& [id, level] : fighterOf(stateView, PLAYER)->abilities)
        addAbility(id, level);
    for (const AbilityId id : shared)
        addAbility(id, 1);
    rows.push_back({{.label = context.text("choiceWait"_msg),
                     .about = message(stateView, "waitDetail"_msg),
                     .command = fold(context.text("choiceWait"_msg))},
                    {},
                    [](auto) { return Response{Series(command::Wait{})}; }});
    if (context.world.rpg.hasWeaknesses)
        rows.push_back(studyRow(context));
    for (const AbilityId id : abilitiesOf(stateView, PLAYER))
        addAbility(id, 1);
    for (const ThingId follower : stateView.thingsWith(field::of(Aspect::Following)))
        if (stateView[follower].fighter && stateView.roomOf(follower) == stateView.here())
            for (const AbilityId id : stateView[follower].fighter->orders)
                rows.push_back(orderRow(context, follower, id));
    for (const ThingId prototype : consumables_)
        rows.push_back(itemRow(context, prototype));

    std::vector<ThingId> foes = foes_;
    std::erase_if(foes, [&, present = foesHere(stateView)](ThingId foe) { return !contains(present, foe); });
    if (foes.size() > 1)
        rows.push_back(setting({.label = context.text("choiceTarget"_msg),
                                .options = mapped(foes, [&](ThingId foe) { return fighterName(stateView, foe); }),
                                .selected = static_cast<std::size_t>(
                                    std::ranges::find(foes, targetOf(stateView, Ability())) - foes.begin()),
                                .control = ChoiceView::Control::Aim},
                               [this, foes](std::size_t value) {
                                   target_ = foes[value];
                                   return Response();
                               }));
    return rows;
}

ThingId CombatScreen::targetOf(const StateView& stateView, const Ability& ability) const {
    const std::vector<ThingId> targets = targetsFor(stateView, PLAYER, ability);
    if (contains(targets, target_))
        return target_;
    return targets.empty() ? ThingId() : targets.front();
}

ListScreen::Row CombatScreen::abilityRow(const Context& context, AbilityId id, int level) const {
    const StateView stateView = context.stateView;
    const Ability& ability = context.world.abilities[id];
    const ThingId target = ability.aim == Aim::Self ? ThingId() : targetOf(stateView, ability);
    Row row = rowFor(stateView, ability.name, ability);
    row.act = [id, target](auto) { return Response{Series(command::UseAbility{id, target})}; };
    if (!contains(abilitiesOf(stateView, PLAYER), id)) {
        row.view.enabled = false;
        row.view.detail = context.text("fromLevel"_msg, level);
    }
    const bool needsName = ability.aim == Aim::Foe && foesHere(stateView).size() > 1;
    row.view.command = CommandWriter(stateView).toUse(ability, needsName ? target : ThingId());
    return row;
}

ListScreen::Row CombatScreen::itemRow(const Context& context, ThingId prototype) const {
    const StateView stateView = context.stateView;
    const Thing& definition = stateView[prototype];
    const Ability& use = *definition.gear.use;
    const std::vector<ThingId> held =
        stateView.contents(PLAYER, [&](const Thing& thing) { return thing.prototype == prototype; });
    int count = 0;
    for (const ThingId thing : held)
        count += stateView.countOf(thing);

    Row row = rowFor(stateView, fmt::format("{} ({})", definition.name.text, count), use);
    row.words = {join(foldedWords(definition.name.text), " ")};
    row.view.about = narrate(stateView, definition.description, {prototype});
    if (held.empty()) {
        row.view.enabled = false;
        row.view.detail = context.text("noneLeft"_msg);
        row.act = [text = narrate(stateView, "notHeld"_msg, {prototype})](auto) {
            return Response::telling(text, Status::Refused);
        };
        return row;
    }
    const ThingId target = use.aim == Aim::Self ? ThingId() : targetOf(stateView, use);
    const CommandWriter writer(stateView);
    row.view.command = writer.toDo(context.text("actionUse"_msg), held.front());
    if (use.aim == Aim::Foe && foesHere(stateView).size() > 1)
        row.view.command = context.text("commandOn"_msg, row.view.command, writer.nameOf(target));
    row.act = [item = held.front(), target](auto) { return Response{Series(command::UseItem{item, target})}; };
    return row;
}

ListScreen::Row CombatScreen::studyRow(const Context& context) const {
    const StateView stateView = context.stateView;
    const ThingId foe = targetOf(stateView, Ability());
    const command::Interact look{context.world.verbFor(ActionKind::Examine), foe};
    return {{.label = context.text("choiceStudy"_msg),
             .detail = knowsWeakness(stateView, foe) ? context.text("studyDone"_msg) : "",
             .about = message(stateView, "studyDetail"_msg),
             .enabled = !knowsWeakness(stateView, foe),
             .command = CommandWriter(stateView).toDo(context.text("choiceStudy"_msg), foe)},
            {},
            [look](auto) { return Response{Series(look)}; }};
}

ListScreen::Row CombatScreen::orderRow(const Context& context, ThingId companion, AbilityId id) const {
    const StateView stateView = context.stateView;
    const Ability& ability = context.world.abilities[id];
    const ThingId target = ability.aim == Aim::Foe ? targetOf(stateView, ability) : ThingId();
    const CommandWriter writer(stateView);
    Row row = rowFor(stateView, context.text("commandOrder"_msg, fighterName(stateView, companion), ability.name),
                     ability, companion);
    if (isDown(stateView, companion)) {
        row.view.enabled = false;
        row.view.detail = narrate(stateView, "companionDown"_msg, {companion}).plain();
    }
    row.view.command = context.text("commandOrder"_msg, writer.nameOf(companion),
                                    writer.toUse(ability, foesHere(stateView).size() > 1 ? target : ThingId()));
    row.act = [order = command::Order{{ability.verb, target}, companion}](auto) { return Response{Series(order)}; };
    return row;
}

ListScreen::Row CombatScreen::rowFor(const StateView& stateView, std::string_view label, const Ability& ability,
                                     ThingId user) const {
    const StyledText obstacle = obstacleTo(stateView, user, ability);
    ChoiceView view{.label = capitalise(label),
                    .detail = obstacle.plain(),
                    .about = StyledText(ability.description),
                    .enabled = obstacle.empty(),
                    .cost = describeCosts(stateView, ability)};
    const ThingId target = targetOf(stateView, ability);
    const bool isInVain = target && stuns(stateView.world(), ability) && shrugsOffStuns(stateView, target);
    if (obstacle.empty())
        view.detail = withCommas({isInVain && !ability.damage ? "" : describeForecast(stateView, user, ability, target),
                                  isInVain ? message(stateView, "willNotStop"_msg).plain() : "",
                                  ability.aim == Aim::Foes ? message(stateView, "allFoes"_msg).plain() : ""});
    return {view};
}

void CombatScreen::takeStock(const StateView& stateView) const {
    if (std::exchange(room_, stateView.here()) != stateView.here()) {
        foes_.clear();
        firstTurn_ = stateView.get(field::TURN);
    }
    // An undo may have taken back the making of a creature.
    std::erase_if(foes_,
                  [&](ThingId foe) { return foe.index() >= stateView.things().count || !stateView[foe].fighter; });
    for (const ThingId foe : foesHere(stateView))
        addOnce(foes_, foe);
    for (const ThingId item : stateView.contents(PLAYER))
        if (stateView[item].gear.use)
            addOnce(consumables_, stateView[item].prototype);
}

} // namespace fogwalk
