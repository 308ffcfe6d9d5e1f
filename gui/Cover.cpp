#include "gui/Cover.hpp"

#include "core/base/Hash.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace fogwalk {
namespace {

/// Paints a made-up map that is lost in fog towards the middle, where the title stands.
void paintBackdrop(QPainter& painter, const QRect& area, const Theme& theme) {
    constexpr QSize PITCH(118, 84);
    constexpr QSize ROOM(70, 40);
    painter.fillRect(area, theme.clear);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto dice = [](int x, int y) {
        return scramble(static_cast<std::uint64_t>(x + 500) * 1009 + static_cast<std::uint64_t>(y + 500));
    };
    const auto hasRoom = [&](int x, int y) { return dice(x, y) % 4 != 0; };
    const int columns = area.width() / PITCH.width() / 2 + 1;
    const int rows = area.height() / PITCH.height() / 2 + 1;
    for (int y = -rows; y <= rows; ++y) {
        for (int x = -columns; x <= columns; ++x) {
            if (!hasRoom(x, y))
                continue;
            const QPoint centre = area.center() + QPoint(x * PITCH.width(), y * PITCH.height());
            const bool explored = dice(y, x) % 5 != 0;
            painter.setPen(QPen(theme.muted, 1.2));
            if (hasRoom(x + 1, y) && dice(x, y) % 3 != 0)
                painter.drawLine(centre, centre + QPoint(PITCH.width(), 0));
            if (hasRoom(x, y + 1) && dice(x, y) % 7 < 4)
                painter.drawLine(centre, centre + QPoint(0, PITCH.height()));
            painter.setPen(QPen(theme.muted, 1.2, explored ? Qt::SolidLine : Qt::DashLine));
            painter.setBrush(explored ? theme.raised : theme.clear);
            painter.drawRoundedRect(QRect(centre - QPoint(ROOM.width(), ROOM.height()) / 2, ROOM), 6, 6);
        }
    }
    QColor thin = theme.page;
    thin.setAlpha(130);
    QRadialGradient fog(area.center(), std::max(area.width(), area.height()) * 0.62);
    fog.setStops({{0.45, theme.page}, {1, thin}});
    painter.fillRect(area, fog);
}

} // namespace

Cover::Cover(const Theme& theme, QWidget* parent)
    : QScrollArea(parent), theme_(theme), column_(new QVBoxLayout), notice_(new QLabel) {
    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->addStretch();
    row->addLayout(column_);
    row->addStretch();
    column_->addStretch(4);
    column_->addWidget(notice_);
    column_->addStretch(5);
    notice_->setTextFormat(Qt::RichText);
    notice_->setWordWrap(true);
    notice_->setAlignment(Qt::AlignCenter);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void Cover::hold(ScreenCard* card, bool opaque) {
    opaque_ = opaque;
    card_ = card;
    if (card && column_->indexOf(card) < 0)
        column_->insertWidget(1, card);
    notice_->setVisible(opaque);
    fitCard();
    setVisible(card != nullptr);
}

void Cover::setNotice(const StyledText& text) {
    notice_->setText(theme_.toHtml(text));
}

void Cover::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    QColor veil = theme_.page;
    veil.setAlpha(200);
    opaque_ ? paintBackdrop(painter, viewport()->rect(), theme_) : painter.fillRect(viewport()->rect(), veil);
}

void Cover::resizeEvent(QResizeEvent* event) {
    fitCard();
    QScrollArea::resizeEvent(event);
}

void Cover::fitCard() {
    if (!card_)
        return;
    const ScreenKind kind = card_->view().kind;
    const bool isWide = kind == ScreenKind::CharacterSheet || kind == ScreenKind::CharacterCreation;
    const int usual = isWide ? 48 : 40;
    card_->setFixedWidth(
        std::min(width() - 36, theme_.prose.pointSize() * (kind == ScreenKind::MainMenu ? 33 : usual)));
}

} // namespace fogwalk
