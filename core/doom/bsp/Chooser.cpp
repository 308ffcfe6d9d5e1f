#include "core/doom/bsp/Chooser.hpp"

#include "core/base/Random.hpp"

namespace fogwalk::doom {

std::span<const Chooser::Choice> Chooser::rank(std::span<const Wall> walls, std::size_t wanted) {
    wanted_ = wanted;
    choices_.clear();
    segs_ = 0;
    for (const Wall& wall : walls)
        segs_ += wall.segs;
    const bool triesAll = options_.heuristic == Heuristic::All || walls.size() <= options_.candidates;
    sample(walls, triesAll ? walls.size() : options_.candidates);
    if (choices_.empty() && !triesAll)
        sample(walls, walls.size());
    return choices_;
}

void Chooser::sample(std::span<const Wall> walls, std::size_t samples) {
    const bool isRandom = options_.heuristic == Heuristic::Random && samples < walls.size();
    Random dice(options_.seed, walls.size() << 32 | walls.front().face);
    std::array<const Wall*, Tally::WIDTH> batch{};
    for (std::size_t first = 0; first < samples; first += batch.size()) {
        const std::size_t size = std::min(batch.size(), samples - first);
        for (std::size_t lane = 0; lane < size; ++lane) {
            const std::size_t even = samples == walls.size() ? first + lane : (first + lane) * walls.size() / samples;
            batch[lane] = &walls[isRandom ? dice.below(walls.size()) : even];
        }
        judge(walls, std::span(batch).first(size));
    }
}

void Chooser::judge(std::span<const Wall> walls, std::span<const Wall* const> candidates) {
    Tally tally;
    for (std::size_t lane = 0; lane < Tally::WIDTH; ++lane) {
        const Plane& plane = cutter_.planeOf(candidates[std::min(lane, candidates.size() - 1)]->face);
        tally.x[lane] = plane.x;
        tally.y[lane] = plane.y;
        tally.offset[lane] = plane.offset;
    }
    // No cost is less than that of its splits.
    const double affordable =
        choices_.size() < wanted_ || options_.alpha == 0 ? segs_ : choices_.back().cost / options_.alpha;
    const auto mostSplits = static_cast<std::int32_t>(std::min<double>(affordable, segs_));
    count_(walls, cutter_.eps(), mostSplits, tally);

    for (std::size_t lane = 0; lane < candidates.size(); ++lane) {
        const Wall& candidate = *candidates[lane];
        // If all else is in front, only a seg on the line that faces the other way makes it a partition.
        const bool isIdle = tally.back[lane] == 0 && candidate.segs == 1 &&
                            (tally.front[lane] + 1 == segs_ || !cutter_.separates(walls, candidate.face));
        if (tally.splits[lane] > mostSplits || isIdle)
            continue;
        const double cost = costOf(tally, lane);
        if (choices_.size() == wanted_ && cost >= choices_.back().cost)
            continue;
        // Of two with one cost, the later nearly always lies on the same line.
        const auto place = std::ranges::lower_bound(choices_, cost, {}, &Choice::cost);
        if (place == choices_.end() || place->cost != cost)
            choices_.insert(place, {candidate.face, cost});
        choices_.resize(std::min(choices_.size(), wanted_));
    }
}

double Chooser::costOf(const Tally& tally, std::size_t lane) const {
    const double splits = tally.splits[lane];
    const double imbalance = std::abs(tally.front[lane] - tally.back[lane]);
    if (options_.heuristic != Heuristic::Hybrid)
        return options_.alpha * splits + options_.beta * imbalance;
    const double onTheLine = segs_ - (tally.front[lane] + tally.back[lane] - splits);
    return options_.alpha * (splits + 0.5 / onTheLine) + options_.beta * imbalance * imbalance / segs_;
}

} // namespace fogwalk::doom
