#include "gui/widgets/ToolButton.hpp"

namespace fogwalk {

QToolButton* makeToolButton(const QString& text, const QString& name, const std::function<void()>& act) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, button, act);
    return button;
}

} // namespace fogwalk
