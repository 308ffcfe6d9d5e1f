#include "core/solver/Attempts.hpp"

#include "core/game/Action.hpp"

namespace fogwalk {
namespace {

bool hasSlot(const Pattern& pattern, Pattern::Slot slot) {
    return findIf(pattern.parts, [&](const Pattern::Part& part) {
        return (part.slot == Pattern::Slot::Items ? Pattern::Slot::Item : part.slot) == slot;
    });
}

/// Whether some way to type `verb` has just these objects. Any verb with one object also takes a tool.
bool takesObjects(const Verb& verb, bool item, bool target) {
    return findIf(verb.patterns, [&](const Pattern& pattern) {
        return hasSlot(pattern, Pattern::Slot::Item) == item &&
               (hasSlot(pattern, Pattern::Slot::Target) == target || (item && target));
    });
}

class Collector {
public:
    explicit Collector(const Facts& facts)
        : facts_(facts), survey_(facts.survey()), scene_(facts.base().scene()), world_(facts.world()) {
        for (const FactId fact : facts.inTable(Table::Place))
            if (const ThingId thing(facts[fact].index); thing != PLAYER)
                things_.push_back(thing);
    }

    std::vector<Attempt> run() && {
        for (const RoomId room : scene_.rooms())
            for (const ExitId exit : scene_[room].exits)
                attempts_.push_back({.command = command::Move{.exit = exit}, .rooms = {room}});
        addRules(false);
        for (const CombinationId id : world_.combinations)
            for (const ThingId first : copiesOf({world_.combinations[id].items[0]}))
                for (const ThingId second : copiesOf({world_.combinations[id].items[1]}))
                    add(Behaviour::Combine, first, second);
        for (const ThingId thing : things_)
            if (survey_.matters(scene_.kindOf(thing)))
                scene_[thing].npc ? addNpc(thing, *scene_[thing].npc) : addItem(thing, scene_[thing]);
        addRules(true);
        add(Behaviour::Wait);
        return std::move(attempts_);
    }

private:
    void addItem(ThingId id, const Thing& thing) {
        const Traits& traits = thing.traits;
        const bool isLoose = !traits.fixed;
        const bool isPlaced =
            isLoose && (survey_.placed.contains(thing.base) || survey_.placed.contains({}) || survey_.load);
        const bool isWearable = facts_.find(Table::Worn, id.index()).has_value();
        const bool isTraded = survey_.money && thing.gear.value > 0;
        const bool isSeat = traits.enterable && (traits.vehicle || traits.openable || survey_.placed.contains(PLAYER));
        using enum Behaviour;
        for (const auto& [behaviour, wanted] :
             std::initializer_list<std::pair<Behaviour, bool>>{{Take, isLoose},
                                                               {Open, traits.openable},
                                                               {SwitchOn, traits.switchable},
                                                               {Wear, isWearable},
                                                               {Buy, isTraded},
                                                               {Enter, isSeat},
                                                               {Leave, traits.enterable},
                                                               {Use, thing.gear.use != nullptr},
                                                               {Eat, traits.edible},
                                                               {Unlock, thing.key && traits.openable},
                                                               {Close, traits.openable},
                                                               {Lock, thing.key && traits.openable},
                                                               {SwitchOff, traits.switchable},
                                                               {TakeOff, isWearable},
                                                               {Drop, isPlaced},
                                                               {Sell, isTraded}})
            if (wanted)
                add(behaviour, id);
        for (const ThingId holder : isPlaced ? things_ : std::vector<ThingId>())
            if (holder != id && (scene_[holder].traits.container || scene_[holder].traits.supporter))
                add(Behaviour::Put, id, holder);
    }

    void addNpc(ThingId id, const Npc& npc) {
        for (const Topic& topic : npc.topics)
            for (const std::string& keyword :
                 survey_.isActive(topic.reply.effects) ? topic.keywords : std::vector<std::string>())
                add({.verb = world_.verbFor(topic.onAsk ? Behaviour::Ask : Behaviour::Tell),
                     .item = id,
                     .words = keyword});
        add(Behaviour::Follow, id);
        add(Behaviour::Stay, id);
        if (!survey_.hasActiveDialogue(id))
            return;
        add(Behaviour::Talk, id);
        int answers = 0;
        for (const DialogueId step : world_.dialogues)
            for (; world_.dialogues[step].speaker == id && answers < std::ssize(world_.dialogues[step].answers);
                 ++answers)
                attempts_.push_back({.command = command::Talk{id, answers}, .objects = {id}});
    }

