#pragma once

#include <QCoreApplication>
#include <QFrame>

#include <functional>

namespace fogwalk {

/// A small pop-up that shows the start of a command and asks for the rest. Escape or a click beside it closes it.
class WordPrompt final : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(WordPrompt)

public:
    /// Shows `stem`, and hands what is entered to `finish`. It deletes itself once it is closed.
    WordPrompt(const QString& stem, const std::function<void(const QString&)>& finish, QWidget* parent);

    /// Opens it as near to `position` on the screen as it fits in its parent.
    void openAt(QPoint position);
};

} // namespace fogwalk
