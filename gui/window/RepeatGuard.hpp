#pragma once

#include <QObject>

class QKeyEvent;

namespace fogwalk {

/// Keeps a key that is held down from choosing again and again, whichever widget has come to have the focus.
///
/// Only the keys that move a cursor or the view repeat, those that edit a line of text, and undo and redo. Qt misses
/// repeats on a busy machine, so they are also told by their timestamps, and reach the widgets marked as repeats.
class RepeatGuard final : public QObject {
public:
    /// Watches the whole application for as long as it lives.
    RepeatGuard();

protected:
    /// Drops the repeats.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Takes note of `press`, which may come several times on its way through the widgets. Says whether it is a repeat.
    bool notePress(const QKeyEvent& press);

    /// One key's press or release.
    struct Stroke {
        qint64 key = 0;   ///< The key's scan code, or else Qt's code for it.
        quint64 time = 0; ///< In milliseconds; 0 if the event has no timestamp.

        /// The stroke that `event` reports.
        static Stroke of(const QKeyEvent& event);
        bool operator==(const Stroke&) const = default; ///< Compares both fields.
    };

    Stroke pressed_;       ///< The latest press.
    Stroke released_;      ///< The latest release.
    bool isDown_ = false;  ///< Whether the key of the latest press has not been released since.
    bool repeats_ = false; ///< Whether that press was a repeat.
};

} // namespace fogwalk
