#include "gui/widgets/QuestPanel.hpp"

#include "gui/widgets/DockTitle.hpp"

#include <QTextBrowser>

namespace fogwalk {

QuestPanel::QuestPanel(const Theme& theme) : QDockWidget(tr("Quests")), theme_(theme), list_(new QTextBrowser) {
    setObjectName("questDock");
    list_->setObjectName("quests");
    list_->setAccessibleName(tr("Quests"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setMinimumHeight(30);
    list_->document()->setDocumentMargin(0);
    giveTitleBar(*this);
    setWidget(list_);
}

void QuestPanel::setQuests(std::vector<QuestView> quests) {
    if (quests == quests_)
        return;
    quests_ = std::move(quests);
    restyle();
}

void QuestPanel::restyle() {
    const auto paragraph = [&](const StyledText& text) {
        return "<p style='margin: 0 12px 8px 12px'>" + theme_.toHtml(text) + "</p>";
    };
    QString html = quests_.empty() ? paragraph(StyledText(tr("Nothing yet.").toStdString(), Style::Note)) : QString();
    for (const QuestView& quest : quests_) {
        if (quest.status == QuestStatus::Active)
            html += paragraph(StyledText(quest.title, Style::Progress).join("\n", quest.stages.back()));
        else
            html += paragraph(StyledText((quest.status == QuestStatus::Done ? tr("%1: complete") : tr("%1: failed"))
                                             .arg(toQt(quest.title))
                                             .toStdString(),
                                         Style::Note));
    }
    // The story has told of it, so screen readers are not to hear it again.
    const QSignalBlocker unannounced(list_->document());
    list_->setHtml(html);
}

} // namespace fogwalk
