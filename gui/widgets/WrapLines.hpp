#pragma once

#include <QFont>
#include <QStringList>

namespace fogwalk {

/// The lines into which `text` wraps in that `width`. If there would be more than `most`, the last of those is cut
/// short.
QStringList wrapLines(const QString& text, const QFont& font, int width, int most = 0);

} // namespace fogwalk
