#include "gui/widgets/Switch.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace fogwalk {

Switch::Switch(const Theme& theme) : theme_(theme) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

QSize Switch::sizeHint() const {
    const int height = fontMetrics().height() + 12;
    return {height * 7 / 4, height};
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto drawPill = [&](const QRectF& area) {
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    };
    if (hasFocus()) {
        painter.setPen(theme_.gold);
        drawPill(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
    const QRectF track = QRectF(rect()).adjusted(3.5, 3.5, -3.5, -3.5);
    painter.setPen(isChecked() ? theme_.gold : theme_.muted);
    painter.setBrush(isChecked() ? theme_.gold : theme_.page);
    drawPill(track);
    const qreal radius = track.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? theme_.page : theme_.muted);
    painter.drawEllipse({isChecked() ? track.right() - radius : track.left() + radius, track.center().y()}, radius - 3,
                        radius - 3);
}

void Switch::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Space)
        QCheckBox::keyPressEvent(event);
    else
        event->ignore();
}

} // namespace fogwalk
