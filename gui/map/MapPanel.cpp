#include "gui/map/MapPanel.hpp"

#include "core/base/Algorithms.hpp"
#include "core/map/WordMap.hpp"
#include "gui/map/MapKeys.hpp"
#include "gui/window/KeyLayout.hpp"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace fogwalk {
namespace {

constexpr qreal LEAST_ZOOM = 0.05;
constexpr qreal MOST_ZOOM = 3;
constexpr qreal ZOOM_STEP = 1.2;
constexpr int GLIDE_MILLISECONDS = 220;
/// How many cells away the keyboard looks for the next room.
constexpr int PICK_REACH = 8;

std::optional<Point> headingOf(int key) {
    constexpr std::array<Point, 4> HEADINGS{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    return key >= Qt::Key_Left && key <= Qt::Key_Down
               ? std::optional(HEADINGS[static_cast<std::size_t>(key - Qt::Key_Left)])
               : std::nullopt;
}

/// Lets `bar` scroll over `from` to `to` if that is longer than the `page` whose middle is at `middle`.
void setBar(QScrollBar& bar, qreal from, qreal to, qreal page, qreal middle) {
    const bool fits = to - from <= page;
    bar.setRange(qRound(fits ? middle : std::min(middle, from + page / 2)),
                 qRound(fits ? middle : std::max(middle, to - page / 2)));
    bar.setPageStep(qRound(page));
    bar.setSingleStep(30);
    bar.setValue(qRound(middle));
    bar.setEnabled(!fits);
}

} // namespace

MapPanel::MapPanel(const Theme& theme, const ActionRunner& runner, Submit submit)
    : theme_(theme), runner_(runner), submit_(std::move(submit)) {
    setObjectName("map");
    setAccessibleName(tr("Map"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(200, 48);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    glide_.setDuration(GLIDE_MILLISECONDS);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& centre) {
        if (glide_.state() == QAbstractAnimation::Running)
            lookAt(centre.toPointF());
    });
    clearing_.setDuration(3 * GLIDE_MILLISECONDS);
    clearing_.setStartValue(0.0);
    clearing_.setEndValue(1.0);
    connect(&clearing_, &QVariantAnimation::valueChanged, this, [this] { viewport()->update(); });
}

void MapPanel::setMap(const MapView& map) {
    // The map's corner moves as it grows; the view moves with it, so that the rooms seem to stay put.
    centre_ = map_ ? centre_ + MapPainter::centreOf(map_->origin() - map.origin())
                   : MapPainter::centreOf(map.current().cell.at);
    const Cell entered = map.current().cell;
    const Point was = map_ ? entered.at + map.origin() - map_->origin() : Point();
    if (theme_.settings.reducedMotion) {
        clearing_.stop();
    } else if (map_ && isVisible() &&
               contains(mapped(map_->rooms({was, was}, entered.level), &RoomCell::fog), Fog::Known)) {
        clearing_.stop();
        clearing_.start();
    }
    map_ = map;
    targets_.clear();
    setAccessibleDescription(toQt(map::describeCell(map, map.current()).plain()));
    follow();
}

void MapPanel::restyle() {
    ground_.clear();
    viewport()->update();
}

QRectF MapPanel::visibleArea() const {
    return toViewport().inverted().mapRect(QRectF(viewport()->rect()));
}

void MapPanel::recentre() {
    if (std::exchange(isFitting_, false))
        zoom_ = 1;
    follow();
}

void MapPanel::follow() {
    if (!map_)
        return;
    const Cell cell = map_->current().cell;
    picked_.reset();
    level_ = cell.level;
    isFitting_ ? fit() : glideTo(MapPainter::centreOf(cell.at));
}

void MapPanel::fit() {
    if (!map_)
        return;
    isFitting_ = true;
    const QRectF area = MapPainter::areaOf(map_->levels().at(level_)).adjusted(-50, -54, 50, 54);
    zoom_ =
        std::clamp(std::min(viewport()->width() / area.width(), viewport()->height() / area.height()), LEAST_ZOOM, 1.0);
    glide_.stop();
    lookAt(area.center());
}

void MapPanel::changeLevel(int steps) {
    if (!map_)
        return;
    const std::map<int, Rect>& levels = map_->levels();
    const auto position = std::clamp<std::ptrdiff_t>(std::distance(levels.begin(), levels.find(level_)) + steps, 0,
                                                     std::ssize(levels) - 1);
    const auto& [number, cells] = *std::next(levels.begin(), position);
    level_ = number;
    picked_.reset();
    glide_.stop();
    if (isFitting_)
        return fit();
    lookAt(map_->rooms(MapPainter::cellsIn(visibleArea()).widened(-1), level_).empty()
               ? MapPainter::areaOf(cells).center()
               : centre_);
}

void MapPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (!map_)
        return painter.fillRect(viewport()->rect(), theme_.fog);
    painter.setTransform(toViewport());
    ground_.paint(painter, theme_, *map_, visibleArea(), level_,
                  clearing_.state() == QAbstractAnimation::Running ? clearing_.currentValue().toReal() : 1);
    targets_ = MapPainter(painter, theme_, *map_).paint(MapPainter::cellsIn(visibleArea()), level_);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme_.gold, 2, Qt::DotLine));
    if (picked_)
        painter.drawRoundedRect(MapPainter::areaOf({picked_->cell.at, picked_->cell.at}).adjusted(26, 22, -26, -22), 10,
                                10);
    painter.resetTransform();
    painter.setPen(QPen(theme_.gold, 6));
    if (hasFocus())
        painter.drawRect(viewport()->rect());
}

