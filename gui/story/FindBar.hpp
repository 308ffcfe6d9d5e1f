#pragma once

#include "gui/story/TranscriptView.hpp"

#include <QCoreApplication>

class QLabel;
class QLineEdit;

namespace fogwalk {

/// Searches the story as the player types, from its end. Enter goes to an earlier match and Shift+Enter to a later one.
class FindBar final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FindBar)

public:
    /// Lies hidden, ready to search `transcript`. It calls `onClosed` when the player closes it.
    FindBar(TranscriptView& transcript, Announcer& announcer, std::function<void()> onClosed);

    /// Shows itself with the last words ready to be typed over, and their latest match.
    void open();
    /// Hides itself, and takes the mark off the story.
    void dismiss();
    /// Goes to the match before the present one or after it, and round from either end to the other.
    void step(bool earlier);

protected:
    /// Handles Enter and Escape.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Goes to the latest match.
    void search();

    TranscriptView& transcript_;     ///< What is searched.
    Announcer& announcer_;           ///< Reads out the match.
    std::function<void()> onClosed_; ///< Takes the focus back.
    QLineEdit* words_;               ///< What is searched for.
    QLabel* count_;                  ///< Says which match of how many is on show.
};

} // namespace fogwalk
