#pragma once

#include "core/yaml/TreeBuilder.hpp"

namespace fogwalk::yaml {

/// Runs yaml-cpp's event parser and hands what it meets to `builder`. Says why if that had to stop early.
///
/// It reads the text of `source`, or else `wideBytes` if there are any, which are UTF-16 or UTF-32. `source` has the
/// lines of `file`, which is what the nodes point to, perhaps with some of them mended.
std::optional<SyntaxError> parseEvents(const SourceFile& file, const SourceFile& source, std::string_view wideBytes,
                                       TreeBuilder& builder);

} // namespace fogwalk::yaml
