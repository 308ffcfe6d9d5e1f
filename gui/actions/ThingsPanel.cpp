#include "gui/actions/ThingsPanel.hpp"

#include "core/base/Algorithms.hpp"
#include "gui/widgets/DockTitle.hpp"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>

namespace fogwalk {
namespace {

/// A list of more would take longer to fill than a turn may; the inventory has them all.
constexpr std::size_t MOST_ON_A_SHELF = 200;

/// A list that calls back with the item that is clicked with either button, or chosen with a key.
class ChipList final : public QListWidget {
public:
    explicit ChipList(std::function<void(int, QPoint)> choose) : choose_(std::move(choose)) {
        setObjectName("things");
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setSpacing(2);
        setSelectionMode(NoSelection);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollMode(ScrollPerPixel);
        setFocusPolicy(Qt::TabFocus);

        viewport()->setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return {200, 64}; }
    QSize minimumSizeHint() const override { return {60, 20}; }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton)
            choose(itemAt(event->position().toPoint()));
    }
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
    void contextMenuEvent(QContextMenuEvent* event) override {
        choose(event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem());
    }
    void keyPressEvent(QKeyEvent* event) override {
        if (contains(std::array{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}, event->key()))
            choose(currentItem());
        else
            QListWidget::keyPressEvent(event);
    }

private:
    void choose(QListWidgetItem* item) {
        if (item)
            choose_(row(item), viewport()->mapToGlobal(visualItemRect(item).bottomLeft()));
    }

    std::function<void(int, QPoint)> choose_;
};

} // namespace

ThingsPanel::ThingsPanel(const Theme& theme, const ActionRunner& runner)
    : QDockWidget(tr("At hand")), theme_(theme), runner_(runner) {
    setObjectName("thingsDock");
    giveTitleBar(*this);
    setWidget(new QWidget);
    widget()->setMinimumHeight(30);
    auto* grid = new QGridLayout(widget());
    grid->setContentsMargins(12, 2, 2, 4);
    grid->setVerticalSpacing(4);
    addShelf(here_, tr("Here"), *grid);
    addShelf(carried_, tr("Carried"), *grid);
}

void ThingsPanel::setScene(const SceneView& scene) {
    scene_ = scene;
    refresh();
}

void ThingsPanel::restyle() {
    for (Shelf* shelf : {&here_, &carried_})
        fill(*shelf, std::exchange(shelf->things, {}));
}

void ThingsPanel::showEvent(QShowEvent* event) {
    QDockWidget::showEvent(event);
    refresh();
}

void ThingsPanel::addShelf(Shelf& shelf, const QString& name, QGridLayout& grid) {
    shelf.list = new ChipList([this, &shelf](int index, QPoint position) {
        runner_.showMenuFor(shelf.things[static_cast<std::size_t>(index)].thing, position);
    });
    shelf.list->setAccessibleName(name);
    auto* caption = new QLabel(name);
    caption->setObjectName("caption");
    caption->setContentsMargins(0, 4, 0, 0);
    const int row = grid.count() / 2;
    grid.addWidget(caption, row, 0, Qt::AlignTop);
    grid.addWidget(shelf.list, row, 1);
}

void ThingsPanel::refresh() {
    if (!scene_ || isHidden())
        return;
    fill(here_, scene_->here());
    fill(carried_, scene_->carried());
}

void ThingsPanel::fill(Shelf& shelf, std::vector<ThingView> things) const {
    things.resize(std::min(things.size(), MOST_ON_A_SHELF));
    if (things == shelf.things)
        return;
    shelf.things = std::move(things);
    while (shelf.list->count() > std::ssize(shelf.things))
        delete shelf.list->takeItem(shelf.list->count() - 1);
    for (int row = 0; row < std::ssize(shelf.things); ++row) {
        StyledText name = shelf.things[static_cast<std::size_t>(row)].name;
        name.adaptTo(theme_.settings.glyphs);
        const std::vector<Span> spans = name.spans();
        const Span* noun = findIf(spans, [](const Span& span) { return span.thing != 0; });
        QListWidgetItem* item = row < shelf.list->count() ? shelf.list->item(row) : new QListWidgetItem(shelf.list);
        item->setText(toQt(name.plain()));
        item->setForeground(theme_.colorOf(noun ? noun->style : Style::Plain));
    }
}

} // namespace fogwalk
