#pragma once

#include "gui/Submit.hpp"

#include <QCoreApplication>
#include <QLineEdit>

namespace fogwalk {

/// The line that the player types in. Up and Down walk its history, and Tab completes a word.
class InputLine final : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(InputLine)

public:
    /// Gives the words that the last word of a line could grow into.
    using Completer = std::function<std::vector<std::string>(std::string_view line)>;

    /// Hands each line to `submit`.
    InputLine(Submit submit, Completer completer);

protected:
    /// Takes Tab for completion while there is text; on an empty line it moves the focus as usual.
    bool event(QEvent* event) override;
    /// Handles Enter, Escape and the history keys.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Puts the next completion in place of the last word.
    void completeWord();
    /// Moves `step` lines through the history.
    void recall(int step);

    Submit submit_;           ///< Takes the lines.
    Completer completer_;     ///< Offers the words.
    QStringList history_;     ///< Earlier lines, oldest first.
    qsizetype recalled_ = 0;  ///< The position in the history; its size for the line being written.
    QString draft_;           ///< The line being written, while another is recalled.
    QStringList completions_; ///< The lines that Tab is cycling through.
};

} // namespace fogwalk
