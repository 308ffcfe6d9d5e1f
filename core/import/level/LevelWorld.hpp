#pragma once

#include "core/doom/mapfmt/Level.hpp"
#include "core/import/Draft.hpp"
#include "core/import/level/Specials.hpp"

namespace fogwalk::doom {

/// `level` as a text adventure. Throws ImportError or WadError.
Draft draftOf(const Level& level);

} // namespace fogwalk::doom
