#pragma once

#include <QWidget>

namespace fogwalk {

/// Tells screen readers of new text. It has no size, and to them it is a notification that appears with that text.
class Announcer final : public QWidget {
public:
    /// Belongs to `parent`.
    explicit Announcer(QWidget* parent);

    /// Adds `text` to what is announced when the event loop next runs, so that a turn is read in one piece.
    void announce(const QString& text);

    /// What was last announced.
    const QString& message() const { return message_; }

private:
    QStringList waiting_; ///< What has not been announced yet.
    QString message_;     ///< See `message()`.
};

} // namespace fogwalk
