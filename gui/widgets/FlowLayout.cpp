#include "gui/widgets/FlowLayout.hpp"

#include <algorithm>
#include <span>

namespace fogwalk {
namespace {

using Placed = std::pair<QLayoutItem*, QRect>;

/// Gives an item of `row` that expands the `spare` width, and all the height of the tallest, which it returns.
int finishRow(std::span<Placed> row, int spare) {
    int shift = 0;
    int height = 0;
    for (auto& [item, place] : row) {
        place.translate(shift, 0);
        if (shift == 0 && item->expandingDirections().testFlag(Qt::Horizontal))
            place.setWidth(place.width() + (shift = spare));
        height = std::max(height,
                          item->hasHeightForWidth() ? item->heightForWidth(place.width()) : item->sizeHint().height());
    }
    for (auto& [item, place] : row)
        place.setHeight(height);
    return height;
}

} // namespace

FlowLayout::FlowLayout(int gap, int leastColumn) : gap_(gap), leastColumn_(leastColumn) {
    setContentsMargins(0, 0, 0, 0);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[static_cast<std::size_t>(index)] : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    QLayoutItem* item = itemAt(index);
    std::erase(items_, item);
    return item;
}

int FlowLayout::heightForWidth(int width) const {
    const QMargins margins = contentsMargins();
    const std::vector<Placed> places = placesFor(width - margins.left() - margins.right());
    return places.empty() ? 0 : places.back().second.bottom() + 1 + margins.top() + margins.bottom();
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const QRect inside = area.marginsRemoved(contentsMargins());
    for (const auto& [item, place] : placesFor(inside.width()))
        item->setGeometry(place.translated(inside.topLeft()));
}

std::vector<Placed> FlowLayout::placesFor(int width) const {
    std::vector<Placed> places;
    for (QLayoutItem* item : items_)
        if (!item->isEmpty())
            places.emplace_back(item, QRect());
    const int columns =
        std::max(1, std::min((width + gap_) / (leastColumn_ + gap_ + 1), static_cast<int>(places.size())));

    QPoint next;
    auto rowStart = places.begin();
    const auto endRow = [&](auto end) {
        next = {0, next.y() + gap_ + finishRow({rowStart, end}, leastColumn_ > 0 ? 0 : width + gap_ - next.x())};
        rowStart = end;
    };
    for (auto placed = places.begin(); placed != places.end(); ++placed) {
        const int own =
            leastColumn_ > 0 ? (width + gap_) / columns - gap_ : std::min(placed->first->sizeHint().width(), width);
        if (placed != rowStart && next.x() + own > width)
            endRow(placed);
        placed->second = QRect(next, QSize(own, 0));
        next.rx() += own + gap_;
    }
    endRow(places.end());
    return places;
}

} // namespace fogwalk
