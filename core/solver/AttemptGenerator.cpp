#include "core/solver/AttemptGenerator.hpp"

#include "core/base/Hash.hpp"
#include "core/game/Action.hpp"

namespace fogwalk::solver {
namespace {

/// The first and second objects that `when` names. The NPC that it names may be either.
auto namingsOf(const ActionPattern& when) {
    std::vector<std::pair<const std::vector<ThingId>*, const std::vector<ThingId>*>> namings;
    if (when.npcs.empty() || overlaps(when.npcs, when.items) || overlaps(when.npcs, when.targets))
        namings.emplace_back(&when.items, &when.targets);
    // The plainest comes first: "ask guard", and not "ask me with guard".
    if (!when.npcs.empty() && when.items.empty())
        namings.emplace_back(&when.npcs, &when.targets);
    if (!when.npcs.empty() && when.targets.empty())
        namings.emplace_back(&when.items, &when.npcs);
    return namings;
}

bool onlyPassesOn(const ActionDefinition& usual) {
    return usual.writes == std::vector<Access>{{Subject::Action}};
}

} // namespace

AttemptGenerator::AttemptGenerator(const StateVariables& variables)
    : variables_(variables),
      relevance_(variables.relevance()),
      world_(variables.world()),
      view_(variables.base().view()),
      forms_(world_),
      roomScope_(variables, forms_),
      fillers_(variables) {
    for (const ThingId thing : world_.things) {
        hasVehicle_ |= world_.things[thing].traits.vehicle;
        if (world_.things[thing].traits.remote)
            means_.insert(thing);
    }
    for (const ActionRule& actionRule : relevance_.actionRules()) {
        const ActionPattern& when = actionRule.patternIn(world_);
        // An NPC who is seen from afar takes orders in another room.
        const bool isRemote = findIf(when.actors, [&](ThingId actor) { return world_.things[actor].traits.remote; });
        for (const RoomId room : when.rooms.empty() || isRemote ? std::vector<RoomId>{{}} : when.rooms)
            localActionRules_[room].push_back(&actionRule);
    }
    for (const ExitId exit : world_.exits)
        means_.insert(world_.exits[exit].via);
}

std::size_t AttemptGenerator::KeyHash::operator()(const Key& key) const {
    const auto& [verb, item, target, direction, words, count, exit, answer, actor, manner] = key;
    return stableHash(words) + manner.index() + scramble(verb.index() + (item.index() << 16) + (target.index() << 40)) +
           scramble(exit.index() + (actor.index() << 40) +
                    static_cast<std::size_t>(count.value_or(0) + answer.value_or(0)) * 31 +
                    (direction ? static_cast<std::size_t>(*direction) << 32 : 0));
}

AttemptId AttemptGenerator::add(Attempt attempt) {
    attempts_.push_back(std::move(attempt));
    listings_.push_back(0);
    return static_cast<AttemptId>(attempts_.size() - 1);
}

std::vector<AttemptId> AttemptGenerator::attemptsAt(RoomId room, Scope scope) {
    room_ = room;
    scope_ = scope;
    ++listing_;
    roomScope_.select(room, scope == Scope::Timed);
    addExits();
    std::vector<const ActionRule*> actionRules = localActionRules_[{}];
    append(actionRules, localActionRules_[view_.asWritten(room)]);
    std::ranges::sort(actionRules);
    // Of commands that come to the same, plans have the earliest. So rules that only pass a command on come last.
    for (const ActionRule* actionRule : actionRules)
        if (!actionRule->performs)
            addRule(*actionRule);
    for (const VerbId verb : forms_.distinct())
        if (world_.verbs[verb].action() != ActionKind::Reply)
            addUsualResults(verb);
    addConsumables();
    for (const ActionRule* actionRule : actionRules)
        if (actionRule->performs)
            addRule(*actionRule);
    if (scope != Scope::Plain)
        addSideEffects();
    addAnswers();
    for (const ThingId thing : roomScope_.things()) {
        actor_ = thing;
        if (view_[thing].traits.takesOrders)
            addOrders(actionRules);
        if (view_[thing].npc && view_[thing].fighter && relevance_.matters(Subject::Fight))
            addOrdersToFight();
    }
    actor_ = {};
    return std::exchange(listed_, {});
}

void AttemptGenerator::addExits() {
    for (const VerbId verb : forms_.distinct()) {
        if (world_.verbs[verb].action() != ActionKind::Go)
            continue;
        const bool isStandard = verb == world_.verbFor(ActionKind::Go);
        for (const ExitId id : view_[room_].exits) {
            const Exit& exit = view_[id];
            if (exit.direction)
                list({.verb = verb, .direction = exit.direction}, {!isStandard});
            // By its name, an exit can be taken in a vehicle even if it leads out.
            if (isStandard && (!exit.direction || (exit.direction == Direction::Out && hasVehicle_)))
                list({verb}, {exit.direction.has_value()}, id);
        }
    }
}

void AttemptGenerator::addUsualResults(VerbId verb) {
    const std::optional<ActionKind> behaviour = world_.verbs[verb].action();
    const ActionDefinition& usual = definitionOf(world_.verbs[verb]);
    const bool isStandard = verb == world_.standardVerbFor(world_.verbs[verb]);
    const AbilityId ability = world_.verbs[verb].ability;
    const bool isAbility = behaviour == ActionKind::Ability && world_.isRpg();
    // The first ability stands for all, unless the numbers of a fight or fleeing from it matter.
    if (behaviour == ActionKind::Ability &&
        (!isAbility || !(relevance_.matters(Subject::Fight) ||
                         (contains(world_.rpg.abilities, ability) && relevance_.matters(Subject::Origin)) ||
                         ability == world_.rpg.abilities.front())))
        return;
    if (behaviour == ActionKind::Wait || behaviour == ActionKind::Leave || isAbility)
        addShapes(verb, {}, {}, nullptr, isStandard || isAbility);
    // Where the verb cannot be typed as it is needed, "go in" and "go out" do the same.
    if ((behaviour == ActionKind::Enter || behaviour == ActionKind::Leave) &&
        !forms_.takes(verb, behaviour == ActionKind::Enter, false)) {
        addShapes(verb, {}, {}, nullptr, false);
        list({.verb = world_.verbFor(ActionKind::Go),
              .direction = behaviour == ActionKind::Enter ? Direction::In : Direction::Out},
             {true});
    }
    for (const ThingId item : roomScope_.things())
        if (usual.item && usual.item(view_[item]))
            addUsualResult(verb, item);
}

void AttemptGenerator::addUsualResult(VerbId verb, ThingId item) {
    using enum ActionKind;
    const std::optional<ActionKind> behaviour = world_.verbs[verb].action();
    const ActionDefinition& usual = definitionOf(world_.verbs[verb]);
    if (behaviour == Combine)
        return addCombinations(verb, item);
    if (behaviour == Give)
        return addOffers(verb, item);
    if (contains(std::array{Talk, Ask, Tell}, behaviour))
        return behaviour == Talk ? addDialogue(verb, item) : addTopics(verb, item);
    // Passing a command on does nothing new, unless it does several things in one turn.
    const bool doesSeveral = (behaviour == Throw && roomScope_.isWatched(item)) ||
                             (behaviour == Empty && (scope_ == Scope::Timed || roomScope_.watchesPortable() ||
                                                     forms_.isMute(world_.verbFor(Take))));
    if ((onlyPassesOn(usual) && !doesSeveral) ||
        ((behaviour == Buy || behaviour == Sell) && !relevance_.matters(Subject::Money)))
        return;
    const bool isPlain = verb == world_.standardVerbFor(world_.verbs[verb]) && !doesSeveral && behaviour != Leave;
    const bool putsDown = behaviour == Drop || behaviour == Put;
    if (scope_ == Scope::Plain && (behaviour == Lock || (putsDown && !isBurden(item))))
        return;
    addShapes(verb, item, {}, nullptr, isPlain);
    addSources(verb, item, {}, nullptr);
    addTargets(verb, item, isPlain && behaviour == Put);
}

void AttemptGenerator::addTargets(VerbId verb, ThingId item, bool isPlain) {
    using enum ActionKind;
    const std::optional<ActionKind> behaviour = world_.verbs[verb].action();
    const ActionDefinition& usual = definitionOf(world_.verbs[verb]);
    for (const ThingId target : roomScope_.things()) {
        const bool isKey = behaviour == Lock || behaviour == Unlock || behaviour == Open;
        const bool fits = isKey ? view_.baseOf(target) == view_[item].key : usual.target && usual.target(view_[target]);
        if (target != item &&
            (fits || (behaviour == Empty && target == PLAYER) || doesMoreOnTheWay(verb, Role::Target, target))) {
            addShapes(verb, item, target, nullptr, isPlain && fits);
            if (fits || target == PLAYER)
                addSources(verb, item, target, nullptr);
        }
    }
}

void AttemptGenerator::addCombinations(VerbId verb, ThingId item) {
    for (const CombinationId id : world_.combinations) {
        const std::vector<ThingId>& parts = world_.combinations[id].items;
        if (!contains(parts, view_.baseOf(item)))
            continue;
        for (const ThingId target : roomScope_.things()) {
            if (target != item && contains(parts, view_.baseOf(target))) {
                addShapes(verb, item, target, nullptr, view_.baseOf(item) == parts.front());
                addSources(verb, item, target, nullptr);
            }
        }
    }
}

Footprint AttemptGenerator::footprintOfTopic(const Topic& topic) const {
    Footprint footprint;
    gatherFootprint(
        world_, topic.reply.effects, [&](const Effect& effect) { return relevance_.isActive(effect); }, footprint);
    return footprint;
}

void AttemptGenerator::addOffers(VerbId verb, ThingId item) {
    const bool isGiving = verb == world_.standardVerbFor(world_.verbs[verb]);
    const auto heedsWhatIsShown = [&](const Topic& topic) {
        return relevance_.isActive(topic.reply.effects) &&
               (roomScope_.isWatched(item) || relevance_.isMoved({}) ||
                forms_.isMute(world_.verbFor(ActionKind::Ask)) || footprintOfTopic(topic).uses(Role::Target));
    };
    // One who obeys takes what they are given. Showing a thing brings up the topic that its name does.
    for (const ThingId thing : roomScope_.things())
        if (const Npc* npc = view_[thing].npc.get();
            npc && (isGiving ? npc->obeys.has_value() : std::ranges::any_of(npc->topics, heedsWhatIsShown)))
            addShapes(verb, item, thing, nullptr, false);
}

void AttemptGenerator::addTopics(VerbId verb, ThingId item) {
    const std::optional<ActionKind> behaviour = world_.verbs[verb].action();
    const bool isStandard = verb == world_.standardVerbFor(world_.verbs[verb]);
    for (const Topic& topic : view_[item].npc->topics) {
        if (forms_.isMute(verb) || !relevance_.isActive(topic.reply.effects) ||
            !(behaviour == ActionKind::Ask ? topic.onAsk : topic.onTell))
            continue;
        const bool isStored = footprintOfTopic(topic).readsWhatIsTyped();
        const std::vector<std::string> lines = fillers_.wordsFor(topic, isStored);
        for (const std::string& words : lines)
            list({.verb = verb, .item = item, .words = words},
                 {!isStandard || (behaviour == ActionKind::Tell && topic.onAsk) ||
                  (&words != lines.data() && !isStored)});
    }
}

void AttemptGenerator::addDialogue(VerbId verb, ThingId item) {
    const bool isStandard = verb == world_.verbFor(ActionKind::Talk);
    if (!relevance_.hasActiveDialogue(item))
        return;
    addShapes(verb, item, {}, nullptr, isStandard);
    addSources(verb, item, {}, nullptr);
    int answers = 0;
    for (const DialogueId step : world_.dialogues)
        if (world_.dialogues[step].speaker == item)
            answers = std::max(answers, static_cast<int>(world_.dialogues[step].answers.size()));
    for (int answer = command::Talk::GOODBYE; isStandard && answer < answers; ++answer)
        list({verb, item}, {answer == command::Talk::GOODBYE}, {}, answer);
}

void AttemptGenerator::addAnswers() {
    const VerbId talk = world_.verbFor(ActionKind::Talk);
    for (const DialogueId id : world_.questions) {
        const Dialogue& question = world_.dialogues[id];
        if (!relevance_.matters(Subject::Flag, question.due.index()))
            continue;
        for (const std::string& line : question.takesLine ? fillers_.linesFor(question) : std::vector<std::string>(1))
            for (int answer = 0; answer < std::ssize(question.answers); ++answer)
                list({.verb = talk, .item = PLAYER, .words = line}, {}, {}, answer);
    }
}

void AttemptGenerator::addOrders(const std::vector<const ActionRule*>& actionRules) {
    for (const ActionRule* actionRule : actionRules)
        addRule(*actionRule);
    if (!view_[actor_].npc->obeys)
        return;
    addExits();
    for (std::size_t way = 0; view_[actor_].traits.remote && way < DIRECTIONS.all.size(); ++way)
        list({.verb = world_.verbFor(ActionKind::Go), .direction = static_cast<Direction>(way)}, {});
    for (const VerbId verb : forms_.distinct())
        addOrders(verb);
}

void AttemptGenerator::addOrdersToFight() {
    std::vector<AbilityId> abilities = view_[actor_].fighter->repertoire();
    append(abilities, std::span(world_.rpg.abilities).first(world_.rpg.abilities.empty() ? 0 : 1));
    for (const AbilityId ability : abilities) {
        addShapes(world_.abilities[ability].verb, {}, {}, nullptr, false);
        for (const ThingId target : roomScope_.things())
            if (view_[target].fighter || target == PLAYER)
                addShapes(world_.abilities[ability].verb, target, {}, nullptr, false);
    }
}

void AttemptGenerator::addOrders(VerbId verb) {
    using enum ActionKind;
    const std::optional<ActionKind> kind = world_.verbs[verb].action();
    const ActionDefinition& usual = definitionOf(world_.verbs[verb]);
    // These only let a turn pass.
    if (!usual.runByNpc || (contains(std::array{Reply, Wait, Examine, Read, Search}, kind) && scope_ != Scope::Timed))
        return;
    const bool isPlain = verb == world_.standardVerbFor(world_.verbs[verb]) &&
                         contains(std::array{Take, Give, Put, Open, Unlock, SwitchOn, SwitchOff}, kind);
    if (kind != Go)
        addShapes(verb, {}, {}, nullptr, false);
    for (const ThingId item : roomScope_.things()) {
        if (!usual.item || (!usual.item(view_[item]) && kind != Enter))
            continue;
        addShapes(verb, item, {}, nullptr, isPlain);
        for (const ThingId target : roomScope_.things())
            if (target != item && usual.target && (usual.target(view_[target]) || target == PLAYER))
                addShapes(verb, item, target, nullptr, isPlain && (kind == Put || target == PLAYER));
    }
}

void AttemptGenerator::addConsumables() {
    for (const ThingId item : world_.isRpg() ? roomScope_.things() : std::vector<ThingId>()) {
        std::vector<VerbId> verbs{world_.verbFor(ActionKind::Use)};
        append(verbs, view_[item].gear.usedBy);
        for (const VerbId verb : view_[item].gear.use ? verbs : std::vector<VerbId>()) {
            addShapes(verb, item, {}, nullptr, verb == verbs.front());
            for (const ThingId target : roomScope_.things())
                if (view_[target].fighter || target == PLAYER)
                    addShapes(verb, item, target, nullptr, false);
        }
    }
}

void AttemptGenerator::addRule(const ActionRule& actionRule) {
    const ActionPattern& when = actionRule.patternIn(world_);
    if (when.actors.empty() ? static_cast<bool>(actor_) : !contains(when.actors, actor_ ? actor_ : PLAYER))
        return;
    for (const VerbId verb : when.verbs.empty() ? forms_.distinct() : when.verbs) {
        // A command is plain if it adds nothing that the rule leaves open. The others are tried only later.
        const bool isPlainVerb = !when.verbs.empty() || verb == world_.verbFor(ActionKind::Wait) ||
                                 verb == world_.verbFor(ActionKind::Examine);

        for (const auto& [namedItems, namedTargets] : namingsOf(when)) {
            const std::vector<ThingId> items = objectsFor(actionRule, verb, Role::Item, *namedItems);
            const std::vector<ThingId> targets = objectsFor(actionRule, verb, Role::Target, *namedTargets);
            const bool needsRealItem = actionRule.usesItem || world_.verbs[verb].holdsItem ||
                                       partsWithItem(world_, verb) || when.timing == Timing::After;
            for (const ThingId item : items) {
                const bool isPlainItem = !namedItems->empty() || !item || needsRealItem ||
                                         (item == PLAYER && !forms_.takes(verb, false, !namedTargets->empty()));
                for (const ThingId target : targets) {
                    const bool isPlainTarget = !namedTargets->empty() || !target || actionRule.usesTarget ||
                                               !forms_.takes(verb, static_cast<bool>(item), false);
                    addRule(actionRule, verb, item, target, isPlainVerb && isPlainItem && isPlainTarget);
                }
            }
        }
    }
}

void AttemptGenerator::addRule(const ActionRule& actionRule, VerbId verb, ThingId item, ThingId target, bool isPlain) {
    addShapes(verb, item, target, &actionRule, isPlain && (!item || item != target));
    if (!actionRule.patternIn(world_).verbs.empty() || forms_.isMute(verb))
        addSources(verb, item, target, &actionRule);
    // What is done to a vessel is passed on to its liquid.
    for (const ThingId vessel : item&& view_[item].traits.liquid ? roomScope_.things() : std::vector<ThingId>())
        if (view_[vessel].traits.vessel)
            addRule(actionRule, verb, vessel, target, false);
}

std::vector<ThingId> AttemptGenerator::objectsFor(const ActionRule& actionRule, VerbId id, Role role,
                                                  const std::vector<ThingId>& named) const {
    std::vector<ThingId> objects = roomScope_.things();
    if (!named.empty()) {
        std::erase_if(objects, [&](ThingId thing) { return !contains(named, view_.baseOf(thing)); });
        return objects;
    }
    const ActionPattern& when = actionRule.patternIn(world_);
    const Verb& verb = world_.verbs[id];
    const bool isItem = role == Role::Item;
    const bool replaces = when.replaces();
    const bool mustBeHeld =
        isItem ? verb.holdsItem || partsWithItem(world_, id) : verb.holdsTarget && !forms_.takes(id, true, false);
    const bool tellsApart = (isItem ? actionRule.usesItem : actionRule.usesTarget) || mustBeHeld ||
                            !world_.ruleIndex.naming(PLAYER).empty() || actor_ ||
                            (!replaces && (isItem || footprintOf(definitionOf(verb)).uses(role)));
    // Beside a rule that does not replace the action, another may fire that names this object.
    const auto isPartner = [&](ThingId thing) {
        return !replaces && findIf(world_.ruleIndex.naming(view_.baseOf(thing)), [&](RuleId rule) {
            const auto& other = std::get<ActionPattern>(world_.rules[rule].when);
            return when.items.empty() || other.items.empty() || overlaps(when.items, other.items) ||
                   overlaps(when.items, other.targets);
        });
    };
    if (!tellsApart)
        std::erase_if(objects, [&](ThingId thing) {
            return thing != PLAYER && !isPartner(thing) && !(when.fromAfar && view_[thing].traits.remote) &&
                   !doesMoreOnTheWay(id, role, thing);
        });
    objects.insert(objects.begin(), ThingId());
    return objects;
}

bool AttemptGenerator::doesMoreOnTheWay(VerbId verb, Role role, ThingId object) const {
    return scope_ != Scope::Plain && roomScope_.doesMoreOnTheWay(verb, role, object);
}

bool AttemptGenerator::isBurden(ThingId item) const {
    return variables_.loadOf(PLAYER) || relevance_.isSought(view_.baseOf(item)) ||
           relevance_.isUnwanted(view_.baseOf(item));
}

void AttemptGenerator::addSideEffects() {
    for (const VerbId verb : forms_.distinct()) {
        const Verb& definition = world_.verbs[verb];
        const bool mayPass =
            definition.action() == ActionKind::Examine || definition.action() == ActionKind::Search ||
            (definitionOf(definition).mayPassTurn && definition.action() != ActionKind::Wait && !definition.refuses);
        if (mayPass && scope_ == Scope::Timed) {
            addShapes(verb, {}, {}, nullptr, false);
            addShapes(verb, PLAYER, {}, nullptr, false);
        }
        for (const ThingId item : roomScope_.things()) {
            // A rule that only comments can make a turn of what is otherwise refused.
            const bool isCommentedOn =
                !world_.ruleIndex.naming(view_.baseOf(item)).empty() &&
                findIf(world_.ruleIndex.naming(view_.baseOf(item)), [&](RuleId rule) {
                    return contains(std::get<ActionPattern>(world_.rules[rule].when).verbs, verb);
                });
            if ((!mayPass && !isCommentedOn) || !doesMoreOnTheWay(verb, Role::Item, item))
                continue;
            addShapes(verb, item, {}, nullptr, false);
            for (const ThingId target : roomScope_.things())
                if (target != item && doesMoreOnTheWay(verb, Role::Target, target))
                    addShapes(verb, item, target, nullptr, false);
        }
    }
}

void AttemptGenerator::addShapes(VerbId verb, ThingId item, ThingId target, const ActionRule* actionRule,
                                 bool isPlain) {
    if (scope_ == Scope::Plain && !isPlain)
        return;
    // That is what "take all from" a closed container comes to, whatever the verb's own patterns are.
    if (item && target == PLAYER && verb == world_.verbFor(ActionKind::Empty))
        list({verb, item, target}, {!isPlain, actionRule != nullptr});
    const bool namesDirection = actionRule && !actionRule->patternIn(world_).directions.empty();
    bool isFirst = true;
    for (const VerbForms::Shape& shape : forms_.shapesOf(verb)) {
        if (shape.item != static_cast<bool>(item) || shape.target != static_cast<bool>(target) ||
            (namesDirection && !shape.direction) || (!actionRule && !isFirst))
            continue;
        const std::vector<std::string> words = fillers_.wordsFor(actionRule, shape.words);
        for (const std::optional<Direction> direction :
             shape.direction ? fillers_.directionsFor(actionRule, verb) : std::vector<std::optional<Direction>>{{}})
            for (const std::string& each : words)
                for (const std::optional<int> count : fillers_.countsFor(verb, item))
                    list({verb, item, target, direction, each, count},
                         {!isPlain || !isFirst || (&each != words.data() && !(actionRule && actionRule->readsNumber)),
                          actionRule != nullptr});
        isFirst &= words.empty();
    }
}

void AttemptGenerator::addSources(VerbId verb, ThingId item, ThingId target, const ActionRule* actionRule) {
    const bool canBeTyped = forms_.takes(verb, static_cast<bool>(item), static_cast<bool>(target));
    const bool isMute = forms_.isMute(verb);
    // An object that is left out, or is only the player standing in for one, is covered by the others.
    if (scope_ == Scope::Plain ||
        (!isMute && (!item || (!canBeTyped && (!actionRule || item == PLAYER || target == PLAYER)))))
        return;
    const auto isOwnRule = [&](RuleId id) {
        const auto& when = std::get<ActionPattern>(world_.rules[id].when);
        return when.timing == Timing::Instead && (when.verbs.empty() || contains(when.verbs, verb)) &&
               (!target || contains(world_.ruleIndex.naming(view_.baseOf(target)), id));
    };
    if (item && forms_.takesRuleToReach(verb) && !findIf(world_.ruleIndex.naming(view_.baseOf(item)), isOwnRule))
        return;
    std::vector<std::pair<ThingId, ThingId>> orders{{item, target}, {target, item}};
    if (isMute)
        append(orders, std::array{std::pair(item, ThingId()), std::pair(target, ThingId()), std::pair(item, PLAYER)});
    for (const VerbId source : forms_.sourcesOf(verb)) {
        for (const auto& [first, second] : orders) {
            const Verb& outer = world_.verbs[source];
            const bool takesFirst = (outer.holdsItem && doesMoreOnTheWay(source, Role::Item, first)) ||
                                    (outer.holdsTarget && doesMoreOnTheWay(source, Role::Target, second)) ||
                                    (roomScope_.hasWatchedBox() && outer.touches && !world_.verbs[verb].touches);
            if (isMute || (first && (!canBeTyped || takesFirst) && first != second))
                addShapes(source, first, second, actionRule, false);
        }
    }
}

void AttemptGenerator::list(const command::Interact& typed, Cause cause, ExitId exit, std::optional<int> answer) {
    if (scope_ == Scope::Plain && cause.isIndirect)
        return;
    const auto [known, isNew] = ids_.try_emplace({typed.verb, typed.item, typed.target, typed.direction, typed.words,
                                                  typed.count, exit, answer, actor_, typed.manner},
                                                 attempts_.size());
    if (isNew) {
        Attempt attempt{.command = typed.direction && (typed.item || typed.verb != world_.verbFor(ActionKind::Go))
                                       ? Command(typed)
                                       : commandFor(world_, typed),
                        .isIndirect = true};
        if (actor_)
            attempt.command = command::Order{typed, actor_, exit};
        else if (exit)
            attempt.command = command::Move{.exit = exit, .manner = typed.manner};
        else if (answer)
            attempt.command = command::Talk{typed.item, answer, typed.words};
        for (const ThingId object : {typed.item, typed.target, actor_})
            if (object && !means_.contains(object))
                attempt.objects.push_back(object);
        add(std::move(attempt));
    }
    attempts_[known->second].isIndirect &= cause.isIndirect;
    attempts_[known->second].hasRule |= cause.hasRule;
    if (std::exchange(listings_[known->second], listing_) != listing_)
        listed_.push_back(known->second);
    for (const MannerId manner : typed.manner || answer ? std::span<const MannerId>() : forms_.mannersOf(typed.verb)) {
        command::Interact inThatManner = typed;
        inThatManner.manner = manner;
        list(inThatManner, cause, exit);
    }
}

} // namespace fogwalk::solver
