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
    color_ = meter.color;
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
    const QRect line(0, 0, width(), fontMetrics().height());
    const int room = width() - fontMetrics().horizontalAdvance(text() + " ");
    painter.setPen(theme_.text);
    painter.drawText(line, Qt::AlignLeft, fontMetrics().elidedText(accessibleName(), Qt::ElideRight, room));
    painter.drawText(line, Qt::AlignRight, text());

    QRectF bar(0, line.height() + 1, width(), BAR_HEIGHT);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme_.line);
    painter.drawRoundedRect(bar, 2, 2);
    bar.setWidth(bar.width() * value() / maximum());
    painter.setBrush(theme_.colorOf(Style::Symbol, color_));
    painter.drawRoundedRect(bar, 2, 2);
}

} // namespace fogwalk
