#pragma once

#include <QIcon>

#include <cstdint>

class QPainter;

namespace fogwalk {

/// The small line drawings of the window.
enum class Icon : std::uint8_t { Eye, Bag, Person, Book, Lamp, Undo, Menu, Tick, Cross, Down };

/// Draws `icon` in the middle of `area`.
void paintIcon(QPainter& painter, Icon icon, const QRectF& area, const QColor& color);

/// `icon` for a button, at that `size`.
QIcon buttonIcon(Icon icon, int size, const QColor& color);

} // namespace fogwalk
