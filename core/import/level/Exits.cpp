#include "core/import/level/LevelDraft.hpp"
#include "core/model/IdText.hpp"
#include "core/text/StyledText.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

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

/// What carries the player or bars their way, on some ways out of one room.
struct Fixture {
    const yaml::Node* words;      ///< Its row of the phrasebook.
    yaml::Value condition;        ///< When it is out of the way; empty for always.
    std::vector<StyledText> ways; ///< What those are called.
};

class ExitBuilder {
public:
    explicit ExitBuilder(LevelDraft& output)
        : output_(output),
          analysis_(output.analysis),
          plan_(analysis_.plan),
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
                    for (const Unlock unlock : passage.needs)
                        output_.opens.emplace(unlock, from);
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
            describeFixtures(from);
        }
    }

private:
    const Floorplan::Link* linkFrom(std::size_t from, std::size_t to) const {
        return findIf(plan_.rooms[from].links, [&](const Floorplan::Link& link) { return link.to == to; });
    }

    std::vector<std::pair<double, Direction>> bearingsBetween(std::size_t from, std::size_t to) const {
        return bearingsOf(plan_.rooms[to].centre - plan_.rooms[from].centre);
    }

    static bool isTeleport(const Floorplan::Link* link) {
        return link->passages.front().traversal == Traversal::Teleport;
    }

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
    std::string doorBetween(std::size_t one, std::size_t other, std::optional<Unlock> key) {
        const auto [entry, isNew] = doors_.try_emplace({std::min(one, other), std::max(one, other), key});
        if (!isNew)
            return entry->second;
        const std::vector<std::string_view> adjectives = Phrasebook::textsOf(output_.book["doorAdjectives"]);
        std::string_view word;
        for (std::size_t tried = 0; tried < adjectives.size() &&
                                    (tried == 0 || doorWords_[one].contains(word) || doorWords_[other].contains(word));
             ++tried)
            word = adjectives.at((doors_.size() - 1 + tried) % adjectives.size());
        doorWords_[one].insert(word);
        doorWords_[other].insert(word);
        const std::string name = key ? output_.book.say("lockedDoorName", word, KEY_KINDS.at(*key).mark)
                                     : output_.book.say("doorName", word);
        output_.draft.items.add(
            entry->second = output_.draft.itemId(name),
            yaml::Value::map(
                {{"name", name}, {"initialState", key ? "locked" : "closed"}, {"key", key ? output_.idOf(*key) : ""}}));
        return entry->second;
    }

    /// Whether `passage` is through a door that is made to look like a wall, and hides a secret.
    bool isDisguised(const Passage& passage, std::size_t from, std::size_t to) const {
        const LevelMechanics::Trigger* trigger =
            passage.traversal == Traversal::Door ? &analysis_.mechanics.triggers[passage.trigger] : nullptr;
        if (!trigger || !passage.needs.empty() || !trigger->special.manual || to < from)
            return false;
        return (analysis_.level.linedefs[trigger->subject].flags & Linedef::SECRET) != 0 ||
               (plan_.rooms[to].secret && !looksLikeDoor(analysis_.level, trigger->subject, 0));
    }

    Unlock unlockOfDoor(const Passage& passage) const {
        return unlockOf(analysis_.mechanics.triggers[passage.trigger].mechanism);
    }

    /// What `link` needs once the door of the way there has been opened; none if it does not wait for that door.
    std::optional<Requirements> needsBehindDoor(std::size_t from, const Floorplan::Link& link) const {
        const Floorplan::Link* there = linkFrom(link.to, from);
        if (!there || there->passages.front().traversal != Traversal::Door || isWalledUp(*there))
            return std::nullopt;
        const LevelMechanics& mechanics = analysis_.mechanics;
        const Unlock own = unlockOfDoor(there->passages.front());
        const auto liftsTheDoor = [&](Unlock unlock) {
            return !isKey(unlock) &&
                   std::ranges::all_of(mechanics.mechanisms[mechanismOf(own)].shifts, [&](const Shift& shift) {
                       return contains(mechanics.bySector[shift.sector], mechanismOf(unlock));
                   });
        };
        Requirements needs = link.passages.front().needs;
        return std::erase_if(needs, liftsTheDoor) > 0 ? std::optional(together(needs, {own})) : std::nullopt;
    }

    /// The flag that opening the door of `link` sets, if the way back waits for it; or else nothing.
    std::string flagSetByOpening(std::size_t from, const Floorplan::Link& link) {
        const Floorplan::Link* back = linkFrom(link.to, from);
        if (!back || isWalledUp(*back) || !needsBehindDoor(link.to, *back))
            return "";
        output_.opens.emplace(unlockOfDoor(link.passages.front()), link.to);
        return output_.idOf(unlockOfDoor(link.passages.front()));
    }

    /// Gives `link` its door, and takes the key of that out of the `alternatives`.
    std::string addDoor(std::size_t from, const Floorplan::Link& link, std::vector<Requirements>& alternatives) {
        Requirements& needs = alternatives.front();
        const bool isLocked = alternatives.size() == 1 && !needs.empty() && isKey(needs.front());
        std::string door = doorBetween(from, link.to, isLocked ? std::optional(needs.front()) : std::nullopt);
        if (isLocked)
            needs.erase(needs.begin());
        if (const std::string flag = flagSetByOpening(from, link); !flag.empty())
            output_.addRule("open " + door,
                            yaml::Value::map({{"when", yaml::Value::map({{"verb", "open"}, {"item", door}})},
                                              {"timing", "after"},
                                              {"do", yaml::Value::map({{"set", flag}})}}));
        return door;
    }

    /// Whether `link` is a plain walk whose way back has a plain door, which must then be seen from both sides.
    bool isBackOfDoor(std::size_t from, const Floorplan::Link& link) const {
        const Floorplan::Link* back = linkFrom(link.to, from);
        return link.passages.front() == Passage() && back && back->passages.front().traversal == Traversal::Door &&
               back->passages.front().needs.empty() && !isDisguised(back->passages.front(), link.to, from);
    }

    void addPanel(std::size_t from, const Floorplan::Link& link) {
        const std::string& exit = keys_[&link];
        const Direction direction = bearingsBetween(from, link.to).front().second;
        LevelDraft::Room& room = output_.rooms[from];
        const std::string id = output_.draft.itemId(output_.book.say("panelName", DIRECTIONS[direction]));
        room.description += " " + output_.book.say("panelSentence", DIRECTIONS[direction]);
        room.scenery.add(id, yaml::Value::map({{"name", output_.book.say("panelName", DIRECTIONS[direction])},
                                               {"description", output_.book.say("panelLook")}}));
        output_.addRule(
            "push " + id,
            yaml::Value::map(
                {{"when", yaml::Value::map(
                              {{"verb", yaml::Value::list({"push", "open", "search", "use", "pull"})}, {"item", id}})},
                 {"do", yaml::Value::map({{"say", output_.book.say("panelOpens")},
                                          {"set", flagSetByOpening(from, link)},
                                          {"reveal", yaml::Value::map({{"room", room.id}, {"exit", exit}})}})}}));
    }

    const yaml::Node& obstacleOf(Unlock unlock) const {
        if (isKey(unlock))
            return output_.book["lock"];
        const LevelMechanics::Mechanism& mechanism = analysis_.mechanics.mechanisms[mechanismOf(unlock)];
        const Shift& shift = mechanism.shifts.front();
        if (!shift.isFloor)
            return output_.book["shutter"];
        if (mechanism.returns)
            return output_.book["lift"];
        return shift.height > analysis_.level.sectors[shift.sector].floor ? output_.book["pit"] : output_.book["slab"];
    }

    /// Notes that the `link` of the room at hand has a `fixture`, which is out of the way once `condition` holds.
    void noteFixture(const Floorplan::Link& link, const yaml::Node& fixture, const yaml::Value& condition = {}) {
        if (!fixture.find("scenery"))
            return;
        Fixture* known = findIf(
            fixtures_, [&](const Fixture& each) { return each.words == &fixture && each.condition == condition; });
        (known ? *known : fixtures_.emplace_back(Fixture{&fixture, condition}))
            .ways.emplace_back(nameFromId(keys_[&link]));
    }

    /// Has the description of `room` mention the fixtures that have been noted, as they stand at the time.
    void describeFixtures(std::size_t room) {
        std::set<std::string_view> named;
        for (const Fixture& fixture : std::exchange(fixtures_, {})) {
            const auto sentence = [&](std::string_view state) {
                const std::vector<std::string_view> texts = Phrasebook::textsOf(*fixture.words->find(state));
                return fmt::format(
                    fmt::runtime(texts[room % texts.size()]),
                    listOf(fixture.ways, fixture.words == &output_.book["ledge"] ? "or" : "and").plain());
            };
            output_.rooms[room].fixtures.push_back(
                fixture.condition.empty()
                    ? yaml::Value(sentence("clear"))
                    : yaml::Value::map(
                          {{"if", fixture.condition}, {"text", sentence("clear")}, {"else", sentence("barring")}}));
            if (const std::string_view key = Phrasebook::textOf(*fixture.words, "scenery"); named.insert(key).second)
                output_.rooms[room].scenery.add(key, Phrasebook::textOf(*fixture.words, "look"));
        }
    }

    /// Says in the description which open ways are drops with no way back, as one of them can lose the game.
    void warnOfLedges(std::size_t from) {
        for (const Floorplan::Link& link : plan_.rooms[from].links)
            if (link.passages.front().traversal == Traversal::Drop && !linkFrom(link.to, from) && !isWalledUp(link))
                noteFixture(link, output_.book["ledge"]);
    }

    /// What is said of taking a way by `traversal`, whose way `back` may be null; empty for nothing.
    std::string travelText(Traversal traversal, const Floorplan::Link* back) const {
        constexpr EnumNames<Traversal, 6> KEYS{{"", "drop", "rideLift", "", "leap", "teleport"}};
        if (traversal == Traversal::Drop && (!back || back->passages.front().traversal == Traversal::Drop))
            return output_.book.say(back ? "climbOver" : "dropForGood");
        return KEYS[traversal].empty() ? "" : output_.book.say(KEYS[traversal]);
    }

    /// Whether the way is a blank wall until the one mechanism that it needs has moved.
    bool isWalledUp(const Floorplan::Link& link) const {
        const Requirements& needs = link.passages.front().needs;
        return link.passages.size() == 1 && needs.size() == 1 && !isKey(needs.front()) && plan_.rooms[link.to].secret;
    }

    void addExit(std::size_t from, const Floorplan::Link& link) {
        const std::string& key = keys_[&link];
        const Passage& plainest = link.passages.front();
        std::vector<Requirements> alternatives = mapped(link.passages, &Passage::needs);
        yaml::Value exit = yaml::Value::map(
            {{"to", output_.rooms[link.to].id}, {"name", DIRECTIONS.find(key) ? "" : nameFromId(key)}});
        const std::size_t bare = exit.entries().size();
        if (isDisguised(plainest, from, link.to)) {
            exit.add("hidden", true);
            addPanel(from, link);
        } else if (isWalledUp(link)) {
            exit.add("hidden", true);
            output_.reveals[plainest.needs.front()].push(
                yaml::Value::map({{"room", output_.rooms[from].id}, {"exit", key}}));
            alternatives = {{}};
        } else if (plainest.traversal == Traversal::Door) {
            exit.add("door", addDoor(from, link, alternatives));
        } else if (isBackOfDoor(from, link)) {
            exit.add("door", doorBetween(from, link.to, std::nullopt));
        }
        const bool isHidden = isDisguised(plainest, from, link.to) || isWalledUp(link);
        bool needsLift = plainest.traversal == Traversal::Lift && !isHidden;
        if (!contains(alternatives, Requirements())) {
            if (const std::optional<Requirements> needs = needsBehindDoor(from, link)) {
                output_.opens.emplace(unlockOfDoor(linkFrom(link.to, from)->passages.front()), from);
                addOnce(alternatives, *needs);
            }
            const std::vector<yaml::Value> conditions =
                mapped(alternatives, [&](const Requirements& needs) { return output_.conditionFor(needs); });
            const yaml::Value condition = conditions.size() == 1
                                              ? conditions.front()
                                              : yaml::Value::map({{"any", yaml::Value::list(conditions)}});
            exit.add("if", condition);
            const yaml::Node& obstacle = obstacleOf(alternatives.front().back());
            exit.add("blockedText", Phrasebook::textOf(obstacle, "blocked"));
            noteFixture(link, obstacle, condition);
            needsLift &= !obstacle.find("scenery");
        }
        if (needsLift)
            noteFixture(link, output_.book["lift"]);
        exit.add("text", travelText(plainest.traversal, linkFrom(link.to, from)));
        output_.rooms[from].exits.add(
            key, exit.entries().size() == bare && DIRECTIONS.find(key) ? yaml::Value(output_.rooms[link.to].id) : exit);
    }

    LevelDraft& output_;
    const LevelAnalysis& analysis_;
    const Floorplan& plan_;
    std::vector<std::set<std::string>> taken_;
    std::map<const Floorplan::Link*, std::string> keys_;
    std::vector<std::set<std::string_view>> doorWords_;
    std::vector<Fixture> fixtures_; ///< Those of the room at hand.
    std::map<std::tuple<std::size_t, std::size_t, std::optional<Unlock>>, std::string> doors_;
};

} // namespace

void addWays(LevelDraft& output) {
    ExitBuilder(output).run();
}

} // namespace fogwalk::doom
