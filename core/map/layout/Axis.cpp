#include "core/map/layout/Axis.hpp"

#include <algorithm>
#include <utility>

namespace fogwalk::map {

std::size_t Axis::declare(std::size_t from, std::size_t to, int sign, int pull) {
    const auto number = static_cast<std::uint32_t>(orders_.size());
    const auto low = static_cast<std::uint32_t>(sign < 0 ? to : from);
    const auto high = static_cast<std::uint32_t>(sign < 0 ? from : to);
    orders_.push_back({{low, high},
                       {std::exchange(points_[low].first, number), std::exchange(points_[high].first, number)},
                       pull,
                       sign == 0});
    return number;
}

bool Axis::enforce(std::size_t order) {
    Order& wanted = orders_[order];
    while (slack(wanted) < 0 || (wanted.level && slack(wanted) > 0))
        if (!shift(wanted.ends[1], wanted.ends[0], slack(wanted) < 0 ? 1 : -1, false))
            return false;
    wanted.inForce = true;
    return true;
}

bool Axis::keepsLevel(std::size_t a, std::size_t b) {
    return (*this)[a] == (*this)[b] && !shift(static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(b), 1, false);
}

// The out-of-kilter method. The positions are optimal once no slack order is under tension. Each such order is
// shortened, or else hands a unit of its tension to the chain that keeps it long.
void Axis::tighten() {
    for (Order& order : orders_) {
        while (order.inForce && order.tension > 0 && slack(order) > 0) {
            if (shift(order.ends[1], order.ends[0], -1, true))
                continue;
            --order.tension;
            std::uint32_t point = order.ends[1];
            for (const std::size_t number : chain_) {
                Order& other = orders_[number];
                const bool downwards = other.ends[1] == point;
                other.tension += downwards ? 1 : -1;
                point = other.ends[downwards ? 0 : 1];
            }
        }
    }
}

bool Axis::shift(std::uint32_t mover, std::uint32_t anchor, int step, bool taut) {
    search_ += 2;
    for (const std::uint32_t side : {0U, 1U}) {
        const std::uint32_t start = side == 0 ? mover : anchor;
        groups_[side] = {start};
        points_[start].mark = search_ + side;
        points_[start].via = NONE;
    }
    for (std::size_t next = 0;; ++next) {
        for (const std::uint32_t side : {0U, 1U}) {
            const int own = side == 0 ? step : -step;
            if (!gather(groups_[side][next], side, own, taut))
                return false;
            if (next + 1 < groups_[side].size())
                continue;
            for (const std::uint32_t point : groups_[side])
                points_[point].position += own;
            return true;
        }
    }
}

bool Axis::gather(std::uint32_t point, std::size_t side, int step, bool taut) {
    ++steps_;
    for (std::uint32_t number = points_[point].first; number != NONE;) {
        const Order& order = orders_[number];
        const std::size_t end = order.ends[0] == point ? 0 : 1;
        const std::uint32_t via = std::exchange(number, order.next[end]);
        const std::uint32_t other = order.ends[1 - end];
        const bool liesAhead = (step > 0) == (end == 0);
        if (!order.inForce || points_[other].mark == search_ + side ||
            !(order.level || (liesAhead ? slack(order) == 0 : taut && order.tension > 0)))
            continue;
        if (points_[other].mark == search_ + 1 - side) {
            chain_.clear();
            traceBack(side == 0 ? point : other);
            std::ranges::reverse(chain_);
            chain_.push_back(via);
            traceBack(side == 0 ? other : point);
            return false;
        }
        points_[other].mark = points_[point].mark;
        points_[other].via = via;
        groups_[side].push_back(other);
    }
    return true;
}

void Axis::traceBack(std::uint32_t point) {
    while (points_[point].via != NONE) {
        const Order& order = orders_[chain_.emplace_back(points_[point].via)];
        point = order.ends[order.ends[0] == point ? 1 : 0];
    }
}

} // namespace fogwalk::map
