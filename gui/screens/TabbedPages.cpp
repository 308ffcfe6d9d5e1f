#include "gui/screens/TabbedPages.hpp"

#include <QBoxLayout>
#include <QStackedLayout>
#include <QTabBar>

namespace fogwalk {

TabbedPages::TabbedPages() : tabs_(new QTabBar), pages_(new QStackedLayout) {
    setAccessibleName(QObject::tr("Pages"));
    tabs_->setAccessibleName(QObject::tr("Pages"));
    tabs_->setAutoHide(true);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setCursor(Qt::PointingHandCursor);
    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedLayout::setCurrentIndex);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    column->addWidget(tabs_);
    column->addLayout(pages_);
}

void TabbedPages::addPage(const QString& title, QWidget* page) {
    pages_->addWidget(page);
    tabs_->addTab(QString(title).replace('&', "&&"));
}

} // namespace fogwalk