void MapPanel::resizeEvent(QResizeEvent* /*event*/) {
    isFitting_ ? fit() : lookAt(centre_);
}

void MapPanel::scrollContentsBy(int /*dx*/, int /*dy*/) {
    if (settingBars_)
        return;
    isFitting_ = false;
    glide_.stop();
    lookAt({static_cast<qreal>(horizontalScrollBar()->value()), static_cast<qreal>(verticalScrollBar()->value())});
}

void MapPanel::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton)
        pressedAt_ = event->position();
    dragging_ = event->button() != Qt::LeftButton;
}

void MapPanel::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_)
        return viewport()->setCursor(targetAt(event->position()) ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    const QPointF moved = event->position() - *pressedAt_;
    dragging_ |= moved.manhattanLength() >= QApplication::startDragDistance();
    if (dragging_) {
        isFitting_ = false;
        pressedAt_ = event->position();
        glide_.stop();
        lookAt(centre_ - moved / zoom_);
    }
}

void MapPanel::mouseReleaseEvent(QMouseEvent* event) {
    const bool clicked = pressedAt_ && !dragging_;
    pressedAt_.reset();
    const MapPainter::Target* target = clicked ? targetAt(event->position()) : nullptr;
    if (!target)
        return;
    if (target->things.size() == 1)
        runner_.showMenuFor(target->things.front(), event->globalPosition().toPoint());
    else if (!target->things.empty() || (target->exit.empty() && map_ && target->room == map_->current().room))
        showRoomMenu(event->position().toPoint());
    else if (target->room)
        submit_(Request(request::WalkTo{target->room}));
    else if (!target->exit.empty())
        runner_.run(std::string(target->exit), {});
}

void MapPanel::contextMenuEvent(QContextMenuEvent* event) {
    showRoomMenu(event->pos());
}

void MapPanel::showRoomMenu(QPoint position) {
    const QPointF point = toViewport().inverted().map(QPointF(position));
    const Rect cell = MapPainter::cellsIn({point, point}).widened(-1);
    for (const RoomCell& room : map_ ? map_->rooms(cell, level_) : std::vector<RoomCell>()) {
        QMenu& menu = runner_.makeMenu(tr("Room"));
        menu.addAction(tr("&Walk here"), [this, room] { submit_(Request(request::WalkTo{room.room})); })
            ->setEnabled(room.fog != Fog::Current);
        menu.addAction(room.note.empty() ? tr("Leave a &note...") : tr("Change the &note..."),
                       [this, room] { askForNote(room); })
            ->setEnabled(room.fog != Fog::Known);
        menu.addSeparator();
        runner_.addMenusFor(menu, mapped(room.markers, &Marker::thing));
        menu.popup(viewport()->mapToGlobal(position));
    }
}

void MapPanel::askForNote(const RoomCell& room) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Note"));
    dialog->setLabelText(tr("Your note on this room (leave it empty for none):"));
    dialog->setTextValue(toQt(room.note));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, id = room.room](const QString& text) {
        submit_(Request(request::Note{id, text.toStdString()}));
    });
    dialog->open();
}

void MapPanel::wheelEvent(QWheelEvent* event) {
    zoomAround(event->position(), event->angleDelta().y() / static_cast<qreal>(QWheelEvent::DefaultDeltasPerStep));
}

