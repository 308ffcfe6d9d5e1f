#pragma once

#include "core/base/Algorithms.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace fogwalk::doom {

/// What is odd or wrong about a map, grouped by kind.
class Findings {
public:
    /// One kind.
    struct Group {
        std::string message;              ///< It starts with the lump.
        std::vector<std::size_t> indices; ///< The records that it is about, if it is about any.
    };

    /// Adds a finding about a whole lump.
    void add(std::string_view message) { groupFor(message); }
    /// Adds a finding about the record at `index`.
    void add(std::string_view message, std::size_t index) {
        if (std::vector<std::size_t>& indices = groupFor(message).indices; indices.empty() || indices.back() != index)
            indices.push_back(index);
    }

    /// In the order of their first finding.
    const std::vector<Group>& groups() const { return groups_; }

private:
    /// The group with that `message`, which is added if it is new.
    Group& groupFor(std::string_view message) {
        Group* known = findIf(groups_, [&](const Group& group) { return group.message == message; });
        return known ? *known : groups_.emplace_back(Group{std::string(message)});
    }

    std::vector<Group> groups_; ///< See `groups()`.
};

} // namespace fogwalk::doom
