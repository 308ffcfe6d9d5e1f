#include "gui/DockTitle.hpp"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

namespace fogwalk {

void giveTitleBar(QDockWidget& dock) {
    auto* title = new QLabel(dock.windowTitle());
    title->setObjectName("dockTitle");
    auto* close = new QToolButton;
    close->setText("Hide");
    close->setAccessibleName("Hide " + dock.windowTitle());
    close->setFocusPolicy(Qt::NoFocus);
    QObject::connect(close, &QToolButton::clicked, &dock, &QDockWidget::close);
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(12, 6, 8, 2);
    layout->addWidget(title, 1);
    layout->addWidget(close);
    dock.setTitleBarWidget(bar);
}

} // namespace fogwalk
