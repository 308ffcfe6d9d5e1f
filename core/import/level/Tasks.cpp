#include "core/import/level/Stage.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

class TaskMaker {
public:
    explicit TaskMaker(Stage& stage) : stage_(stage), site_(stage.site) {}

    void add(const Floorplan::Task& task) {
        if (isKey(task.boon))
            return addKey(task);
        const Machinery::Trigger& trigger = site_.machinery.triggers[task.trigger];
        const bool ends = endsLevel(site_.machinery, task.boon);
        if (trigger.special.activation == Activation::Slay) {
            stage_.bossesIn[task.room] = static_cast<int>(trigger.subject);
            stage_.onBossDeath[static_cast<int>(trigger.subject)] = effectsOf(task, "");
        } else if (trigger.special.activation == Activation::Walk && !ends) {
            addTripwire(task);
        } else {
            addControl(task, trigger.special.activation, ends);
        }
    }

private:
    Value endingFor(Deed deed) {
        const char* id = deed == Deed::Exit ? "way_out" : "secret_way_out";
        if (endings_.insert(deed).second)
            stage_.draft.header["endings"].add(
                id, Value::map({{"title", deed == Deed::Exit ? stage_.book.say("exitTitle")
                                                             : stage_.book.say("secretExitTitle")},
                                {"text", stage_.book.say("exitText")},
                                {"win", true}}));
        return id;
    }

    /// What the player hears of the mechanism of `task`, and from where.
    std::string soundOf(const Floorplan::Task& task) const {
        const Machinery::Mechanism& mechanism = site_.machinery.mechanisms[mechanismOf(task.boon)];
        const Machinery::Shift& shift = mechanism.shifts.front();
        std::string sound = shift.height > site_.level.sectors[shift.sector].floor ? stage_.book.say("floorRises")
                                                                                   : stage_.book.say("floorSinks");
        if (!shift.isFloor)
            sound = stage_.book.say("doorOpens");
        else if (mechanism.returns || mechanism.deed == Deed::Stairs)
            sound = mechanism.returns ? stage_.book.say("liftStarts") : stage_.book.say("stepsRise");
        const std::size_t there = stage_.opens.contains(task.boon) ? stage_.opens[task.boon] : task.room;
        const Vec heading = site_.plan.rooms[there].centre - site_.plan.rooms[task.room].centre;
        if (there == task.room)
            return stage_.book.say("heardNear", sound);
        return stage_.book.say(heading.length() > 1500 ? "heardFar" : "heardSomewhere",
                               DIRECTIONS[bearingsOf(heading).front().second], sound);
    }

    Value effectsOf(const Floorplan::Task& task, std::string_view lead) {
        if (endsLevel(site_.machinery, task.boon))
            return Value::map({{"end", endingFor(site_.machinery.mechanisms[mechanismOf(task.boon)].deed)}});
        return Value::map({{"say", std::string(lead) + soundOf(task)},
                           {"set", stage_.idOf(task.boon)},
                           {"reveal", stage_.reveals[task.boon]}});
    }

    Value notYet(Boon boon) { return Value::map({{"flag", stage_.idOf(boon)}}); }

    void addKey(const Floorplan::Task& task) {
        const std::string& id = stage_.idOf(task.boon);
        const std::string_view colour = KEY_COLOURS.all.at(task.boon);
        stage_.draft.items.add(id, Value::map({{"aliases", Value::list({"keycard", "card"})},
                                               {"description", stage_.book.say("keyLook", colour)},
                                               {"symbol", "k"},
                                               {"color", colour},
                                               {"essential", true}}));
        stage_.rooms[task.room].items.push(id);
        if (!task.needs.empty())
            stage_.addRule("reach " + id,
                           Value::map({{"when", Value::map({{"verb", "take"}, {"item", id}})},
                                       {"if", Value::map({{"not", stage_.conditionFor(task.needs)}})},
                                       {"do", Value::map({{"refuse", stage_.book.say("keyOutOfReach")}})}}));
    }

