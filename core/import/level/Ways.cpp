#include "core/import/level/Stage.hpp"
#include "core/model/IdText.hpp"
#include "core/text/StyledText.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

/// A way is never given a direction that is further off than this many degrees.
constexpr double WIDEST_ERROR = 67.5;

bool looksLikeDoor(const Level& level, std::size_t linedef, std::size_t side) {
    const Linedef& line = level.linedefs[linedef];
    const std::string& texture = level.sidedefs[line.sides[side]].upper;
    return (line.flags & Linedef::SECRET) == 0 &&
           (texture.find("DOOR") != std::string::npos || texture.find("SPCD") != std::string::npos);
}

class WayMaker {
public:
    explicit WayMaker(Stage& stage)
        : stage_(stage),
          site_(stage.site),
          plan_(site_.plan),
          taken_(plan_.rooms.size()),
          doorWords_(plan_.rooms.size()) {}

    void run() {
        std::vector<std::tuple<bool, double, std::size_t, const Floorplan::Link*>> ways;
        for (std::size_t from = 0; from < plan_.rooms.size(); ++from) {
            for (const Floorplan::Link& link : plan_.rooms[from].links) {
                const Passage& plainest = link.passages.front();
                ways.emplace_back(!plainest.needs.empty() || !linkFrom(link.to, from),
                                  bearingsBetween(from, link.to).front().first, from, &link);
                for (const Passage& passage : link.passages)
                    for (const Boon boon : passage.needs)
                        stage_.opens.emplace(boon, from);
            }
        }
        // Ways that are always open and lead both ways have the first pick of directions, the truest of them first.
        std::ranges::sort(ways);
        for (const auto& [isMinor, error, from, link] : ways)
            assignKey(from, *link);
        for (std::size_t from = 0; from < plan_.rooms.size(); ++from) {
            for (const Floorplan::Link& link : plan_.rooms[from].links)
                addExit(from, link);
            warnOfLedges(from);
        }
    }

private:
    const Floorplan::Link* linkFrom(std::size_t from, std::size_t to) const {
        return findIf(plan_.rooms[from].links, [&](const Floorplan::Link& link) { return link.to == to; });
    }

    std::vector<std::pair<double, Direction>> bearingsBetween(std::size_t from, std::size_t to) const {
        return bearingsOf(plan_.rooms[to].centre - plan_.rooms[from].centre);
    }

    static bool isTeleport(const Floorplan::Link* link) { return link->passages.front().gait == Gait::Teleport; }

    bool claim(std::size_t from, const Floorplan::Link* link, std::string_view key) {
        return !keys_.contains(link) && taken_[from].emplace(key).second && keys_.emplace(link, key).second;
    }

    /// Gives `link` a direction, and the way back the opposite one if that can be; or else a name.
    void assignKey(std::size_t from, const Floorplan::Link& link) {
        const Floorplan::Link* back = linkFrom(link.to, from);
        const bool isPair = back && !isTeleport(back) && !keys_.contains(back);
        const std::vector<std::pair<double, Direction>> bearings = bearingsBetween(from, link.to);
        for (const bool needsBoth : {isPair, false}) {
            for (const auto& [error, direction] : bearings) {
                const std::string returning(DIRECTIONS[opposite(direction)]);
                if (!isTeleport(&link) && error <= WIDEST_ERROR &&
                    !(needsBoth && taken_[link.to].contains(returning)) && claim(from, &link, DIRECTIONS[direction]) &&
                    needsBoth)
                    claim(link.to, back, returning);
            }
        }
        const std::string_view stem = isTeleport(&link) ? "teleporter" : DIRECTIONS[bearings.front().second];
        if (isTeleport(&link))
            claim(from, &link, stem);
        for (std::size_t number = 2; !keys_.contains(&link); ++number)
            claim(from, &link, furtherExit(stem, number));
    }

    /// The door between two rooms, which both sides share if they have the same `key`.
    std::string doorBetween(std::size_t one, std::size_t other, std::optional<Boon> key) {
        const auto [entry, isNew] = doors_.try_emplace({std::min(one, other), std::max(one, other), key});
        if (!isNew)
            return entry->second;
        const std::vector<std::string_view> adjectives = Phrasebook::textsOf(stage_.book["doorAdjectives"]);
        std::string_view word;
        for (std::size_t tried = 0; tried < adjectives.size() &&
                                    (tried == 0 || doorWords_[one].contains(word) || doorWords_[other].contains(word));
             ++tried)
            word = adjectives.at((doors_.size() - 1 + tried) % adjectives.size());
        doorWords_[one].insert(word);
        doorWords_[other].insert(word);
        const std::string name =
            key ? stage_.book.say("lockedDoorName", word, KEY_COLOURS.all.at(*key)) : stage_.book.say("doorName", word);
        stage_.draft.items.add(
            entry->second = stage_.draft.itemId(name),
            Value::map(
                {{"name", name}, {"initialState", key ? "locked" : "closed"}, {"key", key ? stage_.idOf(*key) : ""}}));
        return entry->second;
    }

