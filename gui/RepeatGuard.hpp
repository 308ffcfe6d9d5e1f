#pragma once

#include <QObject>

namespace fogwalk {

/// Keeps a key that is held down from choosing again and again, whichever widget has come to have the focus.
///
/// Only the keys that move a cursor or the view repeat, and those that edit a line of text.
class RepeatGuard final : public QObject {
public:
    /// Watches the whole application for as long as it lives.
    RepeatGuard();

protected:
    /// Drops the repeats.
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace fogwalk
