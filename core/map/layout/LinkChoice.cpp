#include "core/map/layout/LinkChoice.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"

#include <limits>
#include <span>

namespace fogwalk::map {
namespace {

constexpr std::size_t LEVEL = 2;

/// What a link is worth less for each end at which another leaves by the same side.
constexpr int CROWDING = 3;

/// The most worth that one move gives up before it has gained any.
constexpr int MOST_SACRIFICE = 30;

/// How much heavier a link may seem, by chance, when one is picked to be dropped.
constexpr std::size_t NOISE = 25;

/// A stair that is drawn flat still has its sign, so it counts for less than a compass exit. One-way exits are the
/// stuff of mazes, so a corridor that leads both ways outweighs two of them.
int weightOf(const Link& link) {
    if (link.isCompass())
        return link.exits == 1 ? 10 : 25;
    return link.exits == 1 ? 9 : 14;
}

} // namespace

LinkChoice::LinkChoice(const RoomGraph& graph)
    : graph_(graph),
      axes_{Axis(graph.rooms.size()), Axis(graph.rooms.size()), Axis(graph.rooms.size())},
      chosen_(graph.links.size()),
      obstacles_(graph.links.size()),
      inLine_(graph.rooms.size()) {
    for (std::size_t i = 0; i < graph.links.size(); ++i) {
        const Link& link = graph.links[i];
        axes_[0].declare(link.from, link.to, link.step.x);
        axes_[1].declare(link.from, link.to, link.step.y);
        axes_[LEVEL].declare(link.from, link.to, link.rise, link.exits);
        if (link.isDirected())
            refused_.push_back(i);
    }
    std::ranges::stable_sort(refused_, std::greater(), [&](std::size_t link) { return weightOf(graph.links[link]); });
    std::erase_if(refused_, [&](std::size_t link) { return tryToAdd(link); });
}

void LinkChoice::improve(std::size_t mostSteps) {
    constexpr std::size_t MOVES_PER_LINK = 30;
    std::vector<bool> best = chosen_;
    int bestWorth = worth_;
    for (std::size_t moves = 0; moves < MOVES_PER_LINK * refused_.size(); ++moves) {
        if (axes_[0].steps() + axes_[1].steps() + axes_[LEVEL].steps() + moves * chosen_.size() > mostSteps)
            break;
        force(refused_[draw(refused_.size())]);
        if (worth_ > bestWorth) {
            best = chosen_;
            bestWorth = worth_;
        }
    }
    restore(best);
}

std::vector<int> LinkChoice::levels() && {
    axes_[LEVEL].tighten();
    std::vector<int> levels(graph_.rooms.size());
    for (std::size_t room = 0; room < levels.size(); ++room)
        levels[room] = axes_[LEVEL][room];
    return levels;
}

bool LinkChoice::tryToAdd(std::size_t link) {
    const bool isCompass = graph_.links[link].isCompass();
    chosen_[link] = true;
    worth_ += worthOf(link);
    for (Axis& axis : std::span(axes_).subspan(isCompass ? 0 : LEVEL)) {
        if (!axis.enforce(link)) {
            obstacles_[link] = axis.chain();
            drop(link);
            return false;
        }
    }
    if (isCompass && makesTwoRoomsOne(link))
        drop(link);
    return chosen_[link];
}

void LinkChoice::drop(std::size_t link) {
    for (Axis& axis : axes_)
        axis.release(link);
    chosen_[link] = false;
    worth_ -= worthOf(link);
}

int LinkChoice::worthOf(std::size_t link) const {
    const Link& own = graph_.links[link];
    int worth = weightOf(own);
    if (!own.isCompass() || own.step.x * own.step.y != 0)
        return worth;
    for (const std::size_t room : {own.from, own.to}) {
        const auto isRival = [&](std::size_t other) {
            return other != link && chosen_[other] && graph_.links[other].beyond(room, {}) == own.beyond(room, {});
        };
        worth -= std::ranges::any_of(graph_.linksOf[room], isRival) ? CROWDING : 0;
    }
    return worth;
}

std::vector<std::size_t> LinkChoice::lineThrough(std::size_t link) {
    const Point step = graph_.links[link].step;
    std::vector<std::size_t> line{graph_.links[link].from};
    inLine_[line.front()] = true;
    for (std::size_t next = 0; next < line.size(); ++next) {
        for (const std::size_t index : graph_.linksOf[line[next]]) {
            const Link& other = graph_.links[index];
            const std::size_t room = other.other(line[next]);
            if (chosen_[index] && !inLine_[room] && (other.step == step || other.step == step * -1))
                inLine_[line.emplace_back(room)] = true;
        }
    }
    for (const std::size_t room : line)
        inLine_[room] = false;
    return line;
}

bool LinkChoice::makesTwoRoomsOne(std::size_t link) {
    const Point step = graph_.links[link].step;
    if (step.x != 0 && step.y != 0)
        return false;
    Axis& across = axes_[step.x == 0 ? 0 : 1];
    Axis& along = axes_[step.x == 0 ? 1 : 0];

    std::vector<std::size_t> line = lineThrough(link);
    std::ranges::sort(line, {}, [&](std::size_t room) { return std::pair(along[room], room); });

    // A room that no link ties to a neighbour across the line can always be moved along it.
    std::erase_if(line, [&](std::size_t room) {
        return std::ranges::none_of(graph_.linksOf[room], [&](std::size_t other) {
            const Link& each = graph_.links[other];
            return chosen_[other] && each.isCompass() && each.step.x * step.x + each.step.y * step.y == 0;
        });
    });
    for (auto a = line.begin(); a != line.end(); ++a) {
        for (auto b = a + 1; b != line.end() && along[*a] == along[*b]; ++b) {
            if (along.keepsLevel(*a, *b) && across.keepsLevel(*a, *b)) {
                obstacles_[link] = along.chain();
                append(obstacles_[link], across.chain());
                std::erase(obstacles_[link], link);
                return true;
            }
        }
    }
    return false;
}

void LinkChoice::force(std::size_t link) {
    const std::vector<bool> before = chosen_;
    const std::vector<std::size_t> refusedBefore = refused_;
    const int worthBefore = worth_;

    std::erase(refused_, link);
    while (worthBefore - worth_ <= MOST_SACRIFICE && !tryToAdd(link)) {
        refused_.push_back(lightestObstacleOf(link));
        obstacles_[refused_.back()].clear();
        drop(refused_.back());
    }
    const auto isRuledOut = [&](std::size_t other) {
        return !obstacles_[other].empty() &&
               std::ranges::all_of(obstacles_[other], [&](std::size_t obstacle) { return has(obstacle); });
    };
    if (chosen_[link])
        std::erase_if(refused_, [&](std::size_t other) { return !isRuledOut(other) && tryToAdd(other); });
    if (!chosen_[link] || worth_ < worthBefore) {
        restore(before);
        refused_ = refusedBefore;
    }
}

std::size_t LinkChoice::lightestObstacleOf(std::size_t link) {
    std::pair<int, std::size_t> lightest{std::numeric_limits<int>::max(), 0};
    for (const std::size_t obstacle : obstacles_[link])
        lightest = std::min(lightest, {weightOf(graph_.links[obstacle]) + static_cast<int>(draw(NOISE)), obstacle});
    return lightest.second;
}

void LinkChoice::restore(const std::vector<bool>& wanted) {
    for (std::size_t link = 0; link < wanted.size(); ++link)
        if (chosen_[link] && !wanted[link])
            drop(link);
    for (std::size_t link = 0; link < wanted.size(); ++link)
        if (!chosen_[link] && wanted[link])
            tryToAdd(link);
}

std::size_t LinkChoice::draw(std::size_t count) {
    return scramble(++draws_) % count;
}

} // namespace fogwalk::map
