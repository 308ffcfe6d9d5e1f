#include "gui/story/Announcer.hpp"

#include <QAccessibleWidget>
#include <QTimer>

#include <utility>

namespace fogwalk {
namespace {

/// An Announcer as screen readers see it. Its name changes without an event, which they might read out too.
class Notification final : public QAccessibleWidget {
public:
    explicit Notification(Announcer& announcer)
        : QAccessibleWidget(&announcer, QAccessible::Notification), announcer_(announcer) {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? announcer_.message() : QString();
    }

private:
    const Announcer& announcer_;
};

QAccessibleInterface* notificationFor(const QString& /*type*/, QObject* object) {
    auto* announcer = dynamic_cast<Announcer*>(object);
    return announcer ? new Notification(*announcer) : nullptr;
}

} // namespace

Announcer::Announcer(QWidget* parent) : QWidget(parent) {
    QAccessible::installFactory(notificationFor);
    setFixedSize(0, 0);
}

void Announcer::announce(const QString& text) {
    waiting_.push_back(text);
    if (waiting_.size() > 1)
        return;
    QTimer::singleShot(0, this, [this] {
        message_ = std::exchange(waiting_, {}).join('\n');
        QAccessibleEvent event(this, QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&event);
    });
}

} // namespace fogwalk
