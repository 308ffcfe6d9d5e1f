#pragma once

#include "core/yaml/Node.hpp"
#include "core/yaml/Value.hpp"

#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace fogwalk {

/// Where one fact stands in the `state` of a save.
struct FactKey {
    std::string section; ///< The key under `state`, such as "flags".
    std::string id;      ///< The entry of that section; empty if the section is one value.
    std::string part;    ///< For a thing or an exit, the key in its entry, or `PLACE`; else empty.

    /// The part of a thing that says where it is and when it came there.
    static constexpr std::string_view PLACE = "place";

    /// Orders by section, id and part.
    bool operator<(const FactKey& other) const {
        return std::tie(section, id, part) < std::tie(other.section, other.id, other.part);
    }
};

/// The `state` of a save as a list of facts that change independently, so that two states can be compared and merged.
///
/// The names that a save holds only for its messages are left out, and `made` is a map by id.
class FlatState {
public:
    /// Gives the id that an entry of a section is to have.
    using Renamer = std::function<std::string(std::string_view section, std::string_view id)>;

    /// The facts of the map at `state`, with the ids of entries and holders passed through `rename` if that is given.
    explicit FlatState(const yaml::Node& state, const Renamer& rename = {});

    /// The keys of all facts, in the order in which they were first set.
    const std::vector<FactKey>& keys() const { return keys_; }

    /// The value of a fact, which for a part is a map of its keys. It is null if there is no such fact.
    yaml::Value operator[](const FactKey& key) const;

    /// Adds or replaces a fact.
    void set(const FactKey& key, yaml::Value value);

    /// The facts as a `state` again.
    yaml::Value nested() const;

private:
    /// Adds the facts of one entry of a section.
    void addEntry(const FactKey& key, const yaml::Node& value, const Renamer& rename);

    std::vector<FactKey> keys_;             ///< In the order in which they were first set.
    std::map<FactKey, yaml::Value> values_; ///< The value of each fact.
};

} // namespace fogwalk
