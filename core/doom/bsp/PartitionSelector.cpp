#include "core/doom/bsp/PartitionSelector.hpp"

#include "core/base/Random.hpp"

#include <utility>

namespace fogwalk::doom {

std::span<const PartitionSelector::Choice> PartitionSelector::rank(std::span<const Wall> walls, std::size_t wanted,
                                                                   const Zones& zones) {
    harm_ = std::numeric_limits<std::uint64_t>::max();
    wanted_ = wanted;
    choices_.clear();
    segs_ = 0;
    for (const Wall& wall : walls)
        segs_ += wall.segs;
    const bool triesAll = options_.heuristic == Heuristic::All || walls.size() <= options_.candidates;
    sample(walls, triesAll ? walls.size() : options_.candidates, zones);
    if ((choices_.empty() || harm_ > 0) && !triesAll)
        sample(walls, walls.size(), zones);
    return choices_;
}

void PartitionSelector::sample(std::span<const Wall> walls, std::size_t samples, const Zones& zones) {
    const bool isRandom = options_.heuristic == Heuristic::Random && samples < walls.size();
    Random dice(options_.seed, walls.size() << 32 | walls.front().face);
    std::array<Candidate, SplitCounts::WIDTH> batch{};
    std::size_t size = 0;
    for (std::size_t at = 0; at < samples; ++at) {
        const std::size_t even = samples == walls.size() ? at : at * walls.size() / samples;
        const Wall& wall = walls[isRandom ? dice.below(walls.size()) : even];
        if (const std::uint64_t harm = zones.empty() ? 0 : harmOf(wall, zones); harm <= harm_)
            batch[size++] = {&wall, harm};
        if (size == batch.size() || (size > 0 && at + 1 == samples))
            judge(walls, std::span(batch).first(std::exchange(size, 0)));
    }
}

void PartitionSelector::judge(std::span<const Wall> walls, std::span<const Candidate> candidates) {
    SplitCounts counts;
    for (std::size_t lane = 0; lane < SplitCounts::WIDTH; ++lane) {
        const Plane& plane = splitter_.planeOf(candidates[std::min(lane, candidates.size() - 1)].wall->face);
        counts.x[lane] = plane.x;
        counts.y[lane] = plane.y;
        counts.offset[lane] = plane.offset;
    }
    // No cost is less than that of its splits, but a candidate that does less harm wins at any cost.
    const bool hasGentler = harm_ > 0 && std::ranges::min(candidates, {}, &Candidate::harm).harm < harm_;
    const double affordable =
        choices_.size() < wanted_ || hasGentler || options_.alpha == 0 ? segs_ : choices_.back().cost / options_.alpha;
    const auto mostSplits = static_cast<std::int32_t>(std::min<double>(affordable, segs_));
    count_(walls, splitter_.eps(), mostSplits, counts);

    for (std::size_t lane = 0; lane < candidates.size(); ++lane) {
        const Wall& candidate = *candidates[lane].wall;
        const std::uint64_t harm = candidates[lane].harm;
        const bool hasAllInFront = counts.back[lane] == 0 && candidate.segs == 1;
        if (counts.splits[lane] > mostSplits || (hasAllInFront && counts.front[lane] + 1 == segs_) || harm > harm_)
            continue;
        const double cost = costOf(counts, lane);
        if (harm == harm_ && choices_.size() == wanted_ && cost >= choices_.back().cost)
            continue;
        // If all else is in front, only a seg on the line that faces the other way makes it a partition.
        if (!hasAllInFront || splitter_.separates(walls, candidate.face))
            keep({candidate.face, cost}, harm);
    }
}

void PartitionSelector::keep(const Choice& choice, std::uint64_t harm) {
    if (std::exchange(harm_, harm) > harm || wanted_ == 1)
        choices_.clear();
    // Of two with one cost, the later nearly always lies on the same line.
    const auto place = std::ranges::lower_bound(choices_, choice.cost, {}, &Choice::cost);
    if (place == choices_.end() || place->cost != choice.cost)
        choices_.insert(place, choice);
    if (choices_.size() > wanted_)
        choices_.pop_back();
}

std::uint64_t PartitionSelector::harmOf(const Wall& wall, const Zones& zones) const {
    const Line line = level_.segmentOf(wall.face / 2).line();
    std::uint64_t harm = 0;
    for (auto zone = zones.begin(); zone != zones.end() && harm <= harm_; ++zone)
        harm += (*zone)->harmFrom(line, splitter_.eps());
    return harm;
}

inline double PartitionSelector::costOf(const SplitCounts& counts, std::size_t lane) const {
    const double splits = counts.splits[lane];
    const double imbalance = std::abs(counts.front[lane] - counts.back[lane]);
    if (options_.heuristic != Heuristic::Hybrid)
        return options_.alpha * splits + options_.beta * imbalance;
    const double onTheLine = segs_ - (counts.front[lane] + counts.back[lane] - splits);
    return options_.alpha * (splits + 0.5 / onTheLine) + options_.beta * imbalance * imbalance / segs_;
}

} // namespace fogwalk::doom
