#include "gui/screens/ListCard.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include <utility>

namespace fogwalk {
namespace {

constexpr std::size_t LEAST_ROWS = 4;
constexpr std::size_t MOST_ROWS = 7;

std::size_t choiceOf(const QTreeWidgetItem& item) {
    return item.data(0, Qt::UserRole).toULongLong();
}

} // namespace

ListCard::ListCard(const ScreenView& view, const Theme& theme, const Submit& submit)
    : ScreenCard(view, theme, submit), about_(labelFor({}, "choice")), actions_(new QHBoxLayout) {
    auto* sides = new QHBoxLayout;
    auto* buttons = new QHBoxLayout;
    sides->setSpacing(10);
    column().addLayout(sides);
    for (std::size_t list = 0; list < std::max<std::size_t>(view.columns.size(), 1); ++list)
        sides->addWidget(lists_.emplace_back(makeList(list)), 3);
    about_->setAlignment(Qt::AlignTop);
    about_->setMinimumHeight(QFontMetrics(theme.label).lineSpacing() * 3);
    (lists_.size() == 1 ? *sides : column()).addWidget(about_, 2);
    column().addLayout(buttons);
    buttons->addLayout(actions_);
    buttons->addStretch();
    back_ = addButton(*buttons, view.choices.back().label, input::Back{});

    // The last choice is the one that leaves, and is in no list.
    if (view.choices.size() > 1)
        moveCursor(std::min(view.cursor, view.choices.size() - 2));
}

void ListCard::takeFocus() {
    (cursor_ ? lists_[view().choices[*cursor_].column] : back_)->setFocus();
}

bool ListCard::eventFilter(QObject* watched, QEvent* event) {
    auto* list = qobject_cast<QTreeWidget*>(watched);
    if (list && event->type() == QEvent::FocusIn && list->currentItem())
        moveCursor(choiceOf(*list->currentItem()));
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !cursor_)
        return false;
    if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
        submit(input::Choose{*cursor_, 0});
    } else if (key->key() == Qt::Key_Left || key->key() == Qt::Key_Right) {
        if (QTreeWidget* other = key->key() == Qt::Key_Left ? lists_.front() : lists_.back();
            other->topLevelItemCount() > 0)
            other->setFocus();
    } else if (!key->text().isEmpty() && key->text().front().isPrint()) {
        event->ignore(); // It goes on to the input line, and not to the list's own search.
    } else {
        return false;
    }
    return true;
}

QTreeWidget* ListCard::makeList(std::size_t column) {
    auto* list = new QTreeWidget;
    const std::string& heading = view().columns.empty() ? view().title : view().columns[column];
    list->setHeaderLabels({toQt(heading), ""});
    list->setHeaderHidden(view().columns.empty());
    list->setAccessibleName(toQt(heading));
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    const auto rows = static_cast<int>(std::clamp(view().choices.size(), LEAST_ROWS, MOST_ROWS));
    list->setFixedHeight((QFontMetrics(theme().label).height() + 7) * rows + 10);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (std::size_t index = 0; index + 1 < view().choices.size(); ++index) {
        const ChoiceView& choice = view().choices[index];
        if (choice.column != column)
            continue;
        auto* item = new QTreeWidgetItem({toQt(choice.label), toQt(choice.detail)});
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        list->addTopLevelItem(item);
    }
    list->setCurrentItem(list->topLevelItem(0), 0, QItemSelectionModel::NoUpdate);
    list->setFocusPolicy(list->currentItem() ? Qt::StrongFocus : Qt::NoFocus);
    list->installEventFilter(this);
    connect(list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            moveCursor(choiceOf(*item));
    });
    connect(list, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item) {
        submit(input::Choose{choiceOf(*item), 0});
    });
    return list;
}

void ListCard::moveCursor(std::size_t index) {
    if (std::exchange(cursor_, index) == index)
        return;
    for (QTreeWidget* list : lists_) {
        list->clearSelection();
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            if (choiceOf(*list->topLevelItem(row)) == index)
                list->setCurrentItem(list->topLevelItem(row));
    }
    const ChoiceView& choice = view().choices[index];
    about_->setText(theme().toHtml(choice.about));
    while (actions_->count() > 0)
        delete actions_->itemAt(0)->widget();
    QWidget* before = lists_.back();
    for (std::size_t action = 0; action < choice.actions.size(); ++action) {
        QWidget* button = addButton(*actions_, choice.actions[action], input::Choose{index, action});
        setTabOrder(std::exchange(before, button), button);
    }
}

QWidget* ListCard::addButton(QBoxLayout& row, const std::string& label, const Input& input) {
    auto* button = new QPushButton(toQt(label), this);
    button->setObjectName("action");
    button->setAccessibleName(toQt(label));
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    connect(button, &QPushButton::clicked, this, [this, input] { submit(input); });
    row.addWidget(button);
    return button;
}

} // namespace fogwalk