    /// Whether `passage` is through a door that is made to look like a wall, and hides a secret.
    bool isDisguised(const Passage& passage, std::size_t from, std::size_t to) const {
        const Machinery::Trigger* trigger =
            passage.gait == Gait::Door ? &site_.machinery.triggers[passage.trigger] : nullptr;
        if (!trigger || !passage.needs.empty() || !trigger->special.manual || to < from)
            return false;
        return (site_.level.linedefs[trigger->subject].flags & Linedef::SECRET) != 0 ||
               (plan_.rooms[to].secret && !looksLikeDoor(site_.level, trigger->subject, 0));
    }

    Boon boonOfDoor(const Passage& passage) const {
        return boonOf(site_.machinery.triggers[passage.trigger].mechanism);
    }

    /// What `link` needs once the door of the way there has been opened; none if it does not wait for that door.
    std::optional<Needs> needsBehindDoor(std::size_t from, const Floorplan::Link& link) const {
        const Floorplan::Link* there = linkFrom(link.to, from);
        if (!there || there->passages.front().gait != Gait::Door || isWalledUp(*there))
            return std::nullopt;
        const Machinery& machinery = site_.machinery;
        const Boon own = boonOfDoor(there->passages.front());
        const auto liftsTheDoor = [&](Boon boon) {
            return !isKey(boon) &&
                   std::ranges::all_of(machinery.mechanisms[mechanismOf(own)].shifts,
                                       [&](const Machinery::Shift& shift) {
                                           return contains(machinery.bySector[shift.sector], mechanismOf(boon));
                                       });
        };
        Needs needs = link.passages.front().needs;
        return std::erase_if(needs, liftsTheDoor) > 0 ? std::optional(together(needs, {own})) : std::nullopt;
    }

    /// The flag that opening the door of `link` sets, if the way back waits for it; or else nothing.
    std::string flagSetByOpening(std::size_t from, const Floorplan::Link& link) {
        const Floorplan::Link* back = linkFrom(link.to, from);
        if (!back || isWalledUp(*back) || !needsBehindDoor(link.to, *back))
            return "";
        stage_.opens.emplace(boonOfDoor(link.passages.front()), link.to);
        return stage_.idOf(boonOfDoor(link.passages.front()));
    }

    /// Gives `link` its door, and takes the key of that out of the `alternatives`.
    std::string addDoor(std::size_t from, const Floorplan::Link& link, std::vector<Needs>& alternatives) {
        Needs& needs = alternatives.front();
        const bool isLocked = alternatives.size() == 1 && !needs.empty() && isKey(needs.front());
        std::string door = doorBetween(from, link.to, isLocked ? std::optional(needs.front()) : std::nullopt);
        if (isLocked)
            needs.erase(needs.begin());
        if (const std::string flag = flagSetByOpening(from, link); !flag.empty())
            stage_.addRule("open " + door, Value::map({{"when", Value::map({{"verb", "open"}, {"item", door}})},
                                                       {"timing", "after"},
                                                       {"do", Value::map({{"set", flag}})}}));
        return door;
    }

    /// Whether `link` is a plain walk whose way back has a plain door, which must then be seen from both sides.
    bool isBackOfDoor(std::size_t from, const Floorplan::Link& link) const {
        const Floorplan::Link* back = linkFrom(link.to, from);
        return link.passages.front() == Passage() && back && back->passages.front().gait == Gait::Door &&
               back->passages.front().needs.empty() && !isDisguised(back->passages.front(), link.to, from);
    }

    void addPanel(std::size_t from, const Floorplan::Link& link) {
        const std::string& exit = keys_[&link];
        const Direction direction = bearingsBetween(from, link.to).front().second;
        Stage::Room& room = stage_.rooms[from];
        const std::string id = stage_.draft.itemId(stage_.book.say("panelName", DIRECTIONS[direction]));
        room.description += " " + stage_.book.say("panelSentence", DIRECTIONS[direction]);
        room.scenery.add(id, Value::map({{"name", stage_.book.say("panelName", DIRECTIONS[direction])},
                                         {"description", stage_.book.say("panelLook")}}));
        stage_.addRule(
            "push " + id,
            Value::map(
                {{"when", Value::map({{"verb", Value::list({"push", "open", "search", "use", "pull"})}, {"item", id}})},
                 {"do", Value::map({{"say", stage_.book.say("panelOpens")},
                                    {"set", flagSetByOpening(from, link)},
                                    {"reveal", Value::map({{"room", room.id}, {"exit", exit}})}})}}));
    }

