#include "gui/story/FindBar.hpp"

#include "gui/widgets/ToolButton.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace fogwalk {

FindBar::FindBar(TranscriptView& transcript, Announcer& announcer, std::function<void()> onClosed)
    : transcript_(transcript),
      announcer_(announcer),
      onClosed_(std::move(onClosed)),
      words_(new QLineEdit),
      count_(new QLabel) {
    setObjectName("findBar");
    setAccessibleName(tr("Find in the story"));
    setAttribute(Qt::WA_StyledBackground);
    setFocusProxy(words_);
    words_->setObjectName("find");
    words_->setAccessibleName(tr("Words to find"));
    words_->setPlaceholderText(tr("Find in the story"));
    count_->setObjectName("caption");
    count_->setContentsMargins(8, 0, 4, 0);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 8, 6);
    row->setSpacing(2);
    row->addWidget(words_, 1);
    row->addWidget(count_);
    const auto addButton = [&](const QString& text, const QString& name, const std::function<void()>& act) {
        row->addWidget(makeToolButton(text, name, act));
    };
    addButton(tr("Earlier"), tr("Earlier match"), [this] { step(true); });
    addButton(tr("Later"), tr("Later match"), [this] { step(false); });
    addButton(tr("Close"), tr("Stop finding"), [this] {
        dismiss();
        onClosed_();
    });
    connect(words_, &QLineEdit::textChanged, this, &FindBar::search);
    hide();
}

void FindBar::open() {
    if (isHidden()) {
        show();
        search();
    }
    words_->selectAll();
    words_->setFocus();
}

void FindBar::dismiss() {
    if (isHidden())
        return;
    hide();
    transcript_.unmark();
}

void FindBar::step(bool earlier) {
    const std::vector<StoryMatch> matches = transcript_.scrollback().find(words_->text());
    if (matches.empty()) {
        transcript_.unmark();
        count_->setText(words_->text().isEmpty() ? "" : tr("No match"));
        if (!words_->text().isEmpty())
            announcer_.announce(count_->text());
        return;
    }
    const StoryMatch from = transcript_.marked().value_or(StoryMatch{transcript_.scrollback().end()});
    const auto place = earlier ? std::ranges::lower_bound(matches, from) - matches.begin() - 1
                               : std::ranges::upper_bound(matches, from) - matches.begin();
    const auto index = static_cast<std::size_t>(place + std::ssize(matches)) % matches.size();
    transcript_.mark(matches[index]);
    count_->setText(tr("%1 of %2").arg(index + 1).arg(matches.size()));
    announcer_.announce(count_->text() + ": " + toQt(transcript_.scrollback()[matches[index].entry].text.plain()));
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        step(!event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->key() == Qt::Key_Escape) {
        dismiss();
        onClosed_();
    } else {
        event->ignore();
    }
}

void FindBar::search() {
    transcript_.unmark();
    step(true);
}

} // namespace fogwalk
