#include "gui/story/InputLine.hpp"

#include "gui/Theme.hpp"

#include <QKeyEvent>

namespace fogwalk {

InputLine::InputLine(Submit submit, Completer completer)
    : submit_(std::move(submit)), completer_(std::move(completer)) {
    setObjectName("input");
    setAccessibleName(tr("Command"));
    setPlaceholderText(tr("What do you do?"));
}

bool InputLine::event(QEvent* event) {
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    if (key && event->type() == QEvent::KeyPress && key->key() == Qt::Key_Tab && !text().isEmpty()) {
        completeWord();
        return true;
    }
    // With nothing typed, the shortcuts for undo and redo belong to the game.
    if (key && event->type() == QEvent::ShortcutOverride && text().isEmpty() &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    return QLineEdit::event(event);
}

void InputLine::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const QString line = text().trimmed(); !line.isEmpty()) {
            if (history_.isEmpty() || history_.back() != line)
                history_.push_back(line);
            recalled_ = history_.size();
            clear();
            submit_(input::Line{line.toStdString()});
        }
        return;
    case Qt::Key_Escape:
        return text().isEmpty() ? submit_(input::Back{}) : clear();
    case Qt::Key_Up:
    case Qt::Key_Down:
        return recall(event->key() == Qt::Key_Up ? -1 : 1);
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void InputLine::completeWord() {
    qsizetype next = completions_.indexOf(text()) + 1;
    if (next == 0 || completions_.size() == 1) {
        next = 0;
        completions_.clear();
        qsizetype start = text().size();
        while (start > 0 && text().at(start - 1).isLetterOrNumber())
            --start;
        for (const std::string& word : completer_(text().toStdString()))
            completions_.push_back(text().left(start) + toQt(word) + ' ');
    }
    if (!completions_.isEmpty())
        setText(completions_[next % completions_.size()]);
}

void InputLine::recall(int step) {
    if (recalled_ == history_.size())
        draft_ = text();
    recalled_ = std::clamp<qsizetype>(recalled_ + step, 0, history_.size());
    setText(recalled_ == history_.size() ? draft_ : history_[recalled_]);
}

} // namespace fogwalk
