#include "core/import/level/Stage.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

constexpr std::array SWITCH_WORDS{"square",  "round",  "lit",   "worn",  "black",  "brass",
                                  "cracked", "sunken", "small", "large", "greasy", "bent"};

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
    Yaml endingFor(Deed deed) {
        const char* id = deed == Deed::Exit ? "way_out" : "secret_way_out";
        if (endings_.insert(deed).second)
            stage_.draft.header["endings"].add(
                id, Yaml::map({{"title", deed == Deed::Exit ? "The way out" : "The secret way out"},
                               {"text", "The noise stops behind you. You are out."},
                               {"win", true}}));
        return id;
    }

    /// What the player hears of the mechanism of `task`, and from where.
    std::string soundOf(const Floorplan::Task& task) const {
        const Machinery::Mechanism& mechanism = site_.machinery.mechanisms[mechanismOf(task.boon)];
        const Machinery::Shift& shift = mechanism.shifts.front();
        std::string_view sound =
            shift.height > site_.level.sectors[shift.sector].floor ? "a floor grinds upward" : "something heavy sinks";
        if (!shift.isFloor)
            sound = "a door rumbles open";
        else if (mechanism.returns || mechanism.deed == Deed::Stairs)
            sound = mechanism.returns ? "a lift starts to move" : "steps rise, one after another";
        const std::size_t there = stage_.opens.contains(task.boon) ? stage_.opens[task.boon] : task.room;
        const Vec heading = site_.plan.rooms[there].centre - site_.plan.rooms[task.room].centre;
        if (there == task.room)
            return fmt::format("Close by, {}.", sound);
        return fmt::format("{} to the {}, {}.", heading.length() > 1500 ? "Far away" : "Somewhere",
                           DIRECTIONS[bearingsOf(heading).front().second], sound);
    }

    Yaml effectsOf(const Floorplan::Task& task, std::string_view lead) {
        if (endsLevel(site_.machinery, task.boon))
            return Yaml::map({{"end", endingFor(site_.machinery.mechanisms[mechanismOf(task.boon)].deed)}});
        return Yaml::map({{"say", std::string(lead) + soundOf(task)},
                          {"set", stage_.idOf(task.boon)},
                          {"reveal", stage_.reveals[task.boon]}});
    }

    Yaml notYet(Boon boon) { return Yaml::map({{"flag", stage_.idOf(boon)}}); }

    void addKey(const Floorplan::Task& task) {
        const std::string& id = stage_.idOf(task.boon);
        const std::string_view colour = KEY_COLOURS.all.at(task.boon);
        stage_.draft.items.add(id,
                               Yaml::map({{"aliases", Yaml::list({"keycard", "card"})},
                                          {"description", fmt::format("It opens whatever is marked in {}.", colour)},
                                          {"symbol", "k"},
                                          {"color", colour},
                                          {"essential", true}}));
        stage_.rooms[task.room].items.push(id);
        if (!task.needs.empty())
            stage_.addRule(
                "reach " + id,
                Yaml::map(
                    {{"when", Yaml::map({{"verb", "take"}, {"item", id}})},
                     {"if", Yaml::map({{"not", stage_.conditionFor(task.needs)}})},
                     {"do",
                      Yaml::map(
                          {{"refuse", "You can see it, but something will have to move before you can reach it."}})}}));
    }

    /// A line in the floor goes off as soon as the player is in its room and can get to it.
    void addTripwire(const Floorplan::Task& task) {
        const std::string& room = stage_.rooms[task.room].id;
        const bool onEntering = task.needs.empty() && task.room != 0;
        Yaml condition = Yaml::map(
            {{"in", onEntering ? "" : room}, {"not", notYet(task.boon)}, {"all", stage_.conditionFor(task.needs)}});
        stage_.addRule("cross " + room, Yaml::map({{"when", onEntering ? Yaml::map({{"enter", room}})
                                                                       : Yaml::map({{"event", "turnStarted"}})},
                                                   {"if", condition},
                                                   {"do", effectsOf(task, "Something clicks underfoot. ")}}));
    }

    void addControl(const Floorplan::Task& task, Activation activation, bool ends) {
        const bool isPortal = activation == Activation::Walk || activation == Activation::Stand;
        const bool isTarget = activation == Activation::Shoot;
        const bool isSecretExit = site_.machinery.mechanisms[mechanismOf(task.boon)].deed == Deed::SecretExit;
        const std::string_view exitWord = isSecretExit ? "unmarked" : "exit";
        const std::string_view builtNoun = isTarget ? "target" : "switch";
        const std::string name = fmt::format(
            "{} {}", ends ? exitWord : SWITCH_WORDS.at((task.room + controlsIn_[task.room]++) % SWITCH_WORDS.size()),
            isPortal ? "portal" : builtNoun);
        const std::string id = stage_.draft.itemId(name);
        const std::string_view ordinary =
            isTarget ? "It is out of reach, and pocked with bullet holes." : "It is made to be pushed.";
        stage_.draft.items.add(
            id, Yaml::map({{"name", name},
                           {"fixed", true},
                           {"aliases", isPortal || isTarget ? Yaml() : Yaml::list({"button", "lever"})},
                           {"description", isPortal ? "One step would take you out of this place." : ordinary},
                           {"symbol", ends ? ">" : "/"},
                           {"color", ends ? "green" : "cyan"}}));
        stage_.rooms[task.room].items.push(id);

        const Yaml pressing =
            isTarget ? Yaml::list({"attack", "use"}) : Yaml::list({"push", "pull", "use", "switch_on", "turn"});
        const Yaml when = Yaml::map({{"verb", isPortal ? Yaml::list({"enter", "use"}) : pressing}, {"item", id}});
        const Yaml possible = stage_.conditionFor(task.needs);
        Yaml condition = possible;
        condition.add("not", ends ? Yaml() : notYet(task.boon));
        stage_.addRule("work " + id,
                       Yaml::map({{"when", when},
                                  {"if", condition},
                                  {"do", effectsOf(task, isTarget ? "Your shot rings off it. " : "Clunk. ")}}));
        const std::string hindrance =
            !task.needs.empty() && isKey(task.needs.front())
                ? fmt::format("You need the {} key for that.", KEY_COLOURS.all.at(task.needs.front()))
                : "Something will have to move before you can get at it.";
        if (!condition.empty())
            stage_.addRule(
                "idle " + id,
                Yaml::map({{"when", when},
                           {"do", Yaml::map({{"refuse", possible.empty() ? Yaml(DONE)
                                                                         : Yaml::map({{"if", possible},
                                                                                      {"text", DONE},
                                                                                      {"else", hindrance}})}})}}));
    }

    static constexpr const char* DONE = "It has done all that it can.";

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
