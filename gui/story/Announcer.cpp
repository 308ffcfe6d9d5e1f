#include "gui/story/Announcer.hpp"

#include "gui/story/AccessibleNotification.hpp"

#include <QLabel>
#include <QTimer>

#include <utility>

namespace fogwalk {
namespace {

/// How many notifications are kept, as a screen reader asks for the text of one some time after it has appeared.
constexpr std::size_t MOST_NOTIFICATIONS = 32;

/// One notification. Orca reads its text from version 46 on, and before that its label, for speech and braille alike.
class Notification final : public QWidget {
public:
    /// Belongs to `announcer`, and says `text`.
    Notification(Announcer* announcer, const QString& text) : QWidget(announcer), label_(new QLabel(this)) {
        label_->setTextFormat(Qt::PlainText);
        label_->setText(text);
        label_->setFixedSize(1, 1);
    }

    /// The accessible interface of `object` if it is a Notification, for Qt's list of factories.
    static QAccessibleInterface* interfaceFor(const QString& /*type*/, QObject* object) {
        auto* notification = dynamic_cast<Notification*>(object);
        return notification ? new AccessibleNotification(notification, notification->label_->text()) : nullptr;
    }

private:
    QLabel* label_; ///< Holds the text.
};

} // namespace

Announcer::Announcer(QWidget* parent) : QWidget(parent) {
    QAccessible::installFactory(Notification::interfaceFor);
    setFixedSize(0, 0);
}

void Announcer::announce(const QString& text) {
    waiting_.push_back(text);
    if (waiting_.size() == 1)
        QTimer::singleShot(0, this, [this] { notify(); });
}

void Announcer::notify() {
    const QString text = std::exchange(waiting_, {}).join('\n');
    if (!QAccessible::isActive())
        return;
    shown_.emplace_back(new Notification(this, text))->show();
    if (shown_.size() > MOST_NOTIFICATIONS) {
        delete shown_.front();
        shown_.pop_front();
    }
}

} // namespace fogwalk
