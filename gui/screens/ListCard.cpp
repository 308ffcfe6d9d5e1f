#include "gui/screens/ListCard.hpp"

#include "gui/actions/ActionRunner.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeWidget>

namespace fogwalk {
namespace {

constexpr std::size_t LEAST_ROWS = 4;
constexpr std::size_t MOST_ROWS = 9;

/// The position of the choice that `item` shows; none for a heading or for no item.
std::optional<std::size_t> choiceOf(const QTreeWidgetItem* item) {
    const QVariant index = item ? item->data(0, Qt::UserRole) : QVariant();
    return index.isValid() ? std::optional<std::size_t>(index.toULongLong()) : std::nullopt;
}

} // namespace

ListCard::ListCard(const ScreenView& view, const CardSurroundings& surroundings)
    : ScreenCard(view, surroundings),
      title_(labelFor({}, "prose")),
      note_(labelFor({}, "choice", Qt::AlignRight)),
      about_(labelFor({}, "choice")),
      actions_(new QHBoxLayout) {
    auto* top = new QHBoxLayout;
    top->setContentsMargins(2, 0, 2, 0);
    top->addWidget(title_, 1);
    top->addWidget(note_);
    note_->setWordWrap(false);
    column().addLayout(top);

    auto* sides = new QHBoxLayout;
    sides->setSpacing(10);
    column().addLayout(sides);
    for (std::size_t list = 0; list < std::max<std::size_t>(view.columns.size(), 1); ++list)
        sides->addWidget(lists_.emplace_back(makeList(list)), 3);

    auto* details = new QScrollArea;
    details->setAccessibleName(tr("Details"));
    details->setFocusPolicy(Qt::NoFocus);
    details->setWidgetResizable(true);
    details->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    details->setWidget(about_);
    details->setFixedHeight(lists_.size() == 1 ? lists_.front()->height()
                                               : QFontMetrics(theme().label).lineSpacing() * 4 + 2);
    about_->setAlignment(Qt::AlignTop);
    (lists_.size() == 1 ? *sides : column()).addWidget(details, 2);

    auto* buttons = new QHBoxLayout;
    column().addLayout(buttons);
    buttons->addLayout(actions_);
    buttons->addStretch();
    buttons->addWidget(back_ = buttonFor(view.choices.back().label, input::Back{}));
    refresh();
}

void ListCard::takeFocus() {
    (cursor_ ? lists_[view().choices[*cursor_].column] : back_)->setFocus();
}

void ListCard::refresh() {
    title_->setText(theme().toHtml(StyledText(view().title, Style::Heading)));
    note_->setText(theme().toHtml(view().text));
    for (std::size_t list = 0; list < lists_.size(); ++list)
        fillList(list);
    // The last choice is the one that leaves, and is in no list.
    const std::size_t rows = view().choices.size() - 1;
    moveCursor(rows > 0 ? std::optional(std::min(cursor_.value_or(view().cursor), rows - 1)) : std::nullopt);
}

bool ListCard::eventFilter(QObject* watched, QEvent* event) {
    if (auto* list = qobject_cast<QTreeWidget*>(watched); list && event->type() == QEvent::FocusIn)
        if (const std::optional<std::size_t> index = choiceOf(list->currentItem());
            index && index != cursor_ && dynamic_cast<QFocusEvent&>(*event).reason() != Qt::MouseFocusReason)
            moveCursor(index);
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
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    const auto rows = static_cast<int>(std::clamp(
        (view().choices.size() + 3) / std::max<std::size_t>(view().columns.size(), 1), LEAST_ROWS, MOST_ROWS));
    list->setFixedHeight((QFontMetrics(theme().label).height() + 7) * rows + 10);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list->installEventFilter(this);
    const auto follow = [this](const QTreeWidgetItem* item) {
        if (choiceOf(item) && choiceOf(item) != cursor_)
            moveCursor(choiceOf(item));
    };
    connect(list, &QTreeWidget::currentItemChanged, this, follow);
    connect(list, &QTreeWidget::itemPressed, this, follow);
    connect(list, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item) {
        if (const std::optional<std::size_t> index = choiceOf(item))
            submit(input::Choose{*index, 0});
    });
    connect(list, &QTreeWidget::customContextMenuRequested, this, [this, list](QPoint position) {
        if (const ThingId thing = cursor_ ? view().choices[*cursor_].thing : ThingId())
            runner().showMenuFor(thing, list->viewport()->mapToGlobal(position));
    });
    return list;
}

void ListCard::fillList(std::size_t column) {
    QTreeWidget& list = *lists_[column];
    const QSignalBlocker quiet(list);
    int row = 0;
    const auto nextItem = [&](const std::string& label, const std::string& detail, bool isMuted) {
        QTreeWidgetItem* item = row < list.topLevelItemCount() ? list.topLevelItem(row) : new QTreeWidgetItem(&list);
        ++row;
        item->setText(0, toQt(label));
        item->setText(1, toQt(detail));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(0, isMuted ? theme().muted : theme().text);
        item->setForeground(1, isMuted ? theme().muted : theme().gold);
        return item;
    };
    std::string group;
    for (std::size_t index = 0; index + 1 < view().choices.size(); ++index) {
        const ChoiceView& choice = view().choices[index];
        if (choice.column != column)
            continue;
        if (std::exchange(group, choice.group) != choice.group) {
            QTreeWidgetItem* heading = nextItem(group, "", true);
            heading->setData(0, Qt::UserRole, {});
            heading->setFlags(Qt::NoItemFlags);
        }
        QTreeWidgetItem* item = nextItem((group.empty() ? "" : "   ") + choice.label, choice.detail, !choice.enabled);
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    while (list.topLevelItemCount() > row)
        delete list.takeTopLevelItem(row);
    if (!list.currentItem())
        list.setCurrentItem(list.topLevelItem(0), 0, QItemSelectionModel::NoUpdate);
    list.setFocusPolicy(row > 0 ? Qt::StrongFocus : Qt::NoFocus);
}

void ListCard::moveCursor(std::optional<std::size_t> index) {
    cursor_ = index;
    for (QTreeWidget* list : lists_) {
        list->clearSelection();
        for (int row = 0; index && row < list->topLevelItemCount(); ++row)
            if (choiceOf(list->topLevelItem(row)) == index)
                list->setCurrentItem(list->topLevelItem(row));
    }
    while (const QLayoutItem* old = actions_->takeAt(0)) {
        old->widget()->hide();
        old->widget()->deleteLater(); // It may be in the middle of handling the click that led here.
        delete old;
    }
    about_->setText(index ? theme().toHtml(view().choices[*index].about) : "");
    if (!index)
        return;

    const ChoiceView& choice = view().choices[*index];
    QWidget* before = lists_.back();
    const auto add = [&](QWidget* button) {
        actions_->addWidget(button);
        button->setEnabled(choice.enabled);
        button->show();
        setTabOrder(std::exchange(before, button), button);
    };
    for (std::size_t action = 0; action < choice.actions.size(); ++action)
        add(buttonFor(choice.actions[action], input::Choose{*index, action}));
    if (choice.thing) {
        QPushButton* more = buttonFor(tr("More…").toStdString(), input::Back{});
        more->disconnect(this);
        connect(more, &QPushButton::clicked, this, [this, more, thing = choice.thing] {
            runner().showMenuFor(thing, more->mapToGlobal(more->rect().bottomLeft()));
        });
        add(more);
    }
}

} // namespace fogwalk
