#include "gui/window/DockSizer.hpp"

#include <QDockWidget>
#include <QEvent>
#include <QLayout>
#include <QMainWindow>
#include <QTimer>

namespace fogwalk {

DockSizer::DockSizer(QMainWindow& window, QDockWidget& main, std::vector<Minor> minors)
    : QObject(&window), window_(window), main_(main), minors_(std::move(minors)) {
    window.installEventFilter(this);
    main.installEventFilter(this);
    for (const Minor& minor : minors_)
        minor.dock->installEventFilter(this);
}

void DockSizer::adoptLayout() {
    isAdopting_ = true;
    QTimer::singleShot(0, this, [this] {
        isAdopting_ = false;
        measure();
    });
}

bool DockSizer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // Only a drag of the line between two docks ends on the window itself.
    if (watched == &window_ && type == QEvent::MouseButtonRelease && window_.testAttribute(Qt::WA_SetCursor))
        measure();
    else if (!isAdopting_ && (watched == &window_ ? type == QEvent::Resize : type == QEvent::ShowToParent))
        apply();
    return false;
}

void DockSizer::measure() {
    if (main_.isVisible() && !main_.isFloating())
        share_ = static_cast<qreal>(main_.width()) / window_.width();
    for (Minor& minor : minors_)
        if (minor.dock->isVisible() && main_.isVisible())
            minor.height = minor.dock->height() / lowness();
}

qreal DockSizer::lowness() const {
    constexpr qreal ROOMY_HEIGHT = 760;
    return std::min(1.0, window_.height() / ROOMY_HEIGHT);
}

void DockSizer::apply() const {

    if (main_.isHidden() || main_.isFloating() || window_.centralWidget()->isHidden())
        return;
    window_.layout()->activate();
    QList<QDockWidget*> docks{&main_};
    QList<int> heights{window_.centralWidget()->height()};
    for (const auto& [dock, height] : minors_) {
        if (dock->isHidden() || window_.dockWidgetArea(dock) != window_.dockWidgetArea(&main_))
            continue;
        docks << dock;
        heights << qRound(height * lowness());
        heights.front() -= heights.back() + 1;
    }
    window_.resizeDocks({&main_}, {qRound(share_ * window_.width())}, Qt::Horizontal);
    window_.resizeDocks(docks, heights, Qt::Vertical);
}

} // namespace fogwalk
