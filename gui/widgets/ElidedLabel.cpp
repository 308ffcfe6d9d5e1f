#include "gui/widgets/ElidedLabel.hpp"

#include <QPainter>

namespace fogwalk {

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), Qt::AlignLeft | Qt::AlignVCenter,
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace fogwalk
