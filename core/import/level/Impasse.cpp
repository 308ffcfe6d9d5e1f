#include "core/import/level/LevelDraft.hpp"

#include <fmt/format.h>

#include <queue>
#include <set>

namespace fogwalk::doom {
namespace {

/// Finds the border at which the likeliest way from the start to an exit leaves what the player can reach.
class ImpasseFinder {
public:
    explicit ImpasseFinder(const LevelAnalysis& analysis)
        : analysis_(analysis),
          level_(analysis.level),
          mechanics_(analysis.mechanics),
          waysInto_(level_.sectors.size()) {
        for (const NavGraph::NavNode& navNode : analysis.graph.navNodes)
            if (navNode.rank != NONE)
                reached_.insert(analysis.walkable.spots()[navNode.spot].home);
        for (std::uint32_t line = 0; line < level_.linedefs.size(); ++line)
            for (std::size_t side = 0; side < 2; ++side)
                if (level_.sectorAt(line, 0) != NONE && level_.sectorAt(line, 1) != NONE)
                    waysInto_[level_.sectorAt(line, 1 - side)].push_back(
                        {line, level_.sectorAt(line, side), level_.sectorAt(line, 1 - side)});
        for (const LevelMechanics::Teleporter& teleporter : mechanics_.teleporters)
            if (const std::uint32_t to = analysis.walkable.sectorAt(teleporter.destination); to != NONE)
                waysInto_[to].push_back({teleporter.linedef, level_.sectorAt(teleporter.linedef, 0), to, true});
    }

    std::string run() const {
        std::string text = "The level has no exit, so the world has no ending.";
        for (const LevelMechanics::Trigger& trigger : mechanics_.triggers) {
            if (!endsLevel(trigger.special.lineAction))
                continue;
            const auto [name, sector] = exitOf(trigger);
            text = "The world cannot be won yet: ";
            if (reached_.contains(sector))
                return text + fmt::format("the player gets into sector {}, but cannot get at {} there{}.", sector, name,
                                          missingKeyOf(trigger));
            if (const Way* way = sector == NONE ? nullptr : lastWayTo(sector))
                return text + fmt::format("the way to {} ends at {}, between the sectors {} and {}. {}.", name,
                                          lineText(way->line), way->from, way->to, causeAt(*way));
            text += fmt::format("nothing that is followed leads to {}.", name);
        }
        return text;
    }

private:
    /// A line by which one sector may lead to another.
    struct Way {
        std::uint32_t line;
        std::uint32_t from;
        std::uint32_t to;
        bool teleports = false;
    };

    std::string lineText(std::uint32_t line) const {
        const Vec middle = level_.segmentOf(line).at(0.5);
        return fmt::format("line {} ({:.0f}, {:.0f})", line, middle.x, middle.y);
    }

    /// What the exit of `trigger` is called, and its sector.
    std::pair<std::string, std::uint32_t> exitOf(const LevelMechanics::Trigger& trigger) const {
        if (trigger.special.activation == Activation::Stand)
            return {fmt::format("the exit in the floor of sector {}", trigger.subject), trigger.subject};
        if (trigger.special.activation != Activation::Slay)
            return {fmt::format("the exit on line {}", trigger.subject), level_.sectorAt(trigger.subject, 0)};
        const auto boss = std::ranges::find(level_.things, static_cast<int>(trigger.subject), &MapThing::type);
        const std::uint32_t sector = analysis_.walkable.sectorAt(boss->at);
        return {fmt::format("the boss that is thing {}", boss - level_.things.begin()), sector};
    }

    std::string missingKeyOf(const LevelMechanics::Trigger& trigger) const {
        const std::vector<Unlock> gained = mapped(analysis_.graph.objectives, &NavGraph::Objective::unlock);
        const Unlock* key =
            findIf(trigger.needs, [&](Unlock unlock) { return isKey(unlock) && !contains(gained, unlock); });
        return key ? fmt::format(", as the {} key is missing or out of reach", KEY_KINDS.at(*key).name) : "";
    }

    /// What bars `way` at the start; empty if neither the line nor the heights do.
    std::string_view barrierAt(const Way& way) const {
        const Sector& from = level_.sectors[way.from];
        const Sector& to = level_.sectors[way.to];
        if (way.teleports)
            return "";
        if ((level_.linedefs[way.line].flags & Linedef::BLOCKS) != 0)
            return "That line is impassable";
        if (std::min(from.ceiling, to.ceiling) - std::max(from.floor, to.floor) < body::HEIGHT)
            return "The opening is shut or too low";
        return to.floor - from.floor > body::STEP ? "The step up is too high" : "";
    }

    /// A barrier that is made to move is far likelier to be on the way than one that is not.
    std::size_t costOf(const Way& way) const {
        const bool mayMove = level_.linedefs[way.line].special != 0 || !mechanics_.bySector[way.to].empty() ||
                             level_.sectors[way.to].tag != 0 || level_.sectors[way.from].tag != 0 ||
                             !mechanics_.bySector[way.from].empty();
        if (barrierAt(way).empty())
            return 1;
        return mayMove && (level_.linedefs[way.line].flags & Linedef::BLOCKS) == 0 ? 10 : 1000;
    }

    /// The way out of the reached sectors from which `goal` is cheapest to get to; null if there is none.
    const Way* lastWayTo(std::uint32_t goal) const {
        std::priority_queue<std::pair<std::size_t, const Way*>, std::vector<std::pair<std::size_t, const Way*>>,
                            CheaperLast>
            open;
        std::set<std::uint32_t> done;
        const auto visit = [&](std::uint32_t sector, std::size_t cost) {
            if (done.insert(sector).second)
                for (const Way& way : waysInto_[sector])
                    open.emplace(cost + costOf(way), &way);
        };
        for (visit(goal, 0); !open.empty();) {
            const auto [cost, way] = open.top();
            open.pop();
            if (reached_.contains(way->from))
                return way;
            visit(way->from, cost);
        }
        return nullptr;
    }

    struct CheaperLast {
        bool operator()(const std::pair<std::size_t, const Way*>& one,
                        const std::pair<std::size_t, const Way*>& other) const {
            return std::pair(one.first, one.second->line) > std::pair(other.first, other.second->line);
        }
    };

    std::string causeAt(const Way& way) const {
        std::string cause(barrierAt(way));
        if (cause.empty())
            cause =
                way.teleports ? "That teleporter cannot be got at" : "The gap is too narrow, or something stands in it";
        for (const std::uint32_t index : mechanics_.unfollowed)
            if (const Linedef& line = level_.linedefs[index];
                index == way.line || (line.args[0] != 0 && line.args[0] == level_.sectors[way.to].tag))
                return fmt::format("{}, and the special {} of line {} is not followed", cause, line.special, index);
        for (const LevelMechanics::Trigger& trigger : mechanics_.triggers)
            if (contains(mechanics_.bySector[way.to], trigger.mechanism) &&
                trigger.special.activation != Activation::Slay)
                return fmt::format("{}. Line {} moves sector {}, but opens no way{}", cause, trigger.subject, way.to,
                                   missingKeyOf(trigger));
        return cause;
    }

    const LevelAnalysis& analysis_;
    const Level& level_;
    const LevelMechanics& mechanics_;
    std::set<std::uint32_t> reached_;
    std::vector<std::vector<Way>> waysInto_; ///< By sector.
};

} // namespace

std::string impasseOf(const LevelAnalysis& analysis) {
    return ImpasseFinder(analysis).run();
}

} // namespace fogwalk::doom
