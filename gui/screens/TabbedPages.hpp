#pragma once

#include <QWidget>

class QStackedLayout;
class QTabBar;

namespace fogwalk {

/// Pages of one size under a row of tabs. With a single page, the tabs hide.
class TabbedPages final : public QWidget {
public:
    /// Has no page yet.
    TabbedPages();

    /// Adds `page` under a tab with that `title`.
    void addPage(const QString& title, QWidget* page);

private:
    QTabBar* tabs_;         ///< One for each page.
    QStackedLayout* pages_; ///< Shows one at a time.
};

} // namespace fogwalk
