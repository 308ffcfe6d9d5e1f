#include "core/import/level/LevelDraft.hpp"

#include <fmt/format.h>

#include <set>

namespace fogwalk::doom {
namespace {

class TaskBuilder {
public:
    explicit TaskBuilder(LevelDraft& output) : output_(output), analysis_(output.analysis) {}

    void add(const Floorplan::Task& task) {
        if (isKey(task.unlock))
            return addKey(task);
        const LevelMechanics::Trigger& trigger = analysis_.mechanics.triggers[task.trigger];
        const bool ends = endsLevel(analysis_.mechanics, task.unlock);
        if (trigger.special.activation == Activation::Slay) {
            output_.bossesIn[task.room] = static_cast<int>(trigger.subject);
            output_.onBossDeath[static_cast<int>(trigger.subject)] = effectsOf(task, "");
        } else if (trigger.special.activation == Activation::Walk && !ends) {
            addTripwire(task);
        } else if (const Floorplan::Task* first = firstOnItsLine(task); first == &task) {
            addControl(task, trigger.special.activation, ends);
        }
    }

private:
    /// Whether two tasks are done by working one line from one room, as a floor's first move and its second are.
    bool shareAControl(const Floorplan::Task& one, const Floorplan::Task& other) const {
        if (isKey(other.unlock) || one.room != other.room)
            return false;
        const LevelMechanics::Trigger& own = analysis_.mechanics.triggers[one.trigger];
        const LevelMechanics::Trigger& theirs = analysis_.mechanics.triggers[other.trigger];
        return own.subject == theirs.subject && own.special.activation == theirs.special.activation;
    }

    const Floorplan::Task* firstOnItsLine(const Floorplan::Task& task) const {
        return findIf(analysis_.plan.tasks, [&](const Floorplan::Task& other) { return shareAControl(task, other); });
    }

    /// When `task` can be done and has not been.
    yaml::Value pending(const Floorplan::Task& task) {
        yaml::Value condition = output_.conditionFor(task.needs);
        condition.add("not", endsLevel(analysis_.mechanics, task.unlock) ? yaml::Value() : notYet(task.unlock));
        return condition;
    }

    /// When the control of `first` does something, and what, after the `lead` text.
    std::pair<yaml::Value, yaml::Value> workOf(const Floorplan::Task& first, const std::string& lead) {
        std::vector<yaml::Value> conditions;
        std::vector<yaml::Value> effects;
        for (const Floorplan::Task& task : analysis_.plan.tasks) {
            if (!shareAControl(first, task))
                continue;
            // A later move stands before an earlier one, so that one push does not make both.
            effects.insert(effects.begin(), yaml::Value::map({{"if", conditions.emplace_back(pending(task))},
                                                              {"then", changesOf(task)}}));
        }
        if (conditions.size() == 1)
            return {conditions.front(), effectsOf(first, lead)};
        effects.push_back(yaml::Value::map({{"say", lead + soundOf(first)}}));
        return {yaml::Value::map({{"any", yaml::Value::list(conditions)}}), yaml::Value::list(effects)};
    }

    yaml::Value endingFor(LineAction lineAction) {
        const char* id = lineAction == LineAction::Exit ? "way_out" : "secret_way_out";
        if (endings_.insert(lineAction).second)
            output_.draft.header["endings"].add(
                id, yaml::Value::map({{"title", lineAction == LineAction::Exit ? output_.book.say("exitTitle")
                                                                               : output_.book.say("secretExitTitle")},
                                      {"text", output_.book.say("exitText")},
                                      {"win", true}}));
        return id;
    }

    /// What the player hears of the mechanism of `task`, and from where.
    std::string soundOf(const Floorplan::Task& task) const {
        const LevelMechanics::Mechanism& mechanism = analysis_.mechanics.mechanisms[mechanismOf(task.unlock)];
        const Shift& shift = mechanism.shifts.front();
        std::string sound = shift.height > analysis_.level.sectors[shift.sector].floor ? output_.book.say("floorRises")
                                                                                       : output_.book.say("floorSinks");
        if (!shift.isFloor)
            sound = output_.book.say("doorOpens");
        else if (mechanism.returns || mechanism.lineAction == LineAction::Stairs)
            sound = mechanism.returns ? output_.book.say("liftStarts") : output_.book.say("stepsRise");
        const std::size_t there = output_.opens.contains(task.unlock) ? output_.opens[task.unlock] : task.room;
        const Vec heading = analysis_.plan.rooms[there].centre - analysis_.plan.rooms[task.room].centre;
        if (there == task.room)
            return output_.book.say("heardNear", sound);
        return output_.book.say(heading.length() > 1500 ? "heardFar" : "heardSomewhere",
                                DIRECTIONS[bearingsOf(heading).front().second], sound);
    }

    yaml::Value changesOf(const Floorplan::Task& task, std::string_view text = "") {
        return yaml::Value::map(
            {{"say", text}, {"set", output_.idOf(task.unlock)}, {"reveal", output_.reveals[task.unlock]}});
    }

    yaml::Value effectsOf(const Floorplan::Task& task, std::string_view lead) {
        if (endsLevel(analysis_.mechanics, task.unlock))
            return yaml::Value::map(
                {{"end", endingFor(analysis_.mechanics.mechanisms[mechanismOf(task.unlock)].lineAction)}});
        return changesOf(task, std::string(lead) + soundOf(task));
    }

