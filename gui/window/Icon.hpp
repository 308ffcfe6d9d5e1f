#pragma once

#include <QIcon>

namespace fogwalk {

/// The lantern in the fog. It is `fogwalk.png`, which `rsvg-convert -w 256 fogwalk.svg` makes, so it needs no plugin.
QIcon fogwalkIcon();

} // namespace fogwalk
