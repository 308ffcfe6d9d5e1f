#pragma once

#include "gui/Submit.hpp"
#include "gui/Theme.hpp"

#include <QFrame>

class QBoxLayout;
class QComboBox;

namespace fogwalk {

/// One ScreenView as real widgets: a heading, a text, a button for each choice and a box for each setting.
///
/// The arrows move between the choices, Enter or a digit picks one, and Escape leaves.
class ScreenCard final : public QFrame {
public:
    /// Shows `view` in `theme`, and hands choices to `submit`.
    ScreenCard(ScreenView view, const Theme& theme, Submit submit);

    /// Shows `view` with the widgets that it has, and says whether that was possible.
    bool showInPlace(const ScreenView& view);
    /// Gives the focus to the choice at the cursor.
    void takeFocus();

protected:
    /// Handles the keys above.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Adds the widget for the choice at `index`.
    void addChoice(QBoxLayout& layout, std::size_t index, const Theme& theme);
    /// Adds the box for the setting at `index`.
    void addSetting(QBoxLayout& layout, std::size_t index, const Theme& theme);

    ScreenView view_;                ///< What is shown.
    Submit submit_;                  ///< Takes the choices.
    std::vector<QWidget*> controls_; ///< One for each choice.
    QWidget* entry_ = nullptr;       ///< The line to type in, if the screen has a prompt.
};

} // namespace fogwalk
