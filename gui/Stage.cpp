#include "gui/Stage.hpp"

#include "core/base/Hash.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>

namespace fogwalk {
namespace {

bool standsInFooter(ScreenKind kind) {
    return kind == ScreenKind::Dialog || kind == ScreenKind::Ending;
}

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

/// Dims or hides the game, and holds a card in its middle that scrolls if the window is too small for it.
class Stage::Cover final : public QScrollArea {
public:
    Cover(const Theme& theme, QWidget* parent) : QScrollArea(parent), theme_(theme) {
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

    void hold(ScreenCard* card, bool opaque) {
        opaque_ = opaque;
        card_ = card;
        column_->insertWidget(1, card);
        notice_->setVisible(opaque);
        fitCard();
        show();
    }

    void release() {
        card_ = nullptr;
        hide();
    }

    void setNotice(const StyledText& text) { notice_->setText(theme_.toHtml(text)); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(viewport());
        QColor veil = theme_.page;
        veil.setAlpha(200);
        opaque_ ? paintBackdrop(painter, viewport()->rect(), theme_) : painter.fillRect(viewport()->rect(), veil);
    }

    void resizeEvent(QResizeEvent* event) override {
        fitCard();
        QScrollArea::resizeEvent(event);
    }

private:
    void fitCard() {
        if (card_)
            card_->setFixedWidth(
                std::min(width() - 36, theme_.prose.pointSize() * (card_->objectName() == "card" ? 40 : 33)));
    }

    const Theme& theme_;
    QVBoxLayout* column_ = new QVBoxLayout;
    QLabel* notice_ = new QLabel;
    ScreenCard* card_ = nullptr;
    bool opaque_ = false;
};

Stage::Stage(const Theme& theme, const Submit& submit, InputLine::Completer completer)
    : theme_(theme),
      submit_(submit),
      transcript_(new TranscriptView(theme, submit)),
      input_(new InputLine(submit, std::move(completer))),
      footer_(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(transcript_, 1);
    layout->addLayout(footer_);
    footer_->setSpacing(8);
    footer_->addWidget(input_);
    cover_ = new Cover(theme, this);
    transcript_->installEventFilter(this);
    input_->installEventFilter(this);
    setMinimumSize(340, 300);
}

void Stage::showScreens(std::span<const ScreenView> screens) {
    screens_.assign(screens.begin(), screens.end());
    const ScreenView& top = screens_.back();
    if (card_ && card_->showInPlace(top))
        return takeFocus();
    dropCard();
    const bool floats = top.kind != ScreenKind::Explore && !standsInFooter(top.kind);
    input_->setEnabled(!floats);
    input_->setPlaceholderText(standsInFooter(top.kind) ? "Type a number, or a command" : "What do you do?");
    if (top.kind != ScreenKind::Explore) {
        card_ = new ScreenCard(top, theme_, submit_);
        floats ? cover_->hold(card_, screens_.front().kind == ScreenKind::MainMenu) : footer_->insertWidget(0, card_);
        card_->show();
    }
    takeFocus();
}

void Stage::addNotice(const StyledText& text) {
    cover_->setNotice(text);
}

void Stage::restyle() {
    transcript_->restyle();
    alignFooter();
    if (card_) {
        dropCard(); // Its colours are in its labels.
        showScreens(std::vector(screens_));
    }
    update();
}

void Stage::takeFocus() {
    input_->isEnabled() ? input_->setFocus() : card_->takeFocus();
}

void Stage::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme_.page);
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    cover_->setGeometry(rect());
    alignFooter();
}

bool Stage::eventFilter(QObject* watched, QEvent* event) {
    auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key && watched == input_ && (key->key() == Qt::Key_PageUp || key->key() == Qt::Key_PageDown))
        return QApplication::sendEvent(transcript_, key);
    if (key && watched == transcript_ && !key->text().isEmpty() && key->text().front().isPrint()) {
        input_->setFocus();
        return QApplication::sendEvent(input_, key);
    }
    return false;
}

void Stage::dropCard() {
    // It may be in the middle of handling the click that led here.
    if (ScreenCard* old = std::exchange(card_, nullptr)) {
        old->hide();
        old->deleteLater();
    }
    cover_->release();
}

void Stage::alignFooter() {
    const int margin = transcript_->sideMargin() - 8;
    footer_->setContentsMargins(margin, 8, margin, 16);
}

} // namespace fogwalk
