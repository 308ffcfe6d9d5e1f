#include "gui/widgets/DockTitle.hpp"

#include "gui/widgets/ToolButton.hpp"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>

namespace fogwalk {

void giveTitleBar(QDockWidget& dock, QWidget* caption) {
    auto* title = new QLabel(dock.windowTitle());
    title->setObjectName("dockTitle");
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(12, 6, 8, 2);
    layout->addWidget(title);
    caption ? layout->addWidget(caption, 1) : layout->addStretch();
    layout->addWidget(
        makeToolButton(QObject::tr("Hide"), QObject::tr("Hide %1").arg(dock.windowTitle()), [&dock] { dock.close(); }));
    dock.setTitleBarWidget(bar);
    dock.setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
}

} // namespace fogwalk