    /// A line in the floor goes off as soon as the player is in its room and can get to it.
    void addTripwire(const Floorplan::Task& task) {
        const std::string& room = stage_.rooms[task.room].id;
        const bool onEntering = task.needs.empty() && task.room != 0;
        Value condition = Value::map(
            {{"in", onEntering ? "" : room}, {"not", notYet(task.boon)}, {"all", stage_.conditionFor(task.needs)}});
        stage_.addRule("cross " + room, Value::map({{"when", onEntering ? Value::map({{"enter", room}})
                                                                        : Value::map({{"event", "turnStarted"}})},
                                                    {"if", condition},
                                                    {"do", effectsOf(task, stage_.book.say("tripwireClicks") + " ")}}));
    }

    void addControl(const Floorplan::Task& task, Activation activation, bool ends) {
        const bool isPortal = activation == Activation::Walk || activation == Activation::Stand;
        const bool isTarget = activation == Activation::Shoot;
        const bool isSecretExit = site_.machinery.mechanisms[mechanismOf(task.boon)].deed == Deed::SecretExit;
        const std::string exitWord =
            isSecretExit ? stage_.book.say("secretExitAdjective") : stage_.book.say("exitAdjective");
        const std::string builtNoun = isTarget ? stage_.book.say("targetNoun") : stage_.book.say("switchNoun");
        const std::string name = fmt::format(
            "{} {}", ends ? exitWord : stage_.book.vary("switchAdjectives", task.room + controlsIn_[task.room]++),
            isPortal ? stage_.book.say("portalNoun") : builtNoun);
        const std::string id = stage_.draft.itemId(name);
        const std::string ordinary = isTarget ? stage_.book.say("targetLook") : stage_.book.say("switchLook");
        stage_.draft.items.add(
            id, Value::map({{"name", name},
                            {"fixed", true},
                            {"aliases", isPortal || isTarget ? Value() : Value::list({"button", "lever"})},
                            {"description", isPortal ? stage_.book.say("portalLook") : ordinary},
                            {"symbol", ends ? ">" : "/"},
                            {"color", ends ? "green" : "cyan"}}));
        stage_.rooms[task.room].items.push(id);

        const Value pressing =
            isTarget ? Value::list({"attack", "use"}) : Value::list({"push", "pull", "use", "switch_on", "turn"});
        const Value when = Value::map({{"verb", isPortal ? Value::list({"enter", "use"}) : pressing}, {"item", id}});
        const Value possible = stage_.conditionFor(task.needs);
        Value condition = possible;
        condition.add("not", ends ? Value() : notYet(task.boon));
        stage_.addRule("work " + id,
                       Value::map({{"when", when},
                                   {"if", condition},
                                   {"do", effectsOf(task, isTarget ? stage_.book.say("targetHit") + " "
                                                                   : stage_.book.say("switchPushed") + " ")}}));
        const std::string hindrance = !task.needs.empty() && isKey(task.needs.front())
                                          ? stage_.book.say("needsKey", KEY_COLOURS.all.at(task.needs.front()))
                                          : stage_.book.say("controlOutOfReach");
        const std::string done = stage_.book.say("controlSpent");
        if (!condition.empty())
            stage_.addRule(
                "idle " + id,
                Value::map({{"when", when},
                            {"do", Value::map({{"refuse", possible.empty() ? Value(done)
                                                                           : Value::map({{"if", possible},
                                                                                         {"text", done},
                                                                                         {"else", hindrance}})}})}}));
    }

    Stage& stage_;
    const Site& site_;
    std::set<Deed> endings_;
    std::map<std::size_t, std::size_t> controlsIn_;
};

} // namespace

void addTasks(Stage& stage) {
    TaskMaker maker(stage);
    for (const Floorplan::Task& task : stage.site.plan.tasks)
        maker.add(task);
}

} // namespace fogwalk::doom
