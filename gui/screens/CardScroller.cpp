#include "gui/screens/CardScroller.hpp"

#include "gui/screens/ScreenCard.hpp"

#include <QApplication>
#include <QScrollBar>
#include <QTimer>

namespace fogwalk {

CardScroller::CardScroller(const QString& name, QWidget* parent) : QScrollArea(parent) {
    setAccessibleName(name);
    setWidget(new QWidget);
    widget()->setMinimumHeight(1); // Or else Qt guesses at how the text will wrap.
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focus) {
        // A button must not slide away between the press and the release of a click.
        if (isAncestorOf(focus) && QApplication::mouseButtons() == Qt::NoButton)
            ensureWidgetVisible(focus, 0, 8);
    });
    hide();
}

void CardScroller::startAt(const ScreenCard& card) {
    // By then the card is laid out and has taken the focus.
    QTimer::singleShot(0, &card, [this, &card] {
        verticalScrollBar()->setValue(0);
        if (card.view().cursor > 0 && card.focusWidget())
            ensureWidgetVisible(card.focusWidget());
    });
}

} // namespace fogwalk
