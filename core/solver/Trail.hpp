#pragma once

#include "core/solver/Step.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

namespace fogwalk {

/// The stops of a search through single situations, each with the step that led there. The first is the start.
class Trail {
public:
    /// Begins at `start`.
    explicit Trail(Situation start) : stops_{{0, nullptr, std::move(start)}} {}

    /// How many stops there are.
    std::size_t size() const { return stops_.size(); }

    /// Adds the stop that `step` leads to from one whose situation has been looked at, and gives its position.
    std::size_t add(std::size_t from, const Step& step) {
        stops_.push_back({from, &step});
        return stops_.size() - 1;
    }

    /// The situation at a stop. It is worked out only now, as most stops are never looked at.
    const Situation& situationAt(std::size_t position) {
        Stop& stop = stops_[position];
        if (!stop.situation.room)
            stop.situation = stop.step->after(stops_[stop.previous].situation);
        return stop.situation;
    }

    /// Adds the steps that lead to a stop to `plan`, and gives the situation there.
    Situation follow(std::size_t position, Plan& plan) {
        const auto mark = std::ssize(plan);
        for (std::size_t stop = position; stop != 0; stop = stops_[stop].previous)
            plan.push_back(stops_[stop].step);
        std::reverse(plan.begin() + mark, plan.end());
        return situationAt(position);
    }

private:
    /// One situation that has been come to.
    struct Stop {
        std::size_t previous; ///< The stop before it.
        const Step* step;     ///< What led here.
        Situation situation;  ///< Without a room until it is asked for.
    };

    std::deque<Stop> stops_; ///< In the order of their finding.
};

} // namespace fogwalk
