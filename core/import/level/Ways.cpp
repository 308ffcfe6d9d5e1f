#include "core/import/level/Stage.hpp"
#include "core/model/IdText.hpp"
#include "core/text/StyledText.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

/// A way is never given a direction that is further off than this many degrees.
constexpr double WIDEST_ERROR = 67.5;

constexpr std::array DOOR_WORDS{"steel",    "riveted", "heavy",   "scarred", "ribbed", "dented", "narrow", "broad",
                                "battered", "plated",  "striped", "oily",    "tall",   "squat",  "pitted", "sooty"};

bool looksLikeDoor(const Level& level, std::size_t linedef, std::size_t side) {
    const Linedef& line = level.linedefs[linedef];
    const std::string& texture = level.sidedefs[line.sides[side]].upper;
    return (line.flags & Linedef::SECRET) == 0 &&
           (texture.find("DOOR") != std::string::npos || texture.find("SPCD") != std::string::npos);
}

/// A part of a level that carries the player or bars their way.
struct Fixture {
    std::string_view key;         ///< As scenery; empty if there is nothing to see.
    std::string_view description; ///< For `examine`.
    std::string_view blockedText; ///< What is said while it is in the way.
};

constexpr Fixture LOCK{"", "", "It will not work without the right key."};
constexpr Fixture SHUTTER{"shutter", "It has no handle. Something else must work it.",
                          "A shutter closes the way. It is worked from somewhere else."};
constexpr Fixture LIFT{"lift", "It is a plain platform, with no rail.",
                       "The lift does not answer. It is called from somewhere else."};
constexpr Fixture PIT{"footing", "Part of the floor is made to rise.",
                      "There is no footing that way. Something would have to rise."};
constexpr Fixture SLAB{"slab", "It runs in grooves, and is far too heavy to shift by hand.",
                       "A slab stands in the way. Something must lower it."};
constexpr Fixture LEDGE{"ledge", "You could drop from it, but not climb back.", ""};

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
        std::string_view word;
        for (std::size_t tried = 0; tried < DOOR_WORDS.size() &&
                                    (tried == 0 || doorWords_[one].contains(word) || doorWords_[other].contains(word));
             ++tried)
            word = DOOR_WORDS.at((doors_.size() - 1 + tried) % DOOR_WORDS.size());
        doorWords_[one].insert(word);
        doorWords_[other].insert(word);
        const std::string name =
            key ? fmt::format("{} {} door", word, KEY_COLOURS.all.at(*key)) : fmt::format("{} door", word);
        stage_.draft.items.add(
            entry->second = stage_.draft.itemId(name),
            Yaml::map(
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
            stage_.addRule("open " + door, Yaml::map({{"when", Yaml::map({{"verb", "open"}, {"item", door}})},
                                                      {"timing", "after"},
                                                      {"do", Yaml::map({{"set", flag}})}}));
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
        const std::string id = stage_.draft.itemId(fmt::format("{} panel", DIRECTIONS[direction]));
        room.description += fmt::format(" To the {}, one panel does not quite match the rest.", DIRECTIONS[direction]);
        room.scenery.add(
            id, Yaml::map({{"name", fmt::format("{} panel", DIRECTIONS[direction])},
                           {"description", "There is a draught along its edge. It might give if you pushed it."}}));
        stage_.addRule("push " + id,
                       Yaml::map({{"when", Yaml::map({{"verb", Yaml::list({"push", "open", "search", "use", "pull"})},
                                                      {"item", id}})},
                                  {"do", Yaml::map({{"say", "The panel slides up, and there is a way behind it."},
                                                    {"set", flagSetByOpening(from, link)},
                                                    {"reveal", Yaml::map({{"room", room.id}, {"exit", exit}})}})}}));
    }

    const Fixture& obstacleOf(Boon boon) const {
        if (isKey(boon))
            return LOCK;
        const Machinery::Mechanism& mechanism = site_.machinery.mechanisms[mechanismOf(boon)];
        const Machinery::Shift& shift = mechanism.shifts.front();
        if (!shift.isFloor)
            return SHUTTER;
        if (mechanism.returns)
            return LIFT;
        return shift.height > site_.level.sectors[shift.sector].floor ? PIT : SLAB;
    }

    void addScenery(std::size_t room, const Fixture& fixture) {
        if (!fixture.key.empty() && fixtures_.emplace(room, fixture.key).second)
            stage_.rooms[room].scenery.add(fixture.key, fixture.description);
    }

    /// Says in the description which open ways are drops with no way back, as one of them can lose the game.
    void warnOfLedges(std::size_t from) {
        std::vector<StyledText> directions;
        for (const Floorplan::Link& link : plan_.rooms[from].links)
            if (link.passages.front().gait == Gait::Drop && !linkFrom(link.to, from) && !isWalledUp(link))
                directions.emplace_back(nameFromId(keys_[&link]));
        if (directions.empty())
            return;
        stage_.rooms[from].description +=
            fmt::format(" Going {} means dropping from a ledge.", listOf(directions, "or").plain());
        addScenery(from, LEDGE);
    }

    static std::string_view travelText(Gait gait, const Floorplan::Link* back) {
        constexpr std::array TEXTS{"",
                                   "You drop down.",
                                   "You ride the lift.",
                                   "",
                                   "You take a run, and clear the gap.",
                                   "There is a green flash, and you are somewhere else."};
        if (gait == Gait::Drop && !back)
            return "You drop down. It is too high to climb back.";
        if (gait == Gait::Drop && back->passages.front().gait == Gait::Drop)
            return "You get up on something high, and drop down beyond it.";
        return TEXTS.at(static_cast<std::size_t>(gait));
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
        Yaml exit =
            Yaml::map({{"to", stage_.rooms[link.to].id}, {"name", DIRECTIONS.find(key) ? "" : nameFromId(key)}});
        const std::size_t bare = exit.size();
        if (isDisguised(plainest, from, link.to)) {
            exit.add("hidden", true);
            addPanel(from, link);
        } else if (isWalledUp(link)) {
            exit.add("hidden", true);
            stage_.reveals[plainest.needs.front()].push(Yaml::map({{"room", stage_.rooms[from].id}, {"exit", key}}));
            alternatives = {{}};
        } else if (plainest.gait == Gait::Door) {
            exit.add("door", addDoor(from, link, alternatives));
        } else if (isBackOfDoor(from, link)) {
            exit.add("door", doorBetween(from, link.to, std::nullopt));
        }
        if (plainest.gait == Gait::Lift)
            addScenery(from, LIFT);
        if (!contains(alternatives, Needs())) {
            if (const std::optional<Needs> needs = needsBehindDoor(from, link)) {
                stage_.opens.emplace(boonOfDoor(linkFrom(link.to, from)->passages.front()), from);
                addOnce(alternatives, *needs);
            }
            const std::vector<Yaml> conditions =
                mapped(alternatives, [&](const Needs& needs) { return stage_.conditionFor(needs); });
            exit.add("if", conditions.size() == 1 ? conditions.front() : Yaml::map({{"any", Yaml::list(conditions)}}));
            const Fixture& obstacle = obstacleOf(alternatives.front().back());
            exit.add("blockedText", obstacle.blockedText);
            addScenery(from, obstacle);
        }
        exit.add("text", travelText(plainest.gait, linkFrom(link.to, from)));
        stage_.rooms[from].exits.add(key, exit.size() == bare && DIRECTIONS.find(key) ? Yaml(stage_.rooms[link.to].id)
                                                                                      : exit);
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
