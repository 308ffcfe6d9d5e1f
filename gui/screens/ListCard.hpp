#pragma once

#include "gui/screens/ScreenCard.hpp"

class QTreeWidget;

namespace fogwalk {

/// A card with lists of things side by side, the details of the one at the cursor, and a button for each of its
/// actions. It keeps its size whatever is chosen.
///
/// Up and Down move the cursor, Left and Right change list, and Enter or a double click does the first action.
class ListCard final : public ScreenCard {
public:
    /// Shows `view`.
    ListCard(const ScreenView& view, const CardSurroundings& surroundings);

    void takeFocus() override; ///< Gives it to the list that has the cursor.

protected:
    bool canShow(const ScreenView& /*next*/) const override { return true; } ///< Any rows fit its lists.
    void refresh() override; ///< Fills the lists, scrolled as they were.
    /// Handles the keys that the lists would otherwise keep.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Makes the list for the choices in `column`.
    QTreeWidget* makeList(std::size_t column);
    /// Fills the list of `column`, with a heading for each group.
    void fillList(std::size_t column);
    /// Puts the cursor on the choice at `index`, or on none, and shows its details and actions.
    void moveCursor(std::optional<std::size_t> index);

    std::vector<QTreeWidget*> lists_;   ///< From left to right.
    QLabel* title_;                     ///< What it lists.
    QLabel* note_;                      ///< Its text, beside the title.
    QLabel* about_;                     ///< The details of the choice at the cursor.
    QBoxLayout* actions_;               ///< Holds the buttons for its actions.
    QWidget* back_ = nullptr;           ///< The button that leaves.
    std::optional<std::size_t> cursor_; ///< The choice at the cursor; none if the lists are empty.
};

} // namespace fogwalk
