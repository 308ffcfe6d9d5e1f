#pragma once

#include "gui/Theme.hpp"

class QPainter;

namespace fogwalk {

/// Paints the picture behind the title: a made-up map with a few lit rooms, lost in banks of fog towards the middle.
void paintBackdrop(QPainter& painter, const QRect& area, const Theme& theme);

} // namespace fogwalk
