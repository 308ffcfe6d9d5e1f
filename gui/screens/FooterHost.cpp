#include "gui/screens/FooterHost.hpp"

#include "gui/screens/ScreenCard.hpp"

#include <QBoxLayout>
#include <QEvent>

namespace fogwalk {

FooterHost::FooterHost() : CardScroller(tr("Choices"), nullptr) {
    (new QVBoxLayout(widget()))->setContentsMargins(0, 0, 0, 0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

void FooterHost::hold(ScreenCard* card) {
    if (card && widget()->layout()->indexOf(card) < 0) {
        widget()->layout()->addWidget(card);
        card->show();
        startAt(*card);
        updateGeometry();
    }
    setVisible(card != nullptr);
}

QSize FooterHost::sizeHint() const {
    return {width(), widget()->heightForWidth(width())};
}

bool FooterHost::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace fogwalk
