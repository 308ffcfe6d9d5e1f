#pragma once

#include "gui/screens/ScreenCard.hpp"

class QTreeWidget;

namespace fogwalk {

/// A card with lists of things side by side, the details of the one at the cursor, and a button for each of its
/// actions.
///
/// Up and Down move the cursor, Left and Right change list, and Enter or a double click does the first action.
class ListCard final : public ScreenCard {
public:
    /// Shows `view` in `theme`, and hands choices to `submit`.
    ListCard(const ScreenView& view, const Theme& theme, const Submit& submit);

    void takeFocus() override; ///< Gives it to the list that has the cursor.

protected:
    /// Handles the keys that the lists would otherwise keep.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Makes the list of the choices in `column`.
    QTreeWidget* makeList(std::size_t column);
    /// Puts the cursor on the choice at `index`, and shows its details and actions.
    void moveCursor(std::size_t index);
    /// Adds a button to `row`.
    QWidget* addButton(QBoxLayout& row, const std::string& label, const Input& input);

    std::vector<QTreeWidget*> lists_;   ///< From left to right.
    QLabel* about_;                     ///< The details of the choice at the cursor.
    QBoxLayout* actions_;               ///< Holds the buttons for its actions.
    QWidget* back_;                     ///< The button that leaves.
    std::optional<std::size_t> cursor_; ///< The choice at the cursor; none if the lists are empty.
};

} // namespace fogwalk