    /// Of attempts that come to the same, plans have the earliest. So rules that only pass a command on come last.
    void addRules(bool passingOn) {
        for (const RuleId id : survey_.activeRules) {
            const Rule& rule = world_.rules[id];
            const bool passesOn =
                rule.effects.size() == 1 && std::holds_alternative<effect::Perform>(rule.effects[0].change);
            if (const auto* when = std::get_if<ActionPattern>(&rule.when); when && passesOn == passingOn)
                addRule(*when);
        }
    }

    void addRule(const ActionPattern& when) {
        const std::vector anyVerb{world_.verbFor(Behaviour::Wait), world_.verbFor(Behaviour::Examine)};
        for (const VerbId verb : when.verbs.empty() ? anyVerb : when.verbs) {
            if (world_.verbs[verb].behaviour == Behaviour::Go && !when.direction)
                continue; // Every exit is tried already.
            for (const auto& [item, target] : objectsFor(when, world_.verbs[verb]))
                for (const std::string& words : wordsFor(when, world_.verbs[verb]))
                    add({verb, item, target, when.direction ? when.direction : world_.verbs[verb].direction, words},
                        &when);
        }
    }

    /// An object that the rule leaves open is left out if it can be, and else may be anything.
    std::vector<std::pair<ThingId, ThingId>> objectsFor(const ActionPattern& when, const Verb& verb) const {
        const bool npcIsTarget = !when.npcs.empty() && when.targets.empty() &&
                                 (!when.items.empty() || verb.person == ThingRef::Role::Target);
        std::vector<ThingId> items = copiesOf(when.items.empty() && !npcIsTarget ? when.npcs : when.items);
        std::vector<ThingId> targets = copiesOf(npcIsTarget ? when.npcs : when.targets);
        const bool anyItem = when.items.empty() && (when.npcs.empty() || npcIsTarget);
        const bool anyTarget = when.targets.empty() && !npcIsTarget;
        if (anyItem && takesObjects(verb, false, !anyTarget))
            items.emplace_back();
        if (anyItem && (items.empty() || survey_.allThings))
            append(items, things_);
        if (anyTarget)
            targets.emplace_back();
        if (anyTarget &&
            !findIf(verb.patterns, [](const Pattern& pattern) { return !hasSlot(pattern, Pattern::Slot::Target); }))
            append(targets, things_);
        std::vector<std::pair<ThingId, ThingId>> pairs;
        for (const ThingId item : items)
            for (const ThingId target : targets)
                if ((!item || item != target) && takesObjects(verb, static_cast<bool>(item), static_cast<bool>(target)))
                    pairs.emplace_back(item, target);
        return pairs;
    }

    /// A verb that must have words gets each number at which some test turns.
    std::vector<std::string> wordsFor(const ActionPattern& when, const Verb& verb) const {
        if (!when.words.empty())
            return {when.words.front()};
        if (findIf(verb.patterns, [](const Pattern& p) {
                return !hasSlot(p, Pattern::Slot::Words) && !hasSlot(p, Pattern::Slot::Number);
            }))
            return {""};
        std::set<int> numbers{0};
        for (const auto& [counter, turning] : survey_.counters)
            numbers.insert(turning.begin(), turning.end());
        return mapped(numbers, [](int number) { return std::to_string(number); });
    }

    std::vector<ThingId> copiesOf(const std::vector<ThingId>& kinds) const {
        std::vector<ThingId> copies = things_;
        copies.push_back(PLAYER);
        std::erase_if(copies, [&](ThingId thing) { return !contains(kinds, scene_.kindOf(thing)); });
        return copies;
    }

    void add(Behaviour behaviour, ThingId item = {}, ThingId target = {}) {
        add({world_.verbFor(behaviour), item, target});
    }

    void add(const command::Interact& typed, const ActionPattern* rule = nullptr) {
        const std::vector<RoomId> rooms = rule ? rule->rooms : std::vector<RoomId>();
        std::vector objects{typed.item, typed.target};
        std::erase(objects, ThingId());
        const auto [known, isNew] =
            known_.try_emplace({typed.verb, objects, typed.direction, typed.words, rooms}, attempts_.size());
        if (isNew)
            attempts_.push_back({commandFor(world_, typed), objects, rooms});
        attempts_[known->second].hasRule |= rule != nullptr;
    }

    const Facts& facts_;
    const Survey& survey_;
    Scene scene_;
    const World& world_;
    std::vector<ThingId> things_;
    std::vector<Attempt> attempts_;
    std::map<std::tuple<VerbId, std::vector<ThingId>, std::optional<Direction>, std::string, std::vector<RoomId>>,
             std::size_t>
        known_;
};

} // namespace

std::vector<Attempt> attemptsIn(const Facts& facts) {
    return Collector(facts).run();
}

} // namespace fogwalk
