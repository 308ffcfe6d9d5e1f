#pragma once

#include "core/doom/mapfmt/Level.hpp"

#include <string>

// The two lumps that speed an engine up, and that do not depend on the tree.

namespace fogwalk::doom {

/// How many bytes the REJECT of `level` should have.
std::size_t rejectSize(const Level& level);

/// A REJECT that lets every sector see every other. If that would be huge it is empty, which ports read the same way.
std::string buildReject(const Level& level);

/// A BLOCKMAP for `level`. If it does not fit the format it is empty, which makes ports build their own.
std::string buildBlockmap(const Level& level);

/// The first thing that is wrong with a stored BLOCKMAP; empty if nothing is.
std::string flawOfBlockmap(std::string_view bytes, const Level& level);

} // namespace fogwalk::doom
