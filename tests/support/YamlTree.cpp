#include "tests/support/YamlTree.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {

YamlTree& YamlTree::at(std::string_view path) {
    const std::size_t dot = path.find('.');
    const std::string_view first = path.substr(0, dot);
    YamlTree* child = findIf(children, [&](const YamlTree& each) { return each.key == first; });
    if (!child)
        child = &children.emplace_back(YamlTree{.key = std::string(first)});
    return dot == std::string_view::npos ? *child : child->at(path.substr(dot + 1));
}

std::string YamlTree::flow() const {
    if (!value.empty())
        return value;
    if (!items.empty())
        return "[" + join(items, ", ") + "]";
    const auto entries = mapped(children, [](const YamlTree& child) { return child.key + ": " + child.flow(); });
    return "{" + join(entries, ", ") + "}";
}

std::string YamlTree::document() const {
    std::string text;
    for (const YamlTree& section : children) {
        text += section.key + (section.children.empty() ? ": " + section.flow() : ":") + "\n";
        for (const YamlTree& entry : section.children)
            text += "  " + entry.key + ": " + entry.flow() + "\n";
    }
    return text;
}

} // namespace fogwalk
