#include "gui/PlayArea.hpp"

#include "core/base/Algorithms.hpp"
#include "core/ui/TextViews.hpp"
#include "gui/actions/ActionBar.hpp"
#include "gui/actions/ExitRow.hpp"
#include "gui/screens/FooterHost.hpp"
#include "gui/screens/OverlayHost.hpp"
#include "gui/story/FindBar.hpp"
#include "gui/widgets/ElidedLabel.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <utility>

namespace fogwalk {
namespace {

using Placement = ScreenLayout::Placement;

/// Whether `screen` stands between the story and the input line.
bool standsInFooter(const ScreenView& screen) {
    return screen.layout.placement == Placement::Footer;
}

} // namespace

PlayArea::PlayArea(const CardSurroundings& surroundings, InputLine::Completer completer)
    : theme_(surroundings.theme),
      surroundings_(surroundings),
      announcer_(new Announcer(this)),
      transcript_(new TranscriptView(theme_, *announcer_, surroundings.runner)),
      findBar_(new FindBar(*transcript_, *announcer_, [this] { takeFocus(); })),
      input_(new InputLine(surroundings.submit, std::move(completer))),
      keyMode_(new ElidedLabel),
      actionBar_(new ActionBar(theme_, surroundings.runner, surroundings.submit)),
      exitRow_(new ExitRow(theme_, surroundings.runner)),
      footer_(new QVBoxLayout),
      footerHost_(new FooterHost) {
    setAccessibleName(tr("Game"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(findBar_);
    layout->addWidget(transcript_, 1);
    layout->addLayout(footer_);
    footer_->setSpacing(6);
    footer_->addWidget(footerHost_);
    footer_->addWidget(exitRow_);
    footer_->addWidget(input_);
    footer_->addWidget(actionBar_);
    keyMode_->setObjectName("keyMode");
    keyMode_->setText(tr("Single keys play. Esc returns to typing."));
    keyMode_->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(input_))->setContentsMargins(0, 0, 0, 0);
    input_->layout()->addWidget(keyMode_);
    keyMode_->hide();
    overlayHost_ = new OverlayHost(theme_, this);
    input_->installEventFilter(this);
    setMinimumSize(340, 300);
}

void PlayArea::showScreens(std::span<const ScreenView> screens) {
    screens_.assign(screens.begin(), screens.end());
    arrange();
}

void PlayArea::showKeyMode(bool isOn) {
    keyMode_->setVisible(isOn);
}

void PlayArea::find() {
    if (!floating_)
        findBar_->open();
}

void PlayArea::findAgain(bool earlier) {
    findBar_->isHidden() ? find() : findBar_->step(earlier);
}

void PlayArea::closeFindBar() {
    findBar_->dismiss();
}

void PlayArea::addNotice(const StyledText& text) {
    overlayHost_->setNotice(text);
}

void PlayArea::restyle() {
    transcript_->restyle();
    actionBar_->restyle();
    alignFooter();
    if (!screens_.empty()) {
        for (ScreenCard** card : {&standing_, &floating_})
            if (*card && !(*card)->restyle())
                replaceCard(*card, nullptr);
        arrange();
    }
    update();
}

bool PlayArea::needsFocus() const {
    return floating_ || !findBar_->isHidden() || showsList();
}

void PlayArea::takeFocus() {
    if (!findBar_->isHidden())
        findBar_->setFocus();
    else if (floating_ || showsList())
        (floating_ ? floating_ : standing_)->takeFocus();
    else
        input_->setFocus();
}

void PlayArea::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme_.page);
}

void PlayArea::resizeEvent(QResizeEvent* /*event*/) {
    overlayHost_->setGeometry(rect());
    alignFooter();
}

void PlayArea::keyPressEvent(QKeyEvent* event) {
    if (floating_ || isTyping() || event->text().isEmpty() || !event->text().front().isPrint() ||
        event->modifiers().testFlag(Qt::ControlModifier))
        return event->ignore();
    input_->setFocus();
    input_->insert(event->text());
}

bool PlayArea::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key || watched != input_)
        return false;
    if (contains(std::array{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}, key->key()))
        return input_->text().isEmpty() && transcript_->readOn();
    if (key->key() != Qt::Key_PageUp && key->key() != Qt::Key_PageDown)
        return false;
    transcript_->verticalScrollBar()->triggerAction(key->key() == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                                 : QScrollBar::SliderPageStepAdd);
    return true;
}

void PlayArea::arrange() {
    const ScreenView& top = screens_.back();
    replaceCard(standing_, standsInFooter(top) ? &top : findIf(screens_, standsInFooter));
    footerHost_->hold(standing_);
    const bool floats = top.layout.placement == Placement::Overlay || top.layout.placement == Placement::Page;
    replaceCard(floating_, floats ? &top : nullptr);
    overlayHost_->hold(floating_, screens_.front().layout.placement == Placement::Page);
    if (floating_)
        findBar_->dismiss();
    if (standing_)
        standing_->setEnabled(!floating_);
    transcript_->setFocusPolicy(floating_ ? Qt::NoFocus : Qt::StrongFocus);
    input_->setEnabled(!floating_);
    actionBar_->setEnabled(!floating_);
    exitRow_->setEnabled(!floating_ && top.kind != ScreenKind::Combat);
    if (!standing_ || floating_ || showsList() || top.kind == ScreenKind::Explore)
        input_->setPlaceholderText(tr("What do you do?"));
    else
        input_->setPlaceholderText(top.awaitsWords ? tr("Your answer") : tr("Type a number, or a command"));
    if (floating_)
        floating_->show();
    if (needsFocus())
        takeFocus();
    announceCard(top);
}

void PlayArea::announceCard(ScreenView view) {
    if (floating_ || showsList()) {
        // A card is named by its title, or else by its text.
        view = {.text = view.title.empty() ? StyledText() : view.text, .meters = view.meters, .facts = view.facts};
    }
    if (const StyledText text = screenAsText(view); std::exchange(announced_, text) != text && !text.empty())
        announcer_->announce(toQt(text.plain()));
}

bool PlayArea::showsList() const {
    return standing_ && standing_->view().layout.choices == ScreenLayout::Choices::Browser;
}

void PlayArea::replaceCard(ScreenCard*& card, const ScreenView* view) {
    if (card && view && card->showInPlace(*view))
        return;
    if (card) {
        card->hide();
        card->deleteLater(); // It may be in the middle of handling the click that led here.
    }
    card = view ? ScreenCard::make(*view, surroundings_) : nullptr;
}

void PlayArea::alignFooter() {
    const int margin = transcript_->sideMargin() - 8;
    footer_->setContentsMargins(margin, 6, margin, 6);
    transcript_->setMinimumHeight(height() / 6);
}

} // namespace fogwalk
