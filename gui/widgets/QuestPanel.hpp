#pragma once

#include "core/ui/Views.hpp"
#include "gui/Theme.hpp"

#include <QCoreApplication>
#include <QDockWidget>

class QTextBrowser;

namespace fogwalk {

/// The dock that shows what is to be done next in each quest.
class QuestPanel final : public QDockWidget {
    Q_DECLARE_TR_FUNCTIONS(QuestPanel)

public:
    /// Draws in `theme`, which must outlive it.
    explicit QuestPanel(const Theme& theme);

    /// Shows `quests`.
    void setQuests(std::vector<QuestView> quests);
    /// Draws the quests again in the theme as it is now.
    void restyle();

private:
    const Theme& theme_;            ///< How it looks.
    QTextBrowser* list_;            ///< Shows the quests.
    std::vector<QuestView> quests_; ///< What is shown.
};

} // namespace fogwalk
