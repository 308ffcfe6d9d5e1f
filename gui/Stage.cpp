#include "gui/Stage.hpp"

#include "core/base/Algorithms.hpp"
#include "gui/Cover.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace fogwalk {
namespace {

bool standsInFooter(const ScreenView& screen) {
    using enum ScreenKind;
    return contains(std::array{Dialog, Ending, Combat, Inventory, Shop}, screen.kind);
}

} // namespace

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
    input_->installEventFilter(this);
    setMinimumSize(340, 300);
}

void Stage::showScreens(std::span<const ScreenView> screens) {
    screens_.assign(screens.begin(), screens.end());
    const ScreenView& top = screens_.back();
    const bool floats = top.kind != ScreenKind::Explore && !standsInFooter(top);
    const ScreenView* stands = findIf(screens_, standsInFooter);
    if (replaceCard(standing_, standsInFooter(top) ? &top : stands))
        footer_->insertWidget(0, standing_);
    replaceCard(floating_, floats ? &top : nullptr);
    cover_->hold(floating_, screens_.front().kind == ScreenKind::MainMenu ||
                                screens_.front().kind == ScreenKind::CharacterCreation);
    if (standing_)
        standing_->setEnabled(!floats);
    input_->setEnabled(!floats);
    input_->setPlaceholderText(standing_ && !needsFocus() ? "Type a number, or a command" : "What do you do?");
    for (ScreenCard* card : {standing_, floating_})
        if (card)
            card->show();
    if (needsFocus())
        takeFocus();
}

void Stage::addNotice(const StyledText& text) {
    cover_->setNotice(text);
}

void Stage::restyle() {
    transcript_->restyle();
    alignFooter();
    if (!screens_.empty()) {
        // Their colours are in their labels.
        replaceCard(standing_, nullptr);
        replaceCard(floating_, nullptr);
        showScreens(std::vector(screens_));
    }
    update();
}

bool Stage::needsFocus() const {
    return floating_ || (standing_ && (standing_->view().kind == ScreenKind::Inventory ||
                                       standing_->view().kind == ScreenKind::Shop));
}

void Stage::takeFocus() {
    needsFocus() ? (floating_ ? floating_ : standing_)->takeFocus() : input_->setFocus();
}

void Stage::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme_.page);
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    cover_->setGeometry(rect());
    alignFooter();
}

void Stage::keyPressEvent(QKeyEvent* event) {
    if (floating_ || isTyping() || event->text().isEmpty() || !event->text().front().isPrint() ||
        event->modifiers().testFlag(Qt::ControlModifier))
        return event->ignore();
    input_->setFocus();
    input_->insert(event->text());
}

bool Stage::eventFilter(QObject* watched, QEvent* event) {
    auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key && watched == input_ && (key->key() == Qt::Key_PageUp || key->key() == Qt::Key_PageDown) &&
           QApplication::sendEvent(transcript_, key);
}

bool Stage::replaceCard(ScreenCard*& card, const ScreenView* view) {
    if (card && view && card->showInPlace(*view))
        return false;
    if (card) {
        card->hide();
        card->deleteLater(); // It may be in the middle of handling the click that led here.
    }
    card = view ? ScreenCard::make(*view, theme_, submit_) : nullptr;
    return card != nullptr;
}

void Stage::alignFooter() {
    const int margin = transcript_->sideMargin() - 8;
    footer_->setContentsMargins(margin, 8, margin, 16);
}

} // namespace fogwalk
