#pragma once

#include <QLayout>

#include <vector>

namespace fogwalk {

/// Sets widgets in rows, as words are set in lines. All of a row are as tall as its tallest.
class FlowLayout final : public QLayout {
public:
    /// Leaves `gap` between widgets. With a `leastColumn`, they stand in equal columns of at least that width.
    /// Otherwise each has its own width, and one that expands takes what is left of its row.
    explicit FlowLayout(int gap, int leastColumn = 0);
    FlowLayout(const FlowLayout&) = delete;            ///< It owns its items.
    FlowLayout& operator=(const FlowLayout&) = delete; ///< It owns its items.
    ~FlowLayout() override;                            ///< Deletes the items, but not their widgets.

    void addItem(QLayoutItem* item) override { items_.push_back(item); }   ///< Adds one at the end.
    int count() const override { return static_cast<int>(items_.size()); } ///< How many there are.
    QLayoutItem* itemAt(int index) const override;                         ///< Null past the end.
    QLayoutItem* takeAt(int index) override;                               ///< Null past the end.

    Qt::Orientations expandingDirections() const override { return {}; } ///< It takes what it is given.
    bool hasHeightForWidth() const override { return true; }             ///< Its rows depend on its width.
    int heightForWidth(int width) const override;                        ///< That of all its rows.
    QSize sizeHint() const override { return minimumSize(); }            ///< Leaves the width to its holder.
    QSize minimumSize() const override { return {40, 1}; }               ///< Lets a wide widget be squeezed.
    void setGeometry(const QRect& area) override;                        ///< Places the widgets.

private:
    /// The items that are on show with their places, if there is that `width` for them.
    std::vector<std::pair<QLayoutItem*, QRect>> placesFor(int width) const;

    std::vector<QLayoutItem*> items_; ///< In order.
    int gap_;                         ///< Between widgets, both ways.
    int leastColumn_;                 ///< 0 if there are no columns.
};

} // namespace fogwalk
