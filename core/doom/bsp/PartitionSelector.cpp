#include "core/doom/bsp/PartitionSelector.hpp"

#include "core/base/Random.hpp"

#include <bit>
#include <utility>

namespace fogwalk::doom {
namespace {

/// How many segs count as lying on an axis that has none. It adds a leaf, so it must save two splits to be worth that.
constexpr float BARE_AXIS = 0.25;

} // namespace

std::span<const PartitionSelector::Choice> PartitionSelector::rank(std::span<const Wall> walls, std::size_t wanted,
                                                                   const Zones& zones) {
    harm_ = std::numeric_limits<std::uint64_t>::max();
    wanted_ = wanted;
    choices_.clear();
    if (walls.size() == 1 && walls.front().segs == 1)
        return choices_;
    segs_ = 0;
    for (const Wall& wall : walls)
        segs_ += wall.segs;
    const bool triesAll = options_.heuristic == Heuristic::All || walls.size() <= options_.candidates;
    sample(walls, triesAll ? walls.size() : options_.candidates, zones);
    if ((choices_.empty() || harm_ > 0) && !triesAll)
        sample(walls, walls.size(), zones);
    // An axis cannot tell whether the set is convex, and is not wanted where a wall's line does as well.
    if (options_.axes && !choices_.empty() && choices_.back().cost >= options_.alpha)
        sample(walls, triesAll ? walls.size() : options_.candidates, zones, true);
    return choices_;
}

void PartitionSelector::sample(std::span<const Wall> walls, std::size_t samples, const Zones& zones, bool axes) {
    const bool isRandom = options_.heuristic == Heuristic::Random && samples < walls.size();
    Random dice(options_.seed, walls.size() << 32 | walls.front().face);
    const std::size_t phase =
        options_.heuristic == Heuristic::Hybrid && samples < walls.size() ? dice.below(walls.size()) : 0;
    std::array<Candidate, SplitCounts::WIDTH> batch{};
    std::size_t size = 0;
    const auto add = [&](std::uint32_t face, std::int32_t segs) {
        if (const std::uint64_t harm = harmOf(face, zones); harm <= harm_)
            batch[size++] = {face, segs, harm};
        if (size == batch.size())
            judge(walls, std::span(batch).first(std::exchange(size, 0)));
    };
    for (std::size_t at = 0; at < samples; ++at) {
        const std::size_t even = samples == walls.size() ? at : (at * walls.size() + phase) / samples;
        const Wall& wall = walls[isRandom ? dice.below(walls.size()) : even];
        add(axes ? splitter_.axisAt(wall, 0) : wall.face, axes ? 0 : wall.segs);
        if (axes)
            add(splitter_.axisAt(wall, 1), 0);
    }
    if (size > 0)
        judge(walls, std::span(batch).first(size));
}

void PartitionSelector::judge(std::span<const Wall> walls, std::span<const Candidate> candidates) {
    SplitCounts counts;
    for (std::size_t lane = 0; lane < SplitCounts::WIDTH; ++lane) {
        const Plane& plane = splitter_.planeOf(candidates[std::min(lane, candidates.size() - 1)].face);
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

    // Most candidates lose. They are struck off without a jump, as one for each would often be mispredicted.
    const std::array<float, SplitCounts::WIDTH> costs = costsOf(counts);
    const float limit =
        choices_.size() < wanted_ || hasGentler ? std::numeric_limits<float>::max() : choices_.back().cost;
    unsigned hopeful = 0;
    for (std::size_t lane = 0; lane < candidates.size(); ++lane) {
        const std::int32_t own = candidates[lane].segs;
        const std::int32_t splits = counts.splits[lane];
        const int partsNothing =
            (static_cast<int>(own == 1) & static_cast<int>(counts.back[lane] == 0) &
             static_cast<int>(counts.front[lane] + 1 == segs_)) |
            (static_cast<int>(own == 0) & static_cast<int>(std::min(counts.front[lane], counts.back[lane]) == splits));
        hopeful |= static_cast<unsigned>(static_cast<int>(splits <= mostSplits) &
                                         static_cast<int>(costs[lane] < limit) & (partsNothing ^ 1))
                   << lane;
    }
    for (; hopeful != 0; hopeful &= hopeful - 1) {
        const auto lane = static_cast<std::size_t>(std::countr_zero(hopeful));
        const auto& candidate = candidates[lane];
        const std::uint64_t harm = candidate.harm;
        const float cost = costs[lane];
        if (harm > harm_ || (harm == harm_ && choices_.size() == wanted_ && cost >= choices_.back().cost))
            continue;
        const bool hasAllInFront = counts.back[lane] == 0 && candidate.segs == 1;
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

inline std::uint64_t PartitionSelector::harmOf(std::uint32_t face, const Zones& zones) const {
    std::uint64_t harm = 0;
    for (auto zone = zones.begin(); zone != zones.end() && harm <= harm_; ++zone)
        harm += (*zone)->harmFrom(splitter_.lineOf(face), splitter_.eps());
    return harm;
}

inline std::array<float, SplitCounts::WIDTH> PartitionSelector::costsOf(const SplitCounts& counts) const {
    const auto alpha = static_cast<float>(options_.alpha);
    const auto beta = static_cast<float>(options_.beta);
    const auto segs = static_cast<float>(segs_);
    std::array<float, SplitCounts::WIDTH> costs{};
    for (std::size_t lane = 0; lane < costs.size(); ++lane) {
        const auto splits = static_cast<float>(counts.splits[lane]);
        const float imbalance = std::abs(static_cast<float>(counts.front[lane] - counts.back[lane]));
        const float onTheLine =
            std::max(segs + splits - static_cast<float>(counts.front[lane] + counts.back[lane]), BARE_AXIS);
        costs[lane] = options_.heuristic == Heuristic::Hybrid
                          ? alpha * (splits + 0.5F / onTheLine) + beta / segs * imbalance * imbalance
                          : alpha * splits + beta * imbalance;
    }
    return costs;
}

} // namespace fogwalk::doom
