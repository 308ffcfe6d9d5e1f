#include "core/import/level/Stage.hpp"
#include "core/model/IdText.hpp"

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
        for (std::size_t from = 0; from < plan_.rooms.size(); ++from)
            for (const Floorplan::Link& link : plan_.rooms[from].links)
                addExit(from, link);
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

    void addPanel(std::size_t from, const std::string& exit, Direction direction) {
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
                                                    {"reveal", Yaml::map({{"room", room.id}, {"exit", exit}})}})}}));
    }

    std::string_view obstacleOf(Boon boon) const {
        if (isKey(boon))
            return "It will not work without the right key.";
        const Machinery::Mechanism& mechanism = site_.machinery.mechanisms[mechanismOf(boon)];
        const Machinery::Shift& shift = mechanism.shifts.front();
        if (!shift.isFloor)
            return "It is shut, and is worked from somewhere else.";
        if (mechanism.returns)
            return "The lift does not answer. It is called from somewhere else.";
        return shift.height > site_.level.sectors[shift.sector].floor
                   ? "There is no footing that way. Something would have to rise."
                   : "A slab stands in the way. Something must lower it.";
    }

    static std::string_view travelText(Gait gait, bool leadsBack) {
        constexpr std::array TEXTS{"",
                                   "You drop down.",
                                   "You ride the lift.",
                                   "",
                                   "You take a run, and clear the gap.",
                                   "There is a green flash, and you are somewhere else."};
        return gait == Gait::Drop && !leadsBack ? "You drop down. It is too high to climb back."
                                                : TEXTS.at(static_cast<std::size_t>(gait));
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
            addPanel(from, key, bearingsBetween(from, link.to).front().second);
        } else if (isWalledUp(link)) {
            exit.add("hidden", true);
            stage_.reveals[plainest.needs.front()].push(Yaml::map({{"room", stage_.rooms[from].id}, {"exit", key}}));
            alternatives = {{}};
        } else if (plainest.gait == Gait::Door) {
            const bool isLocked = alternatives.size() == 1 && !plainest.needs.empty() && isKey(plainest.needs.front());
            exit.add("door",
                     doorBetween(from, link.to, isLocked ? std::optional(plainest.needs.front()) : std::nullopt));
            if (isLocked)
                alternatives.front().erase(alternatives.front().begin());
        }
        if (!contains(alternatives, Needs())) {
            const std::vector<Yaml> conditions =
                mapped(alternatives, [&](const Needs& needs) { return stage_.conditionFor(needs); });
            exit.add("if", conditions.size() == 1 ? conditions.front() : Yaml::map({{"any", Yaml::list(conditions)}}));
            exit.add("blockedText", obstacleOf(alternatives.front().back()));
        }
        exit.add("text", travelText(plainest.gait, linkFrom(link.to, from) != nullptr));
        stage_.rooms[from].exits.add(key, exit.size() == bare && DIRECTIONS.find(key) ? Yaml(stage_.rooms[link.to].id)
                                                                                      : exit);
    }

    Stage& stage_;
    const Site& site_;
    const Floorplan& plan_;
    std::vector<std::set<std::string>> taken_;
    std::map<const Floorplan::Link*, std::string> keys_;
    std::vector<std::set<std::string_view>> doorWords_;
    std::map<std::tuple<std::size_t, std::size_t, std::optional<Boon>>, std::string> doors_;
};

} // namespace

void addWays(Stage& stage) {
    WayMaker(stage).run();
}

} // namespace fogwalk::doom
