#include "gui/actions/WordPrompt.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fogwalk {

WordPrompt::WordPrompt(const QString& stem, const std::function<void(const QString&)>& finish, QWidget* parent)
    : QFrame(parent, Qt::Popup) {
    setObjectName("prompt");
    setAccessibleName(tr("Finish the command"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* start = new QLabel(stem.trimmed());
    start->setTextFormat(Qt::PlainText);
    auto* line = new QLineEdit;
    line->setObjectName("words");
    line->setAccessibleName(stem.trimmed());
    line->setMinimumWidth(160);
    auto* enter = new QPushButton(tr("Enter"));
    enter->setObjectName("primary");
    enter->setAccessibleName(tr("Enter"));

    auto* row = new QHBoxLayout(this);
    row->addWidget(start);
    row->addWidget(line, 1);
    row->addWidget(enter);
    setFocusProxy(line);

    const auto accept = [this, line, finish] {
        const QString words = line->text().trimmed();
        close();
        if (!words.isEmpty())
            finish(words);
    };
    connect(line, &QLineEdit::returnPressed, this, accept);
    connect(enter, &QPushButton::clicked, this, accept);
}

void WordPrompt::openAt(QPoint position) {
    adjustSize();
    const QRect room(parentWidget()->mapToGlobal(QPoint()), parentWidget()->size());
    move(std::max(room.left(), std::min(position.x(), room.right() - width())),
         std::max(room.top(), std::min(position.y(), room.bottom() - height())));
    show();
    setFocus();
}

} // namespace fogwalk