    const Node& obstacleOf(Boon boon) const {
        if (isKey(boon))
            return stage_.book["lock"];
        const Machinery::Mechanism& mechanism = site_.machinery.mechanisms[mechanismOf(boon)];
        const Machinery::Shift& shift = mechanism.shifts.front();
        if (!shift.isFloor)
            return stage_.book["shutter"];
        if (mechanism.returns)
            return stage_.book["lift"];
        return shift.height > site_.level.sectors[shift.sector].floor ? stage_.book["pit"] : stage_.book["slab"];
    }

    void addScenery(std::size_t room, const Node& fixture) {
        if (const std::string_view key = Phrasebook::textOf(fixture, "scenery");
            !key.empty() && fixtures_.emplace(room, key).second)
            stage_.rooms[room].scenery.add(key, Phrasebook::textOf(fixture, "look"));
    }

    /// Says in the description which open ways are drops with no way back, as one of them can lose the game.
    void warnOfLedges(std::size_t from) {
        std::vector<StyledText> directions;
        for (const Floorplan::Link& link : plan_.rooms[from].links)
            if (link.passages.front().gait == Gait::Drop && !linkFrom(link.to, from) && !isWalledUp(link))
                directions.emplace_back(nameFromId(keys_[&link]));
        if (directions.empty())
            return;
        stage_.rooms[from].description += " " + stage_.book.say("ledgeSentence", listOf(directions, "or").plain());
        addScenery(from, stage_.book["ledge"]);
    }

    /// What is said of taking a way by `gait`, whose way `back` may be null; empty for nothing.
    std::string travelText(Gait gait, const Floorplan::Link* back) const {
        constexpr EnumNames<Gait, 6> KEYS{{"", "drop", "rideLift", "", "leap", "teleport"}};
        if (gait == Gait::Drop && (!back || back->passages.front().gait == Gait::Drop))
            return stage_.book.say(back ? "climbOver" : "dropForGood");
        return KEYS[gait].empty() ? "" : stage_.book.say(KEYS[gait]);
    }

    /// Whether the way is a blank wall until the one mechanism that it needs has moved.
    bool isWalledUp(const Floorplan::Link& link) const {
        const Needs& needs = link.passages.front().needs;
        return link.passages.size() == 1 && needs.size() == 1 && !isKey(needs.front()) && plan_.rooms[link.to].secret;
    }

    void addExit(std::size_t from, const Floorplan::Link& link) {
        const std::string& key = keys_[&link];
        const Passage& plainest = link.passages.front();
        std::vector<Needs> alternatives = mapped(link.passages, &Passage::needs);
        Value exit =
            Value::map({{"to", stage_.rooms[link.to].id}, {"name", DIRECTIONS.find(key) ? "" : nameFromId(key)}});
        const std::size_t bare = exit.entries().size();
        if (isDisguised(plainest, from, link.to)) {
            exit.add("hidden", true);
            addPanel(from, link);
        } else if (isWalledUp(link)) {
            exit.add("hidden", true);
            stage_.reveals[plainest.needs.front()].push(Value::map({{"room", stage_.rooms[from].id}, {"exit", key}}));
            alternatives = {{}};
        } else if (plainest.gait == Gait::Door) {
            exit.add("door", addDoor(from, link, alternatives));
        } else if (isBackOfDoor(from, link)) {
            exit.add("door", doorBetween(from, link.to, std::nullopt));
        }
        if (plainest.gait == Gait::Lift)
            addScenery(from, stage_.book["lift"]);
        if (!contains(alternatives, Needs())) {
            if (const std::optional<Needs> needs = needsBehindDoor(from, link)) {
                stage_.opens.emplace(boonOfDoor(linkFrom(link.to, from)->passages.front()), from);
                addOnce(alternatives, *needs);
            }
            const std::vector<Value> conditions =
                mapped(alternatives, [&](const Needs& needs) { return stage_.conditionFor(needs); });
            exit.add("if",
                     conditions.size() == 1 ? conditions.front() : Value::map({{"any", Value::list(conditions)}}));
            const Node& obstacle = obstacleOf(alternatives.front().back());
            exit.add("blockedText", Phrasebook::textOf(obstacle, "blocked"));
            addScenery(from, obstacle);
        }
        exit.add("text", travelText(plainest.gait, linkFrom(link.to, from)));
        stage_.rooms[from].exits.add(
            key, exit.entries().size() == bare && DIRECTIONS.find(key) ? Value(stage_.rooms[link.to].id) : exit);
    }

    Stage& stage_;
    const Site& site_;
    const Floorplan& plan_;
    std::vector<std::set<std::string>> taken_;
    std::map<const Floorplan::Link*, std::string> keys_;
    std::vector<std::set<std::string_view>> doorWords_;
    std::set<std::pair<std::size_t, std::string_view>> fixtures_;
    std::map<std::tuple<std::size_t, std::size_t, std::optional<Boon>>, std::string> doors_;
};

} // namespace

void addWays(Stage& stage) {
    WayMaker(stage).run();
}

} // namespace fogwalk::doom
