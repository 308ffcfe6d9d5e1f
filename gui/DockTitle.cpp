#include "gui/DockTitle.hpp"

#include "gui/ToolButton.hpp"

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
    layout->addWidget(makeToolButton("Hide", "Hide " + dock.windowTitle(), [&dock] { dock.close(); }));
    dock.setTitleBarWidget(bar);
    dock.setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
}

} // namespace fogwalk
