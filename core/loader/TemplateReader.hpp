#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/model/Selection.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace fogwalk {

/// What the marks in a string of a text mean. By default they mean nothing.
struct TemplateSyntax {
    bool hasBlanks = false;                                                      ///< Whether braces mark blanks.
    bool hasEmphasis = false;                                                    ///< Whether stars mark emphasis.
    std::map<std::string, std::shared_ptr<const Quantity>, std::less<>> numbers; ///< What `{number NAME}` may name.
};

/// Cuts `text`, which is written at `node`, into fixed text and blanks.
std::vector<TextSegment> readTemplate(WorldValidator& validator, const yaml::Node& node, std::string_view text,
                                      const TemplateSyntax& syntax);

} // namespace fogwalk
