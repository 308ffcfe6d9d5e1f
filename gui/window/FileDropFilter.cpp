#include "gui/window/FileDropFilter.hpp"

#include "core/base/platform/Paths.hpp"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QUrl>
#include <QWidget>
#include <QWindow>

namespace fogwalk {

FileDropFilter::FileDropFilter(QWidget& window, std::function<void(const std::filesystem::path&)> open)
    : QObject(&window), open_(std::move(open)) {
    window.setAcceptDrops(true);
    window.windowHandle()->installEventFilter(this);
}

bool FileDropFilter::eventFilter(QObject* /*watched*/, QEvent* event) {
    auto* drop = dynamic_cast<QDropEvent*>(event);
    const QList<QUrl> urls = drop ? drop->mimeData()->urls() : QList<QUrl>();
    if (!drop || urls.size() != 1 || !urls.front().isLocalFile())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Opening replaces the window, and may ask a question while the other program waits for the drag to end.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, file = pathFrom(urls.front().toLocalFile().toStdString())] { open_(file); });
    return true;
}

} // namespace fogwalk
