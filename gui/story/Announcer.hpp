#pragma once

#include <QWidget>

#include <deque>

namespace fogwalk {

/// Tells screen readers of new text. It has no size, and to them a notification with that text appears in it.
///
/// Each notification is a new object, as screen readers cache what they have read from one.
class Announcer final : public QWidget {
public:
    /// Belongs to `parent`.
    explicit Announcer(QWidget* parent);

    /// Adds `text` to what is announced when the event loop next runs, so that a turn is read in one piece.
    void announce(const QString& text);

private:
    /// Shows a notification with all that is waiting.
    void notify();

    QStringList waiting_;        ///< What has not been announced yet.
    std::deque<QWidget*> shown_; ///< The latest notifications, oldest first.
};

} // namespace fogwalk