void MapPanel::keyPressEvent(QKeyEvent* event) {
    const int key = commandKeyOf(*event);
    const std::optional<Point> heading = headingOf(key);
    if (heading && event->modifiers().testFlag(Qt::ControlModifier))
        pickToward(*heading);
    else if (heading && event->modifiers().testFlag(Qt::AltModifier))
        glideTo(centre_ + MapPainter::centreOf(*heading));
    else if (const std::string line = lineForKey(*event); !line.empty())
        event->isAutoRepeat() ? void() : submit_(input::Line{line});
    else if (key == Qt::Key_Escape)
        submit_(input::Back{});
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && picked_)
        submit_(Request(request::WalkTo{picked_->room}));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? -1 : 1);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        changeLevel(key == Qt::Key_PageUp ? 1 : -1);
    else if (key == Qt::Key_W && map_ && (!picked_ || picked_->fog != Fog::Known))
        askForNote(picked_.value_or(map_->current()));
    else if (key == Qt::Key_Home)
        recentre();
    else if (key == Qt::Key_0)
        fit();
    else
        event->ignore();
}

bool MapPanel::viewportEvent(QEvent* event) {
    const auto* help = dynamic_cast<const QHelpEvent*>(event);
    if (!help || event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const MapPainter::Target* target = targetAt(help->pos());
    QToolTip::showText(help->globalPos(), target ? theme_.toHtml(target->tip) : QString(), this);
    return true;
}

QTransform MapPanel::toViewport() const {
    // Whole pixels, so that frames stay crisp wherever the view comes to rest.
    const QPointF shift = QRectF(viewport()->rect()).center() - centre_ * zoom_;
    return QTransform::fromTranslate(std::round(shift.x()), std::round(shift.y())).scale(zoom_, zoom_);
}

const MapPainter::Target* MapPanel::targetAt(QPointF position) const {
    const QPointF point = toViewport().inverted().map(position);
    const auto found = std::find_if(targets_.rbegin(), targets_.rend(),
                                    [&](const auto& target) { return target.area.contains(point); });
    return found == targets_.rend() ? nullptr : &*found;
}

void MapPanel::lookAt(QPointF centre) {
    centre_ = centre;
    if (map_) {
        const QRectF whole = MapPainter::areaOf(map_->levels().at(level_));
        const QRectF shown = visibleArea();
        settingBars_ = true;
        setBar(*horizontalScrollBar(), whole.left(), whole.right(), shown.width(), centre.x());
        setBar(*verticalScrollBar(), whole.top(), whole.bottom(), shown.height(), centre.y());
        settingBars_ = false;
    }
    viewport()->update();
    if (viewChanged_)
        viewChanged_();
}

void MapPanel::glideTo(QPointF centre) {
    isFitting_ = false;
    glide_.stop();
    if (theme_.settings.reducedMotion || !isVisible() || centre == centre_)
        return lookAt(centre);
    lookAt(centre_);
    glide_.setStartValue(centre_);
    glide_.setEndValue(centre);
    glide_.start();
}

void MapPanel::zoomAround(QPointF position, qreal steps) {
    isFitting_ = false;
    const QPointF offset = position - QRectF(viewport()->rect()).center();
    const QPointF anchor = centre_ + offset / zoom_;
    zoom_ = std::clamp(zoom_ * std::pow(ZOOM_STEP, steps), LEAST_ZOOM, MOST_ZOOM);
    glide_.stop();
    lookAt(anchor - offset / zoom_);
}

void MapPanel::pickToward(Point heading) {
    if (!map_)
        return;
    const Point from = picked_ ? picked_->cell.at : MapPainter::cellsIn({centre_, centre_}).first + Point{1, 1};
    int least = std::numeric_limits<int>::max();
    for (const RoomCell& room : map_->rooms(Rect{from, from}.widened(PICK_REACH), level_)) {
        const Point step = room.cell.at - from;
        const int ahead = step.x * heading.x + step.y * heading.y;
        const int distance = ahead + 2 * std::abs(step.x * heading.y - step.y * heading.x);
        if (ahead > 0 && distance < least) {
            least = distance;
            picked_ = room;
        }
    }
    if (picked_) {
        setAccessibleDescription(
            toQt(picked_->fog == Fog::Known ? map::describeUnexplored(*map_, *picked_).plain() : picked_->name));
        glideTo(MapPainter::centreOf(picked_->cell.at));
    }
}

} // namespace fogwalk
