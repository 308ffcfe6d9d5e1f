#include "gui/screens/ScreenCard.hpp"

#include "gui/screens/ConversationCard.hpp"
#include "gui/screens/FightCard.hpp"
#include "gui/screens/FormCard.hpp"
#include "gui/screens/ListCard.hpp"
#include "gui/screens/MenuCard.hpp"
#include "gui/screens/PagesCard.hpp"
#include "gui/window/KeyLayout.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace fogwalk {

ScreenCard* ScreenCard::make(const ScreenView& view, const CardSurroundings& surroundings) {
    using enum ScreenLayout::Choices;
    switch (view.layout.choices) {
    case Browser:
        return new ListCard(view, surroundings);
    case Conversation:
        return new ConversationCard(view, surroundings);
    case Fight:
        return new FightCard(view, surroundings);
    case Form:
    case Character:
        return new FormCard(view, surroundings);
    case Pages:
        return new PagesCard(view, surroundings);
    case Buttons:
    case Numbered:
    case Banner:
        break;
    }
    return new MenuCard(view, surroundings);
}

ScreenCard::ScreenCard(ScreenView view, CardSurroundings surroundings)
    : view_(std::move(view)), surroundings_(std::move(surroundings)), column_(new QVBoxLayout(this)) {
    setObjectName("card");
    setAccessibleName(toQt(view_.title.empty() ? view_.text.plain() : view_.title));
    column_->setContentsMargins(view_.layout.placement == ScreenLayout::Placement::Footer ? QMargins(10, 8, 10, 10)
                                                                                          : QMargins(20, 14, 20, 18));
    column_->setSpacing(7);
}

bool ScreenCard::showInPlace(const ScreenView& view) {
    if (view == view_)
        return true;
    if (view.kind != view_.kind || view.layout != view_.layout || !canShow(view))
        return false;
    view_ = view;
    refresh();
    return true;
}

void ScreenCard::takeFocus() {
    if (const QList<QWidget*> controls = controlsIn(*this);
        !controls.isEmpty() && !controls.contains(window()->focusWidget()))
        controls.front()->setFocus();
}

QList<QWidget*> ScreenCard::controlsIn(QWidget& part) const {
    QList<QWidget*> controls = part.findChildren<QWidget*>() << &part;
    controls.removeIf([this](const QWidget* each) {
        return !each->isVisibleTo(this) || !each->isEnabled() || (each->focusPolicy() & Qt::TabFocus) == 0;
    });
    return controls;
}

void ScreenCard::keyPressEvent(QKeyEvent* event) {
    const int key = commandKeyOf(*event);
    const auto chosen = std::ranges::find_if(view_.choices, [&](const ChoiceView& choice) {
        return choice.hotkey != 0 && key == Qt::Key_A + (choice.hotkey - 'a');
    });
    if (key == Qt::Key_Escape)
        submit(input::Back{});
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        moveFocus(key == Qt::Key_Down || key == Qt::Key_Right ? 1 : -1, key == Qt::Key_Up || key == Qt::Key_Down);
    else if (chosen != view_.choices.end())
        submit(input::Choose{static_cast<std::size_t>(chosen - view_.choices.begin())});
    else
        QFrame::keyPressEvent(event);
}

bool ScreenCard::chooseByDigit(const QKeyEvent& event) const {
    const auto digit = static_cast<std::size_t>(event.key() - Qt::Key_1);
    if (digit >= std::min<std::size_t>(view_.choices.size(), 9))
        return false;
    submit(input::Choose{digit});
    return true;
}

QLabel* ScreenCard::addHeading(Qt::Alignment alignment) {
    QLabel* heading = labelFor(StyledText(view_.title, Style::Heading), "heading", alignment);
    column_->addWidget(heading);
    if (view_.title.empty())
        heading->hide();
    return heading;
}

QLabel* ScreenCard::labelFor(const StyledText& text, const char* name, Qt::Alignment alignment) const {
    auto* label = new QLabel(theme().toHtml(text));
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setAlignment(alignment | Qt::AlignVCenter);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    return label;
}

QPushButton* ScreenCard::buttonFor(const std::string& label, const Input& input, const char* name) {
    auto* button = new QPushButton(toQt(label).replace('&', "&&"), this);
    button->setObjectName(name);
    button->setAccessibleName(toQt(label));
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    connect(button, &QPushButton::clicked, this, [this, input] { submit(input); });
    return button;
}

void ScreenCard::moveFocus(int step, bool vertically) {
    const auto placeOf = [this](const QWidget* control) {
        return QRect(control->mapTo(this, QPoint()), control->size());
    };
    QList<QWidget*> ring = controlsIn(*this);
    std::ranges::stable_sort(ring, {},
                             [&](const QWidget* each) { return std::pair(placeOf(each).top(), placeOf(each).left()); });
    if (step < 0)
        std::ranges::reverse(ring);
    const auto from = std::ranges::find(ring, focusWidget());
    if (from == ring.end())
        return;
    const QRect start = placeOf(*from);
    std::ranges::rotate(ring, from + 1);
    // With nothing straight above or below, the next row has the nearest.
    const auto isBeside = [&](const QWidget* each) { return placeOf(each).top() == start.top(); };
    auto next = std::ranges::find_if(ring, [&](const QWidget* each) {
        return !vertically ||
               (!isBeside(each) && placeOf(each).left() < start.right() && placeOf(each).right() > start.left());
    });
    if (next == ring.end())
        next = std::ranges::find_if_not(ring, isBeside);
    if (next != ring.end())
        (*next)->setFocus(Qt::TabFocusReason);
}

} // namespace fogwalk
