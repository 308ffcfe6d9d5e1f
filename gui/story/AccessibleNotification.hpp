#pragma once

#include <QAccessibleWidget>

namespace fogwalk {

/// Presents a widget to screen readers as a notification with a fixed text, which has no cursor and no selection.
///
/// It has no name and no description, as Orca would read those out beside the text.
class AccessibleNotification final : public QAccessibleWidget, private QAccessibleTextInterface {
public:
    /// Stands for `widget`, which says `text`.
    AccessibleNotification(QWidget* widget, QString text)
        : QAccessibleWidget(widget, QAccessible::Notification), text_(std::move(text)) {}

    using QAccessibleWidget::text;

    /// Offers the text interface too.
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TextInterface ? static_cast<QAccessibleTextInterface*>(this)
                                                  : QAccessibleWidget::interface_cast(type);
    }

private:
    /// The characters from `start` up to `end`.
    QString text(int start, int end) const override { return text_.mid(start, end - start); }
    /// The length of the text.
    int characterCount() const override { return static_cast<int>(text_.size()); }
    /// None, throughout the text.
    QString attributes(int /*offset*/, int* start, int* end) const override {
        *start = 0;
        *end = characterCount();
        return {};
    }
    /// An empty range.
    void selection(int /*index*/, int* start, int* end) const override { *start = *end = 0; }

    int selectionCount() const override { return 0; }                        ///< Nothing is selected.
    int cursorPosition() const override { return 0; }                        ///< The start.
    QRect characterRect(int /*offset*/) const override { return {}; }        ///< The text is not drawn.
    int offsetAtPoint(const QPoint& /*point*/) const override { return -1; } ///< The text is not drawn.
    void addSelection(int /*start*/, int /*end*/) override {}                ///< Does nothing.
    void removeSelection(int /*index*/) override {}                          ///< Does nothing.
    void setSelection(int /*index*/, int /*start*/, int /*end*/) override {} ///< Does nothing.
    void setCursorPosition(int /*position*/) override {}                     ///< Does nothing.
    void scrollToSubstring(int /*start*/, int /*end*/) override {}           ///< Does nothing.

    QString text_; ///< What it says.
};

} // namespace fogwalk
