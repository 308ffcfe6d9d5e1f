#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

namespace fogwalk {

/// Whether `range` holds `value`.
template <class Range, class Value>
constexpr bool contains(const Range& range, const Value& value) {
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/// Whether two ranges have an element in common.
template <class One, class Other>
constexpr bool overlaps(const One& one, const Other& other) {
    return std::ranges::find_first_of(one, other) != std::end(one);
}

/// The first element of `range` that passes `test`, or null.
template <class Range, class Test>
constexpr auto* findIf(Range&& range, Test test) {
    const auto found = std::find_if(std::begin(range), std::end(range), test);
    return found == std::end(range) ? nullptr : &*found;
}

/// What `convert` makes of each element of `range`.
template <class Range, class Convert>
auto mapped(const Range& range, Convert convert) {
    std::vector<std::decay_t<std::invoke_result_t<Convert, decltype(*std::begin(range))>>> results;
    results.reserve(std::size(range));
    for (const auto& element : range)
        results.push_back(std::invoke(convert, element));
    return results;
}

/// Sorts `list` and keeps one of each value.
template <class List>
void sortUnique(List& list) {
    std::sort(list.begin(), list.end());
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

/// Adds `value` to the end of `list` unless it is there already.
template <class List, class Value>
void addOnce(List& list, const Value& value) {
    if (!contains(list, value))
        list.emplace_back(value);
}

/// Adds all of `more` to the end of `list`.
template <class List, class Range>
void append(List& list, const Range& more) {
    list.insert(list.end(), std::begin(more), std::end(more));
}

} // namespace fogwalk
