#pragma once

#include <QToolButton>

#include <functional>

namespace fogwalk {

/// A small flat button that reads `text`, has `name` for its tip and for screen readers, and calls `act`.
///
/// Tab reaches it, but a click leaves the focus where it is.
QToolButton* makeToolButton(const QString& text, const QString& name, const std::function<void()>& act);

} // namespace fogwalk
