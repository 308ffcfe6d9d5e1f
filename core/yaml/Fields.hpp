#pragma once

#include "core/yaml/Reader.hpp"

namespace fogwalk::yaml {

/// The keys of one map with a fixed vocabulary. At its end, it reports each key that nobody asked for.
///
/// The keys asked for are the vocabulary, so ask for all of them on every path.
class Fields {
public:
    /// Reads the map at `node`.
    Fields(const Reader& reader, const Node& node);
    Fields(const Fields&) = delete;            ///< A copy would report twice.
    Fields& operator=(const Fields&) = delete; ///< A copy would report twice.
    /// Reports the unknown keys, each with the closest known one.
    ~Fields();

    /// The map itself.
    const Node& node() const { return node_; }
    /// The value of `key`, or null. The key's characters must outlive this object.
    const Node* find(std::string_view key);
    /// The value of `key`, or null with an error at the end.
    const Node* require(std::string_view key);

    /// The text under `key`, or `fallback` if there is none.
    std::string text(std::string_view key, std::string_view fallback = {});
    /// The boolean under `key`, or `fallback` if the key is missing.
    bool flag(std::string_view key, bool fallback = false);
    /// The number under `key`, or `fallback` if the key is missing.
    int number(std::string_view key, int fallback, int least = std::numeric_limits<int>::min(),
               int most = std::numeric_limits<int>::max());
    /// The list under `key`; empty if the key is missing.
    std::vector<const Node*> list(std::string_view key);
    /// The map under `key`; empty if the key is missing.
    std::span<const Entry> map(std::string_view key);

private:
    const Reader& reader_;                  ///< Converts and reports.
    const Node& node_;                      ///< The map.
    std::vector<std::string_view> known_;   ///< The keys asked for.
    std::vector<std::string_view> missing_; ///< The required keys that are not there.
};

} // namespace fogwalk::yaml
