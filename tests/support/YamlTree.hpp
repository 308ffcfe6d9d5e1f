#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// A YAML document that is put together key by key. A node is a piece of text, a list of such, or else a map.
struct YamlTree {
    std::string key;                ///< What it stands under.
    std::string value;              ///< Its YAML in flow style, if it is given whole.
    std::vector<std::string> items; ///< The YAML of its values, if it is a list.
    std::vector<YamlTree> children; ///< Its entries, if it is a map.

    /// The node at `path`, which has dots between its keys. It is added if it is new, which moves its siblings.
    YamlTree& at(std::string_view path);
    /// Its YAML in flow style.
    std::string flow() const;
    /// Its YAML as a document, with a line for each entry of a section.
    std::string document() const;
};

} // namespace fogwalk
