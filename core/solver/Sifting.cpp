#include "core/solver/Sifting.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"

#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

namespace fogwalk::solver {
namespace {

constexpr int SIFTING_ROUNDS = 3;

/// A path through two layers.
struct Passage {
    std::uint32_t from;
    std::int32_t lower;
    std::int32_t upper;
    std::uint32_t to;

    auto operator<=>(const Passage&) const = default;
};

/// All of them, by their start and then by the lower layer's value.
std::vector<Passage> passagesThrough(const Layer& upper, const Layer& lower) {
    std::vector<Passage> passages;
    passages.reserve(upper.arcs.size() + lower.arcs.size());
    for (const Layer::Arc& first : upper.arcs)
        for (const Layer::Arc& second : std::ranges::equal_range(lower.arcs, first.to, {}, &Layer::Arc::from))
            passages.push_back({first.from, second.value, first.value, second.to});
    std::ranges::sort(passages);
    return passages;
}

/// Lets two layers change places. The nodes above and below them stay as they are.
void swapLayers(Layer& upper, Layer& lower) {
    const std::vector<Passage> passages = passagesThrough(upper, lower);
    std::swap(upper.variables, lower.variables);
    upper.arcs.clear();
    lower.arcs.clear();
    // Known by a hash alone, as a collision could do no more than make the order worse.
    std::unordered_map<std::uint64_t, std::uint32_t> middles(passages.size());
    for (auto begin = passages.begin(), end = begin; begin != passages.end(); begin = end) {
        std::uint64_t hash = 1;
        for (; end != passages.end() && end->from == begin->from && end->lower == begin->lower; ++end)
            hash = scramble(hash + (std::uint64_t{static_cast<std::uint32_t>(end->upper)} << 32 | end->to));
        const auto [middle, isNew] = middles.try_emplace(hash, middles.size());
        upper.arcs.push_back({begin->from, begin->lower, middle->second});
        for (auto passage = begin; isNew && passage != end; ++passage)
            lower.arcs.push_back({middle->second, passage->upper, passage->to});
    }
}

/// Takes `lower` into `upper` if the value of one decides that of the other, and says whether it did.
bool fuseLayers(Layer& upper, const Layer& lower) {
    const std::vector<Passage> passages = passagesThrough(upper, lower);
    std::map<std::pair<std::int32_t, std::int32_t>, std::int32_t> pairs;
    std::set<std::int32_t> uppers;
    std::set<std::int32_t> lowers;
    for (const Passage& passage : passages) {
        pairs.try_emplace({passage.upper, passage.lower}, pairs.size());
        uppers.insert(passage.upper);
        lowers.insert(passage.lower);
    }
    if (pairs.size() > std::max(uppers.size(), lowers.size()))
        return false;
    append(upper.variables, lower.variables);
    upper.arcs = mapped(passages, [&](const Passage& passage) {
        return Layer::Arc{passage.from, pairs[{passage.upper, passage.lower}], passage.to};
    });
    std::ranges::sort(upper.arcs);
    return true;
}

class Sifter {
public:
    Sifter(std::vector<Layer> layers, Budget& budget) : layers_(std::move(layers)), budget_(budget) {}

    Sifted run() && {
        double left = 1;
        for (int round = 0; round < SIFTING_ROUNDS && !layers_.empty(); ++round) {
            fuse();
            const auto before = static_cast<double>(arcs_);
            const auto nameOf = [](const Layer& layer) { return layer.variables.front(); };
            for (const VariableId name : mapped(layers_, nameOf))
                settle(static_cast<std::size_t>(std::ranges::find(layers_, name, nameOf) - layers_.begin()));
            left *= static_cast<double>(arcs_) / before;
        }
        Sifted sifted{.saved = 1 - left};
        for (const Layer& layer : layers_)
            append(sifted.order, layer.variables);
        return sifted;
    }

private:
    void fuse() {
        std::vector<Layer> fused;
        for (Layer& layer : layers_)
            if (fused.empty() || !fuseLayers(fused.back(), layer))
                fused.push_back(std::move(layer));
        layers_ = std::move(fused);
        arcs_ = std::transform_reduce(layers_.begin(), layers_.end(), std::size_t{0}, std::plus(),
                                      [](const Layer& layer) { return layer.arcs.size(); });
    }

    /// Tries the layer at `position` higher and lower, for as long as that does not go badly, and leaves it at its
    /// best.
    void settle(std::size_t position) {
        std::size_t best = position;
        std::size_t least = arcs_;
        for (const std::size_t end : {std::size_t{0}, layers_.size() - 1}) {
            while (position != end && arcs_ <= least + least / 5) {
                position = stepTowards(position, end);
                if (arcs_ < least)
                    std::tie(best, least) = std::pair(position, arcs_);
            }
            while (position != best)
                position = stepTowards(position, best);
        }
    }

    std::size_t stepTowards(std::size_t position, std::size_t goal) {
        const std::size_t next = goal < position ? position - 1 : position + 1;
        Layer& upper = layers_[std::min(position, next)];
        Layer& lower = layers_[std::max(position, next)];
        budget_.spend(upper.arcs.size());
        arcs_ -= upper.arcs.size() + lower.arcs.size();
        swapLayers(upper, lower);
        arcs_ += upper.arcs.size() + lower.arcs.size();
        return next;
    }

    std::vector<Layer> layers_;
    Budget& budget_;
    std::size_t arcs_ = 0;
};

} // namespace

Sifted sift(std::vector<Layer> layers, Budget& budget) {
    return Sifter(std::move(layers), budget).run();
}

} // namespace fogwalk::solver
