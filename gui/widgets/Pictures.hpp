#pragma once

#include "core/model/Media.hpp"
#include "gui/Theme.hpp"

#include <QPixmap>

class QLabel;

namespace fogwalk {

/// `picture` in the ink of `theme`, at a size that goes with its prose but within `most`, for a screen of that pixel
/// `ratio`. It is null if there is no picture, if its file is bad, or if the theme shows no pictures.
QPixmap pixmapOf(const Picture& picture, const Theme& theme, QSize most, qreal ratio);

/// A label that shows `picture` within `most`, and tells a screen reader its text. Null if the pixmap would be.
QLabel* makePictureLabel(const Picture& picture, const Theme& theme, QSize most, qreal ratio);

} // namespace fogwalk
