#include "core/game/Journal.hpp"

#include "core/base/Algorithms.hpp"

namespace fogwalk {
namespace {

/// Keeps only the oldest value of each cell, so that a step never outgrows the state.
void compact(std::vector<Change>& step) {
    const auto cellOf = [](const Change& change) { return std::pair(change.table, change.index); };
    std::ranges::stable_sort(step, {}, cellOf);
    step.erase(std::ranges::unique(step, {}, cellOf).begin(), step.end());
}

/// Whether a list that has grown from `before` to `after` elements has passed a power of two worth compacting at.
bool doubled(std::size_t before, std::size_t after) {
    return after > 64 && std::bit_width(after) > std::bit_width(before);
}

} // namespace

void Journal::apply(const Change& change) {
    if (const Change back = state_.exchange(change); back.value != change.value)
        open_.push_back(back);
}

void Journal::rollBack() {
    invert(open_);
    open_.clear();
}

void Journal::commit() {
    future_.clear();
    if (past_.size() == MOST_STEPS)
        past_.pop_front();
    past_.emplace_back();
    amend();
}

void Journal::amend() {
    if (!past_.empty()) {
        ChangeSet& newest = past_.back();
        const std::size_t before = newest.size();
        append(newest, open_);
        if (doubled(before, newest.size()))
            compact(newest);
    }
    open_.clear();
}

void Journal::invert(ChangeSet& step) {
    std::ranges::reverse(step);
    for (Change& change : step)
        change = state_.exchange(change);
}

bool Journal::transfer(std::deque<ChangeSet>& from, std::deque<ChangeSet>& to) {
    if (from.empty())
        return false;
    invert(to.emplace_back(std::move(from.back())));
    from.pop_back();
    return true;
}

} // namespace fogwalk
