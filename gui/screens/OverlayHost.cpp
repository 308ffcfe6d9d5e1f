#include "gui/screens/OverlayHost.hpp"

#include "gui/screens/Backdrop.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace fogwalk {

OverlayHost::OverlayHost(const Theme& theme, QWidget* parent)
    : CardScroller(tr("Screen"), parent), theme_(theme), column_(new QVBoxLayout), notice_(new QLabel) {
    auto* row = new QHBoxLayout(widget());
    row->addStretch();
    row->addLayout(column_);
    row->addStretch();
    column_->addStretch(4);
    column_->addWidget(notice_);
    column_->addStretch(5);
    notice_->setTextFormat(Qt::RichText);
    notice_->setWordWrap(true);
    notice_->setAlignment(Qt::AlignCenter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void OverlayHost::hold(ScreenCard* card, bool opaque) {
    opaque_ = opaque;
    card_ = card;
    if (card && column_->indexOf(card) < 0) {
        typeSize_ = theme_.prose.pointSize();
        column_->insertWidget(1, card);
        startAt(*card);
    }
    notice_->setVisible(opaque && !notice_->text().isEmpty());
    fitCard();
    setVisible(card != nullptr);
}

void OverlayHost::setNotice(const StyledText& text) {
    notice_->setText(theme_.toHtml(text));
    notice_->setVisible(opaque_);
}

void OverlayHost::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    QColor veil = theme_.page;
    veil.setAlpha(200);
    opaque_ ? paintBackdrop(painter, viewport()->rect(), theme_) : painter.fillRect(viewport()->rect(), veil);
}

void OverlayHost::resizeEvent(QResizeEvent* event) {
    fitCard();
    QScrollArea::resizeEvent(event);
}

void OverlayHost::fitCard() {
    if (!card_)
        return;
    const ScreenLayout& layout = card_->view().layout;
    int letters = layout.isWide ? 48 : 40;
    if (layout.choices == ScreenLayout::Choices::Banner || layout.choices == ScreenLayout::Choices::Character)
        letters = layout.isWide ? 60 : 33;
    card_->setFixedWidth(std::min(width() - 36, typeSize_ * letters));
}

} // namespace fogwalk
