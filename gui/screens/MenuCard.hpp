#pragma once

#include "gui/screens/ScreenCard.hpp"

namespace fogwalk {

/// A card with a button for each choice and a box for each setting. The arrows move between them, and a digit picks
/// one.
class MenuCard final : public ScreenCard {
public:
    /// Shows `view` in `theme`, and hands choices to `submit`.
    MenuCard(const ScreenView& view, const Theme& theme, const Submit& submit);

    bool showInPlace(const ScreenView& view) override; ///< Succeeds if only the values of settings differ.
    void takeFocus() override;                         ///< Prefers the line to type in.

protected:
    /// Handles the arrows and the digits.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Moves the focus `step` controls on, and round at the ends. `vertically`, it passes over those of another column.
    void moveFocus(int step, bool vertically);
    /// The button for the choice at `index`.
    QWidget* makeButton(std::size_t index);
    /// The caption and the box for the setting at `index`.
    QWidget* makeSetting(std::size_t index);
    /// The box that lists the values of the setting at `index`.
    QWidget* makeBox(std::size_t index);
    /// The slider for a setting with too many values for a box, and beside it, in `row`, the present one.
    QWidget* makeSlider(std::size_t index, QBoxLayout& row);
    /// Adds the line to type in.
    void addEntry();

    std::vector<QWidget*> controls_; ///< One for each choice.
    QWidget* entry_ = nullptr;       ///< The line to type in, if the screen has a field.
};

} // namespace fogwalk
