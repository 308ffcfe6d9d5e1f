#include "gui/widgets/MeterBar.hpp"

#include "core/text/Unicode.hpp"

#include <QPainter>

namespace fogwalk {
namespace {

constexpr int BAR_HEIGHT = 5;

} // namespace

MeterBar::MeterBar(const MeterView& meter, const Theme& theme) : theme_(theme) {
    setFormat("%v/%m");
    setMeter(meter);
}

void MeterBar::setMeter(const MeterView& meter) {
    meter_ = meter;
    setAccessibleDescription(toQt(meter.warning));
    setAccessibleName(toQt(capitalise(meter.label)));
    setRange(0, std::max({meter.most, meter.value, 1}));
    setValue(meter.value);
    update();
}

QSize MeterBar::sizeHint() const {
    return {fontMetrics().horizontalAdvance(accessibleName() + "   000/000"), fontMetrics().height() + BAR_HEIGHT + 2};
}

void MeterBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont face = font();
    face.setBold(!meter_.warning.empty());
    const QFontMetrics metrics(face);
    const QRect line(0, 0, width(), fontMetrics().height());
    const int room = width() - metrics.horizontalAdvance(text() + " ");
    QString label = accessibleName();
    if (const QString warning = toQt(meter_.warning); !warning.isEmpty())
        label = metrics.horizontalAdvance(label + " " + warning) <= room ? label + " " + warning : warning.toUpper();
    painter.setFont(face);
    painter.setPen(meter_.warning.empty() ? theme_.text : theme_.danger());
    painter.drawText(line, Qt::AlignLeft, metrics.elidedText(label, Qt::ElideRight, room));
    painter.drawText(line, Qt::AlignRight, text());
    paintBar(painter, QRectF(0, line.height() + 1, width(), BAR_HEIGHT), meter_, theme_);
}

void paintBar(QPainter& painter, QRectF area, const MeterView& meter, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(meter.warning.empty() ? theme.line : blend(theme.line, theme.danger(), 0.3));
    painter.drawRoundedRect(area, 2, 2);
    area.setWidth(area.width() * std::max(meter.value, 0) / std::max({meter.most, meter.value, 1}));
    painter.setBrush(meter.warning.empty() ? theme.colorOf(Style::Symbol, meter.color) : theme.danger());
    painter.drawRoundedRect(area, 2, 2);
}

} // namespace fogwalk