    yaml::Value notYet(Unlock unlock) { return yaml::Value::map({{"flag", output_.idOf(unlock)}}); }

    void addKey(const Floorplan::Task& task) {
        const std::string& id = output_.idOf(task.unlock);
        const KeyKind& kind = KEY_KINDS.at(task.unlock);
        const bool isCard = kind.name == kind.colour;
        output_.draft.items.add(
            id, yaml::Value::map({{"aliases", isCard ? yaml::Value::list({"keycard", "card"}) : yaml::Value()},
                                  {"description", output_.book.say("keyLook", kind.mark)},
                                  {"symbol", "k"},
                                  {"color", kind.colour},
                                  {"essential", true}}));
        output_.rooms[task.room].items.push(id);
        if (!task.needs.empty())
            output_.addRule(
                "reach " + id,
                yaml::Value::map({{"when", yaml::Value::map({{"verb", "take"}, {"item", id}})},
                                  {"if", yaml::Value::map({{"not", output_.conditionFor(task.needs)}})},
                                  {"do", yaml::Value::map({{"refuse", output_.book.say("keyOutOfReach")}})}}));
    }

    /// A line in the floor goes off as soon as the player is in its room and can get to it.
    void addTripwire(const Floorplan::Task& task) {
        const std::string& room = output_.rooms[task.room].id;
        const auto addRule = [&](std::string_view key, std::string_view trigger) {
            yaml::Value condition = pending(task);
            condition.add("in", key == "event" ? room : "");
            output_.addRule("cross " + room,
                            yaml::Value::map({{"when", yaml::Value::map({{key, trigger}})},
                                              {"if", condition},
                                              {"do", effectsOf(task, output_.book.say("tripwireClicks") + " ")}}));
        };
        if (task.needs.empty() && task.room != 0)
            return addRule("enter", room);
        addRule("event", "turnStarted");
        // The player may leave the start on their first turn.
        if (task.needs.empty())
            addRule("leave", room);
    }

    void addControl(const Floorplan::Task& task, Activation activation, bool ends) {
        const bool isPortal = activation == Activation::Walk || activation == Activation::Stand;
        const bool isTarget = activation == Activation::Shoot;
        const bool isSecretExit =
            analysis_.mechanics.mechanisms[mechanismOf(task.unlock)].lineAction == LineAction::SecretExit;
        const std::string exitWord =
            isSecretExit ? output_.book.say("secretExitAdjective") : output_.book.say("exitAdjective");
        const std::string builtNoun = isTarget ? output_.book.say("targetNoun") : output_.book.say("switchNoun");
        const std::string name = fmt::format(
            "{} {}", ends ? exitWord : output_.book.vary("switchAdjectives", task.room + controlsIn_[task.room]++),
            isPortal ? output_.book.say("portalNoun") : builtNoun);
        const std::string id = output_.draft.itemId(name);
        const std::string ordinary = isTarget ? output_.book.say("targetLook") : output_.book.say("switchLook");
        output_.draft.items.add(
            id, yaml::Value::map(
                    {{"name", name},
                     {"fixed", true},
                     {"aliases", isPortal || isTarget ? yaml::Value() : yaml::Value::list({"button", "lever"})},
                     {"description", isPortal ? output_.book.say("portalLook") : ordinary},
                     {"symbol", ends ? ">" : "/"},
                     {"color", ends ? "green" : "cyan"}}));
        output_.rooms[task.room].items.push(id);

        // One rule works the control while it can be worked, and a second says why it cannot.
        const yaml::Value pressing = isTarget ? yaml::Value::list({"attack", "use"})
                                              : yaml::Value::list({"push", "pull", "use", "switch_on", "turn"});
        const yaml::Value when =
            yaml::Value::map({{"verb", isPortal ? yaml::Value::list({"enter", "use"}) : pressing}, {"item", id}});
        const yaml::Value possible = output_.conditionFor(task.needs);
        const auto [condition, effects] = workOf(task, output_.book.say(isTarget ? "targetHit" : "switchPushed") + " ");
        output_.addRule("work " + id, yaml::Value::map({{"when", when}, {"if", condition}, {"do", effects}}));
        const std::string hindrance = !task.needs.empty() && isKey(task.needs.front())
                                          ? output_.book.say("needsKey", KEY_KINDS.at(task.needs.front()).name)
                                          : output_.book.say("controlOutOfReach");
        const std::string done = output_.book.say("controlSpent");
        if (!condition.empty())
            output_.addRule(
                "idle " + id,
                yaml::Value::map(
                    {{"when", when},
                     {"do", yaml::Value::map(
                                {{"refuse", possible.empty()
                                                ? yaml::Value(done)
                                                : yaml::Value::map(
                                                      {{"if", possible}, {"text", done}, {"else", hindrance}})}})}}));
    }

    LevelDraft& output_;
    const LevelAnalysis& analysis_;
    std::set<LineAction> endings_;
    std::map<std::size_t, std::size_t> controlsIn_;
};

} // namespace

void addTasks(LevelDraft& output) {
    TaskBuilder maker(output);
    for (const Floorplan::Task& task : output.analysis.plan.tasks)
        maker.add(task);
}

} // namespace fogwalk::doom
